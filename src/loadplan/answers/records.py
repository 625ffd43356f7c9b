"""Finds the records and fields that a text names, and the results of one step on them."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from loadplan.core.caching import text_cache
from loadplan.text.figures import Figure, KnownFigures
from loadplan.text.tables import LONGEST_VALUE, Cell, Column, Row, Table
from loadplan.text.terms import NEGATION, STOP_WORDS, WORD, TermIndex, stem
from loadplan.text.units import CURRENCIES, PERCENT, month_names
from loadplan.text.working import is_percentage, steps

_FILLERS = STOP_WORDS - {"may", "can", "could", "should", "will", "would", "if"}
_ID_COLUMN = re.compile(r"(?:^|\s)(?:id|number|no|code|year)$", re.IGNORECASE)
_MOST_PAIRED = 8
_MOST_CLOSE = 3
_PRECISE = 200
_SMALL_TABLE = 40

Rows = frozenset[int]
_Value = tuple[frozenset[str], str, Column]
"""A text or an id in a table: its stems, its spelling and its column."""


class Word(NamedTuple):
    start: int
    text: str
    stem: str
    """Empty for a word such as "the"."""
    terms: frozenset[str]
    """Its stem, and its joins with its neighbours, so that "check in" names `checkIn`."""


class Mention(NamedTuple):
    """Words that give a text or an id in a table."""

    words: tuple[Word, ...]
    column: Column
    rows: Rows


class Result(NamedTuple):
    """A value that one step of arithmetic gives."""

    step: str
    value: float
    columns: tuple[Column, ...]
    trend: float = 0
    """The later or first-named value less the other, if that is known."""


@text_cache()
def words_of(text: str) -> tuple[Word, ...]:
    found = list(WORD.finditer(text))
    lower = ["", *(each[0].casefold() for each in found), ""]
    words = []
    for match, before, own, after in zip(found, lower, lower[1:], lower[2:], strict=False):
        is_name = match[0].isupper() and own != "i" and (len(own) > 1 or match.start() > 0)
        root = stem(own.lstrip("0") or own) if own not in _FILLERS or is_name else ""
        joins = [
            stem(each) for each in (before + own, own + after) if each != own and each.isalpha()
        ]
        terms = frozenset([root, *joins, *re.findall(r"(?<=[a-z])\d{4}$", own)]) - {""}
        words.append(Word(match.start(), own, root, terms))
    return tuple(words)


def terms_in(words: Sequence[Word]) -> frozenset[str]:
    return frozenset().union(*(word.terms for word in words))


def kind_of(figure: Figure) -> str:
    return "time" if ":" in figure.normal else figure.kind


class Records:
    """A table, indexed by the words of its columns and of its texts."""

    def __init__(self, table: Table, scales: Sequence[float]) -> None:
        self.caption = terms_in(words_of(table.caption))
        self.rows = table.rows
        self.everything = frozenset(range(len(table.rows)))
        columns = dict.fromkeys(column for row in table.rows for column in row)
        self.terms = {each: terms_in(words_of(f"{each.group}. {each.name}")) for each in columns}
        if (first := next(iter(self.terms), None)) not in self.kinds and first:
            self.caption |= self.terms[first]  # Such as "booking", which says what a record is.
        self.caption = self.caption.union(*self._affixes.values())
        self._scales = (1, *scales)
        self._totals: dict[Rows, list[Result]] = {}

    def cells(self, column: Column, rows: Rows) -> list[Cell]:
        return list(dict.fromkeys(self.rows[at][column] for at in rows if column in self.rows[at]))

    def holds(self, cell: Cell, figure: Figure) -> bool:
        """Say whether the figure gives the cell's value, perhaps rounded or with its scale."""
        own = cell.figure
        if own is None or own.kind != figure.kind:
            return False
        if cell.number is None or (own.units and figure.units and not own.units & figure.units):
            return figure in KnownFigures([cell.text])
        if PERCENT in figure.units:
            return figure.rounds(cell.number) or (
                not own.units and figure.rounds(cell.number * 100)
            )
        return any(figure.rounds(cell.number * scale) for scale in self._scales)

    def has(self, figure: Figure) -> bool:
        """Say whether any cell holds the figure."""
        if not figure.values:
            return figure in self._dates
        reach = figure.step / 2 + figure.size * 1e-9
        return any(
            bisect_left(self._sizes, (figure.size - reach) / scale)
            < bisect_right(self._sizes, (figure.size + reach) / scale)
            for scale in self._scales
        )

    def flags_named(
        self, words: Sequence[Word], rows: Rows
    ) -> dict[Column, tuple[int, bool | None]]:
        """Return where each column of true, false or null is named, and the rows' one value."""
        found = {}
        for column, own in self.terms.items():
            at = [w.start for w in words if any(self.names[term] == 1 for term in w.terms & own)]
            cells = self.cells(column, rows) if at else []
            if cells and all(cell.flag is not None or not cell.text for cell in cells):
                flags = {cell.flag for cell in cells}
                found[column] = (at[0], flags.pop() if len(flags) == 1 else None)
        return found

    def gives(self, result: Result, figure: Figure) -> bool:
        if figure.kind != "number" or (result.step == "count" and not figure.is_count):
            return False
        if is_percentage(result.step):
            return PERCENT in figure.units and figure.rounds(result.value)
        return any(figure.rounds(result.value * scale) for scale in self._scales)

    def mentions(self, words: Sequence[Word], ignored: frozenset[str]) -> list[Mention]:
        """Return the values that the words give, in order. One word of a name may stand for it."""
        said = {word.stem for word in words}
        whole, partial = [], []
        for value in {each for word in words for each in self._values.get(word.stem, ())}:
            stems, text, column = value
            own = tuple(word for word in words if word.stem in stems)
            mention = Mention(own, column, frozenset(self._rows[value]))
            if stems <= said:
                whole += [mention] if self._is_meant(own, text, words) else []
            elif (text[0].isupper() or "_" in text) and not NEGATION.search(text):
                is_sole = any(len(self._values[w.stem]) == 1 and w.stem.isalpha() for w in own)
                if is_sole and not any(w.stem in ignored or w.stem in self.names for w in own):
                    partial.append(mention)

        columns = {each.column for each in whole}
        found = [*whole, *(each for each in partial if each.column not in columns)]
        longest = [a for a in found if not any(set(a.words) < set(b.words) for b in found)]
        return sorted(longest, key=lambda each: (self._rarest(each).start, each.column))

    def results(self, subjects: Sequence[Rows]) -> Iterator[Result]:
        """Yield what one step gives: along a record, between two, or over a group of them."""
        rows = [self.rows[min(each)] for each in subjects if len(each) == 1]
        if len(subjects) == len(rows) == 1:
            yield from self._along(rows[0])
        if len(subjects) == len(rows) == 2:
            first, second = map(self.numbers, rows)
            for column in first.keys() & second.keys():
                a, b = second[column], first[column]
                yield from (Result(*each, (column,), b - a) for each in steps(a, b))

        group = frozenset().union(*subjects)
        if len(group) > 1:
            yield from self._over(group)
        else:
            yield Result("count", 1, ())
        sums = {r.columns: r.value for r in self._over(self.everything) if r.step == "sum"}
        own = [Result("sum", v, (c,)) for c, v in self.numbers(rows[0]).items()] if rows else []
        for part in self._over(group) if len(group) > 1 else own:
            if part.step == "sum" and sums.get(part.columns):
                yield Result("share", part.value / sums[part.columns] * 100, part.columns)
        yield Result("share", len(group) / len(self.rows) * 100, ())

    def may_give(self, figure: Figure, about: str, error: float) -> bool:
        """Say whether one step gives the figure, on the records that come closest to a text."""
        words = words_of(about)
        named = [each.rows for each in self.mentions(words, frozenset())][:_MOST_PAIRED]
        closest = [
            frozenset([at]) for at in self._labels.best({w.stem for w in words}, _MOST_CLOSE)
        ]
        singles = list(dict.fromkeys([*(each for each in named if len(each) == 1), *closest]))

        choices = [[each] for each in (self.everything, *named, *closest)]
        choices += [
            *map(list, combinations(singles[:_MOST_CLOSE], 2)),
            singles or [self.everything],
        ]
        # A figure with many digits is no coincidence, whichever record of a small table gives it.
        if figure.step * _PRECISE <= figure.size and len(self.rows) <= _SMALL_TABLE:
            choices += [[frozenset([at])] for at in self.everything]

        results = (each for subjects in choices for each in self.results(subjects))
        return any(
            self.gives(r, figure) or abs(abs(r.value) - figure.size) < error for r in results
        )

    def named_by(self, text: str) -> dict[str, list[float]]:
        """Return the numbers of the records, or of a lone record's fields, under each word."""
        words = words_of(text)
        found: dict[str, list[float]] = {}
        for each in self.mentions(words, frozenset()):
            rows = sorted(each.rows) if len(each.rows) <= _SMALL_TABLE else ()
            numbers = [value for at in rows for value in self.numbers(self.rows[at]).values()]
            found.setdefault(each.words[-1].stem, []).extend(numbers)
        for column, value in self.numbers(self.rows[0]).items() if len(self.rows) == 1 else ():
            for term in sorted(self.terms[column] & terms_in(words)):
                found.setdefault(term, []).append(value)
        return found

    def numbers(self, row: Row) -> dict[Column, float]:
        values = {column: cell.number for column, cell in row.items() if column not in self._ids}
        return {column: value for column, value in values.items() if value is not None}

    def period(self, column: Column) -> tuple[int, ...]:
        """Return what orders a column in time, such as its year, quarter or month."""
        months = [month_names()[w.text] for w in words_of(column.name) if w.text in month_names()]
        numbers = sorted(map(int, re.findall(r"\d{1,4}", column.name)), reverse=True)
        return (*numbers[:1], *months, *numbers[1:])

    def precedes(self, a: Column, b: Column) -> bool:
        """Say whether two columns give one quantity, and the first gives it for an earlier time."""

        def quantity(column: Column) -> set[str]:
            words = words_of(column.name)
            return {w.stem for w in words if w.text.isalpha() and w.text not in month_names()}

        is_alike = quantity(a) == quantity(b) or bool(a.place and not quantity(a) & quantity(b))
        return is_alike and () < self.period(a) < self.period(b)

    @cached_property
    def names(self) -> Counter[str]:
        """The terms of the columns' names, each with the number of columns that have it."""
        return Counter(term for terms in self.terms.values() for term in terms)

    @cached_property
    def kinds(self) -> dict[Column, str]:
        """The kind of figure in each column that has any."""
        cells = (each for row in self.rows for each in row.items() if each[0] not in self._ids)
        return {column: kind_of(cell.figure) for column, cell in cells if cell.figure}

    @cached_property
    def with_decimals(self) -> set[Column]:
        cells = ((column, cell) for row in self.rows for column, cell in row.items())
        return {column for column, cell in cells if cell.number and "." in cell.text}

    @cached_property
    def units(self) -> frozenset[str]:
        """The terms that stand beside its numbers, such as "kg"."""
        measures = (cell.text for cell in self._cells if cell.figure and cell.figure.units)
        return terms_in([word for text in measures for word in words_of(text)])

    @cached_property
    def currencies(self) -> frozenset[str]:
        """The currencies that it names in cells of their own, which apply to bare amounts."""
        return CURRENCIES.intersection(cell.text.upper() for cell in self._cells)

    @cached_property
    def _cells(self) -> list[Cell]:
        return [cell for row in self.rows for cell in row.values()]

    @cached_property
    def _sizes(self) -> list[float]:
        return sorted(abs(cell.number) for cell in self._cells if cell.number is not None)

    @cached_property
    def _dates(self) -> KnownFigures:
        return KnownFigures(
            cell.text for cell in self._cells if cell.figure and cell.number is None
        )

    def _along(self, row: Row) -> Iterator[Result]:
        numbers = self.numbers(row)
        columns = sorted(numbers, key=self.period)[-_MOST_PAIRED:]
        for a, b in combinations(columns, 2):
            trend = numbers[b] - numbers[a] if self.precedes(a, b) else 0
            yield from (Result(*each, (a, b), trend) for each in steps(numbers[a], numbers[b]))

        for size in range(3, len(columns) + 1):
            for run in (tuple(columns[:size]), tuple(columns[-size:])):
                total = sum(numbers[column] for column in run)
                yield from (Result("sum", total, run), Result("mean", total / size, run))

    def _over(self, rows: Rows) -> list[Result]:
        if rows not in self._totals:
            found, values = [Result("count", len(rows), ())], {}
            for column in self.terms.keys() - self._ids:
                numbers = [c.number for c in self.cells(column, rows) if c.number is not None]
                if numbers:
                    values[column], total = numbers, sum(numbers)
                    found.append(Result("sum", total, (column,)))
                    found.append(Result("mean", total / len(numbers), (column,)))

            each_row = [self.numbers(self.rows[at]) for at in rows]
            for a, b in combinations(sorted(values, key=self.period)[-_MOST_PAIRED:], 2):
                value = sum(row.get(a, 0) * row.get(b, 0) for row in each_row)
                found.append(Result("product", value, (a, b)))
                if self.precedes(a, b):
                    old, new = sum(values[a]), sum(values[b])
                    found += [Result(*each, (a, b), new - old) for each in steps(old, new)]
            self._totals[rows] = found
        return self._totals[rows]

    @cached_property
    def _labels(self) -> TermIndex:
        texts = ((c.text for c in row.values() if c.number is None) for row in self.rows)
        return TermIndex(" ".join(each)[:LONGEST_VALUE] for each in texts)

    @cached_property
    def _ids(self) -> set[Column]:
        """The columns whose numbers name a record, and measure nothing."""
        first = next(iter(self.terms), None)
        texts = [cell.text for cell in self.cells(first, self.everything)] if first else []
        is_id = len(set(texts)) == len(texts) > 1 and all(map(str.isdigit, texts))
        return {c for c in self.terms if _ID_COLUMN.search(c.name) or (is_id and c == first)}

    @cached_property
    def _affixes(self) -> dict[Column, set[str]]:
        """The words that all the ids of the first column share, as "pep" in `pep-0008.rst`."""
        first = next(iter(self.terms), None)
        texts = [cell.text for cell in self.cells(first, self.everything)] if first else []
        if not first or len(set(texts)) < 2 or any(" " in text for text in texts):
            return {}
        return {first: set.intersection(*({w.stem for w in words_of(text)} for text in texts))}

    @cached_property
    def _rows(self) -> dict[_Value, list[int]]:
        """The rows that hold each text or id."""
        found: dict[_Value, list[int]] = {}
        for at, row in enumerate(self.rows):
            for column, cell in row.items():
                is_text = cell.flag is None and len(cell.text) <= LONGEST_VALUE
                if is_text and (column in self._ids or cell.figure is None):
                    stems = frozenset(word.stem for word in words_of(cell.text)) - {""}
                    stems = stems - self._affixes.get(column, set()) or stems
                    found.setdefault((stems, cell.text, column), []).append(at)
        return found

    @cached_property
    def _values(self) -> dict[str, list[_Value]]:
        found: dict[str, list[_Value]] = {}
        for value in self._rows:
            for each in value[0]:
                found.setdefault(each, []).append(value)
        return found

    def _rarest(self, mention: Mention) -> Word:
        return min(mention.words, key=lambda word: len(self._values[word.stem]))

    def _is_meant(self, own: Sequence[Word], value: str, words: Sequence[Word]) -> bool:
        """Say whether the words give the value. "Has 3" names no ticket 3, nor "opened" "open"."""
        if len(own) == 1 and own[0].text.isdigit() and len(own[0].text) <= 2:
            before = words[max(words.index(own[0]) - 1, 0)]
            is_named = value.isdigit() or before.stem in terms_in(words_of(value))
            return is_named and bool(before.stem) and not before.text.isdigit()
        is_also_a_name = all(word.stem in self.names for word in own)
        return not is_also_a_name or all(word.text in value.casefold() for word in own)
