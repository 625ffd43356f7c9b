"""Tool use in plain chat turns, for models whose template knows nothing of tools."""

import json
from collections.abc import Sequence

from loadplan.models.wire import Json

OPEN = "<tool_call>"
CLOSE = "</tool_call>"

_HOW_TO_CALL = f"""You have access to the following tools:
<tools>{{tools}}</tools>

To use a tool, reply with one call and nothing else:
{OPEN}{{{{"name": "tool_name", "arguments": {{{{"argument": "value"}}}}}}}}{CLOSE}
Never guess an argument: look it up with a tool first. When the request is done, reply in a \
short sentence."""


def without_tool_roles(messages: list[Json], tools: Sequence[Json]) -> list[Json]:
    """Put the tools in the system message, calls in assistant turns and results in user turns."""
    turns: list[Json] = []
    for message in messages:
        role = "user" if message["role"] == "tool" else message["role"]
        calls = [_call_text(call["function"]) for call in message.get("tool_calls", ())]
        content = "\n".join(calls) or message["content"]

        if turns and turns[-1]["role"] == role:
            turns[-1]["content"] += f"\n{content}"
        else:
            turns.append({"role": role, "content": content})

    if tools:
        catalog = json.dumps([tool["function"] for tool in tools], ensure_ascii=False)
        guide = _HOW_TO_CALL.format(tools=catalog)
        if turns[0]["role"] == "system":
            turns[0]["content"] += f"\n\n{guide}"
        else:
            turns.insert(0, {"role": "system", "content": guide})
    return turns


def _call_text(function: Json) -> str:
    call = {"name": function["name"], "arguments": json.loads(function["arguments"])}
    return f"{OPEN}{json.dumps(call, ensure_ascii=False)}{CLOSE}"
