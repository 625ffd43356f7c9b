"""The exact words to quote from a cited item."""

import re
from collections.abc import Iterator

from loadplan.core.answer import Citation
from loadplan.core.items import Item
from loadplan.core.values import structured
from loadplan.text.figures import figures
from loadplan.text.sentences import sentences
from loadplan.text.terms import terms

_LONGEST_QUOTE = 400
_FIGURE_WEIGHT = 3
_FIELD = re.compile(r"(?:[^,\n]|,(?=\d))+")
_ALIKE = str.maketrans("‘’‚“”„«»–—‑−", '\'\'\'"""""----')


def cite(item: Item, quote: str) -> Citation:
    if item.passage:
        source_id, version = item.passage.source_id, item.passage.version
        locator = item.passage.locator
    elif item.call:
        source_id, version, locator = f"tool:{item.call.name}", "", f"call {item.call.id}"
    else:
        source_id, version, locator = f"memory:{item.kind}", "", "working memory"
    return Citation(
        handle=item.handle, source_id=source_id, version=version, locator=locator, quote=quote
    )


def locate(quote: str, item: Item) -> str | None:
    """Return the item's own text for a quote, whatever its white space and typographic marks."""
    given = quote.translate(_ALIKE)
    for wanted in (given, given.replace("&lt;", "<").strip("\"' .…")):
        squeezed = "".join(wanted.split())
        for piece in item.pieces if squeezed else ():
            offsets = [offset for offset, char in enumerate(piece) if not char.isspace()]
            found = "".join(piece.translate(_ALIKE).split()).find(squeezed)
            if found >= 0:
                return piece[offsets[found] : offsets[found + len(squeezed) - 1] + 1]
    return None


def best_quote(claim: str, item: Item) -> str:
    """Return the sentence, or pair of them, that has most in common with the claim."""
    wanted_words = terms(claim)
    wanted_figures = {figure.normal for figure in figures(claim)}

    def merit(text: str) -> float:
        shared_figures = wanted_figures.intersection(figure.normal for figure in figures(text))
        shared = _FIGURE_WEIGHT * len(shared_figures) + len(wanted_words & terms(text))
        return shared - len(text) / _LONGEST_QUOTE * 2

    return max(_candidates(item), key=merit, default="").strip()


def _candidates(item: Item) -> Iterator[str]:
    is_json = item.call is not None and structured(item.text) is not None
    for piece in item.pieces:
        if is_json and len(piece) <= _LONGEST_QUOTE:
            yield piece
            continue

        spans = [field.span() for field in _FIELD.finditer(piece)] if is_json else []
        spans = spans or sentences(piece)
        for index, (start, end) in enumerate(spans):
            yield piece[start:end]
            for _, further in spans[index + 1 : index + (4 if is_json else 2)]:
                if further - start <= _LONGEST_QUOTE:
                    yield piece[start:further]
