"""Finds the sentences of a passage that must be shown together."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from loadplan.core.caching import text_cache
from loadplan.core.items import Span
from loadplan.text.figures import figures
from loadplan.text.sentences import LIST_MARKER, sentences
from loadplan.text.structure import blocks
from loadplan.text.terms import NEGATION, terms

RULE = re.compile(
    r"\b(?:must|(?-i:may)|shall|should|can|cannot|will|(?:dis)?allow\w*|permit\w*|prohibit\w*"
    r"|forbid\w*|requir\w+|entitled|(?:in)?eligible|(?:un)?available|appl(?:y|ies)|accept\w*|due"
    r"|refund\w*|reimburs\w+|charged?|covered|limit\w*|optional|mandatory|valid|you|we)\b",
    re.IGNORECASE,
)
EXCEPTION = re.compile(
    r"\b(?:except\w*|unless|exempt\w*|exclu(?:de|sion|ding)\w*|notwithstanding|provided that"
    r"|subject to|waived?|only (?:if|when|for|applies|apply)|appl(?:y|ies) only|ineligible"
    r"|non-?refundable|(?:not|n['’]t|never|no longer) (?:apply|eligible|covered|qualify|extend))\b",
    re.IGNORECASE,
)
CONTRAST = re.compile(
    r"\W*(?:however|but|yet|otherwise|instead|nevertheless|nonetheless|although|that said|even so"
    r"|note|only|not|no|never)\b",
    re.IGNORECASE,
)
REFERS_BACK = re.compile(
    r"\W*(?:this|that|these|those|such|then|if (?:so|not)|in (?:that|this))\b", re.I
)

_FENCE = re.compile(r"^[ \t]*(?:```|~~~)", re.MULTILINE)
_MOST_SENTENCES = 80
_LONGEST_WHOLE_LIST = 1200
"""In characters. A longer one might not fit, and then nothing of it would be shown."""


class PassageSentence(NamedTuple):
    span: Span
    goes_with: frozenset[int]
    """The numbers of all the sentences that are shown if this one is, its own among them."""


@text_cache()
def grouped_sentences(text: str) -> tuple[PassageSentence, ...]:
    """Return the text's sentences. Code, which has none, comes as one."""
    spans = sentences(text)
    if not spans or _FENCE.search(text):
        return (PassageSentence((0, len(text)), frozenset({0})),)

    # Only a user's own retriever gives so long a passage. Runs keep the work on it bounded.
    run = -(-len(spans) // _MOST_SENTENCES)
    spans = [(spans[at][0], spans[at : at + run][-1][1]) for at in range(0, len(spans), run)]

    texts = [text[start:end] for start, end in spans]
    direct: list[set[int]] = [set() for _ in texts]
    layout = (*_layout_dependencies(texts), *_whole_lists(text, spans))
    for one, other in (*layout, *_meaning_dependencies(texts)):
        direct[one].add(other)
    return tuple(PassageSentence(span, _closure(at, direct)) for at, span in enumerate(spans))


def _layout_dependencies(texts: list[str]) -> Iterator[tuple[int, int]]:
    """Tie a row to its table's header, an item to its list's lead-in, and text to its heading."""
    header = lead_in = item = heading = None
    for at, text in enumerate(texts):
        if text.startswith("#"):
            heading, lead_in = at, None
        elif heading is not None:
            yield at, heading
            if EXCEPTION.search(texts[heading]):
                yield heading, at

        if not text.startswith("|"):
            header = None
        elif header is None:
            header = at
        else:
            yield at, header
            if at == header + 1:
                yield header, at

        if LIST_MARKER.match(text):
            item = at
        if lead_in is not None:
            if item is not None or header is not None or at == lead_in + 1:
                yield at, lead_in
            # "except:" is empty without all that follows it.
            if at == lead_in + 1 or (at == item and EXCEPTION.search(texts[lead_in])):
                yield lead_in, at

        if text.rstrip("*_ ").endswith(":"):
            if lead_in is not None and item is not None:
                yield at, lead_in
            lead_in, item = at, None


def _whole_lists(text: str, spans: list[Span]) -> Iterator[tuple[int, int]]:
    """Tie the items of a list to each other, since a part of it would pass for the whole."""
    for block in blocks(text):
        if block.form == "list" and block.span[1] - block.span[0] <= _LONGEST_WHOLE_LIST:
            inside = [
                at for at, (_, end) in enumerate(spans) if block.span[0] < end <= block.span[1]
            ]
            yield from zip(inside, [*inside[1:], *inside[:1]], strict=True)


def _meaning_dependencies(texts: list[str]) -> Iterator[tuple[int, int]]:
    """Tie a rule to its exceptions and negations, and to the number or date that follows it."""
    prose = [at for at, text in enumerate(texts) if not text.startswith("|")]
    rules = [at for at in prose if RULE.search(texts[at])]

    for at in prose:
        text = texts[at]
        is_exception = bool(EXCEPTION.search(text))
        if is_exception:
            yield from ((other, at) for other in range(at))
        elif NEGATION.search(text):
            yield from ((rule, at) for rule in rules if terms(texts[rule]) & terms(text))

        if at == 0 or LIST_MARKER.match(text):
            continue
        contrasts, refers = CONTRAST.match(text), REFERS_BACK.match(text)
        if is_exception or contrasts or refers:
            yield at, at - 1

        goes_on = refers or at - 1 in rules
        if contrasts or (goes_on and (NEGATION.search(text) or figures(text))):
            yield at - 1, at


def _closure(start: int, direct: list[set[int]]) -> frozenset[int]:
    reached, waiting = {start}, [start]
    while waiting:
        further = direct[waiting.pop()] - reached
        reached |= further
        waiting += further
    return frozenset(reached)
