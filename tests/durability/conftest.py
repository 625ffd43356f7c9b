import multiprocessing

import pytest

from loadplan.workspace import stores_of
from tests.durability.till import Till


@pytest.fixture(scope="session")
def processes():
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["pytest", "tests.durability.warm"])
    return context


@pytest.fixture
def spawn(processes):
    """Start a real process. One that outlives its test is killed."""
    started = []

    def spawn(target, *args):
        process = processes.Process(target=target, args=args)
        process.start()
        started.append(process)
        return process

    yield spawn
    for process in started:
        process.kill()
        process.join()
        process.close()


@pytest.fixture
def till(workspace, tmp_path):
    return Till(stores_of(workspace).location, tmp_path / "book")
