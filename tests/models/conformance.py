"""One long turn through every provider's real SDK. The server's answers are scripted.

The model reasons before each step. It looks two orders up and asks for a refund, which pauses.
A new process approves it, and large results force a compaction before a second refund pauses.
The handbook is then revoked, and the turn goes on to its answer.

`python -m tests.models.conformance` runs it and rewrites the table in docs/models.md.
"""

import json
import os
import subprocess
import sys
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from dataclasses import asdict, dataclass
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from langchain.agents import create_agent
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.types import Command

from loadplan import ContextMiddleware, Workspace, action, create_context_agent
from loadplan.context.replay import replay
from loadplan.core.events import Compacted, Packed
from loadplan.workspace import stores_of
from tests.docs.reference import MARK
from tests.support.desk import ME, document, on
from tests.support.loopback import PROVIDERS, Loopback, calls, chat_model, says

ROOT = Path(__file__).parents[2]
PAGE = ROOT / "docs" / "models.md"

NAMES = {
    "openai-chat": "OpenAI, Chat Completions",
    "openai-responses": "OpenAI, Responses",
    "anthropic": "Anthropic",
    "gemini": "Gemini",
    "bedrock": "Bedrock Converse (Claude)",
    "mistral": "Mistral",
    "ollama": "Ollama",
    "deepseek": "DeepSeek",
    "compatible": "An OpenAI-compatible server",
}

CODE = "ZEBRA-7731"
HANDBOOK = f"A damaged order is refunded in full. The refund desk's code is {CODE}."
REQUEST = "Orders A1 and B2 arrived damaged. How is a damaged order refunded? Refund both."
ANSWER = "Done!"
POLICY = {"budget": {"history_tokens": 1200}}


def thought(step):
    return f"Step {step}: the handbook gives the code {CODE}."


def remark(step):
    return f"Working on step {step}, under {CODE}."


def script():
    def step(number, *made):
        return calls(*made, thinking=thought(number), text=remark(number))

    return [
        step(1, ("get_order", {"order_id": "A1"}), ("get_order", {"order_id": "B2"})),
        step(2, ("refund", {"order_id": "A1", "amount": 40})),
        step(3, ("get_log", {"order_id": "A1"})),
        step(4, ("get_log", {"order_id": "B2"})),
        step(5, ("get_log", {"order_id": "A1"})),
        step(6, ("get_order", {"order_id": "B2"})),
        step(7, ("refund", {"order_id": "B2", "amount": 40})),
        calls(("get_order", {"order_id": "B2"}), thinking="A last look."),
        says(ANSWER, thinking="All done."),
    ]


@dataclass
class Case:
    provider: str
    middleware: bool
    streamed: bool
    url: str
    error: str = ""
    reply: str = ""

    @property
    def thread(self):
        entry = "middleware" if self.middleware else "graph"
        return f"{self.provider}-{entry}-{'streamed' if self.streamed else 'whole'}"


class Shop:
    """The agents of one process. What they share with the other process is in `folder`."""

    def __init__(self, folder, workspace, saver):
        self.folder, self.workspace, self.saver = folder, workspace, saver
        self._agents = {}

    def paid(self, case):
        book = self.folder / f"{case.thread}.paid"
        return book.read_text().split() if book.exists() else []

    def tools(self, case):
        def get_order(order_id: str) -> dict:
            """Look an order up."""
            return {"order_id": order_id, "amount": 40}

        def get_log(order_id: str) -> str:
            """Read an order's log."""
            return "The parcel was scanned at the depot. " * 50

        def refund(order_id: str, amount: int) -> dict:
            """Refund an order."""
            with (self.folder / f"{case.thread}.paid").open("a") as book:
                print(order_id, file=book)
            return {"order_id": order_id, "amount": amount, "status": "refunded"}

        reads = [action(tool, effect="read") for tool in (get_order, get_log)]
        return [*reads, action(refund, approval=True)]

    def agent(self, case):
        chat = chat_model(case.provider, case.url)
        shared = {"workspace": self.workspace, "policy": POLICY, "tools": self.tools(case)}
        if case.middleware:
            ours = ContextMiddleware(**shared)
            return create_agent(chat, middleware=[ours], checkpointer=self.saver)
        return create_context_agent(chat, **shared)

    def advance(self, case, request=None):
        """Send the request, or else approve what waits. A case that has failed is left alone."""
        if case.error:
            return
        try:
            if case.thread not in self._agents:
                self._agents[case.thread] = self.agent(case)
            agent, config = self._agents[case.thread], on(case.thread)
            if request:
                given = {"messages": [("user", request)]}
            else:
                [pause] = agent.get_state(config).interrupts
                given = Command(resume={pause.id: {"type": "approve"}})

            modes = ["values", "messages"] if case.streamed else ["values"]
            events = agent.stream(given, config, context=ME, stream_mode=modes)
            states = [value for mode, value in events if mode == "values" and "messages" in value]
            case.reply = states[-1]["messages"][-1].text if states else ""
        except Exception as error:
            case.error = f"{type(error).__name__}: {error}"


@contextmanager
def shop_in(folder):
    with (
        Workspace(folder / "workspace") as workspace,
        SqliteSaver.from_conn_string(str(folder / "agent.db")) as saver,
    ):
        yield Shop(folder, workspace, saver)


@dataclass
class Result:
    case: Case
    seen: list
    """The nine requests, as the model read them."""
    streams: set
    refusals: list
    paid: list
    compactions: int
    replays: list

    @property
    def sends_reasoning(self):
        return bool(self.seen[1].thinking)

    @property
    def first_compacted(self):
        """The number of the first request that holds folded history."""
        openings = [seen.messages[1]["content"] for seen in self.seen]
        return next(n for n, text in enumerate(openings) if text.startswith("<memory>"))


def run(folder, providers=PROVIDERS):
    with ExitStack() as stack:
        shop = stack.enter_context(shop_in(folder))
        shop.workspace.ingest([document("handbook", HANDBOOK)])

        cases, servers = [], []
        for combination in product(providers, (False, True), (False, True)):
            servers.append(stack.enter_context(Loopback(*script())))
            cases.append(Case(*combination, servers[-1].url))
        stack.enter_context(patch.dict(os.environ, servers[0].env))

        for case in cases:
            shop.advance(case, REQUEST)
        cases = _approve_in_a_new_process(folder, cases)
        shop.workspace.revoke("handbook", tenant=ME.tenant)
        for case in cases:
            shop.advance(case)
        return [_result(shop, case, server) for case, server in zip(cases, servers, strict=True)]


def _approve_in_a_new_process(folder, cases):
    shared = folder / "cases.json"
    shared.write_text(json.dumps([asdict(case) for case in cases]))
    subprocess.run([sys.executable, "-m", __spec__.name, folder], cwd=ROOT, check=True)
    return [Case(**fields) for fields in json.loads(shared.read_text())]


def _approve_here(folder):
    shared = folder / "cases.json"
    cases = [Case(**fields) for fields in json.loads(shared.read_text())]
    with shop_in(folder) as shop:
        for case in cases:
            shop.advance(case)
    shared.write_text(json.dumps([asdict(case) for case in cases]))


def _result(shop, case, server):
    stores = stores_of(shop.workspace)
    manifests = [packed.manifest for packed in stores.ledger.events(case.thread, Packed)]
    return Result(
        case,
        seen=server.seen,
        streams=set(server.streamed),
        refusals=server.refusals,
        paid=shop.paid(case),
        compactions=len(stores.ledger.events(case.thread, Compacted)),
        replays=[replay(manifest, stores.contents).status for manifest in manifests],
    )


def _steps(seen):
    return [message for message in seen.messages if message.get("tool_calls")]


def _reasoned(result, *thoughts):
    return list(thoughts) if result.sends_reasoning else []


def tool_loop(result):
    assert (result.case.error, result.refusals, result.case.reply) == ("", [], ANSWER)
    # Ollama's client always streams.
    assert result.streams == {result.case.streamed or result.case.provider == "ollama"}

    [step] = _steps(result.seen[1])
    assert (step["content"], len(step["tool_calls"])) == (remark(1), 2)
    assert result.seen[1].thinking == _reasoned(result, thought(1))


def resume(result):
    before, after = result.seen[1:3]
    assert after.messages[: len(before.messages)] == before.messages
    assert after.thinking == _reasoned(result, thought(1), thought(2))
    assert result.paid == ["A1", "B2"]


def compaction(result):
    assert result.compactions
    assert remark(1) in str(result.seen[result.first_compacted - 1].messages)
    # Each log may force a compaction, and step 6 is the first after them.
    folded, following = result.seen[result.first_compacted], result.seen[6]
    assert thought(1) not in folded.thinking
    assert remark(1) not in str(_steps(folded))
    assert following.thinking[-1:] == _reasoned(result, thought(6))


def revocation(result):
    before, after, following = result.seen[6:]
    assert CODE in str(before.messages)
    assert CODE not in str([after.messages, following.messages])
    assert _steps(after)[-1]["tool_calls"][0]["function"]["name"] == "refund"
    assert following.thinking == _reasoned(result, "A last look.")


def replays(result):
    assert result.replays == ["match"] * len(script())


CHECKS = {
    "Tool loop": tool_loop,
    "Resume": resume,
    "Compaction": compaction,
    "Revocation": revocation,
    "Replay": replays,
}


def _reasoning(result):
    if not result.sends_reasoning:
        return "never"
    if result.seen[result.first_compacted].thinking:
        return "while its step is shown"
    return "while all before it is unchanged"


def table(results):
    providers = defaultdict(dict)
    for result in results:
        providers[_reasoning(result)][NAMES[result.case.provider]] = None

    rows = [("Reasoning is sent back", "To"), ("---", "---")]
    rows += [(when, "; ".join(names)) for when, names in providers.items()]
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


def page(results):
    written, _, _ = PAGE.read_text().partition(MARK)
    return f"{written}{MARK}\n{table(results)}"


if __name__ == "__main__":
    if len(sys.argv) > 1:
        _approve_here(Path(sys.argv[1]))
    else:
        with TemporaryDirectory() as scratch:
            PAGE.write_text(page(run(Path(scratch))))
