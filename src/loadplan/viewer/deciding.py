"""Passes a decision, a resume, a fork, an outcome or a retry from the page to the agent."""

import json
import tomllib
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from langgraph.types import Command

from loadplan.core.access import Caller, same_person
from loadplan.core.errors import AccessError, DecisionError, PolicyError, ThreadBusyError
from loadplan.core.events import Gated, Paused
from loadplan.core.values import Json
from loadplan.evals.retry import Attempt, Changes, case_from, retry
from loadplan.graphs.guarded_graph import GuardedGraph, agent_of
from loadplan.listings.waiting import waiting
from loadplan.storage.stores import Stores
from loadplan.tools.decisions import Decision
from loadplan.tools.effects import settle_later
from loadplan.tracing.threads import already_decided
from loadplan.viewer.cards import as_text, call_line, card, marked, request_card


@dataclass(frozen=True)
class Choice:
    thread: str
    action_id: str
    type: str
    message: str = ""
    args: str = ""
    """For an edit, the new arguments as the person typed them."""


@dataclass(frozen=True)
class Resume:
    thread: str
    checkpoint: str = ""
    """To fork from."""
    replaces_pause: bool = False
    """The person has been warned that the fork withdraws what waits."""


@dataclass(frozen=True)
class Reply:
    thread: str
    question: str
    asked: str
    """The interrupt's id, and its value as it was shown: one tool's questions share an id."""
    text: str
    is_json: bool = False


@dataclass(frozen=True)
class Decider:
    agent_for: Callable[[str], GuardedGraph]
    """Builds a thread's agent."""
    caller: Caller | None = None
    """None decides as each thread's owner."""

    def decide(self, stores: Stores, choice: Choice) -> None:
        if not choice.action_id:
            raise DecisionError("A decision must name its action. Reload the page.")

        decision = {"type": choice.type, "action_id": choice.action_id, "message": choice.message}
        edit = {}
        if choice.type == "edit":
            args = _from_json(choice.args, "The arguments must be a JSON object")
            edit = {"edited_action": {"args": args}}
        try:
            self._invoke(stores, choice.thread, Command(resume={"decisions": [decision | edit]}))
        except (AccessError, DecisionError, ThreadBusyError) as error:
            if not (earlier := already_decided(stores, choice.thread, choice.action_id)):
                raise
            raise DecisionError(f'{earlier} Your "{choice.type}" was not applied.') from error

    def answer(self, stores: Stores, given: Reply) -> None:
        """Answer the question that a tool, or a node of the app's, asked with `interrupt`."""
        value = _from_json(given.text, "The answer must be JSON") if given.is_json else given.text
        shown = [
            (row.interrupt_id, as_text(row.value)) for row in waiting(stores, None, given.thread)
        ]
        if (given.question, given.asked) not in shown:
            raise DecisionError("That question no longer waits, so your answer was not applied.")
        self._invoke(stores, given.thread, Command(resume={given.question: value}))

    def resume(self, stores: Stores, wanted: Resume) -> None:
        is_paused = stores.threads.get(wanted.thread).status == "paused"
        if wanted.checkpoint and is_paused and not wanted.replaces_pause:
            raise DecisionError(
                "A pause waits now, and a fork would replace it. Nothing was forked."
            )
        self._invoke(stores, wanted.thread, None, wanted.checkpoint)

    def settle(self, stores: Stores, choice: Choice) -> None:
        """Say whether an action took effect, though its run went on without knowing."""
        if choice.type not in ("happened", "not_happened"):
            raise DecisionError('An outcome is "happened" or "not_happened".')
        agent = agent_of(self.agent_for(choice.thread))
        decision = Decision(type=choice.type, message=choice.message, action_id=choice.action_id)
        settle_later(agent, choice.thread, decision, self._who(stores, choice.thread))

    def _invoke(self, stores: Stores, thread: str, given: Any, checkpoint: str = "") -> None:
        agent, caller = self.agent_for(thread), self._who(stores, thread)
        _check_it_has_the_tool(agent, stores, thread)
        fork = {"checkpoint_id": checkpoint} if checkpoint else {}
        agent.invoke(given, {"configurable": {"thread_id": thread, **fork}}, context=caller)

    def _who(self, stores: Stores, thread: str) -> Caller:
        """Return who decides. An owner who is named with no roles keeps those that they had."""
        owner, caller = stores.threads.get(thread).owner, self.caller
        return (
            owner if caller is None or (same_person(caller, owner) and not caller.roles) else caller
        )


def _check_it_has_the_tool(agent: GuardedGraph, stores: Stores, thread: str) -> None:
    """Refuse an agent that lacks the thread's latest tool.

    The page lists every app's threads. Another app would spend the approval on a denial.
    """
    catalog, ledger = agent_of(agent).catalog, stores.ledger
    used = [(each.via, each.tool) for each in ledger.events(thread, Paused)[-1:]]
    used += [((), each.tool) for each in ledger.events(thread, Gated)[-1:] if each.ruling == "run"]
    for via, tool in used:
        if catalog.get_via(via, tool) is None:
            raise DecisionError(
                f'This app has no tool "{tool}". Start the viewer with the thread\'s own app.'
            )


def _from_json(typed: str, rule: str) -> Any:
    try:
        return json.loads(typed)
    except ValueError as error:
        raise DecisionError(f"{rule}: {error}.") from None


@dataclass(frozen=True)
class RetryRequest:
    thread: str
    seq: int
    model: str = ""
    policy: str = ""
    """As TOML."""
    system_prompt: str | None = None
    without: list[str] = field(default_factory=list)


def retried(stores: Stores, wanted: RetryRequest, decider: Decider | None) -> Json:
    """Make a model call again, and describe the two calls."""
    try:
        tables = tomllib.loads(wanted.policy)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise PolicyError(f"The policy is not valid TOML: {error}.") from None

    changes = Changes(wanted.model.strip() or None, tables, wanted.system_prompt, wanted.without)
    app = agent_of(decider.agent_for(stores.ledger.root_of(wanted.thread))) if decider else None
    result = retry(stores, wanted.thread, wanted.seq, changes, app)
    case = case_from(stores, wanted.thread, result)
    return {
        "before": _side(result.before),
        "after": _side(result.after),
        "changed": result.changed,
        "notes": result.notes,
        "case": case and json.dumps(case, ensure_ascii=False),
    }


def _side(attempt: Attempt) -> Json:
    check = attempt.call.check
    return {
        "call": attempt.call.plain(),
        "kept": [card(item, sent=True) for item in attempt.items],
        "request": request_card(attempt.request),
        "reply": attempt.reply,
        "tool_calls": list(map(call_line, attempt.tool_calls)),
        "pieces": marked(check.answer) if check and check.answer else [],
    }
