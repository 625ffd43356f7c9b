"""Procrastinate's jobs. Each call names the attempt that it is about, and ignores any other.

Procrastinate itself would let a worker that was replaced, and then woke, finish or requeue the job
under its successor.
"""

from typing import Any, NamedTuple

from procrastinate import App, SyncPsycopgConnector

from loadplan.storage.database import driver
from loadplan.storage.postgres.database import PostgresDatabase

TURN = "loadplan.turn"
EMBED = "loadplan.embed"
"""The names of the two tasks. The second is also the name of its queue."""

_ALIVE_SECONDS = 30
_CURRENT = "procrastinate_jobs WHERE id = %(id)s AND attempts = %(number)s AND status = 'doing'"
_LOCKED = f"(SELECT id FROM {_CURRENT} FOR UPDATE) job"


class Attempt(NamedTuple):
    id: int
    number: int


class Queue:
    def __init__(self, database: PostgresDatabase) -> None:
        self._database = database
        self._app = App(connector=SyncPsycopgConnector())

    def add(self, task: str, queue: str, key: str, **options: Any) -> int:
        """Queue a job, as part of the transaction that is open."""
        with self._database.write() as connection:
            job = self._app.configure_task(
                task, queue=queue, connection=driver(connection), **options
            )
            return job.defer(key=key)

    def withdraw(self, job: int) -> bool:
        """Take a job back, unless a worker has begun it."""
        return bool(self._ask("SELECT procrastinate_cancel_job_v1(%(id)s, false, true)", id=job))

    def is_current(self, attempt: Attempt) -> bool:
        return bool(self._ask(f"SELECT true FROM {_CURRENT}", **attempt._asdict()))

    def finish(self, attempt: Attempt) -> None:
        finish = f"SELECT procrastinate_finish_job_v1(id, 'succeeded', true) FROM {_LOCKED}"
        self._ask(finish, **attempt._asdict())

    def retry(self, attempt: Attempt, seconds: float = 0) -> bool:
        retry = f"""
            SELECT true, procrastinate_retry_job_v2(
                id, now() + make_interval(secs => %(seconds)s), NULL, NULL, NULL)
            FROM {_LOCKED}"""
        return bool(self._ask(retry, seconds=seconds, **attempt._asdict()))

    def evict(self, thread: str, attempt: Attempt) -> None:
        """Take a thread's lock from any worker that holds it. A person's own run keeps it."""
        held = f"thread_id = %(thread)s AND worker AND EXISTS (SELECT FROM {_CURRENT})"
        # A worker that froze inside a transaction still has the row locked.
        end_transaction = f"""
            SELECT pg_terminate_backend(pid) FROM pg_locks
            WHERE locktype = 'advisory' AND objsubid = 1
              AND (classid::bigint << 32 | objid::bigint) = (
                  SELECT token FROM thread_locks WHERE {held})"""
        for statement in (end_transaction, f"DELETE FROM thread_locks WHERE {held} RETURNING true"):
            self._ask(statement, thread=thread, **attempt._asdict())

    def workers(self) -> int:
        alive = """
            SELECT count(*) FROM procrastinate_workers
            WHERE last_heartbeat > now() - make_interval(secs => %(seconds)s)"""
        return int(self._ask(alive, seconds=_ALIVE_SECONDS))

    def _ask(self, statement: str, **values: Any) -> Any:
        # A lone statement commits itself, so a process that freezes here holds no lock.
        with self._database.read() as connection:
            return connection.exec_driver_sql(statement, values).scalar()
