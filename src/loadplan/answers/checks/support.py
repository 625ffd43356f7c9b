"""Checks that a claim's grounds say it. A judge's doubt alone marks a claim, and never fails it."""

from collections.abc import Iterator

from loadplan.answers.attribution import Attribution
from loadplan.answers.review import Finding, Review
from loadplan.answers.sentences import Sentence, SentenceType
from loadplan.text.figures import figures
from loadplan.text.terms import terms

# Chosen on the tuning half of the data in benchmarks/answers.py.
_LEAST_ENTAILMENT = 0.5
_POSSIBLE_CONTRADICTION = 0.35
_SURE_CONTRADICTION = 0.98
_LEAST_COVERAGE = 0.5
_MOST_NEW_TERMS = 5
_MOST_NEW_TERMS_IN_A_SUMMARY = 11
_SHORT_CLAIM = 6
_RELATED = 0.4
_RELATED_TO_A_LONG_RESULT = 0.3


def check_support(review: Review) -> Iterator[Finding]:
    for claim in filter(review.is_held_to_source, review.claims):
        # One side contradicts whatever is said of the other. Its figures are still checked.
        gives_sides = any(set(sides) <= set(claim.handles) for sides in review.disputes)
        if (gives_sides and figures(claim.text)) or is_supported(review, claim):
            continue

        cited = "".join(f"[{ground.item.handle}]" for ground in review.cited(claim))
        if cited and _is_contradicted(review, claim):
            yield Finding(claim, f"{cited} says otherwise.")
        elif cited and _is_unrelated(review, claim):
            yield Finding(claim, f"{cited} says nothing like it.")
        else:
            yield Finding(claim, "No source was found to say this.", certain=False)


def is_supported(review: Review, claim: Sentence) -> bool:
    attribution, inference = review.attributions[claim], review.inferences.get(claim)
    if attribution.literal or inference is None:
        return attribution.literal
    if review.policy.chat_judge:
        return inference.entailment >= _LEAST_ENTAILMENT
    if attribution.fits_flags is False:
        return False
    if inference.entailment >= _LEAST_ENTAILMENT:
        return True

    # A small judge misses a claim that sums up several statements, so the words count too.
    if _is_contradicted(review, claim):
        return False
    if attribution.sums_up_a_result:
        return _is_related(attribution) and attribution.new_terms <= _MOST_NEW_TERMS_IN_A_SUMMARY
    if _is_short(claim):
        is_disputed = inference.contradiction >= _POSSIBLE_CONTRADICTION
        most_new = 1 if attribution.coverage > _LEAST_COVERAGE else 0
        return attribution.new_terms <= most_new and not (
            is_disputed and not attribution.fits_flags
        )
    return attribution.new_terms <= _MOST_NEW_TERMS and attribution.coverage >= _LEAST_COVERAGE


def _is_contradicted(review: Review, claim: Sentence) -> bool:
    attribution, inference = review.attributions[claim], review.inferences.get(claim)
    is_sure = inference is not None and inference.contradiction >= _SURE_CONTRADICTION
    if review.policy.chat_judge:
        return is_sure
    if attribution.fits_flags is not None:
        return not attribution.fits_flags and not attribution.new_terms and _is_short(claim)
    # A small judge finds contradictions between unrelated texts, so they must share words.
    return is_sure and attribution.coverage >= _LEAST_COVERAGE


def _is_unrelated(review: Review, claim: Sentence) -> bool:
    # An image may say anything, a yes or no has no words to compare, and reports have their check.
    has_image = any(ground.item.images for ground in review.cited(claim))
    attribution = review.attributions[claim]
    is_statement = claim.type is SentenceType.STATEMENT
    shares_words = attribution.coverage > 0 and attribution.sums_up_a_result
    return is_statement and not (has_image or shares_words or _is_related(attribution))


def _is_related(attribution: Attribution) -> bool:
    least = _RELATED_TO_A_LONG_RESULT if attribution.sums_up_a_result else _RELATED
    return attribution.similarity > least or attribution.fits_flags is not None


def _is_short(claim: Sentence) -> bool:
    return len(terms(claim.text)) <= _SHORT_CLAIM
