"""Budgets follow from the model's window unless the policy sets them. The models are scripted."""

import pytest
from langchain_core.caches import InMemoryCache

from loadplan import create_context_agent
from loadplan.local.choose import choose_model
from tests.support.command import loadplan
from tests.support.desk import on, say
from tests.support.scripted import Scripted, call

pytestmark = pytest.mark.quick

PASTE = "Summarise this log:\n" + "GET /cart failed\n" * 2000
LARGE = {"max_input_tokens": 200_000, "max_output_tokens": 64_000}


class Limited(Scripted):
    max_tokens: int | None = None


def model(*replies, profile=LARGE, max_tokens=None):
    return Limited(*replies or ["Hello!"]).model_copy(
        update={"profile": profile, "max_tokens": max_tokens}
    )


def limits(agent):
    say(agent, "Hello")
    kept = agent.get_state(on()).values["budget"]["limits"]
    return kept["max_input_tokens"], kept["output_reserve"], kept["history_tokens"]


@pytest.mark.parametrize(
    ("chat", "policy", "expected"),
    [
        ({}, {}, (168_000, 32_000, 126_000)),
        ({"profile": {"max_input_tokens": 1_000_000}}, {}, (200_000, 8192, 150_000)),
        ({"profile": {"max_input_tokens": 4096}}, {}, (3072, 1024, 3000)),
        ({"profile": LARGE | {"max_output_tokens": 4096}}, {}, (195_904, 4096, 146_928)),
        ({"profile": None}, {}, (200_000, 8192, 150_000)),
        ({"profile": None, "max_tokens": 16_000}, {}, (200_000, 16_000, 150_000)),
        ({"profile": None}, {"budget": {"max_input_tokens": 500_000}}, (500_000, 8192, 375_000)),
        ({"max_tokens": 64_000}, {"model": {"window": 100_000}}, (36_000, 64_000, 27_000)),
        ({"max_tokens": 50_000}, {}, (150_000, 50_000, 112_500)),
        ({"profile": None}, {"model": {"window": 32_000}}, (24_000, 8000, 18_000)),
        ({}, {"budget": {"max_input_tokens": 8000, "output_reserve": 1000}}, (8000, 1000, 6000)),
        ({}, {"budget": {"history_tokens": 3000}, "profile": "faq"}, (168_000, 32_000, 3000)),
        (
            {"profile": {"max_input_tokens": 8192}},
            {"budget": {"max_input_tokens": 7000}},
            (7000, 1192, 5250),
        ),
    ],
)
def test_a_budget_comes_from_the_model_unless_it_is_set(build, chat, policy, expected):
    agent = build(model(**chat), **{f"{name}_": table for name, table in policy.items()})

    assert limits(agent) == expected


def test_a_long_paste_fits_a_large_window_and_explain_says_what_was_chosen(workspace):
    chat = model()

    say(create_context_agent(chat, workspace=workspace), PASTE)

    assert PASTE.strip() in chat.sent[0].last
    told = " ".join(loadplan("explain", "t1", workspace=workspace).out.split())
    assert "max_input_tokens 168,000" in told
    assert "a window of 200,000 tokens" in told


def test_a_long_paste_reaches_a_model_whose_window_is_not_known(workspace):
    chat = model(profile=None)

    say(create_context_agent(chat, workspace=workspace), PASTE)

    assert PASTE.strip() in chat.sent[0].last


@pytest.mark.slow
def test_results_are_not_folded_while_the_window_has_room(build):
    def read_page(number: int) -> str:
        """Read a page."""
        return f"Page {number} starts. " + "Some words follow. " * 400 + f"Page {number} ends."

    chat = model(*(call("read_page", number=n) for n in range(8)), "Hello!")

    say(build(chat, [read_page]), "Read eight pages")

    assert all(f"Page {n} ends." in chat.sent[-1].text for n in range(8))


def test_a_mistral_model_has_its_window(monkeypatch):
    monkeypatch.setenv("MISTRAL_API_KEY", "unused")
    assert choose_model("mistral:mistral-small-latest").limits.window > 100_000
    assert choose_model("mistral:unheard-of").limits.window is None


def test_a_reply_from_langchains_cache_is_read_without_usage(build):
    model = Scripted("Hello!")
    model.cache = InMemoryCache()

    for _ in range(2):
        out = build(model).invoke({"messages": [("user", "Hi")]})

    assert len(model.sent) == 1
    assert out["messages"][-1].text == "Hello!"
