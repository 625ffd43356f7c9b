"""A graph with an app's own state, and the workspace as a retriever."""

import operator
from typing import Annotated, TypedDict

import pytest
from langgraph.graph import MessagesState

from loadplan import ContextGraph, LoadplanError
from tests.support.desk import LEAD, ME, STRANGER, document, on
from tests.support.scripted import Scripted


def test_an_app_keeps_state_of_its_own_around_the_turn(workspace):
    class Ticket(MessagesState):
        ticket: str
        trail: Annotated[list[str], operator.add]

    places = {"first": "open", "then": "close", "state_schema": Ticket}
    graph = ContextGraph(Scripted("Hello!"), workspace=workspace, **places)
    graph.add_node("open", lambda state: {"trail": [state["ticket"]]}).add_edge("open", "admit")
    graph.add_node("close", lambda state: {"trail": [state["structured_response"]["status"]]})
    agent = graph.compile()

    agent.invoke({"messages": "Hi", "ticket": "T-1"}, on(), context=ME)
    out = agent.invoke({"messages": "Hi again", "ticket": "T-2"}, on(), context=ME)

    assert out["trail"] == ["T-1", "answered", "T-2", "answered"]
    assert [message.text for message in out["messages"]] == ["Hi again", "Hello!"]


def test_a_state_key_of_the_runtime_is_refused(workspace):
    class Trip(TypedDict):
        budget: int

    with pytest.raises(LoadplanError, match='"budget"'):
        ContextGraph(Scripted("Hello!"), workspace=workspace, state_schema=Trip)


def test_a_retriever_finds_only_what_its_caller_may_read_now(workspace):
    workspace.ingest(
        [
            document("refunds", "Refunds are accepted within 30 days."),
            document("leads", "Approvers may extend refunds to 90 days.", roles=["approver"]),
            document("keys", "The refunds password is hunter2.", sensitivity="secret"),
            document("old", "Refunds are accepted within 14 days.", expires_at="2020-01-01"),
        ]
    )

    def ids(retriever):
        return {found.metadata["id"] for found in retriever.invoke("How many days for refunds?")}

    mine = workspace.retriever(ME)
    assert ids(mine) == {"refunds"}
    assert ids(workspace.retriever(LEAD)) == {"refunds", "leads"}
    assert len(ids(workspace.retriever(LEAD, k=1))) == 1
    assert ids(workspace.retriever(STRANGER)) == set()

    workspace.revoke("refunds", tenant="acme")
    assert ids(mine) == set()
