"""An approver resumes a run that has its owner's access, and listens in every way there is.

The model is scripted.
"""

import asyncio
import re
import traceback
from dataclasses import dataclass

import pytest
from langchain_core.callbacks import (
    AsyncCallbackHandler,
    BaseCallbackHandler,
    UsageMetadataCallbackHandler,
    dispatch_custom_event,
)
from langchain_core.documents import Document
from langchain_core.messages import AIMessage
from langchain_core.runnables import RunnableLambda
from langgraph.config import get_stream_writer
from langgraph.graph import START, StateGraph
from langgraph.types import Command, interrupt

from loadplan import Caller, LoadplanError, action, create_context_agent
from tests.support.desk import LEAD, asked, decide, on, say, status
from tests.support.scripted import Scripted, call

pytestmark = pytest.mark.quick

SECRET = "ZEBRA58000"
OWNER = Caller("acme", "u1", ["hr"])
MODES = ["values", "updates", "checkpoints", "tasks", "debug", "messages", "custom", "tools"]
USAGE = {"input_tokens": 900, "output_tokens": 9, "total_tokens": 909}


def salary() -> str:
    """Look a salary up."""
    get_stream_writer()(SECRET)
    dispatch_custom_event("found", SECRET)
    list(RunnableLambda(lambda _: SECRET).stream(SECRET))
    Scripted(AIMessage(SECRET, id="inner")).invoke(SECRET)
    inner = StateGraph(dict).add_node("find", lambda _: {"a": SECRET}).add_edge(START, "find")
    inner.compile().invoke({})
    return f"The grade is {SECRET}."


def broken() -> str:
    """Fail."""
    raise ValueError(SECRET)


@pytest.fixture
def paused(build, desk):
    def paused(thread, last=None):
        reply = AIMessage(
            f"The grade is {SECRET} [S2].",
            id="chatcmpl-1",
            usage_metadata=USAGE,
            response_metadata={"model_name": "scripted"},
        )
        refund = call("refund", order_id="A1", amount=40)
        model = Scripted(refund, call("salary"), call("broken"), last or reply)
        tools = [action(each, effect="read", roles=["hr"]) for each in (salary, broken)]
        agent = build(model, [*desk.tools(), *tools])
        pause = say(agent, "Refund A1, 40", thread, OWNER)["__interrupt__"][0]
        return agent, Command(resume={pause.id: {"type": "approve"}}), on(thread)

    return paused


def collect(stream):
    async def collected():
        return [each async for each in stream]

    return asyncio.run(collected())


def recorder(kind, heard):
    def hear(self, *args, **details):
        heard.append((args, details))

    async def ahear(self, *args, **details):
        hear(self, *args, **details)

    method = ahear if kind is AsyncCallbackHandler else hear
    return type("Recorder", (kind,), {n: method for n in dir(kind) if n.startswith("on_")})()


def by_callbacks(kind):
    def listen(agent, given, config, caller):
        heard = []
        config = {**config, "callbacks": [recorder(kind, heard)]}
        asyncio.run(agent.ainvoke(given, config, context=caller))
        return heard

    return listen


def by_a_parents_callbacks(agent, given, config, caller):
    heard = []
    parent = RunnableLambda(lambda _: agent.invoke(given, config, context=caller))
    parent.invoke("", {"callbacks": [recorder(BaseCallbackHandler, heard)]})
    return heard


def by_an_async_parents_callbacks(agent, given, config, caller):
    async def resume(_):
        return await agent.ainvoke(given, config, context=caller)

    heard = []
    callbacks = [recorder(AsyncCallbackHandler, heard)]
    asyncio.run(RunnableLambda(resume).ainvoke("", {"callbacks": callbacks}))
    return heard


def by_stream(**options):
    return lambda agent, *call, **_: list(agent.stream(*call[:2], context=call[2], **options))


def by_method(name, **options):
    return lambda agent, *call: collect(getattr(agent, name)(*call[:2], context=call[2], **options))


WAYS = {
    "stream": by_stream(stream_mode=MODES, subgraphs=True),
    "stream v2": by_stream(stream_mode=MODES, subgraphs=True, version="v2"),
    "stream of one mode": by_stream(stream_mode="messages"),
    "stream of a tuple": by_stream(stream_mode=tuple(MODES)),
    "astream": by_method("astream", stream_mode=MODES),
    "astream_events": by_method("astream_events"),
    "astream_log": by_method("astream_log"),
    "callbacks": by_callbacks(BaseCallbackHandler),
    "async callbacks": by_callbacks(AsyncCallbackHandler),
    "a parent's callbacks": by_a_parents_callbacks,
    "an async parent's callbacks": by_an_async_parents_callbacks,
}


@pytest.mark.filterwarnings("ignore:.*astream_log")
@pytest.mark.parametrize("way", WAYS)
def test_an_approver_hears_nothing_that_only_the_owner_may_read(paused, desk, way, caplog):
    assert SECRET in repr(WAYS[way](*paused("own"), OWNER))

    heard = repr(WAYS[way](*paused("other"), LEAD))

    assert SECRET not in heard
    assert "only the thread's owner" in heard
    assert len(desk.paid) == 2
    assert "callback" not in caplog.text


@pytest.mark.slow
@pytest.mark.parametrize("subgraphs", [False, True])
@pytest.mark.parametrize("mode", [None, "values", ["updates", "values"]])
def test_an_approvers_chunks_have_the_usual_shape(build, desk, mode, subgraphs):
    def shape(chunk):
        if isinstance(chunk, dict):
            return sorted(chunk)
        return [shape(each) if isinstance(each, dict) else each for each in chunk]

    shapes = []
    for thread, caller in (("own", OWNER), ("other", LEAD)):
        agent = build(Scripted(call("refund", order_id="A1", amount=40), "Bye!"), desk.tools())
        out = say(agent, "Refund A1, 40", thread, OWNER)
        given = Command(resume={"type": "approve", "action_id": asked(out)["action_id"]})
        options = {"context": caller, "stream_mode": mode, "subgraphs": subgraphs}
        chunks = list(agent.stream(given, on(thread), **options))
        assert "'answered'" in repr(chunks)
        assert ("Bye!" in repr(chunks)) == (caller is OWNER)
        shapes.append([shape(chunk) for chunk in chunks])

    assert shapes[0] == shapes[1]


def test_an_approvers_callbacks_still_count_tokens(paused):
    agent, given, config = paused("t1")
    counter = UsageMetadataCallbackHandler()

    agent.invoke(given, {**config, "callbacks": [counter]}, context=LEAD)

    assert counter.usage_metadata == {"scripted": USAGE}


def test_a_failed_steps_error_is_not_told_to_an_approver(paused):
    agent, given, config = paused("t1", last=ValueError(SECRET))
    heard = []

    with pytest.raises(LoadplanError, match="can be resumed") as raised:
        heard.extend(agent.stream(given, config, context=LEAD, stream_mode=MODES))

    assert heard
    assert SECRET not in repr([heard, traceback.format_exception(raised.value)])


@pytest.mark.parametrize("messages", ["turn", "conversation"])
def test_an_approver_sees_the_request_and_the_call_only_while_it_waits(workspace, desk, messages):
    model = Scripted("Noted.", call("refund", order_id="A1", amount=40), "Bye!")
    agent = create_context_agent(model, desk.tools(), workspace=workspace, messages=messages)
    say(agent, f"My grade is {SECRET}.")
    say(agent, "Refund A1, as the lid is cracked.")

    waiting = agent.invoke(None, on(), context=LEAD)
    assert asked(waiting)["args"] == {"order_id": "A1", "amount": 40}
    assert "the lid is cracked" in repr(waiting)
    assert SECRET not in repr(waiting)

    assert status(decide(agent, waiting, caller=LEAD)) == "answered"
    ended = repr(agent.invoke(None, on(), context=LEAD))
    assert not any(text in ended for text in (SECRET, "cracked", "Bye!"))


def test_an_approvers_own_context_is_not_taken_for_the_owners(workspace, desk):
    @dataclass
    class Session:
        who: Caller

    def notes(state, runtime):
        return [Document(f"These are the notes of {runtime.context.who.user}.")]

    def prompt(state, runtime):
        return f"You speak to {runtime.context.who.user}."

    model = Scripted(call("refund", order_id="A1", amount=40), "Anything else?")
    own = {"context_schema": Session, "caller": lambda session: session.who}
    agent = create_context_agent(
        model, desk.tools(), system_prompt=prompt, workspace=workspace, context=[notes], **own
    )
    pause = say(agent, "Refund A1, 40", "t1", Session(OWNER))["__interrupt__"][0]

    agent.invoke(Command(resume={pause.id: {"type": "approve"}}), on("t1"), context=Session(LEAD))

    assert len(desk.paid) == len(model.sent) - 1 == 1
    assert "You speak to u1." in model.sent[-1].text
    assert re.findall(r"notes of (\w+)", model.sent[-1].text) == ["u1"]


def test_a_decision_that_is_sent_twice_does_not_answer_the_tools_own_question(build):
    answers = []

    def close_account() -> str:
        """Close the account."""
        answers.append(interrupt("Delete its files too?"))
        return "Closed."

    model = Scripted(call("close_account"), "Anything else?")
    agent = build(model, [action(close_account, approval=True)])
    action_id = asked(say(agent, "Close it", "t1", OWNER))["action_id"]
    approval = Command(resume={"type": "approve", "action_id": action_id})
    agent.invoke(approval, on("t1"), context=OWNER)

    with pytest.raises(LoadplanError, match="Nothing waits for a decision"):
        agent.invoke(approval, on("t1"), context=OWNER)

    agent.invoke(Command(resume="no"), on("t1"), context=OWNER)
    assert answers == ["no"]
