"""Guarantee 7: every call has a manifest, and is rebuilt from it. The models are scripted."""

import json

import pytest

from loadplan.workspace import stores_of
from tests.support.command import loadplan
from tests.support.desk import decide, document, say
from tests.support.records import manifests
from tests.support.scripted import Scripted, call

pytestmark = pytest.mark.both_back_ends


@pytest.fixture
def sent(workspace, build, desk):
    """Run a thread with evidence, a bulky result, an approval, a repair and compactions."""
    workspace.ingest(
        [
            document("old", "Refunds are accepted within 14 days."),
            document("new", "Refunds are accepted within 30 days.", supersedes=["old"]),
            document("copy", "Refunds are accepted within 30 days."),
            document("locked", "Refunds are accepted from leads at any time.", roles=["lead"]),
            document("zebras", "Zebras have stripes."),
        ]
    )

    def read_log(page: int) -> str:
        """Read the log."""
        return f"Entry {page}-77 was written on 2026-03-0{page}. " * 60

    model = Scripted(
        *(call("read_log", page=page) for page in (1, 2, 3)),
        call("refund", order_id="A1", amount=40),
        "See [S99].",
        "Anything else?",
    )
    agent = build(model, [read_log, *desk.tools()], budget={"history_tokens": 600})
    decide(agent, say(agent, "Are refunds accepted within 30 days? If so refund 40 on A1."))
    say(agent, "No, thank you")
    return model.sent


def test_every_request_is_rebuilt_byte_for_byte(workspace, sent):
    rebuilt = loadplan("replay", "t1", "--json", workspace=workspace).json["calls"]

    assert [each["request"] for each in rebuilt] == [each.prompt.plain() for each in sent]
    assert {each["status"] for each in rebuilt} == {"match"}


def test_a_manifest_says_what_was_left_out_and_why(workspace, sent):
    first, second, *_ = manifests(workspace)

    reasons = {omission.source_id: omission.reason for omission in first.omissions}
    assert reasons.pop("old") == "stale"
    assert reasons.pop("zebras") == "not_relevant"
    assert list(reasons.values()) == ["duplicate"]
    assert second.changes
    assert "locked" not in json.dumps([manifest.plain() for manifest in manifests(workspace)])


def test_replay_says_redacted_once_a_source_is_erased(workspace, sent):
    [shown] = {item.source_id for item in manifests(workspace)[0].items} - {""}
    workspace.erase(shown, tenant="acme")

    rebuilt = loadplan("replay", "t1", "--call", "1", workspace=workspace)

    assert "redacted" in rebuilt.out
    assert "Refunds are accepted" not in rebuilt.out


def test_replay_notices_a_text_that_was_tampered_with(workspace, sent):
    with stores_of(workspace).database.write() as connection:
        connection.exec_driver_sql("UPDATE contents SET body = replace(body, '30 days', '90 days')")

    rebuilt = loadplan("replay", "t1", workspace=workspace)

    assert rebuilt.code == 1
    assert "DOES NOT MATCH" in rebuilt.out
