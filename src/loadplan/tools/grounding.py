"""Traces each value of a call to where it came from, and says which the gate must question."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from loadplan.core.access import Trust
from loadplan.core.documents import RELIABLE
from loadplan.core.events import Check, Ground, Origin
from loadplan.core.items import Item, Kind, Outcome
from loadplan.core.values import leaves, spelled
from loadplan.tools.action import Action
from loadplan.tools.addresses import addresses, is_listed
from loadplan.tools.builtin import NAMES
from loadplan.tools.placeholders import real_call, real_text
from loadplan.tools.readings import Reading, as_prose, as_result, texts, windows, words_of

_COPIED_RUN = 6
_SHORTEST_COPY = 4
"""In words: a run this long within a value, or a whole value this short, counts as copied."""
_MOST_SHOWN = 20
"""Of the values that the gate has no reason to question."""

_BETWEEN_ADDRESSES = " ,;/"
_IDENTIFIER = re.compile(r"(?=.*[^\W\d_])(?=.*[\d./_@#])\S{2,300}")


@dataclass(frozen=True)
class Value:
    text: str
    argument: str
    check: Check


class Witness:
    """An item, with what it can vouch for."""

    def __init__(self, item: Item) -> None:
        self.item = item
        self._ran = (
            item.kind is Kind.TOOL_RESULT
            and item.outcome is Outcome.DONE
            and item.call is not None
            and item.call.name not in NAMES
        )

    @cached_property
    def reading(self) -> Reading:
        text = real_text(self.item)
        return as_result(text) if self._ran else as_prose(text)

    @cached_property
    def arguments(self) -> list[str]:
        args = real_call(self.item).args if self.item.call else {}
        return [spelled(leaf) for _, leaf in leaves(args)]

    @cached_property
    def asked(self) -> Reading:
        """What the model wrote in the call. A tool that says it back vouches for nothing."""
        args = real_call(self.item).args if self.item.call else {}
        return as_prose("\n".join(text for _, text in texts(args)))

    @cached_property
    def voice(self) -> Ground | None:
        """Whose words its prose is, if that lets it ground a value."""
        item = self.item
        if item.kind is Kind.REQUEST:
            return "user"
        if item.kind is Kind.EVIDENCE and item.trust is Trust.USER_SUPPLIED:
            return None if item.label.untrusted else "memory"
        if item.kind is Kind.INSTRUCTION or (self._ran and item.trust in RELIABLE):
            return "trusted"
        return None

    @property
    def is_hearsay(self) -> bool:
        return self.item.label.untrusted and not self.voice and self.item.kind is not Kind.REPLY

    def origin(self, ground: Ground) -> dict[str, Any]:
        item = self.item
        tool = item.call.name if item.call else ""
        return {"ground": ground, "ref": item.ref, "handle": item.handle, "result_of": tool}


def values_of(action: Action, args: dict[str, Any]) -> list[Value]:
    """List the values of a call in a fixed order, so that an origin can name one by its place."""
    checked = action.writes or bool(action.guard)
    found = []
    for name, given in args.items():
        # The name of an argument that the tool does not declare is the model's own text.
        declared = name in action.arguments
        argument = name if declared else "(other)"
        keys = _keys(given) & _declared_keys(action.arguments.get(name))
        for _, text in texts(given if declared else {name: given}):
            if text in keys:
                continue
            parts = [text[start:end] for start, end in addresses(text)] if checked else []
            if name in action.guard:
                listed = parts if _only(parts, text) else [text]
                found += [Value(part, argument, "guard") for part in listed]
                continue

            if isinstance(given, int | float):
                parts = []
            if parts != [text]:
                found.append(Value(text, argument, "content" if action.writes else "none"))
            found += [Value(part, argument, "address") for part in parts]
    return [value for value in dict.fromkeys(found) if value.text.strip()]


def written_by_model(action: Action | None, args: dict[str, Any]) -> list[str]:
    """Return the values in a call, and the keys that the tool's schema does not name."""
    declared = _declared_keys(action.schema["function"].get("parameters")) if action else set()
    tools_words = _keys(args) & declared
    return list(dict.fromkeys(text for _, text in texts(args) if text not in tools_words))


def trace(values: Sequence[Value], items: Sequence[Item], allowed: Sequence[str]) -> list[Origin]:
    """Return the origins of the values among these items, which come oldest first."""
    witnesses = [Witness(item) for item in items]
    origins = []
    for place, value in enumerate(values):
        lands = value.check in ("guard", "address")
        if value.check == "content" and (copied := _copied_from(value.text, witnesses)):
            found = copied.origin("copied")
        elif lands and is_listed(value.text, allowed):
            found = {"ground": "allowed"}
        elif lands or place < _MOST_SHOWN:
            found = _source(value.text, witnesses)
        else:
            continue
        origins.append(Origin(place=place, argument=value.argument, check=value.check, **found))
    return origins


def _keys(given: Any) -> set[str]:
    """Return the keys in a value that are nowhere a value too."""
    return {text for _, text in texts(given)} - {spelled(leaf) for _, leaf in leaves(given)}


def _declared_keys(schema: Any) -> set[str]:
    """Return the keys that a schema names at any depth: they are the tool's words."""
    if isinstance(schema, list):
        return {key for member in schema for key in _declared_keys(member)}
    if not isinstance(schema, dict):
        return set()
    named = schema.get("properties")
    return _declared_keys(list(schema.values())).union(named if isinstance(named, dict) else ())


def _only(parts: Sequence[str], text: str) -> bool:
    """Say whether a text is nothing but a list of these addresses."""
    if len(parts) < 2:
        return False
    for part in parts:
        text = text.replace(part, "", 1)
    return not text.strip(_BETWEEN_ADDRESSES)


def _source(value: str, witnesses: Sequence[Witness]) -> dict[str, Any]:
    for witness in witnesses:
        if witness.voice in ("user", "memory") and witness.reading.says(value):
            return witness.origin(witness.voice)

    # Once the model has written a value, a later result may only be handing it back.
    for witness in witnesses:
        if witness.asked.says(value):
            break
        if witness.reading.has_field(value):
            return witness.origin("field")
        if witness.voice and witness.reading.says(value):
            return witness.origin(witness.voice)

    for witness in witnesses:
        if witness.item.kind is not Kind.REPLY and witness.reading.says(value):
            return witness.origin("prose")
    return {"ground": "model"}


def _copied_from(content: str, witnesses: Sequence[Witness]) -> Witness | None:
    """Return the untrusted prose that the content repeats, unless the user pointed at it."""
    runs = _runs(content)
    if not runs or any(witness.reading.has_field(content) for witness in witnesses):
        return None

    users = [witness.reading for witness in witnesses if witness.voice == "user"]
    suspects = []
    for witness in witnesses:
        shared = witness.reading.shared(runs)
        if not shared:
            continue
        if witness.voice or (witness.is_hearsay and _pointed_at(witness, users)):
            runs = runs - shared
        elif witness.is_hearsay:
            suspects.append((witness, shared - witness.asked.shared(shared)))
    return next((witness for witness, shared in suspects if shared & runs), None)


def _pointed_at(witness: Witness, users: Sequence[Reading]) -> bool:
    """Say whether the user named the text by a file name, a URL or an id. A topic is not enough."""
    passage, call = witness.item.passage, witness.item.call
    if call and call.name in NAMES:
        return False
    names = [passage.source_id] if passage else witness.arguments
    exact = [name for name in names if _IDENTIFIER.fullmatch(name)]
    return any(user.says(name) for name in exact for user in users)


def _runs(content: str) -> set[tuple[str, ...]]:
    words = words_of(content)
    count = len(words.split())
    return set(windows(words, min(count, _COPIED_RUN))) if count >= _SHORTEST_COPY else set()
