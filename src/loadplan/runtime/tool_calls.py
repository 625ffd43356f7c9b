"""Calls one of the app's tools, and gives what it returns the labels of what it has read."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from langgraph.errors import GraphInterrupt

from loadplan.core.access import Label
from loadplan.core.items import ToolCall
from loadplan.langgraph_internals import takes_whole_state
from loadplan.runtime.app_access import AppAccess, thread_access
from loadplan.tools.action import Action
from loadplan.tools.running import Result, Work, call_tool, injected_for


def tool_work(
    action: Action,
    call: ToolCall,
    label: Label,
    held: Mapping[str, Any],
    state_for_tool: Callable[[], Mapping[str, Any]] = dict,
) -> Work:
    """Return the work of a call whose arguments have this label. `held` is the graph's state."""
    access, injected = AppAccess(thread_access(), label, call.args), {}
    if action.injects:
        with access.running():
            injected = injected_for(action, call, access.state(state_for_tool()))
        if takes_whole_state(action.tool):
            access.read_all()

    async def work() -> Result:
        with access.running():
            result = await call_tool(action, call, injected)

        # Like its result, what it puts in the thread needs the roles that the tool does.
        access.inherit(Label(roles=(action.roles,) if action.roles else ()))
        access.note_commands(result.commands, held)
        result = replace(result, label=(made_from := access.label))
        for asked in result.raised.args[0] if isinstance(result.raised, GraphInterrupt) else ():
            access.note_question(asked.value, made_from)
        return result

    return work
