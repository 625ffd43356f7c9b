"""A document's sections, its outline and its overview."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile

from loadplan.core.documents import Excerpt
from loadplan.core.items import Evidence, Span
from loadplan.text.structure import blocks
from loadplan.text.terms import terms

OUTLINE = "Outline"

Heading = tuple[str, ...]
"""A heading, after those that it stands under."""

_ASKS_FOR_OVERVIEW = terms(
    "summary summarise summarize overview outline sections contents cover say propose describe "
    "explain tell give show please brief briefly short main points document"
)
_LONGEST_OUTLINE = 1500
_FEWEST_WORDS = 12


def is_overview(rest: str) -> bool:
    """Say whether a question, without the name of its document, asks for nothing in particular."""
    is_particular = re.search(r"\b(?:who|when|where|why|how)\b", rest, re.IGNORECASE)
    return terms(rest) <= _ASKS_FOR_OVERVIEW and not is_particular


def overview(passages: Sequence[Evidence]) -> list[Evidence]:
    """Return a document's first passage of prose, and its outline."""

    def has_prose(item: Evidence) -> bool:
        prose = (item.text[slice(*b.span)] for b in blocks(item.text) if b.form == "prose")
        return len(" ".join(prose).split()) >= _FEWEST_WORDS

    # What stands above the first heading of a document that has header fields is a notice.
    has_fields = any(block.form == "fields" for block in blocks(passages[0].text))
    headed = [item for item in passages if has_fields and _headings(item)]
    opening = next(filter(has_prose, [*headed, *passages]), passages[0])
    return [opening, *outline(passages)]


def outline(passages: Sequence[Evidence]) -> list[Evidence]:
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

    first = passages[0].passage
    passage = first.replace(heading=(OUTLINE,), start=0, locator=f"{first.source_id}, outline")
    return [passages[0].replace(text=text, passage=passage)]


def sections(excerpts: Sequence[Excerpt], title: str, start: int) -> dict[Heading, Span]:
    """Return where each section stands, with its heading and its subsections."""
    spans: dict[Heading, Span] = {}
    previous: Heading = ()
    for excerpt in excerpts:
        # A page or a sheet stands in where there are no headings.
        own = tuple(each for each in excerpt.heading if each != title)
        own = own or tuple(filter(None, [excerpt.part]))
        end = excerpt.start + len(excerpt.text)

        for depth in range(1, len(own) + 1):
            path = own[:depth]
            if path not in spans:
                spans[path] = (start, end)
            elif previous[:depth] == path and spans[path][1] == start:
                spans[path] = (spans[path][0], end)
        start, previous = end, own
    return spans


def best_heading(paths: Iterable[Heading], name: str) -> Heading:
    """Return the heading that best fits a name, or nothing if none shares a word with it."""
    wanted = terms(name)

    def fit(path: Heading) -> tuple[bool, bool, float]:
        own = terms(path[-1])
        is_same = path[-1].casefold() == name.strip().casefold()
        overlap = len(wanted & own) / (len(wanted | own) or 1)
        return is_same, bool(overlap) and wanted <= terms(" ".join(path)), overlap

    best = max(paths, key=fit, default=())
    return best if best and any(fit(best)[:2]) else ()


def numbered(starts: Mapping[Heading, int]) -> list[str]:
    """Return a line for each heading, after the number of the line where it stands."""
    return [f"{line} {'#' * len(path)} {path[-1]}" for path, line in starts.items()]


def shared(paths: Sequence[Heading]) -> Heading:
    """Return the headings that all of these start with."""
    levels = takewhile(lambda level: len(set(level)) == 1, zip(*paths, strict=False))
    return tuple(level[0] for level in levels)


def _headings(item: Evidence) -> tuple[str, ...]:
    """Return a passage's headings, without its title and a table's header row."""
    return tuple(h for h in item.passage.heading if h != item.passage.title and " | " not in h)
