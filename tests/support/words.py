"""A LangChain embedder that loads no model. It hashes words, so it proves mechanics only."""

import re
from zlib import crc32

from langchain_core.embeddings import Embeddings


class Words(Embeddings):
    def __init__(self, size=64, salt=""):
        self.size, self.salt = size, salt
        self.texts = []
        self.is_down = False

    def embed_documents(self, texts):
        if self.is_down:
            raise ConnectionError("no route")
        self.texts += texts
        return [self.embed_query(text) for text in texts]

    def embed_query(self, text):
        vector = [0.0] * self.size
        for word in re.findall(r"\w+", text.lower()):
            vector[crc32(f"{word}{self.salt}{word}".encode()) % self.size] += 1
        return vector
