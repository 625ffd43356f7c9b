"""The fields that the operator gives a document: by argument, and by the policy's path rules."""

import os
import unicodedata
from collections.abc import Iterable, Mapping
from pathlib import Path

from pathspec import GitIgnoreSpec

from loadplan.core.documents import Fields
from loadplan.core.errors import InputError, PolicyError
from loadplan.core.fields import impose, parse_fields
from loadplan.policies.policy import Policy


class Pattern:
    """Matches the whole path, so a file is treated the same however it was reached."""

    def __init__(self, written: str) -> None:
        self.written = written
        pattern = _folded(written).replace("\\", "/").removeprefix("./")
        if pattern.startswith("!") or ".." in pattern.split("/"):
            raise PolicyError(f'The pattern "{written}" cannot use ! or "..". Name the folder.')

        anchored = pattern if pattern.startswith("/") else f"**/{pattern}"
        try:
            self._spec = GitIgnoreSpec.from_lines([anchored])
        except ValueError:
            raise PolicyError(f'"{written}" is not a pattern. Write one like hr/**.') from None

    def matches(self, path: str) -> bool:
        return self._spec.match_file(_folded(path))


def _folded(path: str) -> str:
    # A rule for hr/ must not miss HR/, nor an accent that macOS stores as two characters.
    return unicodedata.normalize("NFC", path).casefold()


class Rules:
    def __init__(self, policy: Policy, arguments: Mapping[str, object]) -> None:
        for name, value in arguments.items():
            # An unset shell variable must not publish to the default tenant, or to everyone.
            if isinstance(value, str) and not value.strip(", \t"):
                raise InputError(f"{name} is empty. Give it a value, or leave it out.")

        self.given = parse_fields(arguments)
        self._ranking = policy.packing.authority
        self._rules = [(Pattern(rule.path), rule) for rule in policy.ingest.rules]
        self._used: set[str] = set()

    def for_path(self, path: str | Path) -> Fields:
        """Return the operator's fields for a file. A rule can narrow what the arguments give."""
        if not path or not self._rules:
            return self.given

        ruled: dict[str, object] = {}
        spellings = {os.path.abspath(path), os.path.realpath(path)}  # noqa: PTH100
        for pattern, rule in self._rules:
            if not any(map(pattern.matches, spellings)):
                continue
            if rule.tenant and ruled.get("tenant", rule.tenant) != rule.tenant:
                raise InputError(
                    f'path rules give it to tenants "{ruled["tenant"]}" and "{rule.tenant}". '
                    "Make their patterns longer."
                )
            ruled |= rule.model_dump(exclude={"path"}, exclude_none=True)
            self._used.add(pattern.written)
        return self.impose(parse_fields(ruled), self.given)

    def impose(self, own: Fields, operator: Fields) -> Fields:
        return impose(own, operator, self._ranking)

    def unused(self) -> Iterable[str]:
        return [rule.path for _, rule in self._rules if rule.path not in self._used]
