"""The checks on a reply. To add one, write a function of a `Review` and list it here."""

from collections.abc import Callable, Iterable

from loadplan.answers.checks.actions import check_actions
from loadplan.answers.checks.citations import check_handles, check_quotes, check_uncited
from loadplan.answers.checks.figures import check_figures
from loadplan.answers.checks.support import check_support
from loadplan.answers.review import Finding, Review
from loadplan.core.errors import PolicyError, did_you_mean
from loadplan.policies.answer import AnswerPolicy

CHECKS: dict[str, Callable[[Review], Iterable[Finding]]] = {
    "handle": check_handles,
    "quote": check_quotes,
    "action": check_actions,
    "fact": check_figures,
    "uncited": check_uncited,
    "support": check_support,
}
"""A sentence that fails several is put down to the first."""

Findings = list[tuple[str, Finding]]


def run_checks(review: Review) -> Findings:
    """Return each finding with the name of its check."""
    chosen = {name: check for name, check in CHECKS.items() if review.policy.checks(name)}
    return [(name, finding) for name, check in chosen.items() for finding in check(review)]


def require_known_checks(policy: AnswerPolicy, origin: str) -> None:
    for name in policy.skip:
        if name not in (*CHECKS, "conflict"):
            hint = did_you_mean(name, CHECKS) or f" The checks are {', '.join(CHECKS)}."
            raise PolicyError(f'{origin}: unknown check "{name}" in answer.skip.{hint}')
