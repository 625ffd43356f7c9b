"""Prompts and packets for the tests of the model layer."""

from loadplan.core.items import ToolCall
from loadplan.core.packet import Message, Packet, Prompt

SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def tool(name, description="", **types):
    properties = {argument: {"type": kind} for argument, kind in types.items()}
    parameters = {"type": "object", "properties": properties, "required": list(types)}
    function = {"name": name, "description": description, "parameters": parameters}
    return {"type": "function", "function": function}


GET_ORDER = tool("get_order", "Look up an order.", order_id="string")
REFUND = tool("refund", "Refund an order.", order_id="string", amount="number")


def asking(text, tools=()):
    return Prompt(messages=(Message(role="user", content=text),), tools=tools)


def after_a_call(text="Où est la commande A1 ?", result='{"total": 40}'):
    call = ToolCall(id="abc123XYZ", name="get_order", args={"order_id": text})
    messages = (
        Message(role="system", content="You work the support desk."),
        Message(role="user", content=text),
        Message(role="assistant", calls=(call,)),
        Message(role="tool", content=result, call_id=call.id),
    )
    return Prompt(messages=messages, tools=(GET_ORDER, REFUND))


def packet(prompt, max_output_tokens=50):
    return Packet(prompt=prompt, items=(), question="", max_output_tokens=max_output_tokens)
