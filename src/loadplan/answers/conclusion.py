"""Turns a draft that passed into an answer, and any answer into text for a person."""

from loadplan.answers.draft import Draft
from loadplan.answers.statements import Statement
from loadplan.answers.wording import Speech
from loadplan.core.answer import Answer, Citation, Conflict, Status

_OPENINGS = {
    Status.MISSING_EVIDENCE: "I do not have the evidence to answer that.",
    Status.CONFLICTING_EVIDENCE: "The sources disagree.",
    Status.REFUSED: "I cannot help with that.",
}


def conclude(
    draft: Draft, body: list[Statement], citations: list[Citation], conflicts: list[Conflict]
) -> Answer:
    status = Status.CONFLICTING_EVIDENCE if conflicts else _status(draft, body)
    text = draft.text
    for sentence in reversed(body):
        if sentence.added:
            end = len(text[: sentence.claim.end].rstrip(".!| "))
            text = f"{text[:end]} {''.join(f'[{each}]' for each in sentence.added)}{text[end:]}"

    missing, reason = draft.missing, draft.reason
    gaps = [each.claim.text for each in body if each.speech in (Speech.ABSTENTION, Speech.QUESTION)]
    # After a signal, "the order number" is a note and no reply. `readable` makes one of it.
    is_note = all(each.speech is Speech.COURTESY for each in body)

    if status is Status.MISSING_EVIDENCE:
        missing = missing or gaps or ([text] if text else [])
    elif status is Status.REFUSED:
        reason = reason or text
    else:
        missing = missing or gaps

    return Answer(
        status=status,
        answer="" if is_note and status in (Status.MISSING_EVIDENCE, Status.REFUSED) else text,
        citations=tuple(citations),
        missing_evidence=tuple(missing),
        conflicts=tuple(conflicts),
        reason=reason,
    )


def _status(draft: Draft, body: list[Statement]) -> Status:
    """A declared status stands, but "answered" must be borne out by the words."""
    if draft.status is not Status.ANSWERED:
        return draft.status

    kinds = [each.speech for each in body if each.speech is not Speech.COURTESY]
    if not kinds:
        return Status.ANSWERED
    if kinds[0] is Speech.REFUSAL:
        return Status.REFUSED

    answers = Speech.CLAIM in kinds or kinds[0] is Speech.VERDICT
    if not answers or kinds[0] is Speech.ABSTENTION or kinds[-1] is Speech.QUESTION:
        return Status.MISSING_EVIDENCE
    return Status.ANSWERED


def readable(answer: Answer) -> str:
    """Return any answer as a person should read it."""
    if answer.answer:
        lines = [answer.answer]
    else:
        gaps = f"Missing: {'; '.join(answer.missing_evidence)}" if answer.missing_evidence else ""
        lines = [" ".join(filter(None, (_OPENINGS.get(answer.status), answer.reason or gaps)))]

    sides = dict.fromkeys(side for conflict in answer.conflicts for side in conflict.sides)
    if any(side.quote not in answer.answer for side in sides):
        lines += ["", "The sources say:"]
        lines += [f'- "{side.quote}" [{side.handle}]' for side in sides]
    if answer.as_of:
        lines.append(f"As of {' and '.join(answer.as_of)}.")
    return "\n".join(lines)
