"""Runs the checks on a reply. Those on citations are here too."""

from collections.abc import Iterator, Sequence
from typing import Any

from loadplan.answers.actions import check_actions
from loadplan.answers.figures import check_figures
from loadplan.answers.quotes import locate
from loadplan.answers.review import Check, Finding, Findings, Review
from loadplan.answers.support import check_support, is_supported
from loadplan.core.errors import InputError, PolicyError, did_you_mean
from loadplan.core.items import Kind
from loadplan.core.packet import Judge
from loadplan.policies.answer import AnswerPolicy
from loadplan.policies.policy import Policy
from loadplan.text.terms import NEGATION

_LEAST_COVERAGE = 0.75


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
        evidence = review.evidence[claim]
        passages = {g.item.handle for g in evidence.grounds if g.item.kind is Kind.EVIDENCE}
        is_close = evidence.coverage >= _LEAST_COVERAGE and not NEGATION.search(claim.text)
        rests = is_supported(review, claim) or (is_close and claim not in review.inferences)
        if not (rests and passages <= cited):
            yield Finding(claim, "It cites nothing. End it with its source's handle, or drop it.")


def __getattr__(name: str) -> Any:
    if name == "CHECKS":
        raise ImportError("CHECKS is gone. Pass checks=[function] to create_context_agent.")
    raise AttributeError(name)
