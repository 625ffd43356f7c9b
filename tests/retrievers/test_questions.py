"""Questions as people type them, under the default policy."""

import pytest

from loadplan import Caller, Workspace, create_context_agent
from tests.support.command import loadplan
from tests.support.desk import on
from tests.support.scripted import Scripted, call

LINEAGE = {"path": "rfc-*", "superseded_by_field": "Obsoleted-By", "id_format": "rfc-{:0>4}.md"}
FILLER = "Each member serves for one term, and may stand again when that term has ended. " * 3
MEMBERS = [f"{name} Lee" for name in ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus")]
PAGES = {
    "council.md": "# Council\n\nThe council consists of:\n\n"
    + "".join(f"- {name}. {FILLER}\n" for name in MEMBERS),
    "tiers.md": "# Support tiers\n\n## Tier 1\n\n| Target | Contact |\n| --- | --- |\n"
    "| riscv64-widget-os | Hal |\n| arm64-widget-os | Ivy |\n",
    "v13.md": "# Widget 3.13 schedule\n\n- 3.13.0 final: 2024-10-07\n- 3.13.1: 2024-12-03\n"
    "- 3.13.10: 2025-12-02\n",
    "v6.md": "# Widget 3.6 schedule\n\n- 3.6.0 final: 2016-12-23\n- 3.6.1: 2017-03-21\n",
    "rfc-0007.md": "Title: C style\nAuthor: Jo March\nStatus: Retired\nObsoleted-By: 9\n\n"
    "## Purpose\n\nThis guide gives the conventions that all of the project's C code must follow."
    "\n\n## Lines\n\nNo line may be longer than 79 characters.\n",
    "rfc-0009.md": "Title: New C style\nStatus: Active\n\n"
    "No line may be longer than 99 characters.\n",
    "kb.md": "# KB-4123: Printer jams\n\nA jammed printer must be switched off for ten minutes.\n",
    "rfc-0012.md": "Title: Unions\nRFC: 12\nStatus: Final\n\n## Abstract\n\nThis text proposes "
    "the | operator on types, so that a union of two of them is written as X | Y.\n\n## Imports\n\n"
    "- Imports stand at the top.\n\n  Imports must be grouped in this order:\n\n"
    "  1. The standard library.\n  2. Third parties.\n  3. Local modules.\n- Avoid wildcards.\n",
    "vendors.md": "# Vendors\n\n| Name | Purpose |\n| --- | --- |\n"
    "| Zentara America, Inc. | Text messages |\n| Quillo | Backups |\n",
    "storm.md": "# Storm\n\nStorm insurance covers wind damage up to 7,000 euros.\n",
}


@pytest.fixture(scope="module")
def workspace(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    for name, text in PAGES.items():
        (folder / name).write_text(text)
    with Workspace(tmp_path_factory.mktemp("workspace")) as opened:
        opened.ingest(folder, policy={"ingest": {"rules": [LINEAGE]}})
        yield opened


@pytest.fixture
def ask(workspace, request):
    def ask(*turns, model="reader", **policy):
        agent = create_context_agent(model, workspace=workspace, policy=policy)
        for turn in turns:
            out = agent.invoke({"messages": [("user", turn)]}, on(request.node.name))
        return out["structured_response"]

    return ask


@pytest.mark.parametrize(
    ("turns", "says", "never"),
    [
        (["When was Widget 3.13.1 released?"], ["2024-12-03"], "2025"),
        (["Who is on the council?"], MEMBERS, "---"),
        (["Which tier is riscv64-widget-os in?"], ["Tier 1", "Contact: Hal"], "Ivy"),
        (["What is the status of RFC 7?"], ["Status: Retired"], "March"),
        (["What is the longest line that rfc-7 allows?"], ["79"], "99"),
        (["How many characters may a line have?"], ["99"], "79"),
        (["kb4123: for how long must the printer be off?"], ["ten minutes"], "line"),
        (
            ["When were 3.6.0 final and 3.13.0 final released?"],
            ["2016-12-23", "2024-10-07"],
            "2017",
        ),
        (["What is RFC 7 about?"], ["conventions"], "Jo March"),
        (["Which sections does RFC 7 have?"], ["Purpose", "Lines"], "79"),
        (["what does storm insurnace cover"], ["wind damage"], "line"),
        (["When was Widget 3.13.1 released?", "And 3.6.1?"], ["2017-03-21"], "2024"),
        (["What is RFC 7 about?", "Who is its author?"], ["Jo March"], "Retired"),
        (["What does RFC 12 propose?"], ["operator on types"], "Imports"),
        (["In what order must imports be grouped?"], ["standard library", "Local"], "wildcards"),
        (["What is RFC 7 about?", "Who is the author?"], ["Jo March"], "Retired"),
        (["What is Zentara used for?"], ["Text messages"], "Backups"),
        (["thanks!"], [], "evidence"),
    ],
)
def test_the_reader_gives_the_whole_unit_and_nothing_of_its_rivals(ask, turns, says, never):
    answer = ask(*turns)

    assert answer["status"] == "answered"
    assert [part for part in says if part not in answer["answer"]] == []
    assert never not in answer["answer"]
    assert answer["removed"] == []


@pytest.mark.parametrize(
    "question",
    ["When was Widget 3.16.0 released?", "When was 3.13.2 released?", "What is RFC 70's status?"],
)
def test_a_neighbouring_identifier_does_not_answer(ask, question):
    assert ask(question)["status"] == "missing_evidence"


def test_a_superseded_document_that_is_named_is_shown_and_marked(ask):
    model = Scripted(lambda sent: "No line may be longer than 79 characters.")
    answer = ask("How long may a line be under RFC 7?", model=model)

    assert "rfc-0007.md: C style > Lines (status: Retired, superseded" in model.sent[0].text
    assert "99" not in model.sent[0].last
    assert answer["citations"][0]["locator"].endswith("(superseded)")


def test_naming_a_document_does_not_open_it_to_another_caller(workspace):
    assert workspace.search("RFC 7", Caller("globex")) == []


@pytest.mark.parametrize("assent", ["yes", "ok, please"])
def test_yes_to_an_offer_searches_for_what_was_offered(ask, assent):
    model = Scripted("Would you like to know about storm insurance?", "Anything else?")
    ask("Who is on the council?", assent, model=model)

    assert "7,000 euros" in model.sent[-1].last


def test_a_chat_model_may_rewrite_the_query(ask):
    model = Scripted("What does storm insurance cover?", "Anything else?")
    ask("the roof blew off, am I ok", model=model, retrieval={"rewrite": True})

    assert "7,000 euros" in model.sent[1].last


def test_the_model_opens_a_document_by_its_number_or_its_name(ask):
    model = Scripted(
        call("open_document", document="RFC 7"),
        call("open_document", document="rfc-0007", section="lines"),
        call("open_document", document="RFC 8"),
        "Anything else?",
    )
    ask("hello", model=model)

    assert "## Purpose" in model.sent[1].last
    assert "79 characters" in model.sent[2].last
    assert "Purpose" not in model.sent[2].last
    assert "No document has that name" in model.sent[3].last


def test_english_models_that_meet_another_language_name_the_key(ask):
    answer = ask("Wie viele Urlaubstage bekommen die Mitarbeiter im ersten Jahr?")
    assert 'language = "multilingual"' in answer["reason"]


def test_sources_show_gives_metadata_reader_and_passages(workspace):
    shown = loadplan("sources", "show", "rfc-0007.md", workspace=workspace).out

    for part in ("state: superseded", "Author: Jo March", "reader: page-3", "79 characters"):
        assert part in shown
