"""`loadplan worker`."""

import logging
from pathlib import Path
from typing import Annotated

from typer import Option

from loadplan.cli.options import HERE, Location, Model


def worker(
    app: Annotated[str, Option(help="Your agent, as FILE.py:NAME or MODULE:NAME.")],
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

    from loadplan.graphs.app_loader import AppSpec, build
    from loadplan.workers.submitting import queue_of

    agent = build(AppSpec(app=app, folder=str(Path.cwd()), model=model), workspace)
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
