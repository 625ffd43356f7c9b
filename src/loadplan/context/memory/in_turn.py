"""Shows a turn the user's memories, and takes the model's proposals for new ones."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any, NamedTuple

from loadplan.context.assembly.cost import total
from loadplan.context.evidence import keep_evidence, redact
from loadplan.context.memory.memories import (
    Held,
    Memories,
    Memory,
    in_users_words,
    named_by,
    source_id,
)
from loadplan.context.memory.search import closest
from loadplan.context.run import Run
from loadplan.core.access import Label, Trust, inherit
from loadplan.core.events import Retrieved
from loadplan.core.items import Evidence, Item, Kind, Outcome, Passage, Proposal
from loadplan.core.record import digest
from loadplan.text.terms import terms

_LONGEST = 600
_MOST_HELD = {"kept": 1000, "pending": 50}
_TITLES = {"user": "Memory of the user's words", "model": "Memory, a note that you wrote"}
_MOST_ON_A_TOPIC = 5


class Proposed(NamedTuple):
    """What the model is told of a memory that it proposed."""

    outcome: Outcome
    text: str
    quoted: Sequence[Item] = ()


def show_memories(run: Run, request: Item) -> None:
    """Put memories among the turn's evidence, where they are quoted, judged and cited alike."""
    if not run.policy.memory.enabled:
        return

    chosen = [held.item for held in readable_memories(run)]
    if len(chosen) > run.policy.memory.max_shown or not _fit(run, chosen):
        # "Something else, please" needs the memories that the request before it needed.
        asked = [item.text for item in run.history if item.kind is Kind.REQUEST][-2:]
        chosen = closest(run.stores, chosen, asked)[: run.policy.memory.max_shown]

    if chosen:
        query = run.put(Item(kind=Kind.NOTICE, text="(memories)", label=run.own_label))
        found = tuple(item.slot().replace(group=request.group) for item in as_shown(run, chosen))
        run.state.search.searches.append(run.record(Retrieved(query=query.ref, found=found)))


def readable_memories(run: Run) -> list[Held]:
    """Return the caller's memories that are in force and may be shown now, newest first."""
    held = Memories(run.stores, run.caller.tenant).held(run.caller.user)
    kept = [each for each in held if each.memory.state(run.now) == "kept"]
    readable = {item.ref for item in run.eligible([each.item for each in kept])}
    return [each for each in kept if each.item.ref in readable]


def as_shown(run: Run, memories: Sequence[Evidence]) -> list[Evidence]:
    redacted = [redact(run, item.replace(via="memory")) for item in memories]
    return [keep_evidence(run, item) if item.hidden else item for item in redacted]


def _fit(run: Run, memories: Sequence[Item]) -> bool:
    shown = [item.replace(via="memory", handle="S999") for item in memories]
    return total(shown, run.counter) <= run.policy.memory.tokens


def propose_memory(run: Run, proposal: Proposal, args: dict[str, Any]) -> Proposed:
    """Keep what the user said, hold anything else for review, and say which it was."""
    requests = [
        item.text for item in run.history if item.kind is Kind.REQUEST and not item.delegated
    ]
    said = in_users_words(args["text"], requests)
    text = said or args["text"].strip()
    if not 0 < len(text) <= _LONGEST:
        return Proposed(Outcome.FAILED, f"Not kept: a memory is 1 to {_LONGEST} characters.")

    memories = Memories(run.stores, run.caller.tenant)
    state = "kept" if said else "pending"
    alike = [held for held in memories.held(run.caller.user) if held.memory.state(run.now) == state]
    memory = next((held.memory for held in alike if held.item.text == text), None)
    if memory is None and len(alike) >= _MOST_HELD[state]:
        return Proposed(Outcome.FAILED, f"Not kept: this user has {len(alike)} {state} memories.")

    if memory is None:
        memory = _record(run, proposal, args, bool(said))
        item = _as_item(memory, text, run.own_label if said else proposal.label)
        with run.stores.database.write(sync=True):  # The Store that refers to it is another file.
            memory = memory.replace(ref=run.stores.contents.put(item, None).ref)

    others = [held for held in readable_memories(run) if held.memory.id != memory.id]
    replaced, remark, quoted = _replacement(run, memory, others, args["replaces"])
    memories.put(memory.replace(replaces=replaced or memory.replaces))

    kept = "Remembered, in the user's own words."
    verdict = kept if said else "Not kept yet: it waits for a person to review it."
    return Proposed(Outcome.DONE, f"{verdict} {remark}".strip(), quoted)


def _replacement(
    run: Run, memory: Memory, others: Sequence[Held], quote: str
) -> tuple[str, str, list[Evidence]]:
    """Return the id of the memory to replace, if any, what to say of it, and what that quotes."""
    if not quote.strip():
        same = [h.item for h in others if memory.topic and h.memory.topic == memory.topic]
        texts = " ".join(f'"{item.text}"' for item in same[:_MOST_ON_A_TOPIC])
        advice = f"Also kept on this topic: {texts} If one is no longer true, use `replaces`."
        return "", advice if same else "", same[:_MOST_ON_A_TOPIC]

    place = named_by(quote, [held.item.text for held in others])
    if place is None:
        return "", "It replaces nothing: `replaces` must be the text of one memory.", []

    old = others[place]
    if memory.pending:
        return old.memory.id, f'It would replace: "{old.item.text}"', [old.item]
    # Hostile text could have the model aim any sentence of the user's at any memory.
    if run.state.provenance.tainted:
        return "", "Both are kept, with their dates, because you have read untrusted text.", []
    return old.memory.id, f'It replaces: "{old.item.text}"', [old.item]


def _record(run: Run, proposal: Proposal, args: dict[str, Any], said: bool) -> Memory:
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
        pending=not said,
        said_by="user" if said else "model",
        made_at=run.now,
        expires_at=run.now + timedelta(days=days) if days else None,
    )


def _as_item(memory: Memory, text: str, made_from: Label) -> Evidence:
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
    return Evidence(text=text, label=label, trust=trust, passage=passage)
