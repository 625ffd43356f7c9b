"""Options that several commands take."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from loadplan.core.errors import InputError, NotFoundError

if TYPE_CHECKING:
    from loadplan.core.access import Caller
    from loadplan.graphs.app_loader import AppSpec
    from loadplan.storage.stores import Stores
    from loadplan.workspace import Workspace

Location = Annotated[
    str,
    Option("--workspace", "-w", envvar="LOADPLAN_WORKSPACE", help="Where everything is kept."),
]
AsJson = Annotated[bool, Option("--json", help="Print JSON.")]
Tenant = Annotated[str, Option(help="The caller's tenant.")]
OnlyTenant = Annotated[str | None, Option(help="Only this tenant's.")]
User = Annotated[str, Option(help="The caller's name.")]
Roles = Annotated[list[str] | None, Option("--role", help="A role of the caller. May be repeated.")]
Model = Annotated[
    str | None,
    Option(envvar="LOADPLAN_MODEL", help="reader, hf:NAME, mistral:NAME or PROVIDER:NAME."),
]
PolicyFile = Annotated[str | None, Option("--policy", help="A policy's TOML file.")]
Conditions = Annotated[
    list[str] | None,
    Option("--where", help="Such as status=final, year>=2020 or path!=drafts/. May be repeated."),
]

HERE = ".loadplan"
DEFAULT = "default"
APP_HELP = "Your agent, as FILE.py:NAME or MODULE:NAME."


def caller_of(tenant: str, user: str, roles: list[str] | None) -> "Caller":
    from loadplan.core.access import Caller

    names = [name.strip() for given in roles or () for name in given.split(",") if name.strip()]
    return Caller(tenant, user, names)


def where_of(conditions: list[str] | None) -> dict[str, Any] | None:
    if not conditions:
        return None
    from loadplan.core.filters import parse_conditions

    if not all(map(str.strip, conditions)):
        raise InputError("--where is empty. Give it a condition, or leave it out.")
    return parse_conditions(conditions)


def app_here(app: str | None, model: str | None, policy: str | None = None) -> "AppSpec":
    """Return how to build the agent that options name, with paths from the current folder."""
    from loadplan.graphs.app_loader import AppSpec

    return AppSpec(app=app, folder=str(Path.cwd()), model=model, policy=policy)


def is_from_environment(workspace: str) -> bool:
    """Say whether the workspace is the URL in LOADPLAN_WORKSPACE.

    A URL is shown without its password, so a printed command should rely on the variable.
    """
    return "://" in workspace and workspace == os.getenv("LOADPLAN_WORKSPACE")


def exists(location: str) -> bool:
    return "://" in location or (Path(location).expanduser() / "loadplan.db").exists()


def existing(location: str) -> "Workspace":
    """Open a workspace, without making one out of a mistyped path."""
    from loadplan.workspace import Workspace

    if not exists(location):
        raise NotFoundError(
            f"There is no workspace at {location}. Make one with `loadplan ingest PATH`, "
            "or name another with --workspace."
        )
    return Workspace(location)


def stores_at(location: str) -> "Stores":
    from loadplan.workspace import stores_of

    return stores_of(existing(location))
