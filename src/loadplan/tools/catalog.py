"""An agent's tools under its policy, and which of them a caller is offered."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from importlib.util import find_spec
from typing import Any, Self

from langchain_core.retrievers import BaseRetriever
from langchain_core.tools import BaseTool

from loadplan.core.access import Caller
from loadplan.core.errors import PolicyError, did_you_mean, how_to_add
from loadplan.core.events import Connected
from loadplan.core.record import digest
from loadplan.policies.tools import ToolsPolicy
from loadplan.tools.action import Action, action
from loadplan.tools.builtin import DOCUMENT_TOOLS, FIND, PAST, PLAN, RECALL, REMEMBER, SEARCH

Tool = Action | BaseTool | Callable[..., Any]


class Catalog:
    def __init__(self, tools: Sequence[Tool], rules: ToolsPolicy, origin: str = "policy") -> None:
        declared = [t if isinstance(t, Action) else replace(action(t), bare=True) for t in tools]

        self.servers: list[Connected] = []
        self.retrievers: list[BaseRetriever] = []
        if rules.mcp or rules.mcp_file:
            declared += self._connect(rules, origin)

        names = [entry.tool.name for entry in declared]
        for name, place in rules.named():
            if name not in names:
                raise PolicyError(
                    f'{origin}: unknown tool "{name}" in {place}.{did_you_mean(name, names)}'
                )

        self.own = [_apply_policy(rules, entry, origin) for entry in _with_unique_names(declared)]
        self._by_name: dict[str, Action] = {}
        for entry in (SEARCH, RECALL, FIND, REMEMBER, PAST, *[PLAN] * rules.plan, *self.own):
            if self._by_name.setdefault(entry.name, entry) is not entry:
                remedy = "Give its server a prefix" if entry.server else "Rename the tool"
                remedy = "Give the agent another name=" if entry.subagent else remedy
                raise PolicyError(f'The tool name "{entry.name}" is taken. {remedy}.')
        self._by_name |= {entry.tool.name: entry for entry in self.own}
        self._by_name = {entry.name: entry for entry in DOCUMENT_TOOLS} | self._by_name

        self.hash = digest(
            [[a.schema, a.effect, a.approval, a.roles, a.key, a.guard, a.server] for a in self.own]
        )

    def with_each(self, change: Callable[[Action], Action]) -> Self:
        """Return a catalog in which each of the app's tools is changed."""
        other = object.__new__(type(self))
        other.servers, other.retrievers, other.hash = self.servers, self.retrievers, self.hash
        changed = {id(entry): change(entry) for entry in self.own}
        other.own = list(changed.values())
        other._by_name = {name: changed.get(id(each), each) for name, each in self._by_name.items()}
        return other

    def get(self, name: str) -> Action | None:
        return self._by_name.get(name)

    def get_via(self, subagents: Sequence[str], name: str) -> Action | None:
        """Return a tool of the agent that these sub-agents lead to."""
        if not subagents:
            return self.get(name)
        child = self._children.get(subagents[0])
        return child.get_via(subagents[1:], name) if child else None

    @cached_property
    def writes(self) -> dict[str, Action]:
        """The tools that may change something, its sub-agents' included."""
        below = {n: a for child in self._children.values() for n, a in child.writes.items()}
        return below | {entry.name: entry for entry in self.own if entry.writes}

    @cached_property
    def _children(self) -> "dict[str, Catalog]":
        tools = {entry.name: entry.subagent for entry in self.own}
        return {name: t.agent.catalog for name, t in tools.items() if t and t.agent}

    def allowed(self, caller: Caller) -> list[Action]:
        return [entry for entry in self.own if caller.holds_any(entry.roles)]

    def _connect(self, rules: ToolsPolicy, origin: str) -> list[Action]:
        if find_spec("mcp") is None:
            raise PolicyError(
                f"{origin} names an MCP server, which needs the mcp extra. {how_to_add('mcp')}"
            )

        from loadplan.tools.mcp.resources import Resources
        from loadplan.tools.mcp.server import McpServer
        from loadplan.tools.mcp.settings import servers_of

        actions = []
        for name, server in servers_of(rules, origin).items():
            connected = McpServer(name, server, rules)
            actions += connected.actions()
            self.servers.append(connected.identity)
            if server.resources:
                self.retrievers.append(
                    Resources(name=name, server=server, connection=connected.connection)
                )
        return actions


def _with_unique_names(declared: list[Action]) -> list[Action]:
    """Give an alias to a tool whose safe name is taken, as `todo.add` has beside `todo_add`."""
    uses = Counter(entry.name for entry in declared)
    return [
        replace(entry, alias=f"{entry.name[:59]}_{digest(entry.tool.name, length=4)}")
        if uses[entry.name] > 1 and entry.name != entry.tool.name
        else entry
        for entry in declared
    ]


def _apply_policy(rules: ToolsPolicy, declared: Action, origin: str) -> Action:
    """Apply the policy. It can ask for an approval, but not waive one that the code declares."""
    name = declared.tool.name
    approval = rules.approval.get(name, False)
    guard = tuple(dict.fromkeys([*declared.guard, *rules.guards.get(name, ())]))
    bounds = tuple(bound for bound in rules.bounds if bound.tool == name)
    declared.require([*guard, *(bound.argument for bound in bounds)], f"{origin}: ")

    timeout: float | None = rules.timeouts.get(name, rules.timeout_seconds)
    if subagent := declared.subagent:
        if name in rules.timeouts:
            raise PolicyError(f'{origin}: "{name}" is a sub-agent. Give its own tools time-outs.')
        timeout = None
        if subagent.agent:  # Its own gate records its writes, so it can run beside others.
            declared = replace(declared, effect="read", bare=False)

    if declared.bare and name in rules.effects:
        declared = replace(declared, effect=rules.effects[name], bare=False)
    if rules.effects.get(name, declared.effect) != declared.effect:
        raise PolicyError(
            f'{origin}: the code declares "{name}" as {declared.effect}. '
            "Remove it from [tools.effects]."
        )

    return replace(
        declared,
        guard=guard,
        bounds=bounds,
        approval=declared.approval or approval is not False,
        approvers=approval if isinstance(approval, tuple) else (),
        roles=rules.roles.get(name, declared.roles),
        trusted=name in rules.trusted,
        timeout=timeout,
    )
