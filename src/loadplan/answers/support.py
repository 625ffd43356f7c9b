"""Asks a judge about the claims that no rule verifies, and says which are supported."""

import re
from collections.abc import Iterator

from loadplan.answers.quotes import best_quote
from loadplan.answers.record_claims import Fit
from loadplan.answers.review import Finding, Review
from loadplan.answers.sentences import Sentence
from loadplan.core.answer import Status
from loadplan.core.items import Evidence
from loadplan.core.packet import Inference
from loadplan.text.sentences import LIST_MARKER
from loadplan.text.terms import NEGATION, terms

# Chosen on the tuning half of the data in benchmarks/answers.py.
_LEAST_ENTAILMENT = 0.05
_SOME_CONTRADICTION = 0.2
_SURE_CONTRADICTION = 0.99
_LEAST_COVERAGE = 0.5

_LEAST_OF_ANOTHER_JUDGE = 0.2
"""The default judge gives far less to what does not follow. That is not known of others."""
_FEWEST_TERMS = 3
_MOST_PASSAGE_WORDS = 220
_LONGEST_WHOLE_EVIDENCE = 12_000
_OPENING = re.compile(r"(?:[^,:\d]{1,45}[,:]|\D{1,45}? that) (?=\S+ \S+ \S)")


def claims_to_weigh(review: Review) -> dict[Sentence, tuple[str, str]]:
    """Return the evidence and the text of each claim for the judge to weigh."""
    if not review.policy.checks("support"):
        return {}

    asked = {}
    for claim, evidence in review.evidence.items():
        if evidence.match.fit is not Fit.VERIFIED and review.is_held_to_source(claim):
            if review.policy.chat_judge:
                row = "; ".join(map(": ".join, claim.cells))
                asked[claim] = (
                    _whole_evidence(review, claim),
                    row or f"{claim.denial} {claim.text}".strip(),
                )
            elif not claim.cells:
                asked[claim] = (evidence.text, _without_opening(review, claim))
    return {claim: pair for claim, pair in asked.items() if pair[0]}


def claims_to_weigh_again(review: Review) -> dict[Sentence, tuple[str, str]]:
    """Pair each claim that the default judge left open with the whole of its closest passage."""
    asked = {}
    for claim in review.inferences:
        evidence = review.evidence[claim]
        passages = [each for each in evidence.grounds if isinstance(each.item, Evidence)]
        if passages and not (review.has_own_judge or is_supported(review, claim)):
            closest = max(passages, key=lambda each: len(each.terms & terms(claim.text)))
            words = closest.item.shown.split()
            if evidence.coverage >= _LEAST_COVERAGE and len(words) <= _MOST_PASSAGE_WORDS:
                asked[claim] = (" ".join(words), _without_opening(review, claim))
    return asked


def better_of(first: Inference, second: Inference) -> Inference:
    """Return the second inference if it supports a claim, unless the first surely refutes it."""
    is_clear = second.entailment >= _LEAST_ENTAILMENT and second.contradiction < _SOME_CONTRADICTION
    return second if is_clear and first.contradiction < _SURE_CONTRADICTION else first


def _without_opening(review: Review, claim: Sentence) -> str:
    """Drop an opening such as "Based on the documents,", which a small judge wants proof of."""
    if claim.denial:
        return f"{claim.denial} {claim.text}"
    opening = _OPENING.match(claim.text)
    if opening is None or NEGATION.search(opening[0]) or any(map(str.isupper, opening[0][1:])):
        return claim.text
    said = terms(opening[0])
    shared = said & frozenset().union(*(each.terms for each in review.grounds if each.is_data))
    return claim.text if 2 * len(shared) > len(said) else claim.text[opening.end() :]


def _whole_evidence(review: Review, claim: Sentence) -> str:
    """Return all the data if it is short, or else the parts that come closest to the claim."""
    data = [ground for ground in review.grounds if ground.is_data]
    for grounds in (data, review.cited(claim)):
        whole = "\n\n".join(f"{ground.label}\n{ground.item.shown}" for ground in grounds)
        if 0 < len(whole) <= _LONGEST_WHOLE_EVIDENCE:
            return whole
    quotes = [best_quote(claim.text, ground) for ground in review.cited(claim) if ground.records]
    return " ".join([review.evidence[claim].text, *quotes]).strip()


def is_supported(review: Review, claim: Sentence) -> bool:
    evidence, inference = review.evidence[claim], review.inferences.get(claim)
    if evidence.match.fit is Fit.VERIFIED:
        return True
    if inference is None or inference.contradiction >= _SOME_CONTRADICTION:
        return False
    least = _LEAST_OF_ANOTHER_JUDGE if review.has_own_judge else _LEAST_ENTAILMENT
    if inference.entailment >= least or inference.certain:
        return inference.entailment >= least

    # A small judge misses a claim that only joins or reorders the words of a few statements.
    said = _without_opening(review, claim)
    is_denied_alike = bool(NEGATION.search(said)) == bool(NEGATION.search(evidence.text))
    return is_denied_alike and terms(said) <= terms(evidence.text)


def check_support(review: Review) -> Iterator[Finding]:
    for claim, inference in review.inferences.items():
        evidence = review.evidence[claim]
        # A small judge finds contradictions between unrelated texts, so they must share words.
        shares_words = (
            evidence.coverage >= _LEAST_COVERAGE and len(terms(claim.text)) >= _FEWEST_TERMS
        )
        # It also finds them in a list of what is not so, and in a reply that reports a gap.
        misleads = (
            claim.denial or claim.tells_of_a_gap or review.draft.status is not Status.ANSWERED
        )
        # A list's fragment takes its meaning from the lines above, which the judge did not read.
        is_listed = LIST_MARKER.match(review.draft.answer, claim.span[0])
        is_fragment = is_listed and not claim.text.endswith((".", "!", "。"))
        # A source cannot know what this turn's write has done since.
        may_be_newer = bool(review.writes.done) and not claim.handles
        is_related = inference.certain or (
            shares_words and not (misleads or is_fragment or may_be_newer)
        )
        # A reply that sets out a conflict contradicts one side or the other.
        is_a_side = review.draft.status is Status.CONFLICTING_EVIDENCE
        if inference.contradiction >= _SURE_CONTRADICTION and is_related and not is_a_side:
            source = "".join(f"[{handle}]" for handle in evidence.handles) or "Its source"
            yield Finding(claim, f"{source} seems to say otherwise.", inference.certain)
