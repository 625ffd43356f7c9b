"""Immutable values that are stored as JSON, and their hashes."""

import hashlib
import json
from typing import Any, Self

from pydantic import BaseModel, ConfigDict


class Record(BaseModel):
    """A frozen value. Stored records omit defaults, so a default is part of the stored format."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def replace(self, **changes: Any) -> Self:
        """Return a copy with some fields changed."""
        return self.model_copy(update=changes)

    def plain(self) -> dict[str, Any]:
        """Return every field as plain JSON."""
        return self.model_dump(mode="json")


def digest(value: Any, length: int = 20) -> str:
    """Hash a JSON value, whatever the order of its keys."""
    canonical = json.dumps(value, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(canonical.encode()).hexdigest()[:length]
