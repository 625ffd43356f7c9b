"""Stops a run at a chosen moment, as a kill or a cancellation would."""

from langchain_core.callbacks import BaseCallbackHandler


class Crash(BaseException):
    """Nothing in the runtime catches it, so it stops a run where it stands."""


class CrashAfter(BaseCallbackHandler):
    """Stops a run when a node has done its work, and before that is saved."""

    def __init__(self, node):
        self._node, self._run = node, None

    def on_chain_start(self, serialized, inputs, *, run_id, name=None, **_):
        if name == self._node:
            self._run = run_id

    def on_chain_end(self, outputs, *, run_id, **_):
        if run_id == self._run:
            raise Crash


class CancelAt(BaseCallbackHandler):
    run_inline = True

    def __init__(self, nodes_before, cancel):
        self._left, self._cancel = nodes_before + 2, cancel

    def on_chain_start(self, *_, **__):
        self._left -= 1
        if self._left == 0:
            self._cancel()
