"""Works out what each sentence of a reply does, and what it cites."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from loadplan.answers.actions import ActionFact, examine
from loadplan.answers.claims import Claim, claims
from loadplan.answers.draft import Draft
from loadplan.answers.quotes import grounds
from loadplan.answers.support import is_extract
from loadplan.answers.wording import FINITE_VERB, Speech, keywords, plain, speech
from loadplan.core.answer import Status
from loadplan.core.items import Item
from loadplan.core.packet import Packet
from loadplan.text.figures import figures as facts
from loadplan.text.figures import unsupported
from loadplan.text.sentences import LIST_MARKER

_LEAST_SHARE = 0.75
"""Of an uncited sentence's keywords, the share that a source must hold to be taken as its own."""

_FENCE = re.compile(r"(?:```|~~~)\w*")
_TABLE_RULE = re.compile(r"\|[ :|-]+")
_BOLD_HEADING = re.compile(r"(?:\d+\. )?\*\*[^*.!]{1,40}\*\*")


@dataclass(frozen=True)
class Statement:
    claim: Claim
    speech: Speech
    false_action: bool
    added: tuple[str, ...]
    """Handles that code added. The claim is checked against them as if it had cited them."""


def statements(
    text: str, draft: Draft, packet: Packet, actions: Sequence[ActionFact], aside: bool = False
) -> list[Statement]:
    """Read the draft's answer or, as an `aside`, one of its other fields."""
    citable = packet.citable
    sides = (side for dispute in draft.disputes for side in dispute.sides)
    listed = tuple(dict.fromkeys(each.handle for each in (*draft.references, *sides)))
    declines = draft.status in (Status.MISSING_EVIDENCE, Status.REFUSED)
    said = claims(text) if text else []

    found = []
    for position, (claim, by_layout) in enumerate(zip(said, _layout(said), strict=True)):
        explaining = aside or (declines and position == 0 and not claim.handles)
        kind = by_layout or speech(claim.text, explaining=explaining)

        # What a source says word for word is a claim, even if it reads as a question or a greeting.
        items = [citable[handle] for handle in claim.handles or listed if handle in citable]
        cited_refusal = kind in (Speech.REFUSAL, Speech.VERDICT) and bool(claim.handles)
        if cited_refusal or (not explaining and is_extract(claim.text, items)):
            kind = Speech.CLAIM
        if kind is Speech.CLAIM and not claim.handles:
            claim = replace(claim, handles=listed)

        finding = examine(claim, packet, actions)
        added = () if claim.handles or aside else finding.handles
        if added:
            claim = replace(claim, handles=added)
        found.append(Statement(claim, kind, finding.false, added))
    return found


def with_implied_handles(body: Sequence[Statement], packet: Packet) -> list[Statement]:
    """Cite for each uncited claim a tool's result, or a source cited nearby, that has its words.

    Models cite a list or a paragraph once, and seldom cite a look-up that they have just made.
    """
    cited = {handle for each in body for handle in each.claim.handles}
    offered = [item for item in packet.citable.values() if item.call or item.handle in cited]
    return [_attributed(statement, offered) for statement in body]


def _attributed(statement: Statement, offered: Sequence[Item]) -> Statement:
    claim = statement.claim
    if claim.handles or statement.speech is not Speech.CLAIM:
        return statement

    # On a tie the latest wins: a newer look-up corrects an older one.
    best = max(reversed(offered), key=lambda item: _share(claim.text, item), default=None)
    if best is None or _share(claim.text, best) < _LEAST_SHARE:
        return statement
    return replace(statement, claim=replace(claim, handles=(best.handle,)), added=(best.handle,))


def _share(claim: str, item: Item) -> float:
    texts = [*grounds(item), item.call.name if item.call else ""]
    if unsupported(claim, texts):
        return 0

    stated = keywords(" ".join(fact.text for fact in facts(claim)))
    wanted = keywords(plain(claim))
    return len(wanted & (stated | keywords(" ".join(texts)))) / max(len(wanted), 1)


def _layout(said: Sequence[Claim]) -> Iterator[Speech | None]:
    """Yield what each sentence does by its place in Markdown, or None if its words must tell."""
    texts = [claim.text for claim in said]
    in_request = False

    for text, following in zip(texts, [*texts[1:], ""], strict=False):
        verbless = not FINITE_VERB.search(plain(text))
        listed = bool(LIST_MARKER.match(text))
        heads = _TABLE_RULE.fullmatch(following) or (following and _BOLD_HEADING.fullmatch(text))

        if in_request and listed and verbless:
            yield Speech.QUESTION
        elif _FENCE.fullmatch(text) or (heads and verbless):
            yield Speech.COURTESY
        else:
            yield None

        if not listed:
            in_request = text.endswith(":") and speech(text) is Speech.QUESTION
