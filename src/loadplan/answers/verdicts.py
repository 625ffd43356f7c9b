"""Turns a reply and the findings of its checks into the answer that is delivered."""

import re
from collections.abc import Mapping, Sequence
from itertools import combinations

from loadplan.answers.actions import took_effect, unbacked_reports
from loadplan.answers.grounds import best_quote, cite, locate
from loadplan.answers.parse import JsonDraft
from loadplan.answers.review import Finding, Findings, Review, Writes
from loadplan.answers.sentences import Sentence, SentenceType
from loadplan.answers.support import is_supported
from loadplan.core.answer import Answer, Citation, Claim, Conflict, Status, Verdict
from loadplan.core.items import Outcome, ToolResult
from loadplan.policies.answer import AnswerPolicy, Messages
from loadplan.text.sentences import CITATION, LIST_MARKER
from loadplan.text.structure import BAR
from loadplan.text.terms import terms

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

_LEAST_SHARED = 0.6


def failures(findings: Findings, policy: AnswerPolicy) -> Findings:
    """Return the findings that the policy does not let through."""
    if policy.enforce == "report":
        return []
    return [(name, each) for name, each in findings if each.certain or policy.enforce == "strict"]


def conclude(review: Review, findings: Findings) -> Answer:
    """Return the answer, with a marker in place of each sentence that failed."""
    draft, policy, failed = review.draft, review.policy, failures(findings, review.policy)
    checks = {each.sentence: name for name, each in reversed(failed)}
    removed = tuple(checks[sentence] for sentence in review.sentences if sentence in checks)
    kept = [sentence for sentence in review.sentences if sentence not in checks]

    # A row that keeps its name and one more cell still says something.
    cut = [each for _, each in failed if each.sentence and each.cells]
    has_substance = any(each.is_claim or each.type in _GAPS for each in kept) or any(
        each.sentence and len(each.sentence.cells) - len(each.cells) > 1 for each in cut
    )
    can_be_cut = policy.enforce != "strict" and all(each and each.span[1] for each in checks)
    if failed and not (has_substance and can_be_cut):
        return withheld([name for name, _ in failed], policy.messages).replace(removed=removed)

    against: dict[Sentence | None, list[Finding]] = {}
    for _, finding in findings:
        against.setdefault(finding.sentence, []).append(finding)
    reports = unbacked_reports(review)
    claims = {
        each: _claim(review, each, against.get(each, []), each in reports)
        for each in kept
        if each.is_claim or each in against
    }
    citations = _citations(review, kept, claims)
    answer = Answer(
        status=Status.ANSWERED,
        answer=draft.answer,
        citations=tuple(citations),
        claims=tuple(claims.values()),
    )
    if isinstance(draft, JsonDraft):
        return answer.replace(data=draft.data)

    text, status = _edited(review, findings, claims), _status(review, kept, claims)
    missing = list(draft.missing_evidence) or [
        s.text for s in kept if s.span[1] and s.type in _GAPS
    ]
    if status is Status.MISSING_EVIDENCE and not missing and text:
        missing = [text]
    return answer.replace(
        status=status,
        answer=text,
        missing_evidence=() if status is Status.REFUSED else tuple(missing),
        conflicts=tuple(_conflicts(review, citations)),
        reason=draft.reason or (text if status is Status.REFUSED else ""),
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


def account_of(writes: Writes, messages: Messages, is_whole: bool, review: Review | None) -> str:
    """Return what the user is told of the turn's writes, whatever the model wrote.

    Those that took effect are named only if the reply is not whole, or reports something else.
    """
    is_doubted = review is not None and bool(unbacked_reports(review))
    wordings = {
        Outcome.DONE: messages.failed,
        Outcome.FAILED: messages.failed,
        Outcome.UNKNOWN: messages.unknown,
        Outcome.DENIED: messages.denied,
    }
    notices = [
        (
            messages.done if took_effect(item) else wordings.get(item.outcome, messages.rejected)
        ).replace("{tool}", item.call.name)
        for item in (*(writes.done if is_doubted or not is_whole else ()), *writes.not_done)
        if isinstance(item, ToolResult)
    ]
    if is_doubted and not notices:
        return messages.none_done
    return " ".join(filter(None, dict.fromkeys(notices)))


def with_account(answer: Answer, account: str, is_data: bool) -> Answer:
    if not account:
        return answer
    if answer.answer and not is_data:
        return answer.replace(answer=f"{answer.answer}\n\n{account}")
    return answer.replace(reason=f"{answer.reason or _gaps(answer)} {account}".strip())


def readable(answer: Answer, messages: Messages, is_data: bool = False) -> str:
    """Return any answer as a person should read it."""
    if is_data:
        return "\n\n".join(filter(None, (answer.answer, answer.reason)))

    opening = getattr(messages, answer.status, "")
    lines = [answer.answer or f"{opening} {answer.reason or _gaps(answer)}".strip()]
    sides = dict.fromkeys(side for conflict in answer.conflicts for side in conflict.sides)
    if sides and not answer.answer:
        lines += ["", messages.sides, *(f'- "{side.quote}" [{side.handle}]' for side in sides)]
    if answer.as_of:
        lines.append(f"As of {' and '.join(answer.as_of)}.")
    return "\n".join(lines)


def _gaps(answer: Answer) -> str:
    return f"Missing: {'; '.join(answer.missing_evidence)}" if answer.missing_evidence else ""


def _claim(review: Review, sentence: Sentence, against: list[Finding], is_unbacked: bool) -> Claim:
    handles = tuple(ground.item.handle for ground in review.cited(sentence))
    verdict: Verdict = "failed" if any(each.certain for each in against) else "unverified"
    if against or is_unbacked:
        return Claim(text=sentence.text, handles=handles, verdict=verdict)

    basis = review.basis[sentence]
    if is_supported(review, sentence):
        verdict = "supported"
        # It is given the source that it is true of, if it cites another or none.
        if set(handles).isdisjoint(basis.handles):
            handles = basis.handles or handles
    elif not sentence.handles and not basis.new_terms:
        handles = basis.handles  # A source that has all of its words is still worth naming.
    return Claim(text=sentence.text, handles=handles, verdict=verdict)


def _citations(
    review: Review, kept: Sequence[Sentence], claims: dict[Sentence, Claim]
) -> list[Citation]:
    """Quote each source that the reply rests on: in the reply's own words, if it gives any."""
    grounds, references = review.citable, review.draft.references
    wanted = [(h, s.text) for s in kept for h in (claims.get(s) or s).handles]
    in_text = {handle for sentence in review.sentences for handle in sentence.handles}
    wanted += [(r.handle, review.packet.question) for r in references if r.handle not in in_text]

    used = {handle for handle, _ in wanted} & grounds.keys()
    given = [
        (r.handle, locate(r.quote, grounds[r.handle].item)) for r in references if r.handle in used
    ]
    quotes = [(handle, quote) for handle, quote in given if quote]
    unquoted = used - {handle for handle, _ in quotes}
    quotes += [(h, best_quote(text, grounds[h])) for h, text in wanted if h in unquoted]
    return [cite(grounds[handle].item, quote) for handle, quote in dict.fromkeys(quotes)]


def _conflicts(review: Review, citations: Sequence[Citation]) -> list[Conflict]:
    """Return the conflicts that the reply itself declares."""
    disputes = [
        (each.about, [c for c in citations if c.handle in {side.handle for side in each.sides}])
        for each in review.draft.conflicts
    ]
    if not disputes and review.draft.status is Status.CONFLICTING_EVIDENCE:
        disputes = [("", list(citations))]

    return [
        Conflict(about=about or review.packet.question, sides=sides)
        for about, quotes in disputes
        if (sides := _sides(quotes))
    ]


def _sides(citations: Sequence[Citation]) -> tuple[Citation, ...]:
    """Return one quote a source: those that are about one thing. A reply may cite others too."""
    pairs = [pair for pair in combinations(citations, 2) if pair[0].handle != pair[1].handle]
    subject = max((terms(a.quote) & terms(b.quote) for a, b in pairs), key=len, default=None)
    if subject is None:
        return ()

    def shared(citation: Citation) -> int:
        return len(subject & terms(citation.quote))

    handles = dict.fromkeys(citation.handle for citation in citations)
    closest = [max((c for c in citations if c.handle == handle), key=shared) for handle in handles]
    return tuple(each for each in closest if 2 * shared(each) >= len(subject))


def _status(review: Review, kept: Sequence[Sentence], claims: dict[Sentence, Claim]) -> Status:
    """Return the status that the model gave, or that of a reply which only declines or asks."""
    if review.draft.status is not Status.ANSWERED:
        return review.draft.status

    types = [each.type for each in kept if each.span[1] and each.type is not SentenceType.NO_CLAIM]
    if not types or any(each.handles or each.verdict == "supported" for each in claims.values()):
        return Status.ANSWERED
    if types[0] is SentenceType.REFUSAL:
        return Status.REFUSED
    lacks = types[0] is SentenceType.ABSTENTION or set(types) <= set(_GAPS)
    return Status.MISSING_EVIDENCE if lacks else Status.ANSWERED


def _edited(review: Review, findings: Findings, claims: dict[Sentence, Claim]) -> str:
    """Put the markers in the text, and the handles that the runtime gave."""
    text, policy = review.draft.answer, review.policy
    objections: dict[Sentence | None, list[Finding]] = {}
    for name, finding in findings if policy.enforce != "report" else ():
        # If no write ran, the runtime's own account follows the reply, and says more than a mark.
        if finding.certain or name != "action" or review.writes.done:
            objections.setdefault(finding.sentence, []).append(finding)

    for sentence in (each for each in reversed(review.sentences) if each.span[1]):
        start, end = sentence.span
        written = text[start:end]
        if sentence in objections:
            written = _with_marker(written, objections[sentence], policy.messages)
        elif sentence in claims:
            written = _with_handles(written, sentence, claims[sentence], policy)
        text = text[:start] + written + text[end:]
    return text


def _with_marker(written: str, against: Sequence[Finding], messages: Messages) -> str:
    """Remove or mark a sentence. A list keeps its item, and a table its row."""
    certain = [each for each in against if each.certain]
    if not written.startswith("|"):
        bullet = LIST_MARKER.match(written)
        return (
            (bullet[0] if bullet else "") + messages.removed
            if certain
            else f"{written} {messages.unverified}"
        )

    opening, *cells = BAR.split(written)
    width = max(len(cells) - 1, 1)
    whole = range(min(width - 1, 1), width) if certain else [width - 1]
    for place in {at for each in certain or against for at in each.cells or whole if at < width}:
        cells[place] = (
            f" {messages.removed} "
            if certain
            else f"{cells[place].rstrip()} {messages.unverified} "
        )
    edited = "|".join([opening, *cells])
    return CITATION.sub("", edited) if any(not each.cells for each in certain) else edited


def _with_handles(written: str, sentence: Sentence, claim: Claim, policy: AnswerPolicy) -> str:
    """Replace handles that the claim is not true of. Add any that the policy requires."""
    if not claim.handles or not set(sentence.handles).isdisjoint(claim.handles):
        return written
    if not sentence.handles and policy.citations != "required":
        return written

    bare = re.sub(r" +(?=[.!|]*$)", "", CITATION.sub("", written))
    end = len(bare.rstrip(".!| "))
    return f"{bare[:end]} {''.join(f'[{handle}]' for handle in claim.handles)}{bare[end:]}"


def with_original_sources(answer: Answer, children: Mapping[str, Answer]) -> Answer:
    """Cite the sub-agents' own sources in the place of their results.

    `children` are the sub-agents' answers, by the handle of their result.
    """
    citations: list[Citation] = []
    for citation in answer.citations:
        if (child := children.get(citation.handle)) is None:
            citations.append(citation)
            continue

        said = [claim.text for claim in answer.claims if citation.handle in claim.handles]
        behind = [each for text in said or [citation.quote] for each in _claims_behind(text, child)]
        originals = [each for claim in behind for each in _citations_of(claim, child)]
        citations += [each.replace(handle=citation.handle) for each in originals] or [citation]

    claims = tuple(_no_surer(claim, children) for claim in answer.claims)
    return answer.replace(citations=tuple(dict.fromkeys(citations)), claims=claims)


def _claims_behind(text: str, child: Answer) -> list[Claim]:
    """Return the child's closest claim, and any other that the text mostly repeats."""
    wanted = terms(text)
    shared = {claim: len(terms(claim.text) & wanted) for claim in child.claims}
    ranked = sorted((claim for claim in shared if shared[claim]), key=lambda claim: -shared[claim])
    more = [each for each in ranked[1:] if shared[each] >= _LEAST_SHARED * len(terms(each.text))]
    return [*ranked[:1], *more]


def _citations_of(claim: Claim, child: Answer) -> list[Citation]:
    def shared(citation: Citation) -> int:
        return len(terms(citation.quote) & terms(claim.text))

    by_handle = ([c for c in child.citations if c.handle == handle] for handle in claim.handles)
    return [max(citations, key=shared) for citations in by_handle if citations]


def _no_surer(claim: Claim, children: Mapping[str, Answer]) -> Claim:
    """Repeating what a sub-agent could not verify does not verify it."""
    if claim.verdict != "supported" or not claim.handles or set(claim.handles) - children.keys():
        return claim
    closest = [each for h in claim.handles for each in _claims_behind(claim.text, children[h])[:1]]
    is_doubted = closest and all(each.verdict != "supported" for each in closest)
    return claim.replace(verdict="unverified") if is_doubted else claim
