"""Folds older history into working memory, by code alone.

The goal, the plan and the latest actions are pinned. Of the user's words, rules come first, then
facts, then whole messages. Results leave whole records, under the labels of their items.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from loadplan.context.assembly.cost import cost, total
from loadplan.context.assembly.layout import current_request, needed
from loadplan.context.compaction.condense import essentials, rules
from loadplan.context.compaction.digests import digests
from loadplan.context.compaction.receipts import latest, tally
from loadplan.core.items import Item, Kind, ToolResult
from loadplan.core.packet import Counter
from loadplan.core.values import leaves
from loadplan.policies.compaction import CompactionPolicy

_VERBATIM_SHARE = 0.3
_RECEIPTS_SHARE = 0.25
_RULES_SHARE = 0.6
_SAID_SHARE = 0.3
_CARRIED_SHARE = 0.75
_CARRIED_TOKENS = 1000
"""What is carried keeps that share of a small budget, or this much of a large one."""
_AMPLE_TOKENS = 3000
"""Up to this, it also keeps that share of what the latest steps leave."""
_NOTES_SHARE = 0.2
_REPLIES_SHARE = 0.6
"""Of the room beyond `_CARRIED_TOKENS`. In less, a reply gives way to the results it restates."""
_MOST_WRITTEN = 50_000
_FLOOR = 0.4
"""The part of that which neither the latest step nor the pinned items can take."""


@dataclass(frozen=True)
class Split:
    """History cut in two: what is folded, and what stays word for word."""

    carried: list[Item]
    """What earlier compactions carried."""
    spent: list[Item]
    verbatim: list[Item]


def weight(history: Sequence[Item], counter: Counter) -> int:
    """Count what history takes of its budget. This turn's request has a section of its own."""
    request = current_request(history)
    return total((item for item in needed(history) if item is not request), counter)


def split(history: Sequence[Item], budget: int, counter: Counter) -> Split:
    """Keep this turn's request, what it answers, the latest step, and a few whole steps more."""
    request = current_request(history)
    spoken = [item for item in history if not item.carried]
    steps = [list(step) for _, step in groupby(spoken, key=lambda item: item.group)]

    room = budget * _VERBATIM_SHARE
    staying = {id(request), *(id(i) for i in spoken if i.kind is Kind.REPLY and i.pinned)}
    for age, step in enumerate(reversed(steps)):
        room -= total((item for item in step if item is not request), counter)
        if room < 0 and age > 0:
            break
        staying.update(map(id, step))

    return Split(
        carried=[item for item in history if item.carried],
        spent=[item for item in spoken if id(item) not in staying],
        verbatim=[item for item in spoken if id(item) in staying],
    )


def fold(
    parts: Split,
    done: Mapping[str, int],
    original: Callable[[Item], Item],
    budget: int,
    policy: CompactionPolicy,
    counter: Counter,
) -> list[Item]:
    """Return the new history. Its new items have no ref yet.

    `original` gives the item that a digest was made from: digests are made afresh each time,
    never from one another. `done` counts the thread's actions by tool.
    """
    old = [*parts.carried, *(item.replace(carried=True) for item in parts.spent)]
    verbatim_tokens = weight(parts.verbatim, counter)

    # An item whose digest is squeezed out is left to `recall`, so a large latest step takes
    # from the gap below the high mark before it takes from what is carried.
    least = min(budget * _CARRIED_SHARE, _CARRIED_TOKENS)
    spare = min((budget - verbatim_tokens) * _CARRIED_SHARE, _AMPLE_TOKENS)
    room = int(max(budget * policy.low_mark - verbatim_tokens, least, spare))

    record = _record_of_actions(old, parts.verbatim, done, budget, policy, counter)
    fixed = [item for item in old if _stays_as_it_is(item)]
    shown = [item for item in needed([*fixed, *record, *parts.verbatim]) if item.carried]
    room = min(room, budget - verbatim_tokens) - total(shown, counter)
    room = max(room, int(least * _FLOOR))

    requests = [item for item in old if item.kind is Kind.REQUEST and not item.pinned]
    said = _said(requests, room, counter)
    said |= _latest(old, Kind.COMMENTARY, room * _NOTES_SHARE, counter)
    said |= _latest(old, Kind.REPLY, (room - _CARRIED_TOKENS) * _REPLIES_SHARE, counter)
    room -= total(said.values(), counter)

    # A receipt that does not end in "…" holds all that its action returned.
    told = {item.handle for item in shown if item.kind is Kind.RECEIPT and item.text[-1:] != "…"}
    sources = {
        item.ref: item
        for item in (original(i) if i.kind is Kind.DIGEST else i for i in old)
        if _worth_a_digest(item) and item.ref not in said and item.handle not in told - {""}
    }
    visible = [*shown, *said.values(), *parts.verbatim]
    recent = [*said.values(), *parts.verbatim]
    made = digests(list(sources.values()), recent, visible, _written(parts), room, counter)

    order = dict.fromkeys(i.derived_from[0] if i.kind is Kind.DIGEST else i.ref for i in old)
    kept = {**made, **said}
    return [*fixed, *(kept[ref] for ref in order if ref in kept), *record, *parts.verbatim]


def _written(parts: Split) -> str:
    """Return what the model said and passed to tools. Earlier digests hold what it quoted then."""
    items = [*parts.carried, *parts.spent, *parts.verbatim]
    texts = [item.text for item in items if item.kind in (Kind.COMMENTARY, Kind.REPLY)]
    texts += [
        text for item in items if item.kind is Kind.DIGEST for text in item.text.split("`")[1::2]
    ]
    calls = [item.call for item in items if isinstance(item, ToolResult)]
    texts += [str(leaf) for call in calls for _, leaf in leaves(call.args)]
    return " ".join(" ".join(texts).split())[-_MOST_WRITTEN:]


def _record_of_actions(
    old: Sequence[Item],
    verbatim: Sequence[Item],
    done: Mapping[str, int],
    budget: int,
    policy: CompactionPolicy,
    counter: Counter,
) -> list[Item]:
    receipts = [item for item in old if item.kind is Kind.RECEIPT and item.handle]
    still_shown = {item.handle for item in verbatim}
    folded = [item for item in receipts if item.handle not in still_shown]
    staying = latest(folded, policy.latest_actions, int(budget * _RECEIPTS_SHARE), counter)

    counted_before = any(item.kind is Kind.RECEIPT and not item.handle for item in old)
    counts = []
    if done and (counted_before or len(staying) < len(folded)):
        counts = [tally(done, verbatim[-1].label.tenant or "")]
    return [*counts, *staying, *(item for item in receipts if item.handle in still_shown)]


def _said(requests: Sequence[Item], room: int, counter: Counter) -> dict[str, Item]:
    """Keep the user's own words: every rule, then every fact, then whole messages."""
    kept: dict[str, Item] = {}
    used = 0
    for choose, share in ((rules, _RULES_SHARE), (essentials, _SAID_SHARE), (None, _SAID_SHARE)):
        for item in reversed(requests):
            spans = choose(item.text) if choose else None
            if spans == () or item.erased:
                continue

            fuller = item.replace(spans=spans)
            before = cost(kept[item.ref], counter) if item.ref in kept else 0
            if (extra := cost(fuller, counter) - before) <= room * share - used:
                kept[item.ref] = fuller
                used += extra
    return kept


def _latest(old: Sequence[Item], kind: Kind, tokens: float, counter: Counter) -> dict[str, Item]:
    """Keep the model's latest notes or replies whole, since they hold what it found and offered."""
    kept = {}
    for item in reversed(old):
        if item.kind is kind and not item.erased:
            if (tokens := tokens - cost(item, counter)) < 0:
                break
            kept[item.ref] = item
    return kept


def _stays_as_it_is(item: Item) -> bool:
    """Say whether the item is the goal, the plan, the summary or an open question."""
    is_goal = item.kind is Kind.REQUEST and item.pinned
    return is_goal or item.kind in (Kind.PLAN, Kind.SUMMARY, Kind.NOTICE)


def _worth_a_digest(item: Item) -> bool:
    if item.erased or item.pinned:
        return False
    if item.kind is Kind.TOOL_RESULT:
        return bool(item.handle)
    return item.kind in (Kind.REQUEST, Kind.REPLY, Kind.ATTACHMENT, Kind.EVIDENCE)
