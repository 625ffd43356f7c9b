"""The canonical form of an argument: the same JSON for equal values, in any process."""

import dataclasses
import json
from collections.abc import Iterable, Mapping, Set
from datetime import UTC, date, datetime, time
from decimal import MAX_EMAX, MAX_PREC, MIN_EMIN, Context, Decimal
from enum import Enum
from typing import Any

from pydantic import BaseModel, RootModel
from pydantic_core import PydanticSerializationError, to_jsonable_python

_EXACT = Context(prec=MAX_PREC, Emax=MAX_EMAX, Emin=MIN_EMIN)


def canonical_value(value: Any) -> Any:
    """Return the value as JSON that two values share only if they are equal.

    Pydantic's JSON keeps a set's order, a Decimal's zeros and a time zone. It also masks secrets
    and leaves out excluded fields, which would make different values equal.
    """
    match value:
        case Enum():
            return canonical_value(value.value)
        case None | bool() | str():
            return value
        case int() | float() | Decimal():
            return str(Decimal(str(value or 0)).normalize(_EXACT))
        case bytes() | bytearray():
            return value.hex()
        case datetime() if value.utcoffset() is not None:
            return str(value - datetime(1970, 1, 1, tzinfo=UTC))
        case time() if value.utcoffset() is not None:
            return canonical_value(datetime.combine(date(1970, 1, 1), value))
        case RootModel():
            return canonical_value(value.root)
        case BaseModel():
            return canonical_value(stable_fields(value))
        case Mapping():
            return {"map": _sorted([key, member] for key, member in value.items())}
        case Set():
            return _sorted(value)
        case _ if hasattr(value, "get_secret_value"):
            return canonical_value(value.get_secret_value())
        case _ if dataclasses.is_dataclass(value):
            compared = [field.name for field in dataclasses.fields(value) if field.compare]
            return canonical_value({name: getattr(value, name) for name in compared})

    try:
        if not isinstance(value, list | tuple):
            value = to_jsonable_python(value)
    except PydanticSerializationError:
        return canonical_value(vars(value)) if hasattr(value, "__dict__") else str(value)
    if isinstance(value, list | tuple):
        return [canonical_value(member) for member in value]
    return canonical_value(value)


def stable_fields(model: BaseModel) -> dict[str, Any]:
    """Return a model's fields, less the defaults that are new each time, such as a random id."""
    fields = dict(model)
    for name, field in type(model).model_fields.items():
        if field.default_factory and name not in model.model_fields_set:
            again = field.get_default(call_default_factory=True, validated_data=fields)
            if again != fields[name] or isinstance(again, date | time | float | int):
                del fields[name]  # Two readings of a clock may well be equal.
    return fields


def _sorted(values: Iterable[Any]) -> list[Any]:
    return sorted(map(canonical_value, values), key=json.dumps)
