"""Whether one passage says nothing that another does not."""

from functools import lru_cache

from loadplan.assembly.bonds import EXCEPTION, NEGATION, RULE
from loadplan.core.facts import facts
from loadplan.core.items import Item
from loadplan.core.terms import WORD, terms


def repeats(item: Item, other: Item, question: str, threshold: float) -> bool:
    """Say whether the two are alike, and differ in nothing that could change an answer."""
    # The same words under two dates, or under the titles of two sides, are two pieces of evidence.
    if item.as_of != other.as_of or (terms(item.names) - terms(other.names)) & terms(question):
        return False

    ours, theirs = _pairs(item.text), _pairs(other.text)
    if len(ours & theirs) < threshold * len(ours | theirs):
        return False

    differing = set(WORD.findall(item.text.casefold())) ^ set(WORD.findall(other.text.casefold()))
    asked = terms(" ".join(differing)) & terms(question)
    return not asked and _particulars(item.text, differing) == _particulars(other.text, differing)


def likeness(item: Item, other: Item) -> float:
    ours, theirs = terms(item.text), terms(other.text)
    return len(ours & theirs) / (len(ours | theirs) or 1)


@lru_cache(maxsize=1024)
def _pairs(text: str) -> frozenset[tuple[str, str]]:
    words = WORD.findall(text.casefold())
    return frozenset(zip(["", *words], [*words, ""], strict=True))


def _particulars(text: str, differing: set[str]) -> list[str]:
    """Return, in order, the figures, the words of obligation and denial, and the odd names."""
    marks = [word for pattern in (NEGATION, RULE, EXCEPTION) for word in pattern.findall(text)]
    names = [
        word for word in WORD.findall(text) if word.casefold() in differing and not word.islower()
    ]
    return [fact.normal for fact in facts(text)] + [word.casefold() for word in marks + names]
