import gc
import os
import sys

import pytest
from hypothesis import HealthCheck, settings

from loadplan import Workspace, create_context_agent
from tests.support import postgres
from tests.support.desk import Desk

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A developer's own settings must not choose a model, a workspace or a tracer for the tests.
for name in list(os.environ):
    if name.startswith(("LOADPLAN_MODEL", "LOADPLAN_WORKSPACE", "LANGSMITH_", "MISTRAL_", "PG")):
        del os.environ[name]


_MARKERS = {
    "both_back_ends": "its `workspace` is a folder in one run and PostgreSQL in another",
    "folder_only": "it looks at a folder workspace's files, whatever its module is marked",
    "quick": "it is in the quick tier, which loads no model and starts no server",
    "slow": "it is left out of the quick tier, whatever its module is marked",
}
_MODEL_RUNTIMES = {"torch", "onnxruntime", "sentence_transformers"}


class _NoModels:
    """An import hook. Every local model needs one of these runtimes, however it is loaded."""

    def find_spec(self, name, *_):
        if name in _MODEL_RUNTIMES:
            pytest.fail(f"The quick tier loads no model, but {name} was imported. Mark it slow.")


def pytest_addoption(parser):
    parser.addoption("--tier", choices=["quick", "rest"], help="run only this tier of the tests")


def pytest_configure(config):
    for name, meaning in _MARKERS.items():
        config.addinivalue_line("markers", f"{name}: {meaning}")


def pytest_collection_modifyitems(config, items):
    if not (tier := config.getoption("tier")):
        return

    others = [item for item in items if _is_quick(item) != (tier == "quick")]
    config.hook.pytest_deselected(items=others)
    items[:] = [item for item in items if _is_quick(item) == (tier == "quick")]
    if tier == "quick":
        assert _MODEL_RUNTIMES.isdisjoint(sys.modules), "A test module imports a model runtime."
        sys.meta_path.insert(0, _NoModels())


def pytest_collection_finish():
    # Collecting among so many imported objects took an eighth of the suite's time.
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)


def _is_quick(item):
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    on_postgres = parameters.get("back_end") == "postgres" or "postgres_server" in item.fixturenames
    marked = item.get_closest_marker
    return bool(marked("quick")) and not marked("slow") and not on_postgres


def pytest_generate_tests(metafunc):
    marked = metafunc.definition.get_closest_marker
    both = marked("both_back_ends") and not marked("folder_only")
    if both and "back_end" in metafunc.fixturenames:
        metafunc.parametrize("back_end", ["sqlite", "postgres"])


@pytest.fixture
def back_end():
    return "sqlite"


@pytest.fixture(scope="session")
def postgres_server():
    give_up = pytest.fail if os.environ.get("LOADPLAN_REQUIRE_ALL") == "1" else pytest.skip
    if reason := postgres.missing():
        give_up(f"Not run on PostgreSQL: {reason}.")

    with postgres.Server(fsync="off", full_page_writes="off") as running:
        # The samples of earlier releases need it.
        pgvector = "SELECT 1 FROM pg_available_extensions WHERE name = 'vector'"
        if not postgres.sql(running.url("postgres"), pgvector):
            give_up("Not run on PostgreSQL: the first one on the PATH has no pgvector.")
        yield running


@pytest.fixture(scope="session")
def postgres_template(postgres_server):
    url = postgres_server.create()
    Workspace(url).close()
    return url


@pytest.fixture
def postgres_url(postgres_server, postgres_template):
    """An empty PostgreSQL workspace."""
    url = postgres_server.create(postgres_template)
    yield url
    postgres_server.drop(url)


@pytest.fixture
def location(back_end, tmp_path, request):
    if back_end == "postgres":
        return request.getfixturevalue("postgres_url")
    return tmp_path / "workspace"


@pytest.fixture
def embedder():
    """The default one. A module may override this with an object."""


@pytest.fixture
def workspace(location, embedder):
    with Workspace(location, embedder=embedder) as opened:
        yield opened


@pytest.fixture
def desk():
    return Desk()


@pytest.fixture
def build(workspace):
    """Build an agent in the workspace. Tables of the policy are keywords."""

    def build(model, tools=(), *, system_prompt=None, retrievers=(), checkpointer=None, **tables):
        return create_context_agent(
            model,
            tools,
            system_prompt=system_prompt,
            workspace=workspace,
            policy={name.removesuffix("_"): table for name, table in tables.items()},
            retrievers=retrievers,
            checkpointer=checkpointer,
        )

    return build
