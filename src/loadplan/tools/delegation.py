"""Runs a sub-agent on a thread of its own, and brings back its pause or its result."""

from contextlib import AbstractContextManager
from functools import partial
from typing import Any

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage
from langchain_core.runnables.config import merge_configs
from langgraph.config import get_config
from langgraph.runtime import get_runtime
from langgraph.types import Command, StateSnapshot

from loadplan.blocking import Wait
from loadplan.context.app_access import AppAccess, thread_access
from loadplan.context.budget import claim_call, spent_on
from loadplan.context.callbacks import ambient_config
from loadplan.context.evidence import said_and_read
from loadplan.context.model_calls import latest_manifest
from loadplan.context.redaction import real_call
from loadplan.context.run import ParentRun, Run, get_value, put_value
from loadplan.context.state import CallState, PendingCall, Spending
from loadplan.context.transcript import last_turn
from loadplan.core.access import Label, Trust, inherit
from loadplan.core.answer import Answer, Status
from loadplan.core.errors import DecisionError, NotFoundError
from loadplan.core.events import (
    SUBAGENT_THREAD,
    Decided,
    Delegated,
    Gated,
    Intended,
    ModelCalled,
    Paused,
    TurnEnded,
    TurnStarted,
)
from loadplan.core.items import STEP_TEXT, Item, Kind, Outcome, ToolResult
from loadplan.langgraph_internals import CALLER, PARENT_RUN, for_another_thread
from loadplan.models.reply import usage_of
from loadplan.storage.fence import unfenced
from loadplan.storage.withholding import ThreadAccess
from loadplan.text.sentences import CITATION
from loadplan.tools.action import Action, SubagentTool, safe_name
from loadplan.tools.content import result_text
from loadplan.tools.gating import GatedCall
from loadplan.tools.provenance import with_parents
from loadplan.tools.running import Ending, Result, Work


def thread_of(pending: PendingCall) -> str:
    return SUBAGENT_THREAD + (pending.action_id or pending.id)


def start(run: Run, gated: GatedCall, tool: SubagentTool) -> Work:
    """Link the sub-agent's thread to this one. Return the work that takes it as far as it goes."""
    pending, chain = gated.pending, run.parent.chain if run.parent else []
    most = min(each.tools.max_depth for each in (run.policy, *(above.policy for above in chain)))
    if len(chain) >= most:
        return partial(_too_deep, most)

    thread, stores = thread_of(pending), run.stores
    text = real_call(gated.proposal).args["task"]
    if (date := run.state.thread.as_of) and tool.agent is None:
        text += f"\n\nAnswer as of {date.date()}."
    task = Item(kind=Kind.REQUEST, text=text, label=gated.proposal.label, delegated=True)
    if not pending.delegated:
        with stores.database.write():
            turn = run.state.thread.turn
            run.record(Delegated(action=pending.id, tool=tool.name, thread=thread, turn=turn))
            stores.threads.enter(thread, run.caller, "")
            pending.delegated = True

    parent = ParentRun(
        thread=run.thread_id,
        turn=run.state.thread.turn,
        head=run.state.thread.head,
        task=task,
        grounds=_grounds_for_a_task(run),
        policy=run.policy,
        where=run.state.thread.where,
        as_of=run.state.thread.as_of,
        spent=run.state.spent.model_copy(),
        running=[thread_of(each) for each in run.state.calls.pending],
        family=run.family,
        parent=run.parent,
    )
    child = _ChildRun(run, tool, thread, parent, get_value(run, pending.answer))
    pending.question = pending.answer = ""
    return child.go


def note_pause(run: Run, gated: GatedCall, question: dict[str, Any]) -> None:
    """Keep what a sub-agent asks, until this agent's `approve` puts it to the caller."""
    labels = [gated.proposal.label]
    if question["pause"]:
        _, ruling = _childs_pause(run, gated.pending, question)
        labels += run.stores.contents.labels([ruling.call])
    else:
        child = ThreadAccess(run.stores, thread_of(gated.pending), run.caller)
        labels.append(child.label(child.withholder()))

    label = inherit(run.caller.tenant, labels)
    AppAccess(thread_access(), arguments=question["value"]).note_question(question["value"], label)
    gated.pending.question = put_value(run, question, label)


def repeat_pause(run: Run, gated: GatedCall) -> int:
    """Record a sub-agent's pause as this thread's. Return 0 if it is a question of the app's."""
    question = get_value(run, gated.pending.question)
    if not (question and question["pause"]):
        return 0
    pause, ruling = _childs_pause(run, gated.pending, question)
    run.record(ruling)
    return run.record(pause.replace(via=(gated.facts.call.name, *pause.via)))


def rewind_if_answered(run: Run, pending: PendingCall) -> None:
    """Have a sub-agent fork at the pause that waits here, if it has since gone past it."""
    question = get_value(run, pending.question)
    if run.nested or not (question and question["pause"]):
        return
    if run.stores.ledger.entries(thread_of(pending), Paused, Decided)[-1].seq > question["pause"]:
        pending.answer = put_value(run, {"id": question["id"], "rewind": True}, run.own_label)


def with_childs_label(run: Run, result: ToolResult, thread: str) -> ToolResult:
    """Return a sub-agent's result with the label and the trust of all that its reply drew on."""
    ended = last_turn(run.stores, thread)
    labels = [result.label, *run.stores.contents.labels([ended.reply] if ended else [])]
    label = inherit(run.caller.tenant, labels)
    trust = Trust.PUBLIC if label.untrusted else Trust.INTERNAL
    return result.replace(label=label, trust=trust, thread=thread)


def stopped(run: Run, pending: PendingCall, action: Action | None) -> tuple[Outcome, str]:
    """Return the outcome and the text for a sub-agent that a new request has stopped."""
    stores, thread = run.stores, thread_of(pending)
    text = "Stopped: the user wrote again before it ended."
    tool = action.subagent if action else None

    if tool and tool.agent:
        threads = (thread, *stores.ledger.descendants(thread))
        begun = [event.tool for each in threads for event in stores.ledger.events(each, Intended)]
        names = ", ".join(dict.fromkeys(begun)) or "none"
        return Outcome.CANCELLED, f"{text} Actions that it had begun: {names}."

    # A plain graph keeps no record of its effects. Its messages show some of them.
    text += " It may have made changes already, so do not give it the same work again unchecked."
    if tool:
        with _outside_the_parents_run():
            graph = tool.graph.copy({"checkpointer": stores.checkpoints})
            state = graph.get_state({"configurable": {"thread_id": thread}})
        text += _tools_that_ran(state.values)
    return Outcome.UNKNOWN, text


def _tools_that_ran(values: dict[str, Any]) -> str:
    results = [each for each in values.get("messages", ()) if isinstance(each, ToolMessage)]
    names = dict.fromkeys(safe_name(each.name or "") for each in results)
    return f" These tools of its own had run: {', '.join(names)}." if names else ""


def count_spending(run: Run, pending: PendingCall) -> None:
    """Add what a sub-agent and those below it have spent to this turn's spending."""
    thread = thread_of(pending)
    run.state.spent += spent_on(run.stores, [thread, *run.stores.ledger.descendants(thread)])


class _OutOfStepsError(Exception):
    """A plain graph may make no more model calls."""


class _StepLimit(BaseCallbackHandler):
    """Stops a plain graph before a model call that its parents' limits do not allow."""

    raise_error = True

    def __init__(self, run: Run, parent: ParentRun, thread: str) -> None:
        self._claim = partial(claim_call, run.stores, parent, thread)
        self.made = 0

    def on_chat_model_start(self, *_: Any, **__: Any) -> None:
        if stop := self._claim(Spending(steps=self.made), 0):
            raise _OutOfStepsError(stop)
        self.made += 1


class _ChildRun:
    """One go at a sub-agent's thread: it is begun, resumed, or found to have ended."""

    def __init__(
        self, run: Run, tool: SubagentTool, thread: str, parent: ParentRun, answer: Any
    ) -> None:
        self._stores, self._caller = run.stores, run.caller
        self._is_plain = tool.agent is None
        self._thread, self._parent, self._answer = thread, parent, answer

        runtime = get_runtime()
        saver = (tool.agent or run).stores.checkpoints
        store = runtime.store if tool.graph.store is None else tool.graph.store
        self._access = AppAccess(thread_access(), parent.task.label, parent.task.text)
        store = self._access.store(store) if self._is_plain else store
        self._graph = tool.graph.copy({"checkpointer": saver, "store": store})
        self._context = runtime.context

        self._limit = _StepLimit(run, parent, thread)
        self._config: Any = for_another_thread(get_config())
        self._config["configurable"] |= {"thread_id": thread}
        if not self._is_plain:
            self._config["configurable"] |= {CALLER: run.caller, PARENT_RUN: parent}

    async def go(self) -> Result:
        try:
            return await self._advance()
        except Exception as error:
            # The run stops, as it does for this agent's own outage, and resumes in the sub-agent.
            return Result(Ending.LOST, "", raised=error)

    async def _advance(self) -> Result:
        with unfenced(), _outside_the_parents_run():
            state = self._state()
            self._limit.made = len(_replies(state.values))
            try:
                if state.created_at is None:
                    self._begin_plain_turn()
                    await self._invoke({"messages": [HumanMessage(self._parent.task.text)]})
                elif self._answer and self._answer.get("rewind"):
                    await self._fork_at(self._answer["id"])
                elif state.tasks:
                    await self._resume(state)
            except _OutOfStepsError as stop:
                values = self._state().values
                self._end_plain_turn(values, Status.REFUSED)
                return Result(
                    Ending.RAISED, f"{stop}{_tools_that_ran(values)}", thread=self._thread
                )

            if (state := self._state()).interrupts:
                return Result(Ending.ASKED, "", question=_question(state))
            self._end_plain_turn(state.values, Status.ANSWERED)
        return self._result()

    async def _resume(self, state: StateSnapshot) -> None:
        if self._answer and self._answer["id"] in (each.id for each in state.interrupts):
            try:
                return await self._invoke(
                    Command(resume={self._answer["id"]: self._answer["value"]})
                )
            except DecisionError:
                pass  # Another branch has decided it, and that decision stands.
        return await self._invoke(None)

    async def _fork_at(self, interrupt: str) -> None:
        history = self._graph.get_state_history({"configurable": {"thread_id": self._thread}})
        asking = [state for state in history if interrupt in (i.id for i in state.interrupts)]
        if not asking:
            raise NotFoundError("The sub-agent's checkpoint has been pruned, so it cannot fork.")
        self._config["configurable"]["checkpoint_id"] = asking[0].config["configurable"][
            "checkpoint_id"
        ]
        await self._invoke(None)

    async def _invoke(self, given: Any) -> None:
        options = {"context": self._context, "durability": "sync"}
        graph, config = self._graph, self._config
        if self._is_plain:
            config = merge_configs(config, {"callbacks": [self._limit]})
        await Wait(
            partial(graph.invoke, given, config, **options),
            partial(graph.ainvoke, given, config, **options),
        )

    def _state(self) -> StateSnapshot:
        state: StateSnapshot = self._graph.get_state({"configurable": {"thread_id": self._thread}})
        return state

    def _result(self) -> Result:
        ended = last_turn(self._stores, self._thread)
        answer = ended and self._stores.contents.record(ended.answer, Answer)
        if not (ended and answer):
            return Result(Ending.RAISED, "It gave no answer.", thread=self._thread)

        # Its handles mean nothing on the parent's thread.
        text = self._stores.contents.item(ended.reply, Kind.REPLY).text
        lines = [text if answer.data is not None else CITATION.sub("", text).replace(" .", ".")]
        if answer.status is not Status.ANSWERED:
            lines.append(f"(It ended {answer.status}.)")
        lines += [f"(Its call to {each.tool}: {each.outcome}.)" for each in answer.actions]
        ending = Ending.RAISED if answer.status is Status.REFUSED else Ending.RETURNED
        return Result(ending, "\n".join(lines), thread=self._thread)

    def _begin_plain_turn(self) -> None:
        """Record the task for a plain graph, which keeps no ledger of its own."""
        if self._is_plain:
            stores, thread = self._stores, self._thread
            with stores.database.write():
                task = stores.contents.put(self._parent.task, thread)
                started = TurnStarted(turn="", request=task.ref, caller=self._caller)
                stores.ledger.append(thread, 0, started)
                stores.threads.mark(thread, "running", opening=task.ref)

    def _end_plain_turn(self, values: dict[str, Any], status: Status) -> None:
        stores, thread = self._stores, self._thread
        if not self._is_plain or last_turn(stores, thread):
            return

        replies = _replies(values)
        said = values.get("structured_response") or (replies[-1].text if replies else "")
        label = inherit(self._caller.tenant, [self._access.label, Label(untrusted=True)])
        answer = Answer(status=status, answer=result_text(said))

        with stores.database.write():
            ref = stores.contents.put(
                Item(kind=Kind.REPLY, text=answer.answer, label=label), thread
            ).ref
            calls = [self._called(each, ref) for each in replies]
            stored = stores.contents.put_record(answer, thread, label)
            ended = TurnEnded(status=answer.status, reply=ref, answer=stored, history="")
            for event in (*calls, ended):
                stores.ledger.append(thread, stores.ledger.head(thread), event)
            stores.threads.mark(thread, answer.status)

    def _called(self, message: AIMessage, ref: str) -> ModelCalled:
        usage = usage_of(message)
        tokens = usage.input_tokens + usage.output_tokens if usage else 0
        cost = self._parent.policy.budget.cost(usage) if usage else 0
        return ModelCalled(
            turn="", manifest_id="", reply=ref, usage=usage, tokens=tokens, cost=cost
        )


def _replies(values: dict[str, Any]) -> list[AIMessage]:
    return [each for each in values.get("messages", ()) if isinstance(each, AIMessage)]


async def _too_deep(most: int) -> Result:
    text = f"Not run: sub-agents may nest only {most} deep (tools.max_depth). Do it yourself."
    return Result(Ending.REFUSED, text)


def _grounds_for_a_task(run: Run) -> list[Item]:
    said = said_and_read(run)
    shown = run.stores.contents.load(latest_manifest(run).items)
    known = {item.ref for item in said}
    rest = [item for item in shown if item.ref not in known and item.kind not in STEP_TEXT]
    return with_parents(run, [*said, *rest])


def _outside_the_parents_run() -> AbstractContextManager[None]:
    """Keep LangGraph from taking the sub-agent for a subgraph of the running node."""
    return ambient_config(lambda _: None)


def _question(state: StateSnapshot) -> dict[str, Any]:
    """Return what a sub-agent asks. `pause` is a number in its ledger, or 0 if the app asks."""
    asking = next(task for task in state.tasks if task.interrupts)
    is_ours = asking.name == "approve" and "run" in state.values
    pause = CallState(**state.values["run"]).pending[0].pause if is_ours else 0
    return {"id": asking.interrupts[0].id, "value": asking.interrupts[0].value, "pause": pause}


def _childs_pause(run: Run, pending: PendingCall, question: dict[str, Any]) -> tuple[Paused, Gated]:
    ledger, thread, seq = run.stores.ledger, thread_of(pending), question["pause"]
    pause = ledger.get(thread, seq, Paused)
    return pause, ledger.events(thread, Gated, head=seq, subject=pause.action)[-1]
