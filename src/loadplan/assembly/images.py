"""Which images go with a request: they take only the room that its text leaves."""

from collections.abc import Sequence

from loadplan.assembly.cost import cost
from loadplan.core.items import Item, Kind
from loadplan.core.manifest import Omission, Reason
from loadplan.core.packet import Counter

MOST_IMAGES = 8
"""In one request. Mistral takes no more."""


def illustrate(
    shown: Sequence[Item], images: Sequence[Item], barred: str, room: int, counter: Counter
) -> tuple[list[Item], list[Omission]]:
    """Put images just before their parents while there is room, and list those left out.

    `images` are the eligible ones. `barred` says why none may be sent, if none may.
    """
    eligible = {image.ref: image for image in images}
    parents = [item for item in shown if item.images and not item.carried]
    omissions = []

    def omit(ref: str, reason: Reason, detail: str) -> None:
        omissions.append(Omission(reason=reason, detail=detail, kind=Kind.IMAGE, ref=ref))

    chosen: dict[str, Item] = {}
    for ref, parent in _by_priority(parents).items():
        if barred:
            omit(ref, Reason.NOT_ALLOWED, barred)
        elif ref not in eligible:
            continue  # Screening has listed it.
        elif eligible[ref].picture is None:
            omit(ref, Reason.NOT_ALLOWED, "the image is damaged or too large to read")
        elif len(chosen) == MOST_IMAGES:
            omit(ref, Reason.OVER_BUDGET, f"a request holds at most {MOST_IMAGES} images")
        elif (size := cost(image := eligible[ref].replace(group=parent.handle), counter)) > room:
            omit(ref, Reason.OVER_BUDGET, f"no room for an image of {size} tokens")
        else:
            chosen[ref] = image
            room -= size

    items = []
    for item in shown:
        own = [ref for ref in item.images if ref in chosen and chosen[ref].group == item.handle]
        items += [*(chosen.pop(ref) for ref in dict.fromkeys(own)), item]
    return items, omissions


def _by_priority(parents: Sequence[Item]) -> dict[str, Item]:
    """Return each image's parent: results, the newest first, and then evidence in its order."""
    results = [item for item in reversed(parents) if item.kind is not Kind.EVIDENCE]
    evidence = [item for item in parents if item.kind is Kind.EVIDENCE]

    first: dict[str, Item] = {}
    for parent in (*results, *evidence):
        for ref in parent.images:
            first.setdefault(ref, parent)
    return first
