"""Redaction, and media in results. The models are scripted."""

import base64
import json
import re
from pathlib import Path

import pytest

from loadplan import action
from loadplan.context.redaction import Redactor, real_text
from loadplan.context.replay import replay
from loadplan.core.events import Packed
from loadplan.core.items import Outcome, ToolCall, ToolResult
from loadplan.policies.redaction import RedactionPolicy
from loadplan.workspace import stores_of
from tests.support.desk import asked, decide, document, say, status
from tests.support.scripted import Scripted, call

pytestmark = pytest.mark.quick

ALL = {"kinds": ["email", "phone", "card", "iban", "ssn", "secret"]}
ANN = "ann@acme.example"
DONE = "Anything else?"


def placeholder(sent):
    return re.search(r"\[EMAIL_[a-z]+\]", sent.text)[0]


def redacted(text, **rules):
    item = ToolResult(text=text, call=ToolCall(id="a", name="read", args={}), outcome=Outcome.DONE)
    return Redactor(RedactionPolicy(**ALL, **rules), "salt").item(item)


class Mail:
    def __init__(self):
        self.sent = []

    def customer(self) -> dict:
        return {"name": "Ann", "email": ANN}

    def send(self, to: str) -> str:
        self.sent.append(to)
        return f"Sent to {to}."

    def tools(self, **send):
        return [action(self.customer, effect="read"), action(self.send, guard=["to"], **send)]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("Write to {}.", ANN),
        ("Call {} today", "+44 20 7946 0958"),
        ("Card {}, expiring soon", "4111 1111 1111 1111"),
        ("Pay {} now", "GB29 NWBK 6016 1331 9268 19"),
        ("SSN {}", "536-90-4399"),
        ("DB_PASSWORD={} and more", "hunter22"),
        ("SECRET_KEY={}", "k3y-of-the-site"),
        ("password:    {}", "hunter22"),
        ("Done before: {{'token': '{}'}}", "opensesame"),
        ("accessToken={}", "opensesame"),
        ("The rest of a key:\n{}\nNext", "\n".join(["MIIEvQ+/" * 8] * 3)),
        ("Use {} here", "ghp_" + "a1" * 18),
        ("postgres://app:{}@localhost/x", "s3cret"),
        ("Badge {}", "EMP-0042"),
    ],
)
def test_a_value_is_hidden_in_prose_and_in_json_and_comes_back_whole(text, value):
    as_json = json.dumps({"a": ["\n" + text.format(value)]}, separators=(",", ":"))
    for whole in (text.format(value), as_json):
        item = redacted(whole, patterns={"staff": r"EMP-\d{4}"})

        assert list(item.hidden.values()) == [value]
        assert value not in item.text
        assert real_text(item) == whole
        assert redacted(item.text).text == item.text


def test_json_stays_json_and_a_secret_is_known_by_its_key():
    item = redacted('{"card": 4111111111111111, "password": "a b", "max_tokens": 40}')

    assert sorted(item.hidden.values()) == ["4111111111111111", "a b"]
    assert json.loads(item.text)["max_tokens"] == 40


def test_ordinary_figures_are_left_alone():
    assert not redacted("Order 4111111111111112 of 2024-05-15 came to 1,200.50.").hidden


def test_a_tool_and_its_approver_get_the_real_value_and_the_model_never(workspace, build):
    mail = Mail()
    model = Scripted(call("customer"), lambda sent: call("send", to=placeholder(sent)), DONE)
    agent = build(model, mail.tools(approval=True), redaction=ALL)

    out = say(agent, "Write to the customer.")
    assert asked(out)["args"] == {"to": ANN}
    assert asked(out)["origins"][0]["origin"] == "field"
    decide(agent, out)

    assert mail.sent == [ANN]
    assert not any(ANN in sent.text for sent in model.sent)
    assert f"Sent to {placeholder(model.sent[1])}." in model.sent[-1].last
    stores = stores_of(workspace)
    manifests = [packed.manifest for packed in stores.ledger.events("t1", Packed)]
    assert {replay(manifest, stores.contents).status for manifest in manifests} == {"match"}


def test_a_placeholder_from_another_thread_stands_for_nothing(build):
    mail = Mail()
    model = Scripted(call("customer"), DONE)
    agent = build(model, mail.tools(), redaction=ALL)
    say(agent, "Who is the customer?", "t1")

    model.replies = [call("customer"), call("send", to=placeholder(model.sent[-1])), DONE]
    say(agent, "Write to the customer.", "t2")

    assert mail.sent == []
    assert "unknown placeholder" in model.sent[-1].last


@pytest.mark.slow
def test_redacted_evidence_is_cited_and_its_map_goes_with_its_source(workspace, build):
    workspace.ingest([document("contacts", f"Complaints go to {ANN} by mail.")])
    mail = Mail()
    model = Scripted(lambda sent: f"Complaints go to {placeholder(sent)} by mail. [S1]")
    agent = build(model, mail.tools(), redaction=ALL)

    out = say(agent, "Where do complaints go?")
    assert status(out) == "answered"
    assert ANN not in model.sent[0].text

    workspace.revoke("contacts", tenant="acme")
    model.replies = [call("send", to=placeholder(model.sent[0])), DONE]
    say(agent, "Then write to them.")
    assert "unknown placeholder" in model.sent[-1].last

    workspace.erase("contacts", tenant="acme")
    stored = Path(stores_of(workspace).location).glob("*.db*")
    assert not any(ANN.encode() in path.read_bytes() for path in stored)


def test_nothing_is_redacted_until_the_policy_says_so(build):
    model = Scripted(call("customer"), DONE)
    say(build(model, Mail().tools()), "Who is the customer?")
    assert ANN in model.sent[-1].last


@pytest.mark.slow
def test_an_image_in_a_result_becomes_a_short_note(build):
    def chart() -> list:
        image = {"type": "image", "mime_type": "image/png"}
        encoded = base64.b64encode(bytes(90_000)).decode()
        return [{"type": "text", "text": "Sales"}, {**image, "base64": encoded}]

    model = Scripted(call("chart"), DONE)
    say(build(model, [chart]), "Draw the sales.")

    assert "Sales\n[image/png, 90,000 bytes: not shown]\n" in model.sent[-1].last


def test_a_password_that_is_a_short_number_is_hidden():
    assert "4821" not in redacted('{"password": 4821, "amount": 40}').text


def test_a_reply_that_comes_with_the_input_is_redacted(build):
    model = Scripted(DONE)
    messages = [("user", "Who ordered?"), ("ai", f"It was {ANN}."), ("user", "Thanks")]

    build(model, redaction=ALL).invoke({"messages": messages})

    assert ANN not in model.sent[0].text
    assert placeholder(model.sent[0])
