"""Offers an MCP server's text resources to the search, as untrusted evidence."""

from fnmatch import fnmatchcase
from functools import partial
from typing import Any

from langchain_core.documents import Document
from langchain_core.retrievers import BaseRetriever
from langchain_text_splitters import RecursiveCharacterTextSplitter
from mcp import Client, types

from loadplan.core.errors import PolicyError
from loadplan.policies.tools import Server
from loadplan.text.terms import coverage, rarities, terms
from loadplan.tools.mcp.connection import LISTING_SECONDS, McpConnection, all_pages

_MOST_RESOURCES = 100
_MOST_PASSAGES = 12
_SPLITTER = RecursiveCharacterTextSplitter(chunk_size=900, chunk_overlap=0)


class Resources(BaseRetriever):
    server: Server
    connection: McpConnection

    def _get_relevant_documents(self, query: str, **_: Any) -> list[Document]:
        listed = self.connection.listing(_resources, LISTING_SECONDS)
        read = self.connection.request(partial(self._read_named, listed), LISTING_SECONDS)
        passages = _SPLITTER.split_documents(read)

        # Only a shortlist: the search reranks it with everything else.
        texts = [f"{each.metadata['title']} {each.page_content}" for each in passages]
        rarity, wanted = rarities(texts), terms(query)
        scores = [coverage(wanted, terms(text), rarity) for text in texts]
        best = sorted(range(len(passages)), key=lambda place: -scores[place])
        return [passages[place] for place in best[:_MOST_PASSAGES]]

    async def _read_named(self, listed: list[types.Resource], client: Client) -> list[Document]:
        patterns = self.server.resources
        named = [each for each in listed if any(fnmatchcase(each.uri, p) for p in patterns)]
        if len(named) > _MOST_RESOURCES:
            raise PolicyError(f"over {_MOST_RESOURCES} resources match. Narrow `resources`")

        return [
            self._document(resource, part.text)
            for resource in named
            for part in (await client.read_resource(resource.uri)).contents
            if isinstance(part, types.TextResourceContents)
            if len(part.text.encode(errors="replace")) <= self.server.max_result_bytes
        ]

    def _document(self, resource: types.Resource, text: str) -> Document:
        # The operator sets every field that gives access or trust. The server sets none.
        fields = {
            "id": f"mcp:{self.name}:{resource.uri}",
            "title": resource.title or resource.name,
            "source": resource.uri,
            "source_type": "mcp",
            "tenant": self.server.tenant,
            **({"roles": list(self.server.roles)} if self.server.roles else {}),
            "trust": "public",
        }
        return Document(text, metadata=fields)


async def _resources(client: Client) -> list[types.Resource]:
    return [each for page in await all_pages(client.list_resources) for each in page.resources]
