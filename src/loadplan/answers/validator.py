"""Checks a reply against the packet that it answers."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from loadplan.answers.actions import ActionFact, examine
from loadplan.answers.claims import Claim, claims
from loadplan.answers.draft import Dispute, Draft, MalformedError, Reference, read
from loadplan.answers.quotes import best_quote, cite, grounds, locate
from loadplan.answers.support import is_extract, supported
from loadplan.answers.wording import Speech, mentions_disagreement, speech, words
from loadplan.core.answer import Answer, Citation, Conflict, Problem, Status
from loadplan.core.facts import facts, unsupported
from loadplan.core.items import Kind
from loadplan.core.packet import Judge, Packet, Reply
from loadplan.policies.answer import AnswerPolicy

__all__ = ["ActionFact", "Checked", "check", "feedback", "give_up", "readable"]

_MOST_PROBLEMS = 5
_EXCERPT_CHARS = 100
_FAILURES = {
    "format": "was empty, cut off or malformed",
    "handle": "cited a source that it was not shown",
    "quote": "quoted words that are not in the source",
    "uncited": "made a claim with no source",
    "fact": "gave a number, date or identifier that is not in its source",
    "action": "said that an action was done when it was not",
    "conflict": "did not show each side of a conflict",
    "support": "made a claim that its source does not support",
}
_OPENINGS = {
    Status.MISSING_EVIDENCE: "I do not have the evidence to answer that.",
    Status.CONFLICTING_EVIDENCE: "The sources disagree.",
    Status.REFUSED: "I cannot help with that.",
}


@dataclass(frozen=True)
class Checked:
    answer: Answer | None
    """Set only if the reply passes."""
    problems: tuple[Problem, ...]
    text: str
    """What to show a person. It is never empty, and never holds a claim that failed."""


@dataclass(frozen=True)
class _Sentence:
    claim: Claim
    speech: Speech
    false_action: bool
    added: tuple[str, ...]
    """Handles that code added, for an uncited and true report of an action."""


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

    body = _sentences(draft.text, draft, packet, actions)
    if draft.status is Status.ANSWERED and not any(words(each.claim.text) for each in body):
        return _failed([Problem(check="format", message="The reply is empty. Write an answer.")])

    asides = [draft.reason, *draft.missing, *(dispute.about for dispute in draft.disputes)]
    notes = [each for text in asides for each in _sentences(text, draft, packet, actions, True)]
    said = [*body, *notes]
    given = [*draft.references, *(side for dispute in draft.disputes for side in dispute.sides)]
    inline = [Reference(handle) for each in said for handle in each.claim.handles]

    if problems := list(_reference_problems([*given, *inline], packet)):
        return _failed(problems)

    citations = _citations(given, said, packet)
    groups = [[handle for handle in group if handle in packet.citable] for group in conflicts]
    shown = _conflicts(draft, body, citations, groups, packet)

    problems = [
        *(problem for each in said for problem in _claim_problems(each, citations, packet, policy)),
        *_conflict_problems(draft, body, citations, groups, shown, packet),
    ]
    if judge and policy.check_support and not problems:
        problems = list(_support_problems(said, packet, judge))
    if problems:
        return _failed(problems)

    answer = _answer(draft, body, citations, shown)
    return Checked(answer, (), readable(answer))


def feedback(problems: Sequence[Problem]) -> str:
    """Return the message that asks the model to mend its reply."""
    listed = "\n".join(f"- {problem.message}" for problem in problems[:_MOST_PROBLEMS])
    return (
        f"Your reply was not shown to the user.\n{listed}\n"
        "Write the whole reply again. If the data lacks the answer, write MISSING: and what you need."
    )


def give_up(problems: Sequence[Problem]) -> Answer:
    """Return the answer for when repairs have run out. It repeats nothing of the reply."""
    failures = dict.fromkeys(_FAILURES.get(each.check, "failed a check") for each in problems)
    return Answer(
        status=Status.MISSING_EVIDENCE,
        missing_evidence=("An answer that passes the checks.",),
        reason=f"The model's reply {', and '.join(failures) or 'failed a check'}.",
    )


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
    return "\n".join(lines)


def _failed(problems: Iterable[Problem]) -> Checked:
    distinct = tuple(dict.fromkeys(problems))
    return Checked(None, distinct, readable(give_up(distinct)))


def _sentences(
    text: str, draft: Draft, packet: Packet, actions: Sequence[ActionFact], aside: bool = False
) -> list[_Sentence]:
    """Work out what each sentence does, and what it cites."""
    citable = packet.citable
    sides = (side for dispute in draft.disputes for side in dispute.sides)
    listed = tuple(dict.fromkeys(each.handle for each in (*draft.references, *sides)))
    declines = draft.status in (Status.MISSING_EVIDENCE, Status.REFUSED)

    found = []
    for position, claim in enumerate(claims(text) if text else []):
        explaining = aside or (declines and position == 0 and not claim.handles)
        kind = speech(claim.text, explaining=explaining)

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
        found.append(_Sentence(claim, kind, finding.false, added))
    return found


def _reference_problems(references: list[Reference], packet: Packet) -> Iterator[Problem]:
    citable = packet.citable
    for handle, quote in references:
        if handle not in citable:
            known = ", ".join(f"[{known}]" for known in list(citable)[-20:])
            advice = f"Cite only {known}." if known else "There is nothing to cite."
            yield Problem(check="handle", message=f"[{_excerpt(handle)}] was not shown. {advice}")
        elif quote and locate(quote, citable[handle]) is None:
            message = f'"{_excerpt(quote)}" is not in [{handle}]. Copy its words exactly.'
            yield Problem(check="quote", message=message)


def _citations(given: list[Reference], said: list[_Sentence], packet: Packet) -> list[Citation]:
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


def _claim_problems(
    sentence: _Sentence, citations: list[Citation], packet: Packet, policy: AnswerPolicy
) -> Iterator[Problem]:
    claim = sentence.claim
    excerpt = _excerpt(claim.text)
    if sentence.false_action:
        message = f'"{excerpt}": no result shows that this was done. Say what really happened.'
        yield Problem(check="action", message=message)
        return

    if not claim.handles and policy.citations == "optional":
        return

    is_claim = sentence.speech is Speech.CLAIM
    if not claim.handles and (is_claim or (sentence.speech is Speech.VERDICT and not citations)):
        message = f'"{excerpt}" cites nothing. End it with its source\'s handle, or leave it out.'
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
        message = f'"{excerpt}": {_excerpt(", ".join(missing))} is not in {where}.'
        yield Problem(check="fact", message=message)


def _support_problems(said: list[_Sentence], packet: Packet, judge: Judge) -> Iterator[Problem]:
    for claim in (each.claim for each in said if each.speech is Speech.CLAIM):
        if claim.handles and not supported(claim, packet.citable, judge):
            where = "".join(f"[{handle}]" for handle in claim.handles)
            message = f'{where} does not say "{_excerpt(claim.text)}". Keep to its words.'
            yield Problem(check="support", message=message)


def _conflicts(
    draft: Draft,
    body: list[_Sentence],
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


def _conflict_problems(
    draft: Draft,
    body: list[_Sentence],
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


def _answer(
    draft: Draft, body: list[_Sentence], citations: list[Citation], conflicts: list[Conflict]
) -> Answer:
    status = Status.CONFLICTING_EVIDENCE if conflicts else _status(draft, body)
    text = draft.text
    for sentence in reversed(body):
        if sentence.added:
            end = len(text[: sentence.claim.end].rstrip(".!"))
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


def _status(draft: Draft, body: list[_Sentence]) -> Status:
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


def _excerpt(text: str) -> str:
    """Shorten the model's words. They go back to it in a notice, where a tag must not open."""
    short = text if len(text) <= _EXCERPT_CHARS else f"{text[:_EXCERPT_CHARS]}…"
    return short.replace("<", "&lt;")
