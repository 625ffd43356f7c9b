"""Checks that each number, date and identifier was shown, or follows from what was."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import takewhile

from loadplan.answers.arithmetic import (
    is_date_after_period,
    results,
    rounds_to,
    sizes,
    spans_of_time,
    totals,
)
from loadplan.answers.grounds import Ground
from loadplan.answers.review import Finding, Review
from loadplan.answers.sentences import Sentence, SentenceType
from loadplan.core.items import Kind
from loadplan.text.figures import Figure, KnownFigures, figures
from loadplan.text.terms import terms
from loadplan.text.units import CURRENCIES, PERCENT

_SMALL = 12
"""Up to here, a bare number may be a count or a label, as in "two ways" or "step 3"."""
_FEW_OPERANDS = 12
"""From more figures than these, almost any number can be computed, which proves little."""
_MOST_FIGURES = 100
_LONGEST_REQUEST = 5000
_APPROXIMATE = re.compile(
    r"(?:[~≈<>]|\b(?:about|around|approx\w*\.?|roughly|nearly|almost|over|under|than)) ?\W?$", re.I
)
_APPROXIMATION_ERROR = Decimal("0.15")
_RATING_SCALE = re.compile(r"\d(?:[ -]\w+)?(?: out of |/)$")
_NEXT_WORDS = re.compile(r"(?:[ -][^\W\d_]+){1,2}")


def check_figures(review: Review) -> Iterator[Finding]:
    earlier = KnownFigures(review.earlier_replies)
    accepted: list[tuple[Sentence, Figure]] = []
    doubted: list[tuple[Sentence, Figure]] = []

    for sentence in filter(review.is_held_to_source, review.sentences):
        cited = review.cited(sentence)
        grounds = [g for g in review.grounds if not cited or g in cited or not g.is_data]
        for figure in figures(sentence.prose)[:_MOST_FIGURES]:
            is_shown = any(_shows(ground, figure) for ground in grounds)
            is_offer = sentence.type is SentenceType.QUESTION and _is_money(figure)
            if cited and sentence.is_claim and _replaces_a_figure(sentence, figure, cited):
                doubted.append((sentence, figure))
            elif is_shown or (not cited and figure in earlier):
                accepted.append((sentence, figure))
            elif sentence.is_claim or is_offer:
                doubted.append((sentence, figure))

    # A total may come before its parts, and a part may itself be computed.
    for _ in range(2):
        for pair in doubted[:_MOST_FIGURES]:
            if _follows(review, *pair, accepted):
                accepted.append(pair)
                doubted.remove(pair)

    said = [*earlier.numbers, *(figure for _, figure in accepted)]
    for place, (sentence, figure) in enumerate(doubted):
        where = "".join(f"[{ground.item.handle}]" for ground in review.cited(sentence))
        message = f"{figure.text} is not what {where or 'any source'} says, and does not follow."
        if _is_certainly_wrong(review, sentence, figure, said if place < _MOST_FIGURES else []):
            yield Finding(sentence, message)
        elif not _is_small(figure):
            yield Finding(sentence, message, certain=False)


def _shows(ground: Ground, figure: Figure) -> bool:
    """A result may give its amounts as bare numbers, and their currency in a field of its own."""
    if figure not in ground.figures:
        return False
    named = CURRENCIES.intersection(re.findall(r'"([A-Z]{3})"', ground.item.text.upper()))
    in_words = any(known.units & figure.units for known in ground.figures.numbers)
    return not (_is_money(figure) and named) or bool(named & figure.units) or in_words


def _follows(
    review: Review, sentence: Sentence, figure: Figure, accepted: Sequence[tuple[Sentence, Figure]]
) -> bool:
    """Whether the figure is computed from the reply's own figures, or from a few shown ones."""
    grounds = review.cited(sentence) or [ground for ground in review.grounds if ground.is_data]
    asked = figures(review.packet.question[-_LONGEST_REQUEST:])
    said = [*asked, *(each for _, each in accepted)]
    own = [each for each in said if each.values]

    if figure.kind == "date":
        dates = [each for ground in review.grounds for each in ground.figures.dates]
        return is_date_after_period(figure, [*dates, *said], own)
    if figure.kind == "identifier":
        return False

    before = sentence.prose[: figure.span[0]]
    if _RATING_SCALE.search(before) and figure.normal in ("5", "10", "100"):
        return True

    beside = [each for other, each in accepted if other is sentence and each.values]
    counts = [each.values[0] for each in (*beside, *asked) if each.values and not _is_money(each)]
    if any(rounds_to(value, figure) for value in results(figure, beside, counts)):
        return True
    if _replaces_a_figure(sentence, figure, grounds) or _contradicts_unit(figure, grounds):
        return False

    summed = [total for ground in grounds for total in totals(ground.value)]
    if _is_small(figure):  # Arithmetic on the rest can give any small number.
        return any(rounds_to(total, figure) for total in summed)

    shown = _amounts(grounds, figure)
    alike = [each.values[0] for each in shown if not each.units or each.units & figure.units]
    error = abs(figure.values[0]) * _APPROXIMATION_ERROR
    if _APPROXIMATE.search(before) and any(
        abs(v - figure.values[0]) <= error for v in (*alike, *summed)
    ):
        return True

    counts += [each.values[0] for each in own if _is_small(each)]
    counts += [total for total in summed if total == int(total) and total <= _SMALL]
    amounts = [each for each in own if each.units or not _is_small(each)]
    operands = [*shown, *amounts] if len(shown) <= _FEW_OPERANDS else amounts
    dates = [each for each in said if each.kind == "date"]
    computed = (alike, summed, results(figure, operands, counts), spans_of_time(figure, dates))
    return any(rounds_to(value, figure) for values in computed for value in values)


def _is_certainly_wrong(
    review: Review, sentence: Sentence, figure: Figure, said: Sequence[Figure]
) -> bool:
    """Say whether nothing that was shown could have led to the figure."""
    cited = review.cited(sentence)
    if not sentence.is_claim or any(ground.item.images for ground in cited or review.grounds):
        return False
    held_to = cited or review.grounds
    if _contradicts_unit(figure, held_to) or _replaces_a_figure(sentence, figure, held_to):
        return True

    if figure.normal == "0" and _is_money(figure):
        return False  # A source says "free".

    grounds = cited or _on_the_subject(review, sentence)
    if _is_small(figure):
        return _counts_something_shown(sentence, figure, grounds)
    if any(_shows(ground, figure) for ground in review.grounds):
        return False  # It cites the wrong source. The judge weighs the one that it cites.
    if not grounds or figure.kind != "number":
        return bool(grounds)  # Without grounds it is general knowledge, which cannot be checked.

    shown = _amounts(grounds, figure)
    dates = [each for ground in grounds for each in ground.figures.dates]
    # A bare number in a result may be in cents, thousands or millions.
    possible = [e.values[0].scaleb(n) for e in shown if not e.units for n in (-2, 3, 6, 9)]
    possible += spans_of_time(figure, dates)
    # Such as the seven days that a record gives opening hours for.
    possible += (Decimal(size) for ground in grounds for size in sizes(ground.value))
    if len(shown) > _FEW_OPERANDS:
        operands = [*shown, *(each for each in said if each.units)]
        possible += results(figure, operands, map(Decimal, range(2, 6)))
    return not any(rounds_to(value, figure) for value in possible)


def _amounts(grounds: Sequence[Ground], wanted: Figure) -> list[Figure]:
    """Return the numbers that it could be computed from. In prose, an amount has its unit."""
    return [
        each
        for ground in grounds
        for each in ground.figures.numbers
        if each.stated
        and (each.units or ground.item.call or not wanted.units or PERCENT in wanted.units)
        and (not each.units or each.units & (wanted.units | {PERCENT}) or not _is_money(wanted))
    ]


def _replaces_a_figure(sentence: Sentence, figure: Figure, grounds: Sequence[Ground]) -> bool:
    """Whether the claim is in the words of a shown statement, but gives it another figure."""
    stated = figures(sentence.prose)
    wanted = terms(sentence.text) - terms(" ".join(each.text for each in stated))
    if len(wanted) < 2 or figure.kind != "number":
        return False

    # One word may differ if the figure was taken from a neighbour, such as a table's next row.
    is_borrowed = len(stated) == 1 and any(figure in ground.figures for ground in grounds)
    least = max(len(wanted) - is_borrowed, 2)
    same_words = KnownFigures(
        statement
        for ground in grounds
        for statement, own in zip(ground.statements, ground.statement_terms, strict=True)
        if len(wanted & own) >= least
    )
    rivals = [each for each in same_words.numbers if each.stated and each.units == figure.units]
    is_rounded = any(rounds_to(each.values[0], figure) for each in rivals)
    return bool(rivals) and figure not in same_words and not is_rounded


def _on_the_subject(review: Review, sentence: Sentence) -> list[Ground]:
    """Return all the grounds, unless the claim is about something that none of them is."""
    items = reversed(review.packet.items)
    this_turn = takewhile(lambda item: item.text not in review.earlier_replies, items)
    read = (Kind.EVIDENCE, Kind.TOOL_RESULT, Kind.ATTACHMENT)
    looked_up = any(item.kind in read for item in this_turn)

    wanted = {term for term in terms(sentence.text) if term.isalpha()}
    said = (
        own for g in review.grounds if g.item.kind is not Kind.REQUEST for own in g.statement_terms
    )
    is_mentioned = any(2 * len(wanted & own) >= len(wanted) > 0 for own in said)
    return review.grounds if looked_up or is_mentioned else []


def _contradicts_unit(figure: Figure, grounds: Sequence[Ground]) -> bool:
    """Whether the number was shown, but only with another unit or currency."""
    if not figure.units or any(_shows(ground, figure) for ground in grounds):
        return False
    return any(
        known.stated and known.values[0] in figure.values and _is_money(figure)
        for ground in grounds
        for known in ground.figures.numbers
    )


def _counts_something_shown(sentence: Sentence, figure: Figure, grounds: Sequence[Ground]) -> bool:
    """Whether "3 items" counts what a result lists, or what a source gives another number of."""
    following = _NEXT_WORDS.match(sentence.prose, figure.span[1])
    counted = terms(following[0].split()[0]) if following else frozenset()
    for ground in (ground for ground in grounds if ground.is_data and counted):
        lists = ground.value.items() if isinstance(ground.value, dict) else ()
        lengths = [len(v) for key, v in lists if isinstance(v, list) and terms(key) == counted]
        if lengths and figure.values[0] > max(lengths):
            return True
        if figure.text.isdigit() and any(
            terms(noun) == counted for noun in re.findall(r"\d[ -]([^\W\d_]+)", ground.item.shown)
        ):
            return True
    return False


def _is_small(figure: Figure) -> bool:
    is_bare = figure.kind == "number" and not figure.units
    return is_bare and figure.normal.isdigit() and figure.values[0] <= _SMALL


def _is_money(figure: Figure) -> bool:
    return bool(figure.units) and figure.units <= CURRENCIES
