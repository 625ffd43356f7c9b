"""A value reaches the model with its name and its record, or not at all."""

import json
import re
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

import pytest
from langchain_core.tools import BaseTool, ToolException
from pydantic import BaseModel

from loadplan import action
from tests.support.scripted import Scripted, call

UNCHECKED = {"citations": "optional", "skip": ["support", "action"]}
CONFIG = {"configurable": {"thread_id": "t"}}


def variants(product):
    return [
        {"id": f"{product}-V{n}", "size": {"eu": 30 + n}, "price": 10.5 + n, "available": n % 3 > 0}
        for n in range(30)
    ]


def get_product(product: str) -> dict:
    """Look a product up."""
    return {"product": product, "variants": variants(product)}


def exchange(variant: str) -> str:
    """Exchange an item."""
    return "ok"


TOOLS = [action(get_product, effect="read"), action(exchange)]


def test_folding_keeps_a_record_whole_or_says_where_it_is(build):
    model = Scripted(*(call("get_product", product=f"P{n}") for n in range(6)), "Done.")
    agent = build(model, TOOLS, answer=UNCHECKED, budget={"max_input_tokens": 6000})
    agent.invoke({"messages": [("user", "Find me something like P0-V21.")]})

    memory = re.search("(?s)<memory>\n.*</memory>", model.sent[-1].text)[0]
    kept = re.findall(r"id=(P\d-V\d+)(.*?)(?:;|$)", memory, re.MULTILINE)
    assert "P0-V21" in dict(kept)
    for name, rest in kept:
        n = int(name.partition("V")[2])
        assert rest == f", size={{eu={30 + n}}}, price={10.5 + n}, available={n % 3 > 0}}}".lower()
    assert re.search(r"\[S1\] get_product\(product=P0\) returned: .*…", memory)
    assert "call recall" in memory


def test_a_failed_call_keeps_the_arguments_that_a_retry_needs(build):
    def exchange_all(variants: list[str]) -> str:
        """Exchange several items."""
        raise ToolException("Error: the card was declined.")

    chosen = [f"Q{n}-V1000" for n in range(20)]
    lookups = [call("get_product", product=f"P{n}") for n in range(6)]
    model = Scripted(call("exchange_all", variants=chosen), *lookups, "Done.")
    tools = [*TOOLS, action(exchange_all)]
    agent = build(model, tools, answer=UNCHECKED, budget={"max_input_tokens": 6000})
    agent.invoke({"messages": [("user", "Exchange them all.")]})

    assert f"exchange_all(variants=[{', '.join(chosen)}]) ended failed" in model.sent[-1].text


@pytest.mark.parametrize("tokens", [300, 450, 700])
def test_a_long_result_is_cut_between_records(build, tokens):
    model = Scripted(call("get_product", product="P1"), "Done.")
    agent = build(model, TOOLS, answer=UNCHECKED, budget={"result_tokens": tokens})
    agent.invoke({"messages": [("user", "Is P1-V15 available?")]})

    shown = model.sent[-1].last
    whole = [each for each in variants("P1") if json.dumps(each, separators=",:") in shown]
    assert 0 < len(whole) < 30
    assert shown.count('"id"') == shown.count('"price"') == shown.count('"available"') == len(whole)


def test_the_proposal_that_the_user_agrees_to_is_never_folded(build):
    proposal = "Here is my plan. " + " ".join(f"Step {n}: swap the {n}th pair." for n in range(30))
    lookups = [call("get_product", product=f"P{n}") for n in range(5)]
    model = Scripted(f"{proposal} Shall I?", *lookups, "Done.")
    agent = build(model, TOOLS, answer=UNCHECKED, budget={"max_input_tokens": 4000})

    agent.invoke({"messages": [("user", "Plan my exchanges.")]}, CONFIG)
    agent.invoke({"messages": [("user", "Yes.")]}, CONFIG)

    assert "<memory>\n" in model.sent[-1].text
    assert all(proposal in sent.text for sent in model.sent[1:])


def test_an_offer_from_an_earlier_turn_is_kept_whole_when_there_is_room(build):
    offer = "I can swap the stove for the lighter one, and send the tent to your cabin. Shall I?"
    lookups = [call("get_product", product=f"P{n}") for n in range(12)]
    model = Scripted(offer, "You are welcome.", *lookups, "Done.")
    agent = build(model, TOOLS, answer=UNCHECKED, budget={"max_input_tokens": 8000})

    for request in ("What can you do for me?", "Thanks, let me think.", "What else do you sell?"):
        agent.invoke({"messages": [("user", request)]}, CONFIG)

    assert f"You said: {offer}" in model.sent[-1].text


class Order(BaseModel):
    due: date
    total: Decimal


@dataclass
class Parcel:
    order: Order


ROWS = [{"type": "text", "text": "Friday?", "sender": "Bodil"}]
ORDER = Order(due=date(2026, 3, 14), total=Decimal("9.50"))


@pytest.mark.parametrize(
    ("returned", "shown"),
    [
        (ORDER, {"due": "2026-03-14", "total": "9.50"}),
        ([Parcel(ORDER)], [{"order": {"due": "2026-03-14", "total": "9.50"}}]),
        ({date(2026, 3, 14): {7}}, {"2026-03-14": [7]}),
        (ROWS, ROWS),
        ([{"type": "file", "name": "a.txt"}], [{"type": "file", "name": "a.txt"}]),
        (["a, b", "c"], ["a, b", "c"]),
    ],
)
def test_a_result_reaches_the_model_as_json_with_all_its_fields(build, returned, shown):
    class Lookup(BaseTool):
        name: str = "look_up"
        description: str = "Look it up."
        uses: int = 0

        def _run(self):
            self.uses += 1
            return returned

    tool, model = Lookup(), Scripted(call("look_up"), "Done.")
    build(model, [action(tool, effect="read")], answer=UNCHECKED).invoke({"messages": ["Look."]})

    assert json.loads(model.sent[-1].last.splitlines()[1]) == shown
    assert tool.uses == 1
