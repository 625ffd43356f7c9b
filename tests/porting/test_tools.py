"""Tools that interrupt, or return commands or artifacts, through forks and crashes. Scripted."""

import threading

import pytest
from langchain.tools import ToolRuntime, tool
from langchain_core.messages import ToolMessage
from langgraph.types import Command, interrupt

from loadplan import LoadplanError, action, create_context_agent, current_call
from loadplan.workspace import stores_of
from tests.porting.features import ASK, Cart
from tests.support.desk import LEAD, ME, decide, on, say
from tests.support.scripted import Scripted, call, calls


def answer(agent, value, caller=ME, config=None):
    return agent.invoke(Command(resume=value), config or on(), context=caller)


def before(agent, node):
    return [s for s in agent.get_state_history(on()) if s.next == (node,)][-1].config


def test_a_write_that_interrupts_runs_once_under_one_key_even_on_a_fork(build, workspace):
    keys, paid = [], []

    def pay() -> str:
        """Pay."""
        keys.append(current_call().idempotency_key)
        paid.append(interrupt("How much?"))
        return "Paid."

    agent = build(Scripted(call("pay"), ASK), [action(pay, approval=True)])
    assert decide(agent, say(agent, "Pay it."))["__interrupt__"][0].value == "How much?"
    assert stores_of(workspace).threads.get("t1").status == "paused"
    with pytest.raises(LoadplanError, match="another caller"):
        answer(agent, 9000, LEAD)

    answer(agent, 40)
    forked = agent.invoke(None, before(agent, "execute"), context=ME)

    assert (paid, len(set(keys))) == ([40], 1)
    assert "__interrupt__" not in forked


def test_reads_that_interrupt_side_by_side_each_get_their_own_answer(build):
    def ask(topic: str) -> str:
        """Ask the user."""
        return f"{topic}={interrupt(topic)}"

    model = Scripted(calls(("ask", {"topic": "size"}), ("ask", {"topic": "colour"})), ASK)
    agent = build(model, [action(ask, effect="read")])

    out = say(agent, "Order a hat.")
    while "__interrupt__" in out:
        out = answer(agent, {"size": "large", "colour": "red"}[out["__interrupt__"][0].value])

    assert "size=large" in model.sent[1].text
    assert "colour=red" in model.sent[1].text


def test_a_writes_state_update_is_applied_once_on_each_branch(workspace):
    bought = []

    @tool
    def buy(thing: str, runtime: ToolRuntime) -> Command:
        """Buy a thing."""
        bought.append(thing)
        said = ToolMessage("Bought.", tool_call_id=runtime.tool_call_id)
        return Command(update={"basket": [thing], "run": {}, "messages": [said]})

    def build():
        model = Scripted(
            lambda sent: ASK if "Not run again" in sent.last else call("buy", thing="tea")
        )
        tools = [action(buy, key=["thing"])]
        return create_context_agent(model, tools, state_schema=Cart, workspace=workspace)

    assert say(build(), "Buy tea.")["basket"] == ["tea"]
    assert build().invoke(None, before(build(), "execute"), context=ME)["basket"] == ["tea"]
    assert bought == ["tea"]


def test_an_artifact_that_cannot_be_saved_does_not_stop_the_thread(build):
    @tool(response_format="content_and_artifact")
    def lock():
        """Make a lock."""
        return "Made.", threading.Lock()

    out = say(build(Scripted(call("lock"), ASK), [lock]), "Make one.")

    assert "cannot be saved" in out["messages"][-2].artifact
    assert out["messages"][-1].text == ASK


def test_a_direct_tool_that_fails_goes_back_to_the_model(build):
    @tool(return_direct=True)
    def track() -> str:
        """Give the tracking code."""
        raise KeyError("no parcel")

    assert (
        say(build(Scripted(call("track"), ASK), [track]), "Track it.")["messages"][-1].text == ASK
    )


def test_a_direct_result_is_withheld_from_an_approver_who_may_not_use_the_tool(build):
    @tool(return_direct=True)
    def payroll() -> str:
        """Run the payroll."""
        return "Ann earns 9,100."

    agent = build(Scripted(call("payroll")), [action(payroll, approval=True, roles=["agent"])])

    assert "9,100" not in str(decide(agent, say(agent, "Run it."), caller=LEAD))


def test_an_argument_named_runtime_is_still_the_models(build):
    def films(runtime: int) -> str:
        """Find films by their length."""
        return f"Two films last {runtime} minutes."

    model = Scripted(call("films", runtime=90), ASK)
    say(build(model, [action(films, effect="read")]), "Find a film.")

    assert "last 90 minutes" in model.sent[1].last


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"system_prompt": 7}, "a string, a SystemMessage"),
        ({"system_prompt": lambda request: ""}, r"\(state, runtime\)"),
        ({"state_schema": dict}, "TypedDict"),
        ({"messages": "all"}, "conversation"),
    ],
)
def test_a_wrong_argument_is_refused_when_the_agent_is_built(workspace, options, cause):
    with pytest.raises(LoadplanError, match=cause):
        create_context_agent(Scripted(ASK), workspace=workspace, **options)
