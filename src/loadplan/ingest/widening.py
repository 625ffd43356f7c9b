"""Remembers what the operator restricted, so that a forgotten option or rule opens nothing."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, Self

from loadplan.core.access import DEFAULT_TENANT, Access, Sensitivity, Trust
from loadplan.core.documents import Fields

REMEDY = "Give the same options and policy again, or pass --widen (widen=True) if you mean it."


class Guards(Access):
    """What the operator said of who may read and trust a source. A later ingest must keep it."""

    tenant: str | None = None
    trust: Trust | None = None
    sensitivity: Sensitivity = Sensitivity.NONE
    sidecar: Literal["", "open", "restricting"] = ""
    reader: bool = False
    """A reader of the app's own read it, which may have restricted it or left some of it out."""

    @classmethod
    def of(cls, operator: Fields) -> Self:
        given = {"tenant", "trust", "sensitivity"} & operator.model_fields_set
        return cls(**dict(operator.access), **{name: getattr(operator, name) for name in given})

    @property
    def owner(self) -> str:
        return self.tenant or DEFAULT_TENANT

    def stored(self) -> str:
        """Return the guards as a source's row holds them: as JSON, or empty if there are none."""
        return self.model_dump_json(exclude_defaults=True) if self != _NONE else ""

    def lost_by(self, now: "Guards") -> str:
        """Name the restrictions of these guards that others do not keep, if there are any."""
        trusts, sensitivities = list(Trust), list(Sensitivity)
        trust_now = trusts.index(now.trust or Trust.INTERNAL)

        loosened = {
            f"tenant {self.tenant}": self.owner != now.owner and now.tenant is None,
            self.describe(): not now.is_within(self),
            f"trust {self.trust}": self.trust and trust_now < trusts.index(self.trust),
            f"sensitivity {self.sensitivity}": (
                sensitivities.index(now.sensitivity) < sensitivities.index(self.sensitivity)
            ),
            "a sidecar that restricted it": self.sidecar == "restricting" and not now.sidecar,
            "a reader of your own": self.reader and not now.reader,
        }
        return " and ".join(name for name, is_lost in loosened.items() if is_lost)


_NONE = Guards()


@lru_cache(maxsize=256)
def read_guards(stored: str) -> Guards:
    return Guards.model_validate_json(stored or "{}")


@lru_cache(maxsize=256)
def lost(earlier: str, current: str) -> str:
    """Name the earlier restrictions that the current ones do not keep. Both are as stored."""
    return read_guards(earlier).lost_by(read_guards(current))


def lost_by_file(stored: Mapping[str, set[str]], now: Guards) -> str:
    """Name the restrictions that a file would lose, given its sources' guards in each tenant."""
    if now.owner in stored or now.tenant:
        earlier = stored.get(now.owner, set())
    else:
        earlier = set().union(*stored.values())

    # A row that has left the file keeps guards that the rest may since have been freed of.
    return min((lost(each, now.stored()) for each in earlier), default="")
