"""Which images go with a request: except for the user's latest, they take the room that is left."""

from collections.abc import Sequence

from loadplan.context.assembly.cost import cost
from loadplan.context.assembly.spec import Request
from loadplan.core.items import ImageItem, Item, Kind
from loadplan.core.manifest import Omission, Reason
from loadplan.core.packet import Counter

MOST_IMAGES = 8
"""In one request, unless the user sends more. Mistral takes no more."""


def own_images(request: Item, images: Sequence[Item], call: Request) -> list[Item]:
    """Return the images of this turn's request. They are pinned, as it is."""
    return [] if call.no_user_images else [each for each in images if each.ref in request.images]


def illustrate(
    shown: Sequence[Item],
    images: Sequence[Item],
    pinned: Sequence[Item],
    call: Request,
    room: int,
    counter: Counter,
) -> tuple[list[Item], list[Omission]]:
    """Put images just before their parents while there is room, and list those left out.

    `images` are the eligible ones. The `pinned` ones are sent, and take none of the room.
    """
    eligible = {image.ref: image for image in images}
    parents = [item for item in shown if item.images and not item.carried]
    omissions = []

    def omit(ref: str, reason: Reason, detail: str) -> None:
        omissions.append(Omission(reason=reason, detail=detail, kind=Kind.IMAGE, ref=ref))

    chosen = {image.ref: image for image in pinned}
    for ref, parent in _by_priority(parents).items():
        if ref in chosen:
            continue
        if barred := call.no_user_images if parent.kind is Kind.REQUEST else call.no_images:
            omit(ref, Reason.NOT_ALLOWED, barred)
        elif ref not in eligible:
            continue  # Screening has listed it.
        elif not isinstance(eligible[ref], ImageItem):
            omit(ref, Reason.NOT_ALLOWED, "the image is damaged or too large to read")
        elif len(chosen) >= MOST_IMAGES:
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
    """Return each image's parent: the history's, newest first, and then evidence in order."""
    results = [item for item in reversed(parents) if item.kind is not Kind.EVIDENCE]
    evidence = [item for item in parents if item.kind is Kind.EVIDENCE]

    first: dict[str, Item] = {}
    for parent in (*results, *evidence):
        for ref in parent.images:
            first.setdefault(ref, parent)
    return first
