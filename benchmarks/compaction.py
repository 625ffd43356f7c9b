"""Measure what compaction keeps: the arguments that later tool calls needed.

python benchmarks/compaction.py TRAJECTORIES.jsonl [--half tuning|confirming] [--limit N]

Each recorded conversation (tau-bench's airline runs, as OpenAI messages) is replayed through
Loadplan and through stock `create_agent` with `trim_messages`. A call is scored if the history
before it is over the budget and gave it an argument value of 3 to 40 characters. It is kept if
every such value is still in the request, outside the system prompt.
"""

import argparse
import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from langchain.agents import create_agent
from langchain.agents.middleware import wrap_model_call
from langchain_core.messages import AIMessage, BaseMessage, convert_to_messages, trim_messages
from langchain_core.tools import StructuredTool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command
from scripted import UNCHECKED, Scripted, calling, text_of

from loadplan import Workspace, action, create_context_agent
from loadplan.core.values import leaves, spelled
from loadplan.local.choose import choose_counter

TOKENIZER = "mistral:tekken-v3"
WRITES = ("book", "cancel", "update", "send", "transfer")
VALUE_LENGTHS = range(3, 41)


def tokens(messages: list[BaseMessage]) -> int:
    counter = choose_counter(TOKENIZER)
    return sum(counter.count_text(text_of([message])) for message in messages)


@dataclass
class Replay:
    """Plays one recording's model and tools, and scores each request that it is sent."""

    messages: list[BaseMessage]
    budget: int
    place: int = 0
    lost: list[list[str]] = field(default_factory=list)
    """For each scored call, the values that its request lacked."""
    sizes: list[int] = field(default_factory=list)

    def play(self, agent, thread: str) -> None:
        config = {"configurable": {"thread_id": thread}}
        for place, message in enumerate(self.messages):
            if message.type == "human":
                self.place = place
                out = agent.invoke({"messages": [("user", message.text)]}, config)
                while pauses := out.get("__interrupt__"):
                    out = agent.invoke(Command(resume={pauses[0].id: {"type": "approve"}}), config)

    def reply(self, request: list[BaseMessage]) -> AIMessage:
        following = self.messages[self.place + 1 : self.place + 2]
        if not following or following[0].type != "ai":
            # The recording has ended, or its last reply was sent back for a repair.
            return AIMessage("Is there anything else?")

        self.place += 1
        if not (calls := following[0].tool_calls):
            return AIMessage(following[0].text)

        [call] = calls
        self._score(call["args"], [message for message in request if message.type != "system"])
        self.place += 1
        return calling((call["name"], call["args"]), text=following[0].text)

    def tools(self) -> Iterator[StructuredTool]:
        for name in sorted({call["name"] for m in self.messages for call in _calls(m)}):
            yield StructuredTool.from_function(
                lambda **_: self.messages[self.place].text,
                name=name,
                description=name,
                args_schema={"type": "object", "properties": {}},
            )

    def _score(self, args: dict, request: list[BaseMessage]) -> None:
        history = self.messages[: self.place]
        values = {spelled(leaf) for _, leaf in leaves(args)}
        needed = [v for v in sorted(values) if len(v) in VALUE_LENGTHS and v in text_of(history)]
        if needed and tokens(history) > self.budget:
            self.lost.append([value for value in needed if value not in text_of(request)])
            self.sizes.append(tokens(request))


def _calls(message: BaseMessage) -> list:
    return getattr(message, "tool_calls", [])


def loadplan(replay: Replay, system: str, workspace: Workspace):
    budget = {"tokenizer": TOKENIZER, "history_tokens": replay.budget}
    budget |= {"max_input_tokens": 8000, "result_tokens": 1200}
    return create_context_agent(
        Scripted(script=replay.reply),
        [action(t, "write" if t.name.startswith(WRITES) else "read") for t in replay.tools()],
        system_prompt=system,
        workspace=workspace,
        policy={"answer": UNCHECKED, "budget": budget},
    )


def stock(replay: Replay, system: str, _: Workspace):
    @wrap_model_call
    def trim(request, handler):
        kept = trim_messages(
            request.messages,
            max_tokens=replay.budget,
            token_counter=tokens,
            start_on=("human", "ai"),
        )
        return handler(request.override(messages=kept))

    return create_agent(
        Scripted(script=replay.reply),
        list(replay.tools()),
        system_prompt=system,
        middleware=[trim],
        checkpointer=InMemorySaver(),
    )


def measure(name: str, build, recordings: list[dict], options: argparse.Namespace) -> None:
    lost, sizes = [], []
    with TemporaryDirectory() as folder, Workspace(folder) as workspace:
        for recording in recordings:
            system, *messages = convert_to_messages(recording["messages"])
            replay = Replay(messages, options.history_tokens)
            replay.play(build(replay, system.text, workspace), recording["id"])
            lost += replay.lost
            sizes += replay.sizes
            if options.verbose and any(replay.lost):
                print(f"    {recording['id']} lost {[values for values in replay.lost if values]}")

    kept, scored = lost.count([]), max(len(lost), 1)
    print(
        f"{name}: {kept} of {len(lost)} calls kept their arguments ({kept / scored:.1%}), "
        f"in {sum(sizes) // scored} tokens of messages on average",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trajectories", type=Path)
    parser.add_argument("--half", choices=["tuning", "confirming"], help="split by task")
    parser.add_argument("--limit", type=int, help="the most conversations to replay")
    parser.add_argument("--history-tokens", type=int, default=1000)
    parser.add_argument("--verbose", action="store_true", help="list the values that were lost")
    options = parser.parse_args()

    lines = options.trajectories.read_text(encoding="utf-8").splitlines()
    recordings = [json.loads(line) for line in lines]
    if options.half:
        # An id is TASK-TRIAL. Trials of one task stay together, since they resemble each other.
        tasks = list(dict.fromkeys(each["id"].partition("-")[0] for each in recordings))
        chosen = tasks[options.half == "confirming" :: 2]
        recordings = [each for each in recordings if each["id"].partition("-")[0] in chosen]

    measure("Loadplan", loadplan, recordings[: options.limit], options)
    measure("Stock, trim_messages", stock, recordings[: options.limit], options)


if __name__ == "__main__":
    main()
