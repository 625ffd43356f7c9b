"""Reads a file with a function of the app's, which takes its path and returns Documents."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from loadplan.core.documents import Source
from loadplan.core.errors import InputError
from loadplan.core.values import storable
from loadplan.ingest.formats.records import Impose, at, read_document

if TYPE_CHECKING:
    from langchain_core.documents import Document

FileReader: TypeAlias = "Callable[[Path], Iterable[Document]]"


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
