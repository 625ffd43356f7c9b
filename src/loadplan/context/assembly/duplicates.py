"""Whether one passage says nothing that another does not."""

from loadplan.context.assembly.sentence_groups import EXCEPTION, RULE
from loadplan.core.caching import text_cache
from loadplan.core.items import Item
from loadplan.text.figures import figures
from loadplan.text.sentences import sentences
from loadplan.text.terms import NEGATION, WORD, terms


def repeats(item: Item, other: Item, question: str, threshold: float) -> bool:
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


def _naming(item: Item) -> frozenset[str]:
    """Return the terms of a passage's title, headings, id and file."""
    files = f"{item.passage.source_id} {item.passage.file}" if item.passage else ""
    return terms(f"{item.names} {files.replace('_', ' ')}")


def likeness(item: Item, other: Item) -> float:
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
