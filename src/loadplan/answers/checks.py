"""Runs the checks on a reply, and words their findings for the model."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from loadplan.answers.actions import check_actions
from loadplan.answers.figures import check_figures
from loadplan.answers.grounds import locate
from loadplan.answers.review import Check, Finding, Findings, Review
from loadplan.answers.support import check_support, is_supported
from loadplan.core.errors import InputError, PolicyError, did_you_mean
from loadplan.core.items import Kind
from loadplan.core.packet import Judge
from loadplan.policies.answer import AnswerPolicy
from loadplan.policies.policy import Policy
from loadplan.text.terms import NEGATION

_LEAST_COVERAGE = 0.75

_MOST_OBJECTIONS = 40
_LONGEST_SENTENCE = 100
_LONGEST_MESSAGE = 300
_MEND = "Mend what is wrong, keep the rest, and write the whole reply again. "


def run_checks(review: Review, own: Sequence[Check] = ()) -> Findings:
    """Run the built-in checks, and then the app's own."""
    checks = [(name, check) for name, check in _named(own) if review.policy.checks(name)]
    findings = [(name, finding) for name, check in checks for finding in check(review)]

    if review.policy.enforce == "strict" and review.policy.checks("support"):
        objected = {finding.sentence for _, finding in findings}
        findings += [
            ("support", Finding(claim, "No source was found to say this.", certain=False))
            for claim in review.claims
            if claim not in objected and not is_supported(review, claim)
            if claim.handles or review.policy.citations != "optional"
        ]
    return findings


def with_judge(policy: Policy, judge: Any) -> tuple[Policy, Judge | None]:
    """Put a model's name or a chat model in the policy, or else return the app's own judge."""
    if judge is None:
        return policy, None
    if hasattr(judge, "weigh"):
        return policy.replace(answer=policy.answer.replace(judge="")), judge
    if not (isinstance(judge, str) or hasattr(judge, "invoke")):
        raise InputError("judge must be a model's name, a chat model, or an object with weigh().")
    return policy.replace(answer=policy.answer.replace(judge=AnswerPolicy(judge=judge).judge)), None


def require_known_checks(policy: AnswerPolicy, own: Sequence[Check], origin: str) -> None:
    if not isinstance(own, Sequence) or not all(map(callable, own)):
        raise InputError("checks must be a list of functions, each from a Review to Findings.")

    names = [*(name for name, _ in _named(own)), "conflict"]
    for name in policy.skip:
        if name not in names:
            hint = did_you_mean(name, names) or f" The checks are {', '.join(names)}."
            raise PolicyError(f'{origin}: unknown check "{name}" in answer.skip.{hint}')


def _named(own: Sequence[Check]) -> list[tuple[str, Check]]:
    return [
        ("handle", check_handles),
        ("quote", check_quotes),
        ("action", check_actions),
        ("fact", check_figures),
        ("uncited", check_uncited),
        ("support", check_support),
        *((getattr(check, "__name__", type(check).__name__), check) for check in own),
    ]


def check_handles(review: Review) -> Iterator[Finding]:
    """Fail a handle that the thread never had. One that is no longer shown proves nothing."""
    issued = {f"S{number}" for number in range(1, review.next_handle)} | review.citable.keys()
    known = ", ".join(f"[{handle}]" for handle in list(review.citable)[-20:])
    advice = f"Cite only {known}." if known else "There is nothing to cite."

    cited = [(each, handle) for each in review.sentences for handle in each.handles]
    inline = {handle for _, handle in cited}
    listed = [(None, each.handle) for each in review.draft.references if each.handle not in inline]
    for sentence, handle in (*cited, *listed):
        if handle not in issued:
            yield Finding(sentence, f"[{handle}] was not shown. {advice}")


def check_quotes(review: Review) -> Iterator[Finding]:
    for cited in review.draft.references:
        ground = review.citable.get(cited.handle)
        if cited.quote and ground and not locate(cited.quote, ground.item):
            message = f'"{cited.quote}" is not in [{cited.handle}]. Copy its words exactly.'
            resting = [each for each in review.sentences if cited.handle in each.handles]
            yield from [Finding(each, message) for each in resting] or [Finding(None, message)]


def check_uncited(review: Review) -> Iterator[Finding]:
    """Fail a claim that cites nothing shown, if the policy requires citations.

    Models cite a paragraph once, and seldom cite a look-up that they have just made. So a claim
    may rest on a result, on a source that the reply cites elsewhere, or on the user's own words.
    """
    if review.policy.citations != "required":
        return

    cited = {handle for sentence in review.sentences for handle in sentence.handles}
    for claim in (claim for claim in review.claims if not review.cited(claim)):
        basis = review.basis[claim]
        passages = {g.item.handle for g in basis.grounds if g.item.kind is Kind.EVIDENCE}
        is_close = basis.coverage >= _LEAST_COVERAGE and not NEGATION.search(claim.text)
        rests = is_supported(review, claim) or (is_close and claim not in review.inferences)
        if not (rests and passages <= cited):
            yield Finding(claim, "It cites nothing. End it with its source's handle, or drop it.")


def __getattr__(name: str) -> Any:
    if name == "CHECKS":
        raise ImportError("CHECKS is gone. Pass checks=[function] to create_context_agent.")
    raise AttributeError(name)


def note_for(findings: Findings, earlier_notes: Sequence[str]) -> str:
    """Return the note that sends a reply back, or nothing if the model has had its chance.

    A reply goes back again only if it cannot be used at all, or has a fault that is new.
    """
    told = "".join(earlier_notes)
    is_unusable = any(name == "format" for name, _ in findings)
    is_due = is_unusable or any(
        not told or (finding.certain and _line(finding) not in told) for _, finding in findings
    )
    if not is_due:
        return ""

    lines = reasons(sorted((each for _, each in findings), key=lambda each: not each.certain))
    listed = "".join(f"- {line}\n" for line in lines[:_MOST_OBJECTIONS])
    more = len(lines) - _MOST_OBJECTIONS
    return (
        f"Your reply was not shown to the user.\n{listed}"
        + (f"- And {more} more like these.\n" if more > 0 else "")
        + ("" if is_unusable else _MEND)
        + "Do not mention this note."
    )


def reasons(findings: Iterable[Finding]) -> list[str]:
    return list(dict.fromkeys(map(_line, findings)))


def _line(finding: Finding) -> str:
    line = _short(finding.message, _LONGEST_MESSAGE)
    if finding.sentence:
        line = f'"{_short(finding.sentence.text, _LONGEST_SENTENCE)}": {line}'
    # The model's words go back to it in a notice, where a tag must not open.
    return line.replace("<", "&lt;")


def _short(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[:length]}…"
