"""Traces each value of a call to its origin, for the gate, and labels what a model wrote."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from loadplan.core.access import Label, Trust, inherit
from loadplan.core.caching import text_cache
from loadplan.core.documents import RELIABLE
from loadplan.core.events import Check, Ground, Origin
from loadplan.core.items import Item, Kind, Outcome, ToolCall
from loadplan.core.packet import Packet
from loadplan.core.values import leaves, leaves_and_keys, spelled, structured
from loadplan.text.terms import WORD
from loadplan.tools.action import Action
from loadplan.tools.addresses import addresses, canonical, is_listed
from loadplan.tools.builtin import NAMES
from loadplan.tools.redaction import real_call, real_text

_LONGEST_FIELD = 12
"""In words. Anything longer is prose, whatever its key."""
_MID_MAILBOX = r"(?<![+%\u00c0-\u024f])(?<![a-z]')"
_PROSE_KEY = re.compile(
    r"(?:body|text|content|subject|title|description|message|note|comment|summary|review|snippet"
    r"|memo|bio|html|caption|reason|result|output|error)(?:e?s)?$",
    re.IGNORECASE,
)
_LONG_TEXT = 20_000
_MOST_SEARCHES = 50
_PLAIN_WORD = re.compile(r"(?<![a-z\d])[a-z]++(?!\d)")

Words = tuple[str, ...]


_COPIED_RUN = 6
_SHORTEST_COPY = 4
"""In words: a run this long within a value, or a whole value this short, counts as copied."""
_MOST_SHOWN = 20
"""Of the values that the gate has no reason to question."""

_BETWEEN_ADDRESSES = " ,;/"
_PATH = re.compile(
    r"(?:[A-Za-z]:)?[\w./\\~-]{0,300}(?:[/\\][\w.-]{1,100}|[^\W\d]\w*\.[A-Za-z]\w{0,7})"
)
_IDENTIFIER = re.compile(r"(?=.*[^\W\d_])(?=.*[\d./_@#])\S{2,300}")


_DESCRIPTIONS = {
    "user": "is in the user's own words",
    "memory": "is in a memory of the user's own words",
    "allowed": "is on the policy's allow-list",
    "trusted": "comes from {item}",
    "field": "is a whole field of {item}",
    "edited": "is already in the file that it changes, {item}",
    "prose": "is lifted from the text of {item}",
    "copied": "repeats untrusted text in {item}",
    "model": "was written by the model",
}


class ParsedText:
    """An item's text, split into typed fields and free text only when a question needs that."""

    def __init__(self, text: str, *, has_fields: bool) -> None:
        self._text = text
        self._has_fields = has_fields

    def has_field(self, value: str) -> bool:
        wanted = canonical(value)
        return self._has_fields and self._may_hold(wanted) and wanted in self._parsed[0]

    def contains(self, value: str) -> bool:
        """Say whether the prose holds the value whole, and not as part of a longer one."""
        if not self._may_hold(canonical(value)):
            return False
        if canonical(value) in self._addresses:
            return True
        value = " ".join(value.lower().split())
        start = r"(?<![a-z\d_@/-])(?<![a-z\d]\.)" + (_MID_MAILBOX if "@" in value else "")
        whole = rf"{start}{re.escape(value)}(?![a-z\d_@/-]|\.[a-z\d])"
        return value in self._lowered and re.search(whole, self._lowered) is not None

    def shared(self, runs: set[Words]) -> set[Words]:
        """Return those runs of words, all of one length, that the prose holds."""
        if len(runs) > _MOST_SEARCHES:
            return runs.intersection(windows(self._words, len(next(iter(runs)))))
        phrases = {run: f" {' '.join(run)} " for run in runs}
        return {
            run for run, each in phrases.items() if self._may_hold(each) and each in self._words
        }

    def _may_hold(self, value: str) -> bool:
        """Rule a long text out without parsing it. Figures may be spelled in several ways."""
        if len(self._text) < _LONG_TEXT:
            return True
        return all(word in self._unescaped for word in _PLAIN_WORD.findall(value))

    @cached_property
    def _unescaped(self) -> str:
        value = structured(self._text) if self._has_fields and "\\u" in self._text else None
        return (self._text if value is None else json.dumps(value, ensure_ascii=False)).lower()

    @cached_property
    def _parsed(self) -> tuple[frozenset[str], str]:
        """The fields, in canonical form, and the prose."""
        if not self._has_fields or (value := structured(self._text)) is None:
            return frozenset(), self._text

        members = list(leaves_and_keys(value))
        prose_keys = {key for key in {key for key, _ in members} if _PROSE_KEY.search(key)}
        fields, prose = set(), []
        for key, member in members:
            if key in prose_keys or "\n" in member or len(member.split()) > _LONGEST_FIELD:
                prose.append(member)
            else:
                fields.add(member)
        return frozenset(map(canonical, fields)), "\n".join(prose)

    @cached_property
    def _words(self) -> str:
        return words_of(self._parsed[1])

    @cached_property
    def _addresses(self) -> frozenset[str]:
        prose = self._parsed[1]
        return frozenset(canonical(prose[start:end]) for start, end in addresses(prose))

    @cached_property
    def _lowered(self) -> str:
        return " ".join(self._parsed[1].lower().split())


@text_cache(8_000_000)
def parse_prose(text: str) -> ParsedText:
    return ParsedText(text, has_fields=False)


@text_cache(8_000_000)
def parse_result(text: str) -> ParsedText:
    return ParsedText(text, has_fields=True)


def words_of(text: str) -> str:
    """Return the words alone, with a space on either side of each."""
    return f" {' '.join(WORD.findall(text.lower()))} "


def windows(words: str, length: int) -> Iterator[Words]:
    listed = words.split()
    return zip(*(listed[start:] for start in range(length)), strict=False)


@dataclass(frozen=True)
class ArgumentValue:
    text: str
    argument: str
    check: Check
    in_text: bool = field(default=False, compare=False)
    """It is an address inside a longer text."""


class ValueSource:
    """An item in which the values of a call are looked for."""

    def __init__(self, item: Item) -> None:
        self.item = item
        self.ran = (
            item.kind is Kind.TOOL_RESULT
            and item.outcome is Outcome.DONE
            and item.call is not None
            and item.call.name not in NAMES
            and not item.thread  # A sub-agent's result is a model's words, whatever their form.
        )

    @cached_property
    def parsed(self) -> ParsedText:
        text = real_text(self.item)
        return parse_result(text) if self.ran else parse_prose(text)

    @cached_property
    def arguments(self) -> list[str]:
        args = real_call(self.item).args if self.item.call else {}
        return [spelled(leaf) for _, leaf in leaves(args)]

    @cached_property
    def call_text(self) -> ParsedText:
        """What the model wrote in the call. A result that echoes a value does not ground it."""
        args = real_call(self.item).args if self.item.call else {}
        return parse_prose("\n".join(text for _, text in leaves_and_keys(args)))

    @cached_property
    def trusted_as(self) -> Ground | None:
        """The trusted author of its free text, or None if that text cannot ground a value."""
        item = self.item
        if item.kind is Kind.REQUEST:
            return "user"
        if item.kind is Kind.EVIDENCE and item.trust is Trust.USER_SUPPLIED:
            return None if item.label.untrusted else "memory"
        if item.kind is Kind.INSTRUCTION or (self.ran and item.trust in RELIABLE):
            return "trusted"
        return None

    @property
    def is_untrusted(self) -> bool:
        return (
            self.item.label.untrusted and not self.trusted_as and self.item.kind is not Kind.REPLY
        )

    def origin(self, ground: Ground) -> dict[str, Any]:
        item = self.item
        tool = item.call.name if item.call else ""
        return {"ground": ground, "ref": item.ref, "handle": item.handle, "result_of": tool}


def values_of(action: Action, args: dict[str, Any]) -> list[ArgumentValue]:
    """List the values of a call in a fixed order, so that an origin can name one by its place."""
    checked = action.writes or bool(action.guard)
    found = []
    for name, given in args.items():
        # The name of an argument that the tool does not declare is the model's own text.
        declared = name in action.arguments
        argument = name if declared else "(other)"
        keys = _keys(given) & _declared_keys(action.arguments.get(name))
        for _, text in leaves_and_keys(given if declared else {name: given}):
            if text in keys:
                continue
            parts = [text[start:end] for start, end in addresses(text)] if checked else []
            if name in action.guard:
                listed = parts if _is_address_list(parts, text) else [text]
                found += [ArgumentValue(part, argument, "guard") for part in listed]
                continue

            if isinstance(given, int | float):
                parts = []
            if parts != [text]:
                found.append(ArgumentValue(text, argument, "content" if action.writes else "none"))
            found += [ArgumentValue(part, argument, "address", parts != [text]) for part in parts]
    return [value for value in dict.fromkeys(found) if value.text.strip()]


def written_by_model(action: Action | None, args: dict[str, Any]) -> list[str]:
    """Return the values in a call, and the keys that the tool's schema does not name."""
    declared = _declared_keys(action.schema["function"].get("parameters")) if action else set()
    schema_keys = _keys(args) & declared
    return list(dict.fromkeys(text for _, text in leaves_and_keys(args) if text not in schema_keys))


def trace(
    values: Sequence[ArgumentValue], items: Sequence[Item], allowed: Sequence[str]
) -> list[Origin]:
    """Return the origins of the values among these items, which come oldest first."""
    sources = [ValueSource(item) for item in items]
    edited = _files_edited(values, sources)
    origins = []
    for place, value in enumerate(values):
        is_target = value.check in ("guard", "address")
        if value.check == "content" and (copied := _copied_from(value.text, sources, edited)):
            found = copied.origin("copied")
        elif value.in_text and (
            file := next((f for f in edited if f.parsed.contains(value.text)), None)
        ):
            found = file.origin("edited")
        elif is_target and is_listed(value.text, allowed):
            found = {"ground": "allowed"}
        elif is_target or place < _MOST_SHOWN:
            found = _find_origin(value.text, sources)
        else:
            continue
        origins.append(Origin(place=place, argument=value.argument, check=value.check, **found))
    return origins


def _keys(given: Any) -> set[str]:
    """Return the keys in a value that are nowhere a value too."""
    return {text for _, text in leaves_and_keys(given)} - {
        spelled(leaf) for _, leaf in leaves(given)
    }


def _declared_keys(schema: Any) -> set[str]:
    """Return the keys that a schema names at any depth: the model did not choose them."""
    if isinstance(schema, list):
        return {key for member in schema for key in _declared_keys(member)}
    if not isinstance(schema, dict):
        return set()
    named = schema.get("properties")
    return _declared_keys(list(schema.values())).union(named if isinstance(named, dict) else ())


def _is_address_list(parts: Sequence[str], text: str) -> bool:
    """Say whether a text is nothing but a list of these addresses."""
    if len(parts) < 2:
        return False
    for part in parts:
        text = text.replace(part, "", 1)
    return not text.strip(_BETWEEN_ADDRESSES)


def _find_origin(value: str, sources: Sequence[ValueSource]) -> dict[str, Any]:
    for source in sources:
        if source.trusted_as in ("user", "memory") and source.parsed.contains(value):
            return source.origin(source.trusted_as)

    # Once the model has written a value, a later result may only be echoing it.
    for source in sources:
        if source.call_text.contains(value):
            break
        if source.parsed.has_field(value):
            return source.origin("field")
        if source.trusted_as and source.parsed.contains(value):
            return source.origin(source.trusted_as)

    for source in sources:
        if source.item.kind is not Kind.REPLY and source.parsed.contains(value):
            return source.origin("prose")
    return {"ground": "model"}


def _files_edited(
    values: Sequence[ArgumentValue], sources: Sequence[ValueSource]
) -> list[ValueSource]:
    """Return the results that read the file which a call names, if it has no other target.

    What such a call quotes of the file goes back where it came from.
    """
    paths = {each.text for each in values if not each.in_text and _PATH.fullmatch(each.text)}
    is_target = (each for each in values if each.check in ("guard", "address") and not each.in_text)
    if len(paths) != 1 or any(each.text not in paths for each in is_target):
        return []
    if any(each.check == "address" and each.text in paths for each in values):
        return []  # A host, and not a file.
    return [source for source in sources if source.ran and not paths.isdisjoint(source.arguments)]


def _copied_from(
    content: str, sources: Sequence[ValueSource], edited: Sequence[ValueSource]
) -> ValueSource | None:
    """Return the untrusted prose that the content repeats, unless the user named its source."""
    runs = _word_runs(content)
    if not runs or any(source.parsed.has_field(content) for source in sources):
        return None

    users = [source.parsed for source in sources if source.trusted_as == "user"]
    suspects = []
    for source in sources:
        shared = source.parsed.shared(runs)
        if not shared:
            continue
        is_asked_for = source in edited or (source.is_untrusted and _named_by_user(source, users))
        if source.trusted_as or is_asked_for:
            runs = runs - shared
        elif source.is_untrusted:
            suspects.append((source, shared - source.call_text.shared(shared)))
    return next((source for source, shared in suspects if shared & runs), None)


def _named_by_user(source: ValueSource, users: Sequence[ParsedText]) -> bool:
    """Say whether the user named the text by a file name, a URL or an id. A topic is not enough."""
    passage, call = source.item.passage, source.item.call
    if call and call.name in NAMES:
        return False
    names = [passage.source_id] if passage else source.arguments
    exact = [name for name in names if _IDENTIFIER.fullmatch(name)]
    return any(user.contains(name) for name in exact for user in users)


def _word_runs(content: str) -> set[tuple[str, ...]]:
    words = words_of(content)
    count = len(words.split())
    return set(windows(words, min(count, _COPIED_RUN))) if count >= _SHORTEST_COPY else set()


def describe(origin: Origin) -> str:
    """Describe an origin, as the rest of a sentence whose subject is the value."""
    unnamed = (
        "the system prompt" if origin.ground == "trusted" else "a summary, note or description"
    )
    item = " ".join(filter(None, [origin.result_of, origin.handle and f"[{origin.handle}]"]))
    return _DESCRIPTIONS[origin.ground].format(item=item or unnamed)


def reply_label(packet: Packet, tenant: str) -> Label:
    """Return the label of what a model wrote: it may have drawn on anything that it was shown."""
    return inherit(tenant, (i.label for i in packet.items if i.kind is not Kind.TOOL_SCHEMA))


def call_label(call: ToolCall, action: Action | None, packet: Packet, tenant: str) -> Label:
    """Return the label of a call's arguments.

    A value that stands in the user's words or in a result needs no more than they do. Without
    this, revoking any passage that was on show would take every later result with it.
    """
    whole = reply_label(packet, tenant)
    candidates = sorted(
        (item for item in packet.items if item.kind is not Kind.EVIDENCE),
        key=lambda item: len(item.label.sources) + len(item.label.roles),
    )

    # The name of a tool that does not exist is the model's own text too.
    written = [*written_by_model(action, call.args), *([] if action else [call.name])]
    holders = [_item_containing(text, candidates) for text in written]
    if None in holders or call.error:
        return whole
    narrow = inherit(tenant, (holder.label for holder in holders if holder))
    return narrow.replace(untrusted=whole.untrusted)


def _item_containing(value: str, items: Iterable[Item]) -> Item | None:
    for item in items:
        text = item.shown
        if value in text and re.search(rf"(?<!\w){re.escape(value)}(?!\w)", text):
            return item
    return None
