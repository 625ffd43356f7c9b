"""One passage on offer to a packet: what each of its sentences adds, and what that costs."""

from collections.abc import Mapping
from itertools import groupby
from typing import NamedTuple

from loadplan.assembly.bonds import Sentence, bonded
from loadplan.assembly.cost import cost, cost_of_text
from loadplan.core.items import Item
from loadplan.core.packet import Counter
from loadplan.text.terms import coverage, terms

# A sentence's share of its passage: each has 1, and these come on top.
_FOR_MATCHING = 6.0
_FOR_OPENING = 1.5
_FOR_LINKING = 2.0


class Step(NamedTuple):
    """More of a passage: the sentences that would then be shown, and the gain for each token."""

    density: float
    shown: frozenset[int]
    tokens: int


class Offer:
    def __init__(
        self,
        item: Item,
        value: float,
        wanted: frozenset[str],
        rarity: Mapping[str, float],
        counter: Counter,
        *,
        trim: bool,
    ) -> None:
        self.item = item
        self.value = value
        self.shown: frozenset[int] = frozenset()
        self.tokens = 0

        self._counter = counter
        whole = (Sentence((0, len(item.text)), frozenset({0})),)
        self._sentences = bonded(item.text) if trim and item.spans is None else whole
        self.everything = frozenset(range(len(self._sentences)))

        texts = [item.text[slice(*sentence.span)] for sentence in self._sentences]
        self._costs = [cost_of_text(text, counter) for text in texts]
        self._frame = cost(item, counter) - sum(self._costs)

        # Every sentence is read under the title, so the title's terms single out none.
        wanted -= terms(item.names)
        merits = [1 + _FOR_MATCHING * coverage(wanted, terms(text), rarity) for text in texts]
        merits[0] += _FOR_OPENING
        self._cued = [at for at in self.everything if self._holds_a_cue(at)]
        for at in self._cued:
            merits[at] += _FOR_LINKING
        self._shares = [merit / sum(merits) for merit in merits]

    @property
    def least(self) -> frozenset[int]:
        """The sentences without which the passage is not worth showing."""
        best = max(self.everything, key=self._shares.__getitem__)
        kept = [best, *self._cued] if self.item.dispute else [best]
        return frozenset().union(*(self._sentences[at].goes_with for at in kept))

    def steps(self) -> list[Step]:
        """Return the ways to show more, with estimates of their cost."""
        start = self.shown or self.least
        options = [start | sentence.goes_with for sentence in self._sentences]

        steps = []
        for shown in dict.fromkeys([*options, self.everything]):
            if added := shown - self.shown:
                tokens = sum(self._costs[at] for at in added) + (0 if self.shown else self._frame)
                gain = self.value * sum(self._shares[at] for at in added)
                steps.append(Step(gain / max(tokens, 1), shown, tokens))
        return steps

    def price(self, shown: frozenset[int]) -> int:
        """Count exactly what it would add to show these sentences."""
        return cost(self.showing(shown), self._counter) - self.tokens

    def showing(self, shown: frozenset[int]) -> Item:
        if shown == self.everything:
            return self.item

        spans = []
        for _, run in groupby(enumerate(sorted(shown)), key=lambda pair: pair[1] - pair[0]):
            members = [self._sentences[at].span for _, at in run]
            spans.append((members[0][0], members[-1][1]))
        return self.item.but(spans=tuple(spans))

    def _holds_a_cue(self, at: int) -> bool:
        start, end = self._sentences[at].span
        return any(start < cue_end and cue_start < end for cue_start, cue_end in self.item.cues)
