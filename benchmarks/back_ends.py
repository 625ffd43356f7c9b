"""Opens Loadplan and stock `create_agent` on the same kind of storage, for async benchmarks."""

import sys
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from langchain.agents import create_agent
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver
from scripted import UNCHECKED

from loadplan import Workspace, action, create_context_agent

sys.path.append(str(Path(__file__).parents[1]))
from tests.support.postgres import Server

BACK_ENDS = ["sqlite", "postgres"]
STOCK_POOL = 20


@contextmanager
def locations(back_end: str, **postgres_settings):
    """Give a function that makes an empty folder or database, and returns where it is."""
    if back_end == "postgres":
        with Server(**postgres_settings) as server:
            yield server.create
    else:
        with TemporaryDirectory() as scratch:
            numbers = count()
            yield lambda: str(Path(scratch, str(next(numbers))))


@asynccontextmanager
async def loadplan(location: str, model, tools=()):
    with Workspace(location) as workspace:
        writes, policy = [action(tool) for tool in tools], {"answer": UNCHECKED}
        yield create_context_agent(model, writes, workspace=workspace, policy=policy)


@asynccontextmanager
async def stock(location: str, model, tools=()):
    async with AsyncExitStack() as stack:
        if location.startswith("postgresql:"):
            from langgraph.checkpoint.postgres.aio import AsyncPostgresSaver
            from psycopg_pool import AsyncConnectionPool

            pool = AsyncConnectionPool(
                location, min_size=1, max_size=STOCK_POOL, kwargs={"autocommit": True}, open=False
            )
            saver = AsyncPostgresSaver(await stack.enter_async_context(pool))
        else:
            saver = await stack.enter_async_context(AsyncSqliteSaver.from_conn_string(location))
        await saver.setup()
        yield create_agent(model, list(tools), checkpointer=saver)


AGENTS = {"loadplan": loadplan, "stock": stock}


def on(thread: object) -> dict:
    return {"configurable": {"thread_id": str(thread)}}
