"""Copies a folder workspace into an empty PostgreSQL one, all or nothing."""

from collections import defaultdict
from itertools import count

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import CheckpointTuple
from sqlalchemy import Connection, insert, select

from loadplan.core.documents import Excerpt
from loadplan.core.errors import InputError, ThreadBusyError
from loadplan.langgraph_internals import task_paths, with_unique_versions
from loadplan.storage.corpus import lexical
from loadplan.storage.corpus.tables import passages, versions
from loadplan.storage.database import metadata
from loadplan.storage.postgres.database import PostgresDatabase
from loadplan.storage.stores import Stores

_ROWS_AT_ONCE = 500


def copy(source: Stores, target: Stores) -> dict[str, int]:
    """Return how much was copied. Nobody can write to either workspace meanwhile."""
    assert isinstance(target.database, PostgresDatabase)
    _ = source.checkpoints, source.store  # Opened first, as that takes locks of its own.

    with source.database.write() as old, target.database.write() as new:
        if any(new.execute(select(table).limit(1)).first() for table in metadata.sorted_tables):
            raise InputError(f"{target.location} is in use already. Copy into a blank database.")

        threads = [thread.id for thread in source.threads.latest(subagents=True)]
        if running := next(filter(source.locks.is_held, threads), None):
            raise ThreadBusyError(f'Thread "{running}" is running. Stop it, and copy again.')

        # SQLite may take longer over a batch than a frozen worker is allowed.
        new.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
        rows = _copy_tables(old, new)
        for thread in threads:
            with source.checkpoints.open_cursor(writes=False) as cursor:
                paths = task_paths(cursor, thread)
            for saved in source.checkpoints.list({"configurable": {"thread_id": thread}}):
                _copy_checkpoint(saved, paths, target)
        _copy_store(source, target)
        new.exec_driver_sql("ANALYZE passages, versions, sources, passage_words")

    return {"threads": len(threads), "sources": rows["sources"], "passages": rows["passages"]}


def _copy_tables(old: Connection, new: Connection) -> dict[str, int]:
    copied: dict[str, int] = defaultdict(int)
    for table in metadata.sorted_tables:
        for rows in old.execute(select(table)).mappings().partitions(_ROWS_AT_ONCE):
            new.execute(insert(table), [dict(row) for row in rows])
            copied[table.name] += len(rows)
            if table is passages:
                excerpts = {row["id"]: Excerpt.model_validate_json(row["excerpt"]) for row in rows}
                words = [(key, lexical.words(each.searched)) for key, each in excerpts.items()]
                lexical.add(new, words)

    for table in (versions, passages):
        sequence = f"pg_get_serial_sequence('{table.name}', 'id')"
        new.exec_driver_sql(f"SELECT setval({sequence}, max(id)) FROM {table.name}")
    return copied


def _copy_checkpoint(saved: CheckpointTuple, paths: dict[str, str], target: Stores) -> None:
    checkpoint = with_unique_versions(saved.checkpoint)
    first = RunnableConfig(configurable={**saved.config["configurable"], "checkpoint_id": None})
    parent = saved.parent_config or first
    target.checkpoints.put(parent, checkpoint, saved.metadata, checkpoint["channel_versions"])

    by_task = defaultdict(list)
    for task, channel, value in saved.pending_writes or ():
        by_task[task].append((channel, value))
    for task, writes in by_task.items():
        target.checkpoints.put_writes(saved.config, writes, task, paths[task])


def _copy_store(source: Stores, target: Stores) -> None:
    for offset in count(step=_ROWS_AT_ONCE):
        if not (items := source.store.search((), limit=_ROWS_AT_ONCE, offset=offset)):
            return
        for item in items:
            target.store.put(item.namespace, item.key, item.value)
