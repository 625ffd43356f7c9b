"""Holds a claim against a tool's result by its words alone, so that no model is loaded."""

import re
from collections.abc import Sequence

from loadplan.answers.wording import NEGATION, keywords, plain, words
from loadplan.core.items import Item, Outcome
from loadplan.text.figures import figures as facts

_DENIED = re.compile(rf"(?:{NEGATION.pattern})[ -](?:(?:yet|be|been|a|an|the|longer) )*([a-z]+)")
_FALSE_FIELD = re.compile(r'"(?:is_|has_)?([a-z]+)": ?false')
_KEY = re.compile(r'"[^"]*":')


def borne_out(claim: str, records: Sequence[Item]) -> bool:
    """A claim stands unless it reverses what a look-up says, or takes nothing from it.

    What is said of an action is the business of `actions`.
    """
    if any(record.writes or record.outcome is not Outcome.DONE for record in records):
        return True

    shown = plain(" ".join(record.shown for record in records))
    return not _reverses(plain(claim), shown) and not _only_names_subject(claim, shown, records)


def _reverses(claim: str, shown: str) -> bool:
    denied = {*_DENIED.findall(shown), *_FALSE_FIELD.findall(shown)}
    affirmed = set(words(_DENIED.sub(" ", _KEY.sub(" ", shown))))

    if NEGATION.search(claim):
        return not denied and not affirmed.isdisjoint(_DENIED.findall(claim))
    # "Refunded: false" repeats the record. It does not say that there was a refund.
    return "false" not in claim and not (denied - affirmed).isdisjoint(words(claim))


def _only_names_subject(claim: str, shown: str, records: Sequence[Item]) -> bool:
    """Whether the claim names what was looked up, and says of it only what the result does not."""
    calls = [record.call for record in records if record.call]
    asked = plain(" ".join(f"{call.name} {list(call.args.values())}" for call in calls))
    stated = facts(claim)
    if not stated or any(fact.text.lower() not in asked for fact in stated):
        return False

    said, told = keywords(claim) - keywords(asked), keywords(shown) - keywords(asked)
    echoes = any(word in other or other in word for word in said for other in told if other[2:])
    return bool(said and told) and not echoes and not NEGATION.search(plain(claim))
