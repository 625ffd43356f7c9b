"""`loadplan ingest`, `search`, `sources` and `memory`: what a workspace knows."""

from collections.abc import Iterator
from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from loadplan.cli.options import (
    DEFAULT,
    HERE,
    AsJson,
    Conditions,
    Location,
    OnlyTenant,
    PolicyFile,
    Roles,
    Tenant,
    User,
    caller_of,
    existing,
    exists,
    stores_at,
    where_of,
)
from loadplan.cli.output import (
    Exit,
    complain,
    count,
    local_time,
    print_json,
    print_listing,
    report,
    say,
    shorten,
    text,
)
from loadplan.core.errors import InputError

if TYPE_CHECKING:
    from loadplan.core.access import Caller
    from loadplan.core.documents import SourceInfo
    from loadplan.ingest.report import IngestReport
    from loadplan.storage.erasure import Erasure
    from loadplan.storage.stores import Stores
    from loadplan.workspace import Workspace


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
    done = Workspace(workspace).ingest(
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
        print_json(done.plain())
    else:
        say(_summary(done))
        for note in done.notes:
            complain(f"note: {note}")

    for failure in done.failures:
        complain(f"error: {failure.path}: {failure.cause}")
    if done.failures:
        raise typer.Exit(Exit.ERROR)


def _summary(done: "IngestReport") -> str:
    always = {"added": done.added, "updated": done.updated, "unchanged": done.unchanged}
    seldom = {
        "moved": done.moved,
        "deleted": done.deleted,
        "skipped": done.skipped,
        "failed": len(done.failures),
    }
    shown = always | {word: number for word, number in seldom.items() if number}
    sources = ", ".join(f"{number:,} {word}" for word, number in shown.items())
    return f"{sources}; {count(done.embedded, 'passage')} embedded."


def search(
    query: str,
    k: Annotated[int, Option("-k", min=1, help="How many passages.")] = 10,
    where: Conditions = None,
    policy: PolicyFile = None,
    tenant: Tenant = DEFAULT,
    user: User = DEFAULT,
    roles: Roles = None,
    workspace: Location = HERE,
    as_json: AsJson = False,
) -> None:
    """Show the best passages, with no answer."""
    caller = caller_of(tenant, user, roles)
    found = existing(workspace).search(query, caller, k, where_of(where), policy=policy)

    if as_json:
        print_json([{**each.metadata, "text": each.page_content} for each in found])
    elif not found:
        say("No passage was found.")
    else:
        for number, each in enumerate(found, start=1):
            score = text(f"  score {each.metadata['score']:.1f}", "dim")
            say(text(f"{number}. {each.metadata['source']}", "bold"), score)
            say(each.page_content, "\n")
    raise typer.Exit(Exit.OK if found else Exit.MISSING_EVIDENCE)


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
        print_listing(
            _listed(workspace, tenant, caller, where_of(where)),
            {
                "Tenant": lambda row: row.tenant,
                "Source": lambda row: row.id,
                "State": lambda row: row.state,
                "Version": lambda row: row.version,
                "Passages#": lambda row: row.passages,
                "Access": lambda row: shorten(row.describe(), 60),
                "Title": lambda row: shorten(row.title, 40),
            },
            "No sources. `loadplan ingest PATH` adds them.",
            as_json,
        )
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
        _note_what_is_left(erasure)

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
    from loadplan.core.paging import every_row
    from loadplan.workspace import stores_of

    if not exists(workspace):
        return
    opened = existing(workspace)
    tenants = [tenant] if tenant else sorted(stores_of(opened).corpus.tenants())

    for each in [None] if caller else tenants:
        yield from every_row(partial(opened.sources, caller, where, tenant=each))


def _note_what_is_left(erasure: "Erasure") -> None:
    """Name the copies that an erasure could not reach."""
    for thread in erasure.not_cleaned:
        complain(f'note: the checkpoints of "{thread}" are kept elsewhere. Delete them there.')
    for namespace, key in erasure.store_items:
        name = "/".join((*namespace, key))
        complain(f'note: "{name}" in your store may quote it. Delete it there.')


class MemoryCommand(StrEnum):
    LIST = "list"
    APPROVE = "approve"
    FORGET = "forget"


def memory(
    verb: Annotated[MemoryCommand, Argument()] = MemoryCommand.LIST,
    memory_id: Annotated[str | None, Argument(metavar="[ID]", help="The memory's id.")] = None,
    tenant: Annotated[str, Option(help="Whose memories.")] = DEFAULT,
    user: Annotated[str | None, Option(help="List only this user's.")] = None,
    by: Annotated[str, Option(help="Who approves, for the record.")] = "operator",
    workspace: Location = HERE,
    as_json: AsJson = False,
) -> None:
    """List memories, keep one that waits for review (approve), or destroy one (forget)."""
    if verb is MemoryCommand.LIST:
        _list_memories(stores_at(workspace), tenant, user, as_json)
        return

    with existing(workspace) as opened:
        if memory_id is None:
            raise InputError(f"Name the memory: loadplan memory {verb} ID.")
        if verb is MemoryCommand.APPROVE:
            opened.approve_memory(memory_id, tenant=tenant, by=by)
        else:
            _note_what_is_left(opened.forget_memory(memory_id, tenant=tenant))

    state = "kept" if verb is MemoryCommand.APPROVE else "forgotten"
    report({"id": memory_id, "state": state}, f'Memory "{memory_id}" is {state}.', as_json)


def _list_memories(stores: "Stores", tenant: str, user: str | None, as_json: bool) -> None:
    from loadplan.core.paging import every_row
    from loadplan.listings.memories import memories

    print_listing(
        every_row(partial(memories, stores, tenant, user=user)),
        {
            "Id": lambda row: row.id,
            "User": lambda row: row.user,
            "State": lambda row: row.state,
            "Kind": lambda row: row.kind,
            "From": lambda row: row.said_by + (", after untrusted text" if row.untrusted else ""),
            "Made": lambda row: local_time(row.made_at),
            "Text": lambda row: row.text,
        },
        f'Tenant "{tenant}" has no memories. `[memory] enabled = true` lets an agent keep them.',
        as_json,
    )
