"""LangChain retrievers as sources of evidence, and the workspace's search as a retriever."""

import asyncio
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from functools import partial
from typing import Any

from langchain_core.documents import Document
from langchain_core.retrievers import BaseRetriever

from loadplan.blocking import Wait, blocking_call
from loadplan.core.access import Caller
from loadplan.core.errors import InputError, OutageError
from loadplan.core.fields import parse_fields
from loadplan.core.filters import Where, all_of, read_where
from loadplan.core.items import Item
from loadplan.core.record import digest
from loadplan.core.search import Query
from loadplan.core.values import storable


class WorkspaceRetriever(BaseRetriever):
    """One call may give its own `k`, and a `where` that narrows the retriever's."""

    best: Callable[[Query, int], list[Item]]
    caller: Caller
    k: int
    where: Where = {}

    def _get_relevant_documents(
        self,
        query: str,
        *,
        run_manager: object,
        k: int | None = None,
        where: Mapping[str, Any] | None = None,
    ) -> list[Document]:
        narrowed = all_of(self.where, read_where({} if where is None else where))
        asked = Query(text=query, caller=self.caller, as_of=datetime.now(UTC), where=narrowed)
        return list(map(as_document, self.best(asked, k or self.k)))

    async def _aget_relevant_documents(
        self, query: str, *, run_manager: object, **options: Any
    ) -> list[Document]:
        search = partial(self._get_relevant_documents, query, run_manager=run_manager, **options)
        return await asyncio.to_thread(search)


def as_document(evidence: Item) -> Document:
    passage = evidence.cited
    metadata = {
        **{key: value for key, value in passage.metadata.items() if key != "page"},
        **({"superseded": True} if passage.superseded else {}),
        "id": passage.source_id,
        "version": passage.version,
        "title": evidence.names,
        "source": passage.locator,
        "tenant": evidence.label.tenant,
        "trust": evidence.trust.value,
        "score": evidence.score,
    }
    return Document(evidence.text, metadata=metadata)


async def evidence_from(retriever: BaseRetriever, question: str) -> list[Item]:
    """Return all that the retriever finds, whoever may read it."""
    name = retriever.get_name()
    try:
        documents = list(await _documents(retriever, question))
    except Exception as error:
        cause = next(iter(str(error).strip().splitlines()), "no message").rstrip(".")
        raise OutageError(
            f"Retriever {name} failed ({type(error).__name__}: {cause}). "
            "Resume the thread once it works."
        ) from error

    try:
        return [_evidence(document) for document in documents if document.page_content.strip()]
    except InputError as error:
        # The cause may quote a document that this caller cannot read, so it is only chained.
        raise OutageError(
            f"Retriever {name} returned a Document whose fields cannot be read. "
            "Mend its metadata, then resume the thread."
        ) from error


def _documents(retriever: BaseRetriever, question: str) -> Wait[list[Document]]:
    call = partial(retriever.invoke, question)
    if type(retriever)._aget_relevant_documents is BaseRetriever._aget_relevant_documents:
        return blocking_call(call)
    return Wait(call, partial(retriever.ainvoke, question))


def _evidence(document: Document) -> Item:
    text = storable(document.page_content)
    fields = parse_fields(document.metadata)
    content = digest(text, length=12)

    origin = str(document.metadata.get("source") or "")
    source_id = storable(fields.id or document.id or origin or f"doc-{content}")
    locator = storable(origin) or source_id
    if (page := document.metadata.get("page")) is not None:
        locator += f", page {page}"
    return fields.replace(id=source_id, version=fields.version or content).evidence(text, locator)
