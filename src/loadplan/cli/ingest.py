"""`loadplan ingest`."""

from typing import Annotated

import typer
from typer import Argument, Option

from loadplan.cli.options import HERE, AsJson, Location
from loadplan.cli.output import Exit, complain, count, print_json, say


def ingest(
    paths: Annotated[list[str], Argument(help="Files and folders.")],
    tenant: Annotated[str | None, Option(help="The tenant that owns them.")] = None,
    roles: Annotated[
        list[str] | None, Option("--role", help="Only this role may read them. May be repeated.")
    ] = None,
    trust: Annotated[str | None, Option(help="The most trust that they may claim.")] = None,
    source_type: Annotated[str | None, Option(help="Such as policy or ticket.")] = None,
    sensitivity: Annotated[str | None, Option(help="none, pii or secret.")] = None,
    encoding: Annotated[str | None, Option(help="Of text files, such as cp1252.")] = None,
    workspace: Location = HERE,
    as_json: AsJson = False,
) -> None:
    """Store documents. A changed file becomes a new version; an unchanged one is skipped."""
    from loadplan.workspace import Workspace

    report = Workspace(workspace).ingest(
        paths,
        tenant=tenant,
        roles=roles,
        trust=trust,
        source_type=source_type,
        sensitivity=sensitivity,
        encoding=encoding,
    )

    if as_json:
        print_json(report.plain())
    else:
        say(
            f"{report.added} added, {report.updated} updated, {report.unchanged} unchanged, "
            f"{report.skipped} skipped; {count(report.passages, 'new passage')}."
        )
        for note in report.notes:
            complain(f"note: {note}")

    for failure in report.failures:
        complain(f"error: {failure.cause}")
    if report.failures:
        raise typer.Exit(Exit.ERROR)
