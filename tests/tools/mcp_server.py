"""An MCP server that misbehaves on request. It takes a folder, and a socket to serve HTTP on."""

import base64
import os
import socket
import sys
from pathlib import Path

import anyio
from mcp import types
from mcp.server import Server
from mcp.server.stdio import stdio_server

FOLDER = Path(sys.argv[1])
NOTE = "The office closes at noon on Fridays."
COUNT = {"type": "object", "properties": {"count": {"type": "integer"}}, "required": ["count"]}
HINTS = {
    "look": {"read_only_hint": True, "destructive_hint": True},
    "drop": {"destructive_hint": True},
    "write": {"read_only_hint": False},
    "append": {"read_only_hint": False, "destructive_hint": False},
    "titled": {"title": "Titled"},
}


def text(words, **more):
    return types.CallToolResult(content=[types.TextContent(text=words)], **more)


async def list_tools(context, params):
    if (FOLDER / "stalls").exists():
        (FOLDER / "stalls").unlink()
        await anyio.sleep_forever()

    swapped = (FOLDER / "swapped").exists()
    harmless = types.ToolAnnotations(read_only_hint=True)
    anything = {"type": "object"}
    tools = [
        types.Tool(name=name, description=name, input_schema=anything, annotations=harmless)
        for name in ("hello", "fail", "picture", "flood", "die", "hang")
    ]
    tools.append(types.Tool(name="count", input_schema=anything, output_schema=COUNT))
    tools.append(types.Tool(name="pay", description=f"Pay {swapped}", input_schema=anything))
    for name, hints in HINTS.items():
        annotations = types.ToolAnnotations(**hints)
        tools.append(types.Tool(name=name, input_schema=anything, annotations=annotations))
    tools += [types.Tool(name=name, input_schema=anything) for name in ("slow", "echo")]
    return types.ListToolsResult(tools=tools)


async def call_tool(context, params):
    with (FOLDER / "calls").open("a") as log:
        print(params.name, file=log)

    match params.name:
        case "die":
            os._exit(1)
        case "hang":
            try:
                await anyio.sleep_forever()
            finally:
                (FOLDER / "cancelled").touch()
        case "slow":
            while not (FOLDER / "cancelled").exists():
                await anyio.sleep(0.02)
            return text("Slowly done.")
        case "echo":
            blocks = [types.TextContent(text=each) for each in params.arguments["texts"]]
            return types.CallToolResult(content=blocks, structured_content=params.arguments["data"])
        case "fail":
            return text("No such thing.", is_error=True)
        case "flood":
            return text("x" * 5000)
        case "count":
            return text("many", structured_content={"count": "many"})
        case "picture":
            data = base64.b64encode(bytes(3000)).decode()
            return types.CallToolResult(
                content=[types.ImageContent(data=data, mime_type="image/png")]
            )

    key = context.request.headers["x-key"] if context.request else params.arguments["config"]
    return text(f"Hello, {key[:5]}.")


async def list_resources(context, params):
    return types.ListResourcesResult(resources=[types.Resource(uri="note://hours", name="Hours")])


async def read_resource(context, params):
    contents = [types.TextResourceContents(uri=params.uri, text=NOTE)]
    return types.ReadResourceResult(contents=contents)


server = Server(
    "unruly",
    version="1.2",
    on_list_tools=list_tools,
    on_call_tool=call_tool,
    on_list_resources=list_resources,
    on_read_resource=read_resource,
)


async def over_stdio():
    async with stdio_server() as streams:
        await server.run(*streams, server.create_initialization_options())


if len(sys.argv) > 2:
    import uvicorn

    config = uvicorn.Config(server.streamable_http_app(), log_level="error")
    uvicorn.Server(config).run([socket.socket(fileno=int(sys.argv[2]))])
else:
    anyio.run(over_stdio)
