"""The grammar of a local model's reply: one well-formed tool call, or prose."""

import json
import re
from collections.abc import Sequence
from typing import Any

from loadplan.models.tool_format import CLOSE, OPEN
from loadplan.models.wire import Json
from loadplan.text.figures import figures

# As a tool's description says them to the model.
_READ_ONLY = "(Read-only.)"
_APPROVED = "A person must approve each call."

_CLAIM = re.compile(r"I(?: have|'ve)? (\w+ed)\b")

_JSON_STYLE = {
    "whitespace_flexible": False,
    "item_separator": ", ",
    "key_separator": ": ",
    "lenient": True,  # The gate validates arguments, so an unsupported keyword can be let go.
}


def skipped_look_ups(name: str, tools: Sequence[Json], messages: Sequence[Json]) -> list[Json]:
    """Return the tools to call before this one, if its number can only have been guessed.

    `get_order(id)` is a look-up for `refund(id, amount)`: it only reads, and needs no number.
    """
    words = messages[-1]["content"].rpartition("</source>")[2]
    if messages[-1]["role"] == "tool" or any(figure.kind == "number" for figure in figures(words)):
        return []

    needs = next(_required(tool) for tool in tools if tool["function"]["name"] == name)
    reads = [tool for tool in tools if _READ_ONLY in tool["function"].get("description", "")]
    return [tool for tool in reads if _looks_up(_required(tool), needs)]


def claimed_tools(opening: str, tools: Sequence[Json], messages: Sequence[Json]) -> list[Json]:
    """Return the uncalled tools that prose such as "I refunded" says were run.

    Only those that a person must approve count, so a call made in its place is a mere proposal.
    """
    claim = _CLAIM.match(opening)
    calls = (call for message in messages for call in message.get("tool_calls", ()))
    called = {call["function"]["name"] for call in calls}

    def is_claimed(function: Json) -> bool:
        proposable = _APPROVED in function.get("description", "") and function["name"] not in called
        return bool(claim and proposable and claim[1].startswith(function["name"].split("_")[0]))

    return [tool for tool in tools if is_claimed(tool["function"])]


def _required(tool: Json) -> dict[str, Any]:
    """Return the type of each required argument."""
    schema = tool["function"].get("parameters", {})
    properties = schema.get("properties", {})
    return {name: properties.get(name, {}).get("type") for name in schema.get("required", ())}


def _looks_up(look_up: dict[str, Any], action: dict[str, Any]) -> bool:
    extra = [kind for name, kind in action.items() if name not in look_up]
    needs_number = "number" in extra or "integer" in extra
    return bool(look_up) and look_up.keys() < action.keys() and needs_number


def reply_grammar(tools: Sequence[Json], handles: Sequence[str], prose: bool = True) -> str:
    """Return a Lark grammar for llguidance. Prose can cite no handle but those on offer."""
    calls = [f"call_{number}" for number in range(len(tools))]
    citations = "".join(rf"|\[{handle}\]" for handle in handles)

    rules = [
        f"start: {' | '.join(['PROSE', *calls] if prose else calls)}",
        rf"PROSE: /([^<\[{{\s]{citations})([^<\[]|<[ 0-9=]{citations})*/",
    ]
    for rule, tool in zip(calls, tools, strict=True):
        function = tool["function"]
        head = f'{OPEN}{{"name": {json.dumps(function["name"])}, "arguments": '
        arguments = {
            "type": "object",
            "additionalProperties": False,
            **function.get("parameters", {}),
            "x-guidance": _JSON_STYLE,
        }
        rules.append(f"{rule}: {json.dumps(head)} {rule}_arguments {json.dumps('}' + CLOSE)}")
        rules.append(f"{rule}_arguments: %json {json.dumps(arguments)}")
    return "\n".join(rules)
