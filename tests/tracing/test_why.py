"""`loadplan explain`: why not a source, and long threads. The models are scripted."""

import pytest

from loadplan import Workspace, action, create_context_agent
from tests.support.command import loadplan
from tests.support.desk import citing, document, say
from tests.support.scripted import Scripted, call

WINDOW = "Refunds are accepted within 30 days of delivery."
LONG_ID = "handbook/customer-service/europe/returns-and-refunds/the-current-refund-policy.md"


@pytest.fixture(scope="module")
def asked(tmp_path_factory):
    with Workspace(tmp_path_factory.mktemp("asked")) as workspace:
        workspace.ingest(
            [
                document(LONG_ID, WINDOW, supersedes=["old"]),
                document("old", "Refunds are accepted within 14 days of delivery."),
                document("leads", "A lead may refund\nafter 90 days.", roles=["lead"]),
                document("vault", "The refund key is 1234.", sensitivity="secret"),
                document("lapsed", "Parking was free.", expires_at="2020-01-01"),
                document("pulled", "Refunds take a week."),
                document("theirs", "Refunds take a year.", tenant="globex"),
                *(document(f"zoo-{n}", f"Penguin number {n} eats herring.") for n in range(60)),
            ]
        )
        workspace.revoke("pulled", tenant="acme")
        agent = create_context_agent(Scripted(citing(WINDOW)), workspace=workspace)
        say(agent, "How long do I have for a refund?")
        workspace.ingest([document("later", "Refunds are instant.")])
        yield workspace


def findings(workspace, sought):
    return loadplan("explain", "--source", sought, "--json", workspace=workspace).json["calls"][-1][
        "findings"
    ]


@pytest.mark.parametrize(
    ("sought", "verdict", "cause"),
    [
        (LONG_ID, "shown", ""),
        ("WITHIN 30   days", "shown", ""),
        ("current-refund-policy", "shown", ""),
        ("old", "stale", "superseded by"),
        ("14 days", "stale", "superseded by"),
        ("lapsed", "stale", "expired"),
        ("leads", "not_allowed", "restricted to roles lead"),
        ("refund after 90", "not_allowed", "restricted to roles lead"),
        ("vault", "not_allowed", "secret"),
        ("pulled", "not_allowed", "revoked"),
        ("theirs", "not_allowed", 'tenant "globex"'),
        ("later", "not_ingested", "after this call"),
        ("laeds", "unknown", 'Did you mean "leads"'),
        ("take a year", "unknown", "cannot tell"),
        (".*", "unknown", "cannot tell"),
    ],
)
def test_a_source_or_phrase_gets_its_reason(asked, sought, verdict, cause):
    [found] = findings(asked, sought)

    assert found["verdict"] == verdict
    assert cause in found["detail"]


def test_what_the_search_passed_over_is_told_from_what_the_packer_left_out(asked):
    manifest = loadplan("explain", "--json", workspace=asked).json["calls"][0]["manifest"]
    omitted = {each["source_id"]: each["reason"] for each in manifest["omissions"]}

    verdicts = {f"zoo-{n}": findings(asked, f"zoo-{n}")[0]["verdict"] for n in range(60)}

    assert verdicts == {name: omitted.get(name, "not_retrieved") for name in verdicts}
    assert {"not_retrieved", "not_relevant"} <= set(verdicts.values())


def test_a_long_locator_keeps_its_line_range(asked):
    assert "…, line 1" in loadplan("explain", workspace=asked).out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--source", " "], "a phrase of 1 to 500"),
        (["--html", "t1"], "such as run.html"),
        (["--html", "no/such/folder/run.html"], "cannot be written"),
    ],
)
def test_bad_options_are_explained(asked, words, cause):
    assert cause in loadplan("explain", *words, workspace=asked).err


def test_a_long_thread_is_told_briefly_and_a_folded_phrase_is_found(workspace, build):
    def read_page(number: int) -> str:
        """Read a page."""
        lines = (f"Page {number} goes on to entry E{number}x{n}. " for n in range(15))
        return "".join(lines) + ("It is a quiet day." if number == 0 else "")

    model = Scripted(*(call("read_page", number=n) for n in range(24)), "Bye!")
    agent = build(model, [action(read_page, effect="read")], budget={"history_tokens": 900})
    say(agent, "Read every page")

    brief = loadplan("explain", workspace=workspace).out
    assert brief.count(" · manifest ") == 1
    assert "Call 25 " in brief
    assert loadplan("explain", "--all", workspace=workspace).out.count(" · manifest ") == 25
    assert loadplan("replay", workspace=workspace).out == "Calls 1 to 25: rebuilt byte for byte\n"

    told = loadplan("explain", "--source", "a quiet day", "--all", workspace=workspace).out
    assert told.index("shown") < told.index("compacted")
    assert told.count("to 25\n") == 1  # Calls with the same reason are told once.
