"""Who is asking, and what a text needs of its reader."""

import unicodedata
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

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
        return not roles or not _roles_of(self).isdisjoint(roles)


@lru_cache(maxsize=64)
def _roles_of(caller: Caller) -> frozenset[str]:
    return frozenset(caller.roles)


@lru_cache(maxsize=64)
def deniable_names(caller: Caller) -> frozenset[str]:
    """Return the caller's user and roles, folded as the names in `deny` are."""
    return frozenset(map(folded, (caller.user, *caller.roles)))


def folded(name: str) -> str:
    """Return a name in the form in which `deny` compares it: Bob@acme.com denies bob@acme.com."""
    return unicodedata.normalize("NFC", name).strip().casefold()


def same_person(one: Caller, other: Caller) -> bool:
    """Say whether two callers are the same user of the same tenant, whatever their roles."""
    return (one.tenant, one.user) == (other.tenant, other.user)


class Readers(NamedTuple):
    """Those who have one of the roles, or are one of the users. If both are empty, nobody."""

    roles: tuple[str, ...] = ()
    users: tuple[str, ...] = ()

    def include(self, caller: Caller) -> bool:
        return caller.user in self.users or not _roles_of(caller).isdisjoint(self.roles)

    def are_among(self, other: "Readers") -> bool:
        return set(self.roles) <= set(other.roles) and set(self.users) <= set(other.users)


class Access(Record):
    """Who in its tenant may read a source. With neither `roles` nor `users`, the whole tenant."""

    roles: tuple[str, ...] | None = None
    users: tuple[str, ...] | None = None
    """Users who may read it, beside those with one of `roles`."""
    deny: tuple[str, ...] = ()
    """Users and roles who may not, whatever else they hold."""
    requires: tuple[tuple[str, ...], ...] = ()
    """The reader needs one role from each group as well."""
    within: tuple[Readers, ...] = ()
    """The readers that the operator gave a source which names its own. Both lists must hold."""

    @property
    def readers(self) -> Readers | None:
        if self.roles is None and self.users is None:
            return None
        return Readers(self.roles or (), self.users or ())

    @property
    def groups(self) -> list[Readers]:
        """Every group that a reader must belong to."""
        own = self.readers
        return [*([] if own is None else [own]), *map(Readers, self.requires), *self.within]

    @property
    def is_for_nobody(self) -> bool:
        return Readers() in self.groups

    def admits(self, caller: Caller) -> bool:
        if self.deny and not deniable_names(caller).isdisjoint(map(folded, self.deny)):
            return False
        return all(group.include(caller) for group in self.groups)

    def is_within(self, other: "Access") -> bool:
        """Say whether the lists show that this admits nobody whom `other` refuses."""
        groups = self.groups
        keeps_groups = all(any(own.are_among(each) for own in groups) for each in other.groups)
        return self.is_for_nobody or (keeps_groups and set(other.deny) <= set(self.deny))

    def narrowed(self, other: "Access") -> "Access":
        """Return the access of those whom both admit."""
        ours, theirs = self.readers, other.readers
        named, within = self, {*self.within, *other.within}
        if ours is None or (theirs is not None and theirs.are_among(ours)):
            named = other
        elif theirs is not None and not ours.are_among(theirs):
            within.add(theirs)

        return Access(
            roles=named.roles,
            users=named.users,
            deny=tuple(sorted({*self.deny, *other.deny})),
            requires=tuple(sorted({*self.requires, *other.requires})),
            within=tuple(sorted(within)),
        )

    def describe(self) -> str:
        """Return the lists in words, or nothing if the whole tenant may read."""
        if self.is_for_nobody:
            return "an empty list of readers"

        def spelled(group: Readers) -> str:
            lists = group._asdict().items()
            return " or ".join(f"{kind} {', '.join(names)}" for kind, names in lists if names)

        denied = [f"deny {', '.join(self.deny)}"] if self.deny else []
        return " and ".join([*map(spelled, self.groups), *denied])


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
    access: tuple[Access, ...] = ()
    """Access lists that say more than `roles` can. Each must admit the reader."""

    def admits(self, caller: Caller, hidden: Collection[str]) -> bool:
        """Say whether the caller, who may not read the sources in `hidden`, may read this."""
        if self.tenant not in (None, caller.tenant):
            return False
        return not (self.roles or self.access or self.sources) or (
            all(caller.holds_any(group) for group in self.roles)
            and all(each.admits(caller) for each in self.access)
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
        access=tuple(sorted({each for label in parents for each in label.access}, key=repr)),
    )
