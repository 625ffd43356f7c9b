"""Recomputes a figure that is in no source from those that are."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from decimal import ROUND_HALF_UP, Decimal
from itertools import combinations
from typing import Any

from loadplan.text.figures import Figure
from loadplan.text.units import PERCENT, Units, convert

_MOST_OPERANDS = 150
_MOST_SUMMED = 8
_ROUNDING_ERROR = Decimal("0.05")
_DAY = "duration-day"


def rounds_to(value: Decimal, figure: Figure) -> bool:
    """Whether the value, given to as many places as the figure is, is the figure."""
    return (
        any(
            said != 0
            and abs(abs(value) - abs(said)) <= abs(said) * _ROUNDING_ERROR
            and abs(value).quantize(_last_place(said, figure), ROUND_HALF_UP) == abs(said)
            for said in figure.values
        )
        or value in figure.values
    )


def _last_place(said: Decimal, figure: Figure) -> Decimal:
    # "2.5 million" is exact to 100,000, and "2,500,000" to one.
    return said.normalize() if not figure.text[-1].isdigit() and said > 999 else said


def results(
    wanted: Figure, amounts: Sequence[Figure], counts: Iterable[Decimal]
) -> Iterator[Decimal]:
    """Yield what one step of arithmetic gives: on amounts in the wanted unit, or with a count."""
    alike = _values(each for each in amounts if _fits(each.units, wanted.units))
    rates = _values(each for each in amounts if PERCENT in each.units)

    if PERCENT in wanted.units:
        values = _values(each for each in amounts if PERCENT not in each.units)
        yield from (value * 100 for value in values if value < 1)
        for part, whole in ((a, b) for a in values for b in values if b and a != b):
            yield from (part / whole * 100, (part - whole) / whole * 100)

    for size in range(2, len(alike) + 1) if len(alike) <= _MOST_SUMMED else (2,):
        yield from (sum(terms, Decimal()) for terms in combinations(alike, size))
    yield from (a - b for a, b in combinations(alike, 2))

    counts = [count for count in dict.fromkeys(counts) if count > 1]
    for value in alike:
        yield from (result for count in counts for result in (value * count, value / count))
        yield from (
            value * share / 100 for rate in rates for share in (rate, 100 - rate, 100 + rate)
        )


def totals(value: Any) -> Iterator[Decimal]:
    """Yield the length of each list in a JSON value, and the sum and mean of each of its fields."""
    pending = [value]
    while pending:
        value = pending.pop()
        members = list(value.values()) if isinstance(value, dict) else value
        if not isinstance(members, list):
            continue

        pending += members
        if isinstance(value, list):
            yield Decimal(len(value))
        rows = [row if isinstance(row, dict) else {"": row} for row in members]
        columns = {key: [row.get(key) for row in rows] for row in rows[:1] for key in row}
        numeric = [
            [Decimal(str(cell)) for cell in column]
            for column in columns.values()
            if all(type(cell) in (int, float) for cell in column)
        ]
        for column in numeric:
            yield from (sum(column, Decimal()), sum(column, Decimal()) / len(column))
        for prices, quantities in combinations(numeric, 2):
            yield sum(map(Decimal.__mul__, prices, quantities), Decimal())


def sizes(value: Any) -> Iterator[int]:
    """Yield the number of fields of each object that stands in a JSON object."""
    members = value.values() if isinstance(value, dict) else ()
    return (len(member) for member in members if isinstance(member, dict))


def spans_of_time(wanted: Figure, dates: Sequence[Figure]) -> Iterator[Decimal]:
    """Yield the time between each two dates or times of day, in the wanted figure's unit."""
    days = _days(dates)
    minutes = {int(d.normal[:2]) * 60 + int(d.normal[3:]) for d in dates if ":" in d.normal}
    gaps = [(abs((a - b).days), _DAY) for a, b in combinations(days, 2)]
    gaps += [(abs(a - b), "duration-minute") for a, b in combinations(list(minutes)[:40], 2)]

    for gap, unit in gaps:
        for into in wanted.units:
            if (converted := convert(Decimal(gap), unit, into)) is not None:
                yield from (converted, Decimal(int(converted)))


def is_date_after_period(
    wanted: Figure, dates: Sequence[Figure], periods: Sequence[Figure]
) -> bool:
    """Whether a date is a shown period before or after a shown date, give or take a day."""
    lengths = {Decimal(0)} | {
        length
        for period in periods
        for unit in period.units
        if (length := convert(period.values[0], unit, _DAY))
    }
    for start in _days(dates):
        for year in (start.year, start.year + 1):
            for day in _days([wanted], year):
                if any(abs(abs((day - start).days) - n) <= (1 if n else 0) for n in lengths):
                    return True
    return False


def _days(dates: Sequence[Figure], year: int = 0) -> list[date]:
    days = []
    for form in (form for figure in dates for form in figure.normal.split()):
        with suppress(ValueError):
            days.append(date.fromisoformat(f"{year}{form[1:]}" if form[0] == "-" else form))
    return list(dict.fromkeys(days))[-40:]


def _fits(units: Units, wanted: Units) -> bool:
    return bool(units & wanted) if units and wanted else PERCENT not in units | wanted


def _values(operands: Iterable[Figure]) -> list[Decimal]:
    return list(dict.fromkeys(each.values[0] for each in operands))[-_MOST_OPERANDS:]
