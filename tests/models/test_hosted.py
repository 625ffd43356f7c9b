"""The hosted paths, through the real SDKs, against a scripted loopback server."""

from contextlib import ExitStack

import pytest
from langchain_openai import ChatOpenAI
from langgraph.graph import START, StateGraph

from loadplan.blocking import run_sync
from loadplan.core.errors import ModelSetupError, OutageError, OverflowedError
from loadplan.core.items import ToolCall
from loadplan.core.packet import Message, Prompt
from loadplan.local.choose import choose_model
from loadplan.models.counters import TekkenCounter
from loadplan.models.mistral import MistralChat
from loadplan.policies.model import ModelPolicy
from tests.models.prompts import GET_ORDER, after_a_call, asking, packet
from tests.support.loopback import KEY, Loopback, calls, fails, says, stalls

pytestmark = pytest.mark.quick

HELLO = packet(asking("Hello"))


@pytest.fixture
def serve(monkeypatch):
    def start(*script, **options):
        server = servers.enter_context(Loopback(*script, **options))
        for name, value in server.env.items():
            monkeypatch.setenv(name, value)
        return server

    with ExitStack() as servers:
        yield start


@pytest.fixture(params=["mistral:small", "openai:small"])
def name(request):
    return request.param


def in_a_streamed_graph(model, sent):
    """Return the reply, and the `(chunk, metadata)` pairs that LangGraph streamed."""
    replies = []
    graph = StateGraph(dict).add_node(
        "generate", lambda _: replies.append(run_sync(model.complete(sent)))
    )
    streamed = list(graph.add_edge(START, "generate").compile().stream({}, stream_mode="messages"))
    return replies[0], streamed


@pytest.fixture(params=["whole", "streamed"])
def complete(request, name):
    def run(sent):
        model = choose_model(name)
        if request.param == "streamed":
            return in_a_streamed_graph(model, sent)[0]
        return run_sync(model.complete(sent))

    return run


def test_what_is_sent_is_what_was_counted(serve, name, complete):
    server = serve(says("It costs 40.", cached_tokens=7))
    prompt = after_a_call()

    reply = complete(packet(prompt, max_output_tokens=33))

    [request] = server.requests
    assert (reply.text, reply.cut_off) == ("It costs 40.", False)
    assert reply.usage.input_tokens == TekkenCounter().count(prompt)
    assert 1 <= choose_model(name).counter.count(prompt) / reply.usage.input_tokens < 1.1
    assert reply.usage.cached_tokens == 7
    assert request.get("max_tokens", request.get("max_completion_tokens")) == 33


def test_calls_keep_their_ids_and_unreadable_arguments_are_flagged(serve, complete):
    serve(calls(("get_order", {"order_id": "A1"}), ("get_order", "order A2")))

    good, bad = complete(packet(asking("Find them", [GET_ORDER]))).calls

    assert good == ToolCall(
        id="call_0_from_the_provider", name="get_order", args={"order_id": "A1"}
    )
    assert (bad.name, bad.args) == ("get_order", {})
    assert bad.error


def test_half_an_argument_is_never_made_into_a_call(serve, complete):
    serve(calls(("get_order", '{"order_id": "A1'), finish="length"))

    reply = complete(packet(asking("Find A100", [GET_ORDER])))

    assert reply.cut_off
    assert [bool(call.error) for call in reply.calls] == [True]


def test_a_reply_that_ran_out_of_tokens_is_cut_off(serve, complete):
    serve(says("It costs", finish="length"))

    assert complete(HELLO).cut_off


def test_streamed_tokens_are_marked_as_a_draft(serve, name):
    serve(says("One two three"))

    _, streamed = in_a_streamed_graph(choose_model(name), HELLO)

    assert [chunk.text for chunk, _ in streamed if chunk.text] == ["One", " two", " three"]
    for _, metadata in streamed:
        assert metadata["draft"] is True
        assert "draft" in metadata["tags"]
        assert metadata["langgraph_node"] == "generate"


def test_a_rate_limit_and_a_server_error_are_waited_out(serve, complete):
    serve(fails(429), fails(503), says("Here"))

    assert complete(HELLO).text == "Here"


@pytest.mark.parametrize("status", [429, 500])
def test_a_lasting_failure_is_an_outage_after_three_attempts(serve, name, status):
    server = serve(*[fails(status)] * 9)

    with pytest.raises(OutageError, match=name):
        run_sync(choose_model(name).complete(HELLO))
    assert len(server.requests) == 3


def test_a_long_retry_after_is_an_outage_at_once(serve, name):
    server = serve(fails(429, retry_after="3600"), says("Too soon"))

    with pytest.raises(OutageError):
        run_sync(choose_model(name).complete(HELLO))
    assert len(server.requests) == 1


def test_a_time_out_is_an_outage(serve, name):
    server = serve(*[stalls()] * 3)
    if name.startswith("mistral"):
        chat = MistralChat.from_env("small", timeout=0.1)
    else:
        chat = ChatOpenAI(
            model="small", api_key=KEY, base_url=f"{server.url}/v1", timeout=0.1, max_retries=0
        )

    with pytest.raises(OutageError, match="not answering"):
        run_sync(choose_model(chat).complete(HELLO))


def test_a_cut_stream_is_never_taken_for_the_reply(serve, name):
    required = {"require_finish_signal": True} if name.startswith("openai") else {}
    serve(says("Refunds are", finish=None), says("Refunds are not given"))

    reply, _ = in_a_streamed_graph(choose_model(name, None, ModelPolicy(settings=required)), HELLO)

    assert reply.text == "Refunds are not given"


def test_an_overflow_is_told_apart_and_not_retried(serve, complete):
    server = serve(says("Unreached"), window=20)

    with pytest.raises(OverflowedError, match="max_input_tokens"):
        complete(HELLO)
    assert len(server.requests) == 1


def test_a_wrong_key_is_named_but_not_shown(serve, name, monkeypatch):
    serve()
    monkeypatch.setenv("MISTRAL_API_KEY", "s3cret")
    monkeypatch.setenv("OPENAI_API_KEY", "s3cret")

    with pytest.raises(ModelSetupError, match="API key") as caught:
        run_sync(choose_model(name).complete(HELLO))
    assert "s3cret" not in str(caught.value)


def test_an_unknown_model_is_a_setup_error(serve, name):
    serve(fails(404, "Invalid model: small"))

    with pytest.raises(ModelSetupError, match="Invalid model"):
        run_sync(choose_model(name).complete(HELLO))


def test_thinking_is_not_part_of_the_reply(serve):
    thinking = {"type": "thinking", "thinking": [{"type": "text", "text": "Hmm"}]}
    serve(says([thinking, {"type": "text", "text": "Yes"}]))

    assert run_sync(choose_model("mistral:small").complete(HELLO)).text == "Yes"


def test_the_server_refuses_a_user_turn_after_a_result(serve):
    serve(says("Unreached"))
    messages = (*after_a_call().messages, Message(role="user", content="More evidence"))

    with pytest.raises(ModelSetupError, match="'user' after role 'tool'"):
        run_sync(choose_model("mistral:small").complete(packet(Prompt(messages=messages))))
