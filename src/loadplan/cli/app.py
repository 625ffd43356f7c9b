"""The list of commands."""

import typer

from loadplan.cli import (
    chat,
    copy,
    doctor,
    explain,
    ingest,
    mcp,
    memory,
    prefetch,
    retry,
    running,
    search,
    sources,
    threads,
    tune,
    upkeep,
    usage,
    view,
    worker,
)
from loadplan.cli.eval import cases, eval_

app = typer.Typer(
    help="Run agents on small, authorised, exactly counted requests, and see why.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

for command in (
    ingest.ingest,
    running.ask,
    search.search,
    chat.chat,
    running.run,
    running.resume,
    threads.threads,
    usage.usage,
    explain.explain,
    explain.replay,
    retry.retry,
    cases,
    sources.sources,
    memory.memory,
    view.view,
    tune.tune,
    mcp.mcp,
    upkeep.check,
    upkeep.backup,
    doctor.doctor,
    prefetch.prefetch,
    worker.worker,
    copy.copy,
):
    app.command()(command)
app.command("eval")(eval_)
