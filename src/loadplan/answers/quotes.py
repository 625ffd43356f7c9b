"""The exact words to quote from a cited item."""

from loadplan.answers.grounds import Ground
from loadplan.core.answer import Citation
from loadplan.core.items import Evidence, Item, ToolResult
from loadplan.core.urls import link_to
from loadplan.text.terms import terms

LONGEST_QUOTE = 400

_ALIKE = str.maketrans("‘’‚“”„«»–—‑−", '\'\'\'"""""----')


def cite(item: Item, quote: str) -> Citation:
    title, url = "", None
    if isinstance(item, Evidence):
        source_id, version = item.passage.source_id, item.passage.version
        locator = item.passage.locator
        title, url = item.passage.title or source_id, link_to(item.passage)
    elif isinstance(item, ToolResult):
        source_id, version, locator = f"tool:{item.call.name}", "", f"call {item.call.id}"
    else:
        source_id, version, locator = f"memory:{item.kind}", "", "working memory"
    return Citation(
        handle=item.handle,
        source_id=source_id,
        version=version,
        locator=locator,
        quote=quote,
        title=title,
        url=url,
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


def best_quote(claim: str, ground: Ground) -> str:
    """Return the sentence, row or object that has most in common with the claim."""
    spans = ground.quotable
    [place] = spans.best(terms(claim), 1) or [0]
    return spans.texts[place] if spans.texts else ""
