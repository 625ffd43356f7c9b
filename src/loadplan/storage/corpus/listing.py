"""Lists the documents that a caller may read, and loads their whole texts."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath
from threading import Lock
from typing import NamedTuple

from sqlalchemy import bindparam, select

from loadplan.core.caching import register
from loadplan.core.documents import Excerpt, Fields, Part
from loadplan.core.fields import field_name
from loadplan.core.items import Passage
from loadplan.core.search import Query
from loadplan.policies.retrieval import RetrievalPolicy
from loadplan.storage.corpus import visibility
from loadplan.storage.corpus.tables import (
    ALWAYS,
    NEVER,
    expiry_age,
    micros,
    passages,
    sources,
    tenants,
    version_texts,
    versions,
)
from loadplan.storage.database import Database

_GENERATION = select(tenants.c.generation).filter_by(tenant=bindparam("tenant"))
_MOST_LISTINGS = 16
_TEXTS_AT_ONCE = 500
_SAMPLE = 2000
_NAME_WORD = re.compile(r"[A-Z]?[^\W\d_A-Z]{2,}|[A-Z]{3,}(?![a-z])")


def file_name(source_id: str, name: str, path: str) -> str:
    """Return the name of a source's file, unless its id is that name or the file holds many."""
    if not name and not path.endswith((".jsonl", ".json")):
        name = PurePath(path).name
    return "" if name == source_id else name


def name_words(name: str) -> set[str]:
    """Return the words of a name such as `contracts/AcmeCorp_2024.pdf`, in lower case."""
    return {word.casefold() for word in _NAME_WORD.findall(name)}


@dataclass(eq=False)
class ListedDocument:
    """The version of a source that is in force, or that was until another superseded it."""

    version_id: int
    id: str
    name: str
    path: str
    superseded: bool
    _fields: str

    @cached_property
    def fields(self) -> Fields:
        return Fields.model_validate_json(self._fields)

    @cached_property
    def passage(self) -> Passage:
        return self.fields.passage(self.path, file_name(self.id, self.name, self.path))


class WholeText(NamedTuple):
    text: str
    body_start: int
    parts: Sequence[Part]


@dataclass(frozen=True)
class Listing:
    """The documents of one audience, by id. It holds between the times `since` and `until`."""

    documents: Sequence[ListedDocument]
    since: int
    until: int

    @cached_property
    def by_id(self) -> dict[str, ListedDocument]:
        return {each.id: each for each in self.documents}

    @cached_property
    def by_name_word(self) -> dict[str, list[ListedDocument]]:
        """The documents in force, under each word of their files' and folders' names."""
        found = defaultdict(list)
        for each in self.documents:
            names = f"{each.id} {file_name(each.id, each.name, each.path)}"
            for word in () if each.superseded else name_words(names):
                found[word].append(each)
        return dict(found)

    @cached_property
    def shared_fields(self) -> list[str]:
        """The fields that two or more of a sample of the documents have, the commonest first."""
        sample = self.documents[:: len(self.documents) // _SAMPLE + 1]
        counts = Counter(name for each in sample for name in _field_names(each.passage))
        return [name for name, count in counts.most_common() if count > 1]


def _field_names(passage: Passage) -> list[str]:
    declared = ("source_type", "authority", "updated_at", "effective_at", "expires_at")
    own = [name for name in declared if getattr(passage, name)]
    return [*own, *map(field_name, passage.metadata)]


class Listings:
    """A cache of the latest listings, checked against the corpus on every use."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._lock = Lock()
        self._cached: dict[object, tuple[int, Listing]] = {}
        register(self)

    def clear(self) -> None:
        with self._lock:
            self._cached.clear()

    def of(self, query: Query, rules: RetrievalPolicy) -> Listing:
        """Return what the query's caller may read now and the rules admit, as of its date."""
        caller, now = query.caller, micros(query.as_of)
        filters = (rules.source_types, rules.max_age_days, repr(rules.where))
        audience = (caller.tenant, caller.roles, filters)
        generation = self._database.scalar(_GENERATION, tenant=caller.tenant)

        with self._lock:
            made_at, listing = self._cached.pop(audience, (None, None))
        if listing is None or made_at != generation or not listing.since <= now < listing.until:
            listing = self._read(query, rules)

        with self._lock:
            self._cached[audience] = (generation, listing)
            if len(self._cached) > _MOST_LISTINGS:
                del self._cached[next(iter(self._cached))]
        return listing

    def texts(
        self, documents: Sequence[ListedDocument]
    ) -> Iterator[tuple[ListedDocument, WholeText]]:
        """Yield each document with its text, but for any that was erased meanwhile."""
        for start in range(0, len(documents), _TEXTS_AT_ONCE):
            batch = documents[start : start + _TEXTS_AT_ONCE]
            query = select(*version_texts.c["version_id", "text", "body_start", "parts"]).where(
                version_texts.c.version_id.in_([each.version_id for each in batch])
            )
            with self._database.read() as connection:
                rows = {version_id: rest for version_id, *rest in connection.execute(query)}

            for each in batch:
                if each.version_id in rows:
                    text, body_start, parts = rows[each.version_id]
                    parts = [Part(**part) for part in json.loads(parts)]
                    yield each, WholeText(text, body_start, parts or [Part(start=0, lines=True)])

    def excerpts(self, document: ListedDocument) -> list[Excerpt]:
        """Return a document's passages in order."""
        query = select(passages.c.excerpt).filter_by(version_id=document.version_id)
        with self._database.read() as connection:
            stored = connection.scalars(query.order_by(passages.c.id))
            return [Excerpt.model_validate_json(each) for each in stored]

    def _read(self, query: Query, rules: RetrievalPolicy) -> Listing:
        readable = visibility.readable(query.caller, rules.source_types).add_columns(
            versions.c.source_id, sources.c.name, sources.c.path, versions.c.fields
        )
        with self._database.read() as connection:
            rows = connection.execute(readable).all()

        now, documents, changes = micros(query.as_of), [], {ALWAYS, NEVER}
        for version_id, since, dated, lapses, replaced, superseded, *names, fields in rows:
            until = min(lapses, replaced)
            if rules.max_age_days is not None:
                until = min(until, dated + expiry_age(rules.max_age_days))
            changes.update((since, until, superseded))

            source_id, name, path = names
            document = ListedDocument(version_id, source_id, name, path, superseded <= now, fields)
            if since <= now < until and (not rules.where or rules.admits(document.passage)):
                documents.append(document)

        return Listing(
            documents=sorted(documents, key=lambda each: each.id),
            since=max(each for each in changes if each <= now),
            until=min(each for each in changes if each > now),
        )
