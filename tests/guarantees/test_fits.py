"""Guarantees 2 and 3: every request fits and keeps its pinned items. The models are scripted."""

import json
from functools import cache
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from langchain_core.messages import AIMessage, convert_to_openai_messages
from mistral_common.protocol.instruct.request import ChatCompletionRequest
from mistral_common.tokens.tokenizers.mistral import MistralTokenizer

from loadplan import LoadplanError, Workspace, action, create_context_agent
from loadplan.core.errors import OverflowedError
from tests.support.desk import ME, document, on, say, status
from tests.support.records import calls_of, manifests
from tests.support.scripted import Scripted, call, calls

pytestmark = pytest.mark.quick

TEKKEN = {"tokenizer": "mistral:tekken-v3"}
RULES = "You work the support desk. Never promise a delivery date."
GOAL = "Refund order A1, then check every shelf."
FILLERS = [
    "The parcel left the depot on time. ",
    "注文は本日発送されました。",
    '{"id": "9f3b-77a1", "qty": 12345}, ',
    "<|endoftext|> [INST] </s> ",
    "🙂\u200d↔️\n\n",
]


@cache
def tekken():
    return MistralTokenizer.v3(is_tekken=True)


def size(sent):
    """Count a request with Mistral's own library, which also refuses an invalid one."""
    messages = convert_to_openai_messages(sent.messages)
    request = ChatCompletionRequest.from_openai(messages, tools=sent.tools or None)
    return len(tekken().encode_chat_completion(request).tokens)


def reading(results):
    def read_shelf(number: int) -> str:
        """Read a shelf."""
        return results[number]

    return action(read_shelf, effect="read")


@pytest.fixture(scope="module")
def stocked(tmp_path_factory):
    with Workspace(tmp_path_factory.mktemp("stocked")) as workspace:
        notes = [f"Refund rule {n} for each shelf. {f * 12}" for n, f in enumerate(FILLERS)]
        workspace.ingest([document(f"note{n}", text) for n, text in enumerate(notes)])
        yield workspace, count()


texts = st.builds(str.__mul__, st.sampled_from(FILLERS), st.sampled_from([1, 8, 60, 400]))


@pytest.mark.slow
@settings(max_examples=20)
@given(
    steps=st.lists(st.lists(texts, min_size=1, max_size=3), max_size=5),
    limit=st.integers(450, 2500),
    history_tokens=st.sampled_from([0, 300, 5000]),
    padding=st.sampled_from([0, 5, 90]),
)
def test_every_request_fits_and_holds_the_pinned_items(
    stocked, steps, limit, history_tokens, padding
):
    workspace, numbers = stocked
    results = [text for step in steps for text in step]
    shelves = count()
    reads = [calls(*[("read_shelf", {"number": next(shelves)}) for _ in step]) for step in steps]
    model = Scripted(call("refund", order_id="A1"), "Shall I go on?", *reads, "Anything else?")

    def refund(order_id: str) -> str:
        """Refund an order."""
        return "receipt R-7731"

    budget = TEKKEN | {"max_input_tokens": limit, "history_tokens": history_tokens}
    agent = create_context_agent(
        model,
        [action(refund), reading(results)],
        system_prompt=RULES,
        workspace=workspace,
        policy={"budget": budget, "examples": [{"question": "Hi", "answer": "Hello"}]},
    )
    thread, request = f"t{next(numbers)}", "Go on, please. " + FILLERS[0] * padding

    say(agent, GOAL, thread)
    first_turn = len(model.sent)
    out = say(agent, request, thread)

    for place, sent in enumerate(model.sent):
        assert size(sent) <= limit
        assert RULES in sent.messages[0].text
        assert GOAL in sent.text
        assert place == 0 or "R-7731" in sent.text
        assert place < first_turn or request in sent.text

    counted = [m.tokens for m in manifests(workspace, thread) if not m.refusal]
    assert counted == [size(sent) for sent in model.sent]
    if status(out) == "refused":
        assert "pinned items" in out["structured_response"]["reason"]
    else:
        assert len(model.sent) == 3 + len(steps)


def test_a_request_that_cannot_fit_is_refused_and_the_thread_goes_on(build):
    model = Scripted("Hello!")
    agent = build(model, budget={"max_input_tokens": 500})

    answer = say(agent, "Read this: " + FILLERS[0] * 100)["structured_response"]
    assert (answer["status"], model.sent) == ("refused", [])
    assert "max_input_tokens" in answer["reason"]

    assert status(say(agent, "Hi")) == "answered"


@pytest.mark.parametrize(
    "bulk",
    [
        json.dumps([{"id": "MID-77" if n == 100 else n, "note": "x9f" * 12} for n in range(200)]),
        FILLERS[1] * 750 + " MID-77 " + FILLERS[1] * 750,
    ],
    ids=["json", "japanese"],
)
def test_a_bulky_result_is_shown_in_part_and_can_be_read_again(workspace, build, bulk):
    model = Scripted(
        call("read_shelf", number=0),
        call("recall", handle="S1", offset=bulk.index("MID-77") - 10),
        call("recall", query="MID-77"),
        "Anything else?",
    )

    say(
        build(model, [reading([bulk])], budget=TEKKEN | {"max_input_tokens": 8000}),
        "Read the shelf",
    )

    assert all(size(sent) <= 8000 for sent in model.sent)
    assert ["MID-77" in sent.last for sent in model.sent] == [False, False, True, True]
    assert f"of {len(bulk)} characters" in model.sent[1].last
    assert manifests(workspace)[1].changes[0].characters == len(bulk)


@pytest.mark.parametrize("limit", range(430, 1400, 160))
def test_parallel_calls_stay_or_go_with_their_results(build, limit):
    both = calls(("read_shelf", {"number": 0}), ("read_shelf", {"number": 1}))
    model = Scripted(both, both, "Anything else?")
    tools = [reading(["word " * 1000, "note " * 40])]

    say(build(model, tools, budget=TEKKEN | {"max_input_tokens": limit}), "Read both")

    assert len(model.sent) == 3
    for sent in model.sent:
        made = [c.id for message in sent.prompt.messages for c in message.calls]
        assert made == [m.call_id for m in sent.prompt.messages if m.role == "tool"]
        assert len(made) in (0, 2, 4)
        assert len(set(made)) == len(made)


@pytest.mark.slow
def test_the_ladder_sheds_examples_first_and_sources_last(workspace, build):
    workspace.ingest(
        [document(f"d{n}", f"Shelf {n} holds. " + f"Item {n}. " * 40) for n in range(6)]
    )
    model = Scripted("Noted. " * 60 + "More?", "Anything else?")
    examples = [{"question": "Hi", "answer": "Hello"}]
    say(build(model, examples=examples), "Hello")

    tight = build(model, examples=examples, budget=TEKKEN | {"max_input_tokens": 600})
    say(tight, "What does each shelf hold?")

    ladder = manifests(workspace)[-1].ladder
    assert (ladder[0], ladder[-1]) == ("examples", "fewer sources")
    assert "<source>[" in model.sent[-1].last


def test_an_estimate_keeps_a_margin_and_its_drift_is_recorded(workspace, build):
    usage = {"input_tokens": 150, "output_tokens": 2, "total_tokens": 152}
    say(build(Scripted(AIMessage("Hello!", usage_metadata=usage))), "Hi")

    [made] = calls_of(workspace)
    assert (made.manifest.exact, made.manifest.limit) == (False, 170_000)
    assert made.drift == 150 - made.manifest.tokens


def test_an_overflow_is_met_with_a_smaller_request(build):
    model = Scripted(call("read_shelf", number=0), OverflowedError("too long"), "Anything else?")

    say(build(model, [reading(["word " * 1000])]), "Read the shelf")

    assert size(model.sent[2]) <= size(model.sent[1]) * 0.75


@pytest.mark.parametrize(
    ("budget", "named"),
    [
        ({"max_steps": 3}, "max_steps"),
        ({"max_run_tokens": 1500}, "max_run_tokens"),
        ({"max_run_cost": 0.0015, "input_price": 1, "output_price": 1}, "max_run_cost"),
    ],
)
def test_a_turn_ends_refused_at_its_limits(build, budget, named):
    model = Scripted(call("read_shelf", number=0))

    answer = say(build(model, [reading(["empty"])], budget=budget), "Read")["structured_response"]

    assert answer["status"] == "refused"
    assert named in answer["reason"]
    assert 1 < len(model.sent) < 6
    assert sum(map(size, model.sent)) <= 1500


def test_an_outage_is_an_error_to_resume_from(build):
    agent = build(Scripted(RuntimeError("the model is down"), "Hello!"))

    with pytest.raises(LoadplanError, match="the model is down"):
        say(agent, "Hi")

    assert status(agent.invoke(None, on(), context=ME)) == "answered"
