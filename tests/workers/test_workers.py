"""Real worker processes that are killed, frozen and drained. The model is scripted."""

import signal

import pytest
from langgraph.types import Command

from loadplan import LoadplanError
from loadplan.workers import submit
from loadplan.workspace import stores_of
from tests.support.command import loadplan
from tests.support.desk import ME, STRANGER, asked, document, on, status
from tests.support.postgres import sql
from tests.workers import app
from tests.workers.conftest import APP, PATIENCE

QUICK = ("--takeover", "4")


def test_a_worker_runs_turns_in_order_and_shows_those_that_fail(crew):
    greetings = [crew.submit(f"Greet G{number}") for number in range(3)]
    refund = crew.submit("Refund A1", "t2")
    failing = crew.submit("Fail F1", "t3")
    assert crew.thread().status == "queued"
    crew.hire("--tries", "2")

    assert [crew.result(each)["messages"][0].text for each in greetings] == crew.said()[::2]
    assert crew.said()[::2] == ["Greet G0", "Greet G1", "Greet G2"]

    pause = crew.result(refund)["__interrupt__"][0]
    approval = Command(resume={pause.id: {"type": "approve"}})
    with stores_of(crew.workspace).locks.hold("t2", PATIENCE):
        first, resent = (submit(crew.agent, approval, on("t2"), context=ME) for _ in range(2))
    assert status(crew.result(first)) == "answered"
    with pytest.raises(LoadplanError, match="Nothing waits") as refused:
        crew.result(resent)
    assert refused.value.code == "bad_decision"
    assert (len(crew.reached("refunded")), crew.thread("t2").status) == (1, "answered")

    with pytest.raises(LoadplanError, match="the model is broken"):
        crew.result(failing)
    assert (len(crew.reached("F1")), crew.thread("t3").status) == (2, "failed")
    assert "the model is broken" in loadplan("threads", "show", "t3", workspace=crew.url).out


def test_the_command_line_queues_a_turn_and_its_decision(crew):
    crew.hire()
    words = ("run", "Refund A1", "--app", APP, "--thread", "t1", "--detach", "--json")
    assert loadplan(*words, workspace=crew.url).json == {"thread_id": "t1", "status": "queued"}
    crew.until(lambda: crew.thread().status == "paused")

    assert loadplan("resume", "t1", "--approve", "--detach", workspace=crew.url).code == 0
    crew.until(lambda: crew.thread().status == "answered")
    assert len(crew.reached("refunded")) == 1


def test_what_invoke_would_refuse_is_not_queued(crew, workspace):
    crew.submit("Greet G1")

    with pytest.raises(LoadplanError, match="another caller"):
        crew.submit("Greet G2", caller=STRANGER)
    with pytest.raises(LoadplanError, match="must not be empty"):
        crew.submit(" ")
    with pytest.raises(LoadplanError, match="no thread"):
        submit(crew.agent, None, on("t9"), context=ME)
    with pytest.raises(LoadplanError, match="is a folder"):
        submit(app.agent(workspace), {"messages": "Hi"}, context=ME)
    assert sql(crew.url, "SELECT count(*) FROM procrastinate_jobs") == [(1,)]


def test_a_killed_workers_turn_goes_on_from_its_last_checkpoint(crew):
    crew.stop_at("reply")
    turns = [crew.submit("Pay A1"), crew.submit("Greet G1")]
    crew.hire(*QUICK)
    crew.first_at("reply").kill()
    crew.go_on("reply")
    crew.hire(*QUICK)

    assert [status(crew.result(turn)) for turn in turns] == ["answered", "answered"]
    assert (len(crew.reached("A1")), len(crew.reached("paid"))) == (1, 1)
    assert crew.said() == ["Pay A1", "Anything else?", "Greet G1", "Hello!"]


def test_a_frozen_worker_that_wakes_saves_nothing_and_starts_no_tool(crew):
    crew.stop_at("A1")
    crew.stop_at("paying")
    crew.submit("Pay A1")
    later = crew.submit("Greet G1")
    in_its_tool = crew.submit("Pay B1", "t2")
    frozen = crew.hire(*QUICK)
    crew.until(lambda: crew.reached("A1") and crew.reached("paying"))
    frozen.send_signal(signal.SIGSTOP)
    crew.go_on("A1")
    crew.go_on("paying")
    crew.hire(*QUICK)

    crew.result(later)
    # Its `reconcile` finds nothing, but the frozen payment may yet land: only a person can say.
    assert asked(crew.result(in_its_tool))["args"] == {"order_id": "B1"}
    tables = ("checkpoints", "checkpoint_writes", "events", "actions", "threads", "contents")
    saved = [sql(crew.url, f"SELECT t::text FROM {table} t ORDER BY 1") for table in tables]

    frozen.send_signal(signal.SIGCONT)
    crew.until(lambda: all(f'lost thread "{name}"' in crew.log for name in ("t1", "t2")))
    frozen.terminate()
    frozen.wait(PATIENCE)

    assert [sql(crew.url, f"SELECT t::text FROM {table} t ORDER BY 1") for table in tables] == saved
    assert len(crew.reached("paid")) == 2
    assert crew.said() == ["Pay A1", "Anything else?", "Greet G1", "Hello!"]


def test_sigterm_lets_a_tool_finish_and_hands_the_turn_on(crew):
    crew.stop_at("paying")
    turn = crew.submit("Pay A1")
    draining = crew.hire("--tries", "1")
    crew.first_at("paying").terminate()
    crew.until(lambda: "draining" in crew.log)
    crew.go_on("paying")

    assert draining.wait(PATIENCE) == 0
    assert (crew.thread().status, crew.reached("reply")) == ("queued", [])
    crew.hire("--tries", "1")
    assert status(crew.result(turn)) == "answered"
    assert crew.reached("paid") == [draining]


def test_a_turn_that_kills_its_worker_is_given_up(crew):
    turn = crew.submit("Crash C1")
    crew.hire(*QUICK, "--tries", "1").wait(PATIENCE)
    crew.hire(*QUICK, "--tries", "1")

    with pytest.raises(LoadplanError, match="worker was lost"):
        crew.result(turn)
    assert (len(crew.reached("C1")), crew.thread().status) == (1, "failed")


def test_a_turn_that_ended_in_its_last_try_is_not_given_up(crew):
    import psycopg

    crew.stop_at("G1")
    turn = crew.submit("Greet G1")
    crew.hire("--tries", "1")
    crew.first_at("G1")

    # The worker's session ends after the last checkpoint, as it takes the turn off the queue.
    cut_off = "SELECT pg_terminate_backend(pid, 60000) FROM pg_locks WHERE NOT granted"
    with psycopg.connect(crew.url) as blocking:
        blocking.execute("SELECT FROM turns FOR UPDATE")
        crew.go_on("G1")
        crew.until(lambda: sql(crew.url, cut_off))

    assert status(crew.result(turn)) == "answered"
    assert (len(crew.reached("G1")), crew.thread().status) == (1, "answered")


def test_a_worker_outlives_a_crash_of_the_database(crew, postgres_server):
    crew.stop_at("reply")
    turn = crew.submit("Pay A1")
    crew.hire(*QUICK)
    crew.first_at("reply")
    postgres_server.stop()
    crew.go_on("reply")
    try:
        crew.until(lambda: "lost the queue" in crew.log or "lost thread" in crew.log)
    finally:
        postgres_server.start()

    assert status(crew.result(turn)) == "answered"
    assert len(crew.reached("paid")) == 1


def test_a_large_ingest_is_shared_with_a_worker(crew, workspace):
    documents = [document(f"d{n}", f"Crate {n} holds {n * 7} bolts.") for n in range(500)]
    crew.hire()
    crew.result(crew.submit("Greet G1"))

    assert crew.workspace.ingest(documents).added == 500
    crew.until(lambda: "embedded a part" in crew.log)

    workspace.ingest(documents[::50])
    for name in (each.metadata["id"] for each in documents[::50]):
        alone = stores_of(workspace).corpus.vectors("acme", name)
        assert stores_of(crew.workspace).corpus.vectors("acme", name) == alone
    assert sql(crew.url, "SELECT count(*) FROM embeddings") == [(0,)]
