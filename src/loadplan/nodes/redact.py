"""Redacts what a model is about to read, and finds what the placeholders in its calls stand for."""

from collections.abc import Iterable
from secrets import token_hex

from loadplan.core.access import inherit
from loadplan.core.events import Retrieved
from loadplan.core.items import Item
from loadplan.core.packet import Packet
from loadplan.nodes.turn import Turn
from loadplan.tools.redaction import Redactor, placeholders_in
from loadplan.tracing.transcript import conversation


def redact(turn: Turn, item: Item) -> Item:
    rules = turn.policy.redaction
    if not rules.enabled:
        return item
    turn.run.salt = turn.run.salt or token_hex(16)
    return Redactor(rules, turn.run.salt).item(item)


def keep_evidence(turn: Turn, item: Item) -> Item:
    """Store a passage for all threads, unless it holds this thread's placeholders."""
    return turn.stores.contents.put(item, turn.thread if item.hidden else None)


def resolve(turn: Turn, proposal: Item, packet: Packet) -> Item:
    """Give a call the real values of its placeholders, and the labels of where they are from."""
    assert proposal.call
    wanted = placeholders_in(proposal.call)
    if not wanted:
        return proposal

    holders = _holders(wanted, packet.items)
    if len(holders) < len(wanted) and turn.policy.redaction.enabled:
        holders = _holders(wanted, turn.eligible(_all_that_was_read(turn))) | holders

    label = inherit(turn.caller.tenant, [item.label for item in (proposal, *holders.values())])
    hidden = {name: holders[name].hidden[name] for name in sorted(holders)}
    return proposal.but(label=label, hidden=hidden)


def _holders(wanted: set[str], items: Iterable[Item]) -> dict[str, Item]:
    return {name: item for item in items for name in wanted.intersection(item.hidden)}


def _all_that_was_read(turn: Turn) -> list[Item]:
    stores, head = turn.stores, turn.run.head
    searches = stores.ledger.events(turn.thread, Retrieved, head=head)
    evidence = stores.contents.load([slot for search in searches for slot in search.found])
    return [*evidence, *conversation(stores, turn.thread, head, results=True)]
