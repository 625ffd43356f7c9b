"""Decides when a passage needs its neighbour to be understood, and joins the two."""

import re

from loadplan.context.assembly.sentence_groups import CONTRAST, EXCEPTION
from loadplan.core.items import Item
from loadplan.text.sentences import sentences
from loadplan.text.structure import blocks

SUPERSEDED = " (superseded)"
"""Ends the locator of a superseded passage."""

_LINES = re.compile(r"lines? (\d+)(?:-(\d+))?$")


def is_unfinished(item: Item) -> bool:
    return item.text.rstrip("*_ ").endswith((":", ","))


def qualifies(first: Item, second: Item) -> bool:
    """Say whether the first passage would mislead, or break off, without the one after it."""
    ours, theirs = first.cited.heading, second.cited.heading
    if theirs[: len(ours)] != ours:
        return theirs[:-1] == ours[:-1] and _headed_as_exception(second)

    changes_it = CONTRAST.match(second.text) or _is_exception(second)
    return bool(changes_it) or is_unfinished(first) or second.text[0].islower()


def share_a_list(first: Item, second: Item) -> bool:
    """Say whether a list was cut between two passages, or a table that a sentence introduces."""
    before, after = blocks(first.text), blocks(second.text)
    if (
        not (before and after)
        or first.cited.heading != second.cited.heading[: len(first.cited.heading)]
    ):
        return False
    forms = {before[-1].form, after[0].form}
    is_introduced = len(before) > 1 and first.text[slice(*before[-2].span)].endswith(":")
    is_same_section = first.cited.heading == second.cited.heading
    return (forms == {"list"} and is_same_section) or (forms == {"table"} and is_introduced)


def joined(first: Item, second: Item, text: str) -> Item:
    """Return one passage for `text`, which runs from the first's start to the second's end."""
    locator, later = (each.cited.locator.removesuffix(SUPERSEDED) for each in (first, second))
    opening, closing = _LINES.search(locator), _LINES.search(later)
    if opening and closing:
        locator = f"{locator[: opening.start()]}lines {opening[1]}-{closing[2] or closing[1]}"
    elif later != locator:
        locator = f"{locator} to {later}"
    locator += SUPERSEDED * first.cited.superseded
    return first.replace(text=text, passage=first.cited.replace(locator=locator))


def _is_exception(item: Item) -> bool:
    opening = next(iter(sentences(item.text)), (0, 0))
    return bool(EXCEPTION.search(item.text, *opening)) or _headed_as_exception(item)


def _headed_as_exception(item: Item) -> bool:
    return bool(item.cited.heading and EXCEPTION.match(item.cited.heading[-1]))
