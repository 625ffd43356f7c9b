import os

import pytest
from hypothesis import HealthCheck, settings

from loadplan import Workspace, create_context_agent
from tests.support.desk import LENIENT, Desk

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
    if name.startswith(("LOADPLAN_MODEL", "LOADPLAN_WORKSPACE", "LANGSMITH_", "MISTRAL_")):
        del os.environ[name]


@pytest.fixture
def workspace(tmp_path):
    with Workspace(tmp_path / "workspace") as opened:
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
            policy=LENIENT | {name.removesuffix("_"): table for name, table in tables.items()},
            retrievers=retrievers,
            checkpointer=checkpointer,
        )

    return build
