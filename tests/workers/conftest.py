import os
import subprocess
import sys
import time
from contextlib import suppress

import pytest

from loadplan import Workspace
from loadplan.workers import submit
from loadplan.workspace import stores_of
from tests.support.desk import ME, on
from tests.workers import app

APP = "tests.workers.app:agent"
PATIENCE = 180


class Crew:
    """Real worker processes on one workspace, and the means to stop them at a chosen place."""

    def __init__(self, url, folder):
        self.url = url
        self.workspace = Workspace(url)
        self.agent = app.agent(self.workspace)
        self.workers = {}
        self._folder = folder
        self._log = folder / "log"

    def hire(self, *options):
        command = [sys.executable, "-m", "loadplan", "worker", "--app", APP, *options]
        settings = {"LOADPLAN_WORKSPACE": self.url, "WORKER_TEST_FOLDER": str(self._folder)}
        with self._log.open("a") as log:
            worker = subprocess.Popen(command, env=os.environ | settings, stdout=log, stderr=log)
        self.workers[worker.pid] = worker
        return worker

    @property
    def log(self):
        return self._log.read_text() if self._log.exists() else ""

    def submit(self, text, thread="t1", caller=ME):
        return submit(self.agent, {"messages": [("user", text)]}, on(thread), context=caller)

    def result(self, submitted):
        def over():
            with suppress(TimeoutError):
                return submitted.result(timeout=1)

        return self.until(over)

    def thread(self, name="t1"):
        return stores_of(self.workspace).threads.get(name)

    def said(self, thread="t1"):
        return [message.text for message in self.workspace.transcript(thread, ME)]

    def stop_at(self, place):
        (self._folder / f"{place}.stop").touch()

    def go_on(self, place):
        (self._folder / f"{place}.stop").unlink()

    def reached(self, place):
        """Return the worker that came here, for each time that one did."""
        path = self._folder / f"{place}.reached"
        return [self.workers[int(pid)] for pid in path.read_text().split()] if path.exists() else []

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not (value := condition()):
            assert time.monotonic() < deadline
            assert any(worker.poll() is None for worker in self.workers.values())
            time.sleep(0.05)
        return value

    def first_at(self, place):
        return self.until(lambda: self.reached(place))[0]

    def close(self):
        for worker in self.workers.values():
            worker.kill()
            worker.wait()
        self.workspace.close()


@pytest.fixture
def crew(postgres_url, tmp_path):
    crew = Crew(postgres_url, tmp_path)
    yield crew
    crew.close()
    print(crew.log)
