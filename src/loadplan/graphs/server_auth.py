"""Auth handlers for a LangGraph server, which keep each thread to its owner."""

import asyncio
from collections.abc import Awaitable, Callable
from inspect import isawaitable
from typing import Any

from langgraph_sdk import Auth

from loadplan.core.access import Caller
from loadplan.core.record import digest

_OWNER = "loadplan_owner"


def server_auth(
    caller_of: Callable[[str | None], Caller | Awaitable[Caller | None] | None],
) -> Auth:
    """Return the object to name under `auth` in `langgraph.json`.

    Only its owner can find, read or run a thread, and no client can write its state. The store,
    crons and changes to assistants are refused, unless you add handlers for them.

    Args:
        caller_of: Verifies a request's Authorization header, and returns its Caller or None.
    """
    auth = Auth()

    @auth.authenticate
    async def authenticate(authorization: str | None) -> dict[str, Any]:
        found = await asyncio.to_thread(caller_of, authorization)
        caller = await found if isawaitable(found) else found
        if not isinstance(caller, Caller):
            raise Auth.exceptions.HTTPException(401, "The credentials are missing or not valid.")
        return {"identity": caller.user, "tenant": caller.tenant, "permissions": list(caller.roles)}

    auth.on(_refuse)
    auth.on.threads(_owners_only)
    auth.on.assistants.read(_allow)
    auth.on.assistants.search(_allow)
    return auth


async def _refuse(ctx: Any, value: Any) -> bool:
    return False


async def _allow(ctx: Any, value: Any) -> bool:
    return True


async def _owners_only(ctx: Any, value: Any) -> dict[str, str] | bool:
    if _writes_state(ctx.action, value):
        return False

    owner = {_OWNER: digest([getattr(ctx.user, "tenant", ""), ctx.user.identity])}
    if ctx.action in ("create", "create_run", "update"):
        value.setdefault("metadata", {}).update(owner)
    return owner


def _writes_state(action: str, value: Any) -> bool:
    """Say whether a request would change the state, which holds the budget and what waits."""
    if action == "create_run":
        command = value["kwargs"].get("command") or {}
        return bool(command.get("update") or command.get("goto"))
    # The same action changes a thread's metadata, and cancels a run.
    return action == "update" and not {"metadata", "action"} & value.keys()
