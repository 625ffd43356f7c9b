"""The model's own tools over documents: what they show, what they hold back, and what they say."""

import re

import pytest
from langchain_core.documents import Document

from loadplan import Caller
from tests.support.library import Library
from tests.support.scripted import Scripted, call, calls

pytestmark = pytest.mark.both_back_ends

AGENT = Caller(roles=["agent"])
CUSTOMERS = {"acme": 11, "globex": 22, "hooli": 33, "initech": 44}
MANUAL = "# Manual\n\n" + "\n\n".join(
    f"## Part {part}\n\n"
    + "\n\n".join(f"Rule {part}-{n} says to file form F{part}x{n} in good time." for n in range(40))
    for part in range(1, 9)
)


@pytest.fixture
def library(workspace, tmp_path):
    library = Library(workspace, tmp_path / "files")
    for name, days in CUSTOMERS.items():
        fields = f"status: {'draft' if name == 'hooli' else 'signed'}\nowner: Ann {name.title()}son"
        text = f"# Service agreement\n\nEither party may end it with {days} days of notice."
        library.write(f"contracts/{name}.md", f"---\n{fields}\n---\n{text}\n\n<!-- haggle -->\n")
    library.write("pay.md", "---\nroles: [hr]\nband: 7\n---\n# Salaries\n\nNotice: Bo earns 9000.")
    library.ingest()
    return library


@pytest.fixture
def use(build):
    """Make these calls in one step, and return their results as the model reads them."""

    def use(*wanted, caller=AGENT, **policy):
        model = Scripted(calls(*wanted), "Done.")
        agent = build(model, retrieval={"search": "never"}, **policy)
        agent.invoke({"messages": [("user", "Look.")]}, context=caller)
        use.sent = model.sent
        return [message.text for message in model.sent[1].messages if message.type == "tool"]

    return use


def test_a_listing_counts_and_gives_the_fields_asked_for(library, use):
    signed, by_part, by_id = use(
        ("list_documents", {"where": "status=signed", "fields": "owner"}),
        ("list_documents", {"where": "owner~GLOBEX and status!=draft"}),
        ("list_documents", {"where": "id=contracts/hooli.md"}),
    )

    assert "3 documents of 4" in signed
    assert "contracts/acme.md | Service agreement | Ann Acmeson | signed" in signed
    assert "hooli" not in signed
    assert re.findall(r"contracts/\w+", by_part + by_id) == ["contracts/globex", "contracts/hooli"]
    assert "4 documents. Fields: id, title, " in use.sent[0].text
    assert "owner" in use.sent[0].text


def test_a_long_field_can_be_filtered_by(library, use):
    authors = ", ".join(f"Author Number{n} <author{n}@example.org>" for n in range(20))
    library.write("paper.md", f"---\nauthors: {authors}\n---\n# Paper\n\nText.")
    library.ingest()

    [listed] = use(("list_documents", {"where": "authors~Number19"}))

    assert "paper.md" in listed


def test_a_search_does_not_call_an_edited_document_replaced(library, use):
    library.write("contracts/acme.md", "# Service agreement\n\nEnd it with 12 days of notice.")
    library.ingest()

    [found] = use(("search_sources", {"query": "days of notice in the acme agreement"}))

    assert "12 days" in found
    assert "Not shown" not in found


def test_no_tool_tells_of_a_document_that_the_caller_may_not_read(library, use):
    wanted = [
        ("list_documents", {}),
        ("list_documents", {"fields": "colour"}),
        ("list_documents", {"where": "title=Nothing"}),
        ("grep_documents", {"pattern": "notice"}),
        ("open_document", {"document": "Salaries"}),
    ]
    hidden = "\n".join(use(*wanted))
    shown = "\n".join(use(*wanted, caller=Caller(roles=["hr"])))

    for secret in ("pay.md", "Salaries", "9000", "band", "5 documents"):
        assert secret not in hidden
        assert secret in shown


def test_an_empty_result_says_why(library, use):
    unknown, excluded, searched, no_match, bad = use(
        ("grep_documents", {"pattern": "notice", "where": "staus=draft"}),
        ("list_documents", {"where": "status=void"}),
        ("search_sources", {"query": "notice", "where": "status=void"}),
        ("grep_documents", {"pattern": "haggle|status:"}),
        ("grep_documents", {"pattern": "notice("}),
    )

    assert 'No document has the field "staus". Did you mean "status"?' in unknown
    assert "The filter excluded all 4 documents.\nValues of status: signed; draft" in excluded
    assert "The filter excluded all 4 documents" in searched
    assert "No line matches, in 4 documents." in no_match  # Comments and front matter are no text.
    assert "unclosed group" in bad


def test_grep_pages_through_every_match_once(workspace, use):
    workspace.ingest([Document(MANUAL, id="manual"), Document("File form Z9.", id="note")])
    pages = use(*(("grep_documents", {"pattern": "FORM", "offset": n}) for n in range(0, 360, 40)))

    assert "321 lines in 2 of 2 documents. Shown: 1-40. For more, give offset=40." in pages[0]
    assert "The next are in: manual (280), note (1)" in pages[0]
    forms = re.findall(r"form (\w+)", "".join(pages))
    assert len(forms) == len(set(forms)) == 321


def test_a_pattern_that_backtracks_elsewhere_returns(workspace, use):
    workspace.ingest(Document("a" * 9000 + "! and then the needle 4000.", id="long"))
    hostile, found = use(
        ("grep_documents", {"pattern": "(a+)+b"}), ("grep_documents", {"pattern": "needle"})
    )

    assert "No line matches" in hostile
    assert "the needle 4000." in found


def test_grep_cannot_spell_out_a_redacted_value(workspace, use):
    workspace.ingest(Document("Write to ann.lee@example.org about refunds.", id="contact"))
    probe, plain = use(
        ("grep_documents", {"pattern": r"ann\.l"}),
        ("grep_documents", {"pattern": "refunds"}),
        redaction={"kinds": ["email"]},
    )

    assert "No line matches" in probe
    assert "about refunds" in plain
    assert "ann.lee" not in plain


def test_a_document_is_read_whole_by_section_or_by_lines(workspace, use):
    workspace.ingest([Document(MANUAL, id="manual"), Document("# Note\n\nBe brief.", id="note")])
    short, outline, section, lines, everything = use(
        ("open_document", {"document": "note"}),
        ("open_document", {"document": "Manual"}),
        ("open_document", {"document": "manual", "section": "Part 3"}),
        ("open_document", {"document": "manual", "lines": "5-7"}),
        ("open_document", {"document": "manual", "lines": "1-"}),
    )

    assert "The whole document." in short
    assert "Be brief." in short
    assert "\n167 ## Part 3\n" in outline
    assert re.findall(r"F\d+x\d+", section) == [f"F3x{n}" for n in range(40)]
    assert re.findall(r"F\d+x\d+", lines) == ["F1x0", "F1x1"]
    assert MANUAL in everything


def test_what_does_not_fit_is_announced_and_can_be_read_next(workspace, build):
    workspace.ingest(Document(MANUAL, id="manual"))
    seen = []

    def go_on(sent):
        seen.extend(re.findall(r"F\d+x\d+", sent.last))
        rest = re.search(r'For the rest, ask for lines="([\d-]+)"', sent.last)
        return call("open_document", document="manual", lines=rest[1]) if rest else "Done."

    model = Scripted(call("open_document", document="manual", lines="1-"), go_on)
    agent = build(model, retrieval={"search": "never"}, budget={"max_input_tokens": 4000})
    agent.invoke({"messages": [("user", "Read the manual.")]})

    assert seen == re.findall(r"F\d+x\d+", MANUAL)


def test_documents_with_one_title_are_told_apart_by_their_files(library, build, use):
    [ambiguous, by_name] = use(
        ("open_document", {"document": "Service agreement"}),
        ("open_document", {"document": "globex"}),
    )
    assert "4 documents have that name" in ambiguous
    assert "contracts/globex.md: Service agreement" in by_name

    for name, days in CUSTOMERS.items():
        [best] = library.workspace.search(f"What is the notice period for {name.title()}?", k=1)
        assert f"{days} days" in best.page_content


def test_each_request_extends_the_last_however_often_the_model_searches(library, build):
    searches = [call("search_sources", query=f"notice period {name}") for name in CUSTOMERS]
    more = [call("grep_documents", pattern=f"{days} days") for days in CUSTOMERS.values()]
    model = Scripted(*searches, call("search_sources", query="end it"), *more, "Done.")
    build(model).invoke({"messages": [("user", "Compare the notice periods.")]})

    assert len(model.sent) == 10
    assert "Not run" not in model.sent[-1].text
    for before, after in zip(model.sent, model.sent[1:], strict=False):
        assert after.prompt.messages[: len(before.messages)] == before.prompt.messages
        assert after.tools == before.tools


def test_a_citation_of_a_matching_line_names_its_document_and_line(library, build):
    def answer(sent):
        handle = re.search(r"\[(S\d+)\] contracts/acme", sent.last)[1]
        return f"Either party may end it with 11 days of notice [{handle}]."

    model = Scripted(call("grep_documents", pattern="11 days"), answer)
    out = build(model, retrieval={"search": "never"}).invoke({"messages": [("user", "Notice?")]})

    [citation] = out["structured_response"]["citations"]
    assert citation["source_id"] == "contracts/acme.md"
    assert citation["locator"] == "contracts/acme.md, line 7"


@pytest.mark.parametrize("withdraw", ["revoke", "erase"])
def test_what_was_read_stays_for_the_next_turn_until_it_is_withdrawn(library, build, withdraw):
    reading = calls(
        ("open_document", {"document": "acme"}), ("list_documents", {"fields": "owner"})
    )
    model = Scripted(reading, "Done.")
    agent, config = (
        build(model, retrieval={"search": "never"}),
        {"configurable": {"thread_id": "t"}},
    )

    agent.invoke({"messages": [("user", "Read them.")]}, config)
    agent.invoke({"messages": [("user", "And again?")]}, config)
    assert "11 days" in model.sent[-1].text
    assert "Acmeson" in model.sent[-1].text

    getattr(library.workspace, withdraw)("contracts/acme.md")
    agent.invoke({"messages": [("user", "And now?")]}, config)
    assert "acme" not in model.sent[-1].text.lower()
    assert "3 documents" in model.sent[-1].text


def test_a_superseded_document_is_listed_and_opened_as_such_but_not_counted(workspace, use):
    old = Document("The fee is $5.", id="fees-2024")
    new = Document("The fee is $7.", id="fees-2025", metadata={"supersedes": ["fees-2024"]})
    workspace.ingest([old, new])
    listed, matched, opened = use(
        ("list_documents", {}),
        ("grep_documents", {"pattern": "fee"}),
        ("open_document", {"document": "fees-2024"}),
    )

    assert re.search(r"fees-2024 \|.*\(superseded\)", listed)
    assert "$5" not in matched
    assert "if you open them: fees-2024" in matched
    assert "superseded, so no longer in force" in opened
    assert "$5" in opened
