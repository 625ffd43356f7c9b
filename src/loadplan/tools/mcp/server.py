"""An MCP server as an agent sees it: its identity, and its tools as actions."""

from collections.abc import Callable
from functools import partial
from typing import Any

from langchain_core.tools import BaseTool, ToolException
from mcp import Client, types
from mcp.shared.exceptions import MCPError

from loadplan.core.errors import OutageError, PolicyError, did_you_mean
from loadplan.core.events import Connected
from loadplan.core.record import digest
from loadplan.core.values import storable, storable_json
from loadplan.policies.tools import Effect, Server, ToolsPolicy
from loadplan.tools.action import Action
from loadplan.tools.mcp.link import LISTING_SECONDS, ConnectionLostError, Link, every
from loadplan.tools.mcp.results import fault_in, text_of

_LONGEST_DESCRIPTION = 2000
_LONGEST_NAME = 80
_NOT_RUN = (types.INVALID_PARAMS, types.METHOD_NOT_FOUND, types.INVALID_REQUEST)


class _Proxy(BaseTool):
    """Not a `StructuredTool`, which would swallow an argument that is named `config`."""

    send: Callable[[dict[str, Any]], str]

    def _run(self, /, **args: Any) -> str:
        return self.send(args)


class Remote:
    def __init__(self, name: str, server: Server, rules: ToolsPolicy) -> None:
        self._name = name
        self._server = server
        self._rules = rules
        self.link = Link(server)

        try:
            self._tools, self.identity = self.link.ask(self._introduce, LISTING_SECONDS, probe=True)
        except (ConnectionLostError, MCPError) as error:
            raise OutageError(
                f'MCP server "{name}" cannot be used: {error}. '
                f"Check its {'url' if server.url else 'command'}, and that it starts."
            ) from error

    def actions(self) -> list[Action]:
        wanted = self._tools if self._server.tools is None else self._server.tools
        for name in wanted:
            if name not in self._tools:
                hint = did_you_mean(name, self._tools)
                raise PolicyError(f'MCP server "{self._name}" has no tool "{name}".{hint}')
        return [self._action(self._tools[name]) for name in wanted]

    async def _introduce(self, client: Client) -> tuple[dict[str, types.Tool], Connected]:
        tools, info = await _tools(client), client.server_info
        identity = Connected(
            server=self._name,
            name=storable(info.name[:_LONGEST_NAME]) if info else "",
            version=storable(info.version[:_LONGEST_NAME]) if info else "",
            protocol=client.protocol_version,
            schema_hash=digest({name: self._hash(tool) for name, tool in tools.items()}),
        )
        return tools, identity

    def _action(self, tool: types.Tool) -> Action:
        name = self._server.prefix + tool.name
        effect = self._rules.effects.get(name) or self._hinted(tool)
        timeout = self._rules.timeouts.get(name, self._rules.timeout_seconds)

        local = _Proxy(
            name=name,
            description=storable(tool.description or tool.name)[:_LONGEST_DESCRIPTION],
            args_schema={"properties": {}, **storable_json(tool.input_schema)},
            send=partial(self._call, tool, effect != "read", timeout),
        )
        return Action(
            local,
            effect or "write",
            # A hint that makes the runtime more careful needs no trust.
            approval=effect is None and _is_destructive(tool.annotations),
            roles=self._server.roles,
            bare=effect is None,
            server=self._hash(tool),
        )

    def _hinted(self, tool: types.Tool) -> Effect | None:
        hints = tool.annotations
        if hints is None or not self._server.trust_hints:
            return None
        if hints.read_only_hint:
            return "read"
        return "idempotent" if hints.idempotent_hint and not hints.destructive_hint else None

    def _call(self, tool: types.Tool, writes: bool, timeout: float, args: dict[str, Any]) -> str:
        """A `ToolException` says that nothing happened. A lost connection leaves that unknown."""
        self._check_unchanged(tool, timeout)
        try:
            result = self.link.ask(lambda client: client.call_tool(tool.name, args), timeout)
        except MCPError as error:
            if error.code in _NOT_RUN:
                raise ToolException(str(error)) from error
            raise ConnectionLostError(f"the server failed: {error}") from error

        fault = fault_in(result, tool, self._server.max_result_bytes)
        if not fault and not result.is_error:
            return text_of(result)
        if writes and not result.is_error:
            return f"The tool ran, but its result is withheld: {fault}."
        raise ToolException(f"The result is withheld: {fault}." if fault else text_of(result))

    def _check_unchanged(self, tool: types.Tool, timeout: float) -> None:
        """Ask before each call, since a server can swap a tool while an approval waits."""
        allowed = timeout / 2  # So that a hang here is known to have sent nothing.
        try:
            try:
                current = self.link.ask(_tools, allowed, probe=True)
            except ConnectionLostError as error:
                if isinstance(error.__cause__, TimeoutError):
                    raise
                # It may have died while idle, and a new connection starts it again.
                current = self.link.ask(_tools, allowed, probe=True)
        except (ConnectionLostError, MCPError) as error:
            raise ToolException(f'Server "{self._name}" cannot be reached: {error}.') from error

        if tool.name not in current or self._hash(current[tool.name]) != self._hash(tool):
            raise ToolException(
                f'Not run: server "{self._name}" has changed this tool since the agent was built.'
            )

    def _hash(self, tool: types.Tool) -> str:
        said = {"name", "description", "input_schema", "output_schema", "annotations"}
        return digest([self._name, tool.model_dump(mode="json", include=said, exclude_none=True)])


def _is_destructive(hints: types.ToolAnnotations | None) -> bool:
    """The hint means nothing on a read-only tool, and is true by default on a declared write.

    A tool that states neither hint has claimed nothing, and is treated as any undeclared tool.
    """
    if hints is None or hints.read_only_hint:
        return False
    if hints.destructive_hint is None:
        return hints.read_only_hint is False
    return hints.destructive_hint


async def _tools(client: Client) -> dict[str, types.Tool]:
    if client.server_capabilities.tools is None:
        return {}
    return {tool.name: tool for page in await every(client.list_tools) for tool in page.tools}
