"""Chooses which evidence goes into a packet: the most value for each token."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime

from loadplan.assembly.duplicates import likeness, repeats
from loadplan.assembly.offers import Offer, Step
from loadplan.assembly.ordering import arrange
from loadplan.assembly.weights import weight
from loadplan.core.items import Item
from loadplan.core.manifest import Omission, Reason
from loadplan.core.packet import Counter
from loadplan.policies.packing import PackingPolicy
from loadplan.text.terms import rarities, terms

_NO_ROOM = "no room for more evidence"
_NO_ROOM_FOR_SIDES = "sources disagree, and there is no room to show every side"


def choose_evidence(
    candidates: Sequence[Item],
    tokens: int,
    rules: PackingPolicy,
    counter: Counter,
    questions: Mapping[str, str],
    as_of: datetime,
) -> tuple[list[Item], list[Omission]]:
    """Fill `tokens` from candidates that come best first, and say why each other one is out.

    `questions` holds what was searched for, by the candidates' group.
    """
    by_value = rules.choose == "value"
    rarity = rarities(item.text for item in candidates)
    offers = [
        Offer(
            item,
            _worth(item) * weight(item, rules, as_of),
            terms(questions[item.group]),
            rarity,
            counter,
            trim=rules.trim
            and by_value
            and bool(item.dispute or _worth(item) >= rules.least_worth),
        )
        for item in candidates
    ]

    hold = _Hold(tokens, rules, questions)
    ranked = sorted(offers, key=lambda offer: -offer.value) if by_value else offers
    for offer in hold.load_disputes(ranked):
        if by_value:
            hold.consider(offer)
        else:
            hold.load(offer, offer.everything)
    hold.fill()

    listed = offers if rules.order == "found" else ranked
    kept = [offer.showing(offer.shown) for offer in listed if offer.shown]
    omissions = [
        Omission.of(offer.item, *hold.left_out.get(offer, (Reason.OVER_BUDGET, _NO_ROOM)))
        for offer in offers
        if not offer.shown
    ]
    return arrange(kept, rules.order), omissions


def _worth(item: Item) -> float:
    return 1.0 if item.worth is None else item.worth


class _Hold:
    """The room for evidence, as it is filled."""

    def __init__(self, tokens: int, rules: PackingPolicy, questions: Mapping[str, str]) -> None:
        self._room = tokens
        self._rules = rules
        self._questions = questions
        self._open: list[Offer] = []
        self.left_out: dict[Offer, tuple[Reason, str]] = {}

    def load(self, offer: Offer, shown: frozenset[int]) -> bool:
        price = offer.price(shown)
        if price > self._room:
            return False

        offer.shown = shown
        offer.tokens += price
        self._room -= price
        return True

    def load_disputes(self, offers: Sequence[Offer]) -> list[Offer]:
        """Load every side of each dispute, and return the other offers that may still be shown."""
        disputes: defaultdict[tuple[str, str], list[Offer]] = defaultdict(list)
        for offer in offers:
            if offer.item.dispute:
                disputes[offer.item.group, offer.item.dispute].append(offer)

        crowded = set()
        for (group, _), sides in disputes.items():
            forms = ([side.everything for side in sides], [side.least for side in sides])
            fitting = (form for form in forms if sum(map(Offer.price, sides, form)) <= self._room)
            if form := next(fitting, None):
                for side, shown in zip(sides, form, strict=True):
                    self.load(side, shown)
                self._open += sides
            else:
                crowded.add(group)

        # Any other passage from that search might take one side, with the other unseen.
        rest = [offer for offer in offers if not offer.shown]
        for offer in rest:
            if offer.item.group in crowded:
                self.left_out[offer] = (Reason.OVER_BUDGET, _NO_ROOM_FOR_SIDES)
        return [offer for offer in rest if offer not in self.left_out]

    def consider(self, offer: Offer) -> None:
        """Let an offer compete for room, unless it is too weak or repeats a better one."""
        item, threshold = offer.item, self._rules.near_duplicate
        question = self._questions[item.group]

        if _worth(item) < self._rules.least_worth:
            self.left_out[offer] = (Reason.NOT_RELEVANT, "far below the best match")
        elif any(repeats(item, other.item, question, threshold) for other in self._open):
            self.left_out[offer] = (Reason.DUPLICATE, "a better passage says the same")
        else:
            self._open.append(offer)

    def fill(self) -> None:
        """Give each need its best passage, and then take the densest step until none fits."""
        for offer in self._leaders():
            if not offer.shown:
                self.load(offer, offer.least)

        steps = {offer: offer.steps() for offer in self._open}
        while fitting := [(o, s) for o in steps for s in steps[o] if s.tokens <= self._room]:
            novelty = {offer: self._novelty(offer) for offer in steps}
            offer, step = max(fitting, key=lambda pair: pair[1].density * novelty[pair[0]])
            steps[offer] = self._take(offer, step, steps[offer])

    def _take(self, offer: Offer, step: Step, steps: list[Step]) -> list[Step]:
        if self.load(offer, step.shown):
            return offer.steps()
        return [other for other in steps if other != step]

    def _leaders(self) -> Iterator[Offer]:
        served: set[object] = set()
        for offer in self._open:
            needs = {(offer.item.group, need) for need in offer.item.needs or [None]}
            if not needs <= served:
                yield offer
            served |= needs

    def _novelty(self, offer: Offer) -> float:
        """Maximal marginal relevance: a passage counts for less, the more it is like one shown."""
        if offer.shown or not self._rules.diversity:
            return 1.0
        alike = [likeness(offer.item, other.item) for other in self._open if other.shown]
        return 1 - self._rules.diversity * max(alike, default=0)
