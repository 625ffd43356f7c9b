"""Splits an answer's text where its claims and its citations begin and end."""

from itertools import groupby

from loadplan.answers.sentences import split
from loadplan.core.answer import Answer
from loadplan.core.values import Json
from loadplan.text.sentences import CITATION


def marked(answer: Answer) -> list[Json]:
    """Return the text in pieces, each with its claim's verdict and the handles that it cites."""
    text = answer.answer
    shown = {each.handle for each in answer.citations}
    handles: list[tuple[str, ...]] = [()] * len(text)
    for citation in CITATION.finditer(text):
        cited = tuple(handle for each in split(citation[0], shown) for handle in each.handles)
        handles[citation.start() : citation.end()] = [cited] * len(citation[0])

    # A claim's text has lost its markup and its handles, so only letters and digits are compared.
    places = [at for at, each in enumerate(text) if each.isalnum() and not handles[at]]
    letters, reached = "".join(text[at] for at in places), 0
    verdicts = [""] * len(text)
    for claim in answer.claims:
        own = "".join(filter(str.isalnum, claim.text))
        if own and (found := letters.find(own, reached)) >= 0:
            reached = found + len(own)
            start, end = places[found], places[reached - 1] + 1
            verdicts[start:end] = [claim.verdict] * (end - start)

    stretches = groupby(range(len(text)), key=lambda at: (verdicts[at], handles[at]))
    return [
        {"text": "".join(text[at] for at in stretch), "verdict": verdict, "handles": cited}
        for (verdict, cited), stretch in stretches
    ]
