"""Checks a rise, a fall, a comparison or a superlative against the values that a claim gives."""

from collections.abc import Sequence
from typing import NamedTuple

from loadplan.answers.records import Records, Result, Word
from loadplan.text.figures import Figure
from loadplan.text.terms import terms

_UP = terms(
    "rose rise risen grew grow grown growth increased up gained climbed jumped added higher more "
    "larger greater above expensive"
)
DOWN = terms(
    "fell fall fallen dropped declined decreased down lost shrank slipped lower less fewer smaller "
    "below cheaper"
)
_MOST = terms("highest largest biggest most top led leads maximum")
_LEAST = terms("lowest smallest least fewest cheapest minimum")
CHANGE = _UP | DOWN | terms("change difference")
STEP_WORDS = {
    **dict.fromkeys(("change", "growth"), CHANGE),
    **dict.fromkeys(("sum", "product"), terms("total totalled sum combined together altogether")),
    "mean": terms("average mean"),
}
COMPARING = _MOST.union(_LEAST, *STEP_WORDS.values())


class Placed(NamedTuple):
    """A figure with the cell or the result that it gives."""

    figure: Figure
    result: Result
    row: int | None = None


def compares_rightly(
    records: Records,
    text: str,
    words: Sequence[Word],
    groups: Sequence[list[Placed]],
    placed: Sequence[Placed],
) -> bool | None:
    """Return None if the values cannot tell. `groups` has the figures of each record."""
    said = [w.stem for w in words if w.stem in COMPARING and w.stem not in records.names]
    if extremes := (_MOST | _LEAST).intersection(said):
        return _is_extreme(records, extremes, placed)
    if any(sign_of(each.figure, text) * each.result.trend < 0 for each in placed):
        return None

    rises = [each in _UP for each in said if each in _UP | DOWN]
    if not rises:
        is_computed = any(each.result.step for each in placed)
        return is_computed or STEP_WORDS["sum"].issuperset(said) or None

    trends = [trend for group in groups if (trend := _trend(records, group))]
    if len(groups) == 2 and placed and any(word.text == "than" for word in words):
        values = [group[0].result.value for group in groups if group]
        trends = [values[0] - values[1] if len(values) == 2 else placed[0].result.trend]
    if not trends or (len(set(rises)) > 1 and len(rises) != len(trends)):
        return None
    return all(rises[at % len(rises)] == (trend > 0) for at, trend in enumerate(trends))


def sign_of(figure: Figure, text: str) -> int:
    """Return the sign that is written before a figure, or 0 if none is."""
    if figure.values and figure.values[0] < 0:
        return -1
    return int("+" in text[max(figure.span[0] - 2, 0) : figure.span[0]])


def _is_extreme(
    records: Records, extremes: frozenset[str], placed: Sequence[Placed]
) -> bool | None:
    """Check a superlative. It may compare only some of the records, so it is never False."""
    if len(placed) != 1 or placed[0].result.step or len(extremes) > 1:
        return None
    _, value, [column], _ = placed[0].result
    cells = records.cells(column, records.everything)
    numbers = [cell.number for cell in cells if cell.number is not None]
    return (len(numbers) > 1 and (max if extremes & _MOST else min)(numbers) == value) or None


def _trend(records: Records, group: list[Placed]) -> float:
    """Return how a record's value has changed, or 0 if that is not known."""
    if known := [each.result.trend for each in group if each.result.trend]:
        return known[0]
    cells = [each for each in group if each.row is not None and each.figure.values]
    if not cells or cells[0].row is None:
        return 0

    numbers = records.numbers(records.rows[cells[0].row])
    columns = [each.result.columns[0] for each in cells]
    last = max(columns, key=records.period)
    earlier = [each for each in columns if records.precedes(each, last)]
    earlier = earlier or [each for each in numbers if records.precedes(each, last)]
    if earlier and last in numbers:
        return numbers[last] - numbers[max(earlier, key=records.period)]
    is_change = len(cells) == 1 and records.terms[last] & CHANGE
    return cells[0].result.value if is_change else 0
