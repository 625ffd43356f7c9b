"""Shows a turn the user's memories, and takes the model's proposals for new ones."""

from datetime import timedelta
from typing import Any

from loadplan.context.evidence import keep_evidence, redact
from loadplan.context.memory.choices import in_users_words, most_relevant
from loadplan.context.memory.memories import Memories, Memory, source_id
from loadplan.context.run import Run
from loadplan.core.access import Label, Trust, inherit
from loadplan.core.events import Retrieved
from loadplan.core.items import Item, Kind, Outcome, Passage
from loadplan.core.record import digest
from loadplan.text.terms import terms

_LONGEST = 600
_MOST_HELD = {"kept": 1000, "pending": 50}
_TITLES = {
    "user": "Memory: the user said this earlier. The current request overrides it",
    "model": "Memory: a reviewed note. The current request overrides it",
}


def show_memories(run: Run, request: Item) -> None:
    """Put memories among the turn's evidence, where they are quoted, judged and cited alike."""
    if not run.policy.memory.enabled:
        return

    held = Memories(run.stores, run.caller.tenant).held(run.caller.user)
    kept = run.eligible([each.item for each in held if each.memory.state(run.now) == "kept"])
    chosen = most_relevant(kept, request.text, run.policy.memory.max_shown)
    if chosen:
        stored = [keep_evidence(run, redact(run, item)) for item in chosen]
        query = run.put(Item(kind=Kind.NOTICE, text="(memories)", label=run.own_label))
        found = tuple(item.slot().replace(group=request.group) for item in stored)
        run.state.search.searches.append(run.record(Retrieved(query=query.ref, found=found)))


def propose_memory(run: Run, proposal: Item, args: dict[str, Any]) -> tuple[Outcome, str]:
    """Keep what the user said, hold anything else for review, and say which it was."""
    requests = [
        item.text for item in run.history if item.kind is Kind.REQUEST and not item.delegated
    ]
    said = in_users_words(args["text"], requests)
    text = said or args["text"].strip()
    if not 0 < len(text) <= _LONGEST:
        return Outcome.FAILED, f"Not kept: a memory is 1 to {_LONGEST} characters."

    memories = Memories(run.stores, run.caller.tenant)
    memory = _record(run, proposal, args, bool(said))
    memory = memory.replace(pending=not said or _displaces_too_much(run, memories, memory, text))

    state = "pending" if memory.pending else "kept"
    alike = [held for held in memories.held(memory.user) if held.memory.state(run.now) == state]
    if len(alike) >= _MOST_HELD[state]:
        return Outcome.FAILED, f"Not kept: this user already has {len(alike)} {state} memories."

    if all(held.item.text != text for held in alike):
        item = _as_item(memory, text, run.own_label if said else proposal.label)
        memories.put(memory.replace(ref=run.stores.contents.put(item, None).ref))
    if memory.pending:
        return Outcome.DONE, "Not kept yet: it waits for a person to review it."
    return Outcome.DONE, "Remembered, in the user's own words."


def _record(run: Run, proposal: Item, args: dict[str, Any], said: bool) -> Memory:
    assert proposal.call
    rules = run.policy.memory
    days = rules.fact_days if args["kind"] == "fact" else rules.episode_days
    topic = sorted(terms(args["about"])) if args["kind"] == "fact" else []
    return Memory(
        # The same on a retry, which therefore cannot bring a forgotten memory back.
        id=digest([run.thread_id, proposal.call.id], length=10),
        user=run.caller.user,
        kind=args["kind"],
        ref="",
        topic=digest(topic) if topic else "",
        thread=run.thread_id,
        said_by="user" if said else "model",
        made_at=run.now,
        expires_at=run.now + timedelta(days=days) if days else None,
    )


def _displaces_too_much(run: Run, memories: Memories, memory: Memory, text: str) -> bool:
    """The model names the topic, so hostile text could aim any sentence at any memory."""
    rivals = memories.rivals(memory) if run.state.provenance.tainted else []
    return any(terms(text).isdisjoint(terms(rival.item.text)) for rival in rivals)


def _as_item(memory: Memory, text: str, made_from: Label) -> Item:
    passage = Passage(
        source_id=source_id(memory.id),
        version="1",
        title=_TITLES[memory.said_by],
        locator=f"thread {memory.thread}",
        source_type="memory",
        updated_at=memory.made_at,
        expires_at=memory.expires_at,
    )
    label = inherit(made_from.tenant or "", [made_from, Label(sources=(passage.source_id,))])
    trust = Trust.USER_SUPPLIED if memory.said_by == "user" else Trust.PUBLIC
    return Item(kind=Kind.EVIDENCE, text=text, label=label, trust=trust, passage=passage)
