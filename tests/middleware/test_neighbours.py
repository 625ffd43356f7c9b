"""The agent's other middleware, settings and tools go on working. The models are scripted."""

import asyncio
from dataclasses import dataclass

import pytest
from langchain.agents import create_agent
from langchain.agents.middleware import (
    HumanInTheLoopMiddleware,
    ModelFallbackMiddleware,
    PIIMiddleware,
    TodoListMiddleware,
    ToolRetryMiddleware,
    before_model,
    dynamic_prompt,
    wrap_model_call,
    wrap_tool_call,
)
from langchain.tools import ToolRuntime, tool
from langchain_core.language_models import GenericFakeChatModel
from langchain_core.messages import ToolMessage
from langgraph.types import Command, interrupt

from loadplan import Caller, ContextMiddleware, action
from tests.support.desk import ME, asked, decide, on, say, status
from tests.support.scripted import Scripted, call, calls


def test_a_dynamic_prompt_a_tool_filter_and_model_settings_reach_the_model(adopt, desk):
    seen = []

    @wrap_model_call
    def narrow(request, handler):
        tools = [each for each in request.tools if each.name != "refund"]
        return handler(request.override(tools=tools, model_settings={"seed": 7}))

    @wrap_model_call
    def watch(request, handler):
        seen.append(request.model_settings)
        return handler(request)

    @dynamic_prompt
    def greet(request):
        return f"You serve {request.runtime.context.user}."

    model = Scripted(call("refund", order_id="A1", amount=40), "Sorry!")
    tools = desk.tools(approval=False)
    say(adopt(model, declared=tools, outer=[greet, narrow], inner=[watch]), "Refund order A1")

    assert model.sent[0].messages[0].text.startswith("You serve u1.")
    assert "refund" not in model.sent[0].tool_names
    assert (seen[0], desk.paid) == ({"seed": 7}, [])


def test_a_fallback_model_takes_over(workspace, adopt):
    fallback = ModelFallbackMiddleware(Scripted("Hello!"))
    out = say(adopt(Scripted(ValueError("broken")), outer=[fallback]), "Hi")

    assert out["messages"][-1].text == "Hello!"
    assert [message.text for message in workspace.transcript("t1", ME)] == ["Hi", "Hello!"]


def test_tools_get_their_runtime_and_may_update_the_state(adopt):
    def whoami(runtime: ToolRuntime[Caller]) -> str:
        """Name the caller."""
        return f"{runtime.context.user} after {runtime.state['messages'][0].text}"

    todos = [{"content": "Greet", "status": "pending"}]
    model = Scripted(calls(("whoami", {}), ("write_todos", {"todos": todos})), "Done!")

    out = say(adopt(model, [whoami], outer=[TodoListMiddleware()]), "Hi")

    assert (status(out), out["todos"], len(model.sent)) == ("answered", todos, 2)
    assert "u1 after Hi" in model.sent[-1].text
    assert "Updated todo list" in model.sent[-1].text


def test_each_of_two_calls_passes_an_outer_guard(adopt, desk):
    @wrap_tool_call
    def block(request, handler):
        if request.tool_call["name"] != "refund":
            return handler(request)
        return ToolMessage("Closed today", tool_call_id=request.tool_call["id"], status="error")

    both = calls(("get_order", {"order_id": "A1"}), ("refund", {"order_id": "A1", "amount": 40}))
    model = Scripted(both, "Refund issued.")

    out = say(adopt(model, [desk.get_order, desk.refund], outer=[block]), "Refund order A1")

    assert "Closed today" in model.sent[1].text
    assert desk.paid == []
    assert status(out) != "answered"


def test_the_model_sees_a_result_as_other_middleware_rewrote_it(adopt):
    def contact() -> dict:
        """Find the customer."""
        return {"email": "ann@example.com"}

    model = Scripted(call("contact"), "Done!")
    pii = PIIMiddleware("email", apply_to_tool_results=True)

    say(adopt(model, [contact], outer=[pii]), "I am bob@example.com, find Ann")

    assert "example.com" not in model.sent[-1].text
    assert model.sent[-1].text.count("REDACTED_EMAIL") == 2


def test_an_edit_by_langchains_own_approval_goes_through_the_gate(adopt, desk):
    model = Scripted(call("refund", order_id="A1", amount=40), "Done!")
    agent = adopt(model, declared=desk.tools(), outer=[HumanInTheLoopMiddleware({"refund": True})])
    say(agent, "Refund order A1")

    edited = {"name": "refund", "args": {"order_id": "A1", "amount": 25}}
    resume = Command(resume={"decisions": [{"type": "edit", "edited_action": edited}]})
    out = agent.invoke(resume, on(), context=ME)
    assert (asked(out)["args"], desk.paid) == (edited["args"], [])

    assert status(decide(agent, out)) == "answered"
    assert desk.paid == [("A1", 25)]


def test_an_inner_retry_serves_a_read_and_a_tool_may_interrupt(adopt):
    failures = [OSError("busy")]

    def lookup() -> str:
        """Look it up."""
        if failures:
            raise failures.pop()
        return interrupt("Which depot?")

    model = Scripted(call("lookup"), "Done!")
    retry = ToolRetryMiddleware(initial_delay=0)
    agent = adopt(model, declared=[action(lookup, effect="read")], inner=[retry])

    assert say(agent, "Look it up")["__interrupt__"][0].value == "Which depot?"
    agent.invoke(Command(resume="Lisbon"), on(), context=ME)
    assert "Lisbon" in model.sent[-1].last


def test_an_approval_works_under_ainvoke(adopt, desk):
    model = Scripted(call("refund", order_id="A1", amount=40), "Done!")
    agent = adopt(model, declared=desk.tools())

    async def run():
        await agent.ainvoke({"messages": [("user", "Refund order A1")]}, on(), context=ME)
        assert desk.paid == []
        return await agent.ainvoke(Command(resume={"type": "approve"}), on(), context=ME)

    assert (status(asyncio.run(run())), desk.paid) == ("answered", [("A1", 40)])


def test_an_own_context_and_a_system_message_need_no_checkpointer(workspace):
    @dataclass
    class Session:
        company: str

    model = Scripted("Hello!")
    ours = ContextMiddleware(workspace=workspace, caller=lambda s: Caller(s.company))
    agent = create_agent(model, middleware=[ours], context_schema=Session)

    messages = [("system", "Be brief."), ("user", "Hi")]
    assert status(agent.invoke({"messages": messages}, context=Session("acme"))) == "answered"
    assert model.sent[0].messages[0].text.startswith("Be brief.")


def test_manifests_stream_and_tokens_are_drafts(adopt):
    agent = adopt(GenericFakeChatModel(messages=iter(["Hello there, how can I help?"])))

    request = {"messages": [("user", "Hi")]}
    chunks = list(agent.stream(request, on(), context=ME, stream_mode=["custom", "messages"]))

    assert [data["type"] for mode, data in chunks if mode == "custom"] == ["manifest", "verdict"]
    drafts = [
        about.get("draft", False) for mode, d in chunks if mode == "messages" for about in d[1:]
    ]
    assert set(drafts) == {True}


def test_a_turn_that_a_tool_ends_has_its_result_as_the_answer_and_the_thread_goes_on(adopt):
    @tool(return_direct=True)
    def hang_up() -> str:
        """End the call."""
        return "Goodbye"

    agent = adopt(Scripted("Hello!", call("hang_up"), "Hello again!"), [hang_up])

    assert status(say(agent, "Hi")) == "answered"
    assert say(agent, "Bye")["structured_response"]["answer"] == "Goodbye"
    assert status(say(agent, "Hi again")) == "answered"


def test_an_inner_retry_does_not_repeat_a_write(adopt):
    paid = []

    def pay() -> str:
        """Pay."""
        paid.append(1)
        raise TimeoutError

    retry = ToolRetryMiddleware(initial_delay=0)
    agent = adopt(Scripted(call("pay"), "Done!"), declared=[action(pay)], inner=[retry])

    assert (asked(say(agent, "Pay it"))["question"], paid) == ("outcome", [1])


@pytest.mark.parametrize("wanted", [{"handle": "S1"}, {"query": "customer"}])
def test_a_result_that_other_middleware_rewrote_cannot_be_recalled_as_it_was(adopt, wanted):
    def lookup() -> str:
        """Look the customer up."""
        return "The customer is ann@example.com"

    model = Scripted(call("lookup"), call("recall", **wanted), "Done!")

    @before_model
    def hide(state, runtime):
        if (result := state["messages"][-1]).name == "lookup":
            return {"messages": [result.model_copy(update={"content": "The customer is Ann"})]}
        return None

    say(adopt(model, [lookup], outer=[hide]), "Who is it?")

    assert "The customer is" in model.sent[-1].last
    assert "ann@" not in model.sent[-1].text
