"""Splits a reply into sentences, each with the handles that it cites."""

import re
from bisect import bisect_right
from dataclasses import dataclass

from loadplan.text.sentences import CITATION, sentences

_BEFORE_MARK = re.compile(r" (?=[.,;:!?](?: |$))")


@dataclass(frozen=True)
class Claim:
    text: str
    """The sentence without its handles."""
    handles: tuple[str, ...]
    end: int = 0
    """Where the sentence ends in the reply."""
    parts: tuple["Claim", ...] = ()
    """The stretch before each run of handles, if the sentence has several runs."""


def claims(text: str) -> list[Claim]:
    citations = list(CITATION.finditer(text))
    masked = CITATION.sub(lambda citation: " " * len(citation.group()), text)
    spans = sentences(masked) or [(0, len(text))]
    starts = [start for start, _ in spans]

    cited: list[list[re.Match[str]]] = [[] for _ in spans]
    for citation in citations:
        index = bisect_right(starts, citation.start()) - 1
        if index + 1 < len(spans) and citation.start() >= spans[index][1]:
            index += _opens_next(masked, citation, spans[index][1], starts[index + 1])
        cited[max(index, 0)].append(citation)

    return [
        Claim(_tidy(masked[start:end]), _handles(own), end, _parts(masked, start, end, own))
        for (start, end), own in zip(spans, cited, strict=True)
    ]


def _opens_next(masked: str, citation: re.Match[str], last_end: int, next_start: int) -> bool:
    """Whether a handle between two sentences is the second's, as in "[S2] says otherwise"."""
    if "\n" in masked[citation.end() : next_start]:
        return False
    return "\n" in masked[last_end : citation.start()] or masked[next_start].islower()


def _parts(masked: str, start: int, end: int, citations: list[re.Match[str]]) -> tuple[Claim, ...]:
    parts: list[Claim] = []
    for citation in citations:
        stretch = _tidy(masked[start : citation.start()]).strip(",;. ")
        handles = _handles([citation])
        if parts and not stretch:
            shared = parts.pop()
            stretch, handles = shared.text, shared.handles + handles
        parts.append(Claim(stretch, handles))
        start = citation.end()

    # With words after the last handle, there is no telling which handle is whose.
    trailing = masked[start:end].strip(" .!?")
    return tuple(parts) if len(parts) > 1 and not trailing else ()


def _handles(citations: list[re.Match[str]]) -> tuple[str, ...]:
    numbers = (number for each in citations for number in re.findall(r"\d+", each.group()))
    return tuple(dict.fromkeys(f"S{number}" for number in numbers))


def _tidy(text: str) -> str:
    return _BEFORE_MARK.sub("", " ".join(text.split()))
