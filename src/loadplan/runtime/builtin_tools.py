"""Answers the built-in tools."""

import json
from collections.abc import Callable
from typing import Any

from loadplan.assembly.cost import cut
from loadplan.compaction.recall import line_span, page, search
from loadplan.core.access import Trust, inherit
from loadplan.core.errors import InputError
from loadplan.core.events import Retrieved
from loadplan.core.filters import parse_conditions
from loadplan.core.items import Item, Kind, Outcome, Span
from loadplan.core.search import LONGEST_QUESTION, Query
from loadplan.retrievers.outlines import OUTLINE
from loadplan.runtime.evidence import keep_evidence, redact, with_figures
from loadplan.runtime.history import history_budget
from loadplan.runtime.memories import propose_memory
from loadplan.runtime.results import result_room, runtime_result
from loadplan.runtime.session import Session
from loadplan.runtime.state import PendingSearch
from loadplan.text.excerpts import line_number
from loadplan.tools.action import Action
from loadplan.tools.builtin import FIND, OPEN, PLAN, RECALL, REMEMBER, SEARCH
from loadplan.tracing.transcript import conversation

_PAGE_FRAME = 40
_SHORTEST_PAGE = 100
_MOST_FOUND = 5


def _search_sources(session: Session, proposal: Item) -> Item:
    assert proposal.call
    args = _arguments(SEARCH, proposal)
    try:
        where = parse_conditions(args["where"].split(";"))
        session.services.search.check_keys(session.caller, where)
    except InputError as error:
        return runtime_result(proposal, SEARCH, Outcome.FAILED, str(error))

    def stored(text: str) -> str:
        return session.put(Item(kind=Kind.NOTICE, text=text, label=proposal.label)).ref

    narrowed = stored(json.dumps(where)) if where else ""
    wanted = PendingSearch(query=stored(args["query"]), group=proposal.call.id, where=narrowed)
    session.search.wanted.append(wanted)
    session.reply.retries += 1
    return runtime_result(
        proposal, SEARCH, Outcome.DONE, "Searched. Any sources that it found follow."
    )


def _open_document(session: Session, proposal: Item) -> Item:
    args = _arguments(OPEN, proposal)
    slot = session.stores.handles.find(session.thread_id, args["document"])
    shown = [
        i
        for i in session.eligible(session.stores.contents.load([slot] if slot else []))
        if i.passage
    ]
    name = shown[0].cited.source_id if shown else args["document"][:LONGEST_QUESTION]

    query = Query(text=name, caller=session.caller, as_of=session.as_of, where=session.thread.where)
    opened = session.services.search.open(query, args["section"][:LONGEST_QUESTION])
    if not opened:
        return runtime_result(proposal, OPEN, Outcome.FAILED, "No document has that name.")

    passages = [keep_evidence(session, redact(session, with_figures(session, i))) for i in opened]
    _show(session, proposal, passages, f"{args['document']} {args['section']}".strip())
    lacks_section = args["section"] and opened[-1].cited.heading == (OUTLINE,)
    said = "It has no such section. Its outline follows." if lacks_section else "It follows."
    return runtime_result(proposal, OPEN, Outcome.DONE, said)


def _recall(session: Session, proposal: Item) -> Item:
    args = _arguments(RECALL, proposal)
    if not args["handle"]:
        return _hits(session, proposal, session.eligible(_conversation(session)), args["query"])

    slot = session.stores.handles.find(session.thread_id, args["handle"])
    items = session.eligible(session.stores.contents.load([slot] if slot else []))
    if not items:
        return runtime_result(proposal, RECALL, Outcome.FAILED, "Nothing has that handle.")

    item = items[0]
    if item.kind is Kind.EVIDENCE:
        _show(session, proposal, [item], item.handle)
        return runtime_result(proposal, RECALL, Outcome.DONE, "The source follows.")
    if args["query"] and not args["lines"]:
        return _hits(session, proposal, items, args["query"])

    span: Span | None = (min(max(args["offset"], 0), len(item.text)), len(item.text))
    if args["lines"]:
        span = line_span(item.text, args["lines"])
    if span is None:
        last = line_number(item.text, len(item.text))
        return runtime_result(proposal, RECALL, Outcome.FAILED, f'It has lines "1-{last}".')

    rest = item.replace(kind=Kind.TOOL_RESULT, text=item.text[slice(*span)], call=proposal.call)
    fits = cut(rest, result_room(session) - _PAGE_FRAME, session.counter).shown
    return _made_from(proposal, items, page(item, span, max(len(fits), _SHORTEST_PAGE)))


def _find_tools(session: Session, proposal: Item) -> Item:
    services = session.services
    allowed = services.catalog.allowed(session.caller)
    ranked = services.tool_ranker.rank(_arguments(FIND, proposal)["query"], allowed)

    found = ranked[: min(_MOST_FOUND, max(session.policy.tools.max_shown // 2, 1))]
    session.offer.found_tools = [action.name for action in found]
    result = runtime_result(
        proposal, FIND, Outcome.DONE, f"Now on offer: {', '.join(session.offer.found_tools)}."
    )

    labels = [proposal.label, *(services.schema(action).label for action in found)]
    return result.replace(label=inherit(session.caller.tenant, labels))


def _remember(session: Session, proposal: Item) -> Item:
    return runtime_result(proposal, REMEMBER, *propose_memory(session, proposal))


def _keep_plan(session: Session, proposal: Item) -> Item:
    steps = _arguments(PLAN, proposal)["steps"]
    # It is pinned, so a long one would leave no room for the work.
    if session.counter.count_text(str(steps)) > (most := history_budget(session) // 4):
        return runtime_result(proposal, PLAN, Outcome.FAILED, f"Not kept: over {most} tokens.")
    return runtime_result(proposal, PLAN, Outcome.DONE, "Kept.")


BUILT_IN: dict[str, Callable[[Session, Item], Item]] = {
    SEARCH.name: _search_sources,
    OPEN.name: _open_document,
    RECALL.name: _recall,
    FIND.name: _find_tools,
    REMEMBER.name: _remember,
    PLAN.name: _keep_plan,
}


def _arguments(action: Action, proposal: Item) -> dict[str, Any]:
    assert proposal.call
    return action.normal(proposal.call.args)


def _show(session: Session, proposal: Item, passages: list[Item], asked_for: str) -> None:
    """Show passages as sources, so that a citation of one names its document."""
    assert proposal.call
    query = session.put(Item(kind=Kind.NOTICE, text=asked_for, label=proposal.label))
    found = tuple(passage.slot().replace(group=proposal.call.id) for passage in passages)
    session.search.searches.append(session.record(Retrieved(query=query.ref, found=found)))
    session.request.since_previous = "a source that the model asked for changed the evidence"


def _hits(session: Session, proposal: Item, items: list[Item], query: str) -> Item:
    hits = search(items, query)
    text = "\n".join(text for _, text in hits) or "Nothing in this conversation matches."
    return _made_from(proposal, [item for item, _ in hits], text)


def _made_from(proposal: Item, items: list[Item], text: str) -> Item:
    label = inherit(proposal.label.tenant or "", [each.label for each in (proposal, *items)])
    trust = max((item.trust for item in items), key=list(Trust).index, default=Trust.TRUSTED)
    result = runtime_result(proposal, RECALL, Outcome.DONE, text)
    return result.replace(label=label, trust=trust, derived_from=tuple(item.ref for item in items))


def _conversation(session: Session) -> list[Item]:
    """Return all that was said and returned on this branch, but not what was only recalled."""
    items = conversation(session.stores, session.thread_id, session.thread.head, results=True)
    return [item for item in items if not item.call or item.call.name not in BUILT_IN]
