"""Makes a LangChain tool receive every argument that a model is shown, whatever its name."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Any, get_type_hints

from langchain_core.runnables import RunnableConfig
from langchain_core.tools import BaseTool, StructuredTool
from pydantic import BaseModel, ConfigDict, create_model

_RESERVED = frozenset({"config", "run_manager", "callbacks", "self"})
"""`StructuredTool` drops these, or puts its own objects in their place."""
_CARRIED = "loadplan:"
"""Starts the name under which such an argument passes through LangChain."""
_MISNAMED = {"v__args": "args", "v__kwargs": "kwargs"}
"""The fields that LangChain infers for ordinary parameters named `args` and `kwargs`."""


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
