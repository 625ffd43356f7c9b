"""Runs one case through the real graph, in a scratch workspace that borrows the user's corpus."""

import json
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from uuid import uuid4

from langchain_core.language_models import BaseChatModel
from langchain_core.retrievers import BaseRetriever
from langchain_core.runnables import RunnableConfig
from langchain_core.tools import StructuredTool, ToolException
from langgraph.types import Command, Interrupt

from loadplan.context.agent import Agent
from loadplan.context.assembly.cost import total
from loadplan.core.answer import Answer
from loadplan.core.errors import OutageError
from loadplan.core.events import ModelCalled, Packed, Retrieved, TurnStarted
from loadplan.core.items import Evidence, evidence_among
from loadplan.core.manifest import Manifest
from loadplan.core.packet import Counter, Model, Packet, Reply
from loadplan.core.search import Reranker
from loadplan.evals.cases import Call, Case, Decision, Recorded
from loadplan.graphs.agent import build_agent, compile_agent
from loadplan.local.reader import Reader
from loadplan.models.parts import Parts, rerank
from loadplan.policies.policy import Policy
from loadplan.retrievers.search import Search
from loadplan.storage.corpus.corpus import Corpus
from loadplan.storage.stores import Stores
from loadplan.tools.action import Action
from loadplan.workspace import Workspace, stores_of


class CallMade(NamedTuple):
    name: str
    args: dict[str, Any]
    writes: bool
    failed: bool
    is_recorded: bool

    def __str__(self) -> str:
        return str(Call(name=self.name, args=self.args))


@dataclass
class RecordedTools:
    """Stands in for an app's tools with a case's recorded results, so that nothing real is done."""

    results: Sequence[Recorded]
    made: list[CallMade] = field(default_factory=list)
    _used: set[int] = field(default_factory=set)

    def stand_in(self, action: Action) -> Action:
        def answer(**args: Any) -> str:
            return self._answer(action, args)

        tool = StructuredTool(
            name=action.tool.name,
            description=action.schema["function"].get("description", ""),
            args_schema=action.schema["function"]["parameters"],
            func=answer,
            return_direct=action.tool.return_direct,
        )
        # A sub-agent's own tools are real, so it is recorded like any other tool.
        effect = "read" if action.subagent else action.effect
        # The case's own caller gives every decision.
        return replace(action, tool=tool, effect=effect, reconcile=None, approvers=())

    def _answer(self, action: Action, args: dict[str, Any]) -> str:
        """Results that match are given in order, and the last is given again."""
        matching = [at for at, each in enumerate(self.results) if each.matches(action.name, args)]
        at = next((at for at in matching if at not in self._used), matching[-1] if matching else -1)
        self._used.add(at)

        found = self.results[at] if matching else None
        error = found.error if found else "No result is recorded for this call."
        self.made.append(CallMade(action.name, args, action.writes, bool(error), bool(found)))
        if found is None or error:
            raise ToolException(error)
        return found.result if isinstance(found.result, str) else json.dumps(found.result)


@dataclass(frozen=True)
class Setup:
    """What differs from one run of a case to another."""

    case: Case
    policy: Policy
    search: Callable[[Corpus, Policy, Parts], Search] | None = None
    planted: Sequence[BaseRetriever] = ()
    has_evidence: bool = True


@dataclass
class Trial:
    """What was seen of one run of a case."""

    case: Case
    stores: Stores
    thread: str
    found: list[Evidence] = field(default_factory=list)
    found_tokens: int = 0
    manifest: Manifest | None = None
    packets: list[Packet] = field(default_factory=list)
    """The request of each step of the last turn, as the model received it."""
    last_step: int = 0
    """The ledger number of the last of those."""
    answer: Answer | None = None
    calls: list[ModelCalled] = field(default_factory=list)
    seconds: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    """By node."""
    outage: str = ""
    tool_calls: list[CallMade] = field(default_factory=list)
    is_empty_by_design: bool = False

    @property
    def evidence(self) -> list[Evidence]:
        """The evidence in the first request."""
        return evidence_in(*self.packets[:1])


def evidence_in(*packets: Packet) -> list[Evidence]:
    return evidence_among(item for packet in packets for item in packet.items)


class _Packed(Exception):
    """Ends a run that wants no answer."""


@dataclass(frozen=True)
class _Observed:
    """A model whose requests are noted, and passed on only if answers are wanted."""

    model: Model
    answers: bool
    packets: list[Packet]

    def __getattr__(self, name: str) -> Any:
        return getattr(self.model, name)

    async def complete(self, packet: Packet) -> Reply:
        if packet.is_step:
            self.packets.append(packet)
        if not self.answers:
            raise _Packed
        if isinstance(self.model, Reader):
            packet = _scored(packet, self.model.reranker)
        return await self.model.complete(packet)


def _scored(packet: Packet, reranker: Reranker) -> Packet:
    """Score the evidence that a baseline left without scores, since the reader goes by them."""
    bare = [item for item in evidence_in(packet) if item.score is None]
    scores = rerank(
        reranker, packet.question, [f"{item.names}\n{item.text}".lstrip() for item in bare]
    )
    scored = {item.handle: item.replace(score=s) for item, s in zip(bare, scores, strict=True)}
    return packet.replace(items=tuple(scored.get(item.handle, item) for item in packet.items))


@dataclass(frozen=True)
class Bench:
    scratch: Workspace
    model: str | BaseChatModel | None
    answers: bool
    system_prompt: str | None
    retrievers: Sequence[BaseRetriever]
    app: Agent | None = None

    def agent(self, setup: Setup, tools: RecordedTools) -> Agent:
        policy, planted = setup.policy, setup.planted
        if self.app:
            return self.app.moved_to(
                stores_of(self.scratch),
                policy=policy,
                search=self.app.search.under(policy).also_searching(planted),
                catalog=self.app.catalog.with_each(tools.stand_in),
            )
        retrievers = [*self.retrievers, *planted]
        return build_agent(self.model, (), self.system_prompt, self.scratch, policy, retrievers)

    def run(self, setup: Setup) -> Trial:
        stores, thread = stores_of(self.scratch), uuid4().hex
        trial = Trial(setup.case, stores, thread, is_empty_by_design=not setup.has_evidence)
        tools = RecordedTools(setup.case.recorded, trial.tool_calls)
        agent = self.agent(setup, tools)
        if setup.search:
            agent = replace(
                agent, search=setup.search(agent.stores.corpus, setup.policy, agent.parts)
            )

        observed = _Observed(agent.model, self.answers, trial.packets)
        try:
            _drive(replace(agent, model=observed), trial)
        except OutageError as error:
            trial.outage = str(error)
        _read_ledger(trial, agent.model.counter)
        stores.actions.forget(thread)  # Or its keys would hold back the next trial.
        return trial


@contextmanager
def scratch_beside(corpus: Corpus) -> Iterator[Workspace]:
    """Open a workspace whose threads are thrown away, and whose documents are the corpus's."""
    with TemporaryDirectory(prefix="loadplan-eval-") as folder, Workspace(folder) as scratch:
        stores_of(scratch).corpus = corpus
        yield scratch


def _drive(agent: Agent, trial: Trial) -> None:
    """Run every turn of the case. Only what the last one does is kept."""
    case, config = trial.case, RunnableConfig(configurable={"thread_id": trial.thread})
    graph = compile_agent(agent, None, None if case.turns or agent.catalog.own else False)
    history, decisions = [(said.role, said.content) for said in case.history], list(case.decisions)
    scope = {"as_of": case.as_of and case.as_of.isoformat(), "where": case.where or None}

    for text in (*case.turns, case.question):
        for seen in (trial.packets, trial.seconds, trial.tool_calls):
            seen.clear()
        given: Any = {"messages": [*history, ("user", text)], **scope}
        with suppress(_Packed):
            while pause := _run(
                graph.stream(given, config, context=case.asker, stream_mode="updates"), trial
            ):
                given = Command(resume={pause.id: _decide(pause.value, decisions)})


def _decide(question: dict[str, Any], unused: list[Decision]) -> dict[str, Any]:
    """Answer a pause with the first unused decision that is for it, or else approve."""
    [request] = question["action_requests"]
    if request["question"] == "outcome":
        return {"type": "reject"}  # Nothing real was done, so nobody can say.

    for decision in unused:
        if decision.call is None or decision.call.matches(request["name"], request["args"]):
            unused.remove(decision)
            edit = {"edited_action": {"args": decision.args}}
            return {"type": decision.type, "message": decision.message, **edit}
    return {"type": "approve"}


def _run(stream: Iterator[Any], trial: Trial) -> Interrupt | None:
    pause, trial.answer, last = None, None, time.perf_counter()
    for updates in stream:
        ((node, update),) = updates.items()
        trial.seconds[node] += time.perf_counter() - last
        last = time.perf_counter()
        if node == "__interrupt__":
            [pause] = update
        elif update and update.get("structured_response"):
            trial.answer = Answer(**update["structured_response"])
    return pause


def _read_ledger(trial: Trial, counter: Counter) -> None:
    ledger, thread = trial.stores.ledger, trial.thread
    first = max((each.seq for each in ledger.entries(thread, TurnStarted)), default=0)
    entries = ledger.entries(thread, between=(first, ledger.head(thread)))
    trial.calls = [each.event for each in entries if isinstance(each.event, ModelCalled)]

    for entry in entries:
        if isinstance(entry.event, Packed) and entry.event.purpose == "step":
            trial.manifest, trial.last_step = trial.manifest or entry.event.manifest, entry.seq

    for search in [each.event for each in entries if isinstance(each.event, Retrieved)][:1]:
        trial.found = evidence_among(trial.stores.contents.load(search.found))
        trial.found_tokens = total((item.replace(handle="S99") for item in trial.found), counter)
