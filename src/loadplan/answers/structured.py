"""`response_format`: the schemas that a model is offered, and reading a reply against them."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import jsonschema
from langchain.agents.structured_output import AutoStrategy, ProviderStrategy, ToolStrategy
from langchain_core.utils.function_calling import convert_to_openai_tool
from pydantic import TypeAdapter, ValidationError
from referencing import Registry

from loadplan.answers.parse import JsonDraft, MalformedError, faults_of, json_in, parse
from loadplan.core.answer import Draft, Status
from loadplan.core.errors import InputError
from loadplan.core.packet import OutputRequest
from loadplan.core.values import checkpointable, json_fault

# A model's own rating of something is in no source.
_RATING = re.compile(r"score|rating|rank|confiden|probab|likel|priorit|severit", re.I)


@dataclass(frozen=True, eq=False)
class ResponseFormat:
    schemas: dict[str, Any]
    """By name: a Pydantic model, a dataclass, a TypedDict or a JSON schema."""
    tools: tuple[dict[str, Any], ...]
    """The same, as tools. That is how they are counted, whichever way they are sent."""
    request: OutputRequest
    advice: str | Callable[[Exception], str] = ""
    """What the app wants the model to be told of an invalid reply."""

    @classmethod
    def of(cls, given: Any) -> Self:
        """Take what `create_agent` takes."""
        is_strategy = isinstance(given, AutoStrategy | ProviderStrategy | ToolStrategy)
        try:
            specs = ToolStrategy(given.schema if is_strategy else given).schema_specs
        except ValueError as error:
            raise InputError(f"response_format cannot be used: {error}") from None

        # LangChain gives a schema with no title a random name, which no other process would know.
        untitled = (f"response_{place}" for place in range(1, len(specs) + 1))
        named = {
            next(untitled) if s.schema_kind == "json_schema" and "title" not in s.json_schema
            else re.sub(r"[^\w-]", "_", s.name, flags=re.ASCII): s
            for s in specs
        }  # fmt: skip
        tools = tuple(
            convert_to_openai_tool(spec.json_schema | {"title": name, "description": _about(spec)})
            for name, spec in named.items()
        )

        request = OutputRequest(names=tuple(named))
        if isinstance(given, ProviderStrategy):
            request = request.replace(by="provider", strict=bool(given.schema_spec.strict))
        elif isinstance(given, ToolStrategy) or len(specs) > 1:
            request = request.replace(by="tool")
        return cls({name: s.schema for name, s in named.items()}, tools, request, _advice(given))

    def read(self, reply: str, cut_off: bool, name: str) -> Draft:
        """Return the validated reply. `name` is the schema that the model chose, if it did."""
        value = None if cut_off else json_in(reply)
        if value is None:
            draft = parse(reply, cut_off)
            if draft.status is not Status.ANSWERED:
                return draft
            raise MalformedError(f"it is not a {' or '.join(self.schemas)}. Reply with one")

        errors = []
        for each in [name] if name in self.schemas else self.schemas:
            try:
                data = self._validated(each, value)
            except (ValidationError, jsonschema.ValidationError) as error:
                errors.append(self._described(each, error))
                continue
            if fault := json_fault(data):
                raise MalformedError(fault)
            text = json.dumps(data, ensure_ascii=False)
            checked = self._without_ratings(value)
            return JsonDraft(answer=text, checked=checked, data=checkpointable(data))
        raise MalformedError("; ".join(errors))

    def _validated(self, name: str, value: Any) -> Any:
        if isinstance(schema := self.schemas[name], dict):
            jsonschema.validate(value, schema, registry=Registry())
            return value
        adapter = self._adapters[name]
        parsed = adapter.validate_json(json.dumps(value))
        return adapter.dump_python(parsed, mode="json", by_alias=True)

    def _described(self, name: str, error: ValidationError | jsonschema.ValidationError) -> str:
        if self.advice:
            return self.advice if isinstance(self.advice, str) else self.advice(error)
        if isinstance(error, jsonschema.ValidationError):
            return f"it is not a valid {name}: {error.json_path}: {error.message}"
        return f"it is not a valid {name}: {faults_of(error)}"

    def _without_ratings(self, value: Any) -> Any:
        if isinstance(value, list):
            return list(map(self._without_ratings, value))
        if not isinstance(value, dict):
            return value
        return {
            key: self._without_ratings(each)
            for key, each in value.items()
            if not (type(each) in (int, float) and (key in self._scales or _RATING.search(key)))
        }

    @cached_property
    def _adapters(self) -> dict[str, TypeAdapter[Any]]:
        return {name: TypeAdapter(s) for name, s in self.schemas.items() if not isinstance(s, dict)}

    @cached_property
    def _scales(self) -> frozenset[str]:
        """The keys whose values the schema lists, or bounds on both sides."""
        found, pending = set(), list[tuple[str, Any]]([("", list(self.tools))])
        while pending:
            key, node = pending.pop()
            if isinstance(node, list):
                pending += [(key, member) for member in node]
            elif isinstance(node, dict):
                if node.keys() & {"enum", "const"} or {"minimum", "maximum"} <= node.keys():
                    found.add(key)
                pending += [(key if n in ("anyOf", "items") else n, m) for n, m in node.items()]
        return frozenset(found)


def _about(spec: Any) -> str:
    return " ".join(spec.description.split()) or "Give the final answer in this form."


def _advice(given: Any) -> str | Callable[[Exception], str]:
    handling = given.handle_errors if isinstance(given, ToolStrategy) else True
    if handling is False or isinstance(handling, type | tuple):
        raise InputError(
            "ToolStrategy's handle_errors may be True, a message or a function: an invalid reply "
            "raises no error here. To have it withheld at once, set answer.max_repairs to 0."
        )
    return "" if handling is True else handling
