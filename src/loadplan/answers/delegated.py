"""Leads the citations of a sub-agent's result back to what the sub-agent itself cited."""

from collections.abc import Mapping

from loadplan.core.answer import Answer, Citation, Claim
from loadplan.text.terms import terms

_LEAST_SHARED = 0.6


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
