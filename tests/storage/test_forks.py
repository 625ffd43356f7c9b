"""An agent that is built before its process forks, as under gunicorn. The model is scripted."""

import multiprocessing

import pytest

from loadplan import Workspace, create_context_agent
from loadplan.workspace import stores_of
from tests.support.desk import ME, on, say
from tests.support.scripted import Scripted

pytestmark = [
    pytest.mark.both_back_ends,
    pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning"),
]

FORK = multiprocessing.get_context("fork")
WORKERS, TURNS = range(3), range(3)


def test_forked_workers_keep_their_turns_after_their_parent_has_closed(back_end, request, tmp_path):
    location = request.getfixturevalue("postgres_url") if back_end == "postgres" else tmp_path
    parent, closed = Workspace(location), FORK.Event()
    policy = {"answer": {"enforce": "report", "skip": ["support"]}}
    agent = create_context_agent(Scripted("Hello!"), workspace=parent, policy=policy)
    say(agent, "Hi", "parent")
    stores_of(parent).store.put(("notes",), "parent", {})

    def serve(worker):
        closed.wait()
        for _ in TURNS:
            say(agent, "Hi", f"t{worker}")
        stores_of(parent).store.put(("notes",), str(worker), {})
        assert ("notes",) in stores_of(parent).store.list_namespaces(prefix=("notes",))

    workers = [FORK.Process(target=serve, args=(number,)) for number in WORKERS]
    for worker in workers:
        worker.start()
    say(agent, "Hi", "parent")
    parent.close()
    closed.set()
    for worker in workers:
        worker.join(120)
        worker.kill()

    assert [worker.exitcode for worker in workers] == [0] * len(WORKERS)
    with Workspace(location) as later:
        stores = stores_of(later)
        for number in WORKERS:
            assert len(later.transcript(f"t{number}", ME)) == 2 * len(TURNS)
            assert stores.checkpoints.get(on(f"t{number}"))
        assert len(stores.store.search(("notes",))) == 1 + len(WORKERS)
