"""Compacts the history once it is over its budget."""

from dataclasses import replace

from loadplan.compaction.digests import kind_of
from loadplan.compaction.fold import Split, fold, split, weight
from loadplan.core.events import Compacted
from loadplan.core.items import Item, Kind, Outcome
from loadplan.core.record import digest
from loadplan.runtime.history import history_budget, needs_compaction
from loadplan.runtime.node import node
from loadplan.runtime.session import DRAFT, Session
from loadplan.runtime.summaries import summarise


@node(reads=["search"], writes=["request"])
async def compact(session: Session) -> str:
    if needs_compaction(session):
        history = [item for item in session.history if not item.erased]
        parts = split(history, history_budget(session), session.counter)
        if parts.spent:
            await _fold(session, parts)
    return "retrieve" if session.search.wanted else "eligibility"


async def _fold(session: Session, parts: Split) -> None:
    parts = replace(parts, spent=[i for i in parts.spent if not i.group.startswith(DRAFT)])
    verdict = ""
    if session.policy.compaction.summarise:
        parts, verdict = await summarise(session, parts, history_budget(session))

    originals = _originals(session, parts.carried)
    done = session.stores.actions.tally(session.action_thread)
    before, tokens_before = session.thread.history, weight(session.history, session.counter)
    folded = fold(
        parts,
        done,
        lambda item: originals[item.ref],
        history_budget(session),
        session.policy.compaction,
        session.counter,
    )

    with session.stores.database.write():
        stored = iter(
            session.stores.contents.put_all([i for i in folded if not i.ref], session.thread_id)
        )
        session.set_history([item if item.ref else next(stored) for item in folded])
        compacted = Compacted(
            before=before,
            after=session.thread.history,
            spent=tuple(item.ref for item in parts.spent),
            tokens_before=tokens_before,
            tokens_after=weight(session.history, session.counter),
            policy=digest(session.policy.plain()),
            hash=digest([item.shown for item in session.history if item.carried]),
            sources=tuple(sorted({s for item in parts.spent for s in item.label.sources})),
            uncertain=tuple(item.ref for item in session.history if _is_uncertain(item)),
            actions=done,
            summary=verdict,
        )
        session.record(compacted)

    session.request.compacted = True
    session.request.since_previous = "the history was compacted"


def _originals(session: Session, carried: list[Item]) -> dict[str, Item]:
    """Return the item that each digest was made from, by the digest's ref."""
    digests = [item for item in carried if item.kind is Kind.DIGEST]
    slots = [
        item.slot().replace(ref=item.derived_from[0], kind=kind_of(item), carried=False)
        for item in digests
    ]
    return {
        d.ref: item for d, item in zip(digests, session.stores.contents.load(slots), strict=True)
    }


def _is_uncertain(item: Item) -> bool:
    return item.carried and (item.kind is Kind.NOTICE or item.outcome is Outcome.UNKNOWN)
