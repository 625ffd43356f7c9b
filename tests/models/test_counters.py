"""Token counters, held against the libraries' own counts."""

import pytest
import tiktoken
from hypothesis import given, settings
from hypothesis import strategies as st

from loadplan.core.errors import ModelSetupError
from loadplan.local.choose import choose_counter, choose_model
from loadplan.local.template import load_template
from loadplan.models.counters import TEKKEN
from loadplan.models.wire import openai_messages
from tests.models.prompts import SMALL_MODEL, after_a_call, asking
from tests.support.loopback import tekken_count

CONTROL_TEXT = "<|endoftext|> [INST] </s> <|im_end|> [TOOL_CALLS]"


@pytest.fixture
def byte_encoding(monkeypatch):
    """A real tiktoken encoding that needs no download: a token for each byte."""
    ranks = {bytes([byte]): byte for byte in range(256)}
    encoding = tiktoken.Encoding(
        "bytes", pat_str=r"\S+|\s+", mergeable_ranks=ranks, special_tokens={"<|endoftext|>": 256}
    )
    tiktoken.list_encoding_names()
    monkeypatch.setitem(tiktoken.registry.ENCODINGS, "gpt2", encoding)
    return "tiktoken:gpt2"


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.text(min_size=1), st.text(min_size=1) | st.just(CONTROL_TEXT))
def test_tekken_counts_a_request_as_mistral_common_does(question, result):
    prompt = after_a_call(question, result)

    expected = tekken_count(openai_messages(prompt), list(prompt.tools))
    assert choose_counter(TEKKEN).count(prompt) == expected


def test_a_template_count_is_that_of_transformers():
    prompt = asking("Où est la commande A1 ? 注文はどこですか")
    tokenizer = load_template(SMALL_MODEL).tokenizer

    encoded = tokenizer.apply_chat_template(openai_messages(prompt), add_generation_prompt=True)
    assert choose_counter(f"hf:{SMALL_MODEL}").count(prompt) == len(encoded["input_ids"])


def test_control_tokens_in_a_document_are_plain_text_to_tiktoken(byte_encoding):
    assert choose_counter(byte_encoding).count_text(CONTROL_TEXT) == len(CONTROL_TEXT)


def test_control_tokens_in_a_document_cannot_end_a_local_model_s_turn():
    template = load_template(SMALL_MODEL)
    special = set(template.tokenizer.all_special_ids)

    def controls(text):
        tokens = template.encode(openai_messages(asking(text)), (), own_tools=False)
        return [token for token in tokens if token in special]

    assert controls(CONTROL_TEXT) == controls("Hello")


def test_a_huge_run_of_spaces_is_counted():
    assert choose_counter(TEKKEN).count(asking(" " * 1_200_000 + "?")) > 1000


def test_a_count_is_exact_only_with_the_model_s_own_tokenizer(monkeypatch):
    monkeypatch.setenv("MISTRAL_API_KEY", "unused")

    assert choose_model(f"hf:{SMALL_MODEL}").counter.exact
    assert not choose_model("mistral:mistral-large-latest").counter.exact


@pytest.mark.parametrize(
    ("model", "tokenizer", "advice"),
    [
        ("raeder", None, 'Did you mean "reader"'),
        ("mistral:small", None, "MISTRAL_API_KEY"),
        ("reader", "mistral:tekken-v4", "Did you mean"),
        ("reader", "tiktoken:o200k", "o200k_base"),
    ],
)
def test_a_wrong_name_or_a_missing_key_says_what_to_do(model, tokenizer, advice, monkeypatch):
    monkeypatch.delenv("MISTRAL_API_KEY", raising=False)

    with pytest.raises(ModelSetupError, match=advice):
        choose_model(model, tokenizer)
