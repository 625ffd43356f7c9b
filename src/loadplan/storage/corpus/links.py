"""The ways from one passage to another: titles that a text names, declared ids, and neighbours."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from threading import Lock
from typing import TYPE_CHECKING, Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, func, select

from loadplan.core.documents import Excerpt
from loadplan.core.items import Span
from loadplan.core.search import Query
from loadplan.policies.retrieval import RetrievalPolicy
from loadplan.storage.corpus import visibility
from loadplan.storage.corpus.tables import micros, passages, tenants, version_texts, versions
from loadplan.storage.database import Database
from loadplan.text.identifiers import document_numbers, identifiers
from loadplan.text.terms import STOP_WORDS, WORD, coverage, rarities, terms

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_QUALIFIER = re.compile(r"\s*\([^()]*\)\s*$")
_LONGEST_TITLE_WORDS = 16
_IDS_AT_ONCE = 5000

# A title that so many sources share, such as "Support ticket", names none of them.
_MOST_NAMESAKES = 12

_Name = tuple[str, ...]


class Mention(NamedTuple):
    """Where a text names a title, and the versions in force that bear it."""

    span: Span
    version_ids: tuple[int, ...]


class Numbered(NamedTuple):
    """A version of a document that a text names by its number."""

    span: Span
    version_id: int
    source: tuple[str, str]
    """Its id and its version."""
    superseded: bool


class _Titles:
    """One tenant's titles: a cache of the corpus, checked against it on every look-up."""

    def __init__(self, erasures: int) -> None:
        self.erasures = erasures
        self.generation = 0
        self.last_id = 0
        self.bearers: defaultdict[_Name, list[int]] = defaultdict(list)
        self.openings: set[_Name] = set()
        self.numbers: defaultdict[tuple[str, str], list[int]] = defaultdict(list)

    def add(self, version_id: int, source_id: str, title: str) -> None:
        self.last_id = version_id
        for number in set(document_numbers(source_id, title)):
            self.numbers[number.label, number.value].append(version_id)

        bare = _QUALIFIER.sub("", title)
        name = tuple(word.casefold() for word in WORD.findall(bare))
        if not STOP_WORDS.issuperset(name) and len(name) <= _LONGEST_TITLE_WORDS:
            self.bearers[name].append(version_id)
            self.openings.add(name[:2])

    def within(self, text: str) -> Iterator[tuple[Span, list[int]]]:
        matches = list(WORD.finditer(text))
        words = tuple(match[0].casefold() for match in matches)

        for at, first in enumerate(matches):
            longest = _LONGEST_TITLE_WORDS if words[at : at + 2] in self.openings else 1
            # One word is a name only if it is written as one.
            shortest = 1 if first[0][0].isupper() else 2
            for end in range(at + shortest, min(at + longest, len(words)) + 1):
                if bearers := self.bearers.get(words[at:end]):
                    yield (first.start(), matches[end - 1].end()), bearers


class Links:
    """Every look-up is among the versions that the caller may read and that are in force."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._lock = Lock()
        self._titles: dict[str, _Titles] = {}

    def forget(self, tenant: str) -> None:
        """Drop the tenant's cached titles."""
        with self._lock:
            self._titles.pop(tenant, None)

    def mentions(self, text: str, query: Query, policy: RetrievalPolicy) -> list[Mention]:
        """Return the titles that the text names, without those that are part of a longer one."""
        with self._database.read() as connection:
            with self._lock:
                named = list(self._current(connection, query.caller.tenant).within(text))

            ids = sorted({version_id for _, bearers in named for version_id in bearers})
            allowed: set[int] = set()
            for at in range(0, len(ids), _IDS_AT_ONCE):
                among = versions.c.id.in_(ids[at : at + _IDS_AT_ONCE])
                allowed.update(_in_force(connection, query, policy, among))

        # Narrowed first, so that a hidden title never displaces a visible one.
        seen = [Mention(span, tuple(filter(allowed.__contains__, ids))) for span, ids in named]
        seen = [each for each in seen if 0 < len(each.version_ids) <= _MOST_NAMESAKES]
        return [each for each in seen if not any(_inside(each.span, other.span) for other in seen)]

    def numbered(self, text: str, query: Query, policy: RetrievalPolicy) -> list[Numbered]:
        """Return the documents that the text names by number. A superseded one counts too,
        unless a document in force has the same number."""
        wanted = [each for each in identifiers(text) if each.kind == "number"]
        if not wanted:
            return []

        found, now = [], micros(query.as_of)
        readable = visibility.readable(query.caller, policy.source_types)
        readable = readable.add_columns(versions.c.source_id, versions.c.version)
        with self._database.read() as connection:
            with self._lock:
                numbers = self._current(connection, query.caller.tenant).numbers
                bearers = [list(numbers.get((each.label, each.value), ())) for each in wanted]

            for each, ids in zip(wanted, bearers, strict=True):
                among = versions.c.id.in_(ids[-_IDS_AT_ONCE:])
                rows = connection.execute(readable.where(among)) if ids else ()
                named = [
                    Numbered(each.span, version_id, (source_id, version), superseded <= now)
                    for version_id, since, _, *ends, superseded, source_id, version in rows
                    if since <= now < min(ends)
                ]
                named = [one for one in named if not one.superseded] or named
                found += named if len(named) <= _MOST_NAMESAKES else []
        return found

    def ranked_within(
        self, version_id: int, question: str, vector: "NDArray[np.float32]"
    ) -> list[list[int]]:
        """Rank a version's passages by their vectors, and by the question's words."""
        import numpy as np

        theirs = select(*passages.c["id", "vector", "excerpt"]).filter_by(version_id=version_id)
        with self._database.read() as connection:
            rows = connection.execute(theirs.order_by(passages.c.id)).all()

        texts = {row.id: Excerpt.model_validate_json(row.excerpt).searched for row in rows}
        rarity, wanted = rarities(texts.values()), terms(question)
        shares = {key: coverage(wanted, terms(text), rarity) for key, text in texts.items()}
        likeness = {row.id: float(np.frombuffer(row.vector, "<f2") @ vector) for row in rows}
        nearest = sorted(likeness, key=lambda key: -likeness[key])
        return [nearest, sorted(filter(shares.__getitem__, nearest), key=lambda key: -shares[key])]

    def versions_of(
        self, source_ids: Sequence[str], query: Query, policy: RetrievalPolicy
    ) -> list[int]:
        with self._database.read() as connection:
            return _in_force(connection, query, policy, versions.c.source_id.in_(source_ids))

    def nearest(self, version_ids: Sequence[int], vector: "NDArray[np.float32]") -> dict[int, int]:
        """Return the id of each version's passage that is most like the vector, best first."""
        import numpy as np

        theirs = select(passages.c.id, passages.c.version_id, passages.c.vector).where(
            passages.c.version_id.in_(version_ids)
        )
        with self._database.read() as connection:
            rows = connection.execute(theirs.order_by(passages.c.id)).all()

        def distance(row: Row[*tuple[Any, ...]]) -> float:
            return -float(np.frombuffer(row.vector, dtype="<f2") @ vector)

        best: dict[int, int] = {}
        for row in sorted(rows, key=distance):
            best.setdefault(row.version_id, row.id)
        return best

    def passages_of(self, version_id: int) -> list[int]:
        theirs = select(passages.c.id).where(passages.c.version_id == version_id)
        with self._database.read() as connection:
            return list(connection.scalars(theirs.order_by(passages.c.id)))

    def neighbours(self, passage_id: int) -> list[int]:
        """Return the passages just before and after this one in the same version."""
        theirs = passages.c.version_id == _version_of(passage_id)
        before = select(func.max(passages.c.id)).where(theirs, passages.c.id < passage_id)
        after = select(func.min(passages.c.id)).where(theirs, passages.c.id > passage_id)
        with self._database.read() as connection:
            return list(filter(None, map(connection.scalar, (before, after))))

    def text_around(self, passage_id: int, span: Span) -> str:
        """Return a stretch of the passage's source, or nothing if that was erased meanwhile."""
        stretch = func.substr(version_texts.c.text, span[0] + 1, span[1] - span[0])
        query = select(stretch).where(version_texts.c.version_id == _version_of(passage_id))
        with self._database.read() as connection:
            return connection.scalar(query) or ""

    def _current(self, connection: Connection, tenant: str) -> _Titles:
        state = select(tenants.c.generation, tenants.c.erasures).filter_by(tenant=tenant)
        generation, erasures = connection.execute(state).first() or (0, 0)
        titles = self._titles.get(tenant)
        if titles is None or titles.erasures != erasures:
            titles = self._titles[tenant] = _Titles(erasures)
        if titles.generation == generation:
            return titles

        added = select(*versions.c["id", "source_id", "fields"]).where(
            versions.c.tenant == tenant, versions.c.id > titles.last_id
        )
        for version_id, source_id, fields in connection.execute(added.order_by(versions.c.id)):
            titles.add(version_id, source_id, json.loads(fields).get("title", ""))
        titles.generation = generation
        return titles


def _in_force(
    connection: Connection, query: Query, policy: RetrievalPolicy, among: ColumnElement[bool]
) -> list[int]:
    readable = visibility.readable(query.caller, policy.source_types).where(among)
    now = micros(query.as_of)
    return sorted(
        version_id
        for version_id, since, _dated, *ends in connection.execute(readable)
        if since <= now < min(ends)
    )


def _version_of(passage_id: int) -> ColumnElement[int]:
    one = passages.alias()
    return select(one.c.version_id).where(one.c.id == passage_id).scalar_subquery()


def _inside(span: Span, other: Span) -> bool:
    return span != other and other[0] <= span[0] and span[1] <= other[1]
