"""`loadplan ingest`."""

from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from loadplan.cli.options import HERE, AsJson, Location, PolicyFile
from loadplan.cli.output import Exit, complain, count, print_json, say

if TYPE_CHECKING:
    from loadplan.ingest.report import IngestReport


def ingest(
    paths: Annotated[list[str], Argument(help="Files and folders.")],
    tenant: Annotated[str | None, Option(help="The tenant that owns them.")] = None,
    roles: Annotated[
        list[str] | None, Option("--role", help="Only this role may read them. May be repeated.")
    ] = None,
    users: Annotated[
        list[str] | None, Option("--user", help="This user may read them. May be repeated.")
    ] = None,
    deny: Annotated[
        list[str] | None, Option(help="A user or role who may not read them. May be repeated.")
    ] = None,
    requires: Annotated[
        list[str] | None,
        Option(help="Roles such as eu,uk, of which a reader needs one as well. May be repeated."),
    ] = None,
    trust: Annotated[str | None, Option(help="The most trust that they may claim.")] = None,
    authority: Annotated[str | None, Option(help="The most authority they may claim.")] = None,
    source_type: Annotated[str | None, Option(help="Such as policy or ticket.")] = None,
    sensitivity: Annotated[str | None, Option(help="none, pii or secret.")] = None,
    policy: PolicyFile = None,
    exclude: Annotated[
        list[str] | None, Option(help="A pattern of files to leave out. May be repeated.")
    ] = None,
    delete: Annotated[bool, Option("--delete", help="Hide sources whose files are gone.")] = False,
    widen: Annotated[
        bool, Option("--widen", help="Let sources lose restrictions that an earlier ingest gave.")
    ] = False,
    embedder: Annotated[
        str | None, Option(help="A sentence-transformers model, or mistral:NAME.")
    ] = None,
    reembed: Annotated[
        bool, Option("--reembed", help="Embed the whole workspace again, as a new embedder needs.")
    ] = False,
    encoding: Annotated[str | None, Option(help="Of text files, such as cp1252.")] = None,
    workspace: Location = HERE,
    as_json: AsJson = False,
) -> None:
    """Store documents. A changed file becomes a new version; an unchanged one is skipped."""
    from loadplan.workspace import Workspace

    # A comma may part two names or be part of one, so --deny takes it both ways.
    report = Workspace(workspace).ingest(
        paths,
        tenant=tenant,
        roles=roles or None,
        users=users or None,
        deny=[name for each in deny or () for name in (each, *each.split(","))] or None,
        requires=[each.split(",") for each in requires or ()] or None,
        trust=trust,
        source_type=source_type,
        sensitivity=sensitivity,
        authority=authority,
        policy=policy,
        exclude=exclude or (),
        delete=delete,
        widen=widen,
        embedder=embedder,
        reembed=reembed,
        encoding=encoding,
        progress=True,
    )

    if as_json:
        print_json(report.plain())
    else:
        say(_summary(report))
        for note in report.notes:
            complain(f"note: {note}")

    for failure in report.failures:
        complain(f"error: {failure.path}: {failure.cause}")
    if report.failures:
        raise typer.Exit(Exit.ERROR)


def _summary(report: "IngestReport") -> str:
    always = {"added": report.added, "updated": report.updated, "unchanged": report.unchanged}
    seldom = {
        "moved": report.moved,
        "deleted": report.deleted,
        "skipped": report.skipped,
        "failed": len(report.failures),
    }
    shown = always | {word: number for word, number in seldom.items() if number}
    sources = ", ".join(f"{number:,} {word}" for word, number in shown.items())
    return f"{sources}; {count(report.embedded, 'passage')} embedded."
