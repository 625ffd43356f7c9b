"""Checks that a reply cites and quotes only what was shown, and cites where it must."""

from collections.abc import Iterator

from loadplan.answers.checks.support import is_supported
from loadplan.answers.quotes import locate
from loadplan.answers.review import Finding, Review
from loadplan.core.items import Kind
from loadplan.text.terms import NEGATION

_LEAST_COVERAGE = 0.75


def check_handles(review: Review) -> Iterator[Finding]:
    known = ", ".join(f"[{handle}]" for handle in list(review.citable)[-20:])
    advice = f"Cite only {known}." if known else "There is nothing to cite."

    cited = [(each, handle) for each in review.sentences for handle in each.handles]
    inline = {handle for _, handle in cited}
    listed = [(None, handle) for handle, _ in review.draft.listed if handle not in inline]
    for sentence, handle in (*cited, *listed):
        if handle not in review.citable:
            yield Finding(sentence, f"[{handle}] was not shown. {advice}")


def check_quotes(review: Review) -> Iterator[Finding]:
    for handle, quote in review.draft.listed:
        if quote and handle in review.citable and not locate(quote, review.citable[handle].item):
            message = f'"{quote}" is not in [{handle}]. Copy its words exactly.'
            resting = [each for each in review.sentences if handle in each.handles]
            yield from [Finding(each, message) for each in resting] or [Finding(None, message)]


def check_uncited(review: Review) -> Iterator[Finding]:
    """Models cite a paragraph once, and seldom cite a look-up that they have just made.

    So a claim may go uncited if it rests on a result, on a source that the reply cites elsewhere,
    or on the user's or the app's words, which have no handle.
    """
    if review.policy.citations != "required":
        return

    cited = {handle for sentence in review.sentences for handle in sentence.handles}
    for claim in (claim for claim in review.claims if not claim.handles):
        attribution = review.attributions[claim]
        passages = {g.item.handle for g in attribution.grounds if g.item.kind is Kind.EVIDENCE}
        same_polarity = bool(NEGATION.search(claim.text)) <= bool(
            NEGATION.search(attribution.evidence)
        )
        in_its_words = attribution.coverage >= _LEAST_COVERAGE and same_polarity
        rests = is_supported(review, claim) if review.policy.checks("support") else in_its_words
        if not (rests and passages <= cited):
            yield Finding(claim, "It cites nothing. End it with its source's handle, or drop it.")
