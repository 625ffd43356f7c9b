"""Tells whether a text is in English."""

from functools import cache
from typing import Any

from loadplan.text.terms import STOP_WORDS, WORD

_SAMPLE = 2000
_SURE = 100
_LEAST_PROBABILITY = 0.3
_ENGLISH_SHARE = 0.3
_FEWEST_WORDS = 4


def other_language(text: str) -> str:
    """Return the code of the text's language, such as "de", if that is surely not English."""
    words = WORD.findall(text[:_SAMPLE].casefold())
    if len(words) < _FEWEST_WORDS:
        return ""
    # Most English is told by its commonest words, and then no model is loaded.
    if sum(word in STOP_WORDS for word in words) >= _ENGLISH_SHARE * len(words):
        return ""

    odds: dict[str, float] = dict(_identifier().rank(text[:_SAMPLE]))
    language = max(odds, key=odds.__getitem__)
    is_sure = odds[language] >= max(_SURE * odds["en"], _LEAST_PROBABILITY)
    return language if is_sure and language != "zxx" else ""


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
