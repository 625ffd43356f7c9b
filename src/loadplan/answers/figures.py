"""Checks that each number, date and identifier was shown, or follows from what was."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from decimal import Decimal
from functools import cached_property
from itertools import accumulate, chain, combinations, islice, product, takewhile

from loadplan.answers.record_claims import Fit
from loadplan.answers.review import Finding, Review
from loadplan.answers.sentences import SMALL, Sentence, SentenceType
from loadplan.core.items import Kind
from loadplan.text.figures import RECENT_YEAR, Figure, KnownFigures, figures
from loadplan.text.units import PERCENT, Units, convert
from loadplan.text.working import is_percentage, steps

_APPROXIMATE = re.compile(
    r"(?:[~≈<>]|\b(?:about|around|approx\w*\.?|roughly|nearly|almost|over|under|than)) ?\W?$", re.I
)
_APPROXIMATION_ERROR = 0.1
_NEEDS_NO_SOURCE = re.compile(r"[qh][1-4]|0|100")
_LISTED_LINE = re.compile(r"^\s*(?:[-*{]|\d+[:.)] )", re.MULTILINE)
_MOST_OPERANDS = 10
_MOST_AMOUNTS = 20
_MOST_ROUNDS = 4
_NEIGHBOURHOOD = 0.3
_MOST_CHANCE = 0.04
_LONGEST_REQUEST = 5000
_DAY = "duration-day"


def check_figures(review: Review) -> Iterator[Finding]:
    known = _ReplyFigures(review)
    for sentence in review.sentences:
        wrong = [each for each in sentence.workings if each.computes is False]
        for working in wrong:
            given = sentence.text[slice(*working.span)]
            message = f"{given} does not compute. The left side is {working.value:,.10g}."
            yield Finding(sentence, message, cells=_cells(sentence, [working.result]))
        if wrong or not review.is_held_to_source(sentence):
            continue

        if mismatch := _mismatch(review, sentence, known):
            yield mismatch
        elif review.has_sources and (unknown := known.unknown(sentence)):
            named = ", ".join(dict.fromkeys(each.text for each in unknown))
            message = f"No source gives {named}. Mend it, show your working, or keep it if sure."
            yield Finding(sentence, message, certain=False, cells=_cells(sentence, unknown))


def _mismatch(review: Review, claim: Sentence, known: "_ReplyFigures") -> Finding | None:
    """Object if the claim's source gives another value for the same thing."""
    basis = review.basis.get(claim)
    if basis is None or basis.match.fit not in (Fit.DOUBTED, Fit.WRONG):
        return None

    # A later write may have changed the value. The user or a sum may have given a new one.
    fit, reason, figure, cells, _ = basis.match
    later = review.grounds[review.grounds.index(basis.grounds[0]) + 1 :]
    if any(each.result and each.result.call.name in review.writes.performed for each in later):
        return None
    if figure and (figure in known.told or known.is_from_the_reply(claim, figure)):
        return None

    is_elsewhere = figure and any(
        figure in ground.figures for ground in review.grounds if ground not in basis.grounds
    )
    message = f"{reason[0].upper()}{reason[1:]}{''.join(f' [{h}]' for h in basis.handles)}."
    return Finding(claim, message, fit is Fit.WRONG and not is_elsewhere, cells)


def _cells(sentence: Sentence, wrong: Sequence[Figure]) -> tuple[int, ...]:
    return tuple(sentence.text.count("|", 1, each.span[0]) for each in wrong if sentence.cells)


class _ReplyFigures:
    """Sorts a reply's figures into those that were shown, those that follow, and the rest."""

    def __init__(self, review: Review) -> None:
        self._review = review
        self._asked = figures(review.packet.question[-_LONGEST_REQUEST:])

    @cached_property
    def told(self) -> KnownFigures:
        """The figures of the user's messages, of earlier replies, and of what was folded away."""
        review = self._review
        said = (ground.item.shown for ground in review.grounds if not ground.is_data)
        folded = (each.item.text for each in review.folded if each.item.kind is not Kind.REPLY)
        return KnownFigures([*folded, *said, *self._earlier_lines])

    @cached_property
    def _earlier_lines(self) -> list[str]:
        """The lines of earlier replies, except for those with a mark."""
        review, mark = self._review, self._review.policy.messages.unverified
        folded = (each.item.text for each in review.folded if each.item.kind is Kind.REPLY)
        lines = (line for text in (*folded, *review.earlier_replies) for line in text.splitlines())
        return [line for line in lines if not mark or mark not in line]

    @cached_property
    def _accepted(self) -> dict[Sentence, list[Figure]]:
        return {
            sentence: [each for each in sentence.figures if self.is_shown(each)]
            for sentence in self._review.sentences
        }

    @cached_property
    def _unknown(self) -> dict[Sentence, list[Figure]]:
        unknown = {s: [f for f in s.figures if f not in own] for s, own in self._accepted.items()}
        derived: set[tuple[str, Units]] = set()
        # In rounds, since a total may come before its parts, and a part may itself be computed.
        for _ in range(_MOST_ROUNDS):
            before = len(derived)
            for sentence, pending in unknown.items():
                for figure in pending[: 2 * _MOST_OPERANDS]:
                    if (figure.normal, figure.units) in derived or self._follows(sentence, figure):
                        derived.add((figure.normal, figure.units))
                        self._accepted[sentence].append(figure)
                        pending.remove(figure)
            if len(derived) == before:
                break
        return unknown

    def unknown(self, sentence: Sentence) -> list[Figure]:
        """Return the figures to doubt. Of a sentence that claims nothing, only money counts."""
        is_checked = sentence.is_claim or sentence.type is SentenceType.ABSTENTION
        is_checked = is_checked and not sentence.tells_of_a_gap
        if not sentence.figures:
            return []
        return [
            each
            for each in self._unknown[sentence]
            if (is_checked or each.is_money) and not self._needs_no_source(each)
        ]

    def is_shown(self, figure: Figure) -> bool:
        grounds = reversed(self._review.grounds)
        return any(figure in each.figures for each in grounds) or figure in self.told

    def _needs_no_source(self, figure: Figure) -> bool:
        """Say whether a figure is trivial, or may count the rows or lines shown or written."""
        is_a_count = figure.is_count and (figure.size <= SMALL or figure.size <= self._countable)
        return is_a_count or bool(_NEEDS_NO_SOURCE.fullmatch(figure.normal))

    @cached_property
    def _countable(self) -> int:
        data = [ground for ground in self._review.grounds if ground.is_data]
        rows = sum(len(each.rows) for ground in data for each in ground.records)
        lines = sum(len(_LISTED_LINE.findall(ground.item.shown)) for ground in data)
        return max(rows + lines, len(data), len(self._review.sentences))

    def _follows(self, sentence: Sentence, figure: Figure) -> bool:
        """Say whether it is a shown figure rounded, or one step from what the reply is about."""
        if not figure.values:
            return figure.kind == "date" and self._is_a_period_away(sentence, figure)
        if any(each.result == figure and each.computes for each in sentence.workings):
            return True

        review = self._review
        is_rough = bool(_APPROXIMATE.search(sentence.text[: figure.span[0]]))
        error = figure.size * _APPROXIMATION_ERROR * is_rough
        data = review.cited(sentence) or [ground for ground in review.grounds if ground.is_data]
        if any(ground.has_roughly(figure, error) for ground in data):
            return True

        scales = {1.0, *(scale for ground in data for scale in ground.scales)}
        quoted = [each for each in self._quoted(sentence) if _is_operand(each, figure)]
        values = [*self._results(sentence, figure), *_one_step(figure, quoted, quoted)]
        if any(
            abs(abs(v) - figure.size) < error or figure.rounds(v * s)
            for v in values
            for s in scales
        ):
            return True

        about = f"{sentence.text} {review.packet.question[-_LONGEST_REQUEST:]}"
        if any(each.may_give(figure, about, error) for g in data for each in g.records):
            return True
        return self._is_a_distant_sum(sentence, figure)

    def _is_a_distant_sum(self, sentence: Sentence, figure: Figure) -> bool:
        """Try sums of more and more amounts, while a match is too exact to be chance."""
        said = self._review.sentences
        at = said.index(sentence)
        nearest = sorted(range(len(said)), key=lambda place: abs(place - at))

        def amounts(given: Iterable[Figure]) -> list[float]:
            sizes = dict.fromkeys(each.size for each in given if _is_alike(each, figure))
            return list(islice(sizes, _MOST_AMOUNTS))

        own = amounts(each for place in nearest for each in self._accepted[said[place]])
        earlier = amounts(each for line in self._earlier_lines[::-1] for each in figures(line))
        named = self._named_numbers(said[max(at - 2, 0) : at + 1], figure)
        few = (each for lists in named for each in lists if len(each) <= _MOST_OPERANDS // 2)
        stored = list(dict.fromkeys(chain.from_iterable(few)))[:_MOST_AMOUNTS]

        counts = [each.size for each in sentence.figures if each.is_count and each.size <= SMALL]
        rates = {each.size / 100 for each in self.told.numbers if PERCENT in each.units}
        multiples = [a * b for a, b in product([*counts, *rates], [*own, *stored])]
        pairs = [a + b for a, b in combinations(own, 2)]
        wider = [*own, *earlier, *stored]
        choices = [(own, own), (multiples, [0.0]), (multiples, own), (wider, wider), (pairs, own)]
        choices.append(([a + b for a, b in combinations(earlier, 2)], earlier))
        if any(_is_a_rare_sum(figure, product(*each)) for each in choices):
            return True

        # Two results may give an amount for one thing, such as what it cost then and costs now.
        across = (product(*two) for lists in named for two in combinations(lists, 2))
        return _is_a_rare_sum(figure, chain.from_iterable(across), signs=[-1])

    def _named_numbers(self, said: Sequence[Sentence], figure: Figure) -> list[list[list[float]]]:
        """For each thing that is named, return its numbers in each of the latest results."""
        text = " ".join(each.text for each in said)
        found: dict[str, list[list[float]]] = {}
        for ground in reversed([*self._review.folded[-_MOST_AMOUNTS:], *self._review.grounds]):
            for word, numbers in (e for r in ground.records for e in r.named_by(text).items()):
                # Beside amounts with cents, a whole number is seldom an amount.
                alike = [each for each in numbers if each % 1 and figure.step < 1] or numbers
                found.setdefault(word, []).append(list(dict.fromkeys(alike))[: 3 * _MOST_AMOUNTS])
        return [lists[:_MOST_OPERANDS] for lists in found.values()][:_MOST_OPERANDS]

    def is_from_the_reply(self, sentence: Sentence, figure: Figure) -> bool:
        """Say whether one step on the reply's or the request's own figures gives a number."""
        is_small = figure.is_count and figure.size <= SMALL
        if not figure.values or is_small:
            return False
        return any(map(figure.rounds, self._results(sentence, figure))) or (
            not self.is_shown(figure) and self._is_a_distant_sum(sentence, figure)
        )

    def _results(self, sentence: Sentence, figure: Figure) -> Iterator[float]:
        counts = [each for each in sentence.figures if each.is_count and each.size <= SMALL]
        given = dict.fromkeys([*self._accepted[sentence], *counts, *self._asked])
        own = [each for each in given if each.normal != figure.normal]
        yield from _one_step(figure, own, [*own, *self._quoted(sentence)])
        yield from self._spans_of_time(figure, own)
        if not self.is_shown(figure):
            yield from self._from_neighbours(sentence, figure)

    def _quoted(self, sentence: Sentence) -> list[Figure]:
        """Return the figures of the statements that come closest to the sentence."""
        basis = self._review.basis.get(sentence)
        return figures(basis.text) if basis else []

    def _from_neighbours(self, sentence: Sentence, figure: Figure) -> Iterator[float]:
        """Yield the totals of the amounts before or after it, and one step on the nearest."""
        said = self._review.sentences
        at = said.index(sentence)
        [cell] = _cells(sentence, [figure]) or [None]
        for side in (said[:at][::-1], said[at + 1 :]):
            rows = side if cell is not None else side[: 3 * _MOST_OPERANDS]
            near = [
                each
                for other in rows
                for each in self._accepted[other][::-1]
                if _is_operand(each, figure)
                if cell is None or _cells(other, [each]) == (cell,)
            ]
            yield from accumulate(each.size for each in near)
            yield from accumulate(float(each.values[0]) for each in near)
            # A line of a list often works up to its amount, and ends with it.
            lines = ([f for f in each.figures if _is_alike(f, figure)] for each in rows)
            ends = (line[-1] for line in lines if line)
            yield from accumulate(each.size for each in takewhile(set(near).__contains__, ends))
            near = near[: _MOST_OPERANDS // 2]
            yield from _one_step(figure, near, [*near, *self._accepted[sentence]])

    def _spans_of_time(self, figure: Figure, said: Sequence[Figure]) -> Iterator[float]:
        """Yield the time between each two dates or times of day, in the figure's unit."""
        if figure.is_count:  # A table gives its unit in the header.
            yield from (abs((a - b).days) for a, b in combinations(_days(said), 2))
        if not any(unit.startswith("duration") for unit in figure.units):
            return
        dates = [*self._dates, *said]
        times = {
            int(d.normal[:2]) * 60 + int(d.normal[3:])
            for d in dates
            if d.kind == "date" and ":" in d.normal
        }
        gaps = {(abs((a - b).days), _DAY) for a, b in combinations(_days(dates), 2)}
        gaps |= {(b - a, "duration-minute") for a, b in combinations(sorted(times)[:40], 2)}
        for gap, unit in gaps:
            for converted in filter(None, (convert(Decimal(gap), unit, to) for to in figure.units)):
                yield from (float(converted), int(converted))

    def _is_a_period_away(self, sentence: Sentence, figure: Figure) -> bool:
        """Say whether a date is a stated period from a shown date, give or take a day."""
        said = KnownFigures(each.text for each in self._review.sentences).numbers
        periods = [each for each in (*self._asked, *said, *self._quoted(sentence)) if each.values]
        lengths = {convert(p.values[0], unit, _DAY) for p in periods for unit in p.units}
        # A period in the instructions may apply to any date, so it must fit to the day.
        rules = {convert(p.values[0], unit, _DAY) for p in self.told.numbers for unit in p.units}
        return any(
            (day - start).days in rules
            or any(abs(abs((day - start).days) - length) <= 1 for length in filter(None, lengths))
            for start in _days([*self._dates, *self._accepted[sentence]])
            for day in (*_days([figure], start.year), *_days([figure], start.year + 1))
        )

    @cached_property
    def _dates(self) -> list[Figure]:
        shown = [each for ground in self._review.grounds for each in ground.figures.dates]
        shown = [*self.told.dates, *shown]
        return [*shown, *(f for own in self._accepted.values() for f in own if f.kind == "date")]


def _one_step(
    wanted: Figure, firsts: Sequence[Figure], seconds: Sequence[Figure]
) -> Iterator[float]:
    """Yield the results of one step on a figure of each list, and the first list's total."""

    def operands(given: Sequence[Figure]) -> list[Figure]:
        return [each for each in given if each.values and not _is_year(each)][:_MOST_OPERANDS]

    alike = [each.size for each in firsts if _is_alike(each, wanted)]
    yield from (sum(alike), sum(alike) / (len(alike) or 1))

    for a, b in product(operands(firsts), operands(seconds)):
        if a is b:
            continue
        rate, amount = (a, b) if PERCENT in a.units else (b, a)
        if PERCENT in rate.units and PERCENT not in amount.units:
            shares = (rate.size, 100 - rate.size, 100 + rate.size)
            yield from (amount.size * share / 100 for share in shares)
            continue
        for step, value in steps(a.size, b.size):
            if is_percentage(step):
                fits = PERCENT in wanted.units
            elif step in ("product", "ratio"):
                fits = not (wanted.is_money and a.is_money and b.is_money)
            else:
                fits = _is_alike(a, wanted) and _is_alike(b, wanted)
            if fits:
                yield value


def _is_a_rare_sum(
    figure: Figure, pairs: Iterable[tuple[float, float]], signs: Sequence[int] = (1, -1)
) -> bool:
    """Say whether a sum or a difference gives the figure, and few of its neighbours' values."""
    if not figure.step:
        return False
    reach = figure.size * _NEIGHBOURHOOD
    results = (abs(a + b * sign) for a, b in pairs for sign in signs)
    near = {round(each / figure.step): each for each in results if abs(each - figure.size) < reach}
    is_rare = len(near) * figure.step <= _MOST_CHANCE * 2 * reach
    return is_rare and any(map(figure.rounds, near.values()))


def _is_operand(figure: Figure, wanted: Figure) -> bool:
    """Say whether `wanted` may be computed from a figure. A percentage may be from any unit."""
    return _is_alike(figure, wanted) or (bool(figure.values) and PERCENT in wanted.units)


def _is_alike(figure: Figure, wanted: Figure) -> bool:
    if not figure.values or _is_year(figure):
        return False
    if figure.units and wanted.units:
        return bool(figure.units & wanted.units)
    return not (figure.is_count and figure.size <= SMALL and wanted.units)


def _is_year(figure: Figure) -> bool:
    return bool(RECENT_YEAR.fullmatch(figure.text)) and not figure.units


def _days(dates: Iterable[Figure], year: int = 0) -> list[date]:
    """Return the last few days that the figures name. `year` is for those that give none."""
    days = []
    for form in (form for each in dates if each.kind == "date" for form in each.normal.split()):
        with suppress(ValueError):
            days.append(date.fromisoformat(f"{year}{form[1:]}" if form[0] == "-" else form))
    return list(dict.fromkeys(reversed(days)))[:40]
