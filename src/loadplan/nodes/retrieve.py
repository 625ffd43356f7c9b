"""Makes the searches that are wanted, and records what each found."""

import time

from loadplan.assembly.layout import current_request
from loadplan.assembly.query_parser import is_follow_up, parse_query
from loadplan.assembly.routing import calls_for_a_search
from loadplan.blocking import compute
from loadplan.core.events import ModelCalled, Retrieved
from loadplan.core.items import Kind, Slot
from loadplan.core.search import LONGEST_QUESTION, Query
from loadplan.policies.retrieval import RetrievalPolicy
from loadplan.retrievers.conflicts import mark_conflicts
from loadplan.runtime.evidence import keep_evidence, redact, with_figures
from loadplan.runtime.history import send_back
from loadplan.runtime.node import node
from loadplan.runtime.session import Session
from loadplan.runtime.state import PendingSearch
from loadplan.runtime.summaries import abridge

_MORE_FOUND = "A further search found more sources, shown above. Answer again."
_MOST_EARLIER = 3
_LONGEST_EARLIER = 300


@node(reads=["reply"], writes=["search", "request", "provenance"])
async def retrieve(session: Session) -> str:
    wanted, session.search.wanted = session.search.wanted, []
    request = current_request(session.history)
    if not calls_for_a_search(request.text, session.policy.retrieval):
        wanted = [each for each in wanted if each.query != request.ref]
    if not wanted or not session.services.search.available(session.caller.tenant):
        return "eligibility"

    held = {
        slot.ref for seq in session.search.searches for slot in session.event(seq, Retrieved).found
    }
    found = [slot for each in wanted for slot in await _search(session, each)]
    if session.request.manifest:
        session.request.since_previous = "a new search changed the evidence"
    if not session.reply.called or session.search.looked_again != session.reply.called:
        return "eligibility"

    # The model said that evidence was missing. It is asked again only if there is more to show.
    if not any(slot.ref not in held and (slot.score or 0) > 0 for slot in found):
        return "validate"
    send_back(session, session.event(session.reply.called, ModelCalled), _MORE_FOUND)
    return "eligibility"


async def _search(session: Session, wanted: PendingSearch) -> tuple[Slot, ...]:
    started = time.perf_counter()
    text = session.stores.contents.item(wanted.query, Kind.REQUEST).text
    query = _query(session, text, is_request=wanted.query == current_request(session.history).ref)
    question = f"{query.context} {text[:LONGEST_QUESTION]}".strip()

    search = session.services.search
    found = await compute(search.find, query, await search.retrieve_external(query))
    found = found.replace(
        items=tuple(redact(session, with_figures(session, item)) for item in found.items)
    )
    if session.policy.answer.checks("conflict"):
        found = await compute(mark_conflicts, question, found, session.policy)
    if session.policy.packing.summarise:
        found = await abridge(session, question, found)
    seconds = time.perf_counter() - started

    with session.stores.database.write():
        stored = [keep_evidence(session, item) for item in found.items]
        slots = tuple(item.slot().replace(group=wanted.group) for item in stored)
        event = Retrieved(
            query=wanted.query, found=slots, displaced=found.displaced, seconds=seconds
        )
        session.search.searches.append(session.record(event))
    return slots


def _query(session: Session, text: str, *, is_request: bool) -> Query:
    given = session.thread.as_of is not None
    query = Query(text=text, caller=session.caller, as_of=session.as_of, date_given=given)
    if is_request:
        return query.replace(context=_context(session, text))
    if given:
        return query

    # A later search is for the request's date, unless it names another.
    dated = parse_query(
        current_request(session.history).text, session.policy.retrieval, session.now
    )
    dates = {need.date.moment for need in dated if need.date}
    found = [
        slot for seq in session.search.searches for slot in session.event(seq, Retrieved).found
    ]
    if len(dates) == 1 and any(slot.as_of for slot in found):
        return query.replace(context=f"as of {dates.pop().date()}")
    return query


def _context(session: Session, request: str) -> str:
    """Return the earlier requests that a follow-up goes on from, back to one that stands alone."""
    asked = [item.text for item in session.history if item.kind is Kind.REQUEST][:-1]
    asked = [text for text in asked if calls_for_a_search(text, RetrievalPolicy())]

    earlier: list[str] = []
    while asked and is_follow_up(request) and len(earlier) < _MOST_EARLIER:
        request = asked.pop()
        earlier.insert(0, request[-_LONGEST_EARLIER:])
    return " ".join(earlier)
