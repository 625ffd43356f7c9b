"""LangChain retrievers as sources of evidence, and the workspace's search as a retriever."""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from datetime import UTC, datetime
from functools import partial
from typing import Any

from langchain_core.documents import Document
from langchain_core.retrievers import BaseRetriever

from loadplan.blocking import Wait, blocking_call
from loadplan.core.access import DEFAULT_TENANT, Caller
from loadplan.core.documents import Fields
from loadplan.core.errors import InputError, OutageError, PolicyError
from loadplan.core.fields import ACCESS_FIELDS, field_name, impose, page_name, parse_fields
from loadplan.core.filters import Where, all_of, read_where
from loadplan.core.items import Evidence
from loadplan.core.record import digest
from loadplan.core.search import Query
from loadplan.core.urls import url_of
from loadplan.core.values import storable

_EVERY_TENANT = "*"
_DECLARED = {*ACCESS_FIELDS, "trust", "authority", "source_type"}


class WorkspaceRetriever(BaseRetriever):
    """Searches the workspace for one caller. A call may give its own `k` and `where`."""

    best: Callable[[Query, int], list[Evidence]]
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


def as_document(evidence: Evidence) -> Document:
    passage = evidence.passage
    metadata = {
        **({"url": url} if (url := url_of(passage.metadata)) else {}),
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


def declared_by(retriever: BaseRetriever) -> Fields:
    """Return the fields that a retriever's `metadata` gives all of its Documents."""
    config = getattr(retriever, "config", {})  # `with_config` wraps a retriever.
    own = getattr(getattr(retriever, "bound", retriever), "metadata", None)
    given = {**(own or {}), **config.get("metadata", {})}
    try:
        return parse_fields({key: given[key] for key in given if field_name(key) in _DECLARED})
    except InputError as error:
        raise PolicyError(f"The metadata of retriever {retriever.get_name()}: {error}") from None


async def evidence_from(retriever: BaseRetriever, question: str, tenant: str) -> list[Evidence]:
    """Return all that the retriever finds for a caller of this tenant, whoever may read it."""
    name, declared = retriever.get_name(), declared_by(retriever)
    try:
        documents = list(await _documents(retriever, question))
    except Exception as error:
        cause = next(iter(str(error).strip().splitlines()), "no message").rstrip(".")
        raise OutageError(
            f"Retriever {name} failed ({type(error).__name__}: {cause}). "
            "Resume the thread once it works."
        ) from error

    try:
        found = [(each, parse_fields(each.metadata)) for each in documents]
    except InputError as error:
        # The cause may quote a document that this caller cannot read, so it is only chained.
        raise OutageError(
            f"Retriever {name} returned a Document whose fields cannot be read. "
            "Mend its metadata, then resume the thread."
        ) from error

    def owner_of(fields: Fields) -> str:
        if "tenant" in fields.model_fields_set:
            return fields.tenant
        if "tenant" not in declared.model_fields_set and tenant != DEFAULT_TENANT:
            raise PolicyError(
                f"Retriever {name} returned a Document with no tenant, and the caller's is "
                f'"{tenant}". Say whose its Documents are: give the retriever '
                f'metadata={{"tenant": "{tenant}"}}, or "{_EVERY_TENANT}" for every tenant.'
            )
        return tenant if declared.tenant == _EVERY_TENANT else declared.tenant

    return [
        _evidence(document, _under(declared, fields, owner_of(fields)))
        for document, fields in found
        if document.page_content.strip()
    ]


def given_evidence(documents: Iterable[Document], tenant: str) -> list[Evidence]:
    """Return the evidence in Documents that the app's code made for a caller of this tenant."""
    found = []
    for document in documents:
        if not isinstance(document, Document):
            raise InputError(f"Give LangChain Documents, not a {type(document).__name__}.")
        try:
            fields = parse_fields(document.metadata)
        except InputError as error:
            # The cause may quote a document that this caller cannot read, so it is only chained.
            raise InputError("A Document's fields cannot be read. Mend its metadata.") from error

        if "tenant" not in fields.model_fields_set:
            fields = fields.replace(tenant=tenant)
        if document.page_content.strip():
            found.append(_evidence(document, fields))
    return found


def _under(declared: Fields, own: Fields, tenant: str) -> Fields:
    """Apply a retriever's fields to a Document's. The access lists of both must hold."""
    imposed = impose(own.replace(tenant=tenant, roles=None), declared.replace(tenant=tenant))
    return imposed.with_access(own.narrowed(declared))


def _documents(retriever: BaseRetriever, question: str) -> Wait[list[Document]]:
    call = partial(retriever.invoke, question)
    own_async = getattr(type(retriever), "_aget_relevant_documents", None)
    if own_async is BaseRetriever._aget_relevant_documents:
        return blocking_call(call)
    return Wait(call, partial(retriever.ainvoke, question))


def _evidence(document: Document, fields: Fields) -> Evidence:
    text = storable(document.page_content)
    content = digest(text, length=12)

    origin = str(document.metadata.get("source") or "")
    source_id = storable(fields.id or document.id or origin or f"doc-{content}")
    locator = storable(origin) or source_id
    if (page := document.metadata.get("page")) is not None:
        locator += f", {page_name(document.metadata) or storable(f'page {page}')}"
    return fields.replace(id=source_id, version=fields.version or content).evidence(text, locator)
