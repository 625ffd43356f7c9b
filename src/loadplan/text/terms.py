"""The words of a text that carry meaning, in a form that can be compared."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping

from Stemmer import Stemmer

from loadplan.core.caching import text_cache

WORD = re.compile(r"[\u3040-\u9fff]|[^\W_\u3040-\u9fff]+")
"""In scripts without spaces, each character counts as a word."""

STOP_WORDS = frozenset(
    WORD.findall(
        "a about also am an and any are as at be been both but by can could did do does for from "
        "had has have he her his how i if in into is it its many may me much my of on or our s she "
        "should so than that the their them there these they this those to was we were what when "
        "where which who whom whose why will with would you your"
    )
)
NEGATION = re.compile(
    r"\b(?:no|not|never|none|nothing|neither|nor|cannot|without|non)\b|n['’]t\b", re.IGNORECASE
)
_LONGEST_WORD = 40


@text_cache()
def terms(text: str) -> frozenset[str]:
    words = WORD.findall(text.casefold())
    return frozenset(stem(word) for word in words if word not in STOP_WORDS)


class TermIndex:
    """Finds the texts that share terms with a query, without reading the others."""

    def __init__(self, texts: Iterable[str]) -> None:
        self.texts = list(texts)
        self.places: dict[str, set[int]] = {}
        for place, text in enumerate(self.texts):
            for term in terms(text):
                self.places.setdefault(term, set()).add(place)

    def best(self, wanted: Iterable[str], count: int) -> list[int]:
        """Return the places of the texts that share most, where a rare term counts for more."""
        scores: dict[int, float] = {}
        for term in sorted(wanted):
            places = self.places.get(term, ())
            weight = math.log(1 + len(self.texts) / (len(places) or 1))
            for place in places:
                scores[place] = scores.get(place, 0) + weight
        return sorted(scores, key=lambda place: (-scores[place], place))[:count]

    def holding(self, wanted: Iterable[str]) -> list[str]:
        """Return the texts that have all of the terms."""
        places = [self.places.get(term, set()) for term in wanted]
        return [self.texts[at] for at in sorted(set.intersection(*places))] if places else []


def rarities(texts: Iterable[str]) -> dict[str, float]:
    """Weigh each term of the texts: the fewer of them hold it, the more it tells."""
    held = [terms(text) for text in texts]
    counts = Counter(term for each in held for term in each)
    return {term: math.log(1 + len(held) / count) for term, count in counts.items()}


def coverage(wanted: frozenset[str], found: frozenset[str], rarity: Mapping[str, float]) -> float:
    """Return the share of the wanted terms that were found, by weight."""
    # Summed exactly, so that the order of a set cannot tip a choice.
    whole = math.fsum(rarity.get(term, 0) for term in wanted)
    return math.fsum(rarity.get(term, 0) for term in wanted & found) / whole if whole else 0.0


@text_cache(5_000_000)
def stem(word: str) -> str:
    """Return the Snowball stem of a lower-case word."""
    if not word.isalpha() or len(word) > _LONGEST_WORD:
        return word
    # A stemmer keeps its word as state, so threads cannot share one.
    return str(Stemmer("english", 0).stemWord(word))
