"""Checks that a reply shows every side of a conflict."""

from collections.abc import Iterator

from loadplan.answers.claims import Claim
from loadplan.answers.draft import Dispute, Draft, Reference
from loadplan.answers.quotes import grounds
from loadplan.answers.statements import Statement
from loadplan.answers.support import is_extract
from loadplan.answers.wording import Speech, mentions_disagreement
from loadplan.core.answer import Citation, Conflict, Problem, Status
from loadplan.core.packet import Packet
from loadplan.text.figures import figures as facts
from loadplan.text.figures import unsupported


def shown_conflicts(
    draft: Draft,
    body: list[Statement],
    citations: list[Citation],
    groups: list[list[str]],
    packet: Packet,
) -> list[Conflict]:
    """Return the conflicts of which the reply shows every side: its own, then the known ones."""
    cited = {citation.handle: citation for citation in reversed(citations)}
    known = [Dispute("", [Reference(handle) for handle in group]) for group in groups]
    disputes = [*draft.disputes, *known]

    declared = draft.status is Status.CONFLICTING_EVIDENCE
    if declared or any(mentions_disagreement(each.claim.text) for each in body):
        disputes.append(Dispute("", [Reference(citation.handle) for citation in citations]))

    found: dict[frozenset[str], Conflict] = {}
    for about, sides in disputes:
        handles = dict.fromkeys(side.handle for side in sides)
        is_catch_all = bool(found) and len(disputes) > len(draft.disputes) + len(known)
        if is_catch_all and sides is disputes[-1].sides:
            break
        if len(handles) > 1 and handles.keys() <= cited.keys():
            shown = tuple(cited[handle] for handle in handles)
            conflict = Conflict(about=about or packet.question, sides=shown)
            found.setdefault(frozenset(handles), conflict)
    return list(found.values())


def conflict_problems(
    draft: Draft,
    body: list[Statement],
    citations: list[Citation],
    groups: list[list[str]],
    shown: list[Conflict],
    packet: Packet,
) -> Iterator[Problem]:
    cited = {citation.handle for citation in citations}
    uncited = [
        each.claim for each in body if each.speech is Speech.CLAIM and not each.claim.handles
    ]

    for group in groups:
        relied_on = cited.intersection(group) or any(
            _takes_a_side(claim, group, packet) for claim in uncited
        )
        if relied_on and not cited.issuperset(group):
            sides = " and ".join(f"[{handle}]" for handle in group)
            message = f"{sides} disagree. Write CONFLICT: and say what each says, with its handle."
            yield Problem(check="conflict", message=message)

    if draft.status is Status.CONFLICTING_EVIDENCE and not shown:
        yield Problem(check="conflict", message="A conflict needs two sources. Cite each side.")


def _takes_a_side(claim: Claim, group: list[str], packet: Packet) -> bool:
    """Whether an uncited claim repeats what only some of the sides say."""
    sides = [packet.citable[handle] for handle in group]
    gaps = {tuple(unsupported(claim.text, grounds(side))) for side in sides}
    return len(gaps) > 1 if facts(claim.text) else is_extract(claim.text, sides)
