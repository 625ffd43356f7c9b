"""Searches for the turn's request, before the model has asked for anything."""

import json
from itertools import takewhile

from loadplan.assembly.layout import current_request
from loadplan.core.items import Kind
from loadplan.retrievers.follow_ups import Question, may_follow_up, standalone
from loadplan.retrievers.routing import calls_for_a_search
from loadplan.runtime.node import node
from loadplan.runtime.rewriting import rewritten
from loadplan.runtime.searching import search
from loadplan.runtime.session import Session


@node(reads=["reply"], writes=["search", "request", "provenance"])
async def retrieve(session: Session) -> str:
    wanted, session.search.wanted = session.search.wanted, []
    request, contents = current_request(session.history), session.stores.contents
    if not session.services.search.available(session.caller.tenant):
        return "eligibility"

    for each in wanted:
        if each.query != request.ref:
            # Up to release 0.2, a checkpoint could hold a search that the model had asked for.
            asked, where = (contents.item(ref, Kind.NOTICE) for ref in (each.query, each.where))
            question, narrowed = Question(asked.text, "", (asked,)), json.loads(where.text or "{}")
        elif calls_for_a_search(_question(session).text, session.policy.retrieval):
            question, narrowed = await rewritten(session) or _question(session), {}
        else:
            continue

        number, _ = await search(session, question, narrowed, request.group)
        session.search.searches.append(number)
    return "eligibility"


def _question(session: Session) -> Question:
    request = current_request(session.history)
    if not may_follow_up(request.text):
        return Question(request.text, sources=(request,))
    earlier = takewhile(lambda item: item is not request, session.history)
    return standalone([*session.eligible(list(earlier)), request])
