"""How a lock passes on, and how connections are shared, on PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from loadplan import LoadplanError, Workspace
from loadplan.core.events import TurnedAway
from loadplan.workspace import stores_of
from tests.storage.test_locks import PATIENCE, append, checkpoint, pending_write
from tests.support.postgres import sql

END_SESSIONS = """
    SELECT pg_terminate_backend(pid, 60000) FROM pg_locks
    WHERE locktype = 'advisory'
      AND (classid::bigint << 32 | objid::bigint) IN (SELECT session FROM thread_locks)
      AND mode = 'ExclusiveLock'
"""


@pytest.fixture
def stores(postgres_url):
    with Workspace(postgres_url) as workspace:
        yield stores_of(workspace)


@pytest.fixture
def other(postgres_url):
    """The stores of a second process."""
    with Workspace(postgres_url) as workspace:
        yield stores_of(workspace)


@pytest.fixture
def take_over(other, postgres_url):
    from loadplan.storage.postgres.queue import TURN, Attempt, Queue

    queue = Queue(other.database)
    job = queue.add(TURN, "loadplan", "key")
    sql(postgres_url, "UPDATE procrastinate_jobs SET status = 'doing'")
    return lambda thread: queue.evict(thread, Attempt(job, 0))


def test_a_takeover_takes_one_thread_and_only_from_a_worker(stores, other, take_over):
    with (
        stores.locks.hold("taken", for_worker=True) as taken,
        stores.locks.hold("kept", for_worker=True) as kept,
        stores.locks.hold("direct") as direct,
    ):
        take_over("taken")
        take_over("direct")

        with other.locks.hold("taken"):
            for write in (checkpoint, pending_write, append):
                with pytest.raises(LoadplanError, match='lost thread "taken"'):
                    write(stores, taken)
        assert (append(stores, kept), append(stores, direct)) == (1, 1)

    with pytest.raises(LoadplanError, match="lost"), taken.fence():
        ExitStack().enter_context(stores.database.write(late=True))


def test_a_takeover_ends_the_transaction_that_a_worker_froze_in(stores, other, take_over):
    def freeze(lock):
        with lock.fence(), stores.database.write():
            stores.ledger.append("t1", 0, TurnedAway())
            with ThreadPoolExecutor(1) as pool:
                pool.submit(take_over, "t1").result(20)  # The server itself waits 30 s.

    with stores.locks.hold("t1", for_worker=True) as lock, pytest.raises(LoadplanError):
        freeze(lock)

    with other.locks.hold("t1") as lock:
        assert append(other, lock) == 1


def test_a_lost_lock_passes_on_only_after_its_last_transaction(stores, other, postgres_url):
    with stores.locks.hold("t1") as lock:
        with lock.fence(), stores.database.write():
            stores.ledger.append("t1", 0, TurnedAway())
            assert sql(postgres_url, END_SESSIONS)
            with pytest.raises(LoadplanError, match="another call"), other.locks.hold("t1"):
                pass

        with other.locks.hold("t1") as successor:
            assert append(other, successor) == 2
            with pytest.raises(LoadplanError, match="lost thread"):
                append(stores, lock)

    with stores.locks.hold("t1") as again:
        assert append(stores, again) == 3


def test_callers_share_their_connections_when_the_server_allows_no_more(postgres_url):
    name = postgres_url.rpartition("/")[2]
    role = f"few_{name}"
    sql(postgres_url, f"CREATE ROLE {role} LOGIN CONNECTION LIMIT 3 IN ROLE loadplan")

    def read(_):
        with stores.database.read() as connection:
            return connection.exec_driver_sql("SELECT 1 FROM pg_sleep(0.05)").scalar()

    with Workspace(postgres_url.replace("loadplan@", f"{role}@")) as workspace:
        stores = stores_of(workspace)
        with ThreadPoolExecutor(12) as pool:
            assert list(pool.map(read, range(24), timeout=PATIENCE)) == [1] * 24
