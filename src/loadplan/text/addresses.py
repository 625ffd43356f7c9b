"""Finds the addresses, URLs and account numbers in a text, and compares them."""

import re
from collections.abc import Iterable, Iterator

from loadplan.core.items import Span

# A bare name counts as a host only under these, or `notes.txt` and `os.path` would be hosts too.
_ENDINGS = (
    "com|net|org|edu|gov|info|biz|io|co|ai|app|dev|xyz|top|site|online|link|cloud|tk|ly|me|"
    "eu|us|uk|de|fr|nl|ch|it|es|ru|cn|jp|br|au|ca|example|test"
)
_HOST = r"(?:[\w-]{1,63}+\.){1,10}"
_REST = r"[^\s<>\"`]"

EMAIL = rf"[\w.+%-]{{1,64}}+@{_HOST}[\w-]{{2,63}}"
_ADDRESS = re.compile(
    rf"""
      (?<![a-z])(?:[a-z]{{2,12}}://|www\.){_REST}++
    | (?<![\w.+%-])(?:\w')?[\w.+%-]++@[\w-]++(?:\.[\w-]++)++
    | (?<![\w.-])(?:{_HOST}(?:{_ENDINGS})|\d{{1,3}}(?:\.\d{{1,3}}){{3}})(?![\w(-]|\.\w)
      (?:[:/?\#]{_REST}*+)?
    | (?<![\w./-]){_HOST}[a-z]{{2,24}}[/?]{_REST}++
    | \b(?-i:[A-Z]{{2}}\d\d(?:\ [A-Z\d]{{4}}){{2,7}}(?:\ [A-Z\d]{{1,3}})?)\b
    | \b[a-z]{{2}}\d\d(?=[a-z]{{0,8}}\d{{4}})[a-z\d]{{10,30}}\b
    | \b0x[\da-f]{{40}}\b
    | (?P<date>\b\d{{4}}-\d\d-\d\d\b)
    | (?<![\w.])\+?\d(?:[ -]?\d){{8,33}}(?![\w:]|\.\d)
    """,
    re.VERBOSE | re.IGNORECASE,
)
LOOPBACK = re.compile(r"(?:https?://)?(?:localhost|127\.0\.0\.1)(?::\d+)?(?:/[\w./?=-]*)?")
_TRAILING = ".,;:!?)]}'*/"
_BETWEEN = " ,;/"
_MID_MAILBOX = r"(?<![+%\u00c0-\u024f])(?<![a-z]')"
_OPENING = re.compile(r"^(?:https?://)?(?:www\.)?(?![^/]*@)")
_ACCOUNT = re.compile(r"(?:[a-z]{2}|\+)?\d[a-z\d -]{8,}")

# Strict, so that no parser can read another host out of what passes.
_MAIL_HOST = re.compile(r"[a-z\d._+-]+@([a-z\d.-]+)")
_WEB_HOST = re.compile(r"(?:https?://)?([a-z\d.-]+)(?::\d+)?(?:[/?#][^\s\\@,;]*)?")


def addresses(text: str) -> Iterator[Span]:
    """Yield where each e-mail address, URL, host and account number stands in a text."""
    for match in _ADDRESS.finditer(text):
        if not match["date"]:
            yield match.start(), match.start() + len(match[0].rstrip(_TRAILING))


def listed_addresses(text: str) -> list[str]:
    """Return the addresses in a text that holds nothing else."""
    found, read = [], 0
    for start, end in addresses(text):
        if text[read:start].strip(_BETWEEN):
            return []
        found.append(text[start:end])
        read = end
    return [] if text[read:].strip(_BETWEEN) else found


def stands_whole(value: str, text: str) -> bool:
    """Say whether a lower-case text holds the value, and not as part of a longer name."""
    value = " ".join(value.lower().split()).lstrip("#") or value
    start = r"(?<![a-z\d_@/-])(?<![a-z\d]\.)" + (_MID_MAILBOX if "@" in value else "")
    whole = rf"{start}{re.escape(value)}(?![a-z\d_@/-]|\.[a-z\d])"
    return value in text and re.search(whole, text) is not None


def canonical(value: str) -> str:
    """Return the form that two spellings of one address or name share."""
    value = " ".join(value.lower().split())
    if _ACCOUNT.fullmatch(value):
        return re.sub("[ -]", "", value)
    return _OPENING.sub("", value).rstrip("/") or value


def is_listed(value: str, entries: Iterable[str]) -> bool:
    """Say whether a value is one of the entries, or lies in a domain that is one."""
    match = _MAIL_HOST.fullmatch(value.lower()) or _WEB_HOST.fullmatch(value.lower())
    host = f".{match[1]}" if match else ""
    return any(
        canonical(entry) == canonical(value)
        or ("." in entry and host.endswith(f".{entry.lower()}"))
        for entry in entries
    )
