"""Answers the built-in tools."""

from collections.abc import Callable
from typing import Any

from loadplan.assembly.cost import cut
from loadplan.compaction.recall import page, search
from loadplan.core.access import Trust, inherit
from loadplan.core.events import Retrieved
from loadplan.core.items import Item, Kind, Outcome
from loadplan.nodes.memories import propose_memory
from loadplan.nodes.results import result_room, word_on
from loadplan.nodes.state import Wanted
from loadplan.nodes.turn import Turn
from loadplan.tools.action import Action
from loadplan.tools.builtin import FIND, RECALL, REMEMBER, SEARCH
from loadplan.tracing.transcript import conversation

_PAGE_FRAME = 40
_SHORTEST_PAGE = 100
_MOST_FOUND = 5


def _search_sources(turn: Turn, proposal: Item) -> Item:
    assert proposal.call
    query = _arguments(SEARCH, proposal)["query"]
    stored = turn.put(Item(kind=Kind.NOTICE, text=query, label=proposal.label))
    turn.run.wanted.append(Wanted(query=stored.ref, group=proposal.call.id))
    turn.run.retries += 1
    return word_on(proposal, SEARCH, Outcome.DONE, "Searched. Any sources that it found follow.")


def _recall(turn: Turn, proposal: Item) -> Item:
    args = _arguments(RECALL, proposal)
    if not args["handle"]:
        return _hits(turn, proposal, turn.eligible(_conversation(turn)), args["query"])

    slot = turn.stores.handles.find(turn.thread, args["handle"])
    items = turn.eligible(turn.stores.contents.load([slot] if slot else []))
    if not items:
        return word_on(proposal, RECALL, Outcome.FAILED, "Nothing has that handle.")

    item = items[0]
    if item.kind is Kind.EVIDENCE:
        return _as_evidence(turn, proposal, item)
    if args["query"]:
        return _hits(turn, proposal, items, args["query"])

    rest = item.but(text=item.text[max(args["offset"], 0) :], call=proposal.call)
    fits = cut(rest, result_room(turn) - _PAGE_FRAME, turn.counter).shown
    return _made_from(proposal, items, page(item, args["offset"], max(len(fits), _SHORTEST_PAGE)))


def _find_tools(turn: Turn, proposal: Item) -> Item:
    services, run = turn.services, turn.run
    allowed = services.catalog.allowed(turn.caller)
    ranked = services.picker.rank(_arguments(FIND, proposal)["query"], allowed)

    found = ranked[: min(_MOST_FOUND, max(turn.policy.tools.max_shown // 2, 1))]
    run.found_tools = [action.name for action in found]
    result = word_on(proposal, FIND, Outcome.DONE, f"Now on offer: {', '.join(run.found_tools)}.")

    labels = [proposal.label, *(services.schema(action).label for action in found)]
    return result.but(label=inherit(turn.caller.tenant, labels))


def _remember(turn: Turn, proposal: Item) -> Item:
    return word_on(proposal, REMEMBER, *propose_memory(turn, proposal))


BUILT_IN: dict[str, Callable[[Turn, Item], Item]] = {
    SEARCH.name: _search_sources,
    RECALL.name: _recall,
    FIND.name: _find_tools,
    REMEMBER.name: _remember,
}


def _arguments(action: Action, proposal: Item) -> dict[str, Any]:
    assert proposal.call
    return action.normal(proposal.call.args)


def _as_evidence(turn: Turn, proposal: Item, passage: Item) -> Item:
    """Show a passage as a source again, so that a citation of it still names its document."""
    assert proposal.call
    query = turn.put(Item(kind=Kind.NOTICE, text=passage.handle, label=turn.own_label))
    found = (passage.slot().but(group=proposal.call.id),)
    turn.run.searches.append(turn.record(Retrieved(query=query.ref, found=found)))
    turn.run.since_previous = "a recalled source changed the evidence"
    return word_on(proposal, RECALL, Outcome.DONE, "The source follows.")


def _hits(turn: Turn, proposal: Item, items: list[Item], query: str) -> Item:
    hits = search(items, query)
    text = "\n".join(text for _, text in hits) or "Nothing in this conversation matches."
    return _made_from(proposal, [item for item, _ in hits], text)


def _made_from(proposal: Item, items: list[Item], text: str) -> Item:
    label = inherit(proposal.label.tenant or "", [each.label for each in (proposal, *items)])
    trust = max((item.trust for item in items), key=list(Trust).index, default=Trust.TRUSTED)
    result = word_on(proposal, RECALL, Outcome.DONE, text)
    return result.but(label=label, trust=trust, derived_from=tuple(item.ref for item in items))


def _conversation(turn: Turn) -> list[Item]:
    """Return all that was said and returned on this branch, but not what was only recalled."""
    items = conversation(turn.stores, turn.thread, turn.run.head, results=True)
    return [item for item in items if not item.call or item.call.name not in BUILT_IN]
