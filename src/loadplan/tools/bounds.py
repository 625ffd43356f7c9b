"""Checks a call's arguments against the policy's bounds for the caller's roles."""

from collections.abc import Sequence
from typing import Any

from loadplan.core.access import Caller
from loadplan.core.values import leaves, leaves_and_keys
from loadplan.policies.tools import Bound
from loadplan.text.addresses import addresses, is_listed


def breached(bounds: Sequence[Bound], args: dict[str, Any], caller: Caller) -> Bound | None:
    """Return the bound that the call passes, one that denies before one that asks.

    An argument is within bounds if any rule for one of the caller's roles admits it. A caller
    whom no rule on it names has no allowance at all.
    """
    found = []
    for argument in dict.fromkeys(bound.argument for bound in bounds):
        rules = [b for b in bounds if b.argument == argument and caller.holds_any(b.roles)]
        if not rules:
            found.append(Bound(tool=bounds[0].tool, argument=argument, one_of=()))
        elif not any(_admits(rule, args.get(argument)) for rule in rules):
            found.append(min(rules, key=lambda rule: rule.otherwise != "ask"))
    return min(found, key=lambda bound: bound.otherwise != "deny", default=None)


def allowance(bound: Bound) -> str:
    """Say in words what a bound allows."""
    if bound.one_of == ():
        return "the caller's roles allow no value"

    limits = {
        "at least": bound.min,
        "at most": bound.max,
        "one of": bound.one_of and ", ".join(map(str, bound.one_of)),
        "within": bound.domains and ", ".join(bound.domains),
    }
    stated = [f"{words} {limit}" for words, limit in limits.items() if limit is not None]
    return f"it must be {' and '.join(stated)}"


def _admits(bound: Bound, given: Any) -> bool:
    values: list[Any] = [leaf for _, leaf in leaves(given)]
    if bound.domains is not None:
        # An address may stand as a key, as in {"ann@acme.example": "cc"}.
        values += [text for _, text in leaves_and_keys(given) if any(addresses(text))]
    if not values and given != []:
        # Left out, a recipient is nobody. An amount may well mean all of it.
        if given is None and bound.min is None and bound.max is None and bound.one_of is None:
            return True
        values = [given]
    return all(_within(bound, value) for value in values)


def _within(bound: Bound, value: Any) -> bool:
    if bound.one_of is not None and value not in bound.one_of:
        return False
    if bound.domains is not None and not is_listed(str(value), bound.domains):
        return False
    if bound.min is None and bound.max is None:
        return True

    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        return False
    return (bound.min is None or number >= bound.min) and (bound.max is None or number <= bound.max)
