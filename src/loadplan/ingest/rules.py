"""The fields that the operator gives a document: by argument, by path rule and by function.

Those that restrict it are its guards, which a later ingest must keep.
"""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import combinations
from pathlib import Path
from typing import Any, Literal, Self

from loadplan.core.access import DEFAULT_TENANT, Access, Sensitivity, Trust
from loadplan.core.documents import Fields
from loadplan.core.errors import InputError, PolicyError
from loadplan.core.fields import field_name, impose, parse_fields
from loadplan.core.patterns import Pattern
from loadplan.policies.ingest import PathRule

MetadataFunction = Callable[[Path], Mapping[str, Any] | None]

_LINEAGE_KEYS = {"supersedes_field", "superseded_by_field", "id_format"}

REMEDY = "Give the same options and policy again, or pass --widen (widen=True) if you mean it."


def read_arguments(arguments: Mapping[str, object]) -> Fields:
    """Return the fields that an ingest's arguments give. None means that one was not given."""
    for name, value in arguments.items():
        # An unset shell variable must not publish to the default tenant, or to everyone.
        if isinstance(value, str) and not value.strip(", \t"):
            raise InputError(f"{name} is empty. Give it a value, or leave it out.")
    return parse_fields({name: value for name, value in arguments.items() if value is not None})


class Rules:
    """Gives each file its fields. Rules can narrow the arguments, and the function both."""

    def __init__(
        self,
        given: Fields,
        rules: Sequence[PathRule],
        ranking: Sequence[str] = (),
        function: MetadataFunction | None = None,
    ) -> None:
        self.given = given
        self.rules = rules
        self.function = function
        self._ranking = ranking
        self._patterns = [Pattern(rule.path) for rule in rules]
        self._used: set[str] = set()
        self.for_file = cache(self._for_file)

    def for_path(self, path: str | Path) -> Fields:
        """Return what the arguments and the rules give a file."""
        rules = self.matching(path)
        return self.impose(_combined(rules), self.given) if rules else self.given

    def check_order(self) -> None:
        """Refuse a rule that restricts nothing, because a wider one after it loosens it again."""
        for earlier, later in combinations(self.rules, 2):
            if _covers(later, earlier) and not _covers(earlier, later):
                both = _combined([earlier.replace(tenant=None), later.replace(tenant=None)])
                alone = _combined([earlier.replace(tenant=None)])
                if loss := Guards.of(alone).lost_by(Guards.of(both)):
                    raise PolicyError(
                        f'The rule for "{later.path}" undoes the {loss} of "{earlier.path}", '
                        "because the last rule wins. Put the wider rule first."
                    )

    def lineage_keys(self, path: str | Path) -> dict[str, str]:
        """Return what the rules say of the metadata that declares supersession."""
        said = (r.model_dump(include=_LINEAGE_KEYS, exclude_none=True) for r in self.matching(path))
        return {key: value for each in said for key, value in each.items()}

    def _for_file(self, path: Path) -> Fields:
        if self.function is None:
            return self.for_path(path)
        try:
            given = self.function(path) or {}
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            raise InputError(f"the metadata function failed ({cause}).") from error
        if not isinstance(given, Mapping):
            raise InputError("the metadata function must return a mapping, or None.")
        return self.impose(parse_fields(given), self.for_path(path))

    def matching(self, path: str | Path) -> list[PathRule]:
        if not (path and self.rules):
            return []
        spellings = {os.path.abspath(path), os.path.realpath(path)}  # noqa: PTH100
        paired = zip(self._patterns, self.rules, strict=True)
        rules = [rule for pattern, rule in paired if any(map(pattern.matches, spellings))]
        self._used.update(rule.path for rule in rules)
        return rules

    def impose(self, own: Fields, operator: Fields) -> Fields:
        return impose(own, operator, self._ranking)

    def unused(self) -> Iterable[str]:
        return [rule.path for rule in self.rules if rule.path not in self._used]


def _combined(rules: Sequence[PathRule]) -> Fields:
    """Return what rules give together. The last to set a field wins, but every limit holds."""
    ruled: dict[str, Any] = {}
    for rule in rules:
        if rule.tenant and ruled.get("tenant", rule.tenant) != rule.tenant:
            raise InputError(
                f'path rules give it to tenants "{ruled["tenant"]}" and "{rule.tenant}". '
                "Make their patterns longer."
            )

        given = rule.model_dump(exclude={"path", *_LINEAGE_KEYS}, exclude_none=True)
        # Both are one list of readers. Users of one rule beside roles of another would widen it.
        if "roles" in given or "users" in given:
            ruled = {name: ruled[name] for name in ruled.keys() - {"roles", "users"}}
        for name in given.keys() & ruled.keys() & {"deny", "requires"}:
            given[name] += ruled[name]
        given["metadata"] = ruled.get("metadata", {}) | given.get("metadata", {})
        ruled |= given
    return parse_fields(ruled)


def _covers(rule: PathRule, other: PathRule) -> bool:
    """Say whether a rule matches a typical path of another."""
    typical = other.path.replace("*", "any") + "any" * other.path.endswith("/")
    return Pattern(rule.path).matches(f"/{typical.removeprefix('./').lstrip('/')}")


def with_lineage(fields: Fields, keys: Mapping[str, str]) -> Fields:
    """Read what a document supersedes, and what supersedes it, from the keys that a rule names."""
    metadata = {field_name(key): value for key, value in fields.metadata.items()}

    def ids(key: str) -> tuple[str, ...]:
        listed = metadata.get(field_name(keys[key])) if key in keys else None
        names = parse_fields({"supersedes": listed}).supersedes
        return tuple(keys.get("id_format", "{}").format(name) for name in names)

    older = tuple(sorted({*fields.supersedes, *ids("supersedes_field")}))
    return fields.replace(supersedes=older, superseded_by=ids("superseded_by_field"))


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
