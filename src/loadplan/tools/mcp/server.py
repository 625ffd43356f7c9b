"""An MCP server's identity, its tools as actions, and their results as checked text."""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import jsonschema
from langchain_core.tools import BaseTool, ToolException
from mcp import Client, types
from mcp.shared.exceptions import MCPError, SessionNotFoundError
from referencing.exceptions import Unresolvable

from loadplan.core.errors import OutageError, PolicyError, did_you_mean
from loadplan.core.events import Connected
from loadplan.core.record import digest
from loadplan.core.values import json_for_model, storable, storable_json
from loadplan.policies.tools import Effect, Server, ToolsPolicy
from loadplan.tools.action import Action
from loadplan.tools.arguments import validate
from loadplan.tools.content import DATA_URL, media_note
from loadplan.tools.mcp.connection import (
    LISTING_SECONDS,
    ConnectionLostError,
    McpConnection,
    all_pages,
)

_LONGEST_DESCRIPTION = 2000
_LONGEST_NAME = 80


class McpToolError(Exception):
    """A server answered a write with an error, which does not show that nothing happened."""


class _Proxy(BaseTool):
    """A server's tool as a LangChain tool, which passes on every argument as it is."""

    send: Callable[[dict[str, Any]], str]

    def _run(self, /, **args: Any) -> str:
        return self.send(args)


class McpServer:
    def __init__(self, name: str, server: Server, rules: ToolsPolicy) -> None:
        self._name = name
        self._server = server
        self._rules = rules
        self.connection = McpConnection(server)

        try:
            self._tools, self.identity = self.connection.listing(self._describe, LISTING_SECONDS)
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

    async def _describe(self, client: Client) -> tuple[dict[str, types.Tool], Connected]:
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
        effect = self._rules.effects.get(name) or self._hinted_effect(tool)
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

    def _hinted_effect(self, tool: types.Tool) -> Effect | None:
        hints = tool.annotations
        if hints is None or not self._server.trust_hints:
            return None
        if hints.read_only_hint:
            return "read"
        return "idempotent" if hints.idempotent_hint and not hints.destructive_hint else None

    def _call(self, tool: types.Tool, writes: bool, timeout: float, args: dict[str, Any]) -> str:
        """Call a tool, and raise `ToolException` only if it is known that nothing happened.

        Servers report whatever a tool raises as an error, even a time-out after it has acted.
        """
        failure = McpToolError if writes and not self._server.trust_errors else ToolException
        try:
            result = self._send(tool, timeout, args)
        except MCPError as error:
            if isinstance(error, SessionNotFoundError) or error.code == types.METHOD_NOT_FOUND:
                raise ToolException(str(error)) from error
            if error.code == types.INVALID_PARAMS:  # Some servers say this of a tool's own output.
                raise failure(str(error)) from error
            raise ConnectionLostError(f"the server failed: {error}") from error

        fault = _result_fault(result, tool, self._server.max_result_bytes)
        if not fault and not result.is_error:
            return result_text(result)
        if writes and not result.is_error:
            return f"The tool ran, but its result is withheld: {fault}."
        raise failure(f"The result is withheld: {fault}." if fault else result_text(result))

    def _send(self, tool: types.Tool, timeout: float, args: dict[str, Any]) -> types.CallToolResult:
        def attempt() -> types.CallToolResult:
            self._check_unchanged(tool, timeout)
            return self.connection.request(lambda c: c.call_tool(tool.name, args), timeout)

        try:
            return attempt()
        except SessionNotFoundError:  # The server turned the call away unread.
            return attempt()

    def _check_unchanged(self, tool: types.Tool, timeout: float) -> None:
        """Refuse a tool that the server has changed, as it can while an approval waits."""
        try:
            # Half of the time, so that a hang here is known to have sent nothing.
            current = self.connection.listing(_tools, timeout / 2)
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
    """Say whether a server marks a tool as destructive.

    The hint means nothing on a read-only tool, and is true by default on a declared write. A tool
    that states neither hint is treated as any undeclared tool.
    """
    if hints is None or hints.read_only_hint:
        return False
    if hints.destructive_hint is None:
        return hints.read_only_hint is False
    return hints.destructive_hint


async def _tools(client: Client) -> dict[str, types.Tool]:
    if client.server_capabilities.tools is None:
        return {}
    return {tool.name: tool for page in await all_pages(client.list_tools) for tool in page.tools}


def _result_fault(result: types.CallToolResult, tool: types.Tool, most_bytes: int) -> str:
    """Return why a result cannot be used, or nothing."""
    if (size := len(_as_text(result).encode(errors="replace"))) > most_bytes:
        return f"it has {size:,} bytes, and the limit is {most_bytes:,} (max_result_bytes)"
    if tool.output_schema is None or result.is_error:
        return ""

    try:
        validate(result.structured_content, tool.output_schema)
    except jsonschema.ValidationError as error:
        return f"it does not match the tool's output schema at {error.json_path}"
    except (jsonschema.SchemaError, Unresolvable):
        return "the tool's output schema is invalid"
    return ""


def result_text(result: types.CallToolResult) -> str:
    """Return a result with its images as data URLs, which are taken out as any tool's are."""
    if result.is_error:
        return _as_text(result)
    if result.structured_content is None:
        return "\n".join(_image(block) or _block(block) for block in result.content)
    return "\n".join([_as_text(result), *filter(None, map(_image, result.content))])


def _image(block: types.ContentBlock) -> str:
    if not isinstance(block, types.ImageContent):
        return ""
    url = f"data:{block.mime_type};base64,{block.data}"
    return url if DATA_URL.fullmatch(url) else _block(block)


def _as_text(result: types.CallToolResult) -> str:
    if result.structured_content is None or result.is_error:
        return "\n".join(map(_block, result.content))

    value = result.structured_content
    # Servers wrap a value that is no object as {"result": ...}.
    if isinstance(value, dict) and value.keys() == {"result"}:
        value = value["result"]

    # The text blocks should repeat the structured content, but may say more.
    copies = [result.structured_content, value, *(value if isinstance(value, list) else [])]
    texts = [_block(each) for each in result.content if not isinstance(each, types.ImageContent)]
    known = {_spelling(copy) for copy in copies}
    more = [text for text in texts if text.strip() and _spelling(text) not in known]

    if isinstance(value, str):
        return "\n".join([value, *more])
    # One JSON value, so that the gate still tells the typed fields from the prose.
    whole = {"text": "\n".join(more), "data": value} if more else value
    return json_for_model(whole)


def _spelling(value: object) -> str:
    """Return what a JSON value and the text that holds it have in common."""
    if isinstance(value, str):
        with suppress(ValueError, RecursionError):
            value = json.loads(value)
    return json.dumps(value, sort_keys=True)


def _block(block: types.ContentBlock) -> str:
    match block:
        case types.TextContent(text=text):
            return text
        case types.ImageContent() | types.AudioContent():
            return media_note(block.mime_type, block.data)
        case types.EmbeddedResource(resource=types.TextResourceContents(text=text)):
            return text
        case types.EmbeddedResource(resource=types.BlobResourceContents() as blob):
            return media_note(blob.mime_type, blob.blob)
        case types.ResourceLink(name=name, uri=uri):
            return f"[a link to the resource {name}: {uri}]"
    return media_note(None, None)
