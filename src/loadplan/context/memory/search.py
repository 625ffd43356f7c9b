"""Ranks memories and what was said on a user's other threads, by meaning and by words."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from loadplan.context.run import Run
from loadplan.core.items import GAP, AnyItem, Item, Kind, Slot
from loadplan.core.search import LONGEST_QUESTION
from loadplan.models.encoders import embedder_of
from loadplan.storage.past import Said, load_vectors, said_by, save_vectors
from loadplan.storage.stores import Stores
from loadplan.text.excerpts import excerpt
from loadplan.text.terms import coverage, rarities, terms

LATEST_MESSAGES = 5000

_MOST_NEW_VECTORS = 200
_MOST_TURNS = 5
_LONGEST_SHOWN = 1200
_HANDLES = re.compile(r" ?\[S\d+(?:, ?S\d+)*\]")


_FOR_WORDS = 0.1
"""Enough to find a name or a number, which an embedder does not tell from another."""
_LONGEST_EMBEDDED = 1000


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


def closest(
    stores: Stores, items: Sequence[AnyItem], queries: Sequence[str], most_new: int | None = None
) -> list[AnyItem]:
    """Return the items, those closest to any of the queries first.

    A text is embedded when it is first ranked. With `most_new`, only so many are embedded now:
    those that share most words with a query, and then the first. The rest rank by their words.
    """
    import numpy as np

    queries = [query[:LONGEST_QUESTION] for query in queries]
    rarity = rarities(item.text for item in items)
    words = {
        item.ref: max(coverage(terms(query), terms(item.text), rarity) for query in queries)
        for item in items
    }

    embedder = embedder_of(stores.corpus, checked=False)
    asked = embedder.embed(queries, "query")
    name = f"{embedder.name} {asked.shape[1]}"
    vectors = load_vectors(stores.database, list(words), name)

    new = [item for item in items if item.ref not in vectors]
    if new := sorted(new, key=lambda item: -words[item.ref])[:most_new]:
        made = embedder.embed([item.text[:_LONGEST_EMBEDDED] for item in new]).astype("<f2")
        added = {item.ref: vector.tobytes() for item, vector in zip(new, made, strict=True)}
        save_vectors(stores.database, added, name)
        vectors |= added

    meaning = {ref: (asked @ np.frombuffer(each, "<f2")).max() for ref, each in vectors.items()}
    return sorted(items, key=lambda item: -meaning.get(item.ref, 0) - _FOR_WORDS * words[item.ref])
