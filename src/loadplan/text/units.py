"""The names of currencies, units, scales and months in many languages, from Babel's CLDR data."""

import re
from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from functools import cache

from loadplan.text.terms import STOP_WORDS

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

_LOCALES = ("en", "en_GB", "de", "fr", "es", "it", "pt", "nl", "pl", "ru", "zh", "ja")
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
_COUNTS = (1, 2, 5)
"""Enough to bring out each language's plural forms."""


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
    meanings = defaultdict(set)
    for name, unit in (*_currency_names(), *_measure_names(), ("per cent", PERCENT)):
        meanings[_plain(name)].add(unit)
    return {
        name: frozenset(units)
        for name, units in meanings.items()
        if name and name not in STOP_WORDS and name[0] not in "'\"′″#"
    }


def _currency_names() -> Iterator[tuple[str, str]]:
    from babel.numbers import get_currency_name, get_currency_symbol

    for code in CURRENCIES:
        yield code, code
        for locale in _LOCALES:
            symbol = get_currency_symbol(code, locale)
            yield symbol, code
            if symbol.endswith(("$", "¥")):
                yield symbol[-1], code  # At home, a Canadian dollar is a plain "$".

            for count in _COUNTS:
                name = get_currency_name(code, count, locale)
                yield name, code
                if locale in ("en", "de"):  # "Dollars" are those of any country.
                    yield re.split(r"[ -]", name)[-1], code
                elif locale in ("fr", "es", "it", "pt"):
                    yield name.split()[0], code


def _measure_names() -> Iterator[tuple[str, str]]:
    from babel.units import format_unit

    for unit in (*_SIZE, PERCENT, _CELSIUS, _FAHRENHEIT):
        for locale in _LOCALES:
            for count in _COUNTS:
                yield format_unit(count, unit, "long", locale=locale).replace(str(count), ""), unit
        for count in _COUNTS[:2]:
            yield format_unit(count, unit, "short", locale="en_GB").replace(str(count), ""), unit
            yield format_unit(count, unit, "narrow", locale="en").replace(str(count), ""), unit


@cache
def scale_names() -> dict[str, frozenset[int]]:
    """Return the powers of ten that each word may stand for. A German "Billion" is 10¹²."""
    from babel import Locale

    powers = defaultdict(set, hundred={2}, bn={9}, mn={6}, lakh={5}, crore={7})
    for locale in map(Locale.parse, _LOCALES):
        formats = locale.compact_decimal_formats
        for length in ("long", "short"):
            for patterns in formats.get(length, {}).values():
                for magnitude, pattern in patterns.items():
                    name = _plain(re.sub(r"[0']", "", pattern.pattern))
                    if name and (len(name) > 1 or not name.isascii() or locale.language == "en"):
                        powers[name].add(len(magnitude) - pattern.pattern.count("0"))
    return {name: frozenset(each) for name, each in powers.items()}


@cache
def month_names() -> dict[str, int]:
    from babel.dates import get_month_names

    names = {"sept": 9}
    for locale in _LOCALES:
        for width in ("wide", "abbreviated") if locale in ("en", "de", "fr") else ("wide",):
            for number, name in get_month_names(width, locale=locale).items():
                if not name[0].isdigit():
                    names[_plain(name)] = number
    return names


def _plain(name: str) -> str:
    return " ".join(name.split()).lower().rstrip(".")
