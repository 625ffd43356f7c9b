"""Replaces personal data and secrets with stable placeholders, and restores the real values."""

import hmac
import json
import re
from collections.abc import Callable, Iterator, Mapping
from string import ascii_lowercase
from typing import Any

from loadplan.core.errors import PolicyError, needing
from loadplan.core.items import AnyItem, Evidence, Item, Proposal, Span, ToolCall
from loadplan.core.values import json_for_model, structured
from loadplan.policies.redaction import RedactionPolicy
from loadplan.text.addresses import EMAIL

_SECRET_NAME = r"(?:password|passwd|passphrase|secret|token|(?:api|access|secret|private)[_ -]?key)"
_SECRET_KEY = re.compile(rf"{_SECRET_NAME}$", re.IGNORECASE)
_PATTERNS = {
    "email": rf"(?<![\w.+%-]){EMAIL}",
    "card": r"(?<![\w.-])(?:\d{13,19}|\d{4}(?:[ -]\d{4}){3}|\d{4}[ -]\d{6}[ -]\d{4,5})(?!\w)",
    "iban": r"\b[A-Z]{2}\d\d(?:[A-Z\d]{11,30}|(?: [A-Z\d]{4}){2,7}(?: [A-Z\d]{1,3})?)\b",
    "ssn": r"(?<![\w-])\d{3}-\d\d-\d{4}(?![\w-])",
    "secret": "|".join(
        [
            r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[\s\S]*?(?:-----END [A-Z ]{0,40}-----|\Z)",
            # A long key is split between passages, and the later ones lack its first line.
            r"(?m:^(?![\da-f]+\r?$)[A-Za-z\d+/]{64,70}(?:\r?\n[A-Za-z\d+/=]{64,70})+)",
            r"\b(?:AKIA|ASIA)[A-Z\d]{16}\b",
            r"\b(?:gh[pousr]_|github_pat_|glpat-|xox[abprs]-|sk-|[sr]k_live_|hf_|AIza)[\w-]{16,}",
            r"(?<![\w-])eyJ[\w-]{8,}+\.[\w-]{8,}+\.[\w-]{8,}",
            r"\bBearer ([\w.~+/=-]{16,})",
            r"://[^\s/:@]{1,64}:([^\s/@]{1,128})@",
            rf"(?i:{_SECRET_NAME})[\"']? *+[:=] *+(?:\"([^\"\n]+)\"|'([^'\n]+)'|(\S{{4,}}))",
        ]
    ),
}
_SHORTEST_NUMBER = 10**8
"""A smaller number in JSON is an amount or a count."""


PLACEHOLDER = re.compile(r"\[[A-Z_]{1,30}_[a-z]{8}\]")


class Redactor:
    """Redacts one item. `salt` keys the placeholders: one salt and value always give the same."""

    def __init__(self, rules: RedactionPolicy, salt: str) -> None:
        self._rules = rules
        self._salt = salt.encode()
        self._hidden: dict[str, str] = {}
        self._given: dict[str, str] = {}

    def item(self, item: AnyItem) -> AnyItem:
        """Return the item as a model may read it. If that differs, it has no ref yet."""
        self._given = item.hidden
        changes: dict[str, Any] = {}
        value = structured(item.text) if isinstance(item, Proposal) else None
        if value is None:
            changes["text"] = self._text(item.text)
        elif (changed := self._json(value)) != value:
            changes["text"] = json_for_model(changed)

        if isinstance(item, Proposal):
            changes["call"] = item.call.replace(args=self._json(item.call.args))
        if isinstance(item, Evidence):
            passage = item.passage
            heading = tuple(map(self._text, passage.heading))
            changes["passage"] = passage.replace(title=self._text(passage.title), heading=heading)
        if not self._hidden:
            return item

        cues = tuple(self._shifted(item.text, cue) for cue in item.cues)
        return item.replace(
            **changes, ref="", spans=None, cues=cues, hidden=item.hidden | self._hidden
        )

    def _json(self, value: Any) -> Any:
        # Leaf by leaf, so that the result is still JSON and an escape hides nothing.
        return rewrite(value, self._leaf)

    def _leaf(self, key: str, leaf: Any) -> Any:
        if not isinstance(leaf, str) and type(leaf) is not int:
            return leaf

        text = str(leaf)
        if "secret" in self._rules.kinds and _SECRET_KEY.search(key):
            return text if not text or PLACEHOLDER.fullmatch(text) else self._hide("secret", text)
        if isinstance(leaf, int) and leaf < _SHORTEST_NUMBER:
            return leaf
        changed = self._text(text)
        return leaf if changed == text else changed

    def _text(self, text: str) -> str:
        taken = [(*match.span(), "") for match in PLACEHOLDER.finditer(text)]
        found = sorted([*taken, *self._find(text)], key=lambda span: (span[0], -span[1], span[2]))

        pieces, position = [], 0
        for start, end, kind in found:
            # What an overlapping find leaves over is hidden too.
            start = max(start, position)
            if start < end:
                value = text[start:end]
                known = not kind or PLACEHOLDER.match(value)
                pieces += [text[position:start], value if known else self._hide(kind, value)]
                position = end
        return "".join([*pieces, text[position:]])

    def _find(self, text: str) -> Iterator[tuple[int, int, str]]:
        # A tool may echo a real value in a form that no pattern matches.
        for placeholder, value in self._given.items():
            kind = placeholder[1:].rpartition("_")[0]
            yield from ((*match.span(), kind) for match in re.finditer(re.escape(value), text))

        for name, pattern in self._rules.patterns.items():
            yield from ((*match.span(), name) for match in re.finditer(pattern, text))

        for kind in self._rules.kinds:
            if kind == "phone":
                yield from ((*span, kind) for span in _phones(text, self._rules.phone_region))
                continue
            for match in re.finditer(_PATTERNS[kind], text):
                if _checksum(kind)(match[0]):
                    yield (*match.span(match.lastindex or 0), kind)

    def _hide(self, kind: str, value: str) -> str:
        # Letters only, so that no part of it reads as a number that a claim must back.
        keyed = hmac.digest(self._salt, value.encode(), "sha256")
        letters = "".join(ascii_lowercase[byte % 26] for byte in keyed[:8])
        placeholder = f"[{kind.upper()}_{letters}]"
        self._hidden[placeholder] = value
        return placeholder

    def _shifted(self, text: str, span: Span) -> Span:
        before = Redactor(self._rules, "")
        return len(before._text(text[: span[0]])), len(before._text(text[: span[1]]))


def _phones(text: str, region: str) -> Iterator[Span]:
    with needing("redaction", "Redacting phone numbers", PolicyError):
        from phonenumbers import PhoneNumberMatcher

    # By default it gives up on a text after some thousands of numbers that are not phones.
    for match in PhoneNumberMatcher(text, region, max_tries=len(text)):
        yield match.start, match.end


def _checksum(kind: str) -> Callable[[str], bool]:
    with needing("redaction", "Redacting cards and accounts", PolicyError):
        from stdnum import iban, luhn
        from stdnum.us import ssn

    checks: dict[str, Callable[[str], bool]] = {
        "card": lambda number: luhn.is_valid(re.sub("[ -]", "", number)),
        "iban": lambda number: iban.is_valid(number, check_country=False),
        "ssn": ssn.is_valid,
    }
    return checks.get(kind, bool)


def rewrite(value: Any, change: Callable[[str, Any], Any], key: str = "") -> Any:
    """Change every key and leaf of a JSON value. `change` also gets the key that it is under."""
    if isinstance(value, dict):
        return {change("", name): rewrite(member, change, name) for name, member in value.items()}
    if isinstance(value, list):
        return [rewrite(member, change, key) for member in value]
    return change(key, value)


def real_call(item: Proposal) -> ToolCall:
    """Return an item's call as its tool gets it."""
    if not item.hidden:
        return item.call
    return item.call.replace(args=_reveal(item.call.args, item.hidden))


def real_text(item: Item) -> str:
    if not item.hidden:
        return item.text
    if (value := structured(item.text)) is None:
        return str(_reveal(item.text, item.hidden))
    return json_for_model(_reveal(value, item.hidden))


def placeholders_in(call: ToolCall) -> set[str]:
    return set(PLACEHOLDER.findall(json.dumps(call.args)))


def _reveal(value: Any, hidden: Mapping[str, str]) -> Any:
    def real(_: str, leaf: Any) -> Any:
        if not isinstance(leaf, str):
            return leaf
        return PLACEHOLDER.sub(lambda match: hidden.get(match[0], match[0]), leaf)

    return rewrite(value, real)
