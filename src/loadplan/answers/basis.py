"""Finds what a claim rests on, and verifies it if no judge is needed for that."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from loadplan.answers.grounds import Ground
from loadplan.answers.record_claims import NO_MATCH, Fit, Match, match_claim
from loadplan.answers.sentences import Sentence
from loadplan.core.caching import text_cache
from loadplan.text.figures import Figure, KnownFigures, figures
from loadplan.text.terms import NEGATION, STOP_WORDS, WORD, stem, terms
from loadplan.text.units import unit_names

_CLAUSE_END = re.compile(r"[.!?,;:()]\s")
_FIGURE = "#"
_FEWEST_SAME_WORDS = 3
_MOST_STATEMENTS = 5
_MOST_WORDS = 80
_CLEARLY_MORE = 0.3

_Token = tuple[str, int, Figure | None]
"""A term or `_FIGURE`, where it starts, and the figure if it is one."""


@dataclass(frozen=True)
class Basis:
    """What a claim rests on."""

    grounds: tuple[Ground, ...] = ()
    match: Match = NO_MATCH
    """What the claim's own words, or the record that it names, show."""
    text: str = ""
    """The statements that come closest, for a judge."""
    coverage: float = 0
    """The share of the claim's terms that the grounds have."""
    new_terms: int = 0

    @property
    def handles(self) -> tuple[str, ...]:
        return tuple(ground.item.handle for ground in self.grounds if ground.item.handle)


def find_basis(
    claim: Sentence, cited: Sequence[Ground], shown: Sequence[Ground], earlier: Sequence[str]
) -> Basis:
    """Hold a claim against what it cites, or else all that was shown. The latest comes first.

    It is given another source if that one verifies it, or clearly comes closer.
    """
    held_to = cited or shown[::-1]
    others = [ground for ground in reversed(shown) if ground not in held_to]

    best = Basis()
    for ground in (*held_to, *others):
        matches = (_in_same_words(claim, ground), match_claim(claim, ground, earlier))
        match = max(matches, key=lambda each: each.fit)
        if match.fit is Fit.VERIFIED:
            return Basis((ground,), match, coverage=1)
        if match.fit > best.match.fit and (ground in held_to or match.fit is Fit.POSSIBLE):
            best = Basis((ground,), match)

    closest, elsewhere = _closest(claim, held_to), _closest(claim, others)
    if elsewhere.coverage > closest.coverage + _CLEARLY_MORE:
        closest = elsewhere
    is_disputed = best.match.fit in (Fit.DOUBTED, Fit.WRONG)
    return replace(
        closest, match=best.match, grounds=best.grounds if is_disputed else closest.grounds
    )


def _in_same_words(claim: Sentence, ground: Ground) -> Match:
    """Look for the claim's words, in their order and with no negation cut away."""
    said = [] if claim.denial else _tokens(claim.text)
    about = terms(ground.label)
    while len(said) > 2 and said[0][0] in about and not _runs(said, ground):
        said = said[1:]  # It may open with its source's title.

    words = [token for token, _, figure in said if not figure]
    found = NO_MATCH
    for run in _runs(said, ground) if words and len(said) > 1 else ():
        pairs = [(a, b) for (_, _, a), b in zip(said, run, strict=True) if a and b]
        wrong = [(a, b) for a, b in pairs if not _is_same(a, b)]
        if not wrong:
            return Match(Fit.VERIFIED)

        # If a name or a second figure differs, the claim may be about something else.
        [(given, stated), *more] = wrong
        is_a_name = given.kind == "identifier" or (given.is_count and given is not pairs[-1][0])
        if more or is_a_name or given.kind != stated.kind or len(words) < _FEWEST_SAME_WORDS:
            continue
        if ground.is_data and given not in KnownFigures(ground.statements.holding(words)):
            found = Match(Fit.WRONG, f"its source has {stated.text} there", given)
    return found


def _is_same(given: Figure, stated: Figure) -> bool:
    if not (given.values and stated.values):
        return given in KnownFigures([stated.text])
    is_alike = not (given.units and stated.units) or bool(given.units & stated.units)
    return is_alike and given.rounds(stated.size) and given.values[0] * stated.values[0] >= 0


def _runs(said: Sequence[_Token], ground: Ground) -> list[list[Figure | None]]:
    """Return the figures of each run of the ground's words that is the same as the claim's."""
    wanted = [token for token, _, _ in said]
    found = []
    for statement in ground.statements.holding(set(wanted) - {_FIGURE}):
        own = _tokens(statement)
        for at in range(len(own) - len(wanted) + 1):
            run = own[at : at + len(wanted)]
            if run[0][0] == wanted[0] and [token for token, _, _ in run] == wanted:
                before = _CLAUSE_END.split(statement[: run[0][1]])[-1]
                following = "".join(token for token, _, _ in own[at + len(wanted) :][:1])
                if not NEGATION.search(f"{before} {following}"):
                    found.append([figure for _, _, figure in run])
    return found


@text_cache()
def _tokens(text: str) -> list[_Token]:
    """Return each term and figure with its place. A figure includes the name of its unit."""
    stated = figures(text)
    found = [(_FIGURE, figure.span[0], figure) for figure in stated]
    covered = {at for figure in stated for at in range(*figure.span)}
    unit_places = {figure.span[1] + 1 for figure in stated if figure.units}
    words = [
        (stem(word), match.start(), None)
        for match in WORD.finditer(text)
        if (word := match[0].casefold()) not in STOP_WORDS and match.start() not in covered
        if not (match.start() in unit_places and word in unit_names())
    ]
    return sorted([*found, *words], key=lambda token: token[1])


def _closest(claim: Sentence, grounds: Sequence[Ground]) -> Basis:
    """Choose the few statements that cover most of the claim."""
    wanted = terms(claim.text) - terms(" ".join(each.text for each in claim.figures))
    new = {t for t in wanted if not any(t in ground.terms for ground in grounds)}
    found = [each for each in claim.figures if any(each in g.figures for g in grounds)]
    coverage = (len(wanted) - len(new) + len(found)) / max(len(wanted) + len(claim.figures), 1)

    chosen: dict[Ground, list[int]] = {}
    room = _MOST_WORDS
    for ground, place in _covering(terms(claim.text), grounds):
        room -= len(ground.statements.texts[place].split())
        if room >= 0 or not chosen:  # A small judge loses its way in a long text.
            chosen.setdefault(ground, []).append(place)

    parts = []
    for ground, places in chosen.items():
        parts += [f"{ground.label[:150]}:"] if ground.label else []
        parts += [ground.statements.texts[place] for place in sorted(places)]
    return Basis(tuple(chosen), NO_MATCH, " ".join(parts), coverage, len(new))


def _covering(wanted: frozenset[str], grounds: Sequence[Ground]) -> Iterator[tuple[Ground, int]]:
    shared = {
        (ground, place): wanted & (terms(ground.statements.texts[place]) | terms(ground.label))
        for ground in grounds
        for place in ground.statements.best(wanted, 2 * _MOST_STATEMENTS)
    }
    if not shared and len(grounds) == 1:  # The claim may be in another language than its source.
        yield from ((grounds[0], at) for at, _ in enumerate(grounds[0].statements.texts))

    for _ in range(min(_MOST_STATEMENTS, len(shared))):
        best = max(shared, key=lambda each: (len(shared[each] & wanted), len(shared[each])))
        is_last = not shared[best] & wanted
        wanted -= shared.pop(best)
        # One more than is needed, as it may be the one that the claim's pronoun refers to.
        yield best
        if is_last:
            return
