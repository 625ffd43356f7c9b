"""Lists the documents that a caller may read, and loads their whole texts."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import PurePosixPath
from typing import NamedTuple

from pydantic import TypeAdapter
from pydantic_core import from_json
from sqlalchemy import select

from loadplan.core.documents import Excerpt, Fields, Part
from loadplan.core.filters import Where, names_in
from loadplan.core.items import Passage
from loadplan.storage.corpus.catalog import file_name
from loadplan.storage.corpus.snapshot import Column, Mask, RowsByKey, Version, View
from loadplan.storage.corpus.tables import passages, version_texts
from loadplan.storage.database import Database
from loadplan.text.identifiers import name_words
from loadplan.text.terms import STOP_WORDS

_TEXTS_AT_ONCE = 500
_MOST_NAMESAKES = 200
_PARTS = TypeAdapter(list[Part])


@dataclass
class ListedDocument:
    """The version of a source that is in force, or that was until another superseded it."""

    row: int
    version_id: int
    id: str
    name: str
    path: str
    _fields: str
    superseded: bool

    @cached_property
    def fields(self) -> Fields:
        return Fields.model_validate_json(self._fields)

    @cached_property
    def passage(self) -> Passage:
        return self.fields.passage(self.path, file_name(self.id, self.name, self.path))


class WholeText(NamedTuple):
    text: str
    body_start: int
    stored_parts: str

    @property
    def parts(self) -> list[Part]:
        return _PARTS.validate_json(self.stored_parts) or [Part(start=0, lines=True)]


class Listing:
    """The documents of a view. Each is known by its row, and is made only when it is asked for."""

    def __init__(self, database: Database, view: View) -> None:
        self._database = database
        self._view = view
        self._snapshot = view.snapshot

    def __len__(self) -> int:
        return int(self._view.listed.sum())

    def document(self, row: int) -> ListedDocument:
        return ListedDocument(row, *self._snapshot.rows[row], self.is_superseded(row))

    def rows(self, where: Where) -> list[int]:
        """Return the rows of the documents that pass a filter, in the order of their ids."""
        return self._view.in_order(self._view.passing(where, self._view.listed))

    def is_superseded(self, row: int) -> bool:
        return bool(self._view.superseded[row])

    def with_id(self, source_id: str) -> list[ListedDocument]:
        return [self.document(row) for row in self._view.rows_of(source_id, self._view.listed)]

    def with_versions(self, version_ids: Sequence[int]) -> list[ListedDocument]:
        among = self._view.listed & self._view.of_versions(version_ids)
        return [self.document(row) for row in self._view.in_order(among)]

    def called(self, name: str) -> list[ListedDocument]:
        """Return the documents with this title or file name, with or without folder and ending."""
        wanted = _plain(name)
        column = self._snapshot.derived(_all_names, partial(Column, _all_names))
        rows = self._view.in_order(column.holding(wanted, self._view.listed))
        return [each for each in map(self.document, rows) if wanted in _names(each)]

    def in_named_files(self, text: str) -> list[int]:
        """Return the versions in force whose file or folder a text names most closely."""
        words = self._snapshot.derived(_file_words, partial(RowsByKey, _file_words))
        scores: defaultdict[int, float] = defaultdict(float)
        # A word that most names have, such as "docs", names none of them.
        most = min(_MOST_NAMESAKES, max(len(self) // 2, 1))
        for word in sorted(name_words(text) - STOP_WORDS):
            rows = words.find(word, self._view.in_force)
            for each in map(self.document, rows if len(rows) <= most else ()):
                if word not in each.fields.title.casefold():
                    scores[each.version_id] += 1 / len(rows)

        best = max(scores.values(), default=0)
        return [version_id for version_id, score in scores.items() if score == best]

    def fields(self) -> dict[str, tuple[int, int]]:
        """Return each field that the documents have, with the row of one and how many have it."""
        return fields_among(self._view, self._view.listed)

    def values(self, key: str) -> list[int]:
        """Return a row for each value that the documents have under a key, the commonest first."""
        holders = self._snapshot.column_under(key).holders(self._view.listed)
        holders.sort(key=lambda each: (-each[2], self._snapshot.rows[each[1]].id))
        return [row for held, row, _ in holders if held.values]

    def texts(self, rows: Sequence[int]) -> Iterator[tuple[int, WholeText]]:
        """Yield each row with its text, but for any that was erased meanwhile."""
        columns = version_texts.c["version_id", "text", "body_start", "parts"]
        for start in range(0, len(rows), _TEXTS_AT_ONCE):
            batch = {
                self._snapshot.rows[row].version_id: row
                for row in rows[start : start + _TEXTS_AT_ONCE]
            }
            query = select(*columns).where(version_texts.c.version_id.in_(batch))
            found = {each[0]: each for each in self._database.rows(query)}

            for version_id, row in batch.items():
                if version_id in found:
                    yield row, WholeText._make(found[version_id][1:])

    def excerpts(self, document: ListedDocument) -> list[Excerpt]:
        """Return a document's passages in order."""
        query = select(passages.c.excerpt).filter_by(version_id=document.version_id)
        stored = self._database.column(query.order_by(passages.c.id))
        return [Excerpt.model_validate_json(each) for each in stored]


def fields_among(view: View, among: Mask) -> dict[str, tuple[int, int]]:
    """Return each field that some rows have, with one of those rows and how many have it."""
    column = view.snapshot.derived(_field_names, partial(Column, _field_names))
    found: dict[str, tuple[int, int]] = {}
    for names, row, count in column.holders(among):
        for name in dict.fromkeys(names):
            first, earlier = found.get(name, (row, 0))
            found[name] = (first, earlier + count)
    return dict(sorted(found.items(), key=lambda each: (-each[1][1], each[0])))


def _field_names(row: Version) -> tuple[str, ...]:
    return names_in(from_json(row.fields))


def _file_words(row: Version) -> set[str]:
    return name_words(f"{row.id} {file_name(row.id, row.name, row.path)}")


def _all_names(row: Version) -> str:
    title = from_json(row.fields).get("title", "")
    return _plain(f"{row.id} {row.name} {row.path} {title}")


def _names(document: ListedDocument) -> set[str]:
    paths = [PurePosixPath(each) for each in (document.id, document.passage.file) if each]
    forms = [
        form for path in paths for form in (path, path.name, path.stem, path.parent / path.stem)
    ]
    return {_plain(str(each)) for each in (*forms, document.fields.title) if each}


def _plain(name: str) -> str:
    return " ".join(name.casefold().split())
