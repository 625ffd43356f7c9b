"""Makes one search of a turn, and records what it found."""

import time
from collections.abc import Sequence

from loadplan.blocking import compute
from loadplan.core.access import inherit
from loadplan.core.events import Retrieved
from loadplan.core.filters import Where, all_of
from loadplan.core.items import Item, Kind
from loadplan.core.search import LONGEST_QUESTION, Found, Query
from loadplan.retrievers.document_tools import DocumentTools
from loadplan.retrievers.follow_ups import Question
from loadplan.runtime.evidence import keep_evidence, redact, with_figures
from loadplan.runtime.history import result_room
from loadplan.runtime.session import Session
from loadplan.runtime.summaries import abridge

_FRAME_TOKENS = 100
"""What a label and a note take of a result's room."""


def document_tools(session: Session) -> DocumentTools:
    room = max(result_room(session) - _FRAME_TOKENS, _FRAME_TOKENS)
    query = _query(session, Question(""), {})
    hides = session.policy.redaction.enabled

    def shown(text: str) -> str:
        return redact(session, Item(kind=Kind.NOTICE, text=text)).text if hides else text

    return session.services.search.documents(query, room, session.counter.count_text, shown)


async def search(
    session: Session, question: Question, where: Where, group: str, *, asked: bool = False
) -> tuple[int, Found]:
    """Search, and store the passages. Return them with the search's number in the ledger."""
    started = time.perf_counter()
    found = await _find(session, _query(session, question, where), asked)
    seconds = time.perf_counter() - started

    label = inherit(session.caller.tenant, [item.label for item in question.sources])
    known = {item.text: item.ref for item in question.sources if item.ref}

    def ref_of(text: str) -> str:
        return known.get(text) or session.put(Item(kind=Kind.NOTICE, text=text, label=label)).ref

    with session.stores.database.write():
        stored = [keep_evidence(session, item).replace(group=group) for item in found.items]
        needs = tuple((need.span, ref_of(need.question)) for need in found.needs)
        event = Retrieved(
            query=ref_of(question.text),
            found=tuple(item.slot().replace(asked=asked) for item in stored),
            displaced=found.displaced,
            needs=needs,
            dates=found.dates,
            notes=found.notes,
            seconds=seconds,
        )
        return session.record(event), found.replace(items=tuple(stored))


def prepared(session: Session, passages: Sequence[Item]) -> list[Item]:
    """Return passages with their images, and redacted."""
    return [redact(session, with_figures(session, item)) for item in passages]


def _query(session: Session, question: Question, where: Where) -> Query:
    return Query(
        text=question.text,
        context=question.context,
        caller=session.caller,
        as_of=session.as_of,
        date_given=session.thread.as_of is not None,
        where=all_of(session.thread.where, where),
    )


async def _find(session: Session, query: Query, asked: bool) -> Found:
    searcher, policy = session.services.search, session.policy
    found = await compute(searcher.find, query, await searcher.retrieve_external(query))
    found = found.replace(items=tuple(prepared(session, found.items)))

    # A chat model sees a conflict for itself, and better than the local extractor does.
    is_wanted = policy.retrieval.find_conflicts or policy.answer.settle_by
    if policy.answer.checks("conflict") and (is_wanted or not session.services.model.is_generative):
        found = await compute(searcher.parts.mark_conflicts, found, policy)

    if policy.packing.summarise and not asked:
        question = f"{query.context} {query.text[:LONGEST_QUESTION]}".strip()
        found = await abridge(session, question, found)
    return found
