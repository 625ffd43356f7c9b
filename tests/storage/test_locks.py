"""Thread locks and their fence. The models are scripted."""

import asyncio
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from contextvars import copy_context
from pathlib import Path

import pytest
from langgraph.checkpoint.base import empty_checkpoint

from loadplan import LoadplanError, Workspace, action
from loadplan.blocking import run_blocking
from loadplan.core.events import TurnedAway
from loadplan.storage.checkpoints import with_lock
from loadplan.storage.locks import FileLocks
from loadplan.workspace import stores_of
from tests.support.desk import ME, document, say, status
from tests.support.postgres import sql
from tests.support.scripted import Scripted, call

pytestmark = [pytest.mark.both_back_ends, pytest.mark.quick]

PATIENCE = 120
CONNECTIONS = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux shares a lock file.")


@pytest.fixture
def stores(workspace):
    return stores_of(workspace)


def config_of(lock):
    return with_lock({"configurable": {"thread_id": lock.thread, "checkpoint_ns": ""}}, lock)


def append(stores, lock):
    with lock.fence():
        return stores.ledger.append(lock.thread, 0, TurnedAway())


def checkpoint(stores, lock):
    return stores.checkpoints.put(config_of(lock), empty_checkpoint(), {}, {})


def pending_write(stores, lock):
    config = config_of(lock)
    config["configurable"]["checkpoint_id"] = "1"
    stores.checkpoints.put_writes(config, [("messages", [])], "task")


def check(stores, lock):
    with lock.fence():
        stores.locks.check()


@pytest.mark.parametrize("write", [append, checkpoint, pending_write, check])
def test_nothing_is_written_under_a_released_lock_even_when_a_later_run_holds_it(stores, write):
    with stores.locks.hold("t1") as old:
        write(stores, old)

    with pytest.raises(LoadplanError, match="released its lock"):
        write(stores, old)
    with stores.locks.hold("t1") as new:
        with pytest.raises(LoadplanError, match="released its lock"):
            write(stores, old)
        write(stores, new)


def test_a_release_waits_for_the_transaction_that_is_under_way(stores):
    with ThreadPoolExecutor(1) as pool, ExitStack() as held:
        lock = held.enter_context(stores.locks.hold("t1"))
        with lock.fence(), stores.database.write():
            releasing = pool.submit(held.close)
            with pytest.raises(TimeoutError):
                releasing.result(0.2)
            stores.ledger.append("t1", 0, TurnedAway())
        releasing.result(PATIENCE)

    assert (stores.ledger.head("t1"), stores.locks.is_held("t1")) == (1, False)


@pytest.mark.slow
def test_work_that_outlives_its_run_can_use_the_workspace_but_not_write_to_the_thread(
    workspace, stores, build
):
    def start_job() -> str:
        """Start a job in the background."""
        contexts.append(copy_context())
        return "Started."

    contexts = []
    workspace.ingest([document("refunds", "Refunds take ten days.")])
    say(build(Scripted(call("start_job"), "Anything else?"), [action(start_job)]), "Start it")
    later = contexts[0].run

    with pytest.raises(LoadplanError, match="released its lock"):
        later(stores.ledger.append, "t1", 0, TurnedAway())
    later(stores.store.put, ("jobs",), "one", {"done": True})
    later(workspace.revoke, "refunds", tenant="acme")

    assert stores.store.get(("jobs",), "one").value == {"done": True}
    assert workspace.retriever(ME).invoke("refunds") == []


@linux_only
def test_500_locks_are_held_with_few_descriptors_and_connections(stores, back_end):
    def descriptors():
        return len(list(Path("/proc/self/fd").iterdir()))

    async def run(thread, all_held):
        held = ExitStack()
        lock = await run_blocking(held.enter_context, stores.locks.hold(thread))
        await run_blocking(append, stores, lock)
        await stores.checkpoints.aput(config_of(lock), empty_checkpoint(), {}, {})
        if await all_held.wait() == 0:
            assert descriptors() - before < 60
            assert back_end == "sqlite" or sql(stores.location, CONNECTIONS)[0][0] <= 30
        await all_held.wait()
        await run_blocking(held.close)

    async def main():
        all_held = asyncio.Barrier(500)
        await asyncio.gather(*(run(f"t{number}", all_held) for number in range(500)))

    before = descriptors()
    asyncio.run(main())

    assert [stores.ledger.head(thread) for thread in ("t0", "t499")] == [1, 1]


def test_more_runs_than_connections_wait_for_their_model_together(stores, build, back_end):
    def count():
        counts.append(sql(stores.location, CONNECTIONS)[0][0] if back_end == "postgres" else 0)

    def reply(_):
        together.wait()
        return "Hello!"

    counts, together = [], threading.Barrier(35, count, PATIENCE)
    agent = build(Scripted(reply))
    with ThreadPoolExecutor(35) as pool:
        outs = list(pool.map(lambda number: say(agent, "Hi", f"t{number}"), range(35)))

    assert {status(out) for out in outs} == {"answered"}
    assert counts[0] <= 30


def test_a_lock_excludes_others_from_its_thread_only_and_dies_with_its_process(stores):
    holder = (
        "import sys; from loadplan.storage.stores import Stores\n"
        "with Stores(sys.argv[1]).locks.hold('t1'): print(flush=True); input()"
    )
    command = [sys.executable, "-c", holder, stores.location]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        assert (stores.locks.is_held("t1"), stores.locks.is_held("t2")) == (True, False)
        with pytest.raises(LoadplanError, match="another call"), stores.locks.hold("t1"):
            pass
        other.kill()

    with stores.locks.hold("t1", PATIENCE) as lock:
        assert append(stores, lock) == 1


@pytest.mark.folder_only
def test_reading_a_folders_files_or_releasing_another_lock_frees_nothing(stores):
    with Workspace(stores.location) as other, stores.locks.hold("t1"):
        with stores.locks.hold("t2"):
            for path in Path(stores.location).glob("*.lock"):
                path.read_bytes()

        locks = stores_of(other).locks
        assert (locks.is_held("t1"), locks.is_held("t2")) == (True, False)


@linux_only
@pytest.mark.folder_only
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_child_does_not_share_its_parents_locks(stores):
    with stores.locks.hold("t1"):
        read, write = os.pipe()
        if (child := os.fork()) == 0:
            try:
                with stores.locks.hold("t2"):
                    os.write(write, b".")
                    threading.Event().wait(PATIENCE)
            finally:
                os._exit(0)

        os.close(write)
        try:
            assert os.read(read, 1) == b"."
            assert stores.locks.is_held("t2")
        finally:
            os.close(read)
            os.kill(child, 9)
            os.waitpid(child, 0)


def test_the_locks_of_other_systems_exclude_each_other(tmp_path):
    first, second = FileLocks(tmp_path), FileLocks(tmp_path)

    with first.hold("t1"):
        assert (second.is_held("t1"), second.is_held("t2")) == (True, False)
    assert not second.is_held("t1")
