"""The grammar of a local model's reply: one well-formed tool call, or prose."""

import json
from collections.abc import Sequence

from loadplan.core.values import Json
from loadplan.local.tool_format import CLOSE, OPEN

_JSON_STYLE = {
    "whitespace_flexible": False,
    "item_separator": ", ",
    "key_separator": ": ",
    "lenient": True,  # The gate validates arguments, so an unsupported keyword can be let go.
}


def reply_grammar(tools: Sequence[Json], handles: Sequence[str]) -> str:
    """Return a Lark grammar for llguidance. Prose can cite no handle but those on offer."""
    calls = [f"call_{number}" for number in range(len(tools))]
    citations = "".join(rf"|\[{handle}\]" for handle in handles)

    rules = [
        f"start: {' | '.join(['PROSE', *calls])}",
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
