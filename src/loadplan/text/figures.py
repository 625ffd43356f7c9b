"""The numbers, dates and identifiers in a text, in a form that can be compared."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Literal, NamedTuple

from loadplan.core.items import Span

FactKind = Literal["number", "date", "identifier"]


class Fact(NamedTuple):
    kind: FactKind
    span: Span
    text: str
    normal: str
    """Such as `1200`, `2025-03-05`, `2025-03`, `--03-05`, `14:30` or `ord-17`.

    A date such as 3/5/2025 has two readings, joined by a space.
    """


_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_ONES = (
    "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen"
    "|sixteen|seventeen|eighteen|nineteen"
)
_TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
_ORDINALS = "first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth"
_VALUES = {
    **{word: value for value, word in enumerate(_ONES.split("|"))},
    **{word: 10 * value for value, word in enumerate(_TENS.split("|"), start=2)},
    **{word: value for value, word in enumerate(_ORDINALS.split("|"), start=1)},
    **{"once": 1, "single": 1, "twice": 2, "both": 2, "dozen": 12},
}
_POWERS = {"hundred": 2, "thousand": 3, "k": 3, "million": 6, "billion": 9, "bn": 9, "trillion": 12}

_SCALE = "hundred|thousand|million|billion|trillion"
_PERIOD = r"(?:(?:business|working|calendar)\s)?(?:minute|hour|day|week|month|year)\b"
_UNIT = (
    "st|nd|rd|th|s|x|[kmgt]i?b|[kmg]bps|[kmc]?m|[km]?g|ml|lbs?|oz|ft|mph|ms|h|hrs?|mins?|days?"
    "|usd|eur|gbp"
)
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|(?-i:May|MAY)|may(?=,?\s\d)|june?|july?"
    r"|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b"
)
_DAY = r"(?:3[01]|[12]\d|0?[1-9])(?:st|nd|rd|th)?\b"
_YEAR = r"[12]\d{3}(?!\d)"
_TIME = r"\d\d?(?::\d\d(?!\d)(?::\d\d(?:\.\d+)?)?(?:\s?[ap]\.?m\b|Z)?|\s?[ap]\.?m\b)"
_BELOW_100 = rf"(?:(?:{_TENS})(?:[ -](?:{_ONES})\b)?|{_ONES})\b"
_END = r"(?![a-z\d_]|[-.]\d)"

# One pass, and the first branch that fits wins. A branch is bounded or consumes what it scans.
_TOKEN = re.compile(
    rf"""
    (?P<skip>\[S\d+(?:[,; ]+S\d+){{0,30}}\] | ^[ \t]{{0,12}}\(?\d{{1,2}}[.)](?=[ \t]+\S))
    | (?<![a-z\d])(?:
        (?P<url>(?:https?://|www\.)[^\s<>"'`\\|\[\]\u3000-\u9fff]*[a-z\d/=_\#-])
      | (?P<email>[a-z\d][a-z\d._%+-]{{0,63}}+@[a-z\d-]{{1,63}}+(?:\.[a-z\d-]{{1,63}}+)++)
      | (?P<iso>{_YEAR}(?:[-/.]\d\d?[-/.]\d\d?(?:T(?=\d\d:)|{_END})|年\d\d?月(?:\d\d?日)?
                        |-(?:0[1-9]|1[0-2]){_END}(?!-)))
      | (?P<slashed>\d\d?[-/.]\d\d?[-/.]{_YEAR})
      | (?P<named>(?:{_DAY}(?:\s|\sof\s|-){_MONTH}|{_MONTH}\.?\s{_DAY}(?![:.,]\d{{2,3}}\b))
                  (?:\.?\s?,?[\s-]?{_YEAR})? | {_MONTH}\.?,?\s(?:of\s)?{_YEAR})
      | (?P<phone>\+\d{{1,3}}(?:[ -]\(?\d{{2,4}}\)?){{3,5}}(?!\d) | \(\d{{3}}\)\ ?\d{{3}}-\d{{4}})
      | (?:usd|eur|gbp)?(?P<number>
            (?:(?<![^\s(:=\[])[-−][$€£]?)?
            (?: (?<!\[)(?<!\d,)\d{{1,3}}(?:,\d{{3}}(?!\d)){{1,8}}(?:\.\d+)?
              | \d{{1,3}}(?:\.\d{{3}}){{1,8}},\d\d
              | (?!0\d\d|{_TIME})\d++(?:\.\d++)?+ | (?<![.)\]])\.\d++ )
            (?:[ ](?:{_SCALE})\b|k\b|bn\b)?
        )(?:{_UNIT})?
        (?![a-z\d_]|\.\d|-\d++[-a-z_]\d|-[a-z]{{1,12}}\d)
      | (?P<words>(?:{_BELOW_100}|a(?=\ (?:{_SCALE})\b))
                  (?:[ -](?:{_SCALE})\b(?:(?:\ and)?\ {_BELOW_100})?){{0,6}})
      | (?P<hint>(?:{_ORDINALS}|once|single|twice|both|dozen)\b|an?(?=\ {_PERIOD}))
      | (?-i:mid|pre|post|under|over|top)-(?=\d)
      | (?P<word>(?!{_TIME})
                 [a-z\d]++(?:(?:[-_]++|(?<=\d)\.(?=\d))[a-z\d]++)*+)
    )
    | (?<!\d)(?P<time>{_TIME})
    """,
    re.VERBOSE | re.IGNORECASE | re.MULTILINE | re.ASCII,
)
_DIGITS = re.compile(r"\d+")
_ESCAPE = re.compile(r"\\[nrt]")
_COUNTED = re.compile(rf"[ -](?:{_PERIOD}|percent|dollar|euro)", re.IGNORECASE)
_NAMES_A_CODE = re.compile(
    r"(?:\b(?:code|id|number|order|reservation|booking|reference|ticket)(?: is|:)? \W{0,2}"
    r"|[\"`#])$",
    re.IGNORECASE,
)
_PLAIN = str.maketrans("０１２３４５６７８９\u00a0\u202f\u2011", "0123456789  -")


def facts(text: str) -> list[Fact]:
    """Return the facts in order. List numbering and handles such as `[S1]` are not facts."""
    return [fact for fact, stated in _scan(text) if stated]


def unsupported(claim: str, texts: Iterable[str]) -> list[str]:
    """Return the claim's facts, as it words them, that are in none of the texts."""
    missing = {fact.text: fact.normal.split() for fact in facts(claim)}

    for text in texts:
        if not missing:
            break
        known = {form for fact, _ in _scan(text) for form in _implied(fact)}
        missing = {said: forms for said, forms in missing.items() if known.isdisjoint(forms)}

    return list(missing)


def _scan(text: str) -> Iterator[tuple[Fact, bool]]:
    """Yield each candidate, and whether it is stated as a fact.

    One that is not ("first", a bare "one", a word in capitals) can still support one that is.
    """
    # Both changes keep every offset. In JSON, "\n30" is a line break and a number.
    plain = _ESCAPE.sub("  ", text).translate(_PLAIN)

    for match in _TOKEN.finditer(plain):
        branch = match.lastgroup
        if branch is None or branch == "skip":
            continue

        token = match[branch]
        start, end = match.span(branch)
        stated = branch != "hint"

        if branch == "word" and not _DIGITS.search(token):
            if len(token) < 5 or not token.isupper():
                continue
            stated = bool(_NAMES_A_CODE.search(plain[max(0, start - 20) : start]))
        elif token.lower() == "one":
            stated = bool(_COUNTED.match(plain, end))
        elif branch == "iso":
            end -= token.endswith("T")

        kind, normal = _read(branch, token.lower())
        yield Fact(kind, (start, end), text[start:end], normal), stated


def _read(branch: str, token: str) -> tuple[FactKind, str]:
    match branch:
        case "number":
            return "number", _number(token)
        case "words" | "hint":
            return "number", _spelled(token)
        case "iso":
            return "date", "-".join(part.zfill(2) for part in _DIGITS.findall(token))
        case "slashed":
            first, second, year = (part.zfill(2) for part in _DIGITS.findall(token))
            orders = sorted({(first, second), (second, first)})
            readings = [f"{year}-{month}-{day}" for month, day in orders if int(month) <= 12]
            return ("date", " ".join(readings)) if readings else ("identifier", token)
        case "named":
            return "date", _named_date(token)
        case "time":
            return "date", _time(token)
        case "url":
            return "identifier", re.sub(r"^(?:https?://)?(?:www\.)?", "", token).rstrip("/")
        case "phone":
            return "identifier", "-".join(_DIGITS.findall(token))
        case _:
            return "identifier", token


def _number(token: str) -> str:
    sign = "-" if token[0] in "-−" else ""
    scale = token.lstrip("-−$€£0123456789., ")
    digits = token.removesuffix(scale).strip("-−$€£ ")
    if "." in digits and digits.rfind(",") > digits.rfind("."):
        digits = digits.replace(".", "").replace(",", ".")

    exact = format(Decimal(f"{digits.replace(',', '')}e{_POWERS.get(scale, 0)}"), "f")
    return sign + (exact.rstrip("0").rstrip(".") if "." in exact else exact)


def _spelled(token: str) -> str:
    total = group = 0
    for word in re.split(r"[ -]", token):
        if word == "hundred":
            group *= 100
        elif word in _POWERS:
            total, group = total + group * 10 ** _POWERS[word], 0
        elif word != "and":
            group += _VALUES.get(word, 1)
    return str(total + group)


def _named_date(token: str) -> str:
    month = next(number for number, name in enumerate(_MONTHS, start=1) if name in token)
    numbers = _DIGITS.findall(token)
    year = next((part for part in numbers if len(part) == 4), "-")
    days = [part.zfill(2) for part in numbers if len(part) < 4]
    return "-".join([year, f"{month:02}", *days])


def _time(token: str) -> str:
    hour, minute, *_ = [*map(int, _DIGITS.findall(token)[:2]), 0]
    if token.endswith("m"):
        hour = hour % 12 + (12 if "p" in token else 0)
    return f"{hour:02}:{minute:02}"


def _implied(fact: Fact) -> Iterator[str]:
    """Yield all that the fact supports: itself, and the vaguer ways to say it."""
    for form in fact.normal.split():
        yield form

        if fact.kind == "number":
            yield form.removeprefix("-")
        elif fact.kind == "date" and form[4:5] == "-" and form[0] != "-":
            yield from (form[:4], form[:7], f"-{form[4:]}")
