"""Makes the searches that are wanted, and records what each found."""

import json
import time
from itertools import takewhile

from loadplan.assembly.follow_ups import Question, may_follow_up, standalone
from loadplan.assembly.layout import current_request
from loadplan.assembly.query_parser import parse_query
from loadplan.assembly.routing import calls_for_a_search
from loadplan.blocking import compute
from loadplan.core.access import inherit
from loadplan.core.events import ModelCalled, Retrieved
from loadplan.core.filters import all_of
from loadplan.core.items import Item, Kind, Slot
from loadplan.core.search import LONGEST_QUESTION, Found, Query
from loadplan.retrievers.conflicts import mark_conflicts
from loadplan.runtime.evidence import keep_evidence, redact, searches, with_figures
from loadplan.runtime.history import send_back
from loadplan.runtime.node import node
from loadplan.runtime.rewriting import rewritten
from loadplan.runtime.session import Session
from loadplan.runtime.state import PendingSearch
from loadplan.runtime.summaries import abridge

_MORE_FOUND = "A further search found more sources, shown above. Answer again."


@node(reads=["reply"], writes=["search", "request", "provenance"])
async def retrieve(session: Session) -> str:
    wanted, session.search.wanted = session.search.wanted, []
    request = current_request(session.history)
    if not calls_for_a_search(_question(session).text, session.policy.retrieval):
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
    started, contents = time.perf_counter(), session.stores.contents
    asked = contents.item(wanted.query, Kind.REQUEST)
    if wanted.query == current_request(session.history).ref:
        question = await rewritten(session) or _question(session)
    else:
        question = Question(asked.text, _date_of_request(session), (asked,))

    own = contents.item(wanted.where, Kind.NOTICE) if wanted.where else None
    query = Query(
        text=question.text,
        context=question.context,
        caller=session.caller,
        as_of=session.as_of,
        date_given=session.thread.as_of is not None,
        where=all_of(session.thread.where, json.loads(own.text) if own and not own.erased else {}),
    )
    found = await _find(session, query)
    seconds = time.perf_counter() - started

    label = inherit(session.caller.tenant, [item.label for item in question.sources])

    def ref_of(text: str) -> str:
        is_new = text != asked.text
        return (
            session.put(Item(kind=Kind.NOTICE, text=text, label=label)).ref if is_new else asked.ref
        )

    with session.stores.database.write():
        stored = [keep_evidence(session, item) for item in found.items]
        slots = tuple(item.slot().replace(group=wanted.group) for item in stored)
        needs = tuple((need.span, ref_of(need.question)) for need in found.needs)
        event = Retrieved(
            query=ref_of(question.text),
            found=slots,
            displaced=found.displaced,
            needs=needs if any(ref != asked.ref for _, ref in needs) else (),
            notes=found.notes,
            seconds=seconds,
        )
        session.search.searches.append(session.record(event))
    return slots


async def _find(session: Session, query: Query) -> Found:
    search = session.services.search
    found = await compute(search.find, query, await search.retrieve_external(query))
    found = found.replace(
        items=tuple(redact(session, with_figures(session, item)) for item in found.items)
    )
    if session.policy.answer.checks("conflict"):
        found = await compute(mark_conflicts, found, session.policy)
    if session.policy.packing.summarise:
        found = await abridge(
            session, f"{query.context} {query.text[:LONGEST_QUESTION]}".strip(), found
        )
    return found


def _question(session: Session) -> Question:
    request = current_request(session.history)
    if not may_follow_up(request.text):
        return Question(request.text, sources=(request,))
    earlier = takewhile(lambda item: item is not request, session.history)
    return standalone([*session.eligible(list(earlier)), request])


def _date_of_request(session: Session) -> str:
    """A later search is for the request's date, unless it names another."""
    if session.thread.as_of is not None:
        return ""
    request = current_request(session.history)
    parts = parse_query(request.text, session.policy.retrieval, session.now)
    dates = {part.date.moment for part in parts if part.date}
    is_dated = any(slot.as_of for search in searches(session) for slot in search.found)
    return f"as of {dates.pop().date()}" if len(dates) == 1 and is_dated else ""
