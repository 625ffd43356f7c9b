"""Turns a reply and the findings of its checks into the answer that is delivered."""

import re
from collections.abc import Sequence

from loadplan.answers.checks import Findings
from loadplan.answers.checks.support import is_supported
from loadplan.answers.quotes import best_quote, cite, locate
from loadplan.answers.review import Review
from loadplan.answers.sentences import Sentence, SentenceType
from loadplan.core.answer import Answer, Citation, Claim, Conflict, Status, Verdict
from loadplan.core.items import Item, Outcome
from loadplan.policies.answer import AnswerPolicy, Messages

_FAILURES = {
    "format": "was empty, cut off or malformed",
    "handle": "cited a source that it was not shown",
    "quote": "quoted words that are not in the source",
    "uncited": "made a claim with no source",
    "fact": "gave a number, date or identifier that is not in its source",
    "action": "said that an action was done when it was not",
    "support": "made a claim that its source does not support",
}
_GAPS = (SentenceType.ABSTENTION, SentenceType.QUESTION)


def failures(findings: Findings, policy: AnswerPolicy) -> Findings:
    """Return the findings that the policy does not let through."""
    if policy.enforce == "report":
        return []
    return [(name, each) for name, each in findings if each.certain or policy.enforce == "strict"]


def conclude(review: Review, findings: Findings) -> Answer:
    """Return the answer, without the sentences that failed."""
    policy, failed = review.policy, failures(findings, review.policy)
    checks = {each.sentence: name for name, each in reversed(failed) if each.sentence}
    removed = tuple(checks[sentence] for sentence in review.sentences if sentence in checks)
    kept = [sentence for sentence in review.sentences if sentence not in checks]

    has_substance = any(each.is_claim or each.type in _GAPS for each in kept)
    in_a_note = any(sentence.span == (0, 0) for sentence in checks)
    if (failed and policy.enforce == "strict") or (removed and (in_a_note or not has_substance)):
        return withheld([name for name, _ in failed], policy.messages).replace(removed=removed)

    claims = {each: _claim(review, each, findings) for each in review.claims if each in kept}
    citations = _citations(review, kept, claims)
    conflicts = _conflicts(review, citations)
    status = Status.CONFLICTING_EVIDENCE if conflicts else _status(review, kept)

    draft = review.draft
    if draft.is_data:
        return Answer(
            status=Status.CONFLICTING_EVIDENCE if conflicts else Status.ANSWERED,
            answer=draft.text,
            citations=tuple(citations),
            conflicts=tuple(conflicts),
            claims=tuple(claims.values()),
            data=draft.data,
        )

    text = _edited(review, [each for each in review.sentences if each in checks], claims)
    missing = draft.missing or [each.text for each in kept if each.type in _GAPS]
    if status is Status.MISSING_EVIDENCE and not missing and text:
        missing = [text]
    return Answer(
        status=status,
        answer=f"{text}\n\n{policy.messages.removed}".strip() if removed else text,
        citations=tuple(dict.fromkeys([*citations, *(s for c in conflicts for s in c.sides)])),
        missing_evidence=() if status is Status.REFUSED else tuple(missing),
        conflicts=tuple(conflicts),
        reason=draft.reason or (text if status is Status.REFUSED else ""),
        claims=tuple(claims.values()),
        removed=removed,
        asks_user=any(each.type is SentenceType.QUESTION for each in kept),
    )


def withheld(checks: Sequence[str], messages: Messages) -> Answer:
    """Return the answer for when nothing can be delivered. It repeats nothing of the reply."""
    faults = dict.fromkeys(_FAILURES.get(name, f'failed the check "{name}"') for name in checks)
    return Answer(
        status=Status.MISSING_EVIDENCE,
        answer=messages.withheld,
        missing_evidence=("An answer that passes the checks.",),
        reason=f"The model's reply {', and '.join(faults)}.",
    )


def with_notices(
    answer: Answer, results: Sequence[Item], messages: Messages, is_data: bool
) -> Answer:
    """Tell the user what became of these writes, whatever the model wrote."""
    wordings = {
        Outcome.DONE: messages.done,
        Outcome.FAILED: messages.failed,
        Outcome.UNKNOWN: messages.unknown,
        Outcome.DENIED: messages.denied,
    }
    notices = (
        wordings.get(item.outcome, messages.rejected).replace("{tool}", item.call.name)
        for item in results
        if item.call and item.outcome
    )
    notice = " ".join(filter(None, dict.fromkeys(notices)))
    if not notice:
        return answer
    if answer.answer and not is_data:
        return answer.replace(answer=f"{answer.answer}\n\n{notice}")
    return answer.replace(reason=f"{answer.reason or _gaps(answer)} {notice}".strip())


def readable(answer: Answer, messages: Messages, is_data: bool = False) -> str:
    """Return any answer as a person should read it."""
    if is_data:
        return "\n\n".join(filter(None, (answer.answer, answer.reason)))

    opening = getattr(messages, answer.status, "")
    lines = [answer.answer or f"{opening} {answer.reason or _gaps(answer)}".strip()]
    sides = dict.fromkeys(side for conflict in answer.conflicts for side in conflict.sides)
    if sides and not answer.answer:
        lines += ["", messages.sides]
        lines += [f'- "{side.quote}" [{side.handle}]' for side in sides]
    if answer.as_of:
        lines.append(f"As of {' and '.join(answer.as_of)}.")
    return "\n".join(lines)


def _gaps(answer: Answer) -> str:
    return f"Missing: {'; '.join(answer.missing_evidence)}" if answer.missing_evidence else ""


def _claim(review: Review, sentence: Sentence, findings: Findings) -> Claim:
    against = [each for _, each in findings if each.sentence == sentence]
    verdict: Verdict = "unverified"
    if any(each.certain for each in against):
        verdict = "failed"
    elif not against and is_supported(review, sentence):
        verdict = "supported"

    handles = tuple(ground.item.handle for ground in review.cited(sentence))
    # With no judge, a source that has all of the claim's words is still worth naming.
    attribution = review.attributions[sentence]
    if not sentence.handles and (
        verdict == "supported" or (not against and not attribution.new_terms)
    ):
        handles = attribution.handles
    return Claim(text=sentence.text, handles=handles, verdict=verdict)


def _citations(
    review: Review, kept: Sequence[Sentence], claims: dict[Sentence, Claim]
) -> list[Citation]:
    items = {handle: ground.item for handle, ground in review.citable.items()}
    wanted = [
        (handle, sentence.text)
        for sentence in kept
        for handle in (claims[sentence].handles if sentence in claims else sentence.handles)
    ]
    in_text = {handle for sentence in review.sentences for handle in sentence.handles}
    wanted += [(h, review.packet.question) for h, _ in review.draft.listed if h not in in_text]

    used = {handle for handle, _ in wanted} & items.keys()
    given = [
        (h, locate(quote, items[h])) for h, quote in review.draft.listed if quote and h in used
    ]
    quotes = [(handle, quote) for handle, quote in given if quote]
    unquoted = used - {handle for handle, _ in quotes}
    quotes += [(h, best_quote(text, items[h])) for h, text in wanted if h in unquoted]
    return [cite(items[handle], quote) for handle, quote in dict.fromkeys(quotes)]


def _conflicts(review: Review, citations: Sequence[Citation]) -> list[Conflict]:
    """Return the conflicts that the reply itself declares."""
    draft, question = review.draft, review.packet.question
    cited = {citation.handle: citation for citation in reversed(citations)}

    disputes = [(each.about, [side.handle for side in each.sides]) for each in draft.disputes]
    if not disputes and draft.status is Status.CONFLICTING_EVIDENCE:
        disputes.append(("", [citation.handle for citation in citations]))

    found: dict[frozenset[str], Conflict] = {}
    for about, handles in disputes:
        items = [review.citable[h].item for h in dict.fromkeys(handles) if h in review.citable]
        sides = tuple(cited.get(i.handle) or cite(i, best_quote(question, i)) for i in items)
        if len(sides) > 1:
            found.setdefault(frozenset(handles), Conflict(about=about or question, sides=sides))
    return list(found.values())


def _status(review: Review, kept: Sequence[Sentence]) -> Status:
    """A status that the model declared stands. Otherwise its first real sentence decides."""
    if review.draft.status is not Status.ANSWERED:
        return review.draft.status

    ignored = (SentenceType.NO_CLAIM, SentenceType.DISAGREEMENT)
    types = [sentence.type for sentence in kept if sentence.type not in ignored]
    if types[:1] == [SentenceType.REFUSAL]:
        return Status.REFUSED
    if types[:1] == [SentenceType.ABSTENTION] or (types and set(types) <= set(_GAPS)):
        return Status.MISSING_EVIDENCE
    return Status.ANSWERED


def _edited(review: Review, removed: Sequence[Sentence], claims: dict[Sentence, Claim]) -> str:
    """Take out the failed sentences. Where citations are required, add the implied handles."""
    text, adds_handles = review.draft.text, review.policy.citations == "required"
    for sentence in reversed(review.sentences):
        start, end = sentence.span
        if sentence in removed:
            before, after = text[:start], text[end:].lstrip(" ")
            if not before.rpartition("\n")[2].strip() and after.startswith("\n"):
                before, after = before.rstrip(" "), after[1:]
            text = (before if after[:1].strip() else before.rstrip(" ")) + after
        elif end and adds_handles and sentence in claims and not sentence.handles:
            handles = "".join(f"[{handle}]" for handle in claims[sentence].handles)
            end = len(text[:end].rstrip(".!| "))
            text = f"{text[:end]} {handles}{text[end:]}" if handles else text
    return re.sub(r"\n{3,}", "\n\n", text).strip() if removed else text
