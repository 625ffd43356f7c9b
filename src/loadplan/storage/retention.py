"""Deletes threads: one by name, or all that have been idle since some time."""

from contextlib import suppress
from datetime import datetime

from loadplan.core.errors import InputError, ThreadBusyError
from loadplan.storage.stores import Stores
from loadplan.storage.thread_queries import ThreadFilter, ThreadQueries

_AT_ONCE = 500


def delete_thread(stores: Stores, thread: str) -> None:
    if parent := stores.ledger.parent_of(thread):
        raise InputError(f'"{thread}" is a sub-agent\'s thread. Delete "{parent}" instead.')

    with stores.locks.hold(thread):
        _destroy(stores, thread)
    stores.scrub()


def delete_idle(stores: Stores, since: datetime, tenant: str | None) -> int:
    """Delete the threads that were last used before a time, and return how many they were."""
    deleted = 0
    wanted, place = ThreadFilter(tenant=tenant or ""), (since.timestamp(), "")
    for listed in ThreadQueries(stores).latest(wanted, _AT_ONCE, place):
        with suppress(ThreadBusyError), stores.locks.hold(listed.thread.id, wait=0):
            # It may have been used since it was listed.
            thread = stores.threads.find(listed.thread.id)
            if thread and thread.updated_at <= since and thread.status != "queued":
                _destroy(stores, thread.id)
                deleted += 1

    stores.scrub()
    return deleted


def _destroy(stores: Stores, thread: str) -> None:
    # From the bottom up, so that a deletion that is cut short loses track of none.
    for each in [*reversed(stores.ledger.descendants(thread)), thread]:
        stores.checkpoints.delete_thread(each)
        stores.threads.delete(each)
