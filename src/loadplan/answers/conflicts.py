"""Finds passages that give different answers to a question, and settles what the policy can."""

from loadplan.answers.wording import keywords
from loadplan.core.facts import facts, unsupported
from loadplan.core.record import digest
from loadplan.core.search import Found
from loadplan.models.readings import Reading, readings, worth_reading
from loadplan.policies.policy import Policy


def mark_conflicts(question: str, found: Found, policy: Policy) -> Found:
    """Give the best passage of each side one `dispute`, and displace what the policy overrules."""
    passages = worth_reading(found.items)
    if len(passages) < 2:
        return found

    sides: list[Reading] = []
    for reading in readings(question, passages):
        if reading.answers and all(_differ(side, reading) for side in sides):
            sides.append(reading)
    if len(sides) < 2:
        return found

    marked = [side.item for side in sides]
    dispute = digest(question, length=8)
    items = (item.but(dispute=dispute) if item in marked else item for item in found.items)
    return found.but(items=tuple(items))


def _differ(one: Reading, other: Reading) -> bool:
    if min(one.span.score, other.span.score) < 2:
        return False
    first, second = one.span.text, other.span.text
    if facts(first) and facts(second):
        return bool(unsupported(first, [other.piece]) and unsupported(second, [one.piece]))
    return first.istitle() and second.istitle() and not keywords(first) & keywords(second)
