"""Reads which MCP servers a policy names, in its own tables or in an `mcpServers` file."""

import json
import os
import re
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from loadplan.context.redaction import rewrite
from loadplan.core.errors import PolicyError
from loadplan.policies.tools import Server, ToolsPolicy

_VARIABLE = re.compile(r"\$\{(\w+)(?::-([^}]*))?\}")


def servers_of(rules: ToolsPolicy, origin: str) -> dict[str, Server]:
    listed = _read(Path(origin).parent / rules.mcp_file) if rules.mcp_file else {}
    if twice := listed.keys() & rules.mcp.keys():
        raise PolicyError(f'{origin}: server "{min(twice)}" is in {rules.mcp_file} too. Drop one.')
    return {name: _expanded(name, server) for name, server in (listed | rules.mcp).items()}


def _read(path: Path) -> dict[str, Server]:
    try:
        content = json.loads(path.read_bytes())
    except OSError as error:
        raise PolicyError(f"{path}: {error.strerror}. Check tools.mcp_file.") from None
    except ValueError as error:
        raise PolicyError(f"{path} is not valid JSON: {error}.") from None

    entries = content.get("mcpServers") if isinstance(content, dict) else None
    if not isinstance(entries, dict) or not all(isinstance(e, dict) for e in entries.values()):
        raise PolicyError(f'{path} must hold {{"mcpServers": {{NAME: {{...}}}}}}.')
    return {
        name: _server(entry, f'{path}, server "{name}"')
        for name, entry in entries.items()
        if not entry.get("disabled")
    }


def _server(entry: dict[str, Any], place: str) -> Server:
    if "sse" in (entry.get("type"), entry.get("transport")):
        raise PolicyError(f"{place}: SSE is not supported. Use its streamable HTTP address.")

    # Other clients' keys. Any other is an error, because it may be a misspelt `roles`.
    foreign = ("type", "transport", "disabled", "description", "timeout", "autoApprove")
    try:
        return Server(**{key: value for key, value in entry.items() if key not in foreign})
    except ValidationError as error:
        first = error.errors()[0]
        raise PolicyError(f"{': '.join([place, *map(str, first['loc']), first['msg']])}.") from None


def _expanded(name: str, server: Server) -> Server:
    def value_of(match: re.Match[str]) -> str:
        value = os.environ.get(match[1], match[2])
        if value is None:
            raise PolicyError(f'MCP server "{name}" needs the variable {match[1]}. Set it.')
        return value

    def expand(_: str, text: Any) -> Any:
        return _VARIABLE.sub(value_of, text) if isinstance(text, str) else text

    keys = ("command", "cwd", "url", "env", "headers")
    args = tuple(expand("", arg) for arg in server.args)
    return server.replace(args=args, **{key: rewrite(getattr(server, key), expand) for key in keys})
