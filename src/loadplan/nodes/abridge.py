"""Has the model summarise long passages, under the same check on facts as compaction."""

import re

from loadplan.assembly.cost import cost, total
from loadplan.assembly.sentence_groups import EXCEPTION
from loadplan.compaction.summary import PREFIX
from loadplan.core.items import Item
from loadplan.core.search import Found
from loadplan.nodes.redact import keep_evidence
from loadplan.nodes.summarise import ask_for_summary
from loadplan.nodes.turn import Turn

_MOST_CALLS = 3
_LEAST_TOKENS = 120
_HANDLE = re.compile(r" ?\[S\d+\]")


def abridge(turn: Turn, question: str, found: Found) -> Found:
    """Return the evidence with its longest passages summarised, if it would not fit as it is."""
    rules, counter = turn.policy.packing, turn.counter
    wanted = [item for item in found.items if (item.worth or 0) >= rules.least_worth]
    fits = (
        total((item.but(handle="S99") for item in wanted), counter)
        <= turn.policy.budget.evidence_tokens
    )
    if fits or turn.services.model.name == "reader":
        return found

    # A summary could drop an exception or take a side, and the check on facts would not see it.
    plain = [item for item in wanted if not (item.dispute or EXCEPTION.search(item.text))]
    long = [item for item in plain if cost(item, counter) >= _LEAST_TOKENS][:_MOST_CALLS]
    items = (_summary(turn, question, item) if item in long else item for item in found.items)
    return found.but(items=tuple(items))


def _summary(turn: Turn, question: str, item: Item) -> Item:
    """Return the summary as evidence from the same source, or the passage if it is rejected."""

    def wording(tokens: int) -> str:
        return (
            f"In at most {tokens // 2} words, say what the source tells of this: {question}\n"
            "Copy numbers, dates and identifiers exactly."
        )

    stored = keep_evidence(turn, item).but(worth=1.0, cues=(), needs=())
    made = ask_for_summary(turn, [stored], cost(item, turn.counter) // 2, wording)
    if isinstance(made, str) or stored.ref not in made.derived_from:
        return item

    passage = item.cited.but(
        heading=(*item.cited.heading, "a model's summary"),
        locator=f"{item.cited.locator}, as a model summarised it",
    )
    text = _HANDLE.sub("", made.text.removeprefix(PREFIX))
    return item.but(
        text=text, passage=passage, cues=(), trust=made.trust, derived_from=(stored.ref,)
    )
