"""A coding task: long logs and files, recall, the plan and edits. The model is scripted."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from loadplan import action
from loadplan.text.excerpts import excerpt
from tests.support.desk import asked, on, say
from tests.support.scripted import Scripted, call, calls

pytestmark = pytest.mark.quick

FAILURE = "E   AssertionError: expected a time-out of 120, got 12"
BUG = "return int(text.rstrip('s')) // 10"
QUIET = {"enforce": "report", "skip": ["handle", "quote", "action", "fact", "uncited", "support"]}
SMALL = {"max_input_tokens": 8000, "history_tokens": 3000, "result_tokens": 1200}
END = '{"done": true}'


def run_tests() -> str:
    """Run the tests."""
    passed = [f"tests/test_helpers.py::test_helper_{n} PASSED [{n // 20}%]" for n in range(2000)]
    return "\n".join(
        ["collected 2001 items", *passed[:900], FAILURE, *passed[900:], "1 failed in 9s"]
    )


def read_file(path: str) -> str:
    """Read a file."""
    helpers = [f"def helper_{n}(rows):\n    return rows[{n}]\n" for n in range(3000)]
    comment = "# See https://wiki.example.com/timeouts for the units"
    bug = f"def parse_timeout(text):\n    {comment}\n    {BUG}\n"
    return "".join([*helpers[:1500], bug, *helpers[1500:]])


def list_folder(path: str) -> str:
    """List a folder."""
    return "\n".join(f"{path}/module_{n}.py" for n in range(150))


def edit_file(path: str, old: str, new: str) -> str:
    """Replace text in a file."""
    return "Edited."


def send_mail(to: str, body: str, attachment: str) -> str:
    """Send a mail."""


TOOLS = [
    *(action(each, effect="read") for each in (run_tests, read_file, list_folder)),
    *map(action, (edit_file, send_mail)),
]
READ = call("read_file", path="src/config.py")
WANDER = [call("list_folder", path=f"folder{n}") for n in range(8)]


def work(build, *replies, request="Mend what is broken.", **tables):
    model = Scripted(*replies, END)
    agent = build(model, TOOLS, answer=QUIET, **{"budget": SMALL} | tables)
    return model.sent, say(agent, request), agent


def test_a_long_result_shows_its_ends_its_errors_and_what_the_task_names(build):
    sent, *_ = work(build, call("run_tests"), READ, request="Why does parse_timeout fail?")

    for part in ("collected 2001 items", FAILURE, "1 failed in 9s", "are left out"):
        assert part in sent[1].last
    assert "def parse_timeout" in sent[2].last


def test_recall_ranks_by_the_whole_query_and_reads_lines(build):
    recall = {"handle": "S1"}
    wanted = [{"query": "def parse_timeout"}, {"lines": "3003-3004"}, {"lines": "9000-9001"}]
    sent, *_ = work(build, READ, *(call("recall", **recall, **each) for each in wanted))

    assert "def parse_timeout" in sent[2].last.partition("\nS1")[2].partition("\nS1")[0]
    assert "lines 3003-3004. The next offset" in sent[3].last
    assert f"\n    {BUG}\ndef helper_1500(rows):\n</result>" in sent[3].last
    assert 'It has lines "1-6004"' in sent[4].last


def test_folding_keeps_errors_and_the_lines_that_the_model_quoted(build):
    quoting = calls(("list_folder", {"path": "src"}), text=f"The bug is `{BUG}`.")
    sent, *_ = work(build, call("run_tests"), READ, quoting, *WANDER)

    memory = sent[-1].messages[1].text.partition("</memory>")[0]
    assert " ".join(FAILURE.split()) in memory
    assert BUG in memory


def test_the_latest_plan_is_pinned_and_checkpointed(build):
    def plan(status):
        return call("keep_plan", steps=[{"step": "Mend the parser", "status": status}])

    sent, _, agent = work(build, plan("todo"), plan("doing"), *WANDER, tools_={"plan": True})

    assert "Your plan: 1. [doing] Mend the parser" in sent[-1].text
    assert "[todo]" not in sent[-1].text
    kept = agent.get_state(on()).values["working_memory"]["plan"]
    assert kept == [{"step": "Mend the parser", "status": "doing"}]


OLD = f"# See https://wiki.example.com/timeouts for the units\n    {BUG}"


@pytest.mark.parametrize("between", [[], WANDER], ids=["at once", "after folding"])
def test_an_edit_may_quote_the_file_that_it_changes(build, between):
    edit = call("edit_file", path="src/config.py", old=OLD, new=OLD.replace(" // 10", ""))
    sent, out, _ = work(build, READ, *between, edit, request="Why does parse_timeout fail?")

    assert "__interrupt__" not in out
    assert "Edited." in sent[-1].last


def test_a_files_text_that_is_sent_to_someone_pauses(build):
    mail = call("send_mail", to="ann@acme.example", body=OLD, attachment="src/config.py")
    _, out, _ = work(build, READ, mail, request="Ask ann@acme.example about parse_timeout.")

    assert "repeats untrusted text" in asked(out)["description"]


@given(st.text("ab 1\n}", min_size=1, max_size=40), st.integers(1, 300), st.integers(1, 3000))
def test_an_excerpt_is_in_order_and_no_longer_than_was_asked(piece, times, characters):
    text = f"{piece * times}\nValueError: a\n{piece * times}"
    ends = [end for span in excerpt(text, min(characters, len(text)), "ab") for end in span]

    assert ends == sorted(ends)
    assert 0 <= ends[0] <= ends[-1] <= len(text)
    assert sum(ends[1::2]) - sum(ends[::2]) <= characters + 10
