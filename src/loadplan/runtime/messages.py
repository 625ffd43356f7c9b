"""The thread as LangChain messages: for the graph's state, and for the app's tools and prompt."""

from collections.abc import Sequence
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, ToolMessage

from loadplan.core.items import Item, Kind, Outcome
from loadplan.core.values import checkpointable
from loadplan.runtime.gating import proposal_of
from loadplan.runtime.session import Session
from loadplan.runtime.state import OWN_KEYS
from loadplan.storage.message_refs import REF
from loadplan.tracing.transcript import conversation


def calling_message(
    calls: Sequence[Item], ref: str, text: str = "", message_id: str = ""
) -> AIMessage:
    """Return the model's message that makes these calls. `ref` is an item whose label covers it."""
    asked = [
        {"name": item.call.name, "args": checkpointable(item.call.args), "id": item.call.id}
        for item in calls
        if item.call
    ]
    own_id = message_id or f"calls-{asked[0]['id']}"
    return AIMessage(text, id=own_id, tool_calls=asked, response_metadata={REF: ref})


def tool_message(result: Item, artifact: Any = None) -> ToolMessage:
    assert result.call
    return ToolMessage(
        result.shown,
        id=f"result-{result.call.id}",
        tool_call_id=result.call.id,
        name=result.call.name,
        status="success" if result.outcome is Outcome.DONE else "error",
        artifact=artifact,
        response_metadata={REF: result.ref},
    )


def streamed_id(session: Session) -> str:
    """Return the id under which the latest reply was streamed, unless a message has it already.

    LangGraph streams no message twice, and a chat front end replaces the one that has this id.
    """
    taken = any(each.id == session.streamed_as for each in session.state.get("messages", ()))
    return "" if taken else session.streamed_as


def state_for_app(session: Session) -> dict[str, Any]:
    """Return the state as `create_agent` would show it: with every message, up to the calls.

    It is for `AppAccess.state`, which takes out what the caller may no longer read.
    """
    state = {key: value for key, value in session.state.items() if key not in OWN_KEYS}
    held = list(state.get("messages", ()))
    if session.services.shows_conversation:
        return state

    items = conversation(session.stores, session.thread_id, session.thread.head, results=True)
    start = max(place for place, item in enumerate(items) if item.kind is Kind.REQUEST)
    # A parent graph has the earlier turns, and would add them again if they were handed to it.
    earlier = [] if session.nested else session.eligible(items[:start])
    messages = [
        *_as_messages(earlier),
        *held[:1],
        *_as_messages(session.eligible(items[start + 1 :])),
    ]

    if pending := [proposal_of(session, each) for each in session.calls.pending]:
        messages.append(calling_message(pending, pending[0].ref))
    return state | {"messages": messages}


def _as_messages(items: Sequence[Item]) -> list[BaseMessage]:
    messages: list[BaseMessage] = []
    for item in items:
        if item.call:
            messages += [calling_message([item], item.ref), tool_message(item)]
        elif item.kind is Kind.REQUEST:
            messages.append(HumanMessage(item.text))
        elif item.kind is Kind.REPLY:
            messages.append(AIMessage(item.text, response_metadata={REF: item.ref}))
    return messages
