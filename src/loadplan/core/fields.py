"""Reads the fields that a document declares, and applies those that the operator gives."""

import json
import math
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, time
from enum import StrEnum
from typing import Any, TypeVar

from loadplan.core.access import Access, Sensitivity, Trust
from loadplan.core.caching import text_cache
from loadplan.core.documents import RELIABLE, Fields
from loadplan.core.errors import InputError, did_you_mean
from loadplan.core.urls import URL_KEYS, is_web_address
from loadplan.core.values import LISTS, storable

_LONGEST_NAME = 1000
_LONGEST_METADATA_VALUE = 2000
_MOST_METADATA_KEYS = 32

# Beside ISO 8601, only those that cannot be misread, as 01/02/2026 can.
_DATE_SPELLINGS = ("%Y/%m/%d", "%d %b %Y", "%d %B %Y", "%b %d, %Y", "%B %d, %Y")

Choice = TypeVar("Choice", bound=StrEnum)


def composed(text: str) -> str:
    """Return a text as it is stored: macOS writes é as two characters, and a model as one."""
    return unicodedata.normalize("NFC", storable(text))


@text_cache()
def field_name(key: object) -> str:
    """Return the field that a key means. `Roles` read as free metadata would open a page to all."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[- ]", "_", str(key).strip())
    return words.lower()


def parse_fields(given: Mapping[Any, Any]) -> Fields:
    """Return a document's fields. Unknown keys are its free metadata.

    A field with no value is left out, but `roles` or `users` with none is an empty list.
    """
    nested = given.get("metadata")
    pairs = [(key, value) for key, value in given.items() if key != "metadata"]
    if isinstance(nested, Mapping):
        pairs = [*nested.items(), *pairs]

    declared: dict[str, Any] = {}
    free = {}
    for key, value in pairs:
        name = field_name(key)
        if value is None or (isinstance(value, str) and not value.strip()):
            if name not in ("roles", "users"):
                continue
            value = ()
        if name in _NEAR_MISSES:
            raise InputError(
                f'"{key}" would not restrict the document. '
                f'Write "{_NEAR_MISSES[name]}", or give it another name.'
            )

        if name not in _READERS:
            free[storable(str(key))] = value
            continue
        try:
            read = _READERS[name](value)
        except ValueError as error:
            raise InputError(f"{name} is {_quoted(value)}, but {error}") from None
        if declared.setdefault(name, read) != read:
            raise InputError(f"{name} is given twice, with different values. Keep one.")

    fields = Fields(**declared, metadata=small_values(free))
    if fields.max_age_days and not (fields.updated_at or fields.effective_at):
        raise InputError("max_age_days has no date to count from. Add updated_at.")
    if fields.id and fields.id in fields.supersedes:
        raise InputError(f'"{fields.id}" supersedes itself. Remove it from supersedes.')
    return fields


def impose(own: Fields, operator: Fields, ranking: Sequence[str] = ()) -> Fields:
    """Apply the operator's fields. A document may narrow its audience and lower its trust.

    It may also lower its authority, if `ranking`, highest first, shows that it does.
    """
    given, declared = operator.model_fields_set, own.model_fields_set
    changes = {name: getattr(operator, name) for name in given - {"metadata", *Access.model_fields}}
    changes["metadata"] = own.metadata | operator.metadata

    if "tenant" in given & declared and own.tenant != operator.tenant:
        raise InputError(
            f'it belongs to tenant "{own.tenant}", not "{operator.tenant}". '
            "Ingest it without a tenant, or change its own."
        )

    if own.roles and operator.roles and not (own.users or operator.users):
        shared = tuple(role for role in operator.roles if role in own.roles)
        if not shared:
            raise InputError(
                f"its roles ({', '.join(own.roles)}) include none of those given "
                f"({', '.join(operator.roles)}), so nobody could read it. Change either."
            )
        own = own.replace(roles=shared)
    changes |= dict(own.narrowed(operator))

    # Both kinds are listed from the most open to the most guarded.
    for name, kind in (("trust", Trust), ("sensitivity", Sensitivity)):
        if name in given & declared:
            changes[name] = max(getattr(own, name), changes[name], key=list(kind).index)

    if operator.authority in ranking:
        if own.authority in ranking[ranking.index(operator.authority) :]:
            del changes["authority"]
    elif own.authority and not operator.authority and operator.trust not in RELIABLE:
        changes["authority"] = ""  # An outsider's text does not rank itself.
    return own.replace(**changes)


def page_name(metadata: Mapping[str, Any]) -> str:
    """Name the page that a Document stands for, if it does. Loaders count pages from zero."""
    page = metadata.get("page")
    return (
        storable(f"page {metadata.get('page_label') or page + 1}") if isinstance(page, int) else ""
    )


def _text(value: Any) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float | date):
        raise ValueError("must be text.")

    text = composed(str(value)).strip()
    if not 0 < len(text) <= _LONGEST_NAME:
        raise ValueError(f"must have 1 to {_LONGEST_NAME} characters.")
    return text


def _names(value: Any) -> tuple[str, ...]:
    if isinstance(value, str):
        # As a name, '["bob"]' would deny nobody.
        if value.lstrip().startswith("["):
            raise ValueError("must be a list of names, and not a list written as text.")
        value = [part for part in value.split(",") if part.strip()]
    if not isinstance(value, LISTS):
        value = [value]
    try:
        return tuple(sorted({_text(name) for name in value}))
    except ValueError:
        raise ValueError("must be a list of names.") from None


def _groups(value: Any) -> tuple[tuple[str, ...], ...]:
    """Read `requires`. A name that stands alone is a group of one, so it is always needed."""
    if not isinstance(value, LISTS):
        value = _names(value)
    return tuple(sorted({_names(each if isinstance(each, LISTS) else [each]) for each in value}))


def read_moment(value: Any) -> datetime:
    """Read a date or time. Without a zone it is UTC, and a day starts at midnight."""
    try:
        if not isinstance(value, date):
            value = _written_moment(str(value).strip())
        if not isinstance(value, datetime):
            value = datetime.combine(value, time())
        zoned: datetime = value if value.tzinfo else value.replace(tzinfo=UTC)
        return zoned.astimezone(UTC)
    except (ValueError, OverflowError):
        raise ValueError("must be a date like 2026-03-01 or 2026-03-01T09:00:00Z.") from None


def _written_moment(text: str) -> datetime:
    with suppress(ValueError):
        return datetime.fromisoformat(text)
    for spelling in _DATE_SPELLINGS:
        with suppress(ValueError):
            return datetime.strptime(text, spelling).replace(tzinfo=UTC)
    raise ValueError(text)


def _days(value: Any) -> float:
    try:
        days = float(_text(value))
    except ValueError:
        days = math.nan
    if not 0 < days < math.inf:
        raise ValueError("must be a number of days above zero.")
    return days


def _one_of(kind: type[Choice]) -> Callable[[Any], Choice]:
    def read(value: Any) -> Choice:
        name = field_name(value)
        if name not in list(kind):
            raise ValueError(f"must be one of {', '.join(kind)}.{did_you_mean(name, kind)}")
        return kind(name)

    return read


def small_values(free: Mapping[str, Any]) -> dict[str, Any]:
    """Return the short values and the source's address, as JSON. They go with every passage."""
    kept, addresses = {}, {}
    for key, value in free.items():
        try:
            encoded = json.dumps(value, default=str, ensure_ascii=False, allow_nan=False)
        except (TypeError, ValueError):
            continue
        if len(key) + len(encoded) <= _LONGEST_METADATA_VALUE:
            kept[key] = json.loads(storable(encoded))
        if key.casefold() in URL_KEYS and is_web_address(value):
            addresses[key] = storable(value)
    return dict(list(kept.items())[:_MOST_METADATA_KEYS]) | addresses


def _quoted(value: Any) -> str:
    shown = storable(repr(value))
    return shown if len(shown) <= 60 else f"{shown[:60]}…"


_READERS: dict[str, Callable[[Any], Any]] = {
    "id": _text,
    "title": _text,
    "tenant": _text,
    "roles": _names,
    "users": _names,
    "deny": _names,
    "requires": _groups,
    "source_type": _text,
    "trust": _one_of(Trust),
    "authority": _text,
    "sensitivity": _one_of(Sensitivity),
    "version": _text,
    "updated_at": read_moment,
    "effective_at": read_moment,
    "expires_at": read_moment,
    "max_age_days": _days,
    "supersedes": _names,
    "depends_on": _names,
}
FIELD_NAMES = frozenset(_READERS)
ACCESS_LISTS = ("roles", "users", "deny", "requires")
ACCESS_FIELDS = (*ACCESS_LISTS, "tenant", "sensitivity")
"""The fields that decide who may read a document, so that none may be passed over."""

_NEAR_MISSES = {"role": "roles", "tenants": "tenant"}
