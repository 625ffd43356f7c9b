"""Immutable values that are stored as JSON, and their hashes."""

import hashlib
import json
from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any, Self, TypeVar, cast

from pydantic import BaseModel, ConfigDict

F = TypeVar("F", bound=Callable[..., Any])

_set = object.__setattr__


class Record(BaseModel):
    """A frozen value. Stored records omit defaults, so a default is part of the stored format."""

    __slots__ = ("_memo",)  # No field, so it is not compared, copied or stored.

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def replace(self, **changes: Any) -> Self:
        """Return a copy with some fields changed."""
        # As `model_copy` does, in a third of the time. A record has no private or extra fields.
        copy = object.__new__(type(self))
        _set(copy, "__dict__", self.__dict__ | changes)
        _set(copy, "__pydantic_fields_set__", self.__pydantic_fields_set__.union(changes))
        _set(copy, "__pydantic_extra__", None)
        _set(copy, "__pydantic_private__", None)
        return copy

    def plain(self) -> dict[str, Any]:
        """Return every field as plain JSON."""
        return self.model_dump(mode="json")


def remembered(function: F) -> F:
    """Keep a pure function's latest result on the record that is its first argument.

    Most of a request was in the last one. The result lasts only as long as the record, so no text
    outlives its run. The other arguments are positional, and are compared for equality.
    """

    @wraps(function)
    def remembering(record: Record, *args: Any) -> Any:
        try:
            memo = _get_memo(record)
        except AttributeError:
            _set_memo(record, memo := {})

        last = memo.get(function)
        if last is None or last[0] != args:
            last = memo[function] = (args, function(record, *args))
        return last[1]

    return cast(F, remembering)


_get_memo, _set_memo = vars(Record)["_memo"].__get__, vars(Record)["_memo"].__set__


@remembered
def stored_json(record: Record) -> str:
    """Return a record as it is stored: as JSON, without its defaults."""
    return record.model_dump_json(exclude_defaults=True)


def stored_list(records: Iterable[Record]) -> str:
    """Return a list of records as it is stored. Those that were written before cost little."""
    return f"[{','.join(map(stored_json, records))}]"


def canonical(value: Any) -> bytes:
    """Return the same JSON for equal values, whatever the order of their keys."""
    return json.dumps(value, sort_keys=True, separators=(",", ":")).encode()


def digest(value: Any, length: int = 20) -> str:
    """Hash a JSON value, whatever the order of its keys."""
    return hashlib.sha256(canonical(value)).hexdigest()[:length]
