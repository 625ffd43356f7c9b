"""`loadplan eval`."""

import json
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from loadplan.cli.options import (
    HERE,
    AsJson,
    Location,
    OnlyTenant,
    PolicyFile,
    app_here,
    existing,
    stores_at,
)
from loadplan.cli.output import Exit, complain, print_json, print_table, say, shorten, text
from loadplan.core.errors import InputError

if TYPE_CHECKING:
    from loadplan.evals import Report


_FAILED_CASES_SHOWN = 10
_LONGEST_CELL = 300

_BASELINES = "no_context, top_k, full_context, oracle or all. May be repeated."
_PERTURBATIONS = "position, duplicates, distractors, stale, paraphrases or all. May be repeated."
MODELS = "reader, hf:NAME, mistral:NAME or PROVIDER:NAME. By default LOADPLAN_MODEL, or reader."


def eval_(
    cases: Annotated[str, Argument(help="A JSONL file of cases.")],
    policy: PolicyFile = None,
    model: Annotated[str | None, Option(help=MODELS)] = None,
    app: Annotated[
        str | None, Option(help="Your agent, as FILE.py:NAME. Its tools are never run.")
    ] = None,
    packets_only: Annotated[
        bool, Option("--packets-only", help="Score retrieval and packing, and ask no model.")
    ] = False,
    compare: Annotated[str | None, Option(help="A second policy, run on the same cases.")] = None,
    baselines: Annotated[list[str] | None, Option("--baseline", help=_BASELINES)] = None,
    perturb: Annotated[list[str] | None, Option(help=_PERTURBATIONS)] = None,
    at_least: Annotated[
        list[str] | None, Option("--min", help="Fail below this, such as complete=0.85.")
    ] = None,
    at_most: Annotated[
        list[str] | None, Option("--max", help="Fail above this, such as evidence_tokens=600.")
    ] = None,
    limit: Annotated[int | None, Option(help="Run only the first so many cases.")] = None,
    out: Annotated[Path | None, Option(help="Write the report here as JSON.")] = None,
    html: Annotated[Path | None, Option(help="Write the report here as one HTML page.")] = None,
    workspace: Location = HERE,
    as_json: AsJson = False,
) -> None:
    """Score retrieval, packing and answers on cases. Exits 7 if a threshold is missed."""
    from loadplan.evals import evaluate
    from loadplan.graphs.app_loader import build

    for path in filter(None, (out, html)):
        check_writable(path, inputs=[cases, policy, compare])

    agent = build(app_here(app, model), workspace) if app else None
    with nullcontext() if agent else existing(workspace) as opened:
        report = evaluate(
            cases,
            workspace=opened,
            app=agent,
            policy=policy,
            model=None if agent else model,
            answers=not packets_only,
            compare=compare,
            baselines=baselines or (),
            perturb=perturb or (),
            at_least=dict(map(_threshold, at_least or ())),
            at_most=dict(map(_threshold, at_most or ())),
            limit=limit,
        )

    if as_json:
        print_json(report.plain())
    else:
        _print(report)
    if out:
        out.write_text(report.model_dump_json(indent=2), encoding="utf-8")
    if html:
        html.write_text(report.html(), encoding="utf-8")

    for failure in report.failures:
        complain(f"failed: {failure}")
    if report.failures:
        raise typer.Exit(Exit.BELOW_THRESHOLD)


def cases(tenant: OnlyTenant = None, workspace: Location = HERE) -> None:
    """Print each turn with bad feedback as an eval case, the latest first."""
    from loadplan.core.paging import every_row
    from loadplan.evals.thread_case import case_of
    from loadplan.listings.feedback import list_feedback

    stores = stores_at(workspace)
    for feedback in every_row(partial(list_feedback, stores, tenant, bad=True)):
        try:
            print(json.dumps(case_of(stores, feedback.thread_id, feedback.seq)))
        except InputError as error:
            complain(f"note: left out. {error}")


def _threshold(given: str) -> tuple[str, float]:
    """Read `complete=0.85` or `complete=85%`. A bare number is for `passed`."""
    name, _, number = (part.strip() for part in given.rpartition("="))
    try:
        limit = float(number.removesuffix("%")) / (100 if number.endswith("%") else 1)
    except ValueError:
        raise InputError(f'"{given}" is no threshold. Write one such as complete=0.85.') from None
    return name or "passed", limit


def check_writable(path: Path, inputs: list[str | None]) -> None:
    """Find out before the run, which may be long and paid for."""
    if any(given and Path(given).resolve() == path.resolve() for given in inputs):
        raise InputError(f"{path} is an input. Write the report somewhere else.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        is_new = not path.exists()
        path.open("a").close()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}. Name a file that can be written.") from None
    if is_new:
        path.unlink()


def _print(report: "Report") -> None:
    from loadplan.evals.page import changed_cases, failed_cases, summary_tables

    failed = failed_cases(report.runs[0])
    if failed.rows:
        causes = ", ".join(f"{count} {cause}" for cause, count in report.runs[0].causes.items())
        say(f"{len(failed.rows)} failed: {causes}.\n", style="bold")
    for case_id, question, *cells in failed.rows[:_FAILED_CASES_SHOWN]:
        say(text(f"{case_id}: ", "bold"), shorten(question, _LONGEST_CELL))
        for heading, cell in zip(failed.headings[2:], cells, strict=True):
            say(text(f"  {heading:<9}", "dim"), shorten(cell, _LONGEST_CELL))
        say()
    if (more := len(failed.rows) - _FAILED_CASES_SHOWN) > 0:
        say(f"--html shows the other {more}.\n", style="dim")

    for table in (changed_cases(report), *summary_tables(report)):
        if table.rows:
            print_table(table.headings, table.rows)
            say()

    if report.worst_position:
        say(f"Worst position: {report.worst_position}.")
    for note in report.notes:
        complain(f"note: {note}")
