"""The names of currencies, units, scales and months in many languages, from Unicode's CLDR."""

import json
import re
from decimal import Decimal
from functools import cache
from importlib.resources import files
from typing import Any

Units = frozenset[str]
"""What a name may mean, such as `{"GBP", "mass-pound"}` for "pounds". Empty for a bare number."""

PERCENT = "concentr-percent"
CURRENCIES = frozenset(
    re.findall(
        r"\w+",
        "USD EUR GBP JPY CNY CHF CAD AUD NZD HKD SGD INR KRW BRL MXN SEK NOK DKK PLN CZK HUF RUB "
        "UAH ZAR AED ILS THB",
    )
)

_SIZES = {
    "duration": {
        **{"millisecond": 0.001, "second": 1, "minute": 60, "hour": 3600, "day": 86_400},
        **{"week": 604_800, "month": 2_629_800, "year": 31_557_600},
    },
    "length": {
        **{"millimeter": 0.001, "centimeter": 0.01, "meter": 1, "kilometer": 1000},
        **{"inch": 0.0254, "foot": 0.3048, "yard": 0.9144, "mile": 1609.344},
    },
    "mass": {"milligram": 0.001, "gram": 1, "kilogram": 1000, "ounce": 28.3495, "pound": 453.592},
    "volume": {"milliliter": 0.001, "liter": 1, "gallon": 3.78541},
    "digital": {"kilobyte": 1e3, "megabyte": 1e6, "gigabyte": 1e9, "terabyte": 1e12},
}
_SIZE = {
    f"{kind}-{unit}": Decimal(str(size))
    for kind, sizes in _SIZES.items()
    for unit, size in sizes.items()
}
_CELSIUS, _FAHRENHEIT = "temperature-celsius", "temperature-fahrenheit"


def convert(value: Decimal, unit: str, into: str) -> Decimal | None:
    """Return the value in another unit, or None if the two measure different things."""
    if (unit, into) == (_CELSIUS, _FAHRENHEIT):
        return value * 9 / 5 + 32
    if (unit, into) == (_FAHRENHEIT, _CELSIUS):
        return (value - 32) * 5 / 9
    if unit in _SIZE and into in _SIZE and unit.partition("-")[0] == into.partition("-")[0]:
        return value * _SIZE[unit] / _SIZE[into]
    return None


@cache
def unit_names() -> dict[str, Units]:
    """Return what each lower-case name or symbol may mean."""
    return {name: frozenset(units) for name, units in _names("units").items()}


@cache
def scale_names() -> dict[str, frozenset[int]]:
    """Return the powers of ten that each word may stand for. A German "Billion" is 10¹²."""
    return {name: frozenset(powers) for name, powers in _names("scales").items()}


@cache
def month_names() -> dict[str, int]:
    return _names("months")


def _names(table: str) -> dict[str, Any]:
    """Read a table that `python -m tests.text.cldr` has written."""
    return dict(json.loads(files("loadplan.text").joinpath("cldr.json").read_bytes())[table])
