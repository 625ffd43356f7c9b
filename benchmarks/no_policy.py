"""Compare requests with stock `create_agent`'s, on a large model and with no policy.

python benchmarks/no_policy.py FOLDER [--limit N] [--verbose]

FOLDER holds tau-bench's recorded airline runs (trajectories.jsonl) and their tools' schemas
(tools.jsonl). A scripted model with a 128,000-token profile replays each run through both agents,
and repeats its reply if it is asked for a repair. Two things are counted:

- Calls whose request lacked an argument value that the recorded model could read.
- Tokens that a prefix cache cannot serve: all from the first tool or message in which a request
  differs from the one before it.
"""

import argparse
import json
from collections import Counter
from dataclasses import dataclass, field
from itertools import takewhile
from operator import eq
from pathlib import Path
from tempfile import TemporaryDirectory

from compaction import TOKENIZER, Replay
from langchain.agents import create_agent
from langchain_core.messages import AIMessage, BaseMessage, convert_to_messages
from langchain_core.tools import StructuredTool
from langchain_core.utils.function_calling import convert_to_openai_tool
from langgraph.checkpoint.memory import InMemorySaver
from scripted import Scripted, text_of

from loadplan import Workspace, create_context_agent
from loadplan.core.values import leaves, spelled
from loadplan.local.choose import choose_counter

PROFILE = {"max_input_tokens": 128_000, "max_output_tokens": 16_384, "tool_calling": True}


class Model(Scripted):
    """Shows its script the tools, as a first message."""

    def bind_tools(self, tools, **kwargs):
        return self.bind(tools=[convert_to_openai_tool(tool) for tool in tools])

    def _generate(self, messages, stop=None, run_manager=None, tools=(), **kwargs):
        return super()._generate([AIMessage(json.dumps(tools)), *messages])


@dataclass
class Measured(Replay):
    system: str = ""
    previous: list[tuple[str, str]] = field(default_factory=list)
    counts: Counter = field(default_factory=Counter)

    def reply(self, request: list[BaseMessage]) -> AIMessage:
        self._count(request)
        if (last := self.messages[self.place]).type == "ai":
            self.counts["repairs"] += 1
            return AIMessage(last.text)
        return super().reply(request)

    def _count(self, request: list[BaseMessage]) -> None:
        parts = [(message.type, text_of([message])) for message in request]
        shared = sum(takewhile(bool, map(eq, self.previous, parts)))
        sizes = [choose_counter(TOKENIZER).count_text(text) for _, text in parts]

        self.counts["requests"] += 1
        self.counts["tokens"] += sum(sizes)
        self.counts["uncached"] += sum(sizes[shared:])
        self.counts["first requests"] += 0 if self.previous else sum(sizes)
        self.counts["breaks"] += shared < len(self.previous)
        self.previous = parts

    def _score(self, args: dict, _: list[BaseMessage]) -> None:
        # The tools' schemas, which come first, are left out on both sides.
        could_read = self.system + text_of(self.messages[: self.place])
        sent = "\n".join(text for _, text in self.previous[1:])
        values = {spelled(leaf) for _, leaf in leaves(args)}
        self.lost.append([v for v in sorted(values) if v in could_read and v not in sent])

    def tools_of(self, schemas: list[dict]) -> list[StructuredTool]:
        return [
            StructuredTool.from_function(
                lambda **_: self.messages[self.place].text,
                name=schema["name"],
                description=schema["description"],
                args_schema=schema["parameters"],
            )
            for schema in schemas
        ]


def loadplan(model, tools, system: str, workspace: Workspace):
    return create_context_agent(model, tools, system_prompt=system, workspace=workspace)


def stock(model, tools, system: str, _: Workspace):
    return create_agent(model, tools, system_prompt=system, checkpointer=InMemorySaver())


def measure(build, recordings: list[dict], schemas: list[dict], verbose: bool) -> Counter:
    counts = Counter()
    with TemporaryDirectory() as folder, Workspace(folder) as workspace:
        for recording in recordings:
            system, *messages = convert_to_messages(recording["messages"])
            if messages[-1].type == "human":  # The user's goodbye has no recorded reply.
                messages.pop()

            run = Measured(messages, budget=0, system=system.text)
            model = Model(script=run.reply, profile=PROFILE)
            run.play(build(model, run.tools_of(schemas), system.text, workspace), recording["id"])

            run.counts["recorded calls"] = sum(message.type == "tool" for message in messages)
            run.counts["calls"] = len(run.lost)
            run.counts["calls lacking an argument"] = sum(map(bool, run.lost))
            counts.update(run.counts)
            if verbose:
                print(recording["id"], dict(run.counts), list(filter(None, run.lost)), flush=True)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--limit", type=int, help="the most conversations to replay")
    parser.add_argument("--verbose", action="store_true", help="give each conversation's counts")
    options = parser.parse_args()

    def read(name: str) -> list[dict]:
        lines = (options.folder / name).read_text(encoding="utf-8").splitlines()
        return [json.loads(line) for line in lines]

    recordings, schemas = read("trajectories.jsonl")[: options.limit], read("tools.jsonl")
    ours, theirs = (measure(b, recordings, schemas, options.verbose) for b in (loadplan, stock))

    print(f"{'':28}{'Loadplan':>12}{'Stock':>12}")
    for name in dict.fromkeys([*ours, *theirs]):
        print(f"{name:28}{ours[name]:12,}{theirs[name]:12,}")
    print(f"Uncached tokens are {ours['uncached'] / theirs['uncached']:.3f} times stock's.")


if __name__ == "__main__":
    main()
