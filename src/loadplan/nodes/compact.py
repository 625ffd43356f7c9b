"""Folds the history once it passes its high mark."""

from dataclasses import replace

from loadplan.compaction.digests import kind_of
from loadplan.compaction.fold import Split, fold, split, weight
from loadplan.core.events import Compacted
from loadplan.core.items import Item, Kind, Outcome, Slot
from loadplan.core.record import digest
from loadplan.nodes.summarise import summarise
from loadplan.nodes.turn import DRAFT, Turn


def compact(turn: Turn) -> str:
    if is_due(turn):
        history = [item for item in turn.history if not item.erased]
        parts = split(history, history_budget(turn), turn.counter)
        if parts.spent:
            _fold(turn, parts)
    return "retrieve" if turn.run.wanted else "eligibility"


def history_budget(turn: Turn) -> int:
    limit = turn.services.spec.limit
    return min(turn.policy.budget.history_tokens, turn.run.history_room or limit // 2)


def is_due(turn: Turn) -> bool:
    return weight(turn.history, turn.counter) > history_budget(turn)


def _fold(turn: Turn, parts: Split) -> None:
    parts = replace(parts, spent=[i for i in parts.spent if not i.group.startswith(DRAFT)])
    verdict = ""
    if turn.policy.compaction.summarise:
        parts, verdict = summarise(turn, parts, history_budget(turn))

    originals = _originals(turn, parts.carried)
    done = turn.stores.actions.tally(turn.thread)
    before, tokens_before = turn.run.history, weight(turn.history, turn.counter)
    folded = fold(
        parts,
        done,
        lambda item: originals[item.ref],
        history_budget(turn),
        turn.policy.compaction,
        turn.counter,
    )

    with turn.stores.database.write():
        stored = iter(turn.stores.contents.put_all([i for i in folded if not i.ref], turn.thread))
        turn.keep([item if item.ref else next(stored) for item in folded])
        compacted = Compacted(
            before=before,
            after=turn.run.history,
            spent=tuple(item.ref for item in parts.spent),
            tokens_before=tokens_before,
            tokens_after=weight(turn.history, turn.counter),
            policy=digest(turn.policy.plain()),
            hash=digest([item.shown for item in turn.history if item.carried]),
            sources=tuple(sorted({s for item in parts.spent for s in item.label.sources})),
            uncertain=tuple(item.ref for item in turn.history if _is_uncertain(item)),
            actions=done,
            summary=verdict,
        )
        turn.record(compacted)

    turn.run.compacted = True
    turn.run.since_previous = "the history was compacted"


def _originals(turn: Turn, carried: list[Item]) -> dict[str, Item]:
    """Return the item that each digest was made from, by the digest's ref."""
    digests = [item for item in carried if item.kind is Kind.DIGEST]
    slots = [
        Slot(ref=item.derived_from[0], kind=kind_of(item), group=item.group, handle=item.handle)
        for item in digests
    ]
    return {d.ref: item for d, item in zip(digests, turn.stores.contents.load(slots), strict=True)}


def _is_uncertain(item: Item) -> bool:
    return item.carried and (item.kind is Kind.NOTICE or item.outcome is Outcome.UNKNOWN)
