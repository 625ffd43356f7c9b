"""The thread as LangChain messages: for the graph's state, and for the app's tools and prompt."""

from collections.abc import Sequence
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, ToolMessage

from loadplan.context.evidence import said_and_read
from loadplan.context.run import Run
from loadplan.context.state import PendingCall
from loadplan.core.items import Item, Kind, Outcome, Proposal, ToolCall, ToolResult
from loadplan.core.values import checkpointable
from loadplan.storage.message_refs import REF


def calling_message(
    calls: Sequence[Proposal], ref: str, text: str = "", message_id: str = ""
) -> AIMessage:
    """Return the model's message that makes these calls. `ref` is an item whose label covers it."""
    asked = [
        {"name": item.call.name, "args": checkpointable(item.call.args), "id": item.call.id}
        for item in calls
    ]
    own_id = message_id or f"calls-{asked[0]['id']}"
    return AIMessage(text, id=own_id, tool_calls=asked, response_metadata={REF: ref})


def tool_message(result: ToolResult, artifact: Any = None) -> ToolMessage:
    return ToolMessage(
        result.shown,
        id=f"result-{result.call.id}",
        tool_call_id=result.call.id,
        name=result.call.name,
        status="success" if result.outcome is Outcome.DONE else "error",
        artifact=artifact,
        response_metadata={REF: result.ref},
    )


def streamed_id(run: Run) -> str:
    """Return the id under which the latest reply was streamed, unless a message has it already.

    LangGraph streams no message twice, and a chat front end replaces the one that has this id.
    """
    taken = any(each.id == run.streamed_as for each in run.values.get("messages", ()))
    return "" if taken else run.streamed_as


def state_for_app(run: Run) -> dict[str, Any]:
    """Return the state as `create_agent` would show it: with every message, up to the calls.

    It is for `AppAccess.state`, which takes out what the caller may no longer read.
    """
    state = {key: value for key, value in run.values.items() if key not in run.agent.reserved_keys}
    held = list(state.get("messages", ()))
    if run.agent.shows_conversation:
        return state

    items = said_and_read(run)
    start = max(place for place, item in enumerate(items) if item.kind is Kind.REQUEST)
    # A parent graph has the earlier turns, and would add them again if they were handed to it.
    earlier = [] if run.nested else run.eligible(items[:start])
    messages = [
        *_as_messages(earlier),
        *held[:1],
        *_as_messages(run.eligible(items[start + 1 :])),
    ]

    if pending := [proposal_of(run, each) for each in run.state.calls.pending]:
        messages.append(calling_message(pending, pending[0].ref))
    return state | {"messages": messages}


def _as_messages(items: Sequence[Item]) -> list[BaseMessage]:
    messages: list[BaseMessage] = []
    for item in items:
        if isinstance(item, ToolResult):
            messages += [calling_message([item], item.ref), tool_message(item)]
        elif item.kind is Kind.REQUEST:
            messages.append(HumanMessage(item.text))
        elif item.kind is Kind.REPLY:
            messages.append(AIMessage(item.text, response_metadata={REF: item.ref}))
    return messages


def proposal_of(run: Run, pending: PendingCall) -> Proposal:
    item = run.stores.contents.item(pending.call, Kind.TOOL_RESULT)
    return as_proposal(item, pending.id).replace(group=pending.group)


def as_proposal(stored: Item, action_id: str) -> Proposal:
    """Return a stored proposal, with a stand-in for its call if that was erased."""
    if isinstance(stored, Proposal):
        return stored
    return stored.to(Proposal, call=ToolCall(id=action_id[:9], name="erased_call", args={}))
