"""`loadplan view`, `mcp` and `worker`: the commands that serve until they are stopped."""

import logging
import os
import threading
import webbrowser
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from loadplan.cli.options import (
    APP_HELP,
    DEFAULT,
    HERE,
    Conditions,
    Location,
    Model,
    PolicyFile,
    Roles,
    Tenant,
    User,
    app_here,
    caller_of,
    existing,
    is_from_environment,
    stores_at,
    where_of,
)
from loadplan.cli.output import complain, say
from loadplan.core.errors import InputError, how_to_add, needing

if TYPE_CHECKING:
    from collections.abc import Callable

    from loadplan.graphs.guarded_graph import GuardedGraph


_DECIDING_HELP = "Your agent, as FILE.py:NAME. With it, the page can decide, resume and fork."
_WHO_HELP = "of whoever decides. With none of --tenant, --user and --role, a thread's owner does."


def view(
    port: Annotated[int, Option(min=0, max=65535, help="By default any that is free.")] = 0,
    no_browser: Annotated[bool, Option("--no-browser", help="Only print the address.")] = False,
    app: Annotated[str | None, Option(help=_DECIDING_HELP)] = None,
    model: Annotated[str | None, Option(help="For --app. By default each thread's own.")] = None,
    tenant: Annotated[str | None, Option(help=f"The tenant {_WHO_HELP}")] = None,
    user: Annotated[str | None, Option(help="Their name.")] = None,
    roles: Roles = None,
    workspace: Location = HERE,
) -> None:
    """Browse threads, and what each model call was shown, in a local web page."""
    with needing("viewer", "The viewer"):
        from loadplan.viewer.deciding import Decider
        from loadplan.viewer.pages import Pages
        from loadplan.viewer.server import Viewer

    named = tenant is not None or user is not None or bool(roles)
    if (named or model) and not app:
        raise InputError(
            "--tenant, --user, --role and --model are for deciding actions, which needs --app. "
            "They do not limit what the viewer shows."
        )

    stores = stores_at(workspace)
    caller = caller_of(tenant or DEFAULT, user or DEFAULT, roles) if named else None
    decider = Decider(_agents(workspace, app, model), caller) if app else None
    place, _, name = (app or "").rpartition(":")
    whole_app = f"{Path(place).absolute()}:{name}" if place.endswith(".py") else app or ""
    pages = Pages(stores, whole_app, is_from_environment(workspace))
    viewer = Viewer(stores, port, decider, pages)

    say(viewer.address)
    complain("Whoever has this address can read every thread. Ctrl-C stops the viewer.")
    if not no_browser:
        # A browser that runs in the terminal would block until it is closed.
        threading.Thread(target=webbrowser.open, args=[viewer.address], daemon=True).start()
    with suppress(KeyboardInterrupt):
        viewer.run()


def _agents(workspace: str, app: str, model: str | None) -> "Callable[[str], GuardedGraph]":
    """Return a function that gives the app's agent with a thread's own model."""
    from loadplan.cli.thread_runner import app_spec_of
    from loadplan.graphs.app_loader import build

    opened, building = existing(workspace), threading.Lock()
    ambient = os.environ.get("LOADPLAN_MODEL", "")

    @cache
    def built(model: str | None) -> "GuardedGraph":
        # `build` names a model in the environment, where the next thread would find it.
        os.environ["LOADPLAN_MODEL"] = ambient
        return build(app_here(app, model), workspace)

    def agent_for(thread: str) -> "GuardedGraph":
        with building:
            return built(app_spec_of(opened, thread, app, model, None).model)

    built(model)  # A mistake in --app shows now, and not at the first decision.
    return agent_for


def mcp(
    where: Conditions = None,
    model: Model = None,
    policy: PolicyFile = None,
    tenant: Tenant = DEFAULT,
    user: User = DEFAULT,
    roles: Roles = None,
    workspace: Location = HERE,
) -> None:
    """Let an MCP client search, list, grep, read and ask over stdio, as one caller."""
    if find_spec("mcp") is None:
        raise InputError(f"The MCP server needs the mcp extra. {how_to_add('mcp')}")
    from loadplan.mcp_server import build_server

    caller = caller_of(tenant, user, roles)
    build_server(existing(workspace), caller, where_of(where) or {}, model, policy).run()


def worker(
    app: Annotated[str, Option(help=APP_HELP)],
    model: Model = None,
    concurrency: Annotated[int, Option(min=1, help="Turns that it runs at once.")] = 8,
    takeover: Annotated[
        float, Option(min=1, help="Seconds of silence after which a worker counts as lost.")
    ] = 30,
    tries: Annotated[int, Option(min=1, help="Tries after which a turn is given up.")] = 5,
    workspace: Location = HERE,
) -> None:
    """Run queued turns and help with large ingests, until SIGTERM. Needs PostgreSQL."""
    import asyncio

    from loadplan.graphs.app_loader import build
    from loadplan.workers.submitting import queue_of

    agent = build(app_here(app, model), workspace)
    queue_of(agent)  # Refuses a folder, whose owner may not have Procrastinate.

    from loadplan.workers.worker import Worker

    handler = logging.StreamHandler()
    handler.addFilter(_briefly)
    logging.basicConfig(format="%(asctime)s %(message)s", handlers=[handler])
    logging.getLogger("loadplan.worker").setLevel(logging.INFO)
    # Psycopg cannot use Windows' default event loop.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(Worker(agent, concurrency, takeover, tries).serve())


def _briefly(record: logging.LogRecord) -> bool:
    """Drop the tracebacks that the database libraries log, as for a lost connection."""
    if record.name.startswith(("procrastinate", "psycopg", "sqlalchemy")):
        record.exc_info = None
    return True
