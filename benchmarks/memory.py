"""How often the memory that a request needs is shown, among one user's 200 memories.

    python benchmarks/memory.py [tuning|set_aside]

The memories and the requests are model-written and model-labelled. Most requests share no word
with the memory that they need. The chat model is scripted: only what it is sent is measured.
"""

import json
import sys
import tempfile
from pathlib import Path
from statistics import mean

from langchain_core.messages import AIMessage

from loadplan import Workspace, create_context_agent
from tests.support.scripted import Scripted, calls

DATA = Path(__file__).parent / "memories"


def remember_all(workspace: Workspace, memories: list[str]) -> None:
    for start in range(0, len(memories), 20):
        some = memories[start : start + 20]
        keeping = calls(*(("remember", {"text": text}) for text in some), distinct_ids=True)
        policy = {"memory": {"enabled": True}}
        agent = create_context_agent(Scripted(keeping, "Ok."), workspace=workspace, policy=policy)
        agent.invoke({"messages": [("user", "\n\n".join(some))]})


def measure(workspace: Workspace, questions: list[dict[str, str]], **memory: int) -> str:
    model = Scripted(AIMessage("Ok."))
    policy = {"memory": {"enabled": True, **memory}}
    agent = create_context_agent(model, workspace=workspace, policy=policy)
    for each in questions:
        agent.invoke({"messages": [("user", each["request"])]})

    found = sum(each["needs"] in s.last for each, s in zip(questions, model.sent, strict=True))
    shown = mean(sent.last.count("<source>") for sent in model.sent)
    return f"{found} of {len(questions)} ({found / len(questions):.0%}), {shown:.0f} shown"


def main(half: str = "set_aside") -> None:
    memories = (DATA / "memories.txt").read_text().splitlines()
    questions = [json.loads(line) for line in (DATA / f"{half}.jsonl").read_text().splitlines()]

    with tempfile.TemporaryDirectory() as folder, Workspace(folder) as workspace:
        remember_all(workspace, memories)
        print(f"{len(workspace.memories(tenant='default', state='kept', limit=1000))} memories")
        print("default policy:", measure(workspace, questions))
        print("max_shown = 5: ", measure(workspace, questions, max_shown=5))


if __name__ == "__main__":
    main(*sys.argv[1:])
