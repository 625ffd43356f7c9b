"""Reads and applies a tool's JSON Schema, which may come from a server."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from typing import Any

import jsonschema
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool
from referencing import Registry

from loadplan.core.errors import PolicyError

_USE_PATTERNS = ("pattern", "patternProperties", "additionalProperties")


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
