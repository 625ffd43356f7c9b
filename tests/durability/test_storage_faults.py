"""A full disk or a locked database gives a clear error and loses nothing. Scripted."""

import resource
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from loadplan import LoadplanError
from tests.durability.till import PATIENCE, REQUEST, Boundaries
from tests.support.desk import ME, decide, on, status


@pytest.fixture
def folder(till):
    if not Path(till.location).is_dir():
        pytest.skip("needs the files of a folder")
    return Path(till.location)


class FillsTheDisk(Boundaries):
    """From the start of one node on, the operating system refuses this process any write."""

    def __init__(self, node):
        super().__init__()
        self._node = node

    def _pass(self, side, node):
        if (side, node) == ("start", self._node):
            fill_the_disk()


def fill_the_disk():
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, resource.getrlimit(resource.RLIMIT_FSIZE)[1]))


def run_out_of_disk(till, node, errors):
    pay = till.refund

    def refund(order_id: str, amount: int) -> dict:
        """Refund an order."""
        receipt = pay(order_id, amount)
        if node == "the tool":
            fill_the_disk()
        return receipt

    till.refund = refund
    try:
        till.finish(till.agent(), REQUEST, [FillsTheDisk(node)])
    except LoadplanError as error:
        errors.put((error.code, str(error)))


@pytest.mark.parametrize("node", ["admit", "pack", "approve", "the tool", "execute", "validate"])
def test_a_full_disk_is_a_clear_error_to_resume_from(
    workspace, folder, till, spawn, processes, node
):
    errors = processes.Queue()
    spawn(run_out_of_disk, till, node, errors)

    code, message = errors.get(timeout=PATIENCE)
    assert code == "storage"
    assert str(folder) in message

    assert status(till.recover(till.agent(workspace))) == "answered"
    assert len(till.paid) == 1


def test_a_locked_database_refuses_a_decision_and_keeps_the_pause(workspace, folder, till):
    agent = till.agent(workspace)
    out = agent.invoke(REQUEST, on(), context=ME)

    with closing(sqlite3.connect(folder / "loadplan.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(LoadplanError, match="locked") as refused:
            decide(agent, out)
    assert (refused.value.code, till.paid) == ("storage", [])

    assert status(decide(agent, out)) == "answered"
    assert len(till.paid) == 1


def test_deleted_bytes_are_cleared_while_another_writer_empties_the_log(workspace, folder, till):
    """SQLite has whoever commits do that, once the log is long."""
    till.finish(till.agent(workspace), REQUEST)
    done = threading.Event()

    def empty_the_log():
        with closing(sqlite3.connect(folder / "loadplan.db")) as other:
            while not done.wait(0.001):
                other.execute("PRAGMA wal_checkpoint(PASSIVE)")

    with ThreadPoolExecutor(1) as pool:
        emptying = pool.submit(empty_the_log)
        try:
            for _ in range(20):
                workspace.prune()
        finally:
            done.set()
    emptying.result()
