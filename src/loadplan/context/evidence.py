"""Prepares what a model is about to read: the turn's passages, their images, and redaction."""

from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest
from secrets import token_hex

from loadplan.context.agent import Agent
from loadplan.context.redaction import Redactor, placeholders_in
from loadplan.context.run import Run
from loadplan.context.transcript import conversation
from loadplan.core.access import inherit
from loadplan.core.events import Retrieved
from loadplan.core.items import (
    AnyItem,
    Evidence,
    ImageItem,
    Item,
    Kind,
    Picture,
    Proposal,
    Slot,
    ToolResult,
)
from loadplan.core.packet import Packet
from loadplan.models.pictures import picture_of


def redact(run: Run, item: AnyItem) -> AnyItem:
    rules = run.policy.redaction
    if not rules.enabled:
        return item
    run.state.provenance.salt = run.state.provenance.salt or token_hex(16)
    return Redactor(rules, run.state.provenance.salt).item(item)


def keep_evidence(run: Run, item: Evidence) -> Evidence:
    """Store a passage for all threads, unless it holds this thread's placeholders."""
    return run.stores.contents.put(item, run.thread_id if item.hidden else None)


def resolve(run: Run, proposal: Proposal, packet: Packet) -> Proposal:
    """Give a call the real values of its placeholders, and the labels of where they are from."""
    wanted = placeholders_in(proposal.call)
    if not wanted:
        return proposal

    holders = _holders(wanted, packet.items)
    if len(holders) < len(wanted) and run.policy.redaction.enabled:
        holders = _holders(wanted, run.eligible(all_that_was_read(run))) | holders

    label = inherit(run.caller.tenant, [item.label for item in (proposal, *holders.values())])
    hidden = {name: holders[name].hidden[name] for name in sorted(holders)}
    return proposal.replace(label=label, hidden=hidden)


def _holders(wanted: set[str], items: Iterable[Item]) -> dict[str, Item]:
    return {name: item for item in items for name in wanted.intersection(item.hidden)}


def said_and_read(run: Run) -> list[Item]:
    """Return this branch's requests, replies and results, and the passages that tools gave."""
    return conversation(run.stores, run.thread_id, run.state.thread.head, results=True)


def all_that_was_read(run: Run) -> list[Item]:
    stores, head = run.stores, run.state.thread.head
    searches = stores.ledger.events(run.thread_id, Retrieved, head=head)
    evidence = stores.contents.load([slot for search in searches for slot in search.found])
    return [*evidence, *said_and_read(run)]


def with_figures(run: Run, passage: Evidence) -> Evidence:
    """Return a passage with the images that stand in it. They are stored for all threads."""
    figures = run.stores.corpus.figures(passage)
    images = [_image(passage, each.name, picture_of(each.image.data)) for each in figures]
    return _attach(run, passage, images, None)


def with_pictures(run: Run, result: ToolResult, pictures: Sequence[Picture]) -> ToolResult:
    """Return a tool's result with the images that it held."""
    images = [_image(result, f"[image {n}]", each) for n, each in enumerate(pictures, start=1)]
    return _attach(run, result, images, run.thread_id)


def images_of(run: Run, items: Sequence[Item]) -> list[Item]:
    refs = dict.fromkeys(ref for item in items for ref in item.images)
    slots = [Slot(ref=ref, kind=Kind.IMAGE) for ref in refs]
    return run.stores.contents.load(slots) if slots else []


def why_no_images(agent: Agent, *, of_user: bool = False) -> str:
    """Say why no image may be sent, if none may. A user's goes to a model that may take it."""
    setting, takes = agent.policy.packing.images, agent.model.inputs.get("image")
    if agent.policy.redaction.enabled:
        return "redaction is on, and an image cannot be redacted"
    if setting is not None:
        return "" if setting else "packing.images is false"

    if takes or (of_user and takes is None):
        return ""
    return "the model is not known to take images; set packing.images if it does"


def _image(parent: Item, name: str, picture: Picture | None) -> Item:
    image = Item(kind=Kind.IMAGE, text=name, label=parent.label, trust=parent.trust)
    return image.to(ImageItem, picture=picture) if picture else image


def _attach(run: Run, parent: AnyItem, images: Sequence[Item], thread: str | None) -> AnyItem:
    if not images:
        return parent
    stored = run.stores.contents.put_all(images, thread)
    return parent.replace(images=tuple(image.ref for image in stored))


def searches(run: Run) -> list[Retrieved]:
    return [run.event(seq, Retrieved) for seq in run.state.search.searches]


def evidence(run: Run, made: list[Retrieved]) -> list[Item]:
    """Return what is offered unasked, each passage once: memories and the first search's best."""
    slots: dict[str, Slot] = {}
    for slot in chain.from_iterable(zip_longest(*(search.found for search in reversed(made)))):
        if slot and (slot.ref not in slots or slot.dispute):
            slots[slot.ref] = slot

    handles = run.stores.handles.known(run.thread_id, list(slots))
    numbered = [slot.replace(handle=handles.get(ref, "")) for ref, slot in slots.items()]
    return run.stores.contents.load(numbered)
