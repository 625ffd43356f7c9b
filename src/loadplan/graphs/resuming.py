"""Checks a decision against the pause that waits, before LangGraph remembers it."""

import re
from typing import Any

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.types import Command, StateSnapshot

from loadplan.core.access import Caller
from loadplan.core.errors import DecisionError
from loadplan.core.events import Paused
from loadplan.nodes.services import Services
from loadplan.nodes.state import Run
from loadplan.tools.decisions import check_decider, read_decision, unnamed

_INTERRUPT_ID = re.compile(r"[0-9a-f]{32}")


def waits_for_decision(state: StateSnapshot, given: Any) -> bool:
    """Say whether the input answers one of the runtime's pauses, and not one of the app's own."""
    answers = isinstance(given, Command) and given.resume is not None
    return answers and any(task.name == "approve" and task.interrupts for task in state.tasks)


def signed_decision(
    services: Services,
    thread: str,
    state: StateSnapshot,
    given: Command[Any],
    decider: Caller,
    owner: Caller,
) -> Command[Any]:
    """Return the command to go on with, which names the pause and who decided it."""
    if given.update or given.goto:
        raise DecisionError("A decision comes alone: send no update or goto with it.")

    ledger = services.stores.ledger
    pause = ledger.get(thread, Run(**state.values["run"]).pending[0].pause, Paused)
    waiting = state.interrupts[0].id

    value = given.resume
    by_id = isinstance(value, dict) and any(_INTERRUPT_ID.fullmatch(str(key)) for key in value)
    if by_id and isinstance(value, dict):
        if set(value) != {waiting}:
            raise DecisionError(
                f'The decision is for another pause than "{waiting}", which still waits.'
            )
        value = value[waiting]

    decision = read_decision(value, pause)
    action = services.catalog.get(pause.tool)
    check_decider(decider, owner, decision, action, services.policy.tools)

    if not by_id and not decision.action_id and len(ledger.entries(thread, Paused)) > 1:
        raise unnamed(pause)
    return Command(resume={waiting: decision.signed(decider)})


def check_undecided(saver: object, state: StateSnapshot, signed: Command[Any]) -> None:
    """LangGraph replays the decision that a checkpoint has had, whatever is sent now."""
    saved = saver.get_tuple(state.config) if isinstance(saver, BaseCheckpointSaver) else None
    writes = (saved.pending_writes if saved else None) or []
    earlier = [value[0] for _, channel, value in writes if channel == "__resume__" and value]

    assert isinstance(signed.resume, dict)
    (decision,) = signed.resume.values()
    if earlier and {**earlier[0], "decider": None} != {**decision, "decider": None}:
        raise DecisionError(
            "This pause was decided otherwise. To decide it afresh, fork first with "
            "invoke(None, config) (in the CLI, --from with no decision), then decide the new pause."
        )


def nothing_waits(thread: str) -> DecisionError:
    return DecisionError(
        f'Nothing waits for a decision on thread "{thread}". It may have been decided already.'
    )
