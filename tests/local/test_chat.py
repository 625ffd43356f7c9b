"""`hf:`, with a real model that is too small to be right. It proves mechanics only."""

import json

import pytest
from llguidance import LLMatcher
from llguidance.hf import from_tokenizer

from loadplan.blocking import run_sync
from loadplan.core.errors import ModelSetupError, OverflowedError
from loadplan.local.choose import choose_model
from loadplan.local.template import load_template
from loadplan.local.tool_format import reply_grammar
from tests.models.prompts import GET_ORDER, SMALL_MODEL, asking, packet


@pytest.fixture(scope="module")
def model():
    return choose_model(f"hf:{SMALL_MODEL}")


@pytest.fixture(scope="module")
def allows():
    vocabulary = from_tokenizer(load_template(SMALL_MODEL).tokenizer)

    def allowed(text):
        matcher = LLMatcher(vocabulary, reply_grammar([GET_ORDER], ["S1"]), log_level=0)
        return matcher.consume_tokens(vocabulary.tokenize_str(text)) and matcher.is_accepting()

    return allowed


def call(name, **arguments):
    return f"<tool_call>{json.dumps({'name': name, 'arguments': arguments})}</tool_call>"


def test_the_model_reads_what_was_counted_and_calls_a_tool_on_offer(model):
    prompt = asking("Look up order A1", [GET_ORDER])

    reply = run_sync(model.complete(packet(prompt)))

    assert reply.usage.input_tokens == model.counter.count(prompt)
    assert [(each.name, list(each.args)) for each in reply.calls] == [("get_order", ["order_id"])]


def test_a_repeated_prefix_is_not_read_again_and_gives_the_same_reply(model):
    sent = packet(asking("Count from one to fifty."), max_output_tokens=4)

    first, second = run_sync(model.complete(sent)), run_sync(model.complete(sent))

    assert second.text == first.text
    assert second.usage.cached_tokens == second.usage.input_tokens - 1
    assert (second.cut_off, second.usage.output_tokens) == (True, 4)


def test_only_tools_and_handles_on_offer_can_be_written(allows):
    assert allows(call("get_order", order_id="A1"))
    assert allows("It has shipped [S1].")
    assert not allows(call("refund", order_id="A1"))
    assert not allows(call("get_order", order_id=1))
    assert not allows("It has shipped [S2].")


def test_a_request_beyond_the_window_is_an_overflow(model):
    with pytest.raises(OverflowedError):
        run_sync(model.complete(packet(asking("word " * model.limits.window))))


def test_a_model_that_cannot_be_loaded_is_one_clear_error(tmp_path):
    with pytest.raises(ModelSetupError, match="could not be fetched or loaded") as caught:
        run_sync(choose_model(f"hf:{tmp_path}").complete(packet(asking("Hello"))))
    assert "\n" not in str(caught.value)
