"""`messages="conversation"`, and what the `messages` stream carries. The model is scripted."""

import asyncio

import pytest
from langchain_core.language_models import GenericFakeChatModel
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command

from loadplan import LoadplanError, create_context_agent
from tests.support.desk import ME, citing, document, on, say
from tests.support.scripted import Scripted, call

CODE = "The gate code is ZQ-7731."
BARE = Command(resume={"decisions": [{"type": "approve"}]})


@pytest.fixture
def chat(workspace, desk):
    def build(model, **options):
        options |= {"messages": "conversation", "workspace": workspace}
        return create_context_agent(model, desk.tools(), **options)

    return build


def printed(agent, text="Hi"):
    chunks = agent.stream({"messages": [("user", text)]}, on(), context=ME, stream_mode="messages")
    return [message.text for message, _ in chunks]


@pytest.mark.parametrize("checkpointer", [None, InMemorySaver()], ids=["ours", "theirs"])
@pytest.mark.parametrize("withdraw", ["revoke", "erase"])
def test_a_withdrawn_source_leaves_all_that_is_shown(chat, workspace, withdraw, checkpointer):
    workspace.ingest([document("codes", CODE)])
    model = Scripted(call("get_order", order_id="ZQ-7731"), citing(CODE), "Anything else?")
    agent = chat(model, checkpointer=checkpointer)
    thread = f"{withdraw} {checkpointer is None}"
    first = say(agent, "What is the gate code?", thread)
    assert sum("ZQ-7731" in str(message) for message in first["messages"]) == 3

    getattr(workspace, withdraw)("codes", tenant="acme")
    modes = ["values", "updates", "messages", "debug"]
    shown = [
        agent.get_state(on(thread)),
        asyncio.run(agent.aget_state(on(thread))),
        *agent.get_state_history(on(thread)),
        *agent.stream(
            {"messages": [("user", "Thanks")]}, on(thread), context=ME, stream_mode=modes
        ),
    ]

    assert "ZQ-7731" not in str(shown)
    kinds = [message.type for message in agent.get_state(on(thread)).values["messages"]]
    assert kinds == ["human", "ai", "tool", "ai", "human", "ai"]


def test_a_bare_decision_counts_only_for_the_checkpoint_that_it_names(chat, desk):
    refunds = [call("refund", order_id=order, amount=40) for order in ("A1", "B2")]
    agent = chat(Scripted(*refunds, "Anything else?"))
    say(agent, "Refund 40 on A1 and on B2.")
    first = agent.get_state(on()).config
    agent.invoke(BARE, first, context=ME)
    second = agent.get_state(on()).config

    with pytest.raises(LoadplanError, match="old decision"):
        agent.invoke(BARE, on(), context=ME)
    agent.invoke(BARE, first, context=ME)
    assert desk.paid == [("A1", 40)]

    agent.invoke(BARE, second, context=ME)
    assert desk.paid == [("A1", 40), ("B2", 40)]


def test_a_call_that_a_new_message_overtook_keeps_its_result_beside_it(chat):
    model = Scripted(call("refund", order_id="A1", amount=40), "Anything else?")
    agent = chat(model)
    say(agent, "Refund 40 on A1.")

    out = say(agent, "Never mind.")

    assert [message.type for message in out["messages"]] == ["human", "ai", "tool", "human", "ai"]
    assert model.sent[-1].last == "Never mind."


def test_a_message_whose_turn_failed_is_not_asked_again(chat):
    model = Scripted(ValueError("down"), "Anything else?")
    agent = chat(model)
    with pytest.raises(LoadplanError):
        say(agent, "First try")

    say(agent, "Second try")

    assert model.sent[-1].text.count("First try") == 1


def test_checked_streaming_carries_only_the_reply_that_is_delivered(build):
    drafts = GenericFakeChatModel(messages=iter(["It is free [S9].", "Hello, how can I help?"]))

    assert printed(build(drafts, answer={"stream": "checked"})) == ["Hello, how can I help?"]


def test_what_the_runtime_adds_to_a_reply_is_streamed_after_it(build, desk):
    model = Scripted(call("refund", order_id="A1", amount=40), "Anything else?")
    bound = {"tool": "refund", "argument": "amount", "max": 10}

    text = "".join(printed(build(model, desk.tools(), tools_={"bounds": [bound]}), "Refund 40."))

    assert text == "Anything else?\n\nA call to refund was not allowed, and was not carried out."
