"""`loadplan sources`."""

from enum import StrEnum
from typing import Annotated

from typer import Argument

from loadplan.cli.options import DEFAULT, HERE, AsJson, Location, OnlyTenant, existing, exists
from loadplan.cli.output import complain, count, print_json, print_table, say, shorten
from loadplan.core.errors import InputError


class SourcesCommand(StrEnum):
    LIST = "list"
    REVOKE = "revoke"
    RESTORE = "restore"
    ERASE = "erase"


def sources(
    verb: Annotated[SourcesCommand, Argument()] = SourcesCommand.LIST,
    source: Annotated[str | None, Argument(help="The source's id.")] = None,
    tenant: OnlyTenant = None,
    workspace: Location = HERE,
    as_json: AsJson = False,
) -> None:
    """List sources, hide one (revoke), show it again (restore), or destroy it (erase)."""
    if verb is SourcesCommand.LIST:
        _list(workspace, tenant, as_json)
        return
    if source is None:
        raise InputError(f"Name the source: loadplan sources {verb} ID.")

    opened, tenant = existing(workspace), tenant or DEFAULT
    result: dict[str, object] = {"source_id": source, "tenant": tenant, "state": f"{verb}d"}
    sentence = f'{verb.title()}d "{source}".'
    if verb is SourcesCommand.REVOKE:
        opened.revoke(source, tenant=tenant)
    elif verb is SourcesCommand.RESTORE:
        opened.restore(source, tenant=tenant)
    else:
        erasure = opened.erase(source, tenant=tenant)
        result |= erasure.plain()
        sentence += f" It had been shown in {count(len(erasure.threads), 'thread')}."
        for thread in erasure.not_cleaned:
            complain(f'note: the checkpoints of "{thread}" are kept elsewhere. Delete them there.')

    if as_json:
        print_json(result)
    else:
        say(sentence)


def _list(workspace: str, tenant: str | None, as_json: bool) -> None:
    from loadplan.workspace import stores_of

    found = stores_of(workspace).corpus.sources(tenant) if exists(workspace) else []
    if as_json:
        print_json([source.plain() for source in found])
    elif not found:
        say("No sources. `loadplan ingest PATH` adds them.")
    else:
        print_table(
            ["Tenant", "Source", "State", "Version", "Passages#", "Roles", "Title"],
            [
                (
                    s.tenant,
                    s.id,
                    s.state,
                    s.version,
                    s.passages,
                    ", ".join(s.roles),
                    shorten(s.title, 40),
                )
                for s in found
            ],
        )
