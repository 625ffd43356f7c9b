"""Keeps a graph that runs inside a tool from calling the tools that the gate restricts.

`deepagents` gives its sub-agents all of the agent's tools, and none of its middleware.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.tracers.context import register_configure_hook

from loadplan.context.app_access import current_access
from loadplan.core.errors import AccessError
from loadplan.tools.action import Action

_PLACE = "langgraph_checkpoint_ns"


class _Refusal(BaseCallbackHandler):
    raise_error = True
    run_inline = True

    def __init__(self, names: set[str], place: str) -> None:
        self._names = names
        self._place = place
        self._access = current_access.get()

    def on_tool_start(self, serialized: dict[str, Any], *_: Any, **details: Any) -> None:
        name, place = serialized.get("name"), (details.get("metadata") or {}).get(_PLACE)
        # An inner agent of Loadplan's has a gate, and gives each call an access of its own.
        is_ungated = place not in (None, self._place) and current_access.get(None) is self._access
        if name in self._names and is_ungated:
            raise AccessError(
                f'The sub-agent was stopped before it ran "{name}", which only you may call.'
            )


_refusal: ContextVar[_Refusal | None] = ContextVar("loadplan_inner_graphs", default=None)
register_configure_hook(_refusal, inheritable=True)


@contextmanager
def refusing_inside(actions: Iterable[Action], config: Mapping[str, Any]) -> Iterator[None]:
    """While a tool runs with this config, stop an inner graph that starts a restricted action."""
    names = {
        each.tool.name
        for each in actions
        if each.approval or each.roles or each.key or each.guard or each.bounds
    }
    place = config.get("metadata", {}).get(_PLACE, "")
    token = _refusal.set(_Refusal(names, place) if names else None)
    try:
        yield
    finally:
        _refusal.reset(token)
