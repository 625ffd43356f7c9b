"""Checks that a reply shows every side of a conflict."""

from collections.abc import Iterator

from loadplan.answers.review import Finding, Review
from loadplan.core.answer import Status


def check_conflicts(review: Review) -> Iterator[Finding]:
    relied_on = handles_relied_on(review)
    for sides in review.disputes:
        if relied_on.intersection(sides) and not relied_on.issuperset(sides):
            named = " and ".join(f"[{handle}]" for handle in sides)
            message = f"{named} disagree. Begin with CONFLICT: and say what each says."
            yield Finding(None, message)

    if review.draft.status is Status.CONFLICTING_EVIDENCE and len(relied_on) < 2:
        yield Finding(None, "A conflict needs two sources. Cite each side.")


def handles_relied_on(review: Review) -> set[str]:
    """Return what the reply cites, and what its uncited claims were taken from."""
    handles = {handle for sentence in review.sentences for handle in sentence.handles}
    handles.update(reference.handle for reference in review.draft.listed)
    for claim, attribution in review.attributions.items():
        if not claim.handles and attribution.coverage >= 0.5:
            handles.update(attribution.handles)
    return handles & review.citable.keys()
