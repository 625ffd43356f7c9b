"""Finds the words of the request that a claim rests on, for the judge to weigh."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from loadplan.answers.grounds import Ground
from loadplan.models.classifier import SentenceVectors
from loadplan.text.figures import figures
from loadplan.text.sentences import CITATION
from loadplan.text.terms import NEGATION, WORD, terms

_MOST_STATEMENTS = 5
_FEW_SHARED = 0.2
"""The coverage up to which a claim has next to no words in common with its grounds."""
_LONG_RESULT = 15
_MOST_EMBEDDED = 48
_CLAUSE_END = re.compile(r"[.!?,;:()]\s|\n\n")
_CLAUSE = re.compile(r"; |,? but |, and (?=\w+ (?:is|are|has|does) )")
_FIELD = re.compile(r"[^:.]{1,40}: (.{1,80})")


@dataclass(frozen=True)
class Attribution:
    grounds: tuple[Ground, ...]
    """Those that the evidence was taken from."""
    evidence: str
    coverage: float
    """The share of the claim's terms that are in the grounds."""
    new_terms: int
    similarity: float = 1
    """If they share few terms: how close in meaning, in any language, the nearest statement is."""
    fits_flags: bool | None = None
    """Whether it agrees with the true, false and null fields that it names, if it names any."""
    literal: bool = False
    """The claim only copies its grounds, so no judge is needed."""

    @property
    def sums_up_a_result(self) -> bool:
        return any(g.item.call and len(g.statements) > _LONG_RESULT for g in self.grounds)

    @property
    def handles(self) -> tuple[str, ...]:
        return tuple(ground.item.handle for ground in self.grounds if ground.item.handle)


def quoted_from(claim: str, grounds: Sequence[Ground]) -> Ground | None:
    """Return the ground that has the claim's very words, with no negation cut away."""
    wanted, words = terms(claim), WORD.findall(claim)
    if len(wanted) < 2:
        return None

    pattern = re.compile(r"(?<!\w)" + r"[\W_]*".join(map(re.escape, words)) + r"(?!\w)", re.I)
    for ground in reversed(grounds):
        is_prose = not ground.value and wanted <= ground.terms
        shown = ground.item.pieces if ground.is_data else ground.statements
        for piece in (CITATION.sub("", each) for each in shown if is_prose):
            for match in pattern.finditer(piece):
                clause = _CLAUSE_END.split(piece[max(match.start() - 200, 0) : match.start()])[-1]
                if not NEGATION.search(f"{clause} {piece[match.end() : match.end() + 5]}"):
                    return ground
    return None


def attribute(
    claim: str, grounds: Sequence[Ground], most_words: int, embeddings: SentenceVectors | None
) -> Attribution:
    """Choose the few statements that cover most of the claim. On a tie the latest ground wins."""
    stated = figures(claim)
    found = [each for each in stated if any(each in ground.figures for ground in grounds)]
    # A figure may be spelled otherwise than in its source, so it counts by its value.
    wanted = terms(claim) - terms(" ".join(each.text for each in stated))
    new = wanted.difference(*(ground.terms for ground in grounds))
    coverage = (len(wanted) - len(new) + len(found)) / max(len(wanted) + len(stated), 1)

    chosen = _cover(terms(claim) | terms(" ".join(each.normal for each in found)), grounds)
    similarity = 1.0
    if coverage <= _FEW_SHARED and embeddings:
        similarity, nearest = _nearest(claim, grounds, embeddings)
        chosen = list(dict.fromkeys([*nearest, *chosen]))

    # Such as "Status: shipped". A model rewords the label, and a judge needs a sentence.
    field = _FIELD.fullmatch(claim)
    literal = bool(field and found == stated and not new & terms(field[1]))
    literal = literal and not NEGATION.search(claim)

    used = tuple(dict.fromkeys(ground for ground, _ in chosen))
    evidence = _evidence(chosen, most_words)
    fits = [fit for ground in used for fit in _fits_flags(claim, ground)]
    return Attribution(
        grounds=used,
        evidence=evidence,
        coverage=coverage,
        new_terms=len(new),
        similarity=similarity,
        fits_flags=all(fits) if fits else None,
        literal=literal and all(fits),
    )


def _fits_flags(claim: str, ground: Ground) -> Iterator[bool]:
    """A small judge reads `"insured": false` badly, and takes null for no."""
    for clause in _CLAUSE.split(claim) if ground.flags else ():
        words = WORD.findall(clause.lower())
        # "Take-out" and "takeout" both name `take_out`.
        named = {"".join(words[at : at + n]) for at in range(len(words)) for n in (1, 2, 3)}
        denies = bool(NEGATION.search(clause)) or "false" in words
        for name, value in ground.flags:
            if not named.isdisjoint((name, name.removesuffix("s"), f"{name}s")):
                yield value is not None and value != denies


def _cover(wanted: frozenset[str], grounds: Sequence[Ground]) -> list[tuple[Ground, int]]:
    # A statement that shares only a "not" with the claim is about something else.
    topic = {term for term in wanted if not NEGATION.fullmatch(term)}
    shared = {
        (ground, index): wanted & (own | terms(ground.label))
        for ground in reversed(grounds)
        for index, own in enumerate(ground.statement_terms)
        if not topic.isdisjoint(own)
    }
    chosen: list[tuple[Ground, int]] = []
    while shared and len(chosen) < _MOST_STATEMENTS:
        best = max(shared, key=lambda place: (len(shared[place] & wanted), len(shared[place])))
        if not shared[best] & wanted:
            break
        wanted -= shared.pop(best)
        chosen.append(best)

    # The next best may be the one that contradicts the claim, or that its pronoun refers to.
    same = [place for place in shared if any(place[0] is ground for ground, _ in chosen)]
    return [*chosen, *sorted(same, key=lambda place: -len(shared[place]))[:1]]


def _nearest(
    claim: str, grounds: Sequence[Ground], embeddings: SentenceVectors
) -> tuple[float, list[tuple[Ground, int]]]:
    places = [(g, n) for g in reversed(grounds) if g.is_data for n in range(len(g.statements))]
    if not places:
        return 0, []

    # Of a long text, runs of statements are compared, and each stands for its first.
    size = -(-len(places) // _MOST_EMBEDDED)
    texts = [ground.statements[index] for ground, index in places]
    runs = [" ".join(texts[at : at + size]) for at in range(0, len(texts), size)]
    similarities, places = embeddings.similarities(claim, runs), places[::size]
    ranked = sorted(zip(similarities, places, strict=True), key=lambda pair: -pair[0])
    return ranked[0][0], [place for _, place in ranked[:2]]


def _evidence(chosen: Sequence[tuple[Ground, int]], most_words: int) -> str:
    """Join as many as fit, in their sources' order: a small judge loses its way in a long text."""
    kept: dict[Ground, list[int]] = {}
    for ground, index in chosen:
        most_words -= len(ground.statements[index].split())
        if most_words >= 0 or not kept:
            kept.setdefault(ground, []).append(index)

    parts = []
    for ground, indexes in kept.items():
        label = [f"{ground.label[:150]}:"] if ground.label else []
        parts += [*label, *(ground.statements[index] for index in sorted(indexes))]
    return " ".join(parts)
