"""Writes text/cldr.json from Babel's data, which is too large and slow to be a dependency."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from importlib.resources import files

from babel import Locale
from babel.dates import get_month_names
from babel.numbers import get_currency_name, get_currency_symbol
from babel.units import format_unit

from loadplan.text.terms import STOP_WORDS
from loadplan.text.units import _CELSIUS, _FAHRENHEIT, _SIZE, CURRENCIES, PERCENT, Units

_LOCALES = ("en", "en_GB", "de", "fr", "es", "it", "pt", "nl", "pl", "ru", "zh", "ja")
_COUNTS = (1, 2, 5)
"""Enough to bring out each language's plural forms."""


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
    for unit in (*_SIZE, PERCENT, _CELSIUS, _FAHRENHEIT):
        for locale in _LOCALES:
            for count in _COUNTS:
                yield format_unit(count, unit, "long", locale=locale).replace(str(count), ""), unit
        for count in _COUNTS[:2]:
            yield format_unit(count, unit, "short", locale="en_GB").replace(str(count), ""), unit
            yield format_unit(count, unit, "narrow", locale="en").replace(str(count), ""), unit


def scale_names() -> dict[str, frozenset[int]]:
    """Return the powers of ten that each word may stand for. A German "Billion" is 10¹²."""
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


def month_names() -> dict[str, int]:
    names = {"sept": 9}
    for locale in _LOCALES:
        for width in ("wide", "abbreviated") if locale in ("en", "de", "fr") else ("wide",):
            for number, name in get_month_names(width, locale=locale).items():
                if not name[0].isdigit():
                    names[_plain(name)] = number
    return names


def _plain(name: str) -> str:
    return " ".join(name.split()).lower().rstrip(".")


if __name__ == "__main__":
    tables = {
        "about": "From the Unicode CLDR. Copyright Unicode, Inc., under the Unicode License v3.",
        "units": unit_names(),
        "scales": scale_names(),
        "months": month_names(),
    }
    text = json.dumps(tables, ensure_ascii=False, sort_keys=True, default=sorted)
    files("loadplan.text").joinpath("cldr.json").write_text(f"{text}\n", encoding="utf-8")
