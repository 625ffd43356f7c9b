"""Remembers what the operator restricted, so that a forgotten option or rule opens nothing."""

from collections.abc import Mapping
from functools import lru_cache

from loadplan.core.access import Sensitivity, Trust
from loadplan.core.documents import Fields

REMEDY = "Give the same options and policy again, or pass --widen (widen=True) if you mean it."

_GUARDS = {"tenant", "roles", "trust", "sensitivity"}


def guards(operator: Fields) -> str:
    """Return, as it is stored, what the operator said of who may read and trust a source."""
    given = _GUARDS & operator.model_fields_set
    return operator.model_dump_json(include=given) if given else ""


@lru_cache(maxsize=256)
def lost(earlier: str, current: str) -> str:
    """Name the earlier restrictions that the current ones do not keep, if there are any."""
    before, now = (Fields.model_validate_json(each or "{}") for each in (earlier, current))
    trusts, sensitivities = list(Trust), list(Sensitivity)

    loosened = {
        f"tenant {before.tenant}": (
            before.tenant != now.tenant and "tenant" not in now.model_fields_set
        ),
        f"roles {', '.join(before.roles)}": (
            before.roles and not (now.roles and set(now.roles) <= set(before.roles))
        ),
        f"trust {before.trust}": (
            "trust" in before.model_fields_set
            and trusts.index(now.trust) < trusts.index(before.trust)
        ),
        f"sensitivity {before.sensitivity}": (
            sensitivities.index(now.sensitivity) < sensitivities.index(before.sensitivity)
        ),
    }
    return " and ".join(name for name, is_lost in loosened.items() if is_lost)


def lost_by_file(stored: Mapping[str, set[str]], operator: Fields) -> str:
    """The same for a file, given the guards that each tenant holds its sources under."""
    if operator.tenant in stored or "tenant" in operator.model_fields_set:
        earlier = stored.get(operator.tenant, set())
    else:
        earlier = set().union(*stored.values())

    # A row that has left the file keeps guards that the rest may since have been freed of.
    return min((lost(each, guards(operator)) for each in earlier), default="")
