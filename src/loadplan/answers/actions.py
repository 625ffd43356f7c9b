"""Holds what a reply says about actions against what was really done."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from loadplan.answers.claims import Claim
from loadplan.answers.deeds import KNOWN_SENSES, LIGHT, Deed, Voice, deeds, sense, senses
from loadplan.answers.quotes import grounds, structure
from loadplan.answers.support import is_extract
from loadplan.answers.wording import NEGATION, Speech, clauses, keywords, plain, speech, words
from loadplan.core.items import Item, Kind, Outcome
from loadplan.core.packet import Packet
from loadplan.text.figures import figures as facts
from loadplan.text.figures import unsupported
from loadplan.text.sentences import sentences

_ALL_DONE = re.compile(r"(?:\w+[,!] )?(?:(?:it|that)(?:'s| is) |you're )?(?:all )?(?:done|set)\W*")
_YOURS = re.compile(r"\byour?\b")
_VAGUE_SUBJECT = re.compile(r"\b(?:it|that|this|request|action|call|everything)\b")
_EMPTY_FIELD = re.compile(r'"[^"]*"\s*:\s*(?:false|null|0(?:\.0+)?(?![\d.])|""|\[\]|"no")')
_NOT_RUN = (Outcome.REJECTED, Outcome.DENIED, Outcome.CANCELLED, Outcome.ANSWERED)
_REPORTS = (
    (r"\b(?:unknown|unclear|not sure|whether|(?:not|n't) confirm)\b", (Outcome.UNKNOWN,)),
    (r"\b(?:rejected|declined|denied|refused|blocked|turned down)\b", _NOT_RUN[:2]),
    (r"\b(?:failed|error|timed out)\b", (Outcome.FAILED,)),
    (r"\b(?:was|been) (?:cancell?ed|withdrawn)\b", (Outcome.CANCELLED,)),
    (rf"{NEGATION.pattern}|\bunable\b", (*_NOT_RUN, Outcome.FAILED)),
)
_CONTENT_EDITS = ("update", "create", "delete", "exchange", LIGHT)


class ActionFact(NamedTuple):
    """A write tool of the agent, and whether it was really performed on this thread."""

    tool: str
    description: str
    done: bool


class Finding(NamedTuple):
    false: bool = False
    """The sentence says that something was done, and it was not."""
    handles: tuple[str, ...] = ()
    """The records that the whole sentence truthfully reports, if it does."""


def examine(claim: Claim, packet: Packet, actions: Sequence[ActionFact]) -> Finding:
    records = _records(packet, actions)
    if _ALL_DONE.fullmatch(plain(claim.text)):
        results = [record for record in records if record.kind is Kind.TOOL_RESULT]
        return Finding(false=bool(results) and not _ends_done(results))

    citable = packet.citable
    cited = [citable[handle] for handle in claim.handles if handle in citable]
    readings = [item for item in cited or citable.values() if item not in records]

    reported = {clause: _setbacks(clause, records) for clause in clauses(claim.text)}
    for deed in deeds(claim.text):
        if deed.sense == "cancel" and reported[deed.clause]:
            continue

        tools = _meant(deed, actions)
        if not tools and not _needs_no_tool(deed):
            continue

        own = [record for record in records if _tool(record) in {tool.tool for tool in tools}]
        proof = _proof(deed, own, cited) if any(tool.done for tool in tools) else None
        if proof is not None:
            reported[deed.clause] = proof
        elif not _source_says(deed, claim, readings, is_cited=bool(cited)):
            return Finding(false=True)

    return Finding(handles=_whole_report(reported))


def _records(packet: Packet, actions: Sequence[ActionFact]) -> list[Item]:
    """Return the packet's write calls, oldest first."""
    tools = {action.tool for action in actions}
    records = [
        item
        for item in packet.citable.values()
        if item.call and (item.writes or item.kind is Kind.RECEIPT or item.call.name in tools)
    ]
    return sorted(records, key=lambda item: (len(item.handle), item.handle))


def _tool(record: Item) -> str:
    return record.call.name if record.call else ""


def _name_senses(tool: str) -> set[str]:
    return senses(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", tool)) - {LIGHT}


def _meant(deed: Deed, actions: Sequence[ActionFact]) -> list[ActionFact]:
    """Return the tools that fit the deed best."""
    said = senses(deed.clause)

    def fit(action: ActionFact) -> int:
        name = _name_senses(action.tool)
        own = name | set(map(sense, words(action.description)[:1])) - {LIGHT}
        verbs = own & KNOWN_SENSES
        # "Order placed" is no claim about cancel_order, but "Ticket issued" is about create_ticket.
        topic = verbs if verbs - {"create", "send"} else own

        if deed.sense in own:
            return 2 + len(name & said)
        if deed.sense in (LIGHT, "send", "create") and topic & said:
            return 1 + len(name & said)
        if deed.sense == LIGHT:
            return int(bool(_VAGUE_SUBJECT.search(deed.clause)) and deed.voice is not Voice.PAST)
        described = deed.sense in senses(action.description) or not verbs
        return int(deed.voice is Voice.OWN and deed.sense in KNOWN_SENSES and described)

    best = max(map(fit, actions), default=0)
    return [action for action in actions if best and fit(action) == best]


def _needs_no_tool(deed: Deed) -> bool:
    """Whether the words claim an action even though the agent has no tool for it."""
    if deed.sense not in KNOWN_SENSES:
        return False

    yours = bool(_YOURS.search(deed.clause))
    names_effect = bool(senses(deed.clause) & KNOWN_SENSES.difference(_CONTENT_EDITS))
    if deed.voice is Voice.OWN:
        return names_effect or (yours and deed.sense != LIGHT)
    headline = deed.voice is Voice.STATE and len(words(deed.clause)) <= 3
    return (names_effect and (yours or headline)) or (yours and deed.sense != LIGHT)


def _proof(deed: Deed, records: list[Item], cited: list[Item]) -> list[Item] | None:
    """Return the records that show a performed tool did this very deed, or None."""
    named = [record for record in records if record in cited]
    done = [record for record in records if record.outcome is Outcome.DONE]
    if named and not any(record in done for record in named):
        return None

    shown = [text for record in done for text in grounds(record)]
    gaps = unsupported(deed.clause, shown)
    stated = facts(deed.clause)

    # Other sources may add a date or a term, but not what was acted on or for how much.
    has_amount = any(fact.kind == "number" for text in shown for fact in facts(text))
    others = [item for item in cited if item not in records and (item.passage or not has_amount)]
    for fact in (fact for fact in stated if fact.text in gaps):
        elsewhere = (text for item in others for text in grounds(item))
        if fact.kind == "identifier" or unsupported(fact.text, elsewhere):
            return None

    matched = {fact.text for fact in stated}.difference(gaps)
    if not matched:
        return (named or done[-1:]) if named or _ends_done(records) else None

    def misses(record: Item) -> set[str]:
        return matched.intersection(unsupported(deed.clause, grounds(record)))

    exact = [record for record in done if not misses(record)]
    return exact[-1:] or [record for record in done if misses(record) != matched]


def _ends_done(records: list[Item]) -> bool:
    """Whether the latest call took effect, itself or as an earlier one just like it."""
    calls = [(record.call.name, record.call.args) for record in records if record.call]
    return not calls or any(
        record.outcome is Outcome.DONE and call == calls[-1]
        for record, call in zip(records, calls, strict=True)
    )


def _source_says(deed: Deed, claim: Claim, readings: list[Item], *, is_cited: bool) -> bool:
    """Whether a document or a look-up itself reports the deed."""
    if deed.voice is Voice.OWN:
        return (
            is_cited and not re.search(r"\bi\b", deed.clause) and is_extract(claim.text, readings)
        )

    names = [fact.text for fact in facts(deed.clause) if fact.kind == "identifier"]
    topic = {deed.sense} if deed.sense != LIGHT else senses(deed.clause) & KNOWN_SENSES - {LIGHT}
    history = deed.voice is Voice.PAST and not _YOURS.search(deed.clause) and not names

    for item in readings:
        if item.outcome not in (None, Outcome.DONE) or not (is_cited or item.call):
            continue
        if unsupported(", ".join(names), grounds(item)):
            continue
        if is_extract(claim.text, [item]) or _reports(item, topic or {LIGHT}):
            return True
        if history and item.passage and not unsupported(deed.clause, grounds(item)):
            return bool(facts(deed.clause)) or not _name_only(deed)
    return False


def _name_only(deed: Deed) -> bool:
    """Whether the clause is about nothing but the action, as in "The refund was issued"."""
    return all(sense(word) in KNOWN_SENSES or not keywords(word) for word in words(deed.clause))


def _reports(item: Item, topic: set[str]) -> bool:
    if structure(item) is not None or item.kind is Kind.DIGEST:
        text = plain(_EMPTY_FIELD.sub("", item.shown)).replace("_", " ")
        past = re.findall(r"(?<!not )(?<!be )\b(?:[a-z]+ed|sent|paid|done|complete)\b", text)
        said = set(map(sense, past))
        return bool(topic & said) or (LIGHT in said and bool(topic & senses(text)))

    said_sentences = (piece[start:end] for piece in item.pieces for start, end in sentences(piece))
    return any(
        told.sense in topic or (told.sense == LIGHT and topic & senses(told.clause))
        for sentence in said_sentences
        for told in deeds(sentence)
    )


def _setbacks(clause: str, records: list[Item]) -> list[Item]:
    """Return the record of the action that the clause truthfully says did not take effect."""
    outcomes = next((outcomes for form, outcomes in _REPORTS if re.search(form, clause)), ())
    is_report = re.search(
        r"\b(?:was|were|has|have|did|could|been|is)|ed\b|\bi ?(?:can|'m|am)", clause
    )

    for record in reversed(records if is_report else []):
        name = _name_senses(_tool(record))
        about = (name & KNOWN_SENSES or name) & senses(clause) or _VAGUE_SUBJECT.search(clause)
        if about and not unsupported(clause, grounds(record)):
            return [record] if record.outcome in outcomes else []
    return []


def _whole_report(reported: dict[str, list[Item]]) -> tuple[str, ...]:
    """Return the records' handles, unless another clause makes a claim of its own."""
    records = [record for found in reported.values() for record in found]
    known = keywords(" ".join(text for record in records for text in grounds(record)))

    for clause, found in reported.items():
        own = keywords(clause)
        if not found and speech(clause) is Speech.CLAIM and 2 * len(own & known) < len(own):
            return ()
    return tuple(dict.fromkeys(record.handle for record in records))
