"""Stands in for an app's tools with a case's recorded results, so that nothing real is done."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from langchain_core.tools import StructuredTool, ToolException

from loadplan.evals.cases import Call, Recorded
from loadplan.tools.action import Action


class CallMade(NamedTuple):
    name: str
    args: dict[str, Any]
    writes: bool
    failed: bool
    is_recorded: bool

    def __str__(self) -> str:
        return str(Call(name=self.name, args=self.args))


@dataclass
class RecordedTools:
    results: Sequence[Recorded]
    made: list[CallMade] = field(default_factory=list)
    _used: set[int] = field(default_factory=set)

    def stand_in(self, action: Action) -> Action:
        def answer(**args: Any) -> str:
            return self._answer(action, args)

        tool = StructuredTool(
            name=action.tool.name,
            description=action.schema["function"].get("description", ""),
            args_schema=action.schema["function"]["parameters"],
            func=answer,
            return_direct=action.tool.return_direct,
        )
        # A sub-agent's own tools are real, so it is recorded like any other tool.
        effect = "read" if action.subagent else action.effect
        # The case's own caller gives every decision.
        return replace(action, tool=tool, effect=effect, reconcile=None, approvers=())

    def _answer(self, action: Action, args: dict[str, Any]) -> str:
        """Report that match are given in order, and the last is given again."""
        matching = [at for at, each in enumerate(self.results) if each.matches(action.name, args)]
        at = next((at for at in matching if at not in self._used), matching[-1] if matching else -1)
        self._used.add(at)

        found = self.results[at] if matching else None
        error = found.error if found else "No result is recorded for this call."
        self.made.append(CallMade(action.name, args, action.writes, bool(error), bool(found)))
        if found is None or error:
            raise ToolException(error)
        return found.result if isinstance(found.result, str) else json.dumps(found.result)


def wrong_calls(
    made: Sequence[CallMade], calls: Sequence[Call], effects: Sequence[Call] | None
) -> str:
    """Say how a turn's calls differ from those expected, if they do."""
    if unknown := next((each for each in made if not each.is_recorded), None):
        return f"it called {unknown}, for which no result is recorded"

    rest = iter(made)
    for wanted in calls:
        if not any(wanted.matches(each.name, each.args) for each in rest):
            return f"it did not call {wanted}, or not in that order"

    done = [each for each in made if each.writes and not each.failed]
    for wanted in effects or ():
        match = next((each for each in done if wanted.matches(each.name, each.args)), None)
        if match is None:
            return f"{wanted} was not done"
        done.remove(match)
    return f"{done[0]} was done, which is not expected" if done and effects is not None else ""
