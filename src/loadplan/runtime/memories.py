"""Shows a turn the user's memories, and takes the model's proposals for new ones."""

from datetime import timedelta
from typing import Any

from loadplan.core.access import Label, Trust, inherit
from loadplan.core.events import Retrieved
from loadplan.core.items import Item, Kind, Outcome, Passage
from loadplan.core.record import digest
from loadplan.memory.choices import in_users_words, most_relevant
from loadplan.memory.memories import Memories, Memory, source_id
from loadplan.runtime.evidence import keep_evidence, redact
from loadplan.runtime.session import Session
from loadplan.text.terms import terms
from loadplan.tools.builtin import REMEMBER
from loadplan.tools.redaction import real_call

_LONGEST = 600
_MOST_HELD = {"kept": 1000, "pending": 50}
_TITLES = {
    "user": "Memory: the user said this earlier. The current request overrides it",
    "model": "Memory: a reviewed note. The current request overrides it",
}


def show_memories(session: Session, request: Item) -> None:
    """Put memories among the turn's evidence, where they are quoted, judged and cited alike."""
    if not session.policy.memory.enabled:
        return

    held = Memories(session.stores, session.caller.tenant).held(session.caller.user)
    kept = session.eligible([each.item for each in held if each.state(session.now) == "kept"])
    chosen = most_relevant(kept, request.text, session.policy.memory.max_shown)
    if chosen:
        stored = [keep_evidence(session, redact(session, item)) for item in chosen]
        query = session.put(Item(kind=Kind.NOTICE, text="(memories)", label=session.own_label))
        found = tuple(item.slot().replace(group=request.group) for item in stored)
        session.search.searches.append(session.record(Retrieved(query=query.ref, found=found)))


def propose_memory(session: Session, proposal: Item) -> tuple[Outcome, str]:
    """Keep what the user said, hold anything else for review, and say which it was."""
    args = REMEMBER.normal(real_call(proposal).args)
    requests = [
        item.text for item in session.history if item.kind is Kind.REQUEST and not item.delegated
    ]
    said = in_users_words(args["text"], requests)
    text = said or args["text"].strip()
    if not 0 < len(text) <= _LONGEST:
        return Outcome.FAILED, f"Not kept: a memory is 1 to {_LONGEST} characters."

    memories = Memories(session.stores, session.caller.tenant)
    memory = _record(session, proposal, args, bool(said))
    memory = memory.replace(
        pending=not said or _displaces_too_much(session, memories, memory, text)
    )

    state = "pending" if memory.pending else "kept"
    alike = [held for held in memories.held(memory.user) if held.state(session.now) == state]
    if len(alike) >= _MOST_HELD[state]:
        return Outcome.FAILED, f"Not kept: this user already has {len(alike)} {state} memories."

    if all(held.item.text != text for held in alike):
        item = _as_item(memory, text, session.own_label if said else proposal.label)
        memories.put(memory.replace(ref=session.stores.contents.put(item, None).ref))
    if memory.pending:
        return Outcome.DONE, "Not kept yet: it waits for a person to review it."
    return Outcome.DONE, "Remembered, in the user's own words."


def _record(session: Session, proposal: Item, args: dict[str, Any], said: bool) -> Memory:
    assert proposal.call
    rules = session.policy.memory
    days = rules.fact_days if args["kind"] == "fact" else rules.episode_days
    topic = sorted(terms(args["about"])) if args["kind"] == "fact" else []
    return Memory(
        # The same on a retry, which therefore cannot bring a forgotten memory back.
        id=digest([session.thread_id, proposal.call.id], length=10),
        user=session.caller.user,
        kind=args["kind"],
        ref="",
        topic=digest(topic) if topic else "",
        thread=session.thread_id,
        said_by="user" if said else "model",
        made_at=session.now,
        expires_at=session.now + timedelta(days=days) if days else None,
    )


def _displaces_too_much(session: Session, memories: Memories, memory: Memory, text: str) -> bool:
    """The model names the topic, so hostile text could aim any sentence at any memory."""
    rivals = memories.rivals(memory) if session.provenance.tainted else []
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
