"""Asks a user's LangChain retriever, and reads its Documents as evidence."""

from typing import TYPE_CHECKING

from loadplan.core.errors import InputError, OutageError
from loadplan.core.fields import parse_fields
from loadplan.core.items import Item
from loadplan.core.record import digest
from loadplan.core.values import storable

if TYPE_CHECKING:
    from langchain_core.documents import Document
    from langchain_core.retrievers import BaseRetriever


def ask(retriever: "BaseRetriever", question: str) -> list[Item]:
    """Return all that the retriever finds, whoever may read it."""
    name = retriever.get_name()
    try:
        documents = list(retriever.invoke(question))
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


def _evidence(document: "Document") -> Item:
    text = storable(document.page_content)
    fields = parse_fields(document.metadata)
    content = digest(text, length=12)

    origin = str(document.metadata.get("source") or "")
    source_id = storable(fields.id or document.id or origin or f"doc-{content}")
    locator = storable(origin) or source_id
    if (page := document.metadata.get("page")) is not None:
        locator += f", page {page}"
    return fields.but(id=source_id, version=fields.version or content).evidence(text, locator)
