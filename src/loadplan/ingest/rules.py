"""The fields that the operator gives a document: by argument, by path rule and by function."""

import os
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from loadplan.core.documents import Fields
from loadplan.core.errors import InputError
from loadplan.core.fields import field_name, impose, parse_fields
from loadplan.core.patterns import Pattern
from loadplan.policies.ingest import PathRule
from loadplan.policies.policy import Policy

MetadataFunction = Callable[[Path], Mapping[str, Any] | None]

_LINEAGE_KEYS = {"supersedes_field", "superseded_by_field", "id_format"}


class Rules:
    def __init__(
        self,
        policy: Policy,
        arguments: Mapping[str, object],
        function: MetadataFunction | None = None,
    ) -> None:
        for name, value in arguments.items():
            # An unset shell variable must not publish to the default tenant, or to everyone.
            if isinstance(value, str) and not value.strip(", \t"):
                raise InputError(f"{name} is empty. Give it a value, or leave it out.")

        self.given = parse_fields(arguments)
        self._ranking = policy.packing.authority
        self._rules = [(Pattern(rule.path), rule) for rule in policy.ingest.rules]
        self._used: set[str] = set()
        self._function = function
        self.for_file = cache(self._for_file)

    def for_path(self, path: str | Path) -> Fields:
        """Return the operator's fields for a file. A rule can narrow what the arguments give."""
        if not path or not self._rules:
            return self.given

        ruled: dict[str, Any] = {}
        metadata: dict[str, Any] = {}
        for rule in self._matching(path):
            if rule.tenant and ruled.get("tenant", rule.tenant) != rule.tenant:
                raise InputError(
                    f'path rules give it to tenants "{ruled["tenant"]}" and "{rule.tenant}". '
                    "Make their patterns longer."
                )
            ruled |= rule.model_dump(exclude={"path", *_LINEAGE_KEYS}, exclude_none=True)
            metadata |= rule.metadata or {}
        return self.impose(parse_fields(ruled | {"metadata": metadata}), self.given)

    def lineage_keys(self, path: str | Path) -> dict[str, str]:
        """Return what the rules say of the metadata that declares supersession."""
        said = (
            r.model_dump(include=_LINEAGE_KEYS, exclude_none=True) for r in self._matching(path)
        )
        return {key: value for each in said for key, value in each.items()}

    def _for_file(self, path: Path) -> Fields:
        if self._function is None:
            return self.for_path(path)
        try:
            given = self._function(path) or {}
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            raise InputError(f"the metadata function failed ({cause}).") from error
        if not isinstance(given, Mapping):
            raise InputError("the metadata function must return a mapping, or None.")
        return self.impose(parse_fields(given), self.for_path(path))

    def _matching(self, path: str | Path) -> list[PathRule]:
        if not (path and self._rules):
            return []
        spellings = {os.path.abspath(path), os.path.realpath(path)}  # noqa: PTH100
        rules = [rule for pattern, rule in self._rules if any(map(pattern.matches, spellings))]
        self._used.update(rule.path for rule in rules)
        return rules

    def impose(self, own: Fields, operator: Fields) -> Fields:
        return impose(own, operator, self._ranking)

    def unused(self) -> Iterable[str]:
        return [rule.path for _, rule in self._rules if rule.path not in self._used]


def with_lineage(fields: Fields, keys: Mapping[str, str]) -> Fields:
    """Read what a document supersedes, and what supersedes it, from the keys that a rule names."""
    metadata = {field_name(key): value for key, value in fields.metadata.items()}

    def ids(key: str) -> tuple[str, ...]:
        listed = metadata.get(field_name(keys[key])) if key in keys else None
        names = parse_fields({"supersedes": listed}).supersedes
        return tuple(keys.get("id_format", "{}").format(name) for name in names)

    older = tuple(sorted({*fields.supersedes, *ids("supersedes_field")}))
    return fields.replace(supersedes=older, superseded_by=ids("superseded_by_field"))
