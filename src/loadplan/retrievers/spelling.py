"""Corrects a question's typos by the words of the passages that it found."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from difflib import get_close_matches

from loadplan.text.terms import terms

# In lower case only: a name that no source has must not become one that a source does have.
_WORD = re.compile(r"(?<![\w.`/-])[a-z]{5,20}(?![\w`/(-]|\.\w)")
_LEAST_LIKENESS = 0.82


def corrected(
    question: str, is_common: Callable[[str], bool], nearby: Callable[[], Iterable[str]]
) -> str:
    """Replace each word that is neither common nor in the `nearby` texts by its like there."""
    doubted = [word for word in _WORD.findall(question) if not is_common(word)]
    if not doubted:
        return question

    known = Counter(re.findall(r"[a-z]+", " ".join(nearby()).lower()))

    def correct(match: re.Match[str]) -> str:
        word = match[0]
        if word not in doubted or word in known:
            return word
        alike = [each for each in known if each[0] == word[0] and abs(len(each) - len(word)) < 2]
        best = next(iter(get_close_matches(word, alike, 1, _LEAST_LIKENESS)), word)
        is_inflection = terms(best) == terms(word) and (best in word or word in best)
        return word if is_inflection else best

    return _WORD.sub(correct, question)
