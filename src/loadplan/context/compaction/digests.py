"""Digests: a line for each folded item, with its most useful records whole."""

import collections
import heapq
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

from loadplan.context.assembly.cost import cost, cost_of_text
from loadplan.context.compaction.condense import signature
from loadplan.context.compaction.records import Record, records
from loadplan.core.caching import text_cache
from loadplan.core.items import Evidence, Item, Kind, Outcome, ToolResult
from loadplan.core.packet import Counter
from loadplan.core.record import remembered
from loadplan.text.excerpts import error_lines

_HALF_AGE = 40
"""A record this many items back is worth half as much."""
_HALF_DEPTH = 6
"""So is one this far into its item, which keeps a long list from flooding the rest out."""
_HALF_TOPIC = 3
"""And a value that was last mentioned this many messages back."""
_ONCE_USED = 2
"""A value that was said or passed to a tool is this much likelier to be needed again."""
_ON_TOPIC = 6
_RESTATED = 0.4
"""A reply only restates results, and less exactly."""

# What each is worth to a later step.
_AN_ID, _A_CODE, _A_NUMBER = 5, 3, 1
_A_HANDLE = 3
_AN_ERROR = _A_QUOTED_LINE = 40
_ANY_RECORD = 0.1

_ARGUMENTS, _ARGUMENTS_TO_RETRY = 100, 500
"""In characters. A call that failed is often made again with one argument changed."""
_SHORTEST_QUOTED = 16
_MOST_WEIGHED = 200
_IDENTIFIER = re.compile(r"(?<![\w.@/-])(?=[\w.@/-]*\d)\w[\w.@/-]{2,60}(?<=\w)|\b[A-Z]{3,8}\b")
_OF_A_REQUEST = "The user mentioned"


@dataclass(frozen=True, eq=False, slots=True)
class _Part:
    """A record, with what is known of it whatever else is shown."""

    text: str
    within: "_Part | None"
    values: frozenset[str]
    weight: float
    tokens: int
    reports_error: bool
    quotable: str
    """What the model would repeat of it, if that is long enough to tell."""


@dataclass(eq=False, slots=True)
class _Digest:
    """One item, and the records of it that have been chosen so far."""

    item: Item
    age: int
    records: Sequence[_Part]
    arguments: frozenset[str]
    """The identifiers in its call."""
    kept: set[_Part] = field(default_factory=set)
    quoted: set[_Part] = field(default_factory=set)
    """Those that the model repeated. Backticks mark them for the next compaction."""
    is_listed: bool = False

    def missing(self, record: _Part | None) -> list[_Part]:
        """Return what must be added to show a record."""
        added: list[_Part] = []
        while record and record not in self.kept:
            added.insert(0, record)
            record = record.within
        return added

    def line(self) -> Item:
        chosen = [each for each in self.records if each in self.kept]
        kept = [f"`{each.text}`" if each in self.quoted else each.text for each in chosen]
        return _line(self.item, kept if len(kept) == len(self.records) else [*kept, "…"])


class _Worth:
    """Estimates what a later step gains from a record, given what is shown already."""

    def __init__(
        self, spent: Sequence[Item], recent: Sequence[Item], shown: Sequence[Item], written: str
    ) -> None:
        history = [*spent, *recent]
        self._written = written
        self._handles = {item.handle for item in shown}
        self.known = set[str]().union(*map(_values_shown, shown))
        self.used = set[str]().union(*map(_values_picked_out, history))
        results = [_identifiers(item.text) for item in spent if item.handle]
        holders = collections.Counter(v for values in results for v in values & self.used)

        # A value that every result holds, such as the user's own id, singles out none of them.
        self._topics: dict[str, float] = {}
        spoken = [i for i in history if not i.handle or (isinstance(i, ToolResult) and i.writes)]
        for age, item in enumerate(reversed(spoken)):
            for value in _values_picked_out(item):
                if _weight(value) == _AN_ID or (value.isdigit() and item.kind is Kind.REQUEST):
                    strength = 1 / (1 + age / _HALF_TOPIC) / max(holders[value], 1)
                    self._topics.setdefault(value, strength)

    def of(self, digest: _Digest, added: Sequence[_Part], depth: int) -> float:
        values = added[0].values if added else frozenset()
        for each in added[1:]:
            values |= each.values
        with_arguments = values | digest.arguments if digest.arguments else values

        total, unused = _ANY_RECORD, 1 / (1 + depth / _HALF_DEPTH)
        for value in (values if digest.is_listed else with_arguments) - self.known:
            total += _weight(value) * (_ONCE_USED if value in self.used else unused)
        if handle := digest.item.handle:
            total += _A_HANDLE * (not digest.is_listed and handle not in self._handles)
            total += self.of_line(added[-1]) if added else 0
        return total * self.factor(digest, with_arguments)

    def factor(self, digest: _Digest, values: frozenset[str]) -> float:
        """Return how much an item's age, and the topic among these values, raise or lower worth."""
        fading = 1 + digest.age / _HALF_AGE
        if not digest.item.handle:
            return _RESTATED / fading
        topics = self._topics.keys() & values
        topic = max(self._topics[value] for value in topics) if topics else 0
        return (1 + _ON_TOPIC * topic) / fading

    def of_line(self, record: _Part) -> float:
        """Return the worth of a line that reports an error, or that the model has repeated."""
        return _AN_ERROR if record.reports_error else _A_QUOTED_LINE * self.is_quoted(record)

    def is_quoted(self, record: _Part) -> bool:
        return bool(record.quotable) and record.quotable in self._written

    def stands_out(self, record: _Part) -> bool:
        """Say whether a record reports an error, was repeated, or holds a value that was used."""
        is_used = not self.used.isdisjoint(record.values)
        return is_used or record.reports_error or self.is_quoted(record)


def digests(
    spent: Sequence[Item],
    recent: Sequence[Item],
    shown: Sequence[Item],
    written: str,
    tokens: int,
    counter: Counter,
) -> dict[str, Item]:
    """Return digests within `tokens`, by the ref of their item. The best for its size goes first.

    `recent` are the items that stay word for word, and what is `shown` need not be repeated.
    `written` is what the model wrote.
    """
    worth = _Worth(spent, recent, shown, written)
    made = [_digest_of(item, age, counter) for age, item in enumerate(reversed(spent))]
    frames = {each: _frame_tokens(each.item, bool(each.records), counter) for each in made}
    options: list[tuple[_Digest, int, _Part | None]] = []
    ranked: dict[tuple[_Digest, _Part | None], set[int]] = collections.defaultdict(set)

    def size(digest: _Digest, added: Sequence[_Part]) -> int:
        return sum(each.tokens for each in added) + (0 if digest.is_listed else frames[digest])

    def rank(place: int) -> tuple[float, int]:
        digest, depth, record = options[place]
        ranked[digest, record and record.within].add(place)
        added = digest.missing(record)
        return -worth.of(digest, added, depth) / (size(digest, added) or 1), place

    queue = []
    for digest in made:
        for depth, record, at_best in _options(digest, worth):
            place = len(options)
            options.append((digest, depth, record))
            queue.append(rank(place) if at_best is None else (-at_best, place))

    heapq.heapify(queue)
    while queue:
        _, place = heapq.heappop(queue)
        digest, _, record = options[place]
        if record and record.tokens > tokens:
            continue
        added = digest.missing(record)
        if (digest.is_listed and not added) or (needed := size(digest, added)) > tokens:
            continue
        if queue and (now := rank(place)) > queue[0]:
            heapq.heappush(queue, now)  # Others have been chosen that hold its values.
            continue

        # The records that needed these, or the digest's opening, now cost less.
        cheaper = added if digest.is_listed else [None, *added]
        tokens -= needed
        digest.kept.update(added)
        digest.quoted.update(filter(worth.is_quoted, added))
        digest.is_listed = True
        worth.known.update(digest.arguments, *(each.values for each in added))
        for other in [other for each in cheaper for other in ranked[digest, each] - {place}]:
            heapq.heappush(queue, rank(other))

    return {each.item.ref: each.line() for each in made if each.is_listed}


def kind_of(digest: Item) -> Kind:
    """Return the kind of the item that a digest was made from."""
    if isinstance(digest, ToolResult):
        return Kind.TOOL_RESULT
    if isinstance(digest, Evidence):
        return Kind.EVIDENCE if digest.asked else Kind.ATTACHMENT
    return Kind.REQUEST if digest.text.startswith(_OF_A_REQUEST) else Kind.REPLY


def _digest_of(item: Item, age: int, counter: Counter) -> _Digest:
    is_result = isinstance(item, ToolResult)
    arguments = _identifiers(_opening(item)) if is_result else frozenset()
    return _Digest(item, age, _parts(item.text, not is_result, counter), arguments)


@text_cache(4_000_000)
def _parts(text: str, by_paragraph: bool, counter: Counter) -> tuple[_Part, ...]:
    """Return a text's records. Most were weighed in the last compaction too."""

    @cache
    def part(record: Record) -> _Part:
        within, said = part(record.within) if record.within else None, record.text
        tokens = cost_of_text(f" {said};", counter)
        values, is_error = _identifiers(said), bool(error_lines(said))
        long_enough = (e for e in (said.partition(": ")[2], said) if len(e) >= _SHORTEST_QUOTED)
        weight = sum(map(_weight, values))
        return _Part(said, within, values, weight, tokens, is_error, next(long_enough, ""))

    return tuple(map(part, records(text, by_paragraph)))


@remembered
def _frame_tokens(item: Item, has_records: bool, counter: Counter) -> int:
    return cost(_line(item, ["…"] if has_records else []), counter)


@remembered
def _line(item: Item, kept: list[str]) -> Item:
    text = f"{_opening(item)}: {'; '.join(kept)}"
    return item.replace(
        ref="", kind=Kind.DIGEST, text=text, spans=None, carried=True, derived_from=(item.ref,)
    )


@remembered
def _opening(item: Item) -> str:
    if isinstance(item, ToolResult):
        if item.outcome is Outcome.DONE:
            return f"{signature(item.call, _ARGUMENTS)} returned"
        return f"{signature(item.call, _ARGUMENTS_TO_RETRY)} ended {item.outcome}"
    if isinstance(item, Evidence):
        return f"You read {item.names or item.passage.source_id}"
    return _OF_A_REQUEST if item.kind is Kind.REQUEST else "You said"


def _options(digest: _Digest, worth: _Worth) -> Iterator[tuple[int, _Part | None, float | None]]:
    """Yield the bare line as None, the first records, and all that stand out, with their depths.

    A record that does not stand out comes with the most that it can be worth for a token. Few of
    those are chosen, so they need no closer look until nothing better is left.
    """
    if digest.item.handle:
        yield 0, None, None

    factor = worth.factor(digest, digest.arguments)
    notable: set[_Part | None] = set()
    for depth, each in enumerate(digest.records):
        if worth.stands_out(each) or (depth < _MOST_WEIGHED and each.within in notable):
            notable.add(each)
            yield depth, each, None
        elif depth < _MOST_WEIGHED:
            total = _ANY_RECORD + each.weight / (1 + depth / _HALF_DEPTH)
            yield depth, each, total * factor / (each.tokens or 1)


@remembered
def _values_shown(item: Item) -> frozenset[str]:
    return _identifiers(item.shown)


@remembered
def _values_picked_out(item: Item) -> frozenset[str]:
    """Return the values that someone chose: by saying them, or by passing them to a tool."""
    if isinstance(item, ToolResult):
        return _identifiers(json.dumps(item.call.args, ensure_ascii=False))
    return _identifiers("" if isinstance(item, Evidence) else item.text)


@text_cache(4_000_000)
def _identifiers(text: str) -> frozenset[str]:
    return frozenset(_IDENTIFIER.findall(text))


def _weight(value: str) -> float:
    """Weigh a value by how likely a call is to need it: an id, a date or code, or a number."""
    if value.isalpha():
        return _A_CODE if len(value) < 5 else _AN_ID
    if value[4:5] == "-":
        return _A_CODE if len(value) == len("2000-01-01") else _ANY_RECORD
    return _AN_ID if len(value) > 5 or any(map(str.isalpha, value)) else _A_NUMBER
