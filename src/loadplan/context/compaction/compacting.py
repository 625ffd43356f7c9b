"""Compacts the history once it is over its budget."""

from dataclasses import replace

from loadplan.context.budget import history_budget, needs_compaction
from loadplan.context.compaction.digests import kind_of
from loadplan.context.compaction.fold import Split, fold, split, weight
from loadplan.context.compaction.summary import summarise
from loadplan.context.history import DRAFT
from loadplan.context.run import Run
from loadplan.core.events import Compacted
from loadplan.core.items import Item, Kind, Outcome, ToolResult
from loadplan.core.record import digest, remembered


async def compact(run: Run) -> None:
    """Fold the oldest part of the history, if it is over its budget."""
    if needs_compaction(run):
        history = [item for item in run.history if not item.erased]
        parts = split(history, history_budget(run), run.counter)
        if parts.spent:
            await _fold(run, parts)


async def _fold(run: Run, parts: Split) -> None:
    parts = replace(parts, spent=[i for i in parts.spent if not i.group.startswith(DRAFT)])
    verdict = ""
    if run.policy.compaction.summarise:
        parts, verdict = await summarise(run, parts, history_budget(run))

    originals = _originals(run, parts.carried)
    done = run.stores.actions.tally(run.action_thread)
    before, tokens_before = run.state.thread.history, weight(run.history, run.counter)
    folded = fold(
        parts,
        done,
        lambda item: originals[item.ref],
        history_budget(run),
        run.policy.compaction,
        run.counter,
    )

    # Most digests come out as they were, and those need not be stored or counted again.
    earlier = {item.derived_from: item for item in parts.carried if item.kind is Kind.DIGEST}
    for place, item in enumerate(folded):
        if (same := earlier.get(item.derived_from)) and same.replace(ref="") == item:
            folded[place] = same

    with run.stores.database.write():
        stored = iter(run.stores.contents.put_all([i for i in folded if not i.ref], run.thread_id))
        run.history.replace([item if item.ref else next(stored) for item in folded])
        compacted = Compacted(
            before=before,
            after=run.state.thread.history,
            spent=tuple(item.ref for item in parts.spent),
            tokens_before=tokens_before,
            tokens_after=weight(run.history, run.counter),
            policy=digest(run.policy.plain()),
            hash=digest([item.shown for item in run.history if item.carried]),
            sources=tuple(sorted({s for item in parts.spent for s in item.label.sources})),
            uncertain=tuple(item.ref for item in run.history if _is_uncertain(item)),
            actions=done,
            summary=verdict,
        )
        run.record(compacted)

    run.state.request.compacted = True
    run.state.request.since_previous = "the history was compacted"


def _originals(run: Run, carried: list[Item]) -> dict[str, Item]:
    """Return the item that each digest was made from, by the digest's ref."""
    digests = [item for item in carried if item.kind is Kind.DIGEST]
    # Only the fold reads them, so their arguments need not be copied.
    originals = run.stores.contents.load(list(map(_slot_of_original, digests)), shared=True)
    return {each.ref: item for each, item in zip(digests, originals, strict=True)}


@remembered
def _slot_of_original(digest: Item) -> Item:
    return digest.replace(ref=digest.derived_from[0], kind=kind_of(digest), carried=False)


def _is_uncertain(item: Item) -> bool:
    is_open = isinstance(item, ToolResult) and item.outcome is Outcome.UNKNOWN
    return item.carried and (item.kind is Kind.NOTICE or is_open)
