"""The workspace's search as a LangChain retriever, for chains that have no agent."""

from datetime import UTC, datetime

from langchain_core.callbacks import CallbackManagerForRetrieverRun
from langchain_core.documents import Document
from langchain_core.retrievers import BaseRetriever

from loadplan.core.access import Caller
from loadplan.core.items import Item
from loadplan.core.search import Query
from loadplan.retrievers.search import Search


class WorkspaceRetriever(BaseRetriever):
    search: Search
    caller: Caller
    k: int

    def _get_relevant_documents(
        self, query: str, *, run_manager: CallbackManagerForRetrieverRun
    ) -> list[Document]:
        if not self.search.available(self.caller.tenant):
            return []
        found = self.search.find(Query(text=query, caller=self.caller, as_of=datetime.now(UTC)))
        return [as_document(item) for item in found.items[: self.k]]


def as_document(evidence: Item) -> Document:
    passage = evidence.cited
    metadata = {
        "id": passage.source_id,
        "version": passage.version,
        "title": evidence.names,
        "source": passage.locator,
        "tenant": evidence.label.tenant,
        "trust": evidence.trust.value,
        "score": evidence.score,
    }
    return Document(evidence.text, metadata=metadata)
