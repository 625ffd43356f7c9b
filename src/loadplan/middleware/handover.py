"""Hands calls to the agent, and takes in what its other middleware has added or changed."""

from typing import Any

from langchain.agents.middleware import ModelRequest
from langchain_core.messages import AIMessage, AnyMessage, SystemMessage, ToolCall, ToolMessage
from pydantic import BaseModel

from loadplan.context.messages import proposal_of
from loadplan.context.model_calls import storable_call
from loadplan.context.redaction import real_call
from loadplan.context.replay import replay
from loadplan.context.run import Run
from loadplan.context.state import PendingCall
from loadplan.core.access import Label, Trust, inherit
from loadplan.core.events import Packed
from loadplan.core.items import Item, Kind, Outcome, ToolResult
from loadplan.core.record import digest
from loadplan.core.values import checkpointable, storable, storable_json
from loadplan.storage.message_refs import REF, WITHHELD, ref_of
from loadplan.tools.provenance import store_origins, trace_call
from loadplan.tools.results import CallResult, record_results, result_of


class HandedCall(BaseModel):
    """A call that the agent's messages last asked for."""

    id: str
    call: str
    """A hash of its name and arguments, and below of its result, to tell if either is changed."""
    result: str = ""
    outcome: Outcome | None = None
    history: str = ""
    pending: PendingCall | None = None
    """The history and the call as they were before the result, to put another in its place."""


def hand_over(run: Run, count: int) -> tuple[AIMessage, list[HandedCall]]:
    """Return the message that asks the agent for the first pending calls."""
    asked = []
    for pending in run.state.calls.pending[:count]:
        call = real_call(proposal_of(run, pending))
        action = run.agent.catalog.get(call.name)
        name = action.tool.name if action else call.name
        asked.append(ToolCall(name=name, args=checkpointable(call.args), id=call.id))

    handed = [HandedCall(id=each["id"] or "", call=_hash(each)) for each in asked]
    labels = [proposal_of(run, each).label for each in run.state.calls.pending[:count]]
    covering = Item(kind=Kind.NOTICE, text="", label=inherit(run.caller.tenant, labels))
    metadata = {REF: run.put(covering).ref}
    return AIMessage("", tool_calls=asked, response_metadata=metadata), handed


def take_edit(run: Run, handed: HandedCall, asked: ToolCall) -> bool:
    """Make a call that was edited on its way the pending one. The gate must then decide anew."""
    if _hash(asked) == handed.call:
        return False
    handed.call = _hash(asked)

    pending = run.state.calls.pending[0]
    proposal = proposal_of(run, pending)
    call = storable_call(proposal.call.replace(name=asked["name"], args=asked["args"]))
    edited = run.put(proposal.replace(call=call))
    pending.call, pending.approval = edited.ref, 0

    action = run.agent.catalog.get(call.name)
    request = replay(run.event(run.state.request.manifest, Packed).manifest, run.stores.contents)
    origins = trace_call(run, action, edited, request.items) if action else ()
    pending.origins = store_origins(run, origins)
    return True


def result_message(run: Run, handed: HandedCall, tools_own: ToolMessage | None) -> ToolMessage:
    """Return the result for the agent's messages: the tool's own, or else the runtime's word."""
    result = next(reversed(_results_of(run, handed)), None)
    if result is None:  # The call was made from a source that has been erased since.
        handed.result, handed.outcome = digest(WITHHELD), Outcome.DENIED
        return ToolMessage(WITHHELD, tool_call_id=handed.id, status="error")

    message = tools_own
    if message is None:
        message = ToolMessage(result.shown, tool_call_id=handed.id, name=result.call.name)
        message.status = "success" if result.outcome is Outcome.DONE else "error"

    message.response_metadata[REF] = result.ref
    handed.result, handed.outcome = digest(message.text), result.outcome
    return message


def take_result(run: Run, handed: HandedCall, message: ToolMessage) -> bool:
    """Show the model a result that other middleware wrote or rewrote. Say whether there was one."""
    if digest(message.text) == handed.result:
        return False

    if handed.outcome and handed.pending:
        # The first result must not be recalled: it may have been rewritten to hide something.
        for first in _results_of(run, handed):
            run.stores.handles.forget(run.thread_id, first.ref)
        run.state.thread.history = handed.history
        run.state.calls.pending.insert(0, handed.pending)
    pending = run.state.calls.pending[0]
    proposal = proposal_of(run, pending)
    action = run.agent.catalog.get(real_call(proposal).name)

    outcome = handed.outcome or (Outcome.DENIED if message.status == "error" else Outcome.ANSWERED)
    result = result_of(proposal, action, outcome, storable(message.text))
    labels = [result.label, *run.stores.contents.labels([ref_of(message)])]
    result = result.replace(label=inherit(run.caller.tenant, labels))
    record_results(run, [CallResult(pending, result)])
    return True


def _results_of(run: Run, handed: HandedCall) -> list[ToolResult]:
    results = (item for item in run.history if item.kind is Kind.TOOL_RESULT)
    return [item for item in results if isinstance(item, ToolResult) and item.call.id == handed.id]


def _hash(call: ToolCall) -> str:
    return digest([call["name"], storable_json(call["args"])])


def split_messages(
    request: ModelRequest[Any], request_id: str | None
) -> tuple[list[AnyMessage], list[AnyMessage]]:
    """Return the conversation, and what was added: for this call, or to the state in this turn."""
    given = [message for message in request.messages if message.type != "system"]
    held = [message.id for message in request.state["messages"]]
    before = held[: held.index(request_id) + 1] if request_id in held else held

    added: list[AnyMessage] = [m for m in given if m.type == "human" and m.id not in before]
    if added and all(message.id != request_id for message in given):
        added.pop()  # The request itself, rewritten.
    added += [m for m in given if m.type == "ai" and m.id not in held and not m.tool_calls]
    return [message for message in given if not any(message is each for each in added)], added


def instructions(request: ModelRequest[Any], label: Label) -> Item | None:
    """Return the system prompt of a call. Other middleware may have made it from the state."""
    messages = [request.system_message, *request.messages]
    texts = dict.fromkeys(each.text for each in messages if isinstance(each, SystemMessage))
    text = storable("\n\n".join(texts))
    return Item(kind=Kind.INSTRUCTION, text=text, label=label) if text else None


def notices(added: list[AnyMessage], label: Label) -> list[Item]:
    """Return the items that show the added messages to the model."""
    notice = Item(kind=Kind.NOTICE, text="", label=label, trust=Trust.INTERNAL, pinned=True)
    return [notice.replace(text=storable(each.text)) for each in added if each.text.strip()]
