"""Gathers what a request could hold, and asks how its sources stand for the caller now."""

from itertools import chain, zip_longest

from loadplan.core.events import Retrieved
from loadplan.core.items import Item, Slot
from loadplan.nodes.turn import Turn


def eligibility(turn: Turn) -> str:
    turn.run.standing = turn.standing([*turn.history, *evidence(turn, searches(turn))])
    return "pack"


def searches(turn: Turn) -> list[Retrieved]:
    return [turn.event(seq, Retrieved) for seq in turn.run.searches]


def evidence(turn: Turn, made: list[Retrieved]) -> list[Item]:
    """Return this turn's passages, each once: the best of every search first, the newest ahead."""
    slots: dict[str, Slot] = {}
    for slot in chain.from_iterable(zip_longest(*(search.found for search in reversed(made)))):
        if slot and (slot.ref not in slots or slot.dispute):
            slots[slot.ref] = slot

    handles = turn.stores.handles.known(turn.thread, list(slots))
    numbered = [slot.but(handle=handles.get(ref, "")) for ref, slot in slots.items()]
    return turn.stores.contents.load(numbered)
