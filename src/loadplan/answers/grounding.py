"""Checks a reply's handles, quotes, facts and claims against what it cites."""

import re
from collections.abc import Iterator

from loadplan.answers.claims import Claim
from loadplan.answers.draft import Reference
from loadplan.answers.quotes import best_quote, cite, grounds, locate
from loadplan.answers.repair import excerpt
from loadplan.answers.statements import Statement
from loadplan.answers.support import supported
from loadplan.answers.wording import NEGATION, Speech
from loadplan.core.answer import Citation, Problem
from loadplan.core.items import Kind
from loadplan.core.packet import Judge, Packet
from loadplan.policies.answer import AnswerPolicy
from loadplan.text.figures import unsupported
from loadplan.text.sentences import sentences
from loadplan.text.terms import terms

_OF_THE_USER = re.compile(r"\W*(?:you (?:said|told me|mentioned)(?: that)?|your|you)\b", re.I)
_FIRST_PERSON = re.compile(r"(?:\w+, )?(?:I|my|we|our)\b", re.I)


def reference_problems(references: list[Reference], packet: Packet) -> Iterator[Problem]:
    citable = packet.citable
    for handle, quote in references:
        if handle not in citable:
            known = ", ".join(f"[{known}]" for known in list(citable)[-20:])
            advice = f"Cite only {known}." if known else "There is nothing to cite."
            yield Problem(check="handle", message=f"[{excerpt(handle)}] was not shown. {advice}")
        elif quote and locate(quote, citable[handle]) is None:
            message = f'"{excerpt(quote)}" is not in [{handle}]. Copy its words exactly.'
            yield Problem(check="quote", message=message)


def citations_of(given: list[Reference], said: list[Statement], packet: Packet) -> list[Citation]:
    citable = packet.citable
    quotes = [(handle, locate(quote, citable[handle]) or "") for handle, quote in given if quote]
    quoted = {handle for handle, _ in quotes}

    wanted = [(handle, each.claim.text) for each in said for handle in each.claim.handles]
    used = {handle for handle, _ in wanted}
    wanted += [(handle, packet.question) for handle, _ in given if handle not in used]
    quotes += [
        (handle, best_quote(text, citable[handle]))
        for handle, text in wanted
        if handle not in quoted
    ]
    return [cite(citable[handle], quote) for handle, quote in dict.fromkeys(quotes)]


def claim_problems(
    sentence: Statement, citations: list[Citation], packet: Packet, policy: AnswerPolicy
) -> Iterator[Problem]:
    claim = sentence.claim
    said = excerpt(claim.text)
    if sentence.false_action:
        message = f'"{said}": no result shows that this was done. Say what really happened.'
        yield Problem(check="action", message=message)
        return

    if not claim.handles and policy.citations == "optional":
        return

    is_claim = sentence.speech is Speech.CLAIM and not _restates_the_user(claim, packet)
    if not claim.handles and (is_claim or (sentence.speech is Speech.VERDICT and not citations)):
        message = f'"{said}" cites nothing. End it with its source\'s handle, or leave it out.'
        yield Problem(check="uncited", message=message)
        return

    # A question or a lead-in may name anything that was shown, such as two orders to choose from.
    citable = packet.citable
    asks = sentence.speech in (Speech.QUESTION, Speech.OFFER) or claim.text.endswith(":")
    items = [citable[handle] for handle in claim.handles or (citable if asks else ())]
    texts = [packet.question, *(item.shown for item in packet.items if item.kind is Kind.REQUEST)]
    texts += [text for item in items for text in grounds(item)]
    texts += citable
    if not is_claim and (claim.text.endswith(":") or sentence.speech is Speech.DISAGREEMENT):
        texts.append("two, three, four, five")  # It counts the reply's own points or sources.

    if missing := unsupported(claim.text, texts):
        where = "".join(f"[{handle}]" for handle in claim.handles) or "any source that it cites"
        message = f'"{said}": {excerpt(", ".join(missing))} is not in {where}.'
        yield Problem(check="fact", message=message)


def _restates_the_user(claim: Claim, packet: Packet) -> bool:
    """What users said of themselves has no handle, and may be said back to them."""
    if claim.handles or not _OF_THE_USER.match(claim.text):
        return False

    own = terms(_OF_THE_USER.sub("", claim.text)) - terms("you your")
    requests = [item.shown for item in packet.items if item.kind is Kind.REQUEST]
    stated = [text[start:end] for text in requests for start, end in sentences(text)]
    return any(
        own <= terms(said) and bool(NEGATION.search(said)) == bool(NEGATION.search(claim.text))
        for said in stated
        if own and _FIRST_PERSON.match(said) and not said.endswith("?")
    )


def support_problems(said: list[Statement], packet: Packet, judge: Judge) -> Iterator[Problem]:
    for claim in (each.claim for each in said if each.speech is Speech.CLAIM):
        if claim.handles and not supported(claim, packet.citable, judge):
            where = "".join(f"[{handle}]" for handle in claim.handles)
            message = f'{where} does not say "{excerpt(claim.text)}". Keep to its words.'
            yield Problem(check="support", message=message)
