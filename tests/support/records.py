"""Reads a thread's record, as `loadplan explain` does."""

from loadplan.core.events import Packed
from loadplan.tracing.calls import calls
from loadplan.workspace import stores_of


def calls_of(workspace, thread="t1"):
    return calls(stores_of(workspace), thread)


def manifests(workspace, thread="t1"):
    return [packed.manifest for packed in stores_of(workspace).ledger.events(thread, Packed)]
