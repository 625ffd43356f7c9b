"""Packs evidence greedily: the passages and sentences with the most value for each token."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from loadplan.context.assembly.cost import cost, cost_of_text
from loadplan.context.assembly.sentence_groups import (
    EXCEPTION,
    RULE,
    PassageSentence,
    grouped_sentences,
)
from loadplan.core.caching import text_cache
from loadplan.core.documents import RELIABLE
from loadplan.core.items import Evidence, Passage
from loadplan.core.manifest import Omission, Reason
from loadplan.core.packet import Counter
from loadplan.policies.packing import PackingPolicy
from loadplan.text.figures import figures
from loadplan.text.sentences import sentences
from loadplan.text.terms import NEGATION, WORD, coverage, rarities, terms

# A sentence's share of its passage: each has 1, and these come on top.
_FOR_MATCHING = 6.0
_FOR_OPENING = 1.5
_FOR_LINKING = 2.0

_NO_ROOM = "no room for more evidence"
_NO_ROOM_FOR_SIDES = "sources disagree, and there is no room to show every side"

_STEP_OF_AUTHORITY = 0.6
_LEAST_FRESHNESS = 0.05
_MOST_PRIORITY = 3
_UNDATED = datetime.max.replace(tzinfo=UTC)


class Expansion(NamedTuple):
    """More of a passage: the sentences that would then be shown, and the gain for each token."""

    density: float
    shown: frozenset[int]
    tokens: int


@dataclass(eq=False)
class PassageCandidate:
    """A passage that may be packed. Its sentences are weighed only if it competes for room."""

    item: Evidence
    value: float
    wanted: frozenset[str]
    """The question's terms."""
    rarity: Mapping[str, float]
    counter: Counter
    may_trim: bool

    shown: frozenset[int] = frozenset()
    tokens: int = 0

    @cached_property
    def everything(self) -> frozenset[int]:
        return frozenset(range(len(self._sentences)))

    @property
    def least(self) -> frozenset[int]:
        """The sentences without which the passage is not worth showing."""
        best = max(self.everything, key=self._shares.__getitem__)
        kept = [best, *self._cued] if self.item.dispute else [best]
        return frozenset().union(*(self._sentences[at].goes_with for at in kept))

    def expansions(self) -> list[Expansion]:
        """Return the ways to show more, with estimates of their cost."""
        start = self.shown or self.least
        options = [start | sentence.goes_with for sentence in self._sentences]
        frame = 0 if self.shown else cost(self.item, self.counter) - sum(self._costs)

        expansions = []
        for shown in dict.fromkeys([*options, self.everything]):
            if added := shown - self.shown:
                tokens = sum(self._costs[at] for at in added) + frame
                gain = self.value * sum(self._shares[at] for at in added)
                expansions.append(Expansion(gain / max(tokens, 1), shown, tokens))
        return expansions

    def added_tokens(self, shown: frozenset[int]) -> int:
        """Count exactly what it would add to show these sentences."""
        return cost(self.showing(shown), self.counter) - self.tokens

    def showing(self, shown: frozenset[int]) -> Evidence:
        if shown == self.everything:
            return self.item

        spans = []
        for _, run in groupby(enumerate(sorted(shown)), key=lambda pair: pair[1] - pair[0]):
            members = [self._sentences[at].span for _, at in run]
            spans.append((members[0][0], members[-1][1]))
        return self.item.replace(spans=tuple(spans))

    @cached_property
    def _sentences(self) -> tuple[PassageSentence, ...]:
        if self.may_trim and self.item.spans is None:
            return grouped_sentences(self.item.text)
        return (PassageSentence((0, len(self.item.text)), frozenset({0})),)

    @cached_property
    def _texts(self) -> list[str]:
        return [self.item.text[slice(*sentence.span)] for sentence in self._sentences]

    @cached_property
    def _costs(self) -> list[int]:
        return [cost_of_text(text, self.counter) for text in self._texts]

    @cached_property
    def _cued(self) -> list[int]:
        """The sentences that hold a cue."""
        return [
            at
            for at, ((start, end), _) in enumerate(self._sentences)
            if any(start < cue_end and cue_start < end for cue_start, cue_end in self.item.cues)
        ]

    @cached_property
    def _shares(self) -> list[float]:
        """Each sentence's share of the passage's value."""
        # Every sentence is read under the title, so the title's terms single out none.
        wanted = self.wanted - terms(self.item.names)
        merits = [1 + _FOR_MATCHING * coverage(wanted, terms(t), self.rarity) for t in self._texts]
        merits[0] += _FOR_OPENING
        for at in self._cued:
            merits[at] += _FOR_LINKING
        return [merit / sum(merits) for merit in merits]


def choose_evidence(
    items: Sequence[Evidence],
    tokens: int,
    rules: PackingPolicy,
    counter: Counter,
    question: str,
    as_of: datetime,
) -> tuple[list[Evidence], list[Omission]]:
    """Fill `tokens` from candidates that come best first, and say why each other one is out."""
    by_value = rules.choose == "value"
    rarity = rarities(item.text for item in items)
    wanted, may_trim = terms(question), rules.trim and by_value
    candidates = [
        PassageCandidate(item, _value(item, rules, as_of), wanted, rarity, counter, may_trim)
        for item in items
    ]

    packer = EvidencePacker(tokens, rules, question)
    ranked = sorted(candidates, key=lambda candidate: -candidate.value) if by_value else candidates
    for candidate in packer.add_disputes(ranked):
        if by_value:
            packer.consider(candidate)
        else:
            packer.add(candidate, candidate.everything)
    packer.fill()

    listed = candidates if rules.order == "found" else ranked
    kept = [candidate.showing(candidate.shown) for candidate in listed if candidate.shown]
    omissions = [
        Omission.of(candidate.item, *packer.left_out.get(candidate, (Reason.OVER_BUDGET, _NO_ROOM)))
        for candidate in candidates
        if not candidate.shown
    ]
    return _arranged(kept, rules.order), omissions


def worth_showing(
    items: Sequence[Evidence], question: str, rules: PackingPolicy, most: int
) -> list[Evidence]:
    """Return the best passages whole, without the weak and the repeated. A conflict stays whole."""
    kept: list[Evidence] = []
    for item in items:
        is_weak = item.off_subject or _worth(item) < rules.least_worth or len(kept) >= most
        is_repeat = any(repeats(item, each, question, rules.near_duplicate) for each in kept)
        if item.dispute or not (is_weak or is_repeat):
            kept.append(item)
    return kept


def _worth(item: Evidence) -> float:
    return 1.0 if item.worth is None else item.worth


class EvidencePacker:
    """Fills the token budget for evidence."""

    def __init__(self, tokens: int, rules: PackingPolicy, question: str) -> None:
        self._room = tokens
        self._rules = rules
        self._question = question
        self._open: list[PassageCandidate] = []
        self.left_out: dict[PassageCandidate, tuple[Reason, str]] = {}

    def add(self, candidate: PassageCandidate, shown: frozenset[int]) -> bool:
        added_tokens = candidate.added_tokens(shown)
        if added_tokens > self._room:
            return False

        candidate.shown = shown
        candidate.tokens += added_tokens
        self._room -= added_tokens
        return True

    def add_disputes(self, candidates: Sequence[PassageCandidate]) -> list[PassageCandidate]:
        """Add every side of each dispute, and return the other candidates that remain."""
        disputes: defaultdict[tuple[str, str], list[PassageCandidate]] = defaultdict(list)
        for candidate in candidates:
            if candidate.item.dispute:
                disputes[candidate.item.group, candidate.item.dispute].append(candidate)

        without_room = set()
        for (group, _), sides in disputes.items():
            forms = ([side.everything for side in sides], [side.least for side in sides])
            fitting = (
                form
                for form in forms
                if sum(map(PassageCandidate.added_tokens, sides, form)) <= self._room
            )
            if form := next(fitting, None):
                for side, shown in zip(sides, form, strict=True):
                    self.add(side, shown)
                self._open += sides
            else:
                without_room.add(group)

        # Any other passage from that search might take one side, with the other unseen.
        rest = [candidate for candidate in candidates if not candidate.shown]
        for candidate in rest:
            if candidate.item.group in without_room:
                self.left_out[candidate] = (Reason.OVER_BUDGET, _NO_ROOM_FOR_SIDES)
        return [candidate for candidate in rest if candidate not in self.left_out]

    def consider(self, candidate: PassageCandidate) -> None:
        """Let a candidate compete for room, unless it is too weak or repeats a better one."""
        item, question, threshold = candidate.item, self._question, self._rules.near_duplicate

        if item.off_subject:
            self.left_out[candidate] = (Reason.NOT_RELEVANT, "about another version or document")
        elif _worth(item) < self._rules.least_worth:
            self.left_out[candidate] = (Reason.NOT_RELEVANT, "far below the best match")
        elif any(repeats(item, other.item, question, threshold) for other in self._open):
            self.left_out[candidate] = (Reason.DUPLICATE, "a better passage says the same")
        else:
            self._open.append(candidate)

    def fill(self) -> None:
        """Add each sub-query's best passage, then the densest expansion while any fits."""
        for candidate in self._best_per_sub_query():
            if not candidate.shown:
                self.add(candidate, candidate.least)

        expansions = {candidate: candidate.expansions() for candidate in self._open}
        while fitting := [
            (o, s) for o in expansions for s in expansions[o] if s.tokens <= self._room
        ]:
            novelty = {candidate: self._novelty(candidate) for candidate in expansions}
            candidate, expansion = max(fitting, key=lambda pair: pair[1].density * novelty[pair[0]])
            expansions[candidate] = self._take(candidate, expansion, expansions[candidate])

    def _take(
        self, candidate: PassageCandidate, expansion: Expansion, expansions: list[Expansion]
    ) -> list[Expansion]:
        if self.add(candidate, expansion.shown):
            return candidate.expansions()
        return [other for other in expansions if other != expansion]

    def _best_per_sub_query(self) -> Iterator[PassageCandidate]:
        served: set[object] = set()
        for candidate in self._open:
            needs = {(candidate.item.group, need) for need in candidate.item.needs or [None]}
            if not needs <= served:
                yield candidate
            served |= needs

    def _novelty(self, candidate: PassageCandidate) -> float:
        """Maximal marginal relevance: a passage counts for less, the more it is like one shown."""
        if candidate.shown or not self._rules.diversity:
            return 1.0
        alike = [_likeness(candidate.item, other.item) for other in self._open if other.shown]
        return 1 - self._rules.diversity * max(alike, default=0)


def _value(item: Evidence, rules: PackingPolicy, as_of: datetime) -> float:
    """Return a passage's worth, weighed by the authority, freshness and priority it declares."""
    # A text that an outsider could have written may lower itself, never raise itself.
    reliable = item.trust in RELIABLE
    priority = _priority(item.passage) if reliable else min(_priority(item.passage), 0)
    freshness = _freshness(item.passage, rules, item.as_of or as_of)
    weight = float(_STEP_OF_AUTHORITY ** authority_rank(item, rules) * 2**priority * freshness)
    return _worth(item) * weight


def authority_rank(item: Evidence, rules: PackingPolicy) -> int:
    """Return 0 for the highest authority. What is unlisted, or not reliable, comes last."""
    name = item.passage.authority or item.passage.source_type
    listed = item.trust in RELIABLE and name in rules.authority
    return rules.authority.index(name) if listed else len(rules.authority)


def _priority(passage: Passage) -> float:
    try:
        declared = int(passage.metadata.get("priority", 0))
    except (TypeError, ValueError, OverflowError):
        return 0  # Free metadata: "high" or "P1" is on a scale that we do not know.
    return max(-_MOST_PRIORITY, min(declared, _MOST_PRIORITY))


def _freshness(passage: Passage, rules: PackingPolicy, as_of: datetime) -> float:
    dated = passage.updated_at or passage.effective_at
    if rules.half_life_days is None:
        return 1.0

    # An undated source counts as one half-life old, so that leaving a date out gains nothing.
    half_lives = (as_of - dated) / timedelta(days=1) / rules.half_life_days if dated else 1
    return float(max(0.5 ** max(half_lives, 0), _LEAST_FRESHNESS))


def _arranged(best_first: Sequence[Evidence], order: str) -> list[Evidence]:
    if order == "edges":
        # Models read the two ends of a context best, so the weakest go in the middle.
        return [*best_first[::2], *reversed(best_first[1::2])]
    if order == "chronological":
        return sorted(best_first, key=_time)
    if order == "need":
        return sorted(best_first, key=lambda item: item.needs[:1])
    return list(best_first)


def _time(item: Evidence) -> tuple[datetime, str, int]:
    passage = item.passage
    return passage.effective_at or passage.updated_at or _UNDATED, passage.source_id, passage.start


def repeats(item: Evidence, other: Evidence, question: str, threshold: float) -> bool:
    """Say whether the two are alike, and differ in nothing that could change an answer."""
    # The same words under two dates, or under the titles of two sides, are two pieces of evidence.
    if item.as_of != other.as_of or (_naming(item) - _naming(other)) & terms(question):
        return False

    ours, theirs = _pairs(item.text), _pairs(other.text)
    if len(ours & theirs) < threshold * len(ours | theirs):
        return False

    added, removed = _only_in(item.text, other.text), _only_in(other.text, item.text)
    if terms(" ".join(word for word, _ in added + removed)) & terms(question):
        return False

    # A capital that opens an added sentence is no name, unless it took another word's place.
    swapped = bool(added and removed)
    if any(word[0].isupper() and (swapped or not opens) for word, opens in added + removed):
        return False
    return _particulars(item.text) == _particulars(other.text)


def _naming(item: Evidence) -> frozenset[str]:
    """Return the terms of a passage's title, headings, id and file."""
    files = f"{item.passage.source_id} {item.passage.file}"
    return terms(f"{item.names} {files.replace('_', ' ')}")


def _likeness(item: Evidence, other: Evidence) -> float:
    ours, theirs = terms(item.text), terms(other.text)
    return len(ours & theirs) / (len(ours | theirs) or 1)


@text_cache(500_000)
def _pairs(text: str) -> frozenset[tuple[str, str]]:
    words = WORD.findall(text.casefold())
    return frozenset(zip(["", *words], [*words, ""], strict=True))


def _only_in(text: str, other: str) -> list[tuple[str, bool]]:
    """Return the words that the other text lacks, and whether each opens a sentence."""
    theirs = set(WORD.findall(other.casefold()))
    return [
        (word, at == 0)
        for start, end in sentences(text)
        for at, word in enumerate(WORD.findall(text, start, end))
        if word.casefold() not in theirs
    ]


def _particulars(text: str) -> list[str]:
    """Return the figures, and the words of obligation and denial, each kind in order."""
    marks = [word for pattern in (NEGATION, RULE, EXCEPTION) for word in pattern.findall(text)]
    return [figure.normal for figure in figures(text)] + [word.casefold() for word in marks]
