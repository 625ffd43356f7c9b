"""A tool's arguments: their JSON Schema, how the tool receives them, and their canonical form."""

import dataclasses
import inspect
import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from contextlib import suppress
from datetime import UTC, date, datetime, time
from decimal import MAX_EMAX, MAX_PREC, MIN_EMIN, Context, Decimal
from enum import Enum
from functools import cache, wraps
from typing import Any, get_type_hints

import jsonschema
from langchain_core.runnables import RunnableConfig
from langchain_core.tools import BaseTool, StructuredTool
from langchain_core.utils.function_calling import convert_to_openai_tool
from pydantic import BaseModel, ConfigDict, RootModel, create_model
from pydantic_core import PydanticSerializationError, to_jsonable_python
from referencing import Registry

from loadplan.core.errors import PolicyError

_RESERVED = frozenset({"config", "run_manager", "callbacks", "self"})
"""`StructuredTool` drops these, or puts its own objects in their place."""
_CARRIED = "loadplan:"
"""Starts the name under which such an argument passes through LangChain."""
_MISNAMED = {"v__args": "args", "v__kwargs": "kwargs"}
"""The fields that LangChain infers for ordinary parameters named `args` and `kwargs`."""
_USE_PATTERNS = ("pattern", "patternProperties", "additionalProperties")


_EXACT = Context(prec=MAX_PREC, Emax=MAX_EMAX, Emin=MIN_EMIN)


def with_all_arguments(tool: BaseTool) -> BaseTool:
    """Return the tool, or a copy that delivers the arguments which LangChain would lose."""
    if isinstance(tool, StructuredTool):
        tool = _with_own_names(tool)

    reserved = _reserved_names(tool)
    if not reserved and not _aliases(tool):
        return tool

    copy = tool.model_copy()
    parse = copy._to_args_and_kwargs

    def parse_and_carry(given: Any, call_id: str | None) -> Any:
        given = by_alias(tool, given) if isinstance(given, dict) else given
        args, kwargs = parse(given, call_id)
        return args, {_CARRIED + k if k in reserved else k: v for k, v in kwargs.items()}

    vars(copy)["_to_args_and_kwargs"] = parse_and_carry
    if isinstance(copy, StructuredTool):
        copy.func = copy.func and _taking_carried(copy.func)
        copy.coroutine = copy.coroutine and _taking_carried(copy.coroutine)
    return copy


def for_tool_node(tool: BaseTool, args: dict[str, Any]) -> BaseTool:
    """Return a tool that receives all of one call's arguments when a `ToolNode` runs it."""
    tool = with_all_arguments(tool)
    if "runtime" not in tool.args:
        return tool

    # The node fills any argument that is named "runtime", even one that is the model's to give.
    def parse_as_given(given: Any, call_id: str | None) -> Any:
        others = {name: value for name, value in given.items() if name != "runtime"}
        own = {"runtime": args["runtime"]} if "runtime" in args else {}
        return tool._to_args_and_kwargs(others | own, call_id)

    copy = tool.model_copy()
    vars(copy)["_to_args_and_kwargs"] = parse_as_given
    return copy


def by_alias(tool: BaseTool, args: dict[str, Any]) -> dict[str, Any]:
    """Return arguments under the names that the tool's own schema reads.

    LangChain shows a model a field's name, and then validates by its alias.
    """
    aliases = _aliases(tool)
    return {aliases.get(name, name): value for name, value in args.items()}


def _fields(tool: BaseTool) -> dict[str, Any]:
    schema = tool.args_schema
    is_model = isinstance(schema, type) and issubclass(schema, BaseModel)
    return dict(schema.model_fields) if is_model else {}  # type: ignore[union-attr]


def _aliases(tool: BaseTool) -> dict[str, str]:
    aliases = {name: field.validation_alias for name, field in _fields(tool).items()}
    return {name: alias for name, alias in aliases.items() if isinstance(alias, str)}


def _reserved_names(tool: BaseTool) -> set[str]:
    """Return the reserved names that are the model's to fill, and not LangChain's."""
    if not isinstance(tool, StructuredTool) or not (function := tool.func or tool.coroutine):
        return set()

    names = set(_RESERVED & _fields(tool).keys())
    if isinstance(tool.args_schema, dict):
        # A JSON schema may allow names that it does not list.
        unlisted = _RESERVED - inspect.signature(function).parameters.keys()
        names = {*unlisted, *(_RESERVED & tool.args_schema.get("properties", {}).keys())}
    return {name for name in names if _hints(function).get(name) is not RunnableConfig}


def _taking_carried(function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        for name in [name for name in kwargs if name.startswith(_CARRIED)]:
            kwargs[name.removeprefix(_CARRIED)] = kwargs.pop(name)
        return function(*args, **kwargs)

    return call


def _with_own_names(tool: StructuredTool) -> StructuredTool:
    """Return a tool whose schema has `args` and `kwargs` as its function declares them."""
    fields, function = _fields(tool), tool.func or tool.coroutine
    if function is None or not _MISNAMED.keys() & fields.keys():
        return tool

    parameters, hints = inspect.signature(function).parameters, _hints(function)
    declared: dict[str, Any] = {}
    for name, field in fields.items():
        if own := parameters.get(_MISNAMED.get(name, "")):
            default = ... if own.default is own.empty else own.default
            declared[own.name] = (hints.get(own.name, Any), default)
        else:
            declared[name] = (field.annotation, field)

    any_types = ConfigDict(arbitrary_types_allowed=True)
    schema = create_model(tool.name, __config__=any_types, **declared)
    return tool.model_copy(update={"args_schema": schema})


def _hints(function: Callable[..., Any]) -> dict[str, Any]:
    try:
        return get_type_hints(getattr(function, "func", function), include_extras=True)
    except (NameError, TypeError):
        return {}


def function_of(tool: BaseTool) -> dict[str, Any]:
    """Return a tool's name, description and parameters, in OpenAI's shape."""
    try:
        return dict(convert_to_openai_tool(tool)["function"])
    except KeyError as error:
        raise PolicyError(
            f'The schema of tool "{tool.name}" cannot be read: {str(error.args[0]).rstrip(".")}. '
            "Mend it, or leave the tool out."
        ) from None
    except TypeError:
        if not isinstance(tool.args_schema, dict):
            raise
        # LangChain takes a property that is named "$ref" for a reference.
        return {"name": tool.name, "description": tool.description, "parameters": tool.args_schema}


def validate(value: Any, schema: dict[str, Any]) -> None:
    """Raise jsonschema's error if a value does not fit a schema, or if the schema is invalid.

    Patterns are ECMAScript's. One that Python cannot compile is left for the tool to check.
    """
    validator = _lenient(jsonschema.validators.validator_for(schema))
    validator.check_schema(schema, format_checker=None)

    # An empty registry, so that a `$ref` in a server's schema fetches nothing.
    errors = validator(schema, registry=Registry()).iter_errors(value)
    with suppress(re.error):
        if error := jsonschema.exceptions.best_match(errors):
            raise error


@cache
def _lenient(validator: Any) -> Any:
    keywords = {name: _unless_uncompilable(validator.VALIDATORS[name]) for name in _USE_PATTERNS}
    return jsonschema.validators.extend(validator, keywords)  # type: ignore[no-untyped-call]


def _unless_uncompilable(keyword: Callable[..., Any]) -> Callable[..., Iterator[Any]]:
    def check(*args: Any) -> Iterator[Any]:
        with suppress(re.error):
            yield from keyword(*args)

    return check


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
