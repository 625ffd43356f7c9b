"""The agent's loop: ten nodes, each of which takes one step, and the choice of the next."""

from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any

from loadplan.answers import generation, validation
from loadplan.context import admission, packing
from loadplan.context.assembly.eligibility import Screened
from loadplan.context.budget import needs_compaction, out_of_steps
from loadplan.context.compaction import compacting
from loadplan.context.run import Run
from loadplan.context.state import RunState
from loadplan.core.answer import Answer
from loadplan.core.packet import Packet, Reply
from loadplan.retrievers import app_documents, searching
from loadplan.retrievers.searching import choose_profile
from loadplan.tools import approval, effects, execution, offer
from loadplan.tools.builtin import LIST
from loadplan.tools.gating import Rulings, reason_to_stop

END_OF_TURN = "end"

EDGES: dict[str, tuple[str, ...]] = {
    "admit": ("eligibility", "retrieve", "compact"),
    "retrieve": ("eligibility", "compact"),
    "eligibility": ("pack",),
    "pack": ("generate", "validate"),
    "generate": ("validate", "gate", "eligibility", "compact"),
    "gate": ("approve", "execute"),
    "approve": ("gate",),
    "execute": ("eligibility", "gate", "compact", "validate"),
    "compact": ("eligibility", "retrieve"),
    "validate": ("eligibility", END_OF_TURN),
}
"""The nodes that may follow each node, the usual one first."""


@dataclass(frozen=True)
class Done:
    """The result of a step that hands nothing on. What is left to do is in the state."""

    history_is_full: bool = False


Result = Screened | Packet | Reply | Rulings | Answer | Done


def route(result: Result, state: RunState) -> str:
    """Return the node that is due after a step has given this result."""
    match result:
        case Screened():
            return "pack"
        case Packet():
            return "generate"
        case Reply():
            return "gate" if state.calls.pending else "validate"
        case Rulings():
            return "approve" if result.asks else "execute"
        case Answer():
            return END_OF_TURN

    if state.calls.pending:
        return "gate"
    if state.reply.stop or state.reply.direct or state.reply.handoff:
        return "validate"
    if state.search.wanted:
        return "retrieve"
    return "compact" if result.history_is_full else "eligibility"


async def admit(run: Run) -> Done:
    """Begin a turn: close what the last one left open, and pin the request."""
    given = admission.read_turn(run)
    run.record_spec()
    effects.close_overtaken(run)
    admission.start_turn(run, given, choose_profile)
    return Done(needs_compaction(run))


async def retrieve(run: Run) -> Done:
    """Search for the request."""
    app_documents.take_from_node(run)
    await searching.retrieve(run)
    return Done(needs_compaction(run))


async def compact(run: Run) -> Done:
    """Fold the oldest part of a history that is over its budget."""
    await compacting.compact(run)
    return Done()


async def eligibility(run: Run) -> Screened:
    """Leave out what the caller may not see, and what is out of date."""
    run.choose_agent()  # The last call may have shown the model's true limits.
    app_documents.take_from_node(run)
    await app_documents.take_from_functions(run)
    return packing.eligible_items(run)


async def pack(run: Run) -> Packet | Done:
    """Choose the tools to offer, and fit what is eligible into one request."""
    if stop := out_of_steps(run) or packing.lost_task(run) or reason_to_stop(run.history):
        run.state.reply.stop = stop
        return Done()

    screened = run.last_result
    if app_documents.take_from_node(run) or not isinstance(screened, Screened):
        screened = packing.eligible_items(run)

    tools = await offer.tools_to_offer(run)
    overview = await searching.overview(run) if any(each is LIST for each in tools) else []
    schemas = [run.agent.schema(each) for each in tools]
    return await packing.pack(run, screened, schemas, overview) or Done()


async def generate(run: Run) -> Reply | Done:
    """Send the request to the model."""
    return await generation.generate(run) or Done(needs_compaction(run))


async def gate(run: Run) -> Rulings:
    """Decide whether the model's next calls run, are denied or need a person."""
    return await approval.rule(run)


async def approve(run: Run) -> Done:
    """Put one call to a person."""
    approval.ask_person(run)
    return Done()


async def execute(run: Run) -> Done:
    """Run the calls that the gate allowed, and give the others their refusals."""
    last = run.last_result
    await execution.execute(run, last if isinstance(last, Rulings) else None)
    return Done(needs_compaction(run))


async def validate(run: Run) -> Answer | Done:
    """Check the reply, then end the turn or send the reply back."""
    return await validation.validate(run) or Done()


NODES: dict[str, Callable[[Run], Coroutine[Any, Any, Result]]] = {
    "admit": admit,
    "retrieve": retrieve,
    "compact": compact,
    "eligibility": eligibility,
    "pack": pack,
    "generate": generate,
    "gate": gate,
    "approve": approve,
    "execute": execute,
    "validate": validate,
}


async def take_step(name: str, run: Run) -> str:
    """Take a node's step, and return the node that is due next."""
    run.last_result = result = await NODES[name](run)
    return route(result, run.state)
