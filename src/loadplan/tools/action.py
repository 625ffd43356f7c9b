"""An action: a tool, with what the runtime must know of its effect."""

import inspect
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, get_args

import jsonschema
from langchain_core.tools import BaseTool, StructuredTool
from langchain_core.utils.function_calling import convert_to_openai_tool
from pydantic import BaseModel, ValidationError

from loadplan.core.errors import PolicyError, did_you_mean
from loadplan.core.record import digest
from loadplan.core.values import spelled

Effect = Literal["read", "idempotent", "write"]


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

    # Set from the policy.
    approvers: tuple[str, ...] = ()
    """If any, only these roles may approve it, whoever owns the thread."""
    trusted: bool = False
    timeout: float = 60

    @cached_property
    def name(self) -> str:
        """The tool's name, in the characters that every provider takes."""
        return re.sub(r"[^A-Za-z0-9_-]", "_", self.tool.name)[:64]

    @property
    def writes(self) -> bool:
        return self.effect != "read"

    @cached_property
    def schema(self) -> dict[str, Any]:
        function = convert_to_openai_tool(self.tool)["function"]
        return {"type": "function", "function": {**function, "name": self.name}}

    def check(self, args: dict[str, Any]) -> str:
        """Return what is wrong with the arguments, or nothing."""
        try:
            self.normal(args)
        except ValidationError as error:
            return "; ".join(f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
        except jsonschema.ValidationError as error:
            return f"{error.json_path}: {error.message}"
        return ""

    def normal(self, args: dict[str, Any]) -> dict[str, Any]:
        """Return the arguments as the tool will get them: converted, with their defaults."""
        model = self._model
        if model is not None:
            return model.model_validate(args).model_dump(mode="json")
        jsonschema.validate(args, self.schema["function"].get("parameters", {}))
        return args

    def fingerprint(self, args: dict[str, Any]) -> str:
        """Return what two calls share if they are the same action."""
        normal = self.normal(args)
        names = self.key or sorted(normal)
        return digest([self.name, {name: _comparable(normal.get(name)) for name in names}])

    def binding(self, action_id: str, args: dict[str, Any]) -> str:
        """Return what an approval is bound to."""
        return digest([action_id, args, self.schema])

    @cached_property
    def _model(self) -> type[BaseModel] | None:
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
        reconcile: Settles an unknown outcome. It takes the call's arguments and returns the
            receipt, or None if the action did not happen. It raises if it cannot tell.
    """
    declared = Action(
        _as_tool(tool), effect, approval, _names(roles), _names(key), _names(guard), reconcile
    )
    if effect not in get_args(Effect):
        raise PolicyError(
            f'Tool "{declared.name}": effect is "{effect}". Use read, idempotent or write.'
        )

    arguments = declared.schema["function"].get("parameters", {}).get("properties", {})
    for name in (*declared.key, *declared.guard):
        if name not in arguments:
            raise PolicyError(
                f'Tool "{declared.name}" has no argument "{name}".{did_you_mean(name, arguments)}'
            )
    return declared


def _as_tool(tool: BaseTool | Callable[..., Any]) -> BaseTool:
    if isinstance(tool, BaseTool):
        return tool
    if not callable(tool) or not hasattr(tool, "__name__"):
        raise PolicyError(f"{tool!r} is not a tool. Pass a named function or a LangChain tool.")

    description = inspect.getdoc(tool) or tool.__name__.replace("_", " ")
    if inspect.iscoroutinefunction(tool):
        return StructuredTool.from_function(coroutine=tool, description=description)
    return StructuredTool.from_function(tool, description=description)


def _names(names: Sequence[str] | None) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names or ())


def _comparable(value: Any) -> Any:
    return spelled(value) if type(value) in (int, float) else value
