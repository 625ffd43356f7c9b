"""Endings, limits, caching and failures, through the real SDKs against a scripted server."""

import json
from contextlib import ExitStack
from itertools import product

import pytest
from langchain.agents import create_agent
from langchain.agents.structured_output import ToolStrategy
from langchain.chat_models import init_chat_model
from langchain_anthropic.middleware import AnthropicPromptCachingMiddleware
from langchain_core.documents import Document
from langchain_core.messages import SystemMessage
from langchain_core.runnables import ConfigurableField, RunnableLambda
from langchain_core.tools import tool
from pydantic import BaseModel

from loadplan import ContextMiddleware, create_context_agent
from loadplan.blocking import run_sync
from loadplan.cli import main
from loadplan.core.errors import ModelSetupError, OutageError, OverflowedError
from loadplan.local.choose import choose_model
from loadplan.models import providers
from loadplan.policies.model import ModelPolicy
from tests.models.prompts import asking, packet
from tests.support.command import loadplan
from tests.support.desk import ME, document, on, say, status
from tests.support.loopback import KEY, Loopback, calls, fails, refuses, says, stalls

# The SDKs leave their keep-alive sockets to the garbage collector.
pytestmark = pytest.mark.filterwarnings("ignore::ResourceWarning")

HELLO = packet(asking("Hello"), max_output_tokens=20_000)
BEDROCK = "bedrock_converse:us.anthropic.claude-sonnet-4-5-20250929-v1:0"
NAMES = ["openai:any", "anthropic:claude-haiku-4-5", "google_genai:any", BEDROCK, "ollama:any"]
EPHEMERAL = {"type": "ephemeral"}
WEB_SEARCH = {"type": "web_search_20250305", "name": "web_search"}
LONG = "Summarise this log:\n" + "the cart page failed to load again\n" * 750


@pytest.fixture
def serve(monkeypatch):
    def start(*script, **options):
        server = servers.enter_context(Loopback(*script, **options))
        for name, value in server.env.items():
            monkeypatch.setenv(name, value)
        return server

    with ExitStack() as servers:
        yield start


@pytest.fixture
def agent(workspace):
    def build(chat, tools=(), **policy):
        return create_context_agent(
            chat, tools, system_prompt="Be brief.", workspace=workspace, policy=policy
        )

    return build


@pytest.fixture(params=["graph", "middleware"])
def either(request, agent, workspace):
    def with_middleware(chat, tools=(), **policy):
        ours = ContextMiddleware(workspace=workspace, policy=policy)
        return create_agent(chat, tools, system_prompt="Be brief.", middleware=[ours])

    return agent if request.param == "graph" else with_middleware


def streamed(agent, text):
    given = {"messages": [("user", text)]}
    parts = agent.stream(given, on(), context=ME, stream_mode=["messages", "values"])
    return [part for mode, part in parts if mode == "values"][-1]


def reason(out):
    return out["structured_response"]["reason"]


def recorded(workspace, thread="t1"):
    return loadplan("explain", thread, "--json", workspace=workspace).json["calls"]


CUT = ("refund", '{"order_id": "A1", "amount": 4')
WHOLE = ("refund", {"order_id": "A1", "amount": 400})


@pytest.mark.parametrize("finish", ["stop", "tool_calls", "length", "abort", "novel", None])
def test_a_stream_cut_in_an_amount_never_pays_part_of_it(serve, either, desk, finish):
    server = serve(calls(CUT, finish=finish), calls(WHOLE), says("Anything else?"))

    streamed(either(server.chat("compatible"), [desk.refund]), "Refund 400 on order A1")

    assert desk.paid == [("A1", 400)]


@pytest.mark.parametrize("provider", ["openai-responses", "anthropic", "bedrock", "mistral"])
def test_no_provider_s_half_arguments_are_run(serve, agent, desk, provider):
    server = serve(calls(CUT), calls(WHOLE), says("Anything else?"))

    streamed(agent(server.chat(provider), [desk.refund]), "Refund 400 on order A1")

    assert desk.paid == [("A1", 400)]


@pytest.mark.parametrize("provider", ["gemini", "bedrock", "ollama"])
def test_a_stream_that_breaks_off_is_asked_for_again(serve, agent, provider):
    server = serve(says("Hello, I", finish=None), says("Hello!"))

    assert streamed(agent(server.chat(provider)), "Hi")["messages"][-1].text == "Hello!"


def test_a_call_whose_arguments_never_began_does_not_run_on_its_defaults(serve, agent):
    cancelled = []

    def cancel(order_id: str = "all") -> str:
        """Cancel an order."""
        cancelled.append(order_id)
        return "Cancelled"

    server = serve(calls(("cancel", ""), finish=None), says("Anything else?"))

    streamed(agent(server.chat("compatible"), [cancel]), "Cancel order A1")

    assert cancelled == []


@pytest.mark.parametrize("run", [say, streamed])
def test_a_server_that_gives_no_finish_reason_works(serve, agent, desk, run):
    silent = {"finish": None, "done": True}
    serve(calls(WHOLE, **silent), says("Anything else?", **silent))

    out = run(agent("openai:any", [desk.refund]), "Refund 400 on order A1")

    assert desk.paid == [("A1", 400)]
    assert out["messages"][-1].text == "Anything else?"


@pytest.mark.parametrize("provider", ["anthropic", "bedrock"])
def test_the_user_s_output_limit_stands(serve, either, provider):
    server = serve(says("Hello!"))

    say(either(server.chat(provider)), "Hi")

    assert server.seen[0].max_tokens == 16_000


@pytest.mark.parametrize(
    ("name", "limit"),
    [
        ("openai:gpt-4.1", None),
        ("openai:any", None),
        ("google_genai:gemini-2.5-flash", None),
        ("mistral:mistral-small-latest", None),
        ("bedrock_converse:us.amazon.nova-pro-v1:0", None),
        (BEDROCK, 32_000),
        ("anthropic:claude-haiku-4-5", 64_000),
        ("ollama:any", 4096),
    ],
)
def test_only_a_provider_that_needs_an_output_limit_is_sent_one_unasked(serve, agent, name, limit):
    server = serve(says("Hello!"), says("Hello!"))
    counted = {"tokenizer": "mistral:tekken-v3"}

    say(agent(name, budget=counted), "Hi", "a")
    say(agent(name, budget=counted | {"output_reserve": 700}), "Hi", "b")

    assert [seen.max_tokens for seen in server.seen] == [limit, 700]


def test_a_reserve_below_the_thinking_budget_is_a_clear_error(serve, agent):
    server = serve()

    with pytest.raises(ModelSetupError, match=r"2000 tokens, but budget\.output_reserve"):
        say(agent(server.chat("anthropic"), budget={"output_reserve": 500}), "Hi")
    assert server.requests == []


@pytest.mark.parametrize(
    ("script", "settings", "requests", "named"),
    [
        ([says("", thinking="Hmm", finish="length")], {}, 1, "Raise budget.output_reserve"),
        ([says("It is", finish="length")] * 2, {"max_tokens": 50}, 2, "the model's max_tokens"),
        ([calls(CUT, finish="length")] * 2, {}, 2, "ran out of room at 5 tokens"),
    ],
)
def test_a_reply_that_runs_out_of_room_names_the_setting(
    serve, agent, desk, script, settings, requests, named
):
    server = serve(*script)

    out = say(agent(server.chat("compatible", **settings), [desk.refund]), "Hi")

    assert (status(out), len(server.requests)) == ("refused", requests)
    assert named in reason(out)


@pytest.mark.parametrize(
    ("provider", "reply", "said"),
    [
        ("openai-chat", refuses("I cannot help."), "(refusal). I cannot help."),
        ("openai-responses", refuses("I cannot help."), "(refusal). I cannot help."),
        ("openai-chat", says("Step one is", finish="content_filter"), "content_filter"),
        ("openai-chat", fails(400, "Azure filtered it", code="content_filter"), "Azure filtered"),
        ("compatible", fails(403, "Your input was flagged by moderation"), "(moderation)"),
        ("anthropic", refuses("No."), "refusal"),
        ("gemini", says("", finish="SAFETY"), "SAFETY"),
        ("bedrock", says("Blocked topic.", finish="guardrail_intervened"), "Blocked topic."),
    ],
)
def test_a_refusal_ends_the_turn_after_one_call(serve, agent, provider, reply, said):
    server = serve(reply)

    out = say(agent(server.chat(provider)), "Hi")

    assert (status(out), len(server.requests)) == ("refused", 1)
    assert said in reason(out)
    assert "Step one" not in out["messages"][-1].text


@pytest.mark.parametrize(
    ("request_text", "shown"),
    [("Hi", "Hello!"), ("Greet me in <result> tags", "<result>Hello!</result>")],
)
def test_our_own_tag_is_taken_off_a_reply_unless_it_was_asked_for(
    serve, agent, request_text, shown
):
    server = serve(says("<result>Hello!</result>"))

    assert say(agent(server.chat("ollama")), request_text)["messages"][-1].text == shown


def test_a_refusal_that_repeats_a_source_goes_when_the_source_does(serve, agent, workspace):
    workspace.ingest([document("codes", "The door code is 7741.")])
    server = serve(refuses("I will not repeat 7741."), says("Hello!"))
    built = agent(server.chat("openai-chat"))

    assert "7741" in reason(say(built, "What is the door code?"))
    workspace.revoke("codes", tenant="acme")
    say(built, "Hi")

    assert "7741" not in json.dumps(server.requests[1])


def test_claude_and_bedrock_are_asked_to_cache_unless_the_policy_says_not(serve, either):
    server = serve(*[says("Hello!")] * 4)
    unable = server.chat("bedrock", model="meta.llama3-1-70b-instruct-v1:0")

    say(either(server.chat("anthropic")), "Hi", "a")
    say(either(server.chat("bedrock")), "Hi", "b")
    say(either(unable), "Hi", "c")
    say(either(server.chat("anthropic"), model={"cache": False}), "Hi", "d")

    claude, bedrock, *uncached = server.requests
    assert claude["cache_control"] == claude["system"][-1]["cache_control"] == EPHEMERAL
    assert "cachePoint" in bedrock["messages"][-1]["content"][-1]
    assert "cache" not in json.dumps(uncached)


def test_the_user_s_own_cache_markers_are_kept(serve, agent, workspace):
    hour = EPHEMERAL | {"ttl": "1h"}
    server = serve(*[says("Hello!")] * 3)
    marked = SystemMessage([{"type": "text", "text": "Be brief.", "cache_control": hour}])
    ours = ContextMiddleware(workspace=workspace)
    theirs = AnthropicPromptCachingMiddleware(ttl="1h")

    say(agent(server.chat("anthropic", model_kwargs={"cache_control": hour})), "Hi", "a")
    say(create_agent(server.chat("anthropic"), middleware=[theirs, ours]), "Hi", "b")
    say(create_agent(server.chat("anthropic"), system_prompt=marked, middleware=[ours]), "Hi", "c")

    assert [each["system"][-1]["cache_control"] for each in server.requests] == [hour] * 3
    assert [each["cache_control"] for each in server.requests[:2]] == [hour] * 2


@pytest.mark.parametrize("provider", ["anthropic", "bedrock"])
def test_cached_tokens_have_their_own_prices(serve, agent, workspace, provider):
    used = {"input_tokens": 1000, "cached_tokens": 700, "cache_write_tokens": 200}
    reply = says("Hello!", thinking="One two three", **used)
    prices = {"input": 3, "cached_input": 0.3, "cache_write": 3.75, "output": 15}
    budget = {f"{name}_price": price for name, price in prices.items()}

    say(agent(serve(reply).chat(provider), budget=budget), "Hi")

    expected = 100 * 3 + 700 * 0.3 + 200 * 3.75 + reply.output_tokens * 15
    assert recorded(workspace)[0]["cost"] == pytest.approx(expected / 1e6)


def test_the_messages_carry_the_usage_of_the_whole_turn(serve, either, desk):
    script = [
        calls(("get_order", {"order_id": "A1"}), thinking="Look it up", input_tokens=300),
        says("It is", finish="length", input_tokens=400),
        says("Anything else?", input_tokens=500, cached_tokens=250),
    ]

    out = say(either(serve(*script).chat("openai-chat"), [desk.get_order]), "Find order A1")

    used = [m.usage_metadata for m in out["messages"] if getattr(m, "usage_metadata", None)]
    assert sum(each["input_tokens"] for each in used) == 1200
    assert sum(each["output_tokens"] for each in used) == sum(s.output_tokens for s in script)
    assert sum(each["input_token_details"]["cache_read"] for each in used) == 250
    assert sum(each["output_token_details"]["reasoning"] for each in used) == 3


@pytest.mark.parametrize(
    ("wrap", "trained", "policy", "told"),
    [
        (lambda chat: chat(), None, {}, 16_384),
        (lambda chat: chat(), 8192, {}, 8192),
        (lambda chat: chat(), None, {"window": 32_768}, 32_768),
        (lambda chat: chat(num_ctx=12_000), None, {"window": 32_768}, 12_000),
        (lambda chat: chat().bind(options={"top_k": 1}), None, {}, 16_384),
    ],
)
def test_ollama_is_told_its_window(serve, agent, wrap, trained, policy, told):
    server = serve(says("Hello!"), window=trained)

    say(agent(wrap(lambda **own: server.chat("ollama", **own)), model=policy), "Hi")

    options = server.requests[0]["options"]
    assert (options["num_ctx"], options["num_predict"]) == (told, told // 4)


@pytest.mark.parametrize(
    ("parameters", "policy", "is_offered"),
    [(3e9, {}, False), (3e9, {"search_tool": True}, True), (8e9, {}, True)],
)
def test_a_small_model_gets_passages_and_no_document_tools(
    serve, agent, workspace, parameters, policy, is_offered
):
    server = serve(says("Nine."), parameters=parameters)
    workspace.ingest(Document("The shop opens at nine.", id="hours"), tenant="acme")

    say(agent(server.chat("ollama"), retrieval=policy), "When does the shop open?")

    [request, *_] = server.requests
    assert "opens at nine" in str(request["messages"])
    assert ("grep_documents" in str(request.get("tools"))) == is_offered


@pytest.mark.parametrize("provider", ["ollama", "compatible"])
def test_a_reply_to_a_request_that_the_server_cut_is_never_delivered(serve, agent, provider):
    server = serve(*[says("What log?", input_tokens=900)] * 4)

    out = say(agent(server.chat(provider), budget={"max_input_tokens": 12_000}), LONG)

    assert status(out) == "refused"
    assert "model.window" in reason(out)


def test_a_tokenizer_that_counts_far_less_than_ours_is_not_taken_for_a_cut(serve):
    digits = packet(asking("123456789 " * 500))
    model = choose_model(serve(says("Hello!", input_tokens=2000)).chat("ollama"))

    assert model.counter.count(digits.prompt) > 5000
    assert run_sync(model.complete(digits)).text == "Hello!"


def parcels(built, thread="t1", turns=5):
    for number in range(turns):
        out = say(built, f"Parcel {number} is on its way to the depot. " * 60, thread)
        assert out["messages"][-1].text == "Hello!"


@pytest.mark.parametrize(
    ("name", "limit"),
    [
        ("openai:any", {"window": 2500}),
        ("mistral:any", {"window": 2500}),
        ("google_genai:any", {"window": 2500}),
        ("anthropic:claude-haiku-4-5", {"window": 4000}),
        ("openai:any", {"quota": 2500}),
    ],
)
def test_a_limit_that_an_overflow_states_is_kept_for_every_thread(serve, either, name, limit):
    server = serve(*[says("Hello!")] * 10, **limit)
    built = either(choose_model(name).endpoints[0].chat)

    parcels(built, "a")
    parcels(built, "b")

    assert len(server.refusals) == 1


def test_an_overflow_compacts_the_history(serve, agent, workspace):
    overflow = fails(400, "Please reduce the length of the messages or completion.")
    serve(*[says("Hello!")] * 4, overflow, says("Hello!"), says("Hello!"))
    built = agent("openai:any")

    parcels(built, turns=6)

    first, *_, lowered, later = (each["manifest"] for each in recorded(workspace))
    assert lowered["limit"] < 4000
    assert "compacted" in lowered["prefix_break"]
    assert later["limit"] == first["limit"]


def test_a_window_that_the_user_set_outlasts_an_overflow(serve, agent, workspace):
    overflow = fails(400, "This model's maximum prompt length is 2000 but the request is longer.")
    serve(says("Hello!"), overflow, says("Hello!"), says("Hello!"))
    built = agent("openai:any", model={"window": 50_000})

    for text in (LONG[:9000], "Go on", "And now?"):
        say(built, text)

    first, _, lowered, later = (each["manifest"]["limit"] for each in recorded(workspace))
    assert lowered <= 1500
    assert later == first


def test_a_limit_of_the_user_s_that_passes_the_quota_is_named_and_not_lowered(serve, agent):
    server = serve(quota=30_000)

    out = say(agent(server.chat("openai-chat", max_tokens=32_000, max_retries=0)), "Hi")

    assert [request["max_completion_tokens"] for request in server.requests] == [32_000]
    assert "30000 tokens" in reason(out)
    assert "keeps 32000" in reason(out)


@pytest.mark.parametrize(("total", "limit"), [(4096, 2611), (4321, 170_000)])
def test_a_reply_that_the_window_cut_off_teaches_the_window(serve, agent, workspace, total, limit):
    cut = says("It is", finish="length", input_tokens=total - 3)
    serve(cut, says("Hello!"))

    out = say(agent("openai:any"), "Hi")

    assert out["messages"][-1].text == "Hello!"
    assert recorded(workspace)[-1]["manifest"]["limit"] == limit


def test_ollama_s_compatible_address_is_asked_for_its_window(serve, monkeypatch):
    server = serve(window=4096)
    monkeypatch.setattr(providers, "_OLLAMA_PORT", int(server.url.rpartition(":")[2]))

    assert choose_model("openai:any").limits.window == 4096


def test_a_look_up_that_failed_before_the_pull_is_made_again(serve, either):
    server = serve(says("Hello!"), window=4096)
    built = either(server.chat("ollama", reasoning=None))

    server.pulled = False
    with pytest.raises(ModelSetupError, match="ollama pull"):
        say(built, "Hi", "a")
    server.pulled = True
    say(built, "Hi", "b")

    [request] = server.requests
    assert (request["options"]["num_ctx"], request["think"]) == (4096, True)


@pytest.mark.parametrize("name", NAMES)
def test_a_named_model_makes_three_attempts(serve, name):
    server = serve(*[fails(429, "Too many tokens, please wait")] * 20)

    with pytest.raises(OutageError, match="not answering"):
        run_sync(choose_model(name).complete(HELLO))
    assert len(server.requests) == 3


@pytest.mark.parametrize(
    ("provider", "run"),
    [
        ("anthropic", streamed),
        *product(["openai-chat", "openai-responses"], [say, streamed]),
    ],
)
def test_a_failure_that_comes_with_status_200_is_tried_again(serve, agent, provider, run):
    server = serve(fails(529, accepted=True), says("Hello!"))

    assert run(agent(server.chat(provider)), "Hi")["messages"][-1].text == "Hello!"


def test_the_wait_that_gemini_asks_for_is_honoured(serve):
    server = serve(fails(429, retry_after="3600"), says("Too soon"))

    with pytest.raises(OutageError):
        run_sync(choose_model("google_genai:any").complete(HELLO))
    assert len(server.requests) == 1


@pytest.mark.parametrize("provider", ["openai-chat", "anthropic"])
def test_an_sdk_s_own_retries_are_not_multiplied(serve, provider):
    server = serve(*[fails(503, retry_after="0.01")] * 20)

    with pytest.raises(OutageError):
        run_sync(choose_model(server.chat(provider)).complete(HELLO))
    assert len(server.requests) == 3


@pytest.mark.parametrize("provider", ["openai-responses", "anthropic", "gemini", "ollama"])
def test_a_model_without_a_time_out_gets_one(serve, provider):
    once = {"ollama": {}, "gemini": {"max_retries": 1}}.get(provider, {"max_retries": 0})
    chat = serve(stalls()).chat(provider, **once).with_retry(stop_after_attempt=1)

    with pytest.raises(OutageError, match="not answering"):
        run_sync(choose_model(chat, None, ModelPolicy(timeout_seconds=0.2)).complete(HELLO))


@pytest.mark.parametrize(
    ("name", "failure", "kind", "advice"),
    [
        ("openai:any", fails(429, code="insufficient_quota"), ModelSetupError, "billing"),
        ("openai:any", fails(404, code="DeploymentNotFound"), ModelSetupError, "azure_deployment"),
        ("openai:any", fails(403, "Region not supported"), ModelSetupError, "denied.*Region"),
        (
            "openai:any",
            fails(403, "Key s3cret is suspended"),
            ModelSetupError,
            "the API key. Check",
        ),
        (NAMES[1], fails(400, "Your credit balance is too low"), ModelSetupError, "billing"),
        (NAMES[2], fails(400, "API key not valid."), ModelSetupError, "refused the API key"),
        (BEDROCK, fails(403, "No access to the model"), ModelSetupError, "bedrock:InvokeModel"),
        (BEDROCK, fails(400, "The model identifier is invalid"), ModelSetupError, "model's name"),
        (BEDROCK, fails(400, "Input is too long for the model"), OverflowedError, "model.window"),
        ("ollama:any", fails(404, "model not found"), ModelSetupError, "ollama pull any"),
    ],
)
def test_a_lasting_fault_gets_its_own_advice_and_no_retry(serve, name, failure, kind, advice):
    server = serve(*[failure] * 3)

    with pytest.raises(kind, match=advice):
        run_sync(choose_model(name).complete(HELLO))
    assert len(server.requests) == 1


def test_bound_settings_configuration_and_retries_all_apply(serve, either, desk):
    server = serve(*[fails(503)] * 3, says("Hello!"))
    chat = server.chat("openai-chat", max_retries=0).bind_tools([desk.get_order])
    wrapped = chat.bind(temperature=0.25, max_tokens=3000).with_config(tags=["mine"])
    built = either(wrapped.with_retry(stop_after_attempt=4), [desk.get_order])

    parts = built.stream({"messages": ["Hi"]}, on(), context=ME, stream_mode="messages")

    tags = [set(about.get("tags", ())) for _, about in parts]
    assert any({"mine", "draft"} <= each for each in tags)
    sent = server.requests[3]
    assert (sent["temperature"], sent["max_completion_tokens"]) == (0.25, 3000)
    assert [each["function"]["name"] for each in sent["tools"]].count("get_order") == 1


def test_a_request_fits_the_fallback_and_the_ledger_names_it(serve, either, workspace):
    server = serve(fails(529), says("Hello!"))
    large = server.chat("anthropic", max_retries=0).with_retry(stop_after_attempt=1)
    small = server.chat("ollama", num_ctx=40_000)

    say(either(large.with_fallbacks([small])), "Hi")

    [call] = recorded(workspace)
    assert call["model"] == "ChatOllama:scripted"
    assert call["manifest"]["limit"] + server.seen[-1].max_tokens <= 40_000


def test_each_run_may_choose_its_model_and_gets_that_model_s_budget(serve, either, workspace):
    serve(says("Hello!"), says("Hello!"))
    built = either(init_chat_model(configurable_fields=["model"]))

    for thread, name in (("a", "anthropic:claude-haiku-4-5"), ("b", "openai:any")):
        config = {"configurable": {"thread_id": thread, "model": name}}
        built.invoke({"messages": ["Hi"]}, config, context=ME)

    [claude], [unknown] = recorded(workspace, "a"), recorded(workspace, "b")
    assert (claude["model"], unknown["model"]) == (
        "ChatAnthropic:claude-haiku-4-5",
        "ChatOpenAI:any",
    )
    assert claude["manifest"]["limit"] < unknown["manifest"]["limit"]


def test_a_configurable_field_reaches_the_request(serve, agent):
    server = serve(says("Hello!"))
    chat = server.chat("openai-chat").configurable_fields(temperature=ConfigurableField("heat"))

    agent(chat).invoke({"messages": ["Hi"]}, {"configurable": {"heat": 0.5}}, context=ME)

    assert server.requests[0]["temperature"] == 0.5


def test_what_is_no_chat_model_or_no_provider_s_tool_is_a_clear_error(agent):
    with pytest.raises(ModelSetupError, match="not a RunnableLambda"):
        agent(RunnableLambda(str))
    with pytest.raises(ModelSetupError, match="as a function"):
        agent("reader", [{"type": "function", "function": {"name": "refund"}}])


def test_a_provider_s_own_tool_is_sent_beside_ours(serve, either, desk):
    server = serve(says("Hello!"))

    say(either(server.chat("openai-responses"), [desk.get_order, {"type": "web_search"}]), "Hi")

    assert {each["type"] for each in server.requests[0]["tools"]} == {"function", "web_search"}


def test_a_summary_is_offered_none_of_the_provider_s_tools(serve, either):
    server = serve(*[says("Hello!")] * 12)
    policy = {"budget": {"history_tokens": 1500}, "compaction": {"summarise": True}}

    parcels(either(server.chat("anthropic"), [WEB_SEARCH], **policy), turns=4)

    is_step = ["Be brief." in str(each["system"]) for each in server.requests]
    assert not all(is_step)
    assert [WEB_SEARCH in each.get("tools", ()) for each in server.requests] == is_step


@pytest.mark.parametrize("run", [say, streamed])
def test_a_paused_reply_goes_on_from_where_it_stopped(serve, either, workspace, run):
    paused = [says(text, finish="pause_turn", input_tokens=100) for text in ("Well,", " well.")]
    server = serve(*paused, says(" Hello!", input_tokens=100))

    out = run(either(server.chat("anthropic"), [WEB_SEARCH]), "Hi")

    assert [seen.messages[-1]["content"] for seen in server.seen[1:]] == ["Well,", "Well, well."]
    assert out["messages"][-1].text == "Well, well. Hello!"
    assert out["messages"][-1].usage_metadata["input_tokens"] == 300


def test_a_reply_that_pauses_for_ever_is_an_outage(serve):
    server = serve(*[says("Hmm.", finish="pause_turn")] * 30)

    with pytest.raises(OutageError, match="paused 11 times"):
        run_sync(choose_model(server.chat("anthropic")).complete(HELLO))


def test_a_tool_that_anthropic_defines_keeps_its_definition_and_runs(serve, either):
    defined, seen = {"type": "memory_20250818", "name": "memory"}, []

    @tool(extras={"provider_tool_definition": defined})
    def memory(command: str) -> str:
        """Manage memory."""
        seen.append(command)
        return "Empty."

    server = serve(calls(("memory", {"command": "view"})), says("Hello!"))

    say(either(server.chat("anthropic"), [memory]), "View your memory")

    assert defined in server.requests[0]["tools"]
    assert seen == ["view"]


def test_a_tool_whose_name_starts_with_a_digit_works_with_gemini(serve, either):
    render = tool("3d_render", description="Render.")(lambda: "Rendered.")
    server = serve(calls(("_3d_render", {})), says("Anything else?"))

    say(either(server.chat("gemini"), [render]), "Render it")

    assert "Rendered." in server.seen[1].messages[-1]["content"]


class Place(BaseModel):
    city: str


@pytest.mark.parametrize(
    ("name", "wanted", "is_forced"),
    [
        ("anthropic:claude-haiku-4-5", ToolStrategy(Place), True),
        ("anthropic:claude-sonnet-5-5", ToolStrategy(Place), False),
        ("bedrock_converse:us.meta.llama3-3-70b-instruct-v1:0", ToolStrategy(Place), False),
        ("deepseek:deepseek-v4-pro", Place, False),
    ],
)
def test_a_structured_reply_is_asked_for_as_the_model_allows(
    serve, workspace, name, wanted, is_forced
):
    server = serve(calls(("Place", {"city": "Paris"})))

    say(create_context_agent(name, workspace=workspace, response_format=wanted), "Is it Paris?")

    [request] = server.requests
    assert server.refusals == []
    assert ("tool_choice" in request or "toolChoice" in str(request)) == is_forced


@pytest.mark.parametrize(("model", "field"), [("gpt-5.6", "input"), ("gpt-4o", "messages")])
def test_azure_is_called_through_responses_if_the_model_s_tools_need_that(
    serve, agent, desk, monkeypatch, model, field
):
    server = serve(says("Hello!"))
    monkeypatch.delenv("OPENAI_API_BASE")
    settings = {"azure_endpoint": server.url, "api_version": "2025-04-01-preview"}
    policy = {"model": {"settings": settings}, "budget": {"tokenizer": "mistral:tekken-v3"}}

    say(agent(f"azure_openai:{model}", [desk.get_order], **policy), "Hi")

    assert field in server.requests[0]


@pytest.mark.parametrize("name", ["openai:any", "mistral:any"])
def test_the_policy_s_settings_reach_a_named_model_and_are_not_stored(
    serve, agent, tmp_path, monkeypatch, name
):
    server = serve(says("Hello!"))
    monkeypatch.delenv(f"{name.partition(':')[0].upper()}_API_KEY")
    settings = {"temperature": 0.25, "max_tokens": 3000, "api_key": KEY}

    say(agent(name, model={"settings": settings}), "Hi")

    assert (server.requests[0]["temperature"], server.seen[0].max_tokens) == (0.25, 3000)
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert files
    assert not any(KEY.encode() in path.read_bytes() for path in files)


def test_a_misspelt_setting_is_named(serve, agent):
    serve()

    with pytest.raises(ModelSetupError, match='Did you mean "num_ctx"'):
        agent("ollama:any", model={"settings": {"numctx": 1}})


def test_the_responses_api_is_used_on_openai_s_own_host_only(serve, monkeypatch):
    def chat(**settings):  # Nothing is sent.
        policy = ModelPolicy(settings=settings)
        return choose_model("openai:gpt-5.6", None, policy).endpoints[0].chat

    serve()
    assert not chat().use_responses_api

    monkeypatch.delenv("OPENAI_API_BASE")
    monkeypatch.delenv("OPENAI_BASE_URL")
    assert (chat().use_responses_api, chat().store) == (True, False)
    assert not chat(use_responses_api=False).use_responses_api


@pytest.mark.parametrize(
    ("name", "reply", "code", "lines"),
    [
        (
            "anthropic:claude-haiku-4-5",
            calls(("get_weather", {"city": "Oslo"}), thinking="Hmm"),
            0,
            ["ok connection", "ok window", "ok tool calls", "ok reasoning"],
        ),
        (
            "ollama:any",
            calls(("get_weather", {"city": "Oslo"}), thinking="Hm"),
            0,
            ["ok reasoning"],
        ),
        ("openai:any", says("Sunny."), 1, ["Set model.window", "failed tool calls"]),
        ("openai:any", says("", finish="length"), 1, ["Raise budget.output_reserve"]),
        ("openai:any", fails(401), 1, ["failed connection", "refused the API key"]),
    ],
)
def test_doctor_says_what_works_and_what_to_set(serve, capsys, name, reply, code, lines):
    server = serve(reply)

    with pytest.raises(SystemExit) as stopped:
        main(["doctor", "--model", name])

    printed = " ".join(capsys.readouterr().out.split())
    assert (stopped.value.code or 0, len(server.requests)) == (code, 1)
    assert [line for line in lines if line not in printed] == []
