"""Checks an app's wiring of the context nodes, and completes it.

The context nodes always take their steps in the order of `nodes/loop.py`. The app's edges say which
nodes of its own run between two steps. Where it has drawn no edge, the next step follows directly.
"""

from collections.abc import Collection, Mapping
from typing import Any, NoReturn, TypedDict

from langchain_core.runnables import Runnable, RunnableConfig
from langgraph.graph import END, START, StateGraph

from loadplan.core.errors import WiringError
from loadplan.langgraph_internals import read_only
from loadplan.nodes.loop import EDGES, END_OF_TURN, NODES
from loadplan.nodes.node import ContextNode, due_in

Graph = StateGraph[Any, Any, Any, Any]

_REQUIRED = {
    "eligibility": "the model could be shown what the caller may not see",
    "pack": "no request would be counted or explained",
    "generate": "no model would be called",
    "validate": "a reply would leave unchecked",
}
_FOR_TOOLS = ("gate", "approve", "execute")
_PREPARING = ("retrieve", "compact", "eligibility")
"""An edge to one of these serves for all: it passes the turn on if another is due."""
_AFTER_TURN = frozenset({END, "admit"})
_REASONS = {
    "admit": "A turn must end in validate before the next begins.",
    "pack": "Every path to pack passes eligibility, which leaves out what the caller may not see.",
    "generate": "Every path to generate passes eligibility and pack, so that each request is "
    "authorised and fits.",
    "approve": "Only the gate says which calls need a person.",
    "execute": "A tool runs only once the gate has allowed the call.",
    END: "Every turn ends in validate, which checks the reply. A node of yours needs an edge to "
    "the next context node, and a conditional edge needs a path map.",
}


def complete(graph: Graph, has_tools: bool) -> frozenset[str]:
    """Give each context node its edges, or raise a `WiringError`. Return their names."""
    _check_nodes(graph, has_tools)
    if "admit" not in graph.nodes:
        _move_edges(graph, START, "admit")
        graph.add_node("admit", ContextNode("admit"))
        graph.add_edge(START, "admit")

    ours = frozenset(n for n, spec in graph.nodes.items() if isinstance(spec.runnable, ContextNode))
    wiring = _Wiring(graph, ours)
    if "retrieve" in graph.nodes.keys() - ours and not wiring.successors("retrieve"):
        graph.add_edge("admit", "retrieve").add_edge("retrieve", "eligibility")
    for name in sorted(ours):
        if graph.branches.get(name):
            _give_branches_a_node(graph, name)
    wiring.check()

    exits = {name: wiring.exits(name) for name in sorted(ours)}
    graph.edges = {(source, target) for source, target in graph.edges if source not in ours}
    for name, paths in exits.items():
        graph.nodes[name].runnable = ContextNode(name, frozenset(paths))
        graph.nodes[name].input_schema = graph.state_schema
        targets = dict.fromkeys(target for each in paths.values() for target in each)
        graph.add_conditional_edges(name, _Route(paths), list(targets))
        read_only(graph, name, _Route.name, _Due)
    return ours


def _check_nodes(graph: Graph, has_tools: bool) -> None:
    for name, spec in graph.nodes.items():
        is_ours = isinstance(node := spec.runnable, ContextNode)
        if isinstance(node, ContextNode) and node.name != name:
            raise WiringError(f'Add nodes.{node.name} as "{node.name}", and not as "{name}".')
        if not is_ours and name in NODES and name != "retrieve":
            raise WiringError(
                f'"{name}" must be nodes.{name}: only retrieve can be replaced. Give your node '
                "another name, and put it before or after."
            )

    for name, harm in _REQUIRED.items():
        if name not in graph.nodes:
            raise WiringError(f"The graph lacks nodes.{name}, so {harm}.")

    lacking = [name for name in _FOR_TOOLS if name not in graph.nodes]
    if lacking and (has_tools or len(lacking) < len(_FOR_TOOLS)):
        raise WiringError(
            f"The graph lacks nodes.{lacking[0]}. Tools need gate, approve and execute together."
        )


def _move_edges(graph: Graph, old: str, new: str) -> None:
    graph.edges = {(new if source == old else source, target) for source, target in graph.edges}
    if branches := graph.branches.pop(old, None):
        graph.branches[new] = branches


def _give_branches_a_node(graph: Graph, name: str) -> None:
    """Move the app's conditional edges to a node of their own, which is then one way on."""
    after = f"after_{name}"
    graph.add_node(after, lambda state: None)
    graph.branches[after] = graph.branches.pop(name)
    graph.add_edge(name, after)


class _Wiring:
    """Reads where the app's edges lead."""

    def __init__(self, graph: Graph, ours: Collection[str]) -> None:
        self._graph = graph
        self._ours = ours

    def check(self) -> None:
        for sources, target in self._graph.waiting_edges:
            if any(source in self._ours for source in sources):
                raise WiringError(f"The edge to {target} may join only nodes of your own.")

        if early := self._leads_on(START) - _AFTER_TURN:
            raise WiringError(f"A path reaches {min(early)} before admit, which begins the turn.")
        if "admit" not in self._leads_on(START) and not self._graph.branches:
            raise WiringError("No path leads from START to admit, which begins the turn.")

        for name in sorted({START, *self._graph.nodes}.difference(self._ours)):
            self._check_side_by_side(name, self._edges_from(name))

    def exits(self, name: str) -> dict[str, list[str]]:
        """Return where a context node goes on to, by the node that is then due."""
        followers = [each for each in EDGES[name] if each in self._ours or each == END_OF_TURN]
        drawn = {target: self._leads(target) for target in self._edges_from(name)}
        for target, leads in drawn.items():
            self._check_edge(name, target, leads)

        exits = {}
        for due in followers:
            targets = [target for target, leads in drawn.items() if _serve(leads, due, name)]
            exact = [target for target in targets if due in drawn[target]]
            own = [target for target in targets if target not in self._ours]
            exits[due] = own or exact or targets[:1] or [END if due == END_OF_TURN else due]
            self._check_side_by_side(name, list(dict.fromkeys([*own, *exact])))
        return exits

    def successors(self, name: str, *, joins: bool = True) -> set[str]:
        """Return the nodes that may run after one of the app's. An undeclared one counts as END."""
        graph, found = self._graph, set(self._edges_from(name))
        for branch in graph.branches.get(name, {}).values():
            found.update(branch.ends.values() if branch.ends else [END])
        if name in graph.nodes:
            found.update(graph.nodes[name].ends or ())
        joined = {target for sources, target in graph.waiting_edges if name in sources}
        return found | joined if joins else found

    def _edges_from(self, name: str) -> list[str]:
        return sorted(target for source, target in self._graph.edges if source == name)

    def _leads(self, name: str, *, joins: bool = True) -> set[str]:
        """Return the first context nodes, or END, that the paths from here come to."""
        found, seen, waiting = set(), {name}, [name]
        while waiting:
            if (node := waiting.pop()) in self._ours or node == END:
                found.add(node)
                continue
            if node not in self._graph.nodes:
                raise WiringError(f'An edge leads to "{node}", which the graph does not have.')
            following = self.successors(node, joins=joins) or {END}
            waiting += following - seen
            seen |= following
        return found

    def _leads_on(self, name: str) -> set[str]:
        return {lead for each in self.successors(name) for lead in self._leads(each)}

    def _check_edge(self, name: str, target: str, leads: set[str]) -> None:
        for lead in sorted(leads or {END}):
            if not any(_serve({lead}, due, name) for due in EDGES[name]):
                _refuse(name, target, lead)

        if len(leads) > 1 and not (leads <= _AFTER_TURN or leads <= set(_PREPARING)):
            raise WiringError(
                f"{target} chooses between {' and '.join(sorted(leads))}, and only {name} may. "
                "To stop a turn from a node of yours, raise an error or call interrupt."
            )

    def _check_side_by_side(self, name: str, targets: list[str]) -> None:
        """Refuse branches that would come to a context node one after the other."""
        joined = [each for each in targets if self._leads(each) - {END}]
        if len(joined) > 1 and any(self._leads(each, joins=False) - {END} for each in joined):
            raise WiringError(
                f"{joined[0]} and {joined[1]} would run side by side after {name}, and the turn "
                "would go on twice. Put them in a row, or join them with add_edge([...], ...)."
            )


def _serve(leads: set[str], due: str, source: str) -> bool:
    """Say whether an edge that comes to these nodes is a way to the one that is due."""
    if due == END_OF_TURN:
        return leads <= _AFTER_TURN
    if due in leads or due not in _PREPARING:
        return due in leads

    # Only forwards, or two nodes with nothing to do could pass the turn back and forth.
    later = _PREPARING[_PREPARING.index(source) + 1 :] if source in _PREPARING else _PREPARING
    return leads <= set(later)


def _refuse(source: str, first: str, lead: str) -> NoReturn:
    through = "" if first == lead else f", through {first},"
    reason = _REASONS.get(lead, f"After {source} comes {' or '.join(EDGES[source])}.")
    raise WiringError(
        f"An edge leads from {source}{through} to {'END' if lead == END else lead}. {reason}"
    )


class _Due(TypedDict):
    """All that routing reads. LangGraph copies each of these channels after every node."""

    working_memory: dict[str, Any]


class _Route(Runnable[Any, list[str]]):
    """Picks the next node. A plain function would add a run to the trace after every step."""

    name: str = "route"

    def __init__(self, exits: Mapping[str, list[str]]) -> None:
        self._exits = exits

    def invoke(self, input: Any, config: RunnableConfig | None = None, **_: Any) -> list[str]:
        return self._exits.get(due_in(input), [])

    async def ainvoke(
        self, input: Any, config: RunnableConfig | None = None, **_: Any
    ) -> list[str]:
        return self.invoke(input)
