"""`loadplan search`."""

from typing import Annotated

import typer
from typer import Option

from loadplan.cli.options import (
    DEFAULT,
    HERE,
    AsJson,
    Conditions,
    Location,
    PolicyFile,
    Roles,
    Tenant,
    User,
    caller_of,
    existing,
    where_of,
)
from loadplan.cli.output import Exit, print_json, say, text


def search(
    query: str,
    k: Annotated[int, Option("-k", "--k", min=1, help="How many passages.")] = 10,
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
