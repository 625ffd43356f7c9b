"""Prepares what a model is about to read: the turn's passages, their images, and redaction."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain, zip_longest
from secrets import token_hex

from loadplan.assembly.layout import current_request
from loadplan.core.access import inherit
from loadplan.core.events import ModelCalled, Retrieved
from loadplan.core.items import Item, Kind, Picture, Slot
from loadplan.core.packet import Packet
from loadplan.core.search import Need
from loadplan.models.pictures import picture_of
from loadplan.retrievers.routing import is_small_talk
from loadplan.runtime.reply_links import known_in
from loadplan.runtime.services import Services
from loadplan.runtime.session import Session
from loadplan.text.links import IsKnown
from loadplan.tools.redaction import Redactor, placeholders_in
from loadplan.tracing.transcript import conversation


def redact(session: Session, item: Item) -> Item:
    rules = session.policy.redaction
    if not rules.enabled:
        return item
    session.provenance.salt = session.provenance.salt or token_hex(16)
    return Redactor(rules, session.provenance.salt).item(item)


def keep_evidence(session: Session, item: Item) -> Item:
    """Store a passage for all threads, unless it holds this thread's placeholders."""
    return session.stores.contents.put(item, session.thread_id if item.hidden else None)


def resolve(session: Session, proposal: Item, packet: Packet) -> Item:
    """Give a call the real values of its placeholders, and the labels of where they are from."""
    assert proposal.call
    wanted = placeholders_in(proposal.call)
    if not wanted:
        return proposal

    holders = _holders(wanted, packet.items)
    if len(holders) < len(wanted) and session.policy.redaction.enabled:
        holders = _holders(wanted, session.eligible(_all_that_was_read(session))) | holders

    label = inherit(session.caller.tenant, [item.label for item in (proposal, *holders.values())])
    hidden = {name: holders[name].hidden[name] for name in sorted(holders)}
    return proposal.replace(label=label, hidden=hidden)


def _holders(wanted: set[str], items: Iterable[Item]) -> dict[str, Item]:
    return {name: item for item in items for name in wanted.intersection(item.hidden)}


def _all_that_was_read(session: Session) -> list[Item]:
    stores, head = session.stores, session.thread.head
    searches = stores.ledger.events(session.thread_id, Retrieved, head=head)
    evidence = stores.contents.load([slot for search in searches for slot in search.found])
    return [*evidence, *conversation(stores, session.thread_id, head, results=True)]


def known_addresses(session: Session, shown: Callable[[], Sequence[Item]]) -> IsKnown:
    """Return a test for the addresses in a request's items, or in anything read before it."""

    def load() -> list[Item]:
        stores, head = session.stores, session.thread.head
        calls = stores.ledger.events(session.thread_id, ModelCalled, head=head)
        pages = stores.contents.load(
            [Slot(ref=e.cited, kind=Kind.EVIDENCE) for e in calls if e.cited]
        )
        parents = session.parent.grounds if session.parent else ()
        return [*parents, *_all_that_was_read(session), *pages, *shown()]

    return known_in(load)


def with_figures(session: Session, passage: Item) -> Item:
    """Return a passage with the images that stand in it. They are stored for all threads."""
    figures = session.stores.corpus.figures(passage)
    images = [_image(passage, each.name, picture_of(each.image.data)) for each in figures]
    return _attach(session, passage, images, None)


def with_pictures(session: Session, result: Item, pictures: Sequence[Picture]) -> Item:
    """Return a tool's result with the images that it held."""
    images = [_image(result, f"[image {n}]", each) for n, each in enumerate(pictures, start=1)]
    return _attach(session, result, images, session.thread_id)


def images_of(session: Session, items: Sequence[Item]) -> list[Item]:
    refs = dict.fromkeys(ref for item in items for ref in item.images)
    slots = [Slot(ref=ref, kind=Kind.IMAGE) for ref in refs]
    return session.stores.contents.load(slots) if slots else []


def why_no_images(services: Services, *, of_user: bool = False) -> str:
    """Say why no image may be sent, if none may. A user's goes to a model that may take it."""
    setting, takes = services.policy.packing.images, services.model.inputs.get("image")
    if services.policy.redaction.enabled:
        return "redaction is on, and an image cannot be redacted"
    if setting is not None:
        return "" if setting else "packing.images is false"

    if takes or (of_user and takes is None):
        return ""
    return "the model is not known to take images; set packing.images if it does"


def _image(parent: Item, name: str, picture: Picture | None) -> Item:
    return Item(kind=Kind.IMAGE, text=name, label=parent.label, trust=parent.trust, picture=picture)


def _attach(session: Session, parent: Item, images: Sequence[Item], thread: str | None) -> Item:
    if not images:
        return parent
    stored = session.stores.contents.put_all(images, thread)
    return parent.replace(images=tuple(image.ref for image in stored))


def searches(session: Session) -> list[Retrieved]:
    return [session.event(seq, Retrieved) for seq in session.search.searches]


def needs_of(session: Session) -> tuple[Need, ...] | None:
    """Return what the request was searched as, or None if that is not known. Small talk has ()."""
    made = searches(session)
    if not made:
        return () if is_small_talk(current_request(session.history).text) else None

    items = session.stores.contents.load(
        [Slot(ref=ref, kind=Kind.NOTICE) for _, ref in made[0].needs]
    )
    if not items or len(session.eligible(items)) < len(items):
        return None
    pairs = zip(made[0].needs, items, strict=True)
    return tuple(Need(span=span, question=item.text) for (span, _), item in pairs)


def evidence(session: Session, made: list[Retrieved]) -> list[Item]:
    """Return what is offered unasked, each passage once: memories and the first search's best."""
    slots: dict[str, Slot] = {}
    for slot in chain.from_iterable(zip_longest(*(search.found for search in reversed(made)))):
        if slot and (slot.ref not in slots or slot.dispute):
            slots[slot.ref] = slot

    handles = session.stores.handles.known(session.thread_id, list(slots))
    numbered = [slot.replace(handle=handles.get(ref, "")) for ref, slot in slots.items()]
    return session.stores.contents.load(numbered)
