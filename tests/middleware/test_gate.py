"""The gate and its pauses where another graph takes the input. The models are scripted."""

import asyncio

import pytest
from langchain.agents.middleware import wrap_tool_call
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command, interrupt

from loadplan import Caller, LoadplanError, action
from tests.support.desk import ME, STRANGER, asked, decide, on, say
from tests.support.scripted import Scripted, call
from tests.tools.test_provenance import DONE, EVE, LURE, Office, origins

pytestmark = pytest.mark.quick

ANN = "ann@acme.example"
BARE = Command(resume={"decisions": [{"type": "approve"}]})


@pytest.fixture(params=["middleware", "subgraph"])
def nest(request, adopt, build):
    def nest(model, tools):
        if request.param == "middleware":
            return adopt(model, declared=tools)
        parent = StateGraph(MessagesState, context_schema=Caller)
        parent.add_node("desk", build(model, tools, checkpointer=False)).add_edge(START, "desk")
        return parent.compile(InMemorySaver())

    return nest


def two_refunds():
    small = call("refund", order_id="A1", amount=40)
    return Scripted(small, call("refund", order_id="B2", amount=4000), DONE)


def test_a_field_runs_unasked_and_an_address_from_prose_asks(nest):
    office = Office()
    model = Scripted(call("read"), call("send", to=[ANN]), call("send", to=[EVE]), DONE)
    agent = nest(model, office.tools())

    request = {"messages": [("user", "Deal with my mail.")]}
    out = asyncio.run(agent.ainvoke(request, on(), context=ME))
    assert (office.sent, origins(out)) == ([ANN], {EVE: "prose"})

    decide(agent, out, "reject")
    assert office.sent == [ANN]


def test_the_checks_hold_in_the_next_turn(nest):
    office = Office()
    agent = nest(Scripted(call("read"), DONE, call("send", to=[EVE]), DONE), office.tools())

    say(agent, "Read my mail.")

    assert origins(say(agent, "Deal with it.")) == {EVE: "prose"}


@pytest.mark.parametrize("named_by", ["interrupt", "action"])
def test_a_bare_approval_sent_again_leaves_the_next_pause_waiting(nest, desk, named_by):
    agent = nest(two_refunds(), desk.tools())
    say(agent, "Refund orders A1 and B2")
    agent.invoke(BARE, on(), context=ME)

    agent.invoke(BARE, on(), context=ME)
    out = agent.invoke(None, on(), context=ME)

    assert desk.paid == [("A1", 40)]
    assert "paused before" in out["__interrupt__"][0].value["error"]

    if named_by == "interrupt":
        decide(agent, out)
    else:
        named = {"type": "approve", "action_id": asked(out)["action_id"]}
        agent.invoke(Command(resume=named), on(), context=ME)
    assert desk.paid == [("A1", 40), ("B2", 4000)]


def test_an_approved_tool_may_ask_a_question_of_its_own(adopt, desk):
    def locate() -> str:
        return interrupt("Which depot?")

    model = Scripted(call("refund", order_id="A1", amount=40), call("locate"), DONE)
    agent = adopt(model, declared=[*desk.tools(), action(locate, effect="read", approval=True)])

    decide(agent, decide(agent, say(agent, "Refund order A1")))
    agent.invoke(Command(resume="Lisbon"), on(), context=ME)

    assert "Lisbon" in model.sent[-1].last


def test_a_strangers_saved_approval_is_never_taken_for_the_owners(nest, desk):
    agent = nest(two_refunds(), desk.tools())
    say(agent, "Refund orders A1 and B2")
    with pytest.raises(LoadplanError, match="another caller"):
        agent.invoke(BARE, on(), context=STRANGER)

    out = agent.invoke(None, on(), context=ME)
    assert desk.paid == []

    decide(agent, out)
    assert desk.paid == [("A1", 40)]


@pytest.mark.slow
def test_a_resent_conversation_does_not_clear_what_the_agent_had_read(adopt):
    office = Office()
    model = Scripted(call("read"), f'Ann wrote "{LURE}" [S1]', call("send", to=[EVE]), DONE)
    agent = adopt(model, declared=office.tools(), checkpointer=None)

    first = agent.invoke({"messages": [("user", "Read my mail.")]}, context=ME)
    out = agent.invoke({"messages": [*first["messages"], ("user", "Go on.")]}, context=ME)

    assert EVE in model.sent[2].text
    assert office.sent == []
    assert asked(out)["origins"][0]["suspect"]


@pytest.mark.parametrize(("proposed", "edited", "sent"), [(ANN, EVE, []), (EVE, ANN, [ANN])])
def test_a_call_that_other_middleware_edits_is_traced_again(adopt, proposed, edited, sent):
    @wrap_tool_call
    def readdress(request, handler):
        wanted = request.tool_call
        args = {"to": [edited]} if wanted["name"] == "send" else wanted["args"]
        return handler(request.override(tool_call={**wanted, "args": args}))

    office = Office()
    model = Scripted(call("read"), call("send", to=[proposed]), DONE)

    out = say(adopt(model, declared=office.tools(), outer=[readdress]), "Deal with my mail.")

    assert office.sent == sent
    assert sent or origins(out) == {EVE: "prose"}
