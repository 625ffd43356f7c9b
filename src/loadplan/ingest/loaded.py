"""Reads the LangChain Documents that an ingest is given, or that its loaders give."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from loadplan.core.documents import Fields, Source
from loadplan.core.errors import InputError, LoadplanError
from loadplan.core.values import storable
from loadplan.ingest.formats.records import at, id_by_content, read_document
from loadplan.ingest.rules import Rules, with_lineage
from loadplan.ingest.widening import Guards

if TYPE_CHECKING:
    from langchain_core.document_loaders import BaseLoader
    from langchain_core.documents import Document

_PLACE = re.compile(r"(?:#page=[^#]*)?(?:#\d+)?$")


class GivenDocument(NamedTuple):
    document: "Document"
    is_loaded: bool = False
    """A loader gave it, and so gave every other part of its file too."""

    @property
    def origin(self) -> str:
        return storable(str(self.document.metadata.get("source") or ""))


def load_all(loader: "BaseLoader") -> list[GivenDocument]:
    try:
        return [GivenDocument(each, is_loaded=True) for each in loader.lazy_load()]
    except LoadplanError:
        raise
    except Exception as error:
        raise InputError(f"{type(loader).__name__} failed: {error}. Nothing was stored.") from error


def read_documents(given: Iterable[GivenDocument], rules: Rules) -> Iterator[Source]:
    """Yield a source for each Document. One without an id is named by its `source` and place."""
    seen: Counter[str] = Counter()
    for number, each in enumerate(given, start=1):
        with at(f"Document {number}"):
            source = _read(each, rules)

        name = source.fields.id
        if not name and each.origin:
            page = each.document.metadata.get("page")
            name = storable(each.origin if page is None else f"{each.origin}#page={page}")
            seen[name] += 1
            name += f"#{seen[name]}" if seen[name] > 1 else ""
        name = name or id_by_content(source.fields, source.text)
        yield source.replace(fields=source.fields.replace(id=name))


def origin_of(source_id: str) -> str:
    """Return the `source` that an id was made from: the id without its page and its number."""
    return _PLACE.sub("", source_id, count=1) if "#" in source_id else source_id


def _read(given: GivenDocument, rules: Rules) -> Source:
    operator = rules.for_path(given.origin)

    def impose(own: Fields) -> Fields:
        return with_lineage(rules.impose(own, operator), rules.lineage_keys(given.origin))

    return read_document(given.document, impose).replace(guards=Guards.of(operator).stored())
