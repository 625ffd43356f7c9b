"""Tool use in plain chat turns, for a local model: the prompt, and the grammar of its reply."""

import json
from collections.abc import Sequence

from loadplan.core.values import Json

OPEN = "<tool_call>"
CLOSE = "</tool_call>"

_GUIDE = """You have these tools:
{catalog}

Call one tool at a time, and only when you need it. Never guess an argument: look it up first. \
When the request is done, or the sources answer it, reply in one short sentence."""

_EXAMPLE = [
    ("user", "<source>Library\nThe library opens at 9.\n</source>\n\nWhen does the library open?"),
    ("assistant", "The library opens at 9."),
    # With no source here, the model would learn that a source means there is no need to act.
    ("user", "<source>Bills\nA bill is paid in full, by card.\n</source>\n\nPlease pay bill B7."),
    ("assistant", OPEN + '{"name": "get_bill", "arguments": {"bill": "B7"}}' + CLOSE),
    ("user", '<result>get_bill\n{"bill": "B7", "due": 18.25, "paid": false}\n</result>'),
    ("assistant", OPEN + '{"name": "pay", "arguments": {"bill": "B7", "sum": 18.25}}' + CLOSE),
    ("user", '<result>pay\n{"bill": "B7", "sum": 18.25, "status": "paid"}\n</result>'),
    ("assistant", "I paid 18.25 for bill B7."),
]
"""A small model follows a worked example far better than a rule. Its tools are never on offer."""

_JSON_STYLE = {
    "whitespace_flexible": False,
    "item_separator": ", ",
    "key_separator": ": ",
    "lenient": True,  # The gate validates arguments, so an unsupported keyword can be let go.
}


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

    if not tools:
        return turns

    catalog = "\n".join(json.dumps(tool["function"], ensure_ascii=False) for tool in tools)
    instructions = [turn["content"] for turn in turns if turn["role"] == "system"]
    system = "\n\n".join([*instructions, _GUIDE.format(catalog=catalog)])
    return [
        {"role": "system", "content": system},
        *({"role": role, "content": content} for role, content in _EXAMPLE),
        *(turn for turn in turns if turn["role"] != "system"),
    ]


def read_call(text: str) -> tuple[str, str]:
    """Return the name and the JSON arguments of a call that the grammar has accepted."""
    call = json.loads(text.removeprefix(OPEN).removesuffix(CLOSE))
    return call["name"], json.dumps(call["arguments"], ensure_ascii=False)


def _call_text(function: Json) -> str:
    call = {"name": function["name"], "arguments": json.loads(function["arguments"])}
    return f"{OPEN}{json.dumps(call, ensure_ascii=False)}{CLOSE}"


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
