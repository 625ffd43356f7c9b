"""The list of commands."""

import typer

from loadplan.cli import documents, explain, running, serving, threads, tune, upkeep
from loadplan.cli.eval import cases, eval_

app = typer.Typer(
    help="Run agents on small, authorised, exactly counted requests, and see why.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

for command in (
    documents.ingest,
    running.ask,
    documents.search,
    running.chat,
    running.run,
    running.resume,
    threads.threads,
    threads.usage,
    explain.explain,
    explain.replay,
    explain.retry,
    cases,
    documents.sources,
    documents.memory,
    serving.view,
    tune.tune,
    serving.mcp,
    upkeep.check,
    upkeep.backup,
    upkeep.doctor,
    upkeep.prefetch,
    serving.worker,
    upkeep.copy,
):
    app.command()(command)
app.command("eval")(eval_)
