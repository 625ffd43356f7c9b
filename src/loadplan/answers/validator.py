"""Checks a reply against the packet that it answers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from loadplan.answers.actions import ActionFact
from loadplan.answers.conclusion import conclude, readable
from loadplan.answers.draft import MalformedError, Reference, read
from loadplan.answers.grounding import (
    citations_of,
    claim_problems,
    reference_problems,
    support_problems,
)
from loadplan.answers.repair import feedback, give_up
from loadplan.answers.sides import conflict_problems, shown_conflicts
from loadplan.answers.statements import statements, with_implied_handles
from loadplan.answers.wording import words
from loadplan.core.answer import Answer, Problem, Status
from loadplan.core.packet import Judge, Packet, Reply
from loadplan.policies.answer import AnswerPolicy

__all__ = ["ActionFact", "Checked", "check", "feedback", "give_up", "readable"]


@dataclass(frozen=True)
class Checked:
    answer: Answer | None
    """Set only if the reply passes."""
    problems: tuple[Problem, ...]
    text: str
    """What to show a person. It is never empty, and never holds a claim that failed."""


def check(
    reply: Reply,
    packet: Packet,
    policy: AnswerPolicy,
    *,
    actions: Sequence[ActionFact],
    judge: Judge | None = None,
    conflicts: Sequence[Sequence[str]] = (),
) -> Checked:
    """Return the answer, or all that is wrong with the reply. Only the judge is not pure."""
    if reply.cut_off:
        return _failed([Problem(check="format", message="The reply was cut off. Be brief.")])
    try:
        draft = read(reply.text)
    except MalformedError as error:
        message = f"The reply cannot be read: {error}. Write plain sentences."
        return _failed([Problem(check="format", message=message)])

    body = statements(draft.text, draft, packet, actions)
    if policy.citations == "required":
        body = with_implied_handles(body, packet)
    if draft.status is Status.ANSWERED and not any(words(each.claim.text) for each in body):
        return _failed([Problem(check="format", message="The reply is empty. Write an answer.")])

    asides = [draft.reason, *draft.missing, *(dispute.about for dispute in draft.disputes)]
    # The user's own question, named as what is missing, claims nothing however it is worded.
    asides = [text for text in asides if text not in packet.question]
    notes = [each for text in asides for each in statements(text, draft, packet, actions, True)]
    said = [*body, *notes]
    given = [*draft.references, *(side for dispute in draft.disputes for side in dispute.sides)]
    inline = [Reference(handle) for each in said for handle in each.claim.handles]

    if problems := list(reference_problems([*given, *inline], packet)):
        return _failed(problems)

    citations = citations_of(given, said, packet)
    groups = [[handle for handle in group if handle in packet.citable] for group in conflicts]
    shown = shown_conflicts(draft, body, citations, groups, packet)

    problems = [
        *(problem for each in said for problem in claim_problems(each, citations, packet, policy)),
        *conflict_problems(draft, body, citations, groups, shown, packet),
    ]
    if judge and policy.check_support and not problems:
        problems = list(support_problems(said, packet, judge))
    if problems:
        return _failed(problems)

    answer = conclude(draft, body, citations, shown)
    return Checked(answer, (), readable(answer))


def _failed(problems: Iterable[Problem]) -> Checked:
    distinct = tuple(dict.fromkeys(problems))
    return Checked(None, distinct, readable(give_up(distinct)))
