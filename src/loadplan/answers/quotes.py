"""What a cited item says, and the exact words to quote from it."""

import json
import re
from collections.abc import Iterator
from typing import Any

from loadplan.answers.wording import keywords
from loadplan.core.answer import Citation
from loadplan.core.items import Item
from loadplan.text.figures import figures as facts
from loadplan.text.sentences import sentences

_LONGEST_QUOTE = 400
_FACT_WEIGHT = 3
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


def grounds(item: Item) -> list[str]:
    """Return every text that the model was shown of an item, its label included."""
    texts = list(item.pieces)
    if passage := item.passage:
        dates = (passage.updated_at, passage.effective_at, passage.expires_at)
        texts += [passage.title, *passage.heading]
        texts += [date.date().isoformat() for date in dates if date]
    if item.call:
        texts.append(json.dumps(item.call.args, ensure_ascii=False))
    if item.spans is None:
        texts += map(str, _list_lengths(structure(item)))
    return texts


def structure(item: Item) -> Any:
    """Return a tool's result as parsed JSON, or None if the item is anything else."""
    try:
        return json.loads(item.text) if item.call and not item.passage else None
    except (ValueError, RecursionError):
        return None


def _list_lengths(value: Any) -> Iterator[int]:
    """A result that lists three orders says that there are three."""
    members = value.values() if isinstance(value, dict) else [value]
    return (len(member) for member in members if isinstance(member, list))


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
    wanted_words = keywords(claim)
    wanted_facts = {fact.normal for fact in facts(claim)}

    def merit(text: str) -> float:
        shared_facts = wanted_facts.intersection(fact.normal for fact in facts(text))
        shared = _FACT_WEIGHT * len(shared_facts) + len(wanted_words & keywords(text))
        return shared - len(text) / _LONGEST_QUOTE * 2

    return max(_candidates(item), key=merit, default="").strip()


def _candidates(item: Item) -> Iterator[str]:
    structured = structure(item) is not None
    for piece in item.pieces:
        if structured and len(piece) <= _LONGEST_QUOTE:
            yield piece
            continue

        spans = [field.span() for field in _FIELD.finditer(piece)] if structured else []
        spans = spans or sentences(piece)
        for index, (start, end) in enumerate(spans):
            yield piece[start:end]
            for _, further in spans[index + 1 : index + (4 if structured else 2)]:
                if further - start <= _LONGEST_QUOTE:
                    yield piece[start:further]
