"""What becomes of reasoning and of the text beside a call. The server's answers are scripted."""

from pathlib import Path

import pytest
from langchain_core.messages import AIMessage

from loadplan.context.replay import replay
from loadplan.core.events import Packed
from loadplan.core.items import Kind
from loadplan.workspace import stores_of
from tests.support import scripted
from tests.support.desk import ME, decide, document, say, status
from tests.support.loopback import Loopback, calls, fails, says
from tests.tools.test_provenance import Office, origins

LOOK = ("get_order", {"order_id": "A1"})
REFUND = ("refund", {"order_id": "A1", "amount": 40})


@pytest.fixture
def server(monkeypatch):
    with Loopback() as started:
        for name, value in started.env.items():
            monkeypatch.setenv(name, value)
        yield started
    assert started.refusals == []


def manifests(workspace):
    return [packed.manifest for packed in stores_of(workspace).ledger.events("t1", Packed)]


def why_left_out(workspace):
    omissions = manifests(workspace)[-1].omissions
    return [omission.detail for omission in omissions if omission.kind is Kind.REASONING]


def test_text_beside_a_call_goes_back_to_the_model_and_not_to_the_user(build, desk):
    model = scripted.Scripted(scripted.calls(LOOK, text="I will look first."), "It is here.")

    out = say(build(model, desk.tools()), "Where is order A1?")

    step = model.sent[1].messages[-2]
    assert (step.text, len(step.tool_calls)) == ("I will look first.", 1)
    assert "look first" not in str(out)


def test_reasoning_is_counted_by_what_the_provider_says_it_used(build, desk, workspace):
    hidden = AIMessage(
        [{"type": "redacted_thinking", "data": b"\x00\xff"}, {"type": "text", "text": "\ud83d"}],
        tool_calls=scripted.calls(LOOK).tool_calls,
        usage_metadata={
            **{"input_tokens": 300, "output_tokens": 720, "total_tokens": 1020},
            "output_token_details": {"reasoning": 700},
        },
    )
    model = scripted.Scripted(hidden, "It is here.")

    say(build(model, desk.tools()), "Where is order A1?")

    first, second = manifests(workspace)
    assert [kept.tokens for kept in second.items if kept.kind is Kind.REASONING] == [700]
    assert second.tokens > first.tokens + 700
    assert model.sent[1].messages[-2].content == hidden.content


def test_reasoning_gives_way_before_a_result_does(server, build, desk, workspace):
    server.script += [calls(LOOK, thinking="Hmm, well. " * 400), says("It is here.")]

    say(build(server.chat("gemini"), desk.tools(), budget={"history_tokens": 500}), "Where is A1?")

    assert why_left_out(workspace) == ["no room for more history"]
    assert "delivered" in server.seen[1].messages[-1]["content"]


@pytest.mark.parametrize("provider", ["anthropic", "gemini", "openai-responses", "deepseek"])
def test_an_edited_call_goes_back_without_its_reasoning(server, build, desk, workspace, provider):
    server.script += [calls(REFUND, thinking="Forty, I think."), says("Refunded.")]
    agent = build(server.chat(provider), desk.tools())

    edited = {"name": "refund", "args": {"order_id": "A1", "amount": 30}}
    decide(agent, say(agent, "Refund order A1."), "edit", edited_action=edited)

    assert why_left_out(workspace) == ["one of its calls was changed or left out"]
    assert "30" in server.seen[1].messages[-2]["tool_calls"][0]["function"]["arguments"]


def test_a_call_id_that_the_model_reuses_is_sent_once(server, build, desk):
    server.script += [calls(LOOK, id="toolu_same", thinking=word) for word in ("One", "Two")]
    server.script.append(says("It is here."))

    say(build(server.chat("anthropic"), desk.tools()), "Where is order A1?")

    assert server.seen[2].thinking == ["One"]


def test_a_new_turn_keeps_claudes_reasoning_until_the_instructions_change(server, build, desk):
    server.script += [calls(LOOK, thinking="One"), *[says("It is here.")] * 3]

    for instructions in ("Be kind.", "Be kind.", "Be brief."):
        say(build(server.chat("anthropic"), desk.tools(), system_prompt=instructions), "And A1?")

    assert [seen.thinking for seen in server.seen] == [[], ["One"], ["One"], []]


def test_a_thread_goes_on_under_another_provider(server, build, desk, workspace):
    server.script += [calls(REFUND, thinking="Forty."), says("Refunded.")]
    paused = say(build(server.chat("anthropic"), desk.tools()), "Refund order A1.")

    decide(build(server.chat("gemini"), desk.tools()), paused)

    assert why_left_out(workspace) == ["another model wrote it"]
    assert desk.paid == [("A1", 40)]


def test_a_fallback_and_its_model_each_get_only_their_own_reasoning(server, build, desk):
    down = fails(503, retry_after="3600")
    server.script += [calls(LOOK, thinking="Claude's"), down, calls(LOOK, thinking="GPT's")]
    server.script += [down, calls(LOOK), says("It is here.")]
    claude = server.chat("anthropic", max_retries=0)

    say(build(claude.with_fallbacks([server.chat("openai-responses")]), desk.tools()), "And A1?")

    *_, to_the_fallback, to_claude = server.seen
    assert (to_the_fallback.thinking, to_claude.thinking) == (["GPT's"], ["Claude's"])


@pytest.mark.parametrize(
    "provider", ["anthropic", "gemini", "bedrock", "openai-responses", "ollama"]
)
def test_reasoning_in_langchains_standard_blocks_goes_back_too(server, build, desk, provider):
    server.script += [calls(LOOK, thinking="Let me see.", text="One moment."), says("It is here.")]

    say(build(server.chat(provider, output_version="v1"), desk.tools()), "Where is order A1?")

    assert server.seen[1].thinking == ["Let me see."]
    assert server.seen[1].messages[-2]["content"] == "One moment."


def test_the_models_own_words_are_no_origin_for_a_value(server, build):
    invented = "bob@nowhere.example"
    server.script += [calls(("read", {})), calls(("read", {}), thinking=invented, text=invented)]
    server.script.append(calls(("send", {"to": [invented]})))

    out = say(build(server.chat("anthropic"), Office().tools()), "Deal with my mail.")

    assert origins(out) == {invented: "model"}


def test_erasing_a_source_destroys_the_reasoning_that_read_it(server, build, desk, workspace):
    workspace.ingest([document("handbook", "A damaged order is refunded in full.")])
    server.script += [calls(LOOK, thinking="QUOKKA", text="WOMBAT"), says("It is here.")]
    out = say(build(server.chat("anthropic"), desk.tools()), "Is damaged order A1 refunded?")
    stores = stores_of(workspace)

    def words_on_disk():
        files = [path.read_bytes() for path in Path(stores.location).rglob("*") if path.is_file()]
        return [word for word in (b"QUOKKA", b"WOMBAT") if any(word in data for data in files)]

    assert (status(out), len(words_on_disk())) == ("answered", 2)
    workspace.erase("handbook", tenant=ME.tenant)

    assert words_on_disk() == []
    assert replay(manifests(workspace)[-1], stores.contents).status == "redacted"
