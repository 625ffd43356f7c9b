"""`loadplan sources`."""

from collections.abc import Iterator
from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from loadplan.cli.options import (
    DEFAULT,
    HERE,
    AsJson,
    Conditions,
    Location,
    OnlyTenant,
    Roles,
    caller_of,
    existing,
    exists,
    where_of,
)
from loadplan.cli.output import complain, count, print_json, print_table, say, shorten, text
from loadplan.core.errors import InputError

if TYPE_CHECKING:
    from loadplan.core.access import Caller
    from loadplan.core.documents import SourceInfo
    from loadplan.storage.erasure import Erasure
    from loadplan.workspace import Workspace

_SOURCES_A_PAGE = 2000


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
    user: Annotated[str | None, Option(help="List only what this user may read.")] = None,
    roles: Roles = None,
    where: Conditions = None,
    workspace: Location = HERE,
    as_json: AsJson = False,
) -> None:
    """List sources or show one; hide some (revoke), show them again (restore), or erase them."""
    if verb is SourcesCommand.LIST:
        caller = caller_of(tenant or DEFAULT, user or DEFAULT, roles) if user or roles else None
        _print(list(_listed(workspace, tenant, caller, where_of(where))), as_json)
        return
    if user or roles or where:
        raise InputError(f"--user, --role and --where are only for the list, not for {verb}.")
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
        note_what_is_left(erasure)

    if not quiet:
        say(sentence)
    return result


def _show(opened: "Workspace", source: str, tenant: str, quiet: bool) -> dict[str, Any]:
    from loadplan.workspace import stores_of

    shown = stores_of(opened).corpus.describe(tenant, source)
    if not quiet:
        facts = {key: value for key, value in shown.items() if value and key != "texts"}
        if shown.get("roles") == [] or shown.get("users") == []:
            facts.setdefault("roles", "none")
        for key, value in facts.items():
            if isinstance(value, dict):
                value = "".join(f"\n  {name}: {each}" for name, each in value.items())
            said = ", ".join(map(str, value)) if isinstance(value, list) else value
            say(text(f"{key}: ", "bold"), said)
        for passage in shown["texts"]:
            say(text(f"\n{passage['locator']}\n", "bold"), passage["text"])
    return shown


def _listed(
    workspace: str, tenant: str | None, caller: "Caller | None", where: dict[str, Any] | None
) -> Iterator["SourceInfo"]:
    """Yield what a caller may read, or else all that one tenant or every tenant has."""
    from loadplan.workspace import stores_of

    if not exists(workspace):
        return
    opened = existing(workspace)
    tenants = [tenant] if tenant else sorted(stores_of(opened).corpus.tenants())

    for each in [None] if caller else tenants:
        pages = partial(opened.sources, caller, where, tenant=each, limit=_SOURCES_A_PAGE)
        yield from (page := pages())
        while page.next:
            yield from (page := pages(after=page.next))


def _print(found: list["SourceInfo"], as_json: bool) -> None:
    if as_json:
        print_json([source.plain() for source in found])
    elif not found:
        say("No sources. `loadplan ingest PATH` adds them.")
    else:
        print_table(
            ["Tenant", "Source", "State", "Version", "Passages#", "Access", "Title"],
            [
                (
                    each.tenant,
                    each.id,
                    each.state,
                    each.version,
                    each.passages,
                    shorten(each.describe(), 60),
                    shorten(each.title, 40),
                )
                for each in found
            ],
        )


def note_what_is_left(erasure: "Erasure") -> None:
    """Name the copies that an erasure could not reach."""
    for thread in erasure.not_cleaned:
        complain(f'note: the checkpoints of "{thread}" are kept elsewhere. Delete them there.')
    for namespace, key in erasure.store_items:
        name = "/".join((*namespace, key))
        complain(f'note: "{name}" in your store may quote it. Delete it there.')
