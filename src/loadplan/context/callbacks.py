"""Puts a filter between a run and each of its callback handlers."""

import inspect
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from langchain_core.runnables import RunnableConfig
from langchain_core.runnables.config import var_child_runnable_config


class CallbackEvent(NamedTuple):
    name: str
    """The handler's method, such as `on_llm_end`."""
    args: tuple[Any, ...]
    details: dict[str, Any]


Rewrite = Callable[[CallbackEvent], Iterable[CallbackEvent]]
"""Returns the events that a handler gets in the place of one."""


class FilteredHandler:
    """Stands in for a handler, and rewrites the events that it is sent."""

    def __init__(self, handler: Any, rewrite: Rewrite, *, streams: bool = True) -> None:
        """Unless it `streams`, the handler is not given what inner runnables stream."""
        self._handler = handler
        self._rewrite = rewrite
        self._streams = streams

    @property  # type: ignore[misc]
    def __class__(self) -> Any:
        # LangChain asks a handler's class whether to stream to it.
        return self._handler.__class__ if self._streams else FilteredHandler

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") or (name.startswith("tap_") and not self._streams):
            raise AttributeError(name)
        attribute = getattr(self._handler, name)
        if not name.startswith("on_"):
            return attribute

        def calls(args: tuple[Any, ...], details: dict[str, Any]) -> Iterator[Any]:
            for event in self._rewrite(CallbackEvent(name, args, details)):
                yield getattr(self._handler, event.name)(*event.args, **event.details)

        def call(*args: Any, **details: Any) -> None:
            list(calls(args, details))

        async def acall(*args: Any, **details: Any) -> None:
            for called in filter(inspect.isawaitable, calls(args, details)):
                await called

        return acall if inspect.iscoroutinefunction(attribute) else call


def with_handlers(config: RunnableConfig, wrap: Callable[[Any], Any]) -> RunnableConfig:
    """Return a config with `wrap(handler)` in the place of each of its handlers."""
    if not (callbacks := config.get("callbacks")):
        return config
    if isinstance(callbacks, list):
        return {**config, "callbacks": [wrap(each) for each in callbacks]}

    manager = callbacks.copy()
    wrapped = {id(each): wrap(each) for each in (*manager.handlers, *manager.inheritable_handlers)}
    manager.handlers = [wrapped[id(each)] for each in manager.handlers]
    manager.inheritable_handlers = [wrapped[id(each)] for each in manager.inheritable_handlers]
    return {**config, "callbacks": manager}


@contextmanager
def ambient_config(change: Callable[[RunnableConfig], RunnableConfig | None]) -> Iterator[None]:
    """Change the config that the runnables which are started meanwhile inherit."""
    token = var_child_runnable_config.set(change(var_child_runnable_config.get() or {}))
    try:
        yield
    finally:
        var_child_runnable_config.reset(token)
