"""What `ContextMiddleware` promises an agent of `create_agent`. The models are scripted."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from langchain.agents.middleware import before_model
from langgraph.checkpoint.memory import InMemorySaver

from loadplan import LoadplanError, action
from loadplan.core.events import Packed
from loadplan.models.counters import ESTIMATE
from loadplan.workspace import stores_of
from tests.support.command import loadplan
from tests.support.desk import ME, STRANGER, asked, citing, decide, document, on, say, status
from tests.support.scripted import Scripted, call, calls

WINDOW = "Refunds are accepted within 30 days of delivery."


def refunding():
    return Scripted(
        call("get_order", order_id="A1"),
        call("refund", order_id="A1", amount=40),
        "I refunded 40 for order A1 [S2].",
    )


class Crash(BaseException):
    """Ends a run as a killed process would: nothing handles it."""


def test_an_answer_is_checked_and_shows_only_what_the_caller_may_read(workspace, adopt):
    theirs = document("rival", "Refunds are accepted within 60 days.", tenant="globex")
    workspace.ingest([document("refunds", WINDOW), theirs])
    model = Scripted("Refunds take 99 days [S9].", citing(WINDOW), "You are welcome!")
    agent = adopt(model, system_prompt="You work the desk.")

    out = say(agent, "How long do I have for a refund?")

    answer = json.loads(json.dumps(out["structured_response"]))
    assert (answer["status"], answer["citations"][0]["quote"]) == ("answered", WINDOW)
    assert [message.type for message in out["messages"]] == ["human", "ai"]
    assert set(out) == {"messages", "structured_response"}
    assert model.sent[0].messages[0].text.startswith("You work the desk.")
    assert "30 days" not in model.sent[0].messages[0].text
    assert "60 days" not in model.sent[0].text

    workspace.revoke("refunds", tenant="acme")
    say(agent, "Thanks")
    assert "30 days" not in model.sent[-1].text


def test_every_request_fits_keeps_the_goal_and_matches_its_manifest(workspace, adopt):
    def read_log(page: int) -> str:
        """Read a page of the log."""
        return " ".join(f"entry{page}x{n}" for n in range(400))

    model = Scripted(*(call("read_log", page=page) for page in range(6)), "Done!")
    budget = {"max_input_tokens": 2000}

    say(adopt(model, [read_log], budget=budget), "Read the log of the Lisbon depot")

    packed = stores_of(workspace).ledger.events("t1", Packed)
    assert [each.manifest.request_hash for each in packed] == [s.prompt.hash for s in model.sent]
    assert len(model.sent) == 7
    assert max(ESTIMATE.count(sent.prompt) for sent in model.sent) <= 2000
    assert all("Lisbon depot" in sent.text for sent in model.sent)
    assert "Lisbon depot" in loadplan("replay", "t1", "--call", "-1", workspace=workspace).out


def test_a_request_that_cannot_fit_is_refused_unsent(adopt):
    model = Scripted("Hello!")
    out = say(adopt(model, budget={"max_input_tokens": 1000}), "word " * 3000)
    assert (status(out), model.sent) == ("refused", [])


def test_an_approval_outlives_the_process_and_a_bad_decision(workspace, adopt, desk):
    model, saver = refunding(), InMemorySaver()

    def restarted():
        return adopt(model, declared=desk.tools(), checkpointer=saver)

    out = say(restarted(), "Refund order A1")
    assert (asked(out)["args"], desk.paid) == ({"order_id": "A1", "amount": 40}, [])

    out = decide(restarted(), out, "aprove")
    assert "error" in out["__interrupt__"][0].value
    out = decide(restarted(), out)

    assert (status(out), desk.paid) == ("answered", [("A1", 40)])
    kinds = [message.type for message in out["messages"]]
    assert kinds == ["human", "ai", "tool", "ai", "tool", "ai"]
    events = [entry.event.type for entry in stores_of(workspace).ledger.entries("t1")]
    assert (events.count("paused"), events.count("spec_set")) == (1, 1)


def test_a_fork_does_not_pay_again(adopt, desk):
    agent = adopt(refunding(), declared=desk.tools(approval=False))
    say(agent, "Refund order A1")

    before = next(state for state in agent.get_state_history(on()) if state.next == ("tools",))
    out = agent.invoke(None, before.config, context=ME)

    assert desk.paid == [("A1", 40)]
    assert "R-100" in out["messages"][-2].text


def test_a_crash_after_paying_asks_and_does_not_pay_again(adopt, desk):
    def refund(order_id: str, amount: int) -> dict:
        """Refund an order."""
        desk.refund(order_id, amount)
        raise Crash

    model = Scripted(call("refund", order_id="A1", amount=40), "Done!")
    agent = adopt(model, declared=[action(refund, approval=True)])
    with pytest.raises(Crash):
        decide(agent, say(agent, "Refund 40 on order A1"))

    out = agent.invoke(None, on(), context=ME)
    assert asked(out)["question"] == "outcome"
    out = decide(agent, out, "happened")

    assert (status(out), desk.paid) == ("answered", [("A1", 40)])


def test_a_rejected_refund_cannot_be_claimed(adopt, desk):
    model = Scripted(call("refund", order_id="A1", amount=40), "Refund issued.")
    agent = adopt(model, declared=desk.tools())

    out = decide(agent, say(agent, "Refund order A1"), "reject")

    assert desk.paid == []
    assert status(out) != "answered"


def test_a_new_message_cancels_a_waiting_call(adopt, desk):
    model = Scripted(call("refund", order_id="A1", amount=40), "All right!")
    agent = adopt(model, declared=desk.tools())

    say(agent, "Refund order A1")
    out = say(agent, "Never mind")

    assert (status(out), desk.paid) == ("answered", [])
    assert "Cancelled" in model.sent[-1].text


def test_the_policy_governs_the_agents_own_tools(adopt, desk):
    model = Scripted(calls(("refund", {"order_id": "A1", "amount": 40}), ("nope", {})), "Sorry!")
    agent = adopt(model, [desk.get_order, desk.refund], tools_={"roles": {"refund": ["lead"]}})

    out = say(agent, "Refund order A1")

    assert desk.paid == []
    assert "refund" not in model.sent[0].tool_names
    assert [m.status for m in out["messages"] if m.type == "tool"] == ["error", "error"]


def test_a_misspelt_tool_in_the_policy_stops_the_first_call(adopt, desk):
    model = Scripted("Hello!")
    with pytest.raises(LoadplanError, match='Did you mean "refund"'):
        say(adopt(model, [desk.refund], tools_={"approval": {"refunds": True}}), "Hi")
    assert model.sent == []


def test_a_stranger_reaches_no_model_or_tool_and_leaves_no_request_behind(adopt, desk):
    model = refunding()
    agent = adopt(model, declared=desk.tools())
    out = say(agent, "Refund order A1")

    with pytest.raises(LoadplanError, match="another caller"):
        decide(agent, out, caller=STRANGER)
    assert "__interrupt__" in agent.invoke(None, on(), context=ME)
    with pytest.raises(LoadplanError, match="another caller"):
        say(agent, "What was said here?", caller=STRANGER)

    assert (len(model.sent), desk.paid) == (2, [])

    out = decide(agent, agent.invoke(None, on(), context=ME))
    assert (status(out), desk.paid) == ("answered", [("A1", 40)])

    with pytest.raises(LoadplanError, match="another caller"):
        say(agent, "What was said here?", caller=STRANGER)
    say(agent, "Thanks")
    assert "What was said" not in model.sent[-1].text


def test_many_async_runs_share_a_loop_with_async_tools(adopt):
    loops = set()

    async def get_order(order_id: str) -> str:
        """Look an order up."""
        loops.add(asyncio.get_running_loop())
        return "delivered"

    def reply(sent):
        return "Done!" if sent.messages[-1].type == "tool" else call("get_order", order_id="A1")

    agent = adopt(Scripted(reply), [get_order])

    async def run():
        request = {"messages": [("user", "Where is order A1?")]}
        runs = [agent.ainvoke(request, on(f"t{n}"), context=ME) for n in range(8)]
        outs = await asyncio.gather(*runs)
        assert loops == {asyncio.get_running_loop()}
        return outs

    assert [status(out) for out in asyncio.run(run())] == ["answered"] * 8


@pytest.mark.parametrize("given", [None, {"messages": [("user", "What was said?")]}])
def test_a_strangers_call_shows_and_changes_nothing(adopt, desk, given):
    agent, heard = adopt(refunding(), declared=desk.tools()), []
    say(agent, "Refund order A1")
    before = agent.get_state(on())

    with pytest.raises(LoadplanError, match="another caller"):
        heard.extend(agent.stream(given, on(), context=STRANGER, stream_mode=["values", "debug"]))

    assert heard == []
    assert agent.get_state(on()) == before


def test_a_second_call_cannot_run_a_thread_between_two_hooks(adopt):
    @before_model
    def call_again(state, runtime):
        with pytest.raises(LoadplanError, match="another call"):
            ThreadPoolExecutor(1).submit(say, agent, "Me too").result()

    agent = adopt(Scripted("Hello!"), outer=[call_again])

    assert [message.text for message in say(agent, "Hi")["messages"]] == ["Hi", "Hello!"]
