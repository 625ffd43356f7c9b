"""Who is asking, and what a text needs of its reader."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from loadplan.core.errors import InputError
from loadplan.core.record import Record

DEFAULT_TENANT = "default"


class Trust(StrEnum):
    """How far a text may be relied on, from most to least."""

    TRUSTED = "trusted"
    INTERNAL = "internal"
    USER_SUPPLIED = "user_supplied"
    PUBLIC = "public"
    UNKNOWN = "unknown"


class Sensitivity(StrEnum):
    NONE = "none"
    PII = "pii"
    SECRET = "secret"


@dataclass(frozen=True)
class Caller:
    """The person a run acts for. Pass it as `context` on every call: it is never checkpointed."""

    tenant: str = DEFAULT_TENANT
    user: str = "default"
    roles: Sequence[str] = ()

    def __post_init__(self) -> None:
        if isinstance(self.roles, str):
            raise InputError(f'Caller roles must be a list: write roles=["{self.roles}"].')

        names = (self.tenant, self.user, *self.roles)
        if not all(isinstance(name, str) and name for name in names):
            raise InputError("A caller's tenant, user and roles must be non-empty strings.")
        object.__setattr__(self, "roles", tuple(sorted(set(self.roles))))

    def holds_any(self, roles: Collection[str]) -> bool:
        """Say whether the caller has one of `roles`. No roles means the whole tenant."""
        return not roles or any(role in self.roles for role in roles)


def same_person(one: Caller, other: Caller) -> bool:
    """Roles come and go. A thread's owner is a user of a tenant."""
    return (one.tenant, one.user) == (other.tenant, other.user)


class Label(Record):
    """What a text needs of its reader. Anything made from a text inherits its label."""

    tenant: str | None = None
    """None for the app's own text, such as instructions."""
    roles: tuple[tuple[str, ...], ...] = ()
    """The reader needs one role from each group."""
    sources: tuple[str, ...] = ()
    """The reader must be allowed each of these sources today."""
    untrusted: bool = False
    """Some of it came from text that an outsider could have written."""

    def admits(self, caller: Caller, hidden: Collection[str]) -> bool:
        """Say whether the caller, who may not read the sources in `hidden`, may read this."""
        return (
            self.tenant in (None, caller.tenant)
            and all(caller.holds_any(group) for group in self.roles)
            and not any(source in hidden for source in self.sources)
        )


def inherit(tenant: str, labels: Iterable[Label]) -> Label:
    """Return the label of a text made, within one tenant, from texts with these labels."""
    parents = list(labels)
    return Label(
        tenant=tenant,
        roles=tuple(sorted({group for label in parents for group in label.roles if group})),
        sources=tuple(sorted({source for label in parents for source in label.sources})),
        untrusted=any(label.untrusted for label in parents),
    )
