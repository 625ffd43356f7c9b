"""Makes the searches that are wanted, and records what each found."""

import time

from loadplan.answers.conflicts import mark_conflicts
from loadplan.core.events import ModelCalled, Retrieved
from loadplan.core.items import Kind, Slot
from loadplan.core.search import Query
from loadplan.nodes.drafts import turn_down
from loadplan.nodes.state import Wanted
from loadplan.nodes.turn import Turn

_MORE_FOUND = "A further search found more sources, shown above. Answer again."


def retrieve(turn: Turn) -> str:
    run = turn.run
    wanted, run.wanted = run.wanted, []
    if not turn.services.search.available(turn.caller.tenant):
        return "eligibility"

    held = {slot.ref for seq in run.searches for slot in turn.event(seq, Retrieved).found}
    found = [slot for each in wanted for slot in _search(turn, each)]
    if run.manifest:
        run.since_previous = "a new search changed the evidence"
    if not run.reply or run.looked_again != run.reply:
        return "eligibility"

    # The model said that evidence was missing. It is asked again only if there is more to show.
    if not any(slot.ref not in held and (slot.score or 0) > 0 for slot in found):
        return "validate"
    turn_down(turn, turn.event(run.reply, ModelCalled), _MORE_FOUND)
    return "eligibility"


def _search(turn: Turn, wanted: Wanted) -> tuple[Slot, ...]:
    started = time.perf_counter()
    text = turn.stores.contents.item(wanted.query, Kind.REQUEST).text
    found = turn.services.search.find(Query(text=text, caller=turn.caller, as_of=turn.as_of))
    if turn.policy.answer.check_conflicts:
        found = mark_conflicts(text, found, turn.policy)
    seconds = time.perf_counter() - started

    with turn.stores.database.write():
        stored = [turn.stores.contents.put(item, None) for item in found.items]
        slots = tuple(item.slot().but(group=wanted.group) for item in stored)
        event = Retrieved(
            query=wanted.query, found=slots, displaced=found.displaced, seconds=seconds
        )
        turn.run.searches.append(turn.record(event))
    return slots
