"""Holds a claim against the record that it names, by structure and with no model.

A claim is verified only if each of its words is accounted for. The English words below are those
that may stand between its values, so a word that is missing here leaves a claim unverified.
"""

import re
from collections.abc import Callable, Sequence
from enum import IntEnum
from functools import partial
from itertools import pairwise, takewhile
from typing import NamedTuple

from loadplan.answers.comparisons import (
    CHANGE,
    COMPARING,
    DOWN,
    STEP_WORDS,
    Placed,
    compares_rightly,
    sign_of,
)
from loadplan.answers.grounds import Ground
from loadplan.answers.records import (
    Mention,
    Records,
    Result,
    Rows,
    Word,
    kind_of,
    terms_in,
    words_of,
)
from loadplan.answers.sentences import SMALL, Sentence
from loadplan.text.figures import Figure, figures
from loadplan.text.tables import Column, key_words
from loadplan.text.terms import WORD, terms
from loadplan.text.units import unit_names

_LINKING = terms(
    "made make came come cost costs stands stood reached recorded brought got generated posted "
    "earned totalled totals shows listed marked set includes contains currently still now already "
    "worth priced rated located offers provides available enabled accepts takes allows while "
    "whereas compared against versus vs per each all over about around roughly approximately "
    "units items rows records dollars euros pounds usd eur gbp percent assigned belongs placed "
    "amount weighs weight"
)
_ANY_WORDING = _LINKING | COMPARING
_DENIAL = re.compile(r"not?|t|never|without|nor|neither|non|lacks?|disabled|unavailable")
_CLAUSE_END = re.compile(r"; |\bbut\b|\bhowever\b|, and (?=\w+ (?:is|are|has|does) )")
_PARTICIPLE = re.compile(r".{3,}(?:ed|ing|able)")
_MOST_FIGURES = 50
_LONGEST_TOPIC = 1000
_MONEY = re.compile(r"price|cost|amount|total|fee|revenue|sales|salary|balance|rate", re.IGNORECASE)


class Fit(IntEnum):
    """How a claim fits a table. Where tables differ, the highest counts."""

    NONE = 0
    DOUBTED = 1
    WRONG = 2
    POSSIBLE = 3
    """Its values are in the records that it names, but it says more."""
    VERIFIED = 4


class Match(NamedTuple):
    fit: Fit
    reason: str = ""
    figure: Figure | None = None
    """The figure that is at fault, if one is."""
    cells: tuple[int, ...] = ()
    """In a row, the places of the cells that are at fault."""
    rows: Rows = frozenset()
    """The records that a verified claim is true of."""


NO_MATCH = Match(Fit.NONE)


def match_claim(claim: Sentence, ground: Ground, earlier: Sequence[str]) -> Match:
    """Return how a claim fits the ground's records. `earlier` are the texts before it."""
    if not ground.records or not all(each.computes for each in claim.workings):
        return NO_MATCH

    if len(claim.figures) > _MOST_FIGURES:
        return NO_MATCH

    text = claim.text
    for working in reversed(claim.workings):
        text = f"{text[: working.span[0]]} {text[working.result.span[0] :]}"

    result = ground.result
    done = terms(key_words(result.call.name)) if result and result.writes else frozenset()
    topic = terms(f"{ground.label} {ground.question[-_LONGEST_TOPIC:]}")
    is_cited = ground.item.handle in claim.handles

    found = []
    for records in ground.records:
        read = partial(_Claim, records, topic=topic, done=done, is_cited=is_cited)
        if claim.cells:
            found.append(_match_row(claim.cells, read, records.everything))
        else:
            found.append(read(text).match(earlier))
    return max(found, key=lambda each: each.fit)


def _match_row(
    cells: Sequence[tuple[str, str]], read: Callable[[str], "_Claim"], rows: Rows
) -> Match:
    """Hold each cell, under its heading, against the record that the row's first cells name."""
    name, rest = "", dict(enumerate(cells))
    for place, (_, text) in enumerate(cells):
        if (cell := read(f"#{text}")).mentions and not cell.figures:
            name = f"{name} #{text}"
            del rest[place]
            if len(rows := rows.intersection(*(each.rows for each in cell.mentions))) < 2:
                break
        elif place == 0 and not cell.figures:
            name = rest.pop(0)[1]  # Such as "Total", or the name of a field.
            break

    matches, within = {}, None
    for place, (heading, text) in rest.items():
        cell = read(text)
        # Texts say for themselves which fields they are, under a heading such as "Details".
        is_vague = cell.mentions and not terms(heading) & cell.records.names.keys()
        if WORD.search(text):
            claim = read(f"{name}, {'' if is_vague else heading}: {text}")
            matches[place] = claim.match(within=within)
            within = matches[place].rows or within

    for fit in (Fit.WRONG, Fit.DOUBTED):
        if faults := {place: each for place, each in matches.items() if each.fit is fit}:
            reason = ", and ".join(each.reason for each in faults.values())
            return next(iter(faults.values()))._replace(reason=reason, cells=tuple(faults))
    return Match(min((each.fit for each in matches.values()), default=Fit.NONE))


class _Claim:
    """A text, read as the values that it gives and the words between them.

    `topic` holds the terms that say what the table is about, and `done` those of its write.
    A method that checks returns True if the claim agrees, False if not, and None if it cannot tell.
    """

    def __init__(
        self,
        records: Records,
        text: str,
        topic: frozenset[str],
        done: frozenset[str],
        is_cited: bool,
    ) -> None:
        self.records, self.text = records, text
        self.topic, self.done, self.is_cited = topic, done, is_cited

        words = words_of(text)
        words_by_figure = {
            figure: [word for word in words if figure.span[0] <= word.start < figure.span[1]]
            for figure in figures(text)
            if figure.kind != "identifier"
        }
        amounts = {w for figure, own in words_by_figure.items() if not figure.is_count for w in own}
        self.mentions = records.mentions([w for w in words if w not in amounts], _ANY_WORDING)

        # A figure is no value if it names a record or a column, as an id or a year may.
        given = {word for mention in self.mentions for word in mention.words}
        self.figures = [
            figure
            for figure, own in words_by_figure.items()
            if figure.units
            or not all(w in given or w.terms & records.names.keys() for w in own if w.stem)
        ]
        given.update(word for figure in self.figures for word in words_by_figure[figure])
        # A unit may name a column, and so may a value, as in "delivered on 5 May".
        units = {unit.partition("-")[2] for figure in self.figures for unit in figure.units}
        named = terms_in([word for mention in self.mentions for word in mention.words])
        ends = {figure.span[1] + 1 for figure in self.figures if figure.units}
        given.update(word for word in words if word.start in ends and word.text in unit_names())

        self.words = [word for word in words if word not in given]
        self.said = terms_in(self.words) | terms(" ".join(units)) | named
        self.comparing = {w.stem for w in self.words if w.stem not in records.names} & COMPARING
        self.is_denied = any(_DENIAL.fullmatch(word.text) for word in self.words)

    def match(self, earlier: Sequence[str] = (), within: Rows | None = None) -> Match:
        """Return how the claim fits the records.

        A claim that names no record is about the last one that the earlier texts name.
        """
        subjects = self._subjects(self.mentions)
        if not all(subjects):
            return self._mismatched_text()

        found = self._match([each & (within or each) or each for each in subjects])
        if found.rows and within and not found.rows & within:
            return Match(Fit.POSSIBLE)
        if found.fit is Fit.VERIFIED or self.mentions or len(self.records.rows) == 1:
            return found
        named = (self.records.mentions(words_of(text), _ANY_WORDING) for text in earlier)
        subjects = self._subjects(next(filter(None, named), []))
        is_one = len(subjects) == len(subjects[0]) == 1
        return (
            Match(Fit.VERIFIED) if is_one and self._match(subjects).fit is Fit.VERIFIED else found
        )

    def _subjects(self, mentions: Sequence[Mention]) -> list[Rows]:
        """Return the rows of each thing that is spoken of. An empty set means a mismatch."""
        # A value that stands in several columns may be meant as any of them.
        spoken: dict[tuple[Word, ...], Mention] = {}
        for each in sorted(mentions, key=lambda m: -len(self.records.terms[m.column] & self.said)):
            spoken.setdefault(each.words, each)
        by_column: dict[Column, list[Rows]] = {}
        for each in (each for each in mentions if each in spoken.values()):
            by_column.setdefault(each.column, []).append(each.rows)

        count = max(map(len, by_column.values()), default=1)
        if any(len(each) not in (1, count) for each in by_column.values()):
            return [frozenset()]
        return [
            self.records.everything.intersection(*(e[at % len(e)] for e in by_column.values()))
            for at in range(count)
        ]

    def _match(self, subjects: list[Rows]) -> Match:
        shared = {f: self._of_all(f, subjects) for f in self.figures if len(subjects) > 1}
        own = [figure for figure in self.figures if not shared.get(figure)]
        if len(own) % len(subjects):
            return NO_MATCH

        groups, size, is_open = [], len(own) // len(subjects), len(subjects[0]) > 1
        for at, rows in enumerate(subjects):
            part = own[at * size : (at + 1) * size]
            holding = subjects[at] = self._holding(part, rows) or rows
            cells = [self._in_cell(f, min(holding)) for f in part]
            if len(holding) > 1 and not all(cells):
                cells = [None] * len(part)
            group = [c or self._computed(f, [rows]) for c, f in zip(cells, part, strict=True)]
            if None in group:
                return self._misplaced(part[group.index(None)], rows)
            groups.append(list(filter(None, group)))

        placed = [*filter(None, shared.values()), *(each for group in groups for each in group)]
        if len(placed) == 1 and not placed[0].result.step:
            wrong = self._misplaced(placed[0].figure, subjects[0])
            if wrong.fit is Fit.WRONG:
                return wrong

        flags, flags_agree = self._flags(subjects)
        used = [*flags, *(column for each in placed for column in each.result.columns)]
        compares = compares_rightly(self.records, self.text, self.words, groups, placed)
        fits = [compares, *map(self._has_its_columns, groups)]
        fits += [self._has_its_columns([each]) for each in shared.values() if each]
        fits += [self._is_in_order(g, kind) for g in groups for kind in ("number", "date")]
        fits += [*map(self._is_from_the_earlier, groups), self._has_its_texts()]
        if self._unexplained(used) or not (placed or flags or self.mentions):
            return Match(Fit.POSSIBLE if placed else Fit.NONE)
        currencies = self.records.currencies
        if currencies and any(f.is_money and not f.units & currencies for f in self.figures):
            return Match(Fit.DOUBTED, f"the record is in {' and '.join(sorted(currencies))}")
        if False in fits:
            return Match(Fit.DOUBTED, "the record has these values the other way round")
        if flags_agree is False and len(flags) == 1 and not placed:
            return Match(Fit.DOUBTED, f'the record says otherwise of "{flags[0].name}"')
        # One value that stands in some record does not say which record is meant.
        given = len(placed) + len(flags) + len(self.mentions)
        is_bare = given < 2 and is_open and not any(each.result.step for each in placed)
        is_verified = all(fits) and flags_agree and not is_bare
        rows = frozenset().union(*subjects)
        return Match(Fit.VERIFIED, rows=rows) if is_verified else Match(Fit.POSSIBLE)

    def _holding(self, given: Sequence[Figure], rows: Rows) -> Rows:
        """Return the rows that hold all of the figures, and in the columns named most closely."""
        ranks = {}
        for at in rows if len(rows) > 1 and all(map(self.records.has, given)) else ():
            cells = list(takewhile(bool, (self._in_cell(figure, at) for figure in given)))
            if len(cells) == len(given):
                ranks[at] = [self._closeness(*cell.result.columns) for cell in cells if cell]
        best = max(ranks.values(), default=None)
        return frozenset(at for at, rank in ranks.items() if rank == best)

    def _in_cell(self, figure: Figure, at: int) -> Placed | None:
        found = [
            Placed(figure, Result("", cell.number or 0, (column,)), at)
            for column, cell in self.records.rows[at].items()
            if self.records.holds(cell, figure)
        ]
        return max(found, key=lambda each: self._closeness(*each.result.columns), default=None)

    def _of_all(self, figure: Figure, subjects: list[Rows]) -> Placed | None:
        """Place a figure that is of several records: a step on them, or their parent's value."""
        placed = self._in_cell(figure, min(subjects[0]))
        rows = frozenset().union(*subjects)
        if placed and len(self.records.cells(placed.result.columns[0], rows)) == 1:
            return placed
        return self._computed(figure, subjects)

    def _computed(self, figure: Figure, subjects: list[Rows]) -> Placed | None:
        """Return the result that the figure gives, if the claim's words call for that step."""
        records = self.records
        for result in records.results(subjects) if figure.values else ():
            if not records.gives(result, figure):
                continue
            is_plain = result.step in ("count", "share") and not self.comparing & CHANGE
            if is_plain or self.comparing & STEP_WORDS.get(result.step, frozenset()):
                columns = result.columns
                is_series = all(records.precedes(*pair) for pair in pairwise(columns))
                if is_series or all(map(self._named, columns)):
                    return Placed(figure, result)
        return None

    def _has_its_columns(self, group: list[Placed]) -> bool | None:
        """Check that the words point to each value's column, and to no other of its kind."""
        used = {column for each in group for column in each.result.columns}
        for figure, result, _ in (each for each in group if len(each.result.columns) == 1):
            [column] = result.columns
            alike = (each for each in self._of_kind(figure) if each.group >= column.group)
            rivals = [each for each in alike if each not in used]
            if not self._named(column) and figure.values:
                if rivals and self._is_money(column) != figure.is_money:
                    return None
                rivals = [each for each in rivals if self._is_money(each) == figure.is_money]
            if any(self._closeness(column) <= self._closeness(each) for each in rivals):
                return None
            is_negative = sign_of(figure, self.text) < 0 or (
                result.value < 0 and self.comparing & DOWN
            )
            if not result.step and bool(is_negative) != (result.value < 0):
                return None
        return True

    def _is_in_order(self, group: list[Placed], kind: str) -> bool | None:
        """Check that values of one kind come in the order in which their columns are named."""
        cells = [each for each in group if each.figure.kind == kind and not each.result.step]
        starts = [each.figure.span[0] for each in cells]
        labels = self._labels([each.result.columns[0] for each in cells])
        named = [at for at in labels if at is not None]

        if len(named) < len(cells):
            # Then each name must stand nearer to its own value than to any other.
            pairs = [(at, own) for at, own in zip(labels, starts, strict=True) if at is not None]
            return all(min(starts, key=partial(self._gap, at)) == own for at, own in pairs) or None
        if named == sorted(named):
            return True
        alternate = [at in starts for at in sorted([*starts, *named])]
        return False if all(a != b for a, b in pairwise(alternate)) else None

    def _has_its_texts(self) -> bool | None:
        """Check the order of texts too. A journey goes from an earlier column to a later one."""
        labels = self._labels([each.column for each in self.mentions[1:]])
        named = [at for at in labels if at is not None]
        columns = list(self.records.terms)
        ends = {self._before(m.words[0].start): columns.index(m.column) for m in self.mentions}
        is_forward = ends.get("from", -1) <= ends.get("to", len(columns))
        return (named == sorted(named) and is_forward) or None

    def _labels(self, columns: list[Column]) -> list[int | None]:
        """Return where each column is first named by a word that the others do not have."""
        found = []
        for column in columns:
            others = (self.records.terms[each] for each in columns if each != column)
            own = self.records.terms[column].difference(*others)
            found.append(next((word.start for word in self.words if word.terms & own), None))
        return found

    def _gap(self, a: int, b: int) -> int:
        """Count the words between two places. A comma counts as two more."""
        between = self.text[min(a, b) : max(a, b)]
        return between.count(" ") + 2 * between.count(", ")

    def _is_from_the_earlier(self, group: list[Placed]) -> bool:
        """Check that "from A to B" goes forward in time."""
        ends = {
            self._before(e.figure.span[0]): e.result.columns for e in group if not e.result.step
        }
        return not (
            "from" in ends and "to" in ends and self.records.precedes(*ends["to"], *ends["from"])
        )

    def _flags(self, subjects: list[Rows]) -> tuple[list[Column], bool | None]:
        """Return the named columns that hold true, false or null, and whether the claim agrees."""
        named: list[Column] = []
        agree: list[bool | None] = []
        given = [*(f.span[0] for f in self.figures), *(m.words[0].start for m in self.mentions)]
        ends = [0, *(each.start() for each in _CLAUSE_END.finditer(self.text)), len(self.text)]
        for low, high in pairwise(ends):
            words = [word for word in self.words if low <= word.start < high]
            denial = next((word.start for word in words if _DENIAL.fullmatch(word.text)), high)
            flags = self.records.flags_named(words, frozenset().union(*subjects))
            for at, flag in flags.values():
                is_denied = denial < at or (denial < high and len(flags) == 1)
                agree.append(None if flag is None else flag != is_denied)
            if denial < high and (not flags or any(denial < at < high for at in given)):
                agree.append(None)
            named += flags
        return named, None if None in agree else all(agree)

    def _unexplained(self, used: Sequence[Column], with_topic: bool = True) -> bool:
        """Say whether any word neither names a used column nor only links the values."""
        records = self.records
        columns = [*used, *(each.column for each in self.mentions)]
        known = _LINKING.difference(*(records.terms[column] for column in records.kinds))
        known = known.union(self.comparing, self.done, records.units, *map(self._named, columns))
        about = records.caption.union(self.topic - records.names.keys() if with_topic else ())
        return any(
            not word.terms & about or _PARTICIPLE.fullmatch(word.text)
            for word in self.words
            if word.stem and not word.terms & known and not _DENIAL.fullmatch(word.text)
        )

    def _misplaced(self, figure: Figure, rows: Rows) -> Match:
        """Judge a figure that is not in the cell that the claim names."""
        records, columns = self.records, self._of_kind(figure)
        if len(rows) > 1 or self.is_denied or self._unexplained(columns):
            return NO_MATCH

        row = records.rows[min(rows)]
        column = max(columns, key=self._closeness, default=None)
        if column not in row or column is None or records.holds(row[column], figure):
            return NO_MATCH
        results = records.results([rows]) if figure.values and figure.size > SMALL else ()
        if any(records.gives(each, figure) for each in results):
            return NO_MATCH

        # "May" names `may_sales` beside `june_sales`, but "total" does not name `total_bags`.
        series = [c for c in columns if records.precedes(c, column) or records.precedes(column, c)]
        needed = {word.stem for word in words_of(column.name) if word.stem}
        is_named = needed.difference(*(records.terms[each] for each in series)) <= self.said
        is_borrowed = records.has(figure)

        is_plain = len(self.figures) == 1 and not self.comparing and row[column].figure
        if needed and is_named and is_plain and not self._unexplained([column], is_borrowed):
            reason = f'the record gives {row[column].text} for "{column.name}"'
            if self.mentions or self.is_cited:
                return Match(Fit.WRONG, reason, figure)
            # A claim that names no record may be about another, as any "total" may.
            return Match(Fit.DOUBTED, reason, figure) if is_borrowed else NO_MATCH

        is_precise = not figure.values or figure.step * 100 < figure.size
        if is_borrowed and is_precise and not any(records.holds(c, figure) for c in row.values()):
            return Match(Fit.DOUBTED, f"{figure.text} belongs to another record", figure)
        return NO_MATCH

    def _mismatched_text(self) -> Match:
        """Judge "A1 is pending", where the record that it names has another value."""
        is_plain = not (self.figures or self.comparing or self.is_denied or self._unexplained([]))
        if len(self.mentions) != 2 or not is_plain:
            return NO_MATCH

        subject, value = self.mentions
        is_present = re.search(
            r"\bis\b|:", self.text[subject.words[-1].start : value.words[0].start]
        )
        cells = self.records.cells(value.column, subject.rows)
        # The value may be a part of the record's own, as one author is of several.
        own = terms(" ".join(cell.text for cell in self.records.rows[min(subject.rows)].values()))
        is_other = not all(word.stem in own for word in value.words)
        if len(subject.rows) == len(cells) == 1 and is_present and is_other:
            return Match(Fit.WRONG, f'the record gives "{cells[0].text}" for "{value.column.name}"')
        return NO_MATCH

    def _named(self, column: Column) -> frozenset[str]:
        return self.records.terms[column] & self.said

    def _closeness(self, column: Column) -> tuple[int, bool]:
        """Rank a column by how much of its name the claim gives, and whether that is all of it."""
        named = self._named(column)
        return len(named), bool(named) and all(w.terms & named for w in words_of(column.name))

    def _of_kind(self, figure: Figure) -> list[Column]:
        """Return the columns that hold numbers, days or times of day, as the figure is."""
        return [c for c, kind in self.records.kinds.items() if kind == kind_of(figure)]

    def _is_money(self, column: Column) -> bool:
        return bool(_MONEY.search(column.name)) or column in self.records.with_decimals

    def _before(self, at: int) -> str:
        """Return the word before a place."""
        return next((w.text for w in reversed(words_of(self.text)) if w.start < at), "")
