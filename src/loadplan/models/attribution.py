"""Give a handle to each sentence that a small model left uncited. The validator still checks it."""

import re
from collections.abc import Iterable, Iterator, Mapping

from loadplan.models.wire import Json

_QUOTED = re.compile(r"<(source|result)>\[(S\d+)\](.*?)</\1>", re.DOTALL)
_HANDLE = re.compile(r"\[S\d+\]")
_TERM = re.compile(r"\d+|[^\W\d_]{4,}")
_STEM_LENGTH = 6
_FEWEST_SHARED = 2


def citable(messages: Iterable[Json]) -> dict[str, str]:
    """Return the texts that the request quotes, by handle, in order."""
    data = (message["content"] for message in messages if message["role"] in ("user", "tool"))
    return {handle: text for content in data for _, handle, text in _QUOTED.findall(content)}


def with_citations(stream: Iterable[str], texts: Mapping[str, str]) -> Iterator[str]:
    """Pass streamed prose through, adding a handle as each sentence ends."""
    sentence = ""
    for part in stream:
        ended = sentence.endswith((".", "!", "?", "]")) and part[:1].isspace()
        if (ended or part.startswith("\n")) and not part.lstrip().startswith("["):
            yield _citation(sentence, texts)
            sentence = ""
        sentence += part
        yield part
    yield _citation(sentence, texts)


def _citation(sentence: str, texts: Mapping[str, str]) -> str:
    if not texts or _HANDLE.search(sentence) or sentence.endswith("?"):
        return ""

    # On a tie the latest wins: an action's receipt follows the look-up that led to it.
    terms = _terms(sentence)
    shared = {handle: len(terms & _terms(texts[handle])) for handle in reversed(list(texts))}
    best = max(shared, key=shared.__getitem__)
    return f" [{best}]" if shared[best] >= _FEWEST_SHARED else ""


def _terms(text: str) -> set[str]:
    return {term[:_STEM_LENGTH] for term in _TERM.findall(text.casefold())}
