"""`loadplan sources`."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument

from loadplan.cli.options import DEFAULT, HERE, AsJson, Location, OnlyTenant, existing, exists
from loadplan.cli.output import complain, count, print_json, print_table, say, shorten, text
from loadplan.core.errors import InputError

if TYPE_CHECKING:
    from loadplan.workspace import Workspace


class SourcesCommand(StrEnum):
    LIST = "list"
    SHOW = "show"
    REVOKE = "revoke"
    RESTORE = "restore"
    ERASE = "erase"


def sources(
    verb: Annotated[SourcesCommand, Argument()] = SourcesCommand.LIST,
    ids: Annotated[list[str] | None, Argument(help="The sources' ids.")] = None,
    tenant: OnlyTenant = None,
    workspace: Location = HERE,
    as_json: AsJson = False,
) -> None:
    """List sources or show one; hide some (revoke), show them again (restore), or erase them."""
    if verb is SourcesCommand.LIST:
        _list(workspace, tenant, as_json)
        return
    if not ids:
        raise InputError(f"Name the source: loadplan sources {verb} ID.")
    from loadplan.workspace import require_source, stores_of

    opened, tenant = existing(workspace), tenant or DEFAULT
    for source in ids:  # First, so that one mistyped id changes nothing.
        require_source(stores_of(opened), source, tenant)

    results = [_apply(verb, opened, source, tenant, as_json) for source in dict.fromkeys(ids)]
    if as_json:
        print_json(results if len(ids) > 1 else results[0])


def _apply(
    verb: SourcesCommand, opened: "Workspace", source: str, tenant: str, quiet: bool
) -> dict[str, Any]:
    if verb is SourcesCommand.SHOW:
        return _show(opened, source, tenant, quiet)

    result: dict[str, Any] = {"source_id": source, "tenant": tenant, "state": f"{verb}d"}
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

    if not quiet:
        say(sentence)
    return result


def _show(opened: "Workspace", source: str, tenant: str, quiet: bool) -> dict[str, Any]:
    from loadplan.workspace import stores_of

    shown = stores_of(opened).corpus.describe(tenant, source)
    if not quiet:
        facts = {key: value for key, value in shown.items() if value and key != "texts"}
        for key, value in facts.items():
            if isinstance(value, dict):
                value = "".join(f"\n  {name}: {each}" for name, each in value.items())
            said = ", ".join(map(str, value)) if isinstance(value, list) else value
            say(text(f"{key}: ", "bold"), said)
        for passage in shown["texts"]:
            say(text(f"\n{passage['locator']}\n", "bold"), passage["text"])
    return shown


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
