"""Stores images under the label of the item that they came in, and finds them for a request."""

from collections.abc import Sequence

from loadplan.core.items import Item, Kind, Picture, Slot
from loadplan.models.pictures import picture_of
from loadplan.nodes.turn import Turn


def with_figures(turn: Turn, passage: Item) -> Item:
    """Return a passage with the images that stand in it. They are stored for all threads."""
    figures = turn.stores.corpus.figures(passage)
    images = [_image(passage, each.name, picture_of(each.image.data)) for each in figures]
    return _attach(turn, passage, images, None)


def with_pictures(turn: Turn, result: Item, pictures: Sequence[Picture]) -> Item:
    """Return a tool's result with the images that it held."""
    images = [_image(result, f"[image {n}]", each) for n, each in enumerate(pictures, start=1)]
    return _attach(turn, result, images, turn.thread)


def images_of(turn: Turn, items: Sequence[Item]) -> list[Item]:
    refs = dict.fromkeys(ref for item in items for ref in item.images)
    slots = [Slot(ref=ref, kind=Kind.IMAGE) for ref in refs]
    return turn.stores.contents.load(slots) if slots else []


def why_no_images(turn: Turn) -> str:
    """Say why no image may be sent, if none may."""
    setting = turn.policy.packing.images
    if turn.policy.redaction.enabled:
        return "redaction is on, and an image cannot be redacted"
    if setting is not None:
        return "" if setting else "packing.images is false"

    if turn.services.model.takes_images:
        return ""
    return "the model is not known to take images; set packing.images if it does"


def _image(parent: Item, name: str, picture: Picture | None) -> Item:
    return Item(kind=Kind.IMAGE, text=name, label=parent.label, trust=parent.trust, picture=picture)


def _attach(turn: Turn, parent: Item, images: Sequence[Item], thread: str | None) -> Item:
    if not images:
        return parent
    stored = turn.stores.contents.put_all(images, thread)
    return parent.but(images=tuple(image.ref for image in stored))
