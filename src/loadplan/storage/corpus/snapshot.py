"""One tenant's versions in memory, and which of them a caller may read.

It is a cache of the corpus, checked against it on every use. All callers share it, so a new
caller, or one in thousands of groups, costs a few passes over arrays and no query.
"""

import json
from array import array
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache, partial
from itertools import groupby
from operator import attrgetter
from threading import RLock
from typing import Any, NamedTuple, Protocol, TypeVar

import numpy as np
from cachetools import LRUCache
from numpy.typing import NDArray
from pydantic_core import from_json
from sqlalchemy import Text, and_, bindparam, func, select

from loadplan.core.access import Access, Caller, deniable_names, folded
from loadplan.core.filters import Where, conditions_of, held_under, predicate_of
from loadplan.storage.corpus.tables import NEVER, expiry_age, sources, superseded, tenants, versions
from loadplan.storage.corpus.visibility import its_source
from loadplan.storage.database import Database
from loadplan.storage.tables import withdrawals

Mask = NDArray[np.bool]
"""Has an entry for each row of a snapshot."""

_MOST_DERIVED = 64
_MOST_CALLERS = 16

_TENANT = bindparam("tenant", type_=Text)
_STATE = select(tenants.c.generation, tenants.c.erasures).filter_by(tenant=_TENANT)
_SUPERSEDED = select(superseded.c.source_id, superseded.c.since).filter_by(tenant=_TENANT)
_CHANGED = (
    select(versions.c.id, versions.c.source_id, sources.c.name, sources.c.path, versions.c.fields)
    .add_columns(versions.c.access, sources.c.access, versions.c.valid_from)
    .add_columns(func.coalesce(versions.c.dated_at, NEVER), versions.c.lapses_at)
    .add_columns(versions.c.replaced_at, sources.c.latest, withdrawals.c.state)
    .join_from(sources, versions, its_source)
    .outerjoin(
        withdrawals,
        and_(withdrawals.c.tenant == sources.c.tenant, withdrawals.c.source_id == sources.c.id),
    )
    .where(sources.c.tenant == _TENANT, sources.c.generation > bindparam("seen"))
)


class Version(NamedTuple):
    """A row of a snapshot."""

    version_id: int
    id: str
    name: str
    path: str
    fields: str
    """JSON."""


class Derived(Protocol):
    """Something that is worked out from a snapshot's rows, and grows with them."""

    def __len__(self) -> int:
        """Return how many rows it has seen."""

    def extend(self, rows: Sequence[Version]) -> None: ...


D = TypeVar("D", bound=Derived)


class Column:
    """A value for each row. Each distinct value is kept once, and rows hold its number."""

    def __init__(self, value_of: Callable[[Version], Any]) -> None:
        self.values: list[Any] = []
        self.numbers: NDArray[np.int64] = np.empty(0, dtype=np.int64)
        self._value_of = value_of
        self._known: dict[str, int] = {}

    def __len__(self) -> int:
        return len(self.numbers)

    def extend(self, rows: Sequence[Version]) -> None:
        numbers = []
        for value in map(self._value_of, rows):
            numbers.append(self._known.setdefault(repr(value), len(self.values)))
            if numbers[-1] == len(self.values):
                self.values.append(value)
        self.numbers = np.concatenate([self.numbers, numbers])

    def holding(self, part: str, among: Mask) -> Mask:
        """Narrow a mask to the rows whose value holds this part."""
        holds = np.array([part in value for value in self.values], dtype=np.bool)
        return among & holds[self.numbers[: len(among)]]

    def holders(self, among: Mask) -> list[tuple[Any, int, int]]:
        """Return each value that these rows have, the first row with it, and how many have it."""
        rows = np.flatnonzero(among)
        numbers, firsts, counts = np.unique(
            self.numbers[rows], return_index=True, return_counts=True
        )
        values = (self.values[each] for each in numbers.tolist())
        return list(zip(values, rows[firsts].tolist(), counts.tolist(), strict=True))


class _Condition:
    """Which rows meet one condition of a filter. Each distinct value is tested once."""

    def __init__(self, column: Column, wanted: Any) -> None:
        self.met: Mask = np.empty(0, dtype=np.bool)
        self._column = column
        self._predicate = predicate_of(wanted)
        self._by_value: list[bool] = []

    def __len__(self) -> int:
        return len(self.met)

    def extend(self, rows: Sequence[Version]) -> None:
        column = self._column
        if unseen := len(self) + len(rows) - len(column):
            column.extend(rows[-unseen:])
        self._by_value += map(self._predicate, column.values[len(self._by_value) :])
        self.met = np.array(self._by_value)[column.numbers]


class _Audiences:
    """Distinct access lists, laid out so that one caller is tested against all of them at once.

    An access list is some clauses: its groups, of which the caller must be in each, and its
    `deny`, which they must not be in. This gives the same answers as `Access.admits`.
    """

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}
        self._names: dict[tuple[str, str], int] = {}
        self._entry_names, self._entry_clauses = array("i"), array("i")
        self._clause_owners, self._clause_denies = array("i"), array("b")

    def number_of(self, stored: str) -> int:
        if stored not in self._numbers:
            access = Access.model_validate_json(stored)
            for group in access.groups:
                self._add_clause(_names(group.roles, group.users, ()), denies=False)
            if access.deny:
                self._add_clause(_names((), (), map(folded, access.deny)), denies=True)
            self._numbers[stored] = len(self._numbers)
        return self._numbers[stored]

    def admitting(self, caller: Caller) -> NDArray[np.bool]:
        """Say of each access list, by its number, whether it admits the caller."""
        own = _names(caller.roles, [caller.user], deniable_names(caller))
        held = np.zeros(len(self._names), dtype=np.bool)
        held[[self._names[name] for name in own if name in self._names]] = True

        is_in = np.zeros(len(self._clause_owners), dtype=np.bool)
        is_in[np.array(self._entry_clauses)[held[np.array(self._entry_names)]]] = True
        refusing = is_in == np.array(self._clause_denies)

        admits = np.ones(len(self._numbers), dtype=np.bool)
        admits[np.array(self._clause_owners)[refusing]] = False
        return admits

    def _add_clause(self, names: list[tuple[str, str]], denies: bool) -> None:
        self._entry_names.extend([self._names.setdefault(n, len(self._names)) for n in names])
        self._entry_clauses.extend([len(self._clause_owners)] * len(names))
        self._clause_owners.append(len(self._numbers))
        self._clause_denies.append(denies)


def _names(
    roles: Iterable[str], users: Iterable[str], denied: Iterable[str]
) -> list[tuple[str, str]]:
    kinds = (("role", roles), ("user", users), ("denied", denied))
    return [(kind, name) for kind, names in kinds for name in names]


_NUMBERS = ("version_id", "own_access", "access", "since", "dated", "until", "superseded")
_FLAGS = ("is_latest", "is_shown")


class Snapshot:
    """A row for each version. A source that changes gets new rows, and its old ones are unset."""

    def __init__(self, database: Database, tenant: str) -> None:
        self.rows: list[Version] = []
        self._lock = RLock()
        self._database = database
        self._tenant = tenant
        self._erasures: int | None = None
        self._generation = -1
        self._rows_of: dict[str, range] = {}
        self._unset = 0
        self._audiences = _Audiences()
        self._derived: LRUCache[Hashable, Any] = LRUCache(_MOST_DERIVED)
        self._admitting = lru_cache(_MOST_CALLERS)(self._audiences.admitting)
        self._arrays: dict[str, NDArray[Any]] = {
            **{name: np.empty(0, dtype=np.int64) for name in _NUMBERS},
            **{name: np.empty(0, dtype=np.bool) for name in _FLAGS},
        }

    def __len__(self) -> int:
        return len(self.rows)

    def catch_up(self) -> bool:
        """Read what has changed. Return False if a new snapshot must take this one's place."""
        # The connection comes first, or those who wait for the lock could hold all the others.
        with self._database.read(), self._lock:
            # Read before the rows: a change that slips in between is noticed by the next use.
            [(generation, erasures)] = self._database.run(_STATE, tenant=self._tenant) or [(0, 0)]
            if self._erasures not in (None, erasures) or self._unset > len(self) // 2:
                return False

            if generation != self._generation:
                self._erasures = -1  # So that one that is interrupted is not used again.
                self._read_changes()
                self._generation, self._erasures = generation, erasures
            return True

    def view(
        self, caller: Caller | None, now: int, where: Where, max_age_days: float | None = None
    ) -> "View":
        """Return what a caller may read and a filter admits. With no caller, nothing is hidden."""
        with self._lock:
            arrays = self._arrays
            readable = np.ones(len(self), dtype=np.bool)
            if caller is not None:
                # An old version needs its own access too: a page that was opened to all after a
                # confidential part was cut does not show that part to a question about the past.
                admits = self._admitting(caller)
                readable = (
                    arrays["is_shown"] & admits[arrays["own_access"]] & admits[arrays["access"]]
                )
            return View(self, arrays, readable & self.passing(where), now, max_age_days)

    def passing(self, where: Where) -> Mask:
        """Say of every row whether it meets a filter."""
        with self._lock:
            passing = np.ones(len(self), dtype=np.bool)
            for key, wanted in conditions_of(where):
                make = partial(_Condition, self.column_under(key), wanted)
                passing &= self.derived((key, json.dumps(wanted)), make).met
            return passing

    def column_under(self, key: str) -> Column:
        """Return what each row holds under a key of a filter."""

        def held(row: Version) -> Any:
            return held_under(key, row.id, row.path, from_json(row.fields))

        return self.derived(key, partial(Column, held))

    def derived(self, key: Hashable, make: Callable[[], D]) -> D:
        """Return what `make` derives from the rows. It is kept under a key, and kept up to date."""
        with self._lock:
            # Taken out meanwhile, so that one that is interrupted is not kept half done.
            made: D = self._derived.pop(key) if key in self._derived else make()
            if len(made) < len(self):
                made.extend(self.rows[len(made) :])

            self._derived[key] = made
            return made

    def _read_changes(self) -> None:
        changed = self._database.run(_CHANGED, tenant=self._tenant, seen=self._generation)
        successions = self._database.run(_SUPERSEDED, tenant=self._tenant)

        changed.sort(key=lambda row: (row[1], row[0]))
        first = len(self)
        self.rows += (Version._make(row[:5]) for row in changed)

        added = self._arrays_of(changed)
        arrays = {name: np.concatenate([held, added[name]]) for name, held in self._arrays.items()}
        for source_id, its_rows in groupby(self.rows[first:], attrgetter("id")):
            if old := self._rows_of.get(source_id):
                arrays["is_shown"][old.start : old.stop] = False
                arrays["is_latest"][old.start : old.stop] = False
                self._unset += len(old)
            self._rows_of[source_id] = new = range(first, first + len(list(its_rows)))
            first = new.stop

        arrays["superseded"][:] = NEVER
        for source_id, since in successions:
            rows = self._rows_of.get(source_id, range(0))
            arrays["superseded"][rows.start : rows.stop] = since

        self._admitting.cache_clear()
        self._arrays = arrays

    def _arrays_of(self, changed: list[Any]) -> dict[str, NDArray[Any]]:
        number_of = self._audiences.number_of

        def values(row: Any) -> tuple[int, ...]:
            own, access, since, dated, lapses, replaced, latest, withdrawn = row[5:]
            times = (since, dated, min(lapses, replaced), NEVER)
            flags = (row[0] == latest, withdrawn is None)
            return (row[0], number_of(own), number_of(access), *times, *flags)

        types = [(name, held.dtype) for name, held in self._arrays.items()]
        table = np.array(list(map(values, changed)), dtype=types)
        return {name: table[name] for name in self._arrays}


class View:
    """The rows of a snapshot that one caller may read and a filter admits, at one time."""

    def __init__(
        self,
        snapshot: Snapshot,
        arrays: dict[str, NDArray[Any]],
        readable: Mask,
        now: int,
        max_age_days: float | None,
    ) -> None:
        self.snapshot = snapshot
        self.readable = readable
        self.is_latest: Mask = arrays["is_latest"]
        self.superseded: Mask = arrays["superseded"] <= now
        self._version_ids = arrays["version_id"]

        until = arrays["until"]
        if max_age_days is not None:
            until = np.minimum(until, arrays["dated"] + expiry_age(max_age_days))
        self.listed: Mask = readable & (arrays["since"] <= now) & (now < until)
        """Those that are in force, or would be if no other source had superseded them."""
        self.in_force: Mask = self.listed & ~self.superseded

    def version_ids(self, among: Mask) -> NDArray[np.int64]:
        return self._version_ids[among]

    def of_versions(self, version_ids: Sequence[int]) -> Mask:
        return np.isin(self._version_ids, version_ids)

    def passing(self, where: Where, among: Mask) -> Mask:
        """Narrow a mask to the rows that meet a filter."""
        return among & self.snapshot.passing(where)[: len(among)]

    def rows_of(self, source_id: str, among: Mask) -> list[int]:
        """Return those rows of a mask that are versions of a source."""
        rows = self.snapshot.derived(_own_id, partial(RowsByKey, _own_id))
        return rows.find(source_id, among)

    def versions_in_force(self, source_ids: Iterable[str]) -> list[int]:
        rows = (row for each in source_ids for row in self.rows_of(each, self.in_force))
        return [self.snapshot.rows[row].version_id for row in rows]

    def in_order(self, among: Mask) -> list[int]:
        """Return the rows of a mask, in the order of their sources' ids."""
        order = self.snapshot.derived(_Order, _Order).rows
        order = order[order < len(among)]
        rows: list[int] = order[among[order]].tolist()
        return rows

    def ids_after(self, after: str, count: int, among: Mask) -> list[str]:
        """Return the first ids, after another, of the rows of a mask."""
        rows, versions = self.in_order(among), self.snapshot.rows
        start = bisect_right(rows, after, key=lambda row: versions[row].id)
        return [versions[row].id for row in rows[start : start + count]]


def _own_id(row: Version) -> list[str]:
    return [row.id]


class _Order:
    """The rows in the order of their sources' ids."""

    def __init__(self) -> None:
        self.rows: NDArray[np.int64] = np.empty(0, dtype=np.int64)
        self._ids: list[str] = []

    def __len__(self) -> int:
        return len(self._ids)

    def extend(self, rows: Sequence[Version]) -> None:
        order = [*self.rows.tolist(), *range(len(self), len(self) + len(rows))]
        self._ids += (row.id for row in rows)
        self.rows = np.array(sorted(order, key=self._ids.__getitem__))


class RowsByKey:
    """The rows that have each key, such as a word of their names."""

    def __init__(self, keys_of: Callable[[Version], Iterable[Hashable]]) -> None:
        self._keys_of = keys_of
        self._rows: defaultdict[Hashable, list[int]] = defaultdict(list)
        self._size = 0

    def __len__(self) -> int:
        return self._size

    def __contains__(self, key: Hashable) -> bool:
        return key in self._rows

    def extend(self, rows: Sequence[Version]) -> None:
        for number, row in enumerate(rows, start=self._size):
            for key in self._keys_of(row):
                self._rows[key].append(number)
        self._size += len(rows)

    def find(self, key: Hashable, among: Mask) -> list[int]:
        """Return those rows of a mask that have the key."""
        rows = np.array(self._rows.get(key, ()), dtype=np.int64)
        rows = rows[rows < len(among)]
        found: list[int] = rows[among[rows]].tolist()
        return found
