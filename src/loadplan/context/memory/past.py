"""Searches what was said on a user's other threads."""

import re
from collections.abc import Collection
from typing import NamedTuple

from loadplan.context.memory.ranking import closest
from loadplan.context.run import Run
from loadplan.core.items import GAP, Item, Kind, Slot
from loadplan.storage.said import Said, said_by
from loadplan.text.excerpts import excerpt

LATEST_MESSAGES = 5000

_MOST_NEW_VECTORS = 200
_MOST_TURNS = 5
_LONGEST_SHOWN = 1200
_HANDLES = re.compile(r" ?\[S\d+(?:, ?S\d+)*\]")


class PastTurn(NamedTuple):
    day: str
    messages: list[Item]
    """Its request and its reply, as far as the caller may read them now."""


class Past:
    """The latest messages of the caller's other threads, less those that they may not read."""

    def __init__(self, run: Run, leaving_out: Collection[str]) -> None:
        self._stores = run.stores
        threads = {run.thread_id, run.action_thread, *leaving_out}
        said = said_by(run.stores.database, run.caller, threads, LATEST_MESSAGES)
        self.is_whole = len(said) < LATEST_MESSAGES

        slots = [Slot(ref=s.ref, kind=Kind.REQUEST if s.by_user else Kind.REPLY) for s in said]
        self._items = {item.ref: item for item in run.eligible(run.stores.contents.load(slots))}
        self._turns: dict[tuple[str, int], list[Said]] = {}
        for each in said:
            if each.ref in self._items:
                self._turns.setdefault((each.thread, each.turn), []).append(each)

    def closest_turns(self, query: str) -> list[PastTurn]:
        if not self._items:
            return []

        ranked = closest(self._stores, list(self._items.values()), [query], _MOST_NEW_VECTORS)
        rank = {item.ref: place for place, item in enumerate(ranked)}
        turns = sorted(self._turns.values(), key=lambda turn: min(rank[s.ref] for s in turn))
        return [
            PastTurn(str(turn[0].at.date()), [self._items[each.ref] for each in reversed(turn)])
            for turn in turns[:_MOST_TURNS]
        ]


def written_out(turn: PastTurn, query: str) -> str:
    lines = [f"On {turn.day}:"]
    for item in turn.messages:
        # A handle means something else on this thread.
        text = _HANDLES.sub("", item.text)
        if len(text) > _LONGEST_SHOWN:
            text = GAP.join(text[start:end] for start, end in excerpt(text, _LONGEST_SHOWN, query))
        lines.append(f"{'The user' if item.kind is Kind.REQUEST else 'You'} said: {text}")
    return "\n".join(lines)
