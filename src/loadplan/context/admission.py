"""Begins a turn: puts its request in the history, with the files and messages that came with it."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from uuid import uuid4

from langchain_core.messages import BaseMessage, ToolCall

from loadplan.context.assembly.cost import cut
from loadplan.context.attachments import ATTACHMENTS
from loadplan.context.budget import history_budget
from loadplan.context.compaction.condense import clip, rules
from loadplan.context.evidence import redact
from loadplan.context.inputs import TurnInput, read_input, where_of
from loadplan.context.memory.in_turn import show_memories
from loadplan.context.run import Run
from loadplan.context.state import PendingSearch
from loadplan.core.access import Caller, Label, Trust, inherit
from loadplan.core.events import TurnEnded, TurnStarted
from loadplan.core.filters import all_of
from loadplan.core.items import Evidence, Item, Kind, Passage, Slot
from loadplan.core.search import LONGEST_QUESTION
from loadplan.core.values import storable
from loadplan.policies.policy import Policy
from loadplan.storage.contents import Contents
from loadplan.storage.message_refs import ref_of

_LONGEST_GOAL = 2000
_MOST_CONSTRAINTS = 10
_LONGEST_TITLE = 300


ChooseProfile = Callable[[Policy, str, Caller, datetime], str]


def read_turn(run: Run) -> TurnInput:
    """Return the turn's input, having stored its files."""
    if run.nested and not run.state.thread.head:
        _take_up_the_ledger(run)

    def admitted() -> set[str]:
        return {each.message for each in run.stores.ledger.events(run.thread_id, TurnStarted)}

    given = read_input(run.values, run.nested, admitted)
    if run.history:
        # A thread's own history is the record. A client that resends it changes nothing.
        given = replace(given, earlier=[])
    given = given.stored(run.agent, run.thread_id, run.caller)
    return replace(given, where=where_of(run.values, run.agent, run.caller))


def start_turn(run: Run, given: TurnInput, choose_profile: ChooseProfile) -> None:
    """Pin the request, and note the search that it calls for."""
    if run.history and (
        run.state.reply.stop or (run.state.thread.turn and not run.state.reply.called)
    ):
        _drop_last_images(run)

    run.state.start_turn()
    thread, caller = run.state.thread, run.caller
    thread.turn = uuid4().hex[:12]
    thread.as_of = run.parent.as_of if run.parent else given.as_of
    thread.where = all_of(run.parent.where if run.parent else {}, given.where)
    run.state.request.since_previous = "a new turn left the last one's evidence and drafts behind"

    run.choose_agent()
    message = given.request
    messages = [*given.earlier, *given.later, message]
    said = _pin_goal(run, items_of(messages, run.stores.contents, caller.tenant, thread.turn))
    asked, attached = said.pop()
    if run.parent:
        asked = redact(run, asked.replace(label=run.parent.task.label, delegated=True))
    thread.profile = choose_profile(run.policy, asked.text, caller, run.as_of)
    run.choose_agent()

    if said and said[-1][0].kind is Kind.REQUEST:  # Its turn failed, perhaps for an image.
        said[-1] = said[-1][0], [item for item in said[-1][1] if item.kind is not Kind.IMAGE]
    imported = [item for each in said for item in _stored(run, *each, task=asked.text)]
    *files, request = _stored(run, asked, attached, task=asked.text)

    with run.stores.database.write():
        earlier_items = run.history.without_drafts()
        run.history.replace([*_pin_proposal(run, [*earlier_items, *imported]), *files, request])
        started = TurnStarted(
            turn=thread.turn,
            request=request.ref,
            caller=caller,
            imported=tuple(item.slot() for item in imported),
            attachments=tuple(item.slot() for item in files),
            message=storable(message.id or ""),
            as_of=thread.as_of,
            where=run.put_filter(thread.where, run.own_label),
        )
        run.record(started)
        run.stores.threads.mark(run.thread_id, "running", opening=request.ref)

    show_memories(run, request)
    if "retrieve" not in run.agent.absent_nodes and run.agent.search.available(caller.tenant):
        run.state.search.wanted = [PendingSearch(query=request.ref, group=request.group)]
    run.output |= {"structured_response": None, "as_of": None}
    if "documents" not in run.agent.app_keys and run.values.get("documents") is not None:
        run.output["documents"] = None
    if given.where:
        run.output["where"] = None
    if not run.agent.shows_conversation:
        run.output["messages"] = [message]


def _stored(run: Run, said: Item, attached: list[Item], task: str) -> list[Item]:
    """Store what a message says, and return it after its files, as they are shown."""
    attached = run.eligible(attached)
    files = [redact(run, item) for item in attached if item.kind is Kind.ATTACHMENT]
    said = said.replace(images=tuple(item.ref for item in attached if item.kind is Kind.IMAGE))
    room = history_budget(run) // 2 // max(len(files), 1)

    def shown(item: Item) -> Item:
        if (item := run.put(item)).kind is not Kind.ATTACHMENT:
            return item
        item = run.stores.handles.give(run.thread_id, item)
        return cut(item, room, run.counter, task[:LONGEST_QUESTION])

    return [shown(item) for item in (*files, said)]


def _drop_last_images(run: Run) -> None:
    """Drop the images of a turn that failed or was refused, or every later turn might be too."""
    last = run.history.request
    if last.images:
        bare = last.replace(ref="", images=())
        run.history.replace([bare if item is last else item for item in run.history])


def _take_up_the_ledger(run: Run) -> None:
    """Go on from the thread's last turn. A subgraph starts each call with no state."""
    for entry in run.stores.ledger.entries(run.thread_id, TurnEnded)[-1:]:
        assert isinstance(entry.event, TurnEnded)
        run.state.thread.head, run.state.thread.history = entry.seq, entry.event.history


def _pin_goal(run: Run, said: list[tuple[Item, list[Item]]]) -> list[tuple[Item, list[Item]]]:
    """Pin the thread's first request that is more than a greeting, and redact all but requests."""
    has_goal = any(item.pinned and item.kind is Kind.REQUEST for item in run.history)
    prepared = []
    for item, attached in said:
        if item.kind is Kind.REQUEST:
            item = item.replace(pinned=not has_goal and _could_be_a_goal(item.text))
            has_goal |= item.pinned
            _note(run, item)
        prepared.append((item if item.kind is Kind.REQUEST else redact(run, item), attached))
    return prepared


def _pin_proposal(run: Run, history: list[Item]) -> list[Item]:
    """Pin the last reply if the agent can act, since the user may be agreeing to it."""
    last = history[-1] if history and run.agent.catalog.writes else None
    return [
        item.replace(pinned=item is last)
        if item.kind is Kind.REPLY and item.pinned != (item is last)
        else item
        for item in history
    ]


def _could_be_a_goal(text: str) -> bool:
    # By length too, for scripts that put no spaces between words.
    return len(text) <= _LONGEST_GOAL and (len(text.split()) > 2 or len(text.encode()) > 20)


def _note(run: Run, request: Item) -> None:
    if request.pinned or not run.state.memory.goal:
        run.state.memory.goal = clip(request.text, _LONGEST_GOAL)

    stated = [clip(request.text[start:end], 200) for start, end in rules(request.text)]
    constraints = dict.fromkeys([*run.state.memory.constraints, *stated])
    run.state.memory.constraints = list(constraints)[-_MOST_CONSTRAINTS:]


def items_of(
    messages: Sequence[BaseMessage], contents: Contents, tenant: str, turn: str
) -> list[tuple[Item, list[Item]]]:
    """Return an item for each message that says something, with its stored images and files.

    The runtime did not see an earlier tool run, so its result is quoted as a source from the user.
    """
    calls: dict[str | None, ToolCall] = {}
    read = Label(tenant=tenant, untrusted=True)
    items = []
    for place, message in enumerate(messages):
        calls |= {call["id"]: call for call in getattr(message, "tool_calls", ())}
        if not (text := storable(message.text)).strip():
            continue

        group = f"{turn[:6]}.{place}"
        named = message.response_metadata.get(ATTACHMENTS, ())
        attached = contents.load([Slot(ref=e["ref"], kind=e["kind"], group=group) for e in named])
        own = Label(tenant=tenant)
        item = Item(kind=Kind.REQUEST, text=text, group=group, label=own, trust=Trust.USER_SUPPLIED)

        # A reply may quote any file before it. One of the runtime's own still names its label.
        known = [each for each in contents.labels([ref_of(message)]) if each.tenant == tenant]
        label = inherit(tenant, [Label(untrusted=True), *known])
        if message.type == "tool":
            passage = _source_of(message, calls.get(getattr(message, "tool_call_id", None)))
            item = item.to(Evidence, kind=Kind.ATTACHMENT, passage=passage, label=label)
        elif message.type != "human":
            item = item.replace(kind=Kind.REPLY, label=label if known else read)

        read = inherit(tenant, [read, *known, *(each.label for each in attached)])
        items.append((item, attached))
    return items


def _source_of(result: BaseMessage, call: ToolCall | None) -> Passage:
    name = storable(call["name"] if call else result.name or "a tool")
    arguments = json.dumps(call["args"], ensure_ascii=False, default=str) if call else ""
    title = storable(f"Earlier result of {name} {arguments}".strip())[:_LONGEST_TITLE]
    return Passage(source_id=f"tool:{name}", version="1", title=title, locator=title)
