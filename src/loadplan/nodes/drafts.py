"""Hands a draft back to the model. Neither it nor the notice outlasts the turn."""

from loadplan.core.events import ModelCalled
from loadplan.core.items import Item, Kind
from loadplan.nodes.turn import DRAFT, Turn


def draft_group(turn: Turn) -> str:
    return f"{DRAFT}{turn.run.reply}"


def turn_down(turn: Turn, called: ModelCalled, why: str) -> None:
    draft = turn.stores.contents.item(called.reply, Kind.REPLY).but(group=draft_group(turn))
    if not draft.erased:
        notice = Item(kind=Kind.NOTICE, text=why, group=draft.group, label=draft.label)
        turn.keep([*turn.history, draft, notice])
