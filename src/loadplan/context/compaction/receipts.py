"""The pinned record of actions: a line for each of the latest, and counts for the rest."""

from collections.abc import Mapping, Sequence

from loadplan.context.assembly.cost import cost
from loadplan.context.compaction.condense import signature
from loadplan.context.compaction.records import records
from loadplan.core.access import Label
from loadplan.core.items import Item, Kind, Outcome, ToolCall, ToolResult
from loadplan.core.packet import Counter

_WORDS = {
    Outcome.DONE: "was done",
    Outcome.UNKNOWN: "was started, and whether it took effect is unknown",
    Outcome.REJECTED: "was rejected by a person and not done",
    Outcome.CANCELLED: "was cancelled and not done",
}
_LINE = 200
_RESULT = 160


def receipt(result: ToolResult, approver: str) -> ToolResult | None:
    """Return the line that stands in for an action's result once that is no longer shown."""
    if not result.writes or result.outcome not in _WORDS:
        return None

    text = f"{signature(result.call, _LINE)} {_WORDS[result.outcome]}"
    if approver:
        text += f" (approved by {approver})"
    if result.outcome is Outcome.DONE:
        text += f": {_first_records(result.text)}"

    return result.replace(
        ref="",
        kind=Kind.RECEIPT,
        text=text,
        spans=None,
        output="",
        pinned=True,
        carried=True,
        stands_for=(result.ref,),
        derived_from=(result.ref,),
    )


def _first_records(text: str) -> str:
    kept: list[str] = []
    room = _RESULT
    for record in records(text):
        if (room := room - len(record.text)) < 0:
            return "; ".join([*kept, "…"])
        kept.append(record.text)
    return "; ".join(kept)


def bare_receipt(full: ToolResult) -> ToolResult:
    """Return the line that stands in for a stored receipt that the caller may no longer read."""
    return full.replace(
        ref="",
        text=f"A call to {full.call.name} {_WORDS[full.outcome]}. Its details are withheld.",
        call=ToolCall(id=full.call.id, name=full.call.name, args={}),
        label=Label(tenant=full.label.tenant),
        stands_for=(*full.stands_for, full.ref),
    )


def tally(done: Mapping[str, int], tenant: str) -> Item:
    counts = ", ".join(f"{tool} x{count}" for tool, count in sorted(done.items()))
    return Item(
        kind=Kind.RECEIPT,
        text=f"Done so far, older actions included: {counts}. Call recall to find any of them.",
        label=Label(tenant=tenant),
        pinned=True,
        carried=True,
    )


def latest(receipts: Sequence[Item], most: int, tokens: int, counter: Counter) -> list[Item]:
    """Return the receipts that stay pinned, in order.

    The last of each tool comes first, so that a run of one action cannot push another out.
    """
    actions: dict[str, list[Item]] = {}
    for item in reversed(receipts):
        actions.setdefault(item.handle, []).insert(0, item)

    last_of_tool: dict[str, str] = {}
    for handle, (first, *_) in actions.items():
        last_of_tool.setdefault(first.call.name if isinstance(first, ToolResult) else "", handle)

    staying: set[str] = set()
    for handle in dict.fromkeys([*last_of_tool.values(), *list(actions)[:most]]):
        size = cost(actions[handle][0], counter)
        if size <= tokens or not staying:
            staying.add(handle)
            tokens -= size
    return [item for item in receipts if item.handle in staying]
