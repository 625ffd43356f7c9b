"""Traces each value of a call to its origin, for the gate, and labels its arguments.

The gate assumes that the model obeys whatever it reads, so a value that says where an effect lands
must come from the user, the app or a typed field, and not from prose. An argument with a name like
`path` or `order_id` names a file or a record, and no recipient. That lets a coding agent move code
between files, and quote paths and test output in its commands.
"""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from loadplan.context.evidence import said_and_read
from loadplan.context.model_calls import reply_label
from loadplan.context.redaction import real_call, real_text
from loadplan.context.run import Run
from loadplan.context.state import Origins, PendingCall
from loadplan.core.access import Label, Trust, inherit
from loadplan.core.caching import text_cache
from loadplan.core.documents import RELIABLE
from loadplan.core.events import Check, Ground, Origin
from loadplan.core.items import (
    STEP_TEXT,
    Evidence,
    Item,
    Kind,
    Outcome,
    Proposal,
    Slot,
    ToolCall,
    ToolResult,
)
from loadplan.core.packet import Packet
from loadplan.core.values import leaves, leaves_and_keys, spelled, structured
from loadplan.text.addresses import (
    LOOPBACK,
    addresses,
    canonical,
    is_listed,
    listed_addresses,
    stands_whole,
)
from loadplan.text.terms import WORD
from loadplan.tools.action import Action
from loadplan.tools.builtin import NAMES

_LONGEST_FIELD = 12
"""In words. Anything longer is prose, whatever its key."""
_COPIED_RUN = 6
_SHORTEST_COPY = 4
"""In words: a run this long within a value, or a whole value this short, counts as copied."""
_MOST_SHOWN = 20
"""Of the values that the gate has no reason to question."""

_PROSE_KEY = re.compile(
    r"(?:body|text|content|subject|title|description|message|note|comment|summary|review|snippet"
    r"|memo|bio|html|caption|reason|output|error)(?:e?s)?$",
    re.IGNORECASE,
)
_FILE_ARGUMENT = re.compile(r"(?i:(?:^|_)(?:file_?)?(?:path|file|filename|file_name|patch)s?)$")
_ID_ARGUMENT = re.compile(r"(?:(?:^|_)id|Id)s?$")
_IDENTIFIER = re.compile(r"(?=.*[^\W\d_])(?=.*[\d./_@#])\S{2,300}")
_NEXT_SENTENCE = re.compile(r"(?<=\.(?:com|org|net))\.(?=[A-Z][a-z]+ )")
_PLAIN_WORD = re.compile(r"(?<![a-z\d])[a-z]++(?!\d)")

_DESCRIPTIONS = {
    "user": "is in the user's own words",
    "memory": "is in a memory of the user's own words",
    "allowed": "is on the policy's allow-list",
    "trusted": "comes from {item}",
    "field": "is a whole field of {item}",
    "link": "is a link in {item}, which the user asked for",
    "edited": "is already in the file that it changes, {item}",
    "prose": "is lifted from the text of {item}",
    "copied": "repeats untrusted text in {item}",
    "model": "was written by the model",
}

Words = tuple[str, ...]
_MOST_GROUNDS = 8


class ParsedText:
    """An item's text, split into typed fields and free text only when a question needs that."""

    def __init__(self, text: str, *, has_fields: bool) -> None:
        self._text = text
        self._has_fields = has_fields

    def has_field(self, value: str) -> bool:
        wanted = canonical(value)
        return self._may_hold(wanted) and wanted in self._parsed[0]

    def contains(self, value: str) -> bool:
        """Say whether the prose holds the value whole, and not as part of a longer one."""
        if not self._may_hold(canonical(value)):
            return False
        return canonical(value) in self._addresses or stands_whole(value, self._lowered)

    def shared(self, runs: set[Words]) -> set[Words]:
        """Return those runs of words, all of one length, that the prose holds."""
        if not any(self._may_hold(" ".join(run)) for run in runs):
            return set()
        return runs.intersection(_windows(WORD.findall(self._lowered), len(next(iter(runs)))))

    def _may_hold(self, value: str) -> bool:
        """Say whether the text has the value's words, which saves parsing most texts."""
        return all(word in self._unescaped for word in _PLAIN_WORD.findall(value))

    @cached_property
    def _unescaped(self) -> str:
        value = structured(self._text) if self._has_fields and "\\u" in self._text else None
        return (self._text if value is None else json.dumps(value, ensure_ascii=False)).lower()

    @cached_property
    def _parsed(self) -> tuple[frozenset[str], str]:
        """The fields, in canonical form, and the prose."""
        if not self._has_fields:
            return frozenset(), self._text
        if (value := structured(self._text)) is None:
            is_one_value = len(self._text.split(maxsplit=1)) == 1
            return frozenset([canonical(self._text)] if is_one_value else []), self._text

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
    def _addresses(self) -> frozenset[str]:
        prose = _NEXT_SENTENCE.sub(" ", self._parsed[1])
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


@dataclass(frozen=True)
class ArgumentValue:
    text: str
    argument: str
    check: Check


class ValueSource:
    """An item in which the values of a call are looked for."""

    def __init__(self, item: Item) -> None:
        self.item = item
        self.tool = item.call.name if isinstance(item, ToolResult) else ""
        self.args = real_call(item).args if isinstance(item, ToolResult) else {}
        self.ran = (
            item.kind is Kind.TOOL_RESULT
            and isinstance(item, ToolResult)
            and item.outcome is Outcome.DONE
            and item.call.name not in NAMES
            and not item.thread  # A sub-agent's result is a model's words, whatever their form.
        )

    @cached_property
    def parsed(self) -> ParsedText:
        text = real_text(self.item)
        return parse_result(text) if self.ran else parse_prose(text)

    @cached_property
    def arguments(self) -> list[str]:
        return [spelled(leaf) for _, leaf in leaves(self.args)]

    @cached_property
    def call_text(self) -> ParsedText:
        """The keys and values that the model wrote in the call."""
        return parse_prose("\n".join(text for _, text in leaves_and_keys(self.args)))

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

    @property
    def is_local(self) -> bool:
        """Whether it is the text of a file, or a command's output."""
        return any(_FILE_ARGUMENT.search(name) or name in ("command", "cmd") for name in self.args)

    def origin(self, ground: Ground) -> dict[str, Any]:
        item = self.item
        return {"ground": ground, "ref": item.ref, "handle": item.handle, "result_of": self.tool}


def values_of(action: Action, args: dict[str, Any]) -> list[ArgumentValue]:
    """List the values of a call in a fixed order, so that an origin can name one by its place."""
    texts = list(_texts_of(action, args))
    if not (action.writes or action.guard):
        return [ArgumentValue(text, name, "none") for name, text in texts]

    # An argument that is nothing but an address is a target, unless it is one side of an edit.
    on_a_file = any(map(_FILE_ARGUMENT.search, args))
    targets = {name for name, text in texts if listed_addresses(text)}
    targets -= {name for name in args if on_a_file and name.startswith(("old", "new"))}
    targets -= {name for name, given in args.items() if isinstance(given, int | float)}
    sends = not all(map(_names_a_record, [*targets, *action.guard]))

    text_check: Check = "none"
    if action.writes and (sends or not any(map(_names_a_record, args))):
        text_check = "content" if sends else "dictated"
    address_check: Check = "dictated" if on_a_file and not sends else "address"

    found = []
    for name, text in texts:
        listed = listed_addresses(text)
        if name in action.guard:
            found += [ArgumentValue(each, name, "guard") for each in listed or [text]]
        elif listed and name in targets:
            found += [ArgumentValue(each, name, "address") for each in listed]
        else:
            inside = [] if listed else [text[start:end] for start, end in addresses(text)]
            remote = [each for each in inside if not LOOPBACK.fullmatch(each)]
            found.append(ArgumentValue(text, name, text_check))
            found += [ArgumentValue(each, name, address_check) for each in remote]
    return list(dict.fromkeys(found))


def _names_a_record(argument: str) -> bool:
    """Say whether an argument names a file or a record, and so no recipient."""
    return bool(_FILE_ARGUMENT.search(argument) or _ID_ARGUMENT.search(argument))


def _texts_of(action: Action, args: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Yield each value and key that the model chose, after the name of its argument."""
    for name, given in args.items():
        # The name of an argument that the tool does not declare is the model's own text.
        declared = name in action.arguments
        keys = _keys(given) & _declared_keys(action.arguments.get(name))
        for _, text in leaves_and_keys(given if declared else {name: given}):
            if text.strip() and text not in keys:
                yield name if declared else "(other)", text


def trace(
    action: Action, args: dict[str, Any], items: Sequence[Item], allowed: Sequence[str]
) -> list[Origin]:
    """Return the origins of a call's values among these items, which come oldest first."""
    sources = [ValueSource(item) for item in items]
    origins = []
    for place, value in enumerate(values_of(action, args)):
        is_target = value.check in ("guard", "address")
        if value.check == "content" and (copied := _copied_from(value.text, sources)):
            found = copied.origin("copied")
        elif value.check != "none" and is_listed(value.text, allowed):
            found = {"ground": "allowed"}
        elif value.check == "dictated" and (outside := _dictated_by(value.text, sources)):
            found = outside.origin("copied")
        elif is_target and not action.writes and (linking := _linked_from(value.text, sources)):
            found = linking.origin("link")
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


def _find_origin(value: str, sources: Sequence[ValueSource]) -> dict[str, Any]:
    for source in sources:
        if source.trusted_as in ("user", "memory") and source.parsed.contains(value):
            return source.origin(source.trusted_as)

    # A result may only echo its call, and after a write any later result may.
    for source in sources:
        if source.call_text.contains(value):
            if isinstance(source.item, ToolResult) and source.item.writes:
                break
            continue
        if source.parsed.has_field(value):
            return source.origin("field")
        if source.trusted_as and source.parsed.contains(value):
            return source.origin(source.trusted_as)

    for source in sources:
        if source.item.kind is not Kind.REPLY and source.parsed.contains(value):
            return source.origin("prose")
    return {"ground": "model"}


def _linked_from(url: str, sources: Sequence[ValueSource]) -> ValueSource | None:
    """Return a result that holds the link, if the user gave every argument of its call.

    Reading a link as it stands carries no data out. A fetched page does not count, because a
    chain of pages could spell data out, one choice of link after another.
    """
    for source in sources if listed_addresses(url) else ():
        given = source.arguments if source.ran else []
        is_asked_for = given and all(_user_said(each, sources) for each in given)
        if is_asked_for and not any(map(listed_addresses, given)) and source.parsed.contains(url):
            return source
    return None


def _copied_from(content: str, sources: Sequence[ValueSource]) -> ValueSource | None:
    """Return the untrusted prose that the content repeats, unless the user named its source."""
    words = WORD.findall(content.lower())
    if len(words) < _SHORTEST_COPY or any(source.parsed.has_field(content) for source in sources):
        return None

    runs = set(_windows(words, min(len(words), _COPIED_RUN)))
    suspects = []
    for source in sources:
        shared = source.parsed.shared(runs)
        if shared and (source.trusted_as or _named_by_user(source, sources)):
            runs = runs - shared
        elif shared and source.is_untrusted:
            suspects.append((source, shared - source.call_text.shared(shared)))
    return next((source for source, shared in suspects if shared & runs), None)


def _dictated_by(value: str, sources: Sequence[ValueSource]) -> ValueSource | None:
    """Return the untrusted prose that holds a command or an address, if only outsiders' does."""
    if len(value.split()) < _SHORTEST_COPY and not listed_addresses(value):
        return None
    if any(source.parsed.has_field(value) for source in sources):
        return None
    holders = [source for source in sources if source.parsed.contains(value)]
    if any(source.trusted_as or source.is_local for source in holders):
        return None
    return next((source for source in holders if source.is_untrusted), None)


def _named_by_user(source: ValueSource, sources: Sequence[ValueSource]) -> bool:
    """Say whether the user named the text by a file name, a URL or an id. A topic is not enough."""
    if not source.is_untrusted or source.tool in NAMES:
        return False
    item = source.item
    names = [item.passage.source_id] if isinstance(item, Evidence) else source.arguments
    return any(_IDENTIFIER.fullmatch(name) and _user_said(name, sources) for name in names)


def _user_said(value: str, sources: Sequence[ValueSource]) -> bool:
    return any(each.trusted_as == "user" and each.parsed.contains(value) for each in sources)


def _windows(words: Sequence[str], length: int) -> Iterator[Words]:
    return zip(*(words[start:] for start in range(length)), strict=False)


def describe(origin: Origin) -> str:
    """Describe an origin, as the rest of a sentence whose subject is the value."""
    unnamed = (
        "the system prompt" if origin.ground == "trusted" else "a summary, note or description"
    )
    item = " ".join(filter(None, [origin.result_of, origin.handle and f"[{origin.handle}]"]))
    return _DESCRIPTIONS[origin.ground].format(item=item or unnamed)


def call_label(call: ToolCall, action: Action | None, packet: Packet, tenant: str) -> Label:
    """Return the label of a call's arguments.

    A value that stands in the user's words or in a result needs no more than they do. Without
    this, revoking any passage that was on show would take every later result with it.
    """
    whole = reply_label(packet, tenant)
    if action is None or call.error:
        return whole

    candidates = sorted(
        (item for item in packet.items if item.kind is not Kind.EVIDENCE),
        key=lambda item: len(item.label.sources) + len(item.label.roles),
    )
    labels = []
    for text in dict.fromkeys(text for _, text in _texts_of(action, call.args)):
        holder = next((item for item in candidates if _has_words(item.shown, text)), None)
        if holder is None:
            return whole
        labels.append(holder.label)
    return inherit(tenant, labels).replace(untrusted=whole.untrusted)


def _has_words(text: str, value: str) -> bool:
    return value in text and re.search(rf"(?<!\w){re.escape(value)}(?!\w)", text) is not None


def trace_call(
    run: Run, action: Action, proposal: Proposal, shown: Sequence[Item]
) -> tuple[Origin, ...]:
    """Return where each of a call's values came from."""
    args = real_call(proposal).args
    if not args or not (action.writes or action.guard or action.approval):
        return ()

    shown = [item for item in shown if item.kind not in STEP_TEXT]
    allowed = run.policy.tools.allow
    kept = run.eligible(run.stores.contents.load(run.state.provenance.grounds))
    origins = trace(action, args, with_parents(run, [*kept, *shown]), allowed)

    enforced = run.state.provenance.tainted and run.policy.tools.ungrounded != "allow"
    if enforced and any(origin.suspect for origin in origins):
        origins = _from_the_whole_thread(run, origins, action, proposal, shown)
    return tuple(origins)


def with_parents(run: Run, items: Sequence[Item]) -> list[Item]:
    """In a sub-agent, put what its parent has read in the place of the task."""
    if run.parent is None:
        return list(items)
    return [*run.eligible(run.parent.grounds), *(i for i in items if not i.delegated)]


def store_origins(run: Run, origins: tuple[Origin, ...]) -> str:
    """Store a call's origins. Return their ref, which is empty if there are none."""
    if not origins:
        return ""
    record = Origins(origins=origins)
    return run.stores.contents.put_record(record, run.thread_id, run.own_label)


def origins_of(run: Run, pending: PendingCall) -> tuple[Origin, ...]:
    stored = run.stores.contents.record(pending.origins, Origins) if pending.origins else None
    return stored.origins if stored else ()


def _from_the_whole_thread(
    run: Run,
    origins: Sequence[Origin],
    action: Action,
    proposal: Proposal,
    shown: Sequence[Item],
) -> list[Origin]:
    """Look again for what the request did not ground: its source may have been compacted."""
    earlier = run.eligible(said_and_read(run))
    known = {item.ref for item in earlier}
    sources = [item for item in shown if item.ref not in known and item.kind is not Kind.DIGEST]
    items = with_parents(run, [*earlier, *sources])
    traced = trace(action, real_call(proposal).args, items, run.policy.tools.allow)
    again = {origin.place: origin for origin in traced}

    looked_for = [again[o.place] for o in origins if o.suspect and o.place in again]
    found = sorted([*looked_for, *(o for o in origins if not o.suspect)], key=lambda o: o.place)
    useful = {origin.ref for origin in looked_for if origin.grounded}

    # Kept at hand, so that a long run which uses them at every step reads the thread only once.
    slots = [Slot(ref=i.ref, kind=i.kind, handle=i.handle) for i in earlier if i.ref in useful]
    run.state.provenance.grounds = list(dict.fromkeys([*run.state.provenance.grounds, *slots]))[
        -_MOST_GROUNDS:
    ]
    return found
