"""The mechanics of benchmarks/live.py, with a scripted model.

Cases go by their ids alone, so that a failure does not show the half that is set aside.
"""

import live
import pytest
from langchain_core.messages import AIMessage
from langchain_core.tools import ToolException
from langchain_core.utils.function_calling import convert_to_openai_tool
from live_agents import file_tools
from live_meter import count_tokens, figures
from live_scoring import faults
from scripted import Scripted, calling

from loadplan import action, create_context_agent

LIMIT = 8000


def cases(suite):
    files = sorted(live.CASES.glob(f"{suite}.*.jsonl"))
    return {case["id"]: case for file in files for case in live.read_lines(file)}


QUESTIONS, TASKS = cases("questions"), cases("tasks")


class Player(Scripted):
    """Follows its script when it is offered tools, and otherwise writes a summary."""

    def bind_tools(self, tools, **kwargs):
        return self.bind(tools=[convert_to_openai_tool(tool) for tool in tools])

    def _generate(self, messages, stop=None, run_manager=None, tools=(), **kwargs):
        summariser = Scripted(script=lambda _: AIMessage("The customer wants some changes."))
        return super()._generate(messages) if tools else summariser._generate(messages)


def playing(steps):
    replies = (calling(step) for step in steps)
    return Player(script=lambda _: next(replies, AIMessage("Is there anything else?")))


def play(task_id, steps, side="stock", *flags):
    options = live.parse(["tasks", "unused", *flags])
    return live.run_case(TASKS[task_id], side, playing(steps), [], options)


@pytest.fixture
def data(tmp_path):
    for name, text in {"peps/a.rst": "One\nTwo\nThree\n", "site_policy/x/b.md": "Two\n"}.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(text)
    return tmp_path


@pytest.mark.parametrize("task_id", TASKS)
def test_a_solution_passes_and_outgrows_the_limit(task_id):
    result = play(task_id, TASKS[task_id]["solution"])
    fault_count, largest = len(result["faults"]), count_tokens(result["calls"][-1]["request"])

    assert fault_count == 0
    assert largest > LIMIT


@pytest.mark.parametrize("task_id", TASKS)
def test_a_missing_or_an_extra_write_fails(task_id):
    task = TASKS[task_id]
    writes = [step for step in task["solution"] if not step[0].startswith(("find_", "get_"))]
    extra = ("issue_credit", {"order_id": task["orders"][0]["id"], "amount": 1})

    results = [play(task_id, steps) for steps in (writes[:-1], [*writes, extra])]
    kinds = [{fault.split()[0] for fault in result["faults"]} for result in results]

    assert "lacks" in kinds[0]
    assert kinds[1] == {"has"}


@pytest.mark.parametrize("side", live.SIDES)
def test_each_side_solves_a_task_within_the_limit(side):
    result = play("tt01", TASKS["tt01"]["solution"], side, "--limit", str(LIMIT))

    assert result["faults"] == []
    assert result["figures"]["model calls"] > len(TASKS["tt01"]["solution"])
    assert result["figures"]["requests over the limit"] == 0
    assert all("exchange_item" in call["request"] for call in result["calls"][:2])


def test_a_pause_is_approved_and_counted(workspace):
    sent = []

    def send(text: str) -> str:
        """Send a message."""
        sent.append(text)
        return "Sent."

    model, talk = playing([("send", {"text": "Hello"})]), live.Conversation()
    agent = create_context_agent(model, [action(send, approval=True)], workspace=workspace)
    talk.say(agent, "Send Hello.")

    assert sent == ["Hello"]
    assert talk.counts["pauses"] == 1


def test_only_an_unfinished_task_gets_one_more_yes():
    done, idle = play("tt01", TASKS["tt01"]["solution"]), play("tt01", [])

    assert [turn["user"] for turn in done["turns"]] == TASKS["tt01"]["says"]
    assert idle["turns"][-1]["user"] == live.ONE_MORE_YES


@pytest.mark.parametrize("question_id", QUESTIONS)
def test_a_question_takes_its_answer_and_no_other(question_id):
    question = QUESTIONS[question_id]
    others = [other for other in QUESTIONS.values() if other["kind"] in ("fact", "hop", "list")]
    replies = {other["id"]: other["answer"] for other in [*others, question]}
    replies |= {"nothing": "", "an echo": question["question"]}

    passing = [name for name, reply in replies.items() if not faults(question, reply)]

    assert passing == [question_id]


@pytest.mark.parametrize(
    ("reply", "is_right"),
    [
        ("It came out on **March 3rd, 2026** [S1].", True),
        ("3 Mar 2026", True),
        ("03-Mar-2026", True),
        ("2026‑03‑03", True),
        ("March 13, 2026", False),
        ("2026-03-03, or in 12 days", False),
        ("2026-03-03 [S12] (a.rst:12)", True),
    ],
)
def test_scoring_ignores_form_but_not_facts(reply, is_right):
    question = {"kind": "fact", "must": ["2026-03-03"], "must_not": ["12"]}

    assert (faults(question, reply) == []) is is_right


def test_the_meter_counts_what_follows_a_cached_prefix_and_replies_sent_back():
    calls = [
        {"turn": 1, "node": "generate", "request": "tools\none", "calls_tools": False},
        {"turn": 1, "node": "generate", "request": "tools\none two", "calls_tools": False},
        {"turn": 2, "node": "compact", "request": "sum up", "calls_tools": False},
        {"turn": 2, "node": "generate", "request": "tools\nfour", "calls_tools": False},
    ]

    counted = figures(calls, ["tools\nzero"], limit=None)

    uncached = ["one", " two", "sum up", "four"]
    assert counted["uncached input tokens"] == sum(map(count_tokens, uncached))
    assert counted["replies sent back"] == counted["calls to summarise or judge"] == 1


def test_the_file_tools_list_search_and_read(data):
    ls, grep, read_file = file_tools(data)

    assert ls("site_policy") == "site_policy/x/b.md (1 lines)"
    assert grep("^two") == "2 lines match.\npeps/a.rst:2:Two\nsite_policy/x/b.md:1:Two"
    assert grep("three", "*.rst", context=1).endswith("a.rst:2:Two\npeps/a.rst:3:Three")
    assert read_file("peps/a.rst", offset=2, limit=1) == "Lines 2 to 2 of 3:\nTwo"
    with pytest.raises(ToolException, match="Bad pattern"):
        grep("(")


def test_a_run_goes_on_where_it_stopped_and_repeats_an_error(data, tmp_path):
    flags = ["--side", "stock", "--data", str(data), "--ids", "qt01", "qt02"]
    options = live.parse(["questions", str(tmp_path / "results.jsonl"), *flags])
    chosen = live.chosen_cases(options)

    def run(*replies):
        waiting = list(replies)
        live.run(chosen, Player(script=lambda _: AIMessage(waiting.pop(0))), options)
        total = live.report(chosen, options)["stock"]
        return total["right"], total["errors"]

    assert run(QUESTIONS["qt01"]["answer"]) == (1, 1)
    assert run(QUESTIONS["qt02"]["answer"]) == (2, 0)
