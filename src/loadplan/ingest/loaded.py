"""Reads the LangChain Documents that an ingest is given, or that loaders and own readers give."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from loadplan.core.documents import Fields, Source
from loadplan.core.errors import InputError, LoadplanError
from loadplan.core.values import storable
from loadplan.ingest.formats.records import Impose, at, id_by_content, read_document
from loadplan.ingest.rules import Guards, Rules, with_lineage

if TYPE_CHECKING:
    from langchain_core.document_loaders import BaseLoader
    from langchain_core.documents import Document


_PLACE = re.compile(r"(?:#page=[^#]*)?(?:#\d+)?$")

FileReader: TypeAlias = "Callable[[Path], Iterable[Document]]"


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


def by_ending(readers: Mapping[str, FileReader]) -> dict[str, FileReader]:
    """Return the readers by their endings in lower case, the longest first."""
    for ending, reader in readers.items() if isinstance(readers, Mapping) else [(None, None)]:
        if not (isinstance(ending, str) and ending.startswith(".") and callable(reader)):
            raise InputError('readers must map endings to functions, as in {".ini": read_ini}.')
    return {ending.lower(): readers[ending] for ending in sorted(readers, key=len, reverse=True)}


def reader_for(path: Path, readers: Mapping[str, FileReader]) -> "FileReader | None":
    name = path.name.lower()
    return next((reader for ending, reader in readers.items() if name.endswith(ending)), None)


def read_with(reader: FileReader, path: Path, impose: Impose) -> list[Source]:
    """Return a source for each Document of a file. One that has no id is named after the file."""
    if not path.is_file():
        raise InputError("it is a broken link, or not an ordinary file. Mend or remove it.")
    try:
        returned = reader(path)
        documents = [returned] if hasattr(returned, "page_content") else list(returned)
    except Exception as error:
        raise InputError(f"its reader failed ({type(error).__name__}: {error}).") from error

    sources = []
    for number, document in enumerate(documents, start=1):
        if not hasattr(document, "page_content"):
            raise InputError(f"its reader returned a {type(document).__name__}, not a Document.")
        with at(f"Document {number}"):
            source = read_document(document, impose)  # type: ignore[arg-type]
        sources.append(source.replace(file_title=storable(path.stem)))
    return sources
