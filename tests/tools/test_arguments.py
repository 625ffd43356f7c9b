"""Typed, odd and borrowed values in calls and results. The models are scripted."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from enum import Enum
from pathlib import Path
from typing import Any
from uuid import UUID, uuid4

import pytest
from langchain_core.runnables import RunnableConfig
from langchain_core.tools import StructuredTool, tool
from pydantic import BaseModel, Field, SecretStr, field_validator

from loadplan import LoadplanError, action
from loadplan.workspace import stores_of
from tests.porting.features import Maker, run
from tests.support.desk import asked, decide, document, say, status
from tests.support.scripted import Scripted, call

pytestmark = pytest.mark.quick

DONE = "Anything else?"
ICCID = 89014103211118510720


class Currency(Enum):
    EUR = "eur"


class Payee(BaseModel):
    name: str
    share: float = 1
    tags: set[str] = set()
    iban: str = Field("", exclude=True)
    request_id: UUID = Field(default_factory=uuid4)


@dataclass
class Line:
    price: Decimal


def nested(depth):
    return json.loads("[" * depth + "]" * depth)


def taking(kind, got):
    def pay(value: kind) -> str:
        """Pay."""
        got.append(value)
        return "Paid."

    return pay


@pytest.mark.parametrize(
    ("kind", "first", "equal", "other"),
    [
        (Decimal, "40.50", 40.5, "40.500000000000000000000000000000001"),
        (float, 0, -0.0, 1e-9),
        (int, ICCID, str(ICCID), ICCID + 1),
        (set[int], [8, 0, 16], [16, 8, 0, 0], [8, 0]),
        (list[Any], [1, {"a": 2}], [1.0, {"a": 2.0}], [{"a": 2}, 1]),
        (dict[date, Decimal], {"2027-03-04": "1.0"}, {"2027-03-04": 1}, {"2027-03-05": 1}),
        (datetime, "2027-03-04T12:00+01:00", "2027-03-04T11:00Z", "2027-03-04T11:00"),
        (time, "12:00+01:00", "11:00Z", "12:00Z"),
        (timedelta, "PT1H", 3600, "PT2H"),
        (SecretStr, "one", "one", "two"),
        (Line, {"price": "2.0"}, {"price": 2}, {"price": 3}),
        (
            Payee,
            {"name": "A", "iban": "1"},
            {"name": "A", "iban": "1", "share": 1.0},
            {"name": "A"},
        ),
    ],
)
def test_a_key_matches_equal_values_and_no_others(build, kind, first, equal, other):
    got = []
    model = Scripted(*(call("pay", value=value) for value in (first, other, equal)), DONE)

    say(build(model, [action(taking(kind, got), key=["value"])]), "Pay")

    assert len(got) == 2
    assert "Not run again" in model.sent[-1].last


def test_a_key_is_the_same_in_every_process():
    program = """
from loadplan.tools.arguments import canonical_value
print(canonical_value({"seats": {frozenset("abcdef"), frozenset("ghijkl"), "m", "n"}}))
"""
    printed = {
        subprocess.check_output(
            [sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    }
    assert len(printed) == 1


def test_reconcile_gets_what_the_tool_got(build):
    class Payment(BaseModel):
        invoice: str
        day: date
        currency: Currency
        line: Line
        seats: set[int] = {1}

        @field_validator("invoice")
        @classmethod
        def upper(cls, invoice):
            return invoice.upper()

    bank = []

    def pay(**payment):
        bank.append(payment)
        raise TimeoutError

    tool = StructuredTool.from_function(pay, description="Pay.", args_schema=Payment)
    wanted = call("pay", invoice="f7", day="2027-03-04", currency="eur", line={"price": "2.5"})
    model = Scripted(wanted, wanted, DONE)
    declared = action(tool, key=["invoice"], reconcile=lambda **got: got in bank and "R-1")

    say(build(model, [declared]), "Pay")

    assert len(bank) == 1
    assert "R-1" in model.sent[1].last


def test_a_reconcile_that_asks_for_text_still_gets_it(build):
    got = []

    def pay(day: date, until: date, line: Line) -> str:
        """Pay."""
        raise TimeoutError

    def find(day: str, until: date, line: dict):
        got.append((day, until, line))
        return {until: "R-1"}

    model = Scripted(call("pay", day="2027-03-04", until="2027-03-05", line={"price": 2}), DONE)
    say(build(model, [action(pay, reconcile=find)]), "Pay")

    assert got == [("2027-03-04", date(2027, 3, 5), {"price": "2"})]
    assert "R-1" in model.sent[-1].last


@pytest.mark.parametrize(
    ("kind", "value", "cause"),
    [
        (float | None, float("nan"), "value: nan is not a finite number"),
        (float | None, json.loads("1e999"), "value: inf is not a finite number"),
        (float, "-inf", "value: -inf is not a finite number"),
        (Any, [{"amount": float("nan")}], "amount: nan is not a finite number"),
        (Any, nested(300), "nested more than 64 levels"),
        pytest.param(int, 10**5000, "more than 1,000 digits", id="5,000 digits"),
    ],
)
def test_a_value_that_json_cannot_hold_is_sent_back_to_the_model(build, kind, value, cause):
    got, model = [], Scripted(call("pay", value=value), DONE)

    out = say(build(model, [action(taking(kind, got))]), "Pay")

    assert (status(out), got) == ("answered", [])
    assert cause in model.sent[-1].last


@pytest.mark.both_back_ends
def test_a_long_integer_is_approved_edited_and_passed_on_exactly(build):
    got = []
    model = Scripted(call("pay", value=ICCID), DONE, call("pay", value=1), DONE)
    agent = build(model, [action(taking(Any, got), approval=True)])

    out = say(agent, "Pay")
    assert asked(out)["args"] == {"value": str(ICCID)}
    decide(agent, out)

    out = say(agent, "Pay again")
    for bad in (float("nan"), nested(300)):
        with pytest.raises(LoadplanError, match="edited arguments are invalid"):
            decide(agent, out, "edit", edited_action={"args": {"value": bad}})
    decide(agent, out, "edit", edited_action={"args": {"value": -ICCID}})

    assert got == [ICCID, -ICCID]


ODD_RESULTS = {
    "half an emoji, escaped": r'{"receipt": "R-1", "Ann \ud83d": "Ann \udc00 \u0000"}',
    "half an emoji": {"receipt": "R-1", "name": "Ann \ud83d"},
    "not finite": '{"a": NaN, "b": 1e999, "c": -Infinity, "to": "ann@acme.example"}',
    "long integer": f'{{"id": {"9" * 5000}}}',
    "long number in prose": f"It costs {'9' * 5000} euros.",
    "deep": "[" * 900 + '"ann@acme.example"' + "]" * 900,
    "deeper than the parser": '{"a":' * 3000 + "1" + "}" * 3000,
    "deep object": nested(600),
}


@pytest.mark.parametrize("redaction", [{}, {"kinds": ["email"]}], ids=["plain", "redacted"])
@pytest.mark.parametrize("name", ODD_RESULTS)
def test_an_odd_result_leaves_the_thread_usable(build, name, redaction):
    def pay(note: str) -> Any:
        """Pay."""
        return ODD_RESULTS[name]

    model = Scripted(call("pay", note="a \ud83d"), call("pay", note="b"), DONE)
    agent = build(model, [action(pay)], redaction=redaction, budget={"history_tokens": 600})

    for request in ("Pay \ud83d", "Thanks. " * 300, "Bye"):
        assert status(say(agent, request)) == "answered"
    assert not redaction or all("ann@" not in sent.text for sent in model.sent)


SECRET = "ZEBRA7731"


@pytest.mark.slow
@pytest.mark.parametrize(
    "wanted",
    [
        call("tick", flags={f"the code is {SECRET}": True}),
        call("tick", flags={"vault": [{SECRET: None}]}),
        call("tick", **{SECRET: True}),
        call(SECRET),
    ],
    ids=["key", "inner key", "argument's name", "tool's name"],
)
def test_text_used_as_a_name_is_revoked_and_erased_with_its_source(workspace, build, wanted):
    def tick(flags: dict[str, Any]) -> str:
        """Tick items."""
        return "Saved."

    workspace.ingest([document("vault", f"The vault's checklist: the code is {SECRET}.")])
    model = Scripted(wanted, DONE)
    agent = build(model, [action(tick)], tools_={"ungrounded": "allow"})
    say(agent, "What is on the vault checklist? Tick it.")
    assert SECRET in model.sent[0].text

    workspace.revoke("vault", tenant="acme")
    say(agent, "Hello")
    assert SECRET not in model.sent[-1].text

    workspace.erase("vault", tenant="acme")
    files = [path for path in Path(stores_of(workspace).location).rglob("*") if path.is_file()]
    assert [path.name for path in files if SECRET.encode() in path.read_bytes()] == []


@pytest.mark.slow
def test_a_tools_own_keys_do_not_tie_a_call_to_the_sources_on_show(workspace, build):
    workspace.ingest([document("prices", "A line costs what its price says.")])
    model = Scripted(call("pay", value={"price": 7}), DONE)
    agent = build(model, [action(taking(Line, []))])
    say(agent, "What does a line cost? Pay 7.")
    assert "A line costs" in model.sent[0].text

    workspace.revoke("prices", tenant="acme")
    say(agent, "Hello")

    assert "Paid." in model.sent[-1].text


@pytest.mark.parametrize(
    ("value", "runs"),
    [
        ({"ann@acme.example": "bob@acme.example"}, True),
        ({"eve@evil.example": "bob@acme.example"}, False),
        ([{"eve@evil.example": True}], False),
    ],
)
def test_an_address_used_as_a_key_is_held_to_its_bound(build, value, runs):
    got = []
    bound = {"tool": "pay", "argument": "value", "domains": ["acme.example"], "otherwise": "deny"}
    model = Scripted(call("pay", value=value), DONE)

    say(build(model, [action(taking(Any, got))], tools_={"bounds": [bound]}), "Pay")

    assert bool(got) == runs


def named(name, got, is_async=False):
    """Return a function with one parameter of this name, which has a default."""
    source = f"def deploy({name}: str = 'production'):\n 'Deploy.'\n got.append({name})"
    scope = {"got": got}
    exec("async " * is_async + source, scope)
    return scope["deploy"]


@pytest.mark.parametrize("kind", ["graph", "middleware"])
@pytest.mark.parametrize("name", ["config", "self", "args", "kwargs", "runtime", "tool_call_id"])
def test_an_argument_reaches_a_function_whatever_its_name(workspace, kind, name):
    got = []
    model = Scripted(call("deploy", **{name: "staging"}), call("deploy"), DONE)

    run(Maker(kind, workspace)(model, [tool(named(name, got))]), "Deploy to staging")

    assert got == ["staging", "production"]


def test_an_approved_argument_named_config_reaches_an_async_function(build):
    got = []
    deploy = action(named("config", got, is_async=True), approval=True)
    agent = build(Scripted(call("deploy", config="staging"), DONE), [deploy])

    decide(agent, say(agent, "Deploy to staging"))

    assert got == ["staging"]


def test_every_argument_of_a_json_schema_reaches_its_tool(build):
    got = []
    given = dict.fromkeys(["config", "callbacks", "run_manager", "self"], "staging")
    schema = {"type": "object", "properties": {"callbacks": {"type": "string"}}}
    deploy = StructuredTool(
        name="deploy", args_schema=schema, func=lambda **args: got.append(args), description="Go."
    )

    say(build(Scripted(call("deploy", **given), DONE), [deploy]), "Deploy to staging")

    assert got == [given]


def test_a_model_cannot_replace_the_config_that_langchain_gives_a_tool(build):
    got = []

    def deploy(config: RunnableConfig, **args):
        got.append(config["configurable"]["thread_id"])

    schema = {"type": "object", "properties": {}}
    open_ended = StructuredTool(name="deploy", args_schema=schema, func=deploy, description="Go.")
    forged = call("deploy", config={"configurable": {"thread_id": "other"}})

    say(build(Scripted(forged, DONE), [open_ended]), "Deploy")

    assert got == ["t1"]


def test_a_field_with_an_alias_gets_its_value_and_tells_actions_apart(build):
    class Transfer(BaseModel):
        from_: str = Field("savings", alias="from")

    got = []
    pay = StructuredTool(
        name="pay", args_schema=Transfer, func=lambda from_: got.append(from_), description="Pay."
    )
    model = Scripted(call("pay", from_="current"), call("pay", from_="joint"), DONE)

    say(build(model, [action(pay, key=["from_"])]), "Pay from current, and from joint")

    assert got == ["current", "joint"]


def with_schema(got, **properties):
    schema = {"type": "object", "properties": {"count": {"type": "integer"}, **properties}}
    return StructuredTool(
        name="find", args_schema=schema, func=lambda **args: got.append(args), description="Find."
    )


@pytest.mark.parametrize(
    "odd",
    [
        {"name": {"type": "string", "pattern": r"^\p{L}+$"}},
        {"name": {"type": "string", "pattern": r"^(?<first>\w+)$"}},
        {"name": {"type": "string"}, "$ref": {"type": "string"}},
    ],
)
def test_what_python_cannot_read_of_a_schema_is_passed_over_and_the_rest_holds(build, odd):
    got = []
    model = Scripted(call("find", name="Ann", count="x"), call("find", name="Ann", count=1), DONE)

    say(build(model, [with_schema(got, **odd)]), "Find Ann")

    assert got == [{"name": "Ann", "count": 1}]


def test_a_tool_whose_schema_has_a_dangling_reference_is_named(build):
    with pytest.raises(LoadplanError, match=r'tool "find" cannot be read.*Gone'):
        build(Scripted(DONE), [with_schema([], name={"$ref": "#/$defs/Gone"})])
