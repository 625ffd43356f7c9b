"""Finds where a proposed call's values came from, looking no further back than it must."""

from collections.abc import Sequence

from loadplan.core.events import Origin
from loadplan.core.items import STEP_TEXT, Item, Kind, Slot
from loadplan.runtime.session import Session
from loadplan.runtime.state import Origins, PendingCall
from loadplan.tools.action import Action
from loadplan.tools.provenance import trace
from loadplan.tools.redaction import real_call
from loadplan.tracing.transcript import conversation

_MOST_GROUNDS = 8


def trace_call(
    session: Session, action: Action, proposal: Item, shown: Sequence[Item]
) -> tuple[Origin, ...]:
    """Return where each of a call's values came from."""
    args = real_call(proposal).args
    if not args or not (action.writes or action.guard or action.approval):
        return ()

    shown = [item for item in shown if item.kind not in STEP_TEXT]
    allowed = session.policy.tools.allow
    kept = session.eligible(session.stores.contents.load(session.provenance.grounds))
    origins = trace(action, args, with_parents(session, [*kept, *shown]), allowed)

    enforced = session.provenance.tainted and session.policy.tools.ungrounded != "allow"
    if enforced and any(origin.suspect for origin in origins):
        origins = _from_the_whole_thread(session, origins, action, proposal, shown)
    return tuple(origins)


def with_parents(session: Session, items: Sequence[Item]) -> list[Item]:
    """In a sub-agent, put what its parent has read in the place of the task."""
    if session.parent is None:
        return list(items)
    return [*session.eligible(session.parent.grounds), *(i for i in items if not i.delegated)]


def store_origins(session: Session, origins: tuple[Origin, ...]) -> str:
    """Store a call's origins. Return their ref, which is empty if there are none."""
    if not origins:
        return ""
    record = Origins(origins=origins)
    return session.stores.contents.put_record(record, session.thread_id, session.own_label)


def origins_of(session: Session, pending: PendingCall) -> tuple[Origin, ...]:
    stored = session.stores.contents.record(pending.origins, Origins) if pending.origins else None
    return stored.origins if stored else ()


def _from_the_whole_thread(
    session: Session,
    origins: Sequence[Origin],
    action: Action,
    proposal: Item,
    shown: Sequence[Item],
) -> list[Origin]:
    """Look again for what the request did not ground: its source may have been compacted."""
    earlier = session.eligible(
        conversation(session.stores, session.thread_id, session.thread.head, results=True)
    )
    known = {item.ref for item in earlier}
    sources = [item for item in shown if item.ref not in known and item.kind is not Kind.DIGEST]
    items = with_parents(session, [*earlier, *sources])
    traced = trace(action, real_call(proposal).args, items, session.policy.tools.allow)
    again = {origin.place: origin for origin in traced}

    looked_for = [again[o.place] for o in origins if o.suspect and o.place in again]
    found = sorted([*looked_for, *(o for o in origins if not o.suspect)], key=lambda o: o.place)
    useful = {origin.ref for origin in looked_for if origin.grounded}

    # Kept at hand, so that a long run which uses them at every step reads the thread only once.
    slots = [Slot(ref=i.ref, kind=i.kind, handle=i.handle) for i in earlier if i.ref in useful]
    session.provenance.grounds = list(dict.fromkeys([*session.provenance.grounds, *slots]))[
        -_MOST_GROUNDS:
    ]
    return found
