"""Runs the `loadplan` command in this process, which spares each test its start-up."""

import io
import json
import os
import sys
from contextlib import redirect_stderr, redirect_stdout
from contextvars import copy_context
from dataclasses import dataclass

from loadplan import Workspace
from loadplan.cli import main
from loadplan.workspace import stores_of


@dataclass
class Ran:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def loadplan(*words, workspace):
    location = stores_of(workspace).location if isinstance(workspace, Workspace) else workspace
    out, err = io.StringIO(), io.StringIO()
    environment, path = dict(os.environ), list(sys.path)
    try:
        with redirect_stdout(out), redirect_stderr(err):
            copy_context().run(main, [*map(str, words), "--workspace", str(location)])
    except SystemExit as stopped:
        return Ran(stopped.code or 0, out.getvalue(), err.getvalue())
    finally:
        # Loading an app sets both, as suits a process that is about to end.
        os.environ.clear()
        os.environ.update(environment)
        sys.path[:] = path
    raise AssertionError("The command did not exit.")
