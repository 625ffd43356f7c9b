"""`loadplan mcp`."""

from importlib.util import find_spec

from loadplan.cli.options import (
    DEFAULT,
    HERE,
    Conditions,
    Location,
    Model,
    PolicyFile,
    Roles,
    Tenant,
    User,
    caller_of,
    existing,
    where_of,
)
from loadplan.core.errors import InputError
from loadplan.core.extras import how_to_add


def mcp(
    where: Conditions = None,
    model: Model = None,
    policy: PolicyFile = None,
    tenant: Tenant = DEFAULT,
    user: User = DEFAULT,
    roles: Roles = None,
    workspace: Location = HERE,
) -> None:
    """Let an MCP client search, list, grep, read and ask over stdio, as one caller."""
    if find_spec("mcp") is None:
        raise InputError(f"The MCP server needs the mcp extra. {how_to_add('mcp')}")
    from loadplan.mcp_server import build_server

    caller = caller_of(tenant, user, roles)
    build_server(existing(workspace), caller, where_of(where) or {}, model, policy).run()
