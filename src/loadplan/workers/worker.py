"""A Procrastinate worker that also requeues the jobs of lost workers, and survives outages."""

import asyncio
import signal
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from procrastinate import App, JobContext, PsycopgConnector
from procrastinate.exceptions import ConnectorException
from procrastinate.jobs import Job
from procrastinate.manager import JobManager
from psycopg import AsyncConnection

from loadplan.core.errors import StorageError
from loadplan.graphs.guarded_graph import GuardedGraph, agent_of
from loadplan.models.encoders import Embedder
from loadplan.storage.postgres.database import PostgresDatabase
from loadplan.storage.postgres.embeddings import SharedEmbeddings
from loadplan.storage.postgres.queue import EMBED, TURN, Attempt
from loadplan.workers.attempt import TurnRunner, log
from loadplan.workers.submitting import queue_of

T = TypeVar("T")

_SIGNALS = (signal.SIGTERM, signal.SIGINT)
_BEATS_A_TAKEOVER = 5
_POLL_SECONDS = 0.5
_RECONNECT_SECONDS = 1


class _Jobs(JobManager):
    worker_id: int | None = None

    async def register_worker(self) -> int:
        self.worker_id = await super().register_worker()
        return self.worker_id

    async def finish_job(self, *args: Any, **kwargs: Any) -> None:
        """Do nothing: tasks end their own jobs through `Queue`, which checks whose they are."""


class Worker:
    def __init__(self, agent: GuardedGraph, concurrency: int, takeover: float, tries: int) -> None:
        self._queue = queue_of(agent)
        self._name = agent.get_name()
        self._concurrency = concurrency
        self._takeover = takeover
        self._runner = TurnRunner(agent, tries)
        self._threads = ThreadPoolExecutor(concurrency + 1)  # One is for the sweep.
        self._stopping = asyncio.Event()

        database = agent_of(agent).stores.database
        assert isinstance(database, PostgresDatabase)
        self._database = database

        # Loaded now, or each of the first turns would load it and starve the heartbeat.
        agent_of(agent).model.counter.count_text("ready")

    async def serve(self) -> None:
        """Run jobs until SIGTERM or SIGINT. Running turns then stop at their next checkpoint."""
        # Windows' event loops have no `add_signal_handler`.
        loop = asyncio.get_running_loop()
        for number in _SIGNALS:
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(self._drain))

        log.info('serving "%s" on %s', self._name, self._database.location)
        with self._threads:
            while not self._stopping.is_set():
                try:
                    await self._connected()
                except ConnectorException as error:
                    log.warning("lost the queue: %s", _first_line(error.__cause__ or error))
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._stopping.wait(), _RECONNECT_SECONDS)
        log.info("stopped")

    def _drain(self) -> None:
        log.info("draining; a second signal stops at once")
        for number in _SIGNALS:
            signal.signal(number, signal.SIG_DFL)
        self._runner.control.request_drain()
        self._stopping.set()

    async def _connected(self) -> None:
        """Serve until told to stop, or until Procrastinate loses the database."""
        settings = self._database.address.parameters()
        connector = PsycopgConnector(
            kwargs=settings, configure=_commit_at_once, min_size=1, max_size=2, timeout=5
        )
        app = App(connector=connector)
        app.job_manager = jobs = _Jobs(connector)
        app.task(name=TURN, pass_context=True)(self._turn)
        app.task(name=EMBED, pass_context=True)(self._embed)

        async with app.open_async():
            working = asyncio.create_task(
                app.run_worker_async(
                    queues=[self._name, EMBED],
                    concurrency=self._concurrency,
                    fetch_job_polling_interval=_POLL_SECONDS,
                    update_heartbeat_interval=self._takeover / _BEATS_A_TAKEOVER,
                    stalled_worker_timeout=self._takeover,
                    install_signal_handlers=False,
                )
            )
            told = asyncio.create_task(self._stopping.wait())
            watching = asyncio.create_task(self._watch(jobs))
            try:
                await asyncio.wait([working, told], return_when=asyncio.FIRST_COMPLETED)
                working.cancel()  # Which waits for the running jobs.
                with suppress(asyncio.CancelledError):
                    await working
            finally:
                told.cancel()
                watching.cancel()

    async def _watch(self, jobs: _Jobs) -> None:
        while True:
            await asyncio.sleep(self._takeover / _BEATS_A_TAKEOVER)
            with suppress(ConnectorException, StorageError):
                # Procrastinate stops its own heartbeat when it begins to drain.
                if jobs.worker_id is not None:
                    await jobs.update_heartbeat(jobs.worker_id)
                for job in await jobs.get_stalled_jobs(seconds_since_heartbeat=self._takeover):
                    if job.task_name in (TURN, EMBED):
                        await self._on_a_thread(self._requeue_lost, job)

    def _requeue_lost(self, job: Job) -> None:
        if job.lock:
            self._queue.evict(job.lock, _attempt(job))
        if self._queue.retry(_attempt(job)):
            log.warning("%s: taken back from a lost worker", job.lock or "embedding")

    async def _turn(self, context: JobContext, key: str) -> None:
        job = context.job
        try:
            wait = await self._on_a_thread(self._runner.run, job.lock, key, _attempt(job))
        except Exception as error:
            log.warning("%s: %s", job.lock, error, exc_info=not isinstance(error, StorageError))
            wait = _RECONNECT_SECONDS
        await self._end(job, wait)

    async def _embed(self, context: JobContext, key: str) -> None:
        serve = SharedEmbeddings(self._database).serve
        try:
            await self._on_a_thread(serve, key, lambda name, texts: Embedder(name).embed(texts))
        except Exception as error:
            log.warning("embedding was left to its ingest: %s", _first_line(error))
        else:
            log.info("embedded a part of an ingest")
        await self._end(context.job, None)

    async def _end(self, job: Job, again_after: float | None) -> None:
        """Keep trying, for a job that stayed with a live worker would block its thread for good."""
        while True:
            with suppress(StorageError):
                if again_after is None:
                    await self._on_a_thread(self._queue.finish, _attempt(job))
                else:
                    await self._on_a_thread(self._queue.retry, _attempt(job), again_after)
                return
            if self._stopping.is_set():
                return
            await asyncio.sleep(_RECONNECT_SECONDS)

    async def _on_a_thread(self, work: Callable[..., T], *args: Any) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, work, *args)


async def _commit_at_once(connection: AsyncConnection[Any]) -> None:
    """Turn autocommit on, or a worker that froze would keep the job's row locked."""
    await connection.set_autocommit(True)


def _attempt(job: Job) -> Attempt:
    assert job.id is not None
    return Attempt(job.id, job.attempts)


def _first_line(error: BaseException) -> str:
    return str(error).partition("\n")[0]
