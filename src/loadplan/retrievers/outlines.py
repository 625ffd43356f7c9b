"""Opens a document: its outline, one section, or an overview."""

import re
from collections.abc import Sequence

from loadplan.core.items import Item
from loadplan.text.structure import blocks
from loadplan.text.terms import terms

OUTLINE = "Outline"

_ASKS_FOR_OVERVIEW = terms(
    "summary summarise overview outline sections contents cover say propose describe explain tell "
    "give show please brief briefly short main points document"
)
_LONGEST_OUTLINE = 1500
_FEWEST_WORDS = 12


def is_overview(rest: str) -> bool:
    """Say whether a question, without the name of its document, asks for nothing in particular."""
    is_particular = re.search(r"\b(?:who|when|where|why|how)\b", rest, re.IGNORECASE)
    return terms(rest) <= _ASKS_FOR_OVERVIEW and not is_particular


def overview(passages: Sequence[Item]) -> list[Item]:
    """Return a document's first passage of prose, and its outline."""

    def has_prose(item: Item) -> bool:
        prose = (item.text[slice(*b.span)] for b in blocks(item.text) if b.form == "prose")
        return len(" ".join(prose).split()) >= _FEWEST_WORDS

    # What stands above the first heading of a document that has header fields is a notice.
    has_fields = any(block.form == "fields" for block in blocks(passages[0].text))
    headed = [item for item in passages if has_fields and _headings(item)]
    opening = next(filter(has_prose, [*headed, *passages]), passages[0])
    return [opening, *outline(passages)]


def outline(passages: Sequence[Item]) -> list[Item]:
    """Return the headings as one passage, to the deepest level that fits. None if it has none."""
    paths = list(dict.fromkeys(path[:n] for path in map(_headings, passages) for n in range(1, 7)))
    text = ""
    for depth in (3, 2, 1):
        lines = [
            f"{'  ' * (len(path) - 1)}- {path[-1]}" for path in paths if 0 < len(path) <= depth
        ]
        if len(text := "\n".join(lines)) <= _LONGEST_OUTLINE:
            break
    if not text:
        return []

    first = passages[0].cited
    passage = first.replace(heading=(OUTLINE,), start=0, locator=f"{first.source_id}, outline")
    return [passages[0].replace(text=text, passage=passage)]


def section(passages: Sequence[Item], name: str) -> list[Item]:
    """Return the passages under the heading that best fits a name, its subsections included."""
    wanted = terms(name)

    def fit(path: tuple[str, ...]) -> tuple[bool, float]:
        own = terms(path[-1])
        return wanted <= terms(" ".join(path)), len(wanted & own) / (len(wanted | own) or 1)

    paths = [path[:n] for path in map(_headings, passages) for n in range(1, len(path) + 1)]
    best = max(paths, key=fit, default=())
    if not best or not fit(best)[1]:
        return []
    return [item for item in passages if _headings(item)[: len(best)] == best]


def _headings(item: Item) -> tuple[str, ...]:
    """Leave out the title, and a table's header row."""
    return tuple(h for h in item.cited.heading if h != item.cited.title and " | " not in h)
