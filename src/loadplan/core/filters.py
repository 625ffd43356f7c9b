"""`where`: conditions on a source's id, path, fields and metadata. A filter only narrows."""

import operator
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple

from loadplan.core.errors import InputError, PolicyError, did_you_mean
from loadplan.core.fields import field_name, read_moment
from loadplan.core.items import Passage
from loadplan.core.patterns import Pattern
from loadplan.core.values import LISTS, checkpointable, json_fault, storable

Where = dict[str, Any]

ALL_OF = "$and"
_ORDERS = {"gt": operator.gt, "gte": operator.ge, "lt": operator.lt, "lte": operator.le}
_SYNONYMS = {"eq": "in", "ne": "not", "nin": "not"}
_OPERATORS = ("in", "not", "contains", *_ORDERS)
_SIGNS = {"=": "in", "!=": "not", "~": "contains", ">": "gt", ">=": "gte", "<": "lt", "<=": "lte"}
_WRITTEN = re.compile(r"\s*([^=!<>~]*[^=!<>~\s])\s*(!=|>=|<=|[<>]|~=?|==?)\s*(\S.*?)\s*", re.DOTALL)
# A value may hold any of these joints, so one counts only before another condition.
_JOINT = re.compile(r"(?:[;,]| and |&&?)(?=[\w -]{1,40}(?:!=|[=<>~]))|;\s*$", re.IGNORECASE)
_DATES = ("updated_at", "effective_at", "expires_at")
_FIELDS = ("title", "source_type", "authority", "version", *_DATES)
_MOST_VALUES = 1000

_pattern = lru_cache(256)(Pattern)


class Held(NamedTuple):
    """What a source holds under one key."""

    values: list[Any]
    is_path: bool = False


def read_where(given: object) -> Where:
    """Return a filter as plain JSON, or raise an error that names what is wrong with it."""
    if not isinstance(given, Mapping):
        raise InputError('where must be a mapping, such as {"status": "final"}.')

    where: Where = {}
    for key, wanted in given.items():
        if key == ALL_OF and isinstance(wanted, list | tuple):
            where[key] = [read_where(each) for each in wanted]
        elif isinstance(wanted, Mapping) and wanted:
            where[str(key)] = dict(_condition(key, *each) for each in wanted.items())
            if len(where[str(key)]) < len(wanted):
                raise InputError(f'where gives "{key}" the same condition twice. Keep one.')
        else:
            where[str(key)] = _condition(key, "in", wanted)[1]
    return where


def parse_conditions(written: Sequence[str]) -> Where:
    """Read conditions such as `status=final,active`, `status!=draft` and `year>=2020`."""
    filters = []
    for condition in filter(str.strip, written):
        if not (match := _WRITTEN.fullmatch(condition)):
            raise InputError(f'"{condition}" is no condition. Write one like status=final.')
        key, name, value = (
            match[1],
            _SIGNS[match[2].replace("==", "=").replace("~=", "~")],
            match[3],
        )
        # An id may hold a comma, so the whole is one of the values too.
        parts = dict.fromkeys([*value.split(","), value] if key == "id" else value.split(","))
        values = [each.strip(" \"'") for each in parts]
        filters.append(read_where({key: {name: value if name in _ORDERS else values}}))
    return all_of(*filters)


def parse_where(written: str) -> Where:
    """Read the conditions that a model writes on one line, such as `status=final; year>=2020`."""
    return parse_conditions(_JOINT.split(written))


def all_of(*filters: Where) -> Where:
    given = [each for each in filters if each]
    return {ALL_OF: given} if len(given) > 1 else next(iter(given), {})


def conditions_of(where: Where) -> Iterator[tuple[str, Any]]:
    """Yield each key of a filter with what is wanted of it. All must hold."""
    for key, wanted in where.items():
        if key == ALL_OF:
            yield from (condition for each in wanted for condition in conditions_of(each))
        else:
            yield key, wanted


def keys_of(where: Where) -> Iterator[str]:
    return (key for key, _ in conditions_of(where))


def values_of(passage: Passage) -> dict[str, Any]:
    """Return all that a filter can ask about. The source's own metadata comes first."""
    own = {"id": passage.source_id, "path": passage.path or passage.source_id}
    own |= {name: value for name in _FIELDS if (value := getattr(passage, name))}
    return own | {field_name(key): value for key, value in passage.metadata.items()}


def names_in(fields: Mapping[str, Any]) -> tuple[str, ...]:
    """Return the keys that a filter can ask a source about, given its fields as JSON."""
    own = filter(fields.get, _FIELDS)
    return ("id", "path", *own, *map(field_name, fields.get("metadata", ())))


def held_under(key: str, source_id: str, path: str, fields: Mapping[str, Any]) -> Held:
    """Return what a source holds under a key. Its fields are a passage's, or stored JSON."""
    name, metadata = field_name(key), fields.get("metadata", {})
    if key in metadata:
        return Held(_listed(metadata[key]))
    for spelling in reversed(metadata):
        if field_name(spelling) == name:
            return Held(_listed(metadata[spelling]))

    if name in ("id", "path"):
        return Held([path or source_id], is_path=True) if name == "path" else Held([source_id])
    if name not in _FIELDS or not (value := fields.get(name)):
        return Held([])
    return Held([read_moment(value) if name in _DATES else value])


def predicate_of(wanted: Any) -> Callable[[Held], bool]:
    """Return the test of what a filter wants of one key."""
    conditions = wanted if isinstance(wanted, Mapping) else {"in": wanted}
    prepared = [(name, value, _spelled(_listed(value))) for name, value in conditions.items()]
    return lambda held: all(_meets(held, *each) for each in prepared)


def passes(passage: Passage, where: Where) -> bool:
    """Say whether a source meets every condition. A key that it lacks counts as empty."""
    return all(
        predicate_of(wanted)(held_under(key, passage.source_id, passage.path, vars(passage)))
        for key, wanted in conditions_of(where)
    )


def _condition(key: object, written: object, value: object) -> tuple[str, Any]:
    name = str(written).removeprefix("$")
    name = _SYNONYMS.get(name, name)
    if name not in _OPERATORS:
        hint = did_you_mean(name, _OPERATORS) or f" Use one of {', '.join(_OPERATORS)}."
        raise InputError(f'where has the unknown operator "{written}" for "{key}".{hint}')

    is_list = isinstance(value, LISTS)
    values = [each.isoformat() if isinstance(each, date) else each for each in _listed(value)]
    if not all(isinstance(each, str | int | float) for each in values):
        raise InputError(f'where must give "{key}" texts, numbers, dates, or true or false.')
    if fault := json_fault({str(key): values}):
        raise InputError(f"where cannot be used. {fault}.")
    values = [storable(each) if isinstance(each, str) else each for each in checkpointable(values)]
    if len(values) > _MOST_VALUES or (is_list and name in _ORDERS):
        most = 1 if name in _ORDERS else _MOST_VALUES
        raise InputError(f'where gives "{key}" too many values. "{name}" takes {most:,}.')
    try:
        for each in values if key == "path" else ():
            _pattern(str(each))
    except PolicyError as error:
        raise InputError(str(error)) from None
    return name, tuple(values) if is_list else values[0]


def _meets(held: Held, name: str, wanted: Any, spellings: set[str]) -> bool:
    if name in _ORDERS:
        pairs = filter(None, (_comparable(each, wanted) for each in held.values))
        return any(_ORDERS[name](*pair) for pair in pairs)

    if name == "contains":
        return any(part in value for value in _spelled(held.values) for part in spellings)
    if held.is_path:
        found = any(_pattern(str(each)).matches(held.values[0]) for each in _listed(wanted))
    else:
        found = not spellings.isdisjoint(_spelled(held.values or [""]))
    return found == (name == "in")


def _comparable(value: Any, bound: Any) -> tuple[Any, Any] | None:
    """Read a value and a bound as one kind. The text "3.10" is a version, and not 3.1."""
    is_version = isinstance(bound, str) and bound.count(".") > 0 and not isinstance(value, float)
    for read in (*[_version] * is_version, float, read_moment, _version):
        try:
            return read(value), read(bound)
        except (TypeError, ValueError):
            continue

    # A year bounds a date.
    try:
        return read_moment(value).year, int(bound)
    except ValueError:
        return None


def _version(value: Any) -> tuple[int, ...]:
    return tuple(int(part) for part in str(value).removeprefix("v").split("."))


def _listed(value: Any) -> list[Any]:
    return list(value) if isinstance(value, LISTS) else [value]


def _spelled(values: list[Any]) -> set[str]:
    # Front matter and CSV give "2024" and "True" where TOML gives 2024 and true.
    days = [value.isoformat()[:10] for value in values if isinstance(value, date)]
    return {" ".join(str(value).split()).casefold() for value in [*values, *days]}
