"""`loadplan memory`."""

from enum import StrEnum
from functools import partial
from typing import Annotated, Any

from typer import Argument, Option

from loadplan.cli.options import DEFAULT, HERE, AsJson, Location, existing
from loadplan.cli.output import local_time, print_json, print_table, say
from loadplan.cli.sources import note_what_is_left
from loadplan.core.errors import InputError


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
    from loadplan.core.paging import every_row
    from loadplan.listings.memories import memories
    from loadplan.workspace import stores_of

    with existing(workspace) as opened:
        if verb is MemoryCommand.LIST:
            listing = partial(memories, stores_of(opened), tenant, user=user)
            _list([each.plain() for each in every_row(listing)], tenant, as_json)
            return
        if memory_id is None:
            raise InputError(f"Name the memory: loadplan memory {verb} ID.")

        if verb is MemoryCommand.APPROVE:
            opened.approve_memory(memory_id, tenant=tenant, by=by)
        else:
            note_what_is_left(opened.forget_memory(memory_id, tenant=tenant))

    state = "kept" if verb is MemoryCommand.APPROVE else "forgotten"
    if as_json:
        print_json({"id": memory_id, "state": state})
    else:
        say(f'Memory "{memory_id}" is {state}.')


def _list(rows: list[dict[str, Any]], tenant: str, as_json: bool) -> None:
    if as_json:
        print_json(rows)
    elif not rows:
        say(
            f'Tenant "{tenant}" has no memories. `[memory] enabled = true` lets an agent keep them.'
        )
    else:
        print_table(["Id", "User", "State", "Kind", "From", "Made", "Text"], map(_cells, rows))


def _cells(row: dict[str, Any]) -> list[str]:
    author = f"{row['said_by']}, after untrusted text" if row["untrusted"] else row["said_by"]
    made = local_time(row["made_at"])
    return [row["id"], row["user"], row["state"], row["kind"], author, made, row["text"]]
