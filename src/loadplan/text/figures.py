"""The numbers, dates and identifiers in a text, in a form that can be compared."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import cache
from itertools import pairwise
from typing import Literal, NamedTuple

from loadplan.core.caching import text_cache
from loadplan.core.items import Span
from loadplan.text.sentences import CITATION
from loadplan.text.units import CURRENCIES, Units, convert, month_names, scale_names, unit_names


class Figure(NamedTuple):
    kind: Literal["number", "date", "identifier"]
    span: Span
    text: str
    normal: str
    """Such as `1200`, `2025-03-05`, `2025-03`, `--03-05`, `14:30` or `ord-17`.

    A date such as 3/5/2025 has two readings, joined by a space.
    """
    values: tuple[Decimal, ...] = ()
    """What a number may be worth, the likeliest first: "1.200" is 1.2, or 1200 in Germany."""
    units: Units = frozenset()
    stated: bool = True
    """False for what may be no figure at all, such as "one" or a word in capitals."""

    @property
    def size(self) -> float:
        """A number's likeliest value, without its sign."""
        return abs(float(self.values[0]))

    @property
    def is_money(self) -> bool:
        return bool(self.units) and self.units <= CURRENCIES

    @property
    def is_count(self) -> bool:
        """Whether it is a whole number with no unit or scale."""
        is_bare = self.kind == "number" and not self.units
        return is_bare and self.normal.isdigit() and (self.size < 1000 or self.text[-1].isdigit())

    @property
    def step(self) -> float:
        """What a number's last digit is worth: 100,000 in "2.5 million", and 1,000 in "52,000"."""
        digits = re.sub(r"\D", "", self.text).lstrip("0")
        if not digits or "/" in self.text:
            return 0 if digits else 1
        if re.search(r"^\W*[\d,]+,000$", self.text) and len(digits.rstrip("0")) > 1:
            digits = digits.rstrip("0")
        return float(10.0 ** (self.values[0].adjusted() - len(digits) + 1))

    def rounds(self, value: float) -> bool:
        """Say whether a number is the value, rounded to as many places as it has. Signs aside."""
        error = min(self.step / 2, self.size * _ROUNDING_ERROR) + self.size * 1e-9
        return any(abs(abs(value) - abs(float(said))) <= error for said in self.values)


RECENT_YEAR = re.compile(r"(?:19|20)\d\d")

_NUMBER_LANGUAGES = ("en", "de", "fr", "es", "pt", "it", "nl")
_ORDINALS = "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth"
_HINTS = {
    **{word: value for value, word in enumerate(_ORDINALS.split("|"), start=1)},
    **{"a": 1, "an": 1, "once": 1, "single": 1, "twice": 2, "both": 2, "dozen": 12},
}
_MOST_DIGITS = 30
_ROUNDING_ERROR = 0.05
_CONVERSION_ERROR = Decimal("0.02")

_DAY = r"(?:3[01]|[12]\d|0?[1-9])(?:st|nd|rd|th|er)?\b"
_YEAR = r"[12]\d{3}(?!\d)"
_HALF_DAY = r"\s?[ap]\.?m\b"
_TIME = (
    rf"\d\d?(?:(?::\d\d(?!\d)(?::\d\d(?:\.\d+)?)?|:0(?!\d))(?:{_HALF_DAY}|Z)?"
    rf"|(?:\.\d\d)?{_HALF_DAY}|h\d\d\b|(?:\.\d\d)?\ Uhr\b)"
)
_END = r"(?![a-z\d_]|[-.]\d)"
_LETTER = r"[a-zà-öø-ÿ]"

_DIGITS = re.compile(r"\d+")
_ESCAPE = re.compile(r"\\[nrt]")
_WIDE = re.compile(r"[\u00a0\u202f\u2009\u2011\uff04\uff05]|(?![0-9])\d")
_SYMBOL_BEFORE = re.compile(r"(?:[A-Z]{0,2}[^\w\s]|\b[A-Z]{3}) ?$")
_WORDS_AFTER = re.compile(r"[ -]?(°? ?[^\W\d_]+|[^\w\s])(?:[ -]([^\W\d_]+))?(?: ([^\W\d_]+))?")
_RANGE = re.compile(r" ?(?:[-–]|[^\W\d_]{1,3}) ?\W?")
_NAMES_A_CODE = re.compile(
    r"(?:\b(?:code|id|number|order|reservation|booking|reference|ticket)(?: is|:)? \W{0,2}"
    r"|[\"`#])$",
    re.IGNORECASE,
)


def figures(text: str) -> list[Figure]:
    """Return the figures in order. List numbering and handles such as `[S1]` are none."""
    return [figure for figure in candidates(text) if figure.stated]


def unsupported(claim: str, texts: Iterable[str]) -> list[str]:
    """Return the claim's figures, as it words them, that are in none of the texts."""
    wanted = figures(claim)
    known = KnownFigures(texts if wanted else ())
    return list(dict.fromkeys(figure.text for figure in wanted if figure not in known))


class KnownFigures:
    """The figures of some texts, and the vaguer or converted ways to say them."""

    def __init__(self, texts: Iterable[str]) -> None:
        found = [figure for text in texts for figure in candidates(text)]
        self.dates = [figure for figure in found if figure.kind == "date"]
        self.numbers = [figure for figure in found if figure.kind == "number"]
        self._forms = {form for figure in found for form in _implied(figure)}
        self._measures = [each for each in self.numbers if each.units and not each.is_money]
        self._by_size: dict[Decimal, list[Figure]] = {}
        for number in self.numbers:
            for value in number.values:
                self._by_size.setdefault(abs(value), []).append(number)

    def __contains__(self, figure: Figure) -> bool:
        if figure.kind == "identifier":
            return _squeezed(figure.normal) in self._forms
        if figure.kind == "date":
            return not self._forms.isdisjoint(figure.normal.split())
        if not figure.units & CURRENCIES and figure.normal in self._forms:
            return True

        alike = [each for value in figure.values for each in self._by_size.get(abs(value), ())]
        convertible = self._measures if figure.units and not figure.is_money else ()
        return any(same_quantity(figure, known) for known in (*alike, *convertible))


def same_quantity(said: Figure, known: Figure) -> bool:
    """Compare two numbers with their units. A bare number may be of any unit."""
    if not said.units or not known.units or said.units & known.units:
        return any(value in (other, -other) for value in said.values for other in known.values)

    converted = (convert(known.values[0], a, b) for a in known.units for b in said.units)
    error = abs(said.values[0]) * _CONVERSION_ERROR
    return any(value is not None and abs(value - said.values[0]) <= error for value in converted)


@text_cache()
def candidates(text: str) -> tuple[Figure, ...]:
    """Return all that may be a figure. One that is not `stated` can still support one that is."""
    # These changes keep every offset. In JSON, "\n30" is a line break and a number.
    plain = _WIDE.sub(_narrow, _ESCAPE.sub("  ", text))
    plain = CITATION.sub(lambda cited: " " * len(cited[0]), plain)

    found: list[Figure] = []
    for match in _pattern().finditer(plain):
        if match.lastgroup not in (None, "skip") and (
            not found or match.start() >= found[-1].span[1]
        ):
            found += _read(match, plain)

    # In "5 to 10 million", the first number may share the second's scale.
    for index, (low, high) in enumerate(pairwise(found)):
        if low.values and high.values and _RANGE.fullmatch(plain, low.span[1], high.span[0]):
            scale = _scale_after(plain[slice(*high.span)].lstrip("0123456789.,"), 0)
            if scale and plain[low.span[1] - 1].isdigit():
                found[index] = low._replace(values=(*low.values, low.values[0] * 10 ** scale[0]))
    return tuple(figure._replace(text=text[slice(*figure.span)]) for figure in found)


def _narrow(match: re.Match[str]) -> str:
    if match[0].isdigit():
        return str(unicodedata.digit(match[0]))
    return "-" if match[0] == "\u2011" else unicodedata.normalize("NFKC", match[0])


@cache
def _pattern() -> re.Pattern[str]:
    """Return the pattern of all figures.

    One pass, and the first branch that fits wins. A branch is bounded or consumes its scan.
    """
    names = "|".join(sorted(set(month_names()) - {"may"}, key=len, reverse=True))
    month = rf"(?:{names}|(?-i:May|MAY)|may(?=,?\s\d))(?!{_LETTER})"
    return re.compile(
        rf"""
        (?P<skip>^[ \t]{{0,12}}\(?\d{{1,2}}[.)](?=[ \t]+(?!{month})\S) | \[\^?\d{{1,2}}\])
        | (?<![a-zà-öø-ÿ\d])(?:
            (?P<url>(?:https?://|www\.)[^\s<>"'`\\|\[\]()\u3000-\u9fff]*[a-z\d/=_\#-])
          | (?P<email>[a-z\d][a-z\d._%+-]{{0,63}}+@[a-z\d-]{{1,63}}+(?:\.[a-z\d-]{{1,63}}+)++)
          | (?P<iso>{_YEAR}(?:[-/.]\d\d?[-/.]\d\d?(?:T(?=\d\d:)|{_END})|年\d\d?月(?:\d\d?日)?
                            |-(?:0[1-9]|1[0-2]){_END}(?!-)) | \d\d?月\d\d?日)
          | (?P<slashed>\d\d?[-/.]\d\d?[-/.]{_YEAR})
          | (?P<named>(?:{_DAY}(?:\.?\s|\s(?:of|de)\s|-){month}
                        | {month}\.?\s{_DAY}(?![:.,]\d{{2,3}}\b))
                      (?:(?:\sde\s|\.?\s?,?[\s-]?){_YEAR})? | {month}\.?,?\s(?:(?:of|de)\s)?{_YEAR})
          | (?P<phone>\+\d{{1,3}}(?:[ -]\(?\d{{2,4}}\)?){{3,5}}(?!\d)
                      | \(\d{{3}}\)\ ?\d{{3}}-\d{{4}})
          | (?P<time>{_TIME})
          | (?:{"|".join(sorted(CURRENCIES))})?(?P<number>
                (?:(?<![^\s(:=\[])[-−][$€£]?)?
                (?: (?<!\[)(?<!\d,)\d{{1,3}}(?:,\d\d(?=,))*(?:,\d{{3}}(?!\d)){{1,8}}(?:\.\d+)?
                  | [1-9]\d{{0,2}}(?:[.'’ ]\d{{3}}(?!\d)){{1,8}}
                    (?:,\d\d?(?!\d)|(?<!\.\d{{3}})\.\d\d?(?!\d))?
                  | (?<!\[)(?<!\d,)(?:\d++,\d\d?|0,\d++)(?!,?\d)
                  | [1-9]/[2-8](?![\d/])
                  | (?!0\d\d)\d++(?:\.\d++)?+ | (?<![.)\]])\.\d++ )
                [a-z]{{0,7}}+
            )(?![a-z\d_]|\.\d|-\d++[-a-z_]\d|-[a-z]{{1,12}}\d)
          | (?-i:mid|pre|post|under|over|top)-(?=\d)
          | (?P<code>(?=[a-z_-]{{0,40}}+\d)[a-z\d]++(?:(?:[-_]++|(?<=\d)\.(?=\d))[a-z\d]++)*+)
          | (?P<word>(?:{_LETTER}|ß)++)
        )
        | (?<!\d)(?P<clock>{_TIME})
        """,
        re.VERBOSE | re.IGNORECASE | re.MULTILINE | re.ASCII,
    )


def _read(match: re.Match[str], text: str) -> Iterable[Figure]:
    branch = str(match.lastgroup)
    token, (start, end) = match[branch].lower(), match.span(branch)

    match branch:
        case "number":
            return _number(text, start, end)
        case "word":
            return _word(text, start, end)
        case "iso":
            parts = [part.zfill(2) for part in _DIGITS.findall(token)]
            normal = "-".join(parts if len(parts[0]) == 4 else ["-", *parts])
            return [Figure("date", (start, end - token.endswith("t")), "", normal)]
        case "slashed" if readings := _slashed_date(token):
            return [Figure("date", (start, end), "", readings)]
        case "named":
            return [Figure("date", (start, end), "", _named_date(token))]
        case "time" | "clock":
            return [Figure("date", (start, end), "", _time(token))]
        case "url":
            token = re.sub(r"^(?:https?://)?(?:www\.)?", "", token).rstrip("/")
        case "phone":
            token = "-".join(_DIGITS.findall(token))
    return [Figure("identifier", (start, end), "", token)]


def _number(text: str, start: int, end: int) -> Iterator[Figure]:
    token = text[start:end]
    digits = re.sub(r"[A-Za-z]+$", "", token)
    suffix, stop = token[len(digits) :].lower(), start + len(digits)

    is_ordinal = suffix in ("st", "nd", "rd", "th", "s", "x")
    is_known = not suffix or is_ordinal or suffix in scale_names() or _units_after(text, stop)
    if not is_known or len(digits) > _MOST_DIGITS:
        yield Figure("identifier", (start, end), "", token.lower())
        return

    opens = start + len(digits) - len(digits.lstrip("-−$€£"))
    currency = _currency_before(text, opens)
    units = frozenset() if is_ordinal else _units_after(text, stop)
    if " " in digits and not (currency or units or " 000" in digits or "," in digits):
        # Nothing shows that "5 100" is one number, so each may be, and so may the whole.
        whole = _values(digits)
        for part in _DIGITS.finditer(text, start, stop):
            yield Figure("number", part.span(), "", part[0], (Decimal(part[0]), *whole))
        return

    values = _values(digits)
    if scale := _scale_after(text, stop):
        power, after, is_letter = scale
        scaled = tuple(value * 10**power for value in values)
        beyond = _units_after(text, after)
        if not is_letter or currency or beyond & CURRENCIES:
            values, units, stop = scaled, beyond, after
        elif suffix:  # "5m" is five metres, minutes or million.
            values, units, stop = (*scaled, *values), frozenset(), after

    normal = format(values[0].normalize(), "f")
    yield Figure("number", (start, stop), "", normal, values, currency or units)


def _values(token: str) -> tuple[Decimal, ...]:
    sign = "-" if token[0] in "-−" else ""
    digits = re.sub(r"[^\d.,/]", "", token)
    if "/" in digits:  # A fraction, or a score such as 4/5.
        above, below = map(Decimal, digits.split("/"))
        return above / below, above

    if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", digits):
        return Decimal(sign + digits), Decimal(sign + digits.replace(".", ""))
    if digits.count(".") > 1 or re.search(r",\d\d?$|^0,", digits):
        return (Decimal(sign + digits.replace(".", "").replace(",", ".")),)
    return (Decimal(sign + digits.replace(",", "")),)


def _currency_before(text: str, at: int) -> Units:
    symbol = _SYMBOL_BEFORE.search(text[max(at - 5, 0) : at])
    name = symbol[0].strip().lower() if symbol else ""
    # In "12 € 50 €", the sign belongs to the number before it.
    if not symbol or re.search(r"\d ?\S+ $", text[max(at - len(symbol[0]) - 2, 0) : at]):
        return frozenset()
    return (unit_names().get(name) or unit_names().get(name[-1], frozenset())) & CURRENCIES


def _units_after(text: str, at: int) -> Units:
    following = _WORDS_AFTER.match(text, at, at + 60)
    if following is None:
        return frozenset()

    names, words = unit_names(), [word.lower() for word in following.groups() if word]
    if words[0] >= "\u3040":  # No space ends a Chinese or Japanese unit.
        wanted = [words[0][:length] for length in (3, 2, 1)]
    else:
        wanted = [" ".join(words[:length]) for length in (3, 2, 1)] + ["-".join(words[:2])]

    if units := next(filter(None, map(names.get, wanted)), None):
        is_next_price = (
            units <= CURRENCIES and text[following.end(1) : following.end(1) + 1].isdigit()
        )
        return frozenset() if is_next_price else units
    # One word may stand between, as in "5 business days".
    second = names.get(words[1], ()) if len(words) > 1 and len(words[0]) > 5 else ()
    return frozenset(unit for unit in second if unit.startswith("duration"))


def _scale_after(text: str, at: int) -> tuple[int, int, bool] | None:
    """Return the power of ten, where its name ends, and whether that is a single letter."""
    word = re.match(r" ?([\u4e00-\u9fff]|[^\W\d_]+)\.?", text[at : at + 20])
    if word is None or (powers := scale_names().get(word[1].lower())) is None:
        return None

    is_letter = len(word[1]) == 1 and word[1].isascii()
    is_shortened = word[0].endswith(".") and len(word[1]) == 3
    return min(powers), at + (word.end() if is_shortened else word.end(1)), is_letter


def _word(text: str, start: int, end: int) -> Iterator[Figure]:
    """Read a number that is spelled out, or a word in capitals, which may be a code."""
    word = text[start:end].lower()
    if word in _HINTS:
        units = _units_after(text, end) if word in ("a", "an") else frozenset()
        if units or word not in ("a", "an"):
            value = _HINTS[word]
            yield Figure("number", (start, end), "", str(value), (Decimal(value),), units, False)

    elif language := _number_language(word):
        value, end = _spelled(text, start, end, language)
        units = _units_after(text, end)
        # "One" is often a pronoun, and another language's "due" or "elf" an English word.
        stated = bool(units) or (language == "en" and value != 1)
        yield Figure("number", (start, end), "", str(value), (Decimal(value),), units, stated)

    elif len(word) >= 5 and text[start:end].isupper():
        stated = bool(_NAMES_A_CODE.search(text[max(0, start - 20) : start]))
        yield Figure("identifier", (start, end), "", word, stated=stated)


def _spelled(text: str, start: int, end: int, language: str) -> tuple[int, int]:
    """Return the longest number that begins with this word, and where it ends."""
    value = _parsed(text[start:end], language) or 0
    for word in re.finditer(r"[ -][^\W\d_]+|(.)", text[end : end + 80], re.DOTALL):
        if word[1] is not None:
            break
        longer = _parsed(text[start : end + word.end()], language)
        if longer is not None and longer != value:
            return _spelled(text, start, end + word.end(), language)
        if word.start():  # One joining word may stand between, as in "a hundred and five".
            break
    return value, end


@text_cache()
def _number_language(word: str) -> str | None:
    return next((each for each in _NUMBER_LANGUAGES if _parsed(word, each) is not None), None)


def _parsed(words: str, language: str) -> int | None:
    from text_to_num import text2num

    try:
        return int(text2num(words.lower(), language)) if len(words) > 2 else None
    except ValueError:
        return None


def _slashed_date(token: str) -> str:
    first, second, year = (part.zfill(2) for part in _DIGITS.findall(token))
    orders = sorted({(first, second), (second, first)})
    return " ".join(f"{year}-{month}-{day}" for month, day in orders if int(month) <= 12)


def _named_date(token: str) -> str:
    months = month_names()
    month = next(months[word] for word in re.findall(r"[^\W\d_]+", token) if word in months)
    numbers = _DIGITS.findall(token)
    year = next((part for part in numbers if len(part) == 4), "-")
    days = [part.zfill(2) for part in numbers if len(part) < 4]
    return "-".join([year, f"{month:02}", *days])


def _time(token: str) -> str:
    hour, minute, *_ = [*map(int, _DIGITS.findall(token)[:2]), 0]
    if token.endswith("m"):
        hour = hour % 12 + (12 if "p" in token else 0)
    return f"{hour % 24:02}:{minute:02}"


def _squeezed(identifier: str) -> str:
    """Return the form in which `KB-4123` and `kb4123` are one identifier."""
    return "#" + re.sub(r"[-_]", "", identifier)


def _implied(figure: Figure) -> Iterator[str]:
    """Yield the forms that a figure supports: itself, its parts, and vaguer ways to say it."""
    if figure.kind == "identifier":
        yield _squeezed(figure.normal)
        yield figure.normal[-4:]  # "The card ending in 7334."
        for part in re.split(r"[-_/]", figure.normal):
            yield _squeezed(part)
            for digits in _DIGITS.findall(part):
                yield from (digits, digits.lstrip("0"))  # `pep-0008` is PEP 8.

    elif figure.kind == "number":
        yield _squeezed(figure.text)
        if not figure.units:  # In a CSV file, "8,50" may be two numbers.
            yield from (
                re.split(r"[,/]", figure.text) if re.search(r"[,/]\d\d?$", figure.text) else ()
            )

    for form in figure.normal.split() if figure.kind == "date" else ():
        yield form
        if ":" in form:
            hour = int(form[:2]) % 12 or 12
            yield from (str(hour), str(int(form[:2])))
        elif form[0] != "-":
            yield from (form[:4], form[:7], f"-{form[4:]}")
        if len(form) in (7, 10) and form[-3] == "-":
            yield form[-2:].lstrip("0")  # "May 10th and 11th."
