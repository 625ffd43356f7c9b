"""An action: a tool, with what the runtime must know of its effect."""

import inspect
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import jsonschema
from langchain_core.tools import BaseTool, StructuredTool, Tool
from pydantic import BaseModel, Field, PydanticUserError, TypeAdapter, ValidationError
from referencing.exceptions import Unresolvable

from loadplan.core.errors import LoadplanError, PolicyError, did_you_mean
from loadplan.core.record import digest
from loadplan.core.values import MAX_DEPTH, json_fault, spelled, structured
from loadplan.langgraph_internals import injects
from loadplan.policies.tools import Bound, Effect
from loadplan.tools.arguments import (
    by_alias,
    canonical_value,
    function_of,
    stable_fields,
    validate,
    with_all_arguments,
)

KEY_FORMAT = "v2:"
"""Starts a fingerprint. Those that release 0.1 stored have no prefix."""

_EFFECTS = {
    "read": "Read-only.",
    "idempotent": "Makes a change; safe to repeat.",
    "write": "Makes a change.",
}


class Task(BaseModel):
    task: str = Field(
        min_length=1,
        description="All that the agent needs to know. It sees nothing of this conversation.",
    )


class SubagentTool(BaseTool):
    args_schema: Any = Task
    graph: Any
    agent: Any = None
    """Its `Agent`, if it is a Loadplan agent. It then keeps its own record of actions."""

    def _run(self, task: str) -> None:
        raise LoadplanError(
            f'Sub-agent "{self.name}" runs only under create_context_agent or ContextMiddleware.'
        )


@dataclass(frozen=True)
class Action:
    tool: BaseTool
    effect: Effect = "write"
    approval: bool = False
    roles: tuple[str, ...] = ()
    key: tuple[str, ...] = ()
    guard: tuple[str, ...] = ()
    reconcile: Callable[..., Any] | None = None
    bare: bool = False
    """Nothing was declared, so it is treated as a write that the model may call again."""

    built_in: bool = False

    server: str = ""
    """For an MCP tool: a hash of its server's name and all that the server says of the tool."""

    alias: str = ""
    """Its name for a model, where the usual one is another tool's."""

    # Set from the policy.
    approvers: tuple[str, ...] = ()
    """If any, only these roles may approve it, whoever owns the thread."""
    trusted: bool = False
    timeout: float | None = 60
    bounds: tuple[Bound, ...] = ()

    @cached_property
    def name(self) -> str:
        return self.alias or safe_name(self.tool.name)

    @property
    def writes(self) -> bool:
        return self.effect != "read"

    @property
    def subagent(self) -> SubagentTool | None:
        return self.tool if isinstance(self.tool, SubagentTool) else None

    @cached_property
    def injects(self) -> bool:
        return injects(self.tool)

    @cached_property
    def schema(self) -> dict[str, Any]:
        function = function_of(self.tool)
        stated = {"name": self.name, "description": self._description(function)}
        return {"type": "function", "function": {**function, **stated}}

    @property
    def arguments(self) -> dict[str, Any]:
        return dict(self.schema["function"].get("parameters", {}).get("properties", {}))

    def require(self, names: Iterable[str], origin: str = "") -> None:
        """Refuse a declaration that names an argument which the tool does not have."""
        for name in names:
            if name not in self.arguments:
                hint = did_you_mean(name, self.arguments)
                raise PolicyError(f'{origin}Tool "{self.name}" has no argument "{name}".{hint}')

    def check(self, args: dict[str, Any]) -> str:
        """Return what is wrong with the arguments, or nothing."""
        # Pydantic passes over a misspelt name, and LangChain hands on one that it hides.
        closed = self._model is not None and self._model.model_config.get("extra") != "allow"
        if closed and (unknown := sorted(set(args) - set(self.arguments))):
            return f"no such argument: {', '.join(unknown)}"

        try:
            self.normal(args)
        except ValidationError as error:
            return "; ".join(f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
        except jsonschema.ValidationError as error:
            return f"{error.json_path}: {error.message}"
        except (jsonschema.SchemaError, Unresolvable):
            return "the tool's own schema is invalid"

        # Pydantic makes a float of the text "NaN" or "1e999".
        parsed = self._parse(args)
        return json_fault(parsed.model_dump(exclude_unset=True, warnings=False)) if parsed else ""

    def decoded(self, args: dict[str, Any]) -> dict[str, Any]:
        """Read objects and lists that came as JSON text, if that makes the call valid."""
        texts = {name for name, of in self.arguments.items() if _may_be_text(of)}
        for depth in (1, MAX_DEPTH):
            tried = {k: v if k in texts else _unquoted(v, depth) for k, v in args.items()}
            if tried != args and self.check(args) and not self.check(tried):
                return tried
        return args

    def normal(self, args: dict[str, Any]) -> dict[str, Any]:
        """Return the arguments converted and with their defaults, as JSON."""
        model = self._model
        if model is not None:
            return model.model_validate(args).model_dump(mode="json")

        validate(args, self.schema["function"].get("parameters", {}))
        return args

    def fingerprint(self, args: dict[str, Any]) -> str:
        """Return what two calls share if they are the same action."""
        if parsed := self._parse(args):
            values = stable_fields(parsed)
        else:
            described = {name: s for name, s in self.arguments.items() if isinstance(s, dict)}
            values = {name: s["default"] for name, s in described.items() if "default" in s} | args

        compared = {name: values.get(name) for name in self.key} if self.key else values
        return KEY_FORMAT + digest([self.name, canonical_value(compared)])

    def fingerprint_0_1(self, args: dict[str, Any]) -> str:
        """Return the fingerprint that release 0.1 stored for these arguments."""
        normal = self.normal(args)
        values: dict[str, Any] = {name: normal.get(name) for name in self.key or normal}
        numbers = {name: spelled(v) for name, v in values.items() if type(v) in (int, float)}
        return digest([self.name, values | numbers])

    def reconcile_arguments(self, args: dict[str, Any]) -> dict[str, Any]:
        """Return the arguments as the tool got them, or as JSON where `reconcile` asks for that."""
        parsed, as_json = self._parse(args), self.normal(args)
        if parsed is None:
            return as_json

        typed = {name: value for name, value in parsed if name in as_json or name in args}
        for name, annotation in _annotations(self.reconcile).items():
            if name not in typed or name not in as_json:
                continue
            if _accepts(annotation, as_json[name]) and not _accepts(annotation, typed[name]):
                typed[name] = as_json[name]
        return typed

    def binding(self, action_id: str, args: dict[str, Any]) -> str:
        """Return what an approval is bound to."""
        return digest([action_id, args, self.schema, self.server])

    def _description(self, function: dict[str, Any]) -> str:
        effect = "May make a change." if self.bare else _EFFECTS[self.effect]
        approval = " A person must approve each call." if self.approval else ""
        remark = (approval if self.subagent else effect + approval).strip()
        return f"{function.get('description', '')} {f'({remark})' if remark else ''}".strip()

    def _parse(self, args: dict[str, Any]) -> BaseModel | None:
        """Convert valid arguments as the tool will. None if it takes plain JSON."""
        if self._model is None:
            return None

        # The schema that a model is shown lacks the validators of the tool's own.
        own = self.tool.args_schema
        if isinstance(own, type) and issubclass(own, BaseModel):
            with suppress(Exception):  # It needs injected arguments, or the tool will refuse.
                return own.model_validate(by_alias(self.tool, deepcopy(args)))
        return self._model.model_validate(args)

    @cached_property
    def _model(self) -> type[BaseModel] | None:
        if isinstance(self.tool, Tool) and self.tool.args_schema is None:
            return None  # It takes one string, and its model describes LangChain's own wrapper.
        model = self.tool.tool_call_schema
        return model if isinstance(model, type) and issubclass(model, BaseModel) else None


def action(
    tool: BaseTool | Callable[..., Any],
    effect: Effect = "write",
    approval: bool = False,
    roles: Sequence[str] | None = None,
    key: Sequence[str] | None = None,
    guard: Sequence[str] | None = None,
    reconcile: Callable[..., Any] | None = None,
) -> Action:
    """Declare a function or a LangChain tool.

    Args:
        effect: `read` changes nothing, `idempotent` is safe to repeat, `write` is not.
        approval: Pause for a person before each call.
        roles: The caller needs one of these to see or call the tool.
        key: The arguments that make two calls the same action, such as an order's id.
        guard: The arguments that say where the effect lands, such as a recipient.
        reconcile: Settles an unknown outcome. It gets the arguments that the tool got, and
            returns the receipt, or None if nothing happened. It raises if it cannot tell.
    """
    tool = with_all_arguments(_as_tool(tool))
    declared = Action(tool, effect, approval, _names(roles), _names(key), _names(guard), reconcile)
    if effect not in _EFFECTS:
        raise PolicyError(
            f'Tool "{declared.name}": effect is "{effect}". Use read, idempotent or write.'
        )

    declared.require([*declared.key, *declared.guard])
    return declared


def safe_name(name: str) -> str:
    """Return a tool's name in the characters that providers take."""
    return re.sub(r"[^A-Za-z0-9_-]", "_", name)[:64] or "unnamed"


def _as_tool(tool: BaseTool | Callable[..., Any]) -> BaseTool:
    if isinstance(tool, BaseTool):
        return tool
    if not callable(tool) or not hasattr(tool, "__name__"):
        raise PolicyError(f"{tool!r} is not a tool. Pass a named function or a LangChain tool.")

    description = inspect.getdoc(tool) or tool.__name__.replace("_", " ")
    if inspect.iscoroutinefunction(tool):
        return StructuredTool.from_function(coroutine=tool, description=description)
    return StructuredTool.from_function(tool, description=description)


def _may_be_text(schema: Any) -> bool:
    options = [schema, *schema.get("anyOf", ())] if isinstance(schema, dict) else []
    return any(option.get("type") == "string" for option in options)


def _unquoted(value: Any, depth: int) -> Any:
    if depth and isinstance(value, str) and (parsed := structured(value)) is not None:
        value = parsed
    if depth > 1 and isinstance(value, dict):
        return {key: _unquoted(member, depth - 1) for key, member in value.items()}
    if depth > 1 and isinstance(value, list):
        return [_unquoted(member, depth - 1) for member in value]
    return value


def _names(names: Sequence[str] | None) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names or ())


def _annotations(function: Any) -> dict[str, Any]:
    try:
        parameters = inspect.signature(function, eval_str=True).parameters
    except (NameError, TypeError, ValueError):
        return {}
    return {name: p.annotation for name, p in parameters.items() if p.annotation is not p.empty}


def _accepts(annotation: Any, value: Any) -> bool:
    try:
        TypeAdapter(annotation).validate_python(value, strict=True)
    except (ValidationError, PydanticUserError):
        return False
    return True
