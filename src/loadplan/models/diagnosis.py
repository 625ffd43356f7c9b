"""Makes one small call with a tool, and says what works and what to set."""

from collections.abc import Callable
from typing import Literal

from langchain_core.messages import AIMessage

from loadplan.blocking import run_sync
from loadplan.core.errors import LoadplanError
from loadplan.core.packet import Limits, Message, Model, Packet, Prompt, Reply
from loadplan.core.record import Record
from loadplan.models.chat import ChatAdapter, invoke
from loadplan.models.providers import is_ollama_as_openai
from loadplan.models.reply import StreamedCalls, out_of_room
from loadplan.models.request import ChatCall
from loadplan.policies.budget import BudgetPolicy
from loadplan.policies.policy import Policy

_QUESTION = "What is the weather in Oslo? Use the tool."
_TOOL = {
    "type": "function",
    "function": {
        "name": "get_weather",
        "description": "Get the weather in a city.",
        "parameters": {
            "type": "object",
            "properties": {"city": {"type": "string"}},
            "required": ["city"],
        },
    },
}


class CheckResult(Record):
    check: str
    result: Literal["ok", "note", "failed"]
    detail: str


def examine(choose: Callable[[], Model], policy: Policy) -> list[CheckResult]:
    """Set the model up, make one call to it, and return the result of each check."""
    try:
        model = choose()
        if not isinstance(model, ChatAdapter):
            detail = "The reader needs no key and calls no tools. Name a chat model with --model."
            return [CheckResult(check="model", result="note", detail=detail)]
        chosen = policy.budget.defaults_for(model.limits)
    except LoadplanError as error:
        return [CheckResult(check="connection", result="failed", detail=str(error))]

    budget = policy.budget.replace(**chosen)
    window = _window(model, budget)
    try:
        reply, message = _call(model, budget, limits_output="output_reserve" not in chosen)
    except LoadplanError as error:
        return [CheckResult(check="connection", result="failed", detail=str(error)), window]

    return [
        _connection(model, reply),
        window,
        _tool_call(reply, model.limits, budget),
        _reasoning(model, reply, message),
    ]


def _call(
    model: ChatAdapter, budget: BudgetPolicy, limits_output: bool
) -> tuple[Reply, AIMessage | None]:
    received: list[AIMessage] = []

    async def send(call: ChatCall, stream: StreamedCalls) -> AIMessage:
        received.append(await invoke(call, stream))
        return received[-1]

    prompt = Prompt(messages=(Message(role="user", content=_QUESTION),), tools=(_TOOL,))
    packet = Packet(
        prompt=prompt,
        items=(),
        question=_QUESTION,
        max_output_tokens=budget.output_reserve,
        limits_output=limits_output,
    )
    return run_sync(model.complete(packet, send)), received[-1] if received else None


def _connection(model: Model, reply: Reply) -> CheckResult:
    if reply.usage is None:
        detail = f"{model.name} answered, but reported no usage, so costs will be estimates."
        return CheckResult(check="connection", result="note", detail=detail)

    used = f"{reply.usage.input_tokens} tokens in and {reply.usage.output_tokens} out"
    return CheckResult(check="connection", result="ok", detail=f"{model.name} answered: {used}.")


def _window(model: ChatAdapter, budget: BudgetPolicy) -> CheckResult:
    window = model.limits.window
    request = min(budget.max_input_tokens, window - budget.output_reserve) if window else None
    sizes = (
        f"A request may take {request or budget.max_input_tokens:,} tokens, and "
        f"{budget.output_reserve:,} are kept for the reply."
    )
    if request is not None and request <= 0:
        detail = f"The limit on a reply takes all of the window of {window:,} tokens. Lower it."
        return CheckResult(check="window", result="failed", detail=detail)
    if window:
        return CheckResult(check="window", result="ok", detail=f"{window:,} tokens. {sizes}")

    advice = "It is learnt from the first overflow. Set model.window in the policy to spare that."
    if is_ollama_as_openai(model.endpoints[0].chat):
        advice += " This address cannot set Ollama's window, so prefer ollama:NAME."
    return CheckResult(check="window", result="note", detail=f"Not known. {sizes} {advice}")


def _tool_call(reply: Reply, limits: Limits, budget: BudgetPolicy) -> CheckResult:
    call = next(iter(reply.calls), None)
    if reply.refusal:
        problem = f"The provider declined to answer ({reply.refusal}). Check its content filter."
    elif reply.cut_off:
        problem = out_of_room(limits, budget.output_reserve, reply)
    elif call is None:
        problem = (
            "The model replied with text and called no tool. Choose a model that calls tools, and "
            "check that the server parses its calls."
        )
    elif call.error or call.name != "get_weather" or "oslo" not in str(call.args).lower():
        problem = f"The model's call was wrong: {call.error or call.name}. Choose a larger model."
    else:
        return CheckResult(check="tool calls", result="ok", detail="The model called the tool.")
    return CheckResult(check="tool calls", result="failed", detail=problem)


def _reasoning(model: ChatAdapter, reply: Reply, message: AIMessage | None) -> CheckResult:
    tokens = reply.usage.reasoning_tokens if reply.usage else 0
    blocks = message.content_blocks if message else ()
    if tokens or any(block["type"] == "reasoning" for block in blocks):
        size = f" for {tokens:,} tokens" if tokens else ""
        detail = f"The model reasoned{size}."
        return CheckResult(
            check="reasoning", result="note" if reply.cut_off else "ok", detail=detail
        )

    detail = "The model showed no reasoning."
    if model.endpoints[0].profile.get("reasoning_output"):
        detail += " It can reason: set its option for that in [model.settings]."
    return CheckResult(check="reasoning", result="note", detail=detail)
