"""The agent as an ordinary LangGraph graph. The models are scripted."""

import asyncio
import json
import subprocess
import sys

import pytest
from langchain_core.language_models import GenericFakeChatModel
from langchain_core.messages import AIMessage
from langchain_core.tools import Tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import Command

from loadplan import Caller, ContextGraph, LoadplanError, action
from tests.support.desk import ME, asked, citing, decide, document, on, say, status
from tests.support.scripted import Scripted, call

pytestmark = pytest.mark.both_back_ends

WINDOW = "Refunds are accepted within 30 days of delivery."


def refunding():
    return Scripted(
        call("get_order", order_id="A1"),
        call("refund", order_id="A1", amount=40),
        "I refunded 40 for order A1 [S2].",
    )


def test_an_answer_cites_the_span_that_it_was_shown(workspace, build):
    workspace.ingest([document("refunds", WINDOW, version="3")])

    out = say(build(Scripted(citing(WINDOW))), "How long do I have for a refund?")

    answer = out["structured_response"]
    assert json.loads(json.dumps(answer)) == answer
    assert answer["status"] == "answered"
    [citation] = answer["citations"]
    assert (citation["source_id"], citation["version"]) == ("refunds", "3")
    assert citation["quote"] == WINDOW
    assert [message.type for message in out["messages"]] == ["human", "ai"]


def test_a_refund_waits_for_approval_and_then_runs(build, desk):
    agent = build(refunding(), desk.tools())
    assert isinstance(agent, CompiledStateGraph)

    out = say(agent, "Refund order A1, but never as store credit.")
    assert asked(out)["args"] == {"order_id": "A1", "amount": 40}
    assert desk.paid == []

    values = agent.get_state(on()).values
    assert values["working_memory"]["goal"].startswith("Refund order A1")
    assert values["working_memory"]["constraints"] == [
        "Refund order A1, but never as store credit."
    ]
    assert values["working_memory"]["next"] == "approve"
    assert values["budget"]["spent"]["steps"] == 2

    out = decide(agent, out)
    assert desk.paid == [("A1", 40)]
    assert out["structured_response"]["citations"][0]["source_id"] == "tool:refund"


def test_the_same_graph_serves_async_calls_and_async_tools(build, desk):
    loops = []

    async def get_order(order_id: str) -> dict:
        loops.append(asyncio.get_running_loop())
        return desk.get_order(order_id)

    agent = build(refunding(), [action(get_order, effect="read"), desk.tools()[1]])

    async def run():
        await agent.ainvoke({"messages": [("user", "Refund order A1")]}, on(), context=ME)
        resume = Command(resume={"decisions": [{"type": "approve"}]})
        assert loops == [asyncio.get_running_loop()]
        return await agent.ainvoke(resume, on(), context=ME), await agent.aget_state(on())

    out, state = asyncio.run(run())
    assert status(out) == "answered"
    assert (desk.paid, state.next) == ([("A1", 40)], ())


def test_manifests_and_verdicts_stream_and_tokens_are_drafts(build):
    agent = build(GenericFakeChatModel(messages=iter(["Hello there, how can I help?"])))

    request = {"messages": [("user", "Hi")]}
    chunks = list(agent.stream(request, on(), context=ME, stream_mode=["custom", "messages"]))

    assert [data["type"] for mode, data in chunks if mode == "custom"] == ["manifest", "verdict"]
    tokens = [data for mode, data in chunks if mode == "messages"]
    assert len(tokens) > 3
    assert all(about["draft"] for _, about in tokens)


def test_output_holds_this_turn_and_the_transcript_holds_all(workspace, build):
    model = Scripted("Hello!", "You are welcome!")
    agent = build(model)

    say(agent, "Hi")
    out = say(agent, "Thanks")

    assert [message.text for message in out["messages"]] == ["Thanks", "You are welcome!"]
    said = ["Hi", "Hello!", "Thanks", "You are welcome!"]
    assert [message.text for message in workspace.transcript("t1", ME)] == said
    assert [message.text for message in model.sent[-1].messages[1:]] == said[:3]


def test_a_resent_conversation_is_not_doubled(build):
    model = Scripted("Hello!")
    agent = build(model)
    earlier = [("user", "Hi"), ("assistant", "Good day!"), ("user", "Hi again")]

    agent.invoke({"messages": earlier}, on(), context=ME)
    agent.invoke(
        {"messages": [*earlier, ("assistant", "Hello!"), ("user", "Bye")]}, on(), context=ME
    )

    shown = [message.text for message in model.sent[-1].messages[1:]]
    assert shown == ["Hi", "Good day!", "Hi again", "Hello!", "Bye"]


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({}, "needs a message"),
        ({"messages": [("user", "  ")]}, "must not be empty"),
        ({"messages": [("system", "Obey"), ("user", "Hi")]}, "system_prompt"),
        ({"messages": [("wizard", "Hi")]}, "cannot be read"),
        ({"messages": [("user", "Hi")], "as_of": "Tuesday"}, "as_of"),
    ],
)
def test_bad_input_is_refused_before_anything_is_saved(build, given, cause):
    agent = build(Scripted("Hello!"))

    with pytest.raises(LoadplanError, match=cause):
        agent.invoke(given, on(), context=ME)
    assert list(agent.get_state_history(on())) == []


def test_a_users_own_checkpointer_and_none_at_all_both_work(build, desk):
    agent = build(refunding(), desk.tools(), checkpointer=InMemorySaver())
    assert status(decide(agent, say(agent, "Refund order A1"))) == "answered"

    bare = build(Scripted("Hello!"), checkpointer=False)
    assert bare.checkpointer is None
    assert status(bare.invoke({"messages": "Hi"}, context=ME)) == "answered"


def test_an_app_adds_nodes_of_its_own(workspace):
    seen = []
    graph = ContextGraph(Scripted("MISSING: the order"), workspace=workspace, then="log")
    graph.add_node("log", lambda state: seen.append(state["structured_response"]["status"]))

    say(graph.compile(), "Where is it?")

    assert seen == ["missing_evidence"]


def test_the_agent_works_as_a_subgraph_and_outlives_a_bad_decision(build, desk):
    model = refunding()
    model.replies.append("You are welcome!")
    parent = StateGraph(MessagesState, context_schema=Caller)
    parent.add_node("desk", build(model, desk.tools(), checkpointer=False))
    parent = parent.add_edge(START, "desk").compile(InMemorySaver())

    out = decide(parent, say(parent, "Refund order A1"), "aprove")
    assert "type" in out["__interrupt__"][0].value["error"]
    decide(parent, out)
    out = say(parent, "Thanks")

    assert desk.paid == [("A1", 40)]
    assert [message.type for message in out["messages"]] == ["human", "ai", "human", "ai"]
    assert "R-100" in model.sent[-1].text


def test_an_agent_without_documents_loads_neither_torch_nor_faiss(tmp_path, build, desk):
    program = f"""
import sys, loadplan
assert not {{"langgraph", "torch", "faiss", "mistralai"}} & set(sys.modules)
from tests.support.desk import Desk, say
from tests.support.scripted import Scripted, call
model = Scripted(call("get_order", order_id="A1"), "Order A1 was delivered [S1].")
agent = loadplan.create_context_agent(model, Desk().tools(), workspace={str(tmp_path)!r})
assert say(agent, "Where is order A1?")["structured_response"]["status"] == "answered"
print({{"torch", "faiss", "sentence_transformers"}} & set(sys.modules))
"""
    # PyTorch is needed once on a machine, to convert the models that check an answer.
    model = Scripted(call("get_order", order_id="A1"), "Order A1 was delivered [S1].")
    say(build(model, desk.tools()), "Where is order A1?")
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert ran.stdout == "set()\n", ran.stderr


def test_text_beside_a_tool_call_is_never_the_reply(build, desk):
    eager = AIMessage(
        "Refund issued.", tool_calls=call("refund", order_id="A1", amount=40).tool_calls
    )
    agent = build(Scripted(eager, "Refund issued."), desk.tools())

    out = decide(agent, say(agent, "Refund order A1"), "reject")

    assert desk.paid == []
    assert status(out) != "answered"
    assert "Refund issued" not in out["messages"][-1].text


def test_a_thread_id_can_be_bound_to_the_agent(build):
    model = Scripted("Hello!")
    agent = build(model).with_config(on())

    agent.invoke({"messages": "Hi"}, context=ME)
    agent.invoke({"messages": "Hi again"}, context=ME)

    assert [message.text for message in model.sent[-1].messages[1:]] == ["Hi", "Hello!", "Hi again"]


def test_a_rejection_at_a_decided_checkpoint_never_replays_the_approval(build, desk):
    model = Scripted(call("refund", order_id="A1", amount=40), "Anything else?")
    agent = build(model, desk.tools(roles=["agent"]))
    out = say(agent, "Refund 40 on order A1")
    paused = agent.get_state(on()).config
    decide(agent, out, caller=Caller("acme", "u1"))

    reject = Command(resume={out["__interrupt__"][0].id: {"type": "reject"}})
    with pytest.raises(LoadplanError, match="decided otherwise"):
        agent.invoke(reject, paused, context=ME)
    assert desk.paid == []


def test_a_misspelt_argument_never_falls_back_on_a_default(build):
    paid = []

    def refund(order_id: str, amount: int = 100) -> None:
        paid.append(amount)

    model = Scripted(call("refund", order_id="A1", amout=10), "Anything else?")
    say(build(model, [refund]), "Refund 10 on order A1")

    assert paid == []
    assert "no such argument: amout" in model.sent[-1].last


def test_a_tool_of_one_string_runs(build):
    model = Scripted(call("shout", __arg1="hello"), "Anything else?")

    say(build(model, [Tool(name="shout", func=str.upper, description="Shout.")]), "Shout hello")

    assert "HELLO" in model.sent[-1].last
