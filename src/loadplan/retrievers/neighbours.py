"""Decides when a passage needs its neighbour to be understood, and joins the two."""

import re

from loadplan.context.assembly.sentence_groups import CONTRAST, EXCEPTION
from loadplan.core.items import Evidence
from loadplan.text.sentences import sentences
from loadplan.text.structure import blocks

SUPERSEDED = " (superseded)"
"""Ends the locator of a superseded passage."""

_LINES = re.compile(r"lines? (\d+)(?:-(\d+))?$")


def is_unfinished(item: Evidence) -> bool:
    return item.text.rstrip("*_ ").endswith((":", ","))


def qualifies(first: Evidence, second: Evidence) -> bool:
    """Say whether the first passage would mislead, or break off, without the one after it."""
    ours, theirs = first.passage.heading, second.passage.heading
    if theirs[: len(ours)] != ours:
        return theirs[:-1] == ours[:-1] and _headed_as_exception(second)

    changes_it = CONTRAST.match(second.text) or _is_exception(second)
    return bool(changes_it) or is_unfinished(first) or second.text[0].islower()


def share_a_list(first: Evidence, second: Evidence) -> bool:
    """Say whether a list was cut between two passages, or a table that a sentence introduces."""
    before, after = blocks(first.text), blocks(second.text)
    if (
        not (before and after)
        or first.passage.heading != second.passage.heading[: len(first.passage.heading)]
    ):
        return False
    forms = {before[-1].form, after[0].form}
    is_introduced = len(before) > 1 and first.text[slice(*before[-2].span)].endswith(":")
    is_same_section = first.passage.heading == second.passage.heading
    return (forms == {"list"} and is_same_section) or (forms == {"table"} and is_introduced)


def joined(first: Evidence, second: Evidence, text: str) -> Evidence:
    """Return one passage for `text`, which runs from the first's start to the second's end."""
    locator, later = (each.passage.locator.removesuffix(SUPERSEDED) for each in (first, second))
    opening, closing = _LINES.search(locator), _LINES.search(later)
    if opening and closing:
        locator = f"{locator[: opening.start()]}lines {opening[1]}-{closing[2] or closing[1]}"
    elif later != locator:
        locator = f"{locator} to {later}"
    locator += SUPERSEDED * first.passage.superseded
    return first.replace(text=text, passage=first.passage.replace(locator=locator))


def _is_exception(item: Evidence) -> bool:
    opening = next(iter(sentences(item.text)), (0, 0))
    return bool(EXCEPTION.search(item.text, *opening)) or _headed_as_exception(item)


def _headed_as_exception(item: Evidence) -> bool:
    return bool(item.passage.heading and EXCEPTION.match(item.passage.heading[-1]))
