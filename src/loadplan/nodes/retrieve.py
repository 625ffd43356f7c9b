"""Makes the searches that are wanted, and records what each found."""

import time

from loadplan.assembly.plan import current_request
from loadplan.assembly.query_parser import is_follow_up, parse_query
from loadplan.assembly.routing import calls_for_a_search
from loadplan.core.events import ModelCalled, Retrieved
from loadplan.core.items import Kind, Slot
from loadplan.core.search import LONGEST_QUESTION, Query
from loadplan.nodes.abridge import abridge
from loadplan.nodes.drafts import turn_down
from loadplan.nodes.images import with_figures
from loadplan.nodes.redact import keep_evidence, redact
from loadplan.nodes.state import Wanted
from loadplan.nodes.turn import Turn
from loadplan.policies.retrieval import RetrievalPolicy
from loadplan.retrievers.conflicts import mark_conflicts

_MORE_FOUND = "A further search found more sources, shown above. Answer again."
_MOST_EARLIER = 3
_LONGEST_EARLIER = 300


def retrieve(turn: Turn) -> str:
    run = turn.run
    wanted, run.wanted = run.wanted, []
    request = current_request(turn.history)
    if not calls_for_a_search(request.text, turn.policy.retrieval):
        wanted = [each for each in wanted if each.query != request.ref]
    if not wanted or not turn.services.search.available(turn.caller.tenant):
        return "eligibility"

    held = {slot.ref for seq in run.searches for slot in turn.event(seq, Retrieved).found}
    found = [slot for each in wanted for slot in _search(turn, each)]
    if run.manifest:
        run.since_previous = "a new search changed the evidence"
    if not run.reply or run.looked_again != run.reply:
        return "eligibility"

    # The model said that evidence was missing. It is asked again only if there is more to show.
    if not any(slot.ref not in held and (slot.score or 0) > 0 for slot in found):
        return "validate"
    turn_down(turn, turn.event(run.reply, ModelCalled), _MORE_FOUND)
    return "eligibility"


def _search(turn: Turn, wanted: Wanted) -> tuple[Slot, ...]:
    started = time.perf_counter()
    text = turn.stores.contents.item(wanted.query, Kind.REQUEST).text
    query = _query(turn, text, is_request=wanted.query == current_request(turn.history).ref)
    question = f"{query.context} {text[:LONGEST_QUESTION]}".strip()

    found = turn.services.search.find(query)
    found = found.but(items=tuple(redact(turn, with_figures(turn, item)) for item in found.items))
    if turn.policy.answer.checks("conflict"):
        found = mark_conflicts(question, found, turn.policy)
    if turn.policy.packing.summarise:
        found = abridge(turn, question, found)
    seconds = time.perf_counter() - started

    with turn.stores.database.write():
        stored = [keep_evidence(turn, item) for item in found.items]
        slots = tuple(item.slot().but(group=wanted.group) for item in stored)
        event = Retrieved(
            query=wanted.query, found=slots, displaced=found.displaced, seconds=seconds
        )
        turn.run.searches.append(turn.record(event))
    return slots


def _query(turn: Turn, text: str, *, is_request: bool) -> Query:
    given = turn.run.as_of is not None
    query = Query(text=text, caller=turn.caller, as_of=turn.as_of, date_given=given)
    if is_request:
        return query.but(context=_context(turn, text))
    if given:
        return query

    # A later search is for the request's date, unless it names another.
    dated = parse_query(current_request(turn.history).text, turn.policy.retrieval, turn.now)
    dates = {need.date.moment for need in dated if need.date}
    found = [slot for seq in turn.run.searches for slot in turn.event(seq, Retrieved).found]
    if len(dates) == 1 and any(slot.as_of for slot in found):
        return query.but(context=f"as of {dates.pop().date()}")
    return query


def _context(turn: Turn, request: str) -> str:
    """Return the earlier requests that a follow-up goes on from, back to one that stands alone."""
    asked = [item.text for item in turn.history if item.kind is Kind.REQUEST][:-1]
    asked = [text for text in asked if calls_for_a_search(text, RetrievalPolicy())]

    earlier: list[str] = []
    while asked and is_follow_up(request) and len(earlier) < _MOST_EARLIER:
        request = asked.pop()
        earlier.insert(0, request[-_LONGEST_EARLIER:])
    return " ".join(earlier)
