"""Has the model summarise spent history, in requests that fit like any other."""

from collections.abc import Callable
from dataclasses import replace

from loadplan.compaction import summary
from loadplan.compaction.fold import Split
from loadplan.core.access import Trust
from loadplan.core.items import Item, Kind
from loadplan.nodes.spending import call_aside
from loadplan.nodes.turn import Turn
from loadplan.tools.provenance import reply_label


def summarise(turn: Turn, parts: Split, budget: int) -> tuple[Split, str]:
    """Roll the spent items into the summary, and say what became of it."""
    if turn.services.model.name == "reader":
        return parts, "skipped: the reader cannot summarise"

    tokens = min(turn.policy.compaction.summary_tokens, budget // 4)
    latest = [item for item in parts.carried if item.kind is Kind.SUMMARY]
    verdict = "kept"
    for batch in summary.batches(parts.spent, budget - tokens, turn.counter):
        made = ask_for_summary(turn, [*latest, *batch], tokens)
        if isinstance(made, str):
            verdict = f"rejected: {made}"
        else:
            latest = [made]

    others = [item for item in parts.carried if item.kind is not Kind.SUMMARY]
    return replace(parts, carried=[*latest, *others]), verdict


def ask_for_summary(
    turn: Turn,
    history: list[Item],
    tokens: int,
    wording: Callable[[int], str] = summary.request_text,
) -> Item | str:
    """Return the summary, or why there is none."""
    instruction = turn.stores.contents.put(
        Item(kind=Kind.INSTRUCTION, text=summary.INSTRUCTION), None
    )
    asking = turn.stores.contents.put(Item(kind=Kind.REQUEST, text=wording(tokens)), None)
    if (called := call_aside(turn, [instruction, *history, asking], "summary")) is None:
        return "its request was over a limit"

    reply, packet = called
    if objection := summary.objection(reply, packet, tokens, turn.counter):
        return objection
    made = Item(
        kind=Kind.SUMMARY,
        text=summary.PREFIX + reply.text.strip(),
        carried=True,
        label=reply_label(packet, turn.caller.tenant),
        trust=Trust.PUBLIC,
        derived_from=tuple(item.ref for item in packet.items[1:-1]),
    )
    return turn.put(made)
