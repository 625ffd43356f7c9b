"""The corpus: source versions, passages, access rules and the indexes that search them."""

from loadplan.storage.corpus.corpus import Corpus

__all__ = ["Corpus"]
