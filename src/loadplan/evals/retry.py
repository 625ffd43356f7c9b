"""Makes a recorded model call again, with something changed.

The runtime's own steps pack, send and check it, on a copy of the thread in a scratch workspace.
The gate is never reached, so no tool runs.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from langchain_core.language_models import BaseChatModel
from sqlalchemy import Select

from loadplan.answers.generation import generate
from loadplan.answers.validation import validate
from loadplan.blocking import run_sync
from loadplan.context import packing
from loadplan.context.agent import Agent, SystemPrompt
from loadplan.context.assembly.eligibility import screen
from loadplan.context.assembly.layout import current_request
from loadplan.context.evidence import evidence, searches
from loadplan.context.model_calls import call_outside_step
from loadplan.context.redaction import real_call
from loadplan.context.replay import replay
from loadplan.context.run import Run
from loadplan.core import events as ev
from loadplan.core.access import Caller
from loadplan.core.errors import AccessError, InputError
from loadplan.core.events import Packed
from loadplan.core.items import Item, Kind, Proposal, Slot, ToolCall, source_of
from loadplan.core.packet import Model, Packet, Prompt, Reply
from loadplan.core.record import Record
from loadplan.core.values import Json
from loadplan.evals.thread_case import case_of, expectation_of
from loadplan.evals.trial import RecordedTools, scratch_beside
from loadplan.graphs.agent import build_agent
from loadplan.graphs.app_loader import AppSpec
from loadplan.local.choose import choose_model
from loadplan.policies.policy import Policy, parse_policy
from loadplan.retrievers.searching import overview
from loadplan.storage.contents import Contents
from loadplan.storage.database import Database
from loadplan.storage.stores import Stores
from loadplan.tools.builtin import LIST, NAMES
from loadplan.tracing.calls import (
    ModelCall,
    call_at,
    calls,
    filter_of,
    is_made_afresh,
    name_of,
    optional_items,
)
from loadplan.workspace import Workspace, stores_of

_TABLES = ("budget", "packing", "answer", "retrieval")


@dataclass(frozen=True)
class Changes:
    model: str | BaseChatModel | None = None
    policy: Mapping[str, Any] = field(default_factory=dict)
    """Keys to lay over the agent's policy, by table."""
    system_prompt: str | None = None
    without: Sequence[str] = ()
    """The items to leave out: each a handle, a source's id, a tool's name or a ref."""


class Attempt(Record):
    """A call, with what it showed and what the model replied."""

    call: ModelCall
    items: tuple[Item, ...]
    request: Prompt
    reply: str
    tool_calls: tuple[ToolCall, ...]


class Retry(Record):
    before: Attempt
    after: Attempt
    changed: tuple[str, ...]
    """The settings that differ."""
    notes: tuple[str, ...]


def retry(stores: Stores, thread: str, seq: int, changes: Changes, app: Agent | None) -> Retry:
    """Make the call at `seq` again, under the access that the thread's owner has now.

    Without `app`, it is made by an agent with no tools of its own, as `loadplan ask` builds.
    """
    before = _attempt(stores, call_at(stores, thread, seq), _proposed(stores, thread, seq))
    top = stores.threads.get(stores.ledger.root_of(thread))

    with _thread_copy(stores, thread, before.call) as scratch:
        own = _agent_of_thread(app, stores, thread) if app else _plain(top.app, changes, scratch)
        agent = _changed(own.for_run(), changes, stores_of(scratch))
        run = _run_at(agent, thread, top.owner, before.call)
        copied = run.stores.ledger.head(thread)

        step = _step if before.call.purpose == "step" else _side_call
        run_sync(step(run, before, changes))

        proposed = [each.call for each in run.state.calls.pending]
        after = _attempt(run.stores, calls(run.stores, thread)[0], proposed)
        specs = run.stores.ledger.entries(thread, ev.SpecSet, between=(copied + 1, after.call.seq))

    changed = [name for e in specs if isinstance(e.event, ev.SpecSet) for name in e.event.changed]
    return Retry(before=before, after=after, changed=tuple(changed), notes=_notes(changes))


def case_from(stores: Stores, thread: str, retried: Retry) -> Json | None:
    """Return a case that expects what the new call did, if that was to answer or call a tool."""
    seq, after = retried.before.call.seq, retried.after
    answer = after.call.check and after.call.check.answer
    wanted = [{"name": c.name, "args": c.args} for c in after.tool_calls if c.name not in NAMES]
    if not (answer or wanted):
        return None

    case = case_of(stores, thread, seq)
    case["case_id"] = f"{thread}-{after.call.manifest.id}"
    if answer:
        return case | {"expected": case["expected"] | expectation_of(answer)}
    # Nothing ran, so there is no result to record.
    return case | {"recorded": [*case.get("recorded", ()), *wanted], "expected": {"calls": wanted}}


def _attempt(stores: Stores, call: ModelCall, proposed: Sequence[str]) -> Attempt:
    rebuilt = replay(call.manifest, stores.contents)
    proposals = stores.contents.load([Slot(ref=ref, kind=Kind.TOOL_RESULT) for ref in proposed])
    return Attempt(
        call=call,
        items=rebuilt.items,
        request=rebuilt.prompt,
        reply=stores.contents.item(call.reply, Kind.REPLY).text,
        tool_calls=tuple(real_call(item) for item in proposals if isinstance(item, Proposal)),
    )


def _proposed(stores: Stores, thread: str, seq: int) -> list[str]:
    """Return the refs of the tool calls in a call's reply, as the model wrote them."""
    ledger = stores.ledger
    replies = [each.event for each in ledger.entries(thread, ev.ModelCalled) if each.parent == seq]
    actions = [a for each in replies[-1:] if isinstance(each, ev.ModelCalled) for a in each.actions]
    return [e.call for a in actions for e in ledger.events(thread, ev.Gated, subject=a)[:1]]


def _agent_of_thread(app: Agent, stores: Stores, thread: str) -> Agent:
    """Return the app's agent, or the sub-agent of it that the thread belongs to."""
    if (parent := stores.ledger.parent_of(thread)) is None:
        return app

    tool = stores.ledger.events(parent, ev.Delegated, subject=thread)[0].tool
    action = _agent_of_thread(app, stores, parent).catalog.get(tool)
    child: Agent | None = action.subagent.agent if action and action.subagent else None
    if child is None:
        raise InputError(f'This app has no sub-agent "{tool}". Name the thread\'s own app.')
    return child


def _plain(saved: str, changes: Changes, scratch: Workspace) -> Agent:
    app_spec = AppSpec.model_validate_json(saved or "{}")
    if changes.model is None and (app_spec.app or not saved):
        raise InputError(
            "This thread's model is set in its app. Name the app with --app, or name a model."
        )
    policy = app_spec.policy and Path(app_spec.folder, app_spec.policy)
    return build_agent(changes.model or app_spec.model, (), None, scratch, policy, ())


def _changed(agent: Agent, changes: Changes, scratch: Stores) -> Agent:
    policy, model, prompt = (
        _laid_over(agent.policy, changes.policy),
        agent.model,
        agent.system_prompt,
    )
    if changes.model is not None:
        reranker = agent.parts.reranker(policy)
        model = choose_model(changes.model, policy.budget.tokenizer, policy.model, (), reranker)
    if changes.system_prompt is not None or prompt.function:
        prompt = SystemPrompt.of(changes.system_prompt)

    # A sub-agent cannot move to another workspace, but the checks must know of its writes.
    catalog = agent.catalog.with_each(RecordedTools(()).stand_in)
    catalog.writes = agent.catalog.writes
    return agent.moved_to(
        scratch,
        policy=policy,
        model=_WithoutProviderTools(model),
        search=agent.search.under(policy),
        system_prompt=prompt,
        catalog=catalog,
    )


def _laid_over(policy: Policy, tables: Mapping[str, Any]) -> Policy:
    given = parse_policy(tables, "The policy")
    if given.redaction.enabled and not policy.redaction.enabled:
        raise InputError("This call was made without redaction, so it cannot be tried with it.")

    merged = {
        name: getattr(policy, name).model_dump(exclude_unset=True) | tables[name]
        for name in _TABLES
        if name in tables
    }
    applied = parse_policy(merged, "The policy")
    examples = given.examples if "examples" in tables else policy.examples
    return policy.replace(examples=examples, **{name: getattr(applied, name) for name in merged})


def _notes(changes: Changes) -> tuple[str, ...]:
    unused = [name for name in changes.policy if name not in (*_TABLES, "examples")]
    notes = {
        f"These parts of the policy were not used: {', '.join(unused)}.": unused,
        "No search was made again. To compare searches, use `loadplan eval --compare`.": (
            "retrieval" in changes.policy
        ),
    }
    return tuple(note for note, applies in notes.items() if applies)


class _WithoutProviderTools:
    """A model whose provider runs no tool of its own, such as a web search."""

    def __init__(self, model: Model) -> None:
        self._model = model

    def __getattr__(self, name: str) -> Any:
        return getattr(self._model, name)

    async def complete(self, packet: Packet) -> Reply:
        return await self._model.complete(packet.replace(is_step=False, streams=False))


def _run_at(agent: Agent, thread: str, owner: Caller, call: ModelCall) -> Run:
    """Return a run on the copy of a thread, in the state that it had before the call."""
    ledger, run = agent.stores.ledger, Run(agent, thread, owner, nested=False)
    run.begin({})

    started = ledger.entries(thread, ev.TurnStarted)[-1]
    turn, state = ledger.get(thread, started.seq, ev.TurnStarted), run.state
    state.thread.head, state.thread.profile = ledger.head(thread), call.manifest.profile
    state.thread.turn, state.thread.as_of = turn.turn, turn.as_of
    state.thread.where = filter_of(agent.stores, turn.where)
    state.search.searches = [
        entry.seq
        for entry in ledger.entries(thread, ev.Retrieved, between=(started.seq, state.thread.head))
        if isinstance(search := entry.event, ev.Retrieved)
        and search.query in call.manifest.queries
        and not any(slot.asked for slot in search.found)
    ]

    run.choose_agent()
    state.reply.repairs = run.policy.answer.max_repairs  # So that the reply is not sent back.
    return run


async def _step(run: Run, before: Attempt, changes: Changes) -> None:
    # The assembler chooses anew from all that it was given. An app's node may have dropped some.
    manifest = before.call.manifest
    given = {each.ref for each in manifest.items} | {each.ref for each in manifest.omissions}
    found = [item for item in evidence(run, searches(run)) if item.ref in given]
    refs = {item.ref for item in found}
    recorded = [item for item in before.items if item.ref not in refs or item.asked]
    items = _without([*recorded, *found], changes.without)
    _require_request(run, items)

    prompts = run.eligible([item for item in items if item.kind is Kind.INSTRUCTION])
    if changes.system_prompt is None and not run.agent.system_prompt.text:
        run.instructions = next(iter(prompts), None)

    output = {item.text for item in run.agent.output_schemas}
    schemas = [i for i in items if i.kind is Kind.TOOL_SCHEMA and i.text not in output]
    rest = [i for i in items if i.kind is not Kind.TOOL_SCHEMA and not is_made_afresh(i)]
    run.history.replace([item for item in rest if item.kind is not Kind.EVIDENCE or item.asked])

    status = run.state.search.source_status = run.source_status([*prompts, *rest])
    screened = screen(rest, run.caller, status, run.as_of, run.policy.retrieval)
    listed = await overview(run) if LIST.name in map(name_of, schemas) else []
    if await packing.pack(run, screened, schemas, listed) is None:
        return
    if await generate(run) is None:
        raise InputError("The provider did not take the request. It may be too long for the model.")
    if not run.state.calls.pending:
        run.streamed_as = ""
        await validate(run)


async def _side_call(run: Run, before: Attempt, changes: Changes) -> None:
    """Make a summary, a rewritten query or a judge's call again. Their replies are not checked."""
    items = _without(before.items, changes.without)
    _require_request(run, items)
    if changes.system_prompt is not None:
        prompt = Item(kind=Kind.INSTRUCTION, text=changes.system_prompt, label=run.own_label)
        items = [run.put(prompt), *(item for item in items if item.kind is not Kind.INSTRUCTION)]

    is_judge = before.call.purpose == "judge" and changes.model is None
    await call_outside_step(
        run, items, before.call.purpose, run.agent.chat_judge if is_judge else None
    )


def _without(items: Sequence[Item], unwanted: Sequence[str]) -> list[Item]:
    def names(item: Item) -> set[str]:
        tool = name_of(item) if item.kind is Kind.TOOL_SCHEMA else ""
        return {item.ref, item.handle, source_of(item).get("source_id", tool)} - {""}

    optional = optional_items(items)
    for name in unwanted:
        if not any(name in names(item) for item in optional):
            raise InputError(
                f'The call has no item "{name}" to leave out. Give a handle such as S2, '
                "a source's id or a tool's name."
            )
    return [item for item in items if item not in optional or names(item).isdisjoint(unwanted)]


def _require_request(run: Run, items: Sequence[Item]) -> None:
    if not run.eligible([current_request(items)]):
        raise AccessError("This call's request drew on a source that its owner may no longer read.")


@contextmanager
def _thread_copy(stores: Stores, thread: str, call: ModelCall) -> Iterator[Workspace]:
    """Open a scratch workspace that has the thread as it was before a call, less its manifests."""
    with scratch_beside(stores.corpus) as workspace:
        scratch = stores_of(workspace)
        scratch.contents = _BorrowedContents(scratch.database, stores.contents)
        scratch.actions = stores.actions  # Only `gate` and `execute` write to it.

        below = stores.ledger.descendants(thread, head=call.seq)
        with scratch.database.write():
            scratch.threads.enter(thread, stores.threads.get(thread).owner, "")
            _copy_events(stores, scratch, thread, call.seq)
            for child in below:
                _copy_events(stores, scratch, child, stores.ledger.head(child))
            _copy_handles(stores, scratch, thread, call)
        yield workspace


def _copy_events(stores: Stores, scratch: Stores, thread: str, head: int) -> None:
    last = 0
    for entry in stores.ledger.entries(thread, head=head):
        if not isinstance(entry.event, Packed):
            last = scratch.ledger.append(thread, last, entry.event)


def _copy_handles(stores: Stores, scratch: Stores, thread: str, call: ModelCall) -> None:
    """Copy the call's handles, and the thread's highest, so that new ones follow it."""
    highest = stores.handles.find(thread, f"S{stores.handles.next_number(thread) - 1}")
    slots = {slot.handle: slot for slot in (highest, *call.manifest.items) if slot and slot.handle}
    for slot in slots.values():
        if original := stores.handles.find(thread, slot.handle):
            scratch.handles.keep(thread, original)


class _BorrowedContents(Contents):
    """Stores texts in the scratch workspace, and reads from the real one too."""

    def __init__(self, database: Database, real: Contents) -> None:
        super().__init__(database)
        self._real = real

    def _select(self, query: Select[*tuple[Any, ...]], refs: list[str]) -> list[Any]:
        """Read refs from both workspaces. The real rows come last, so an erasure wins."""
        return [*super()._select(query, refs), *self._real._select(query, refs)]
