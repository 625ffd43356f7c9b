"""Keeps the app's own Python values in the content store, where erasure can reach them."""

from base64 import b64decode, b64encode
from typing import Any

from loadplan.core.access import Label
from loadplan.core.record import Record
from loadplan.runtime.session import Session
from loadplan.storage.checkpoints import Serializer


class StoredValue(Record):
    """A value as a checkpoint would hold it."""

    format: str
    base64: str


def put_value(session: Session, value: Any, label: Label) -> str:
    form, data = Serializer().dumps_typed(value)
    record = StoredValue(format=form, base64=b64encode(data).decode())
    ref = session.stores.contents.put_record(record, session.thread_id, label)
    session.values[ref] = value
    return ref


def get_value(session: Session, ref: str) -> Any:
    """Return a value, or None if it was erased. From an earlier run, objects come back as dicts."""
    stored = session.stores.contents.record(ref, StoredValue) if ref else None
    if stored is None or ref in session.values:
        return stored and session.values[ref]
    return Serializer().loads_typed((stored.format, b64decode(stored.base64)))
