"""Measures how often the right tool is among those offered in an agent's first request.

The folder holds BFCL's tools (`tools.jsonl`: name, description, parameters) and requests
(`queries.jsonl`: query, tool). The model is scripted and only notes what it was offered.
"""

import argparse
import json
import tempfile
from itertools import repeat
from pathlib import Path

from langchain_core.language_models import GenericFakeChatModel
from langchain_core.tools import StructuredTool

from loadplan import Workspace, create_context_agent
from loadplan.graphs.guarded_graph import agent_of


class Onlooker(GenericFakeChatModel):
    offered: set[str] = set()

    def bind_tools(self, tools, **options):
        self.offered = {tool["function"]["name"] for tool in tools}
        return self


def rows(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def as_tool(row):
    schema = {**row["parameters"], "type": "object"}
    return StructuredTool(name=row["name"], description=row["description"], args_schema=schema)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--shown", type=int, default=10)
    parser.add_argument("--limit", type=int, help="Run only the first N requests.")
    options = parser.parse_args()

    tools = [as_tool(row) for row in rows(options.folder / "tools.jsonl")]
    model = Onlooker(messages=repeat("What else?"))
    policy = {
        "budget": {"max_input_tokens": 32_000},
        "answer": {"citations": "optional", "skip": ["support"]},
        "tools": {"max_shown": options.shown},
    }

    hits = []
    with tempfile.TemporaryDirectory() as folder, Workspace(folder) as workspace:
        agent = create_context_agent(
            model, tools, workspace=workspace, policy=policy, checkpointer=False
        )
        catalog = agent_of(agent).catalog
        for case in rows(options.folder / "queries.jsonl")[: options.limit]:
            model.offered = set()
            agent.invoke({"messages": [("user", case["query"])]})
            hits.append(catalog.get(case["tool"]).name in model.offered)

    print(f"The right tool among {options.shown} shown of {len(tools)}:")
    for name, part in {"all": hits, "even rows": hits[::2], "odd rows": hits[1::2]}.items():
        print(f"  {name}: {sum(part)}/{len(part)} ({sum(part) / max(len(part), 1):.1%})")


if __name__ == "__main__":
    main()
