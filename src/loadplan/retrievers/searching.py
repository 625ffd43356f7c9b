"""Chooses a turn's profile, makes its searches, and records what they found."""

import json
import time
from collections.abc import Sequence
from datetime import datetime
from itertools import takewhile

from loadplan.blocking import compute
from loadplan.context.assembly.layout import current_request
from loadplan.context.budget import result_room
from loadplan.context.compaction.summary import abridge
from loadplan.context.evidence import (
    keep_evidence,
    redact,
    searches,
    with_figures,
)
from loadplan.context.model_calls import call_outside_step, reply_label
from loadplan.context.run import Run
from loadplan.core.access import Caller, inherit
from loadplan.core.events import Retrieved
from loadplan.core.filters import Where, all_of
from loadplan.core.items import Evidence, Item, Kind, Slot
from loadplan.core.search import LONGEST_QUESTION, Found, Need, Query
from loadplan.policies.policy import Policy, QuestionKind
from loadplan.policies.retrieval import RetrievalPolicy
from loadplan.retrievers.document_tools import DocumentTools
from loadplan.retrievers.follow_ups import (
    Question,
    is_small_talk,
    may_follow_up,
    spaced,
    standalone,
)
from loadplan.retrievers.query_parser import parse_query

_FRAME_TOKENS = 100
"""What a label and a note take of a result's room."""
_INSTRUCTION = "You write search queries. You never answer the conversation."
_ASKING = (
    "Rewrite my last message as one question that can be understood without this conversation. "
    "Keep its language, names, numbers and dates, and correct its typos. Reply with that alone."
)
_MOST_MESSAGES = 6
_LONGEST_QUERY = 500


def choose_profile(policy: Policy, request: str, caller: Caller, now: datetime) -> str:
    """Return the profile of the first route that applies, or else the policy's own."""
    if not policy.routes:
        return policy.profile

    question = request[:LONGEST_QUESTION]
    kinds, spoken = _kinds(question, now), spaced(question)
    for route in policy.routes:
        if (
            caller.holds_any(route.roles)
            and (not route.kinds or kinds.intersection(route.kinds))
            and (not route.words or any(f" {spaced(w)}" in f" {spoken}" for w in route.words))
        ):
            return route.profile
    return policy.profile


def _kinds(question: str, now: datetime) -> set[QuestionKind]:
    needs = parse_query(question, RetrievalPolicy(), now)
    kinds: set[QuestionKind] = {need.kind for need in needs}
    return kinds | {"dated"} if any(need.date for need in needs) else kinds


def document_tools(run: Run) -> DocumentTools:
    room = max(result_room(run) - _FRAME_TOKENS, _FRAME_TOKENS)
    query = _query(run, Question(""), {})
    hides = run.policy.redaction.enabled

    def shown(text: str) -> str:
        return redact(run, Item(kind=Kind.NOTICE, text=text)).text if hides else text

    return run.agent.search.documents(query, room, run.counter.count_text, shown)


async def search(
    run: Run, question: Question, where: Where, group: str, *, asked: bool = False
) -> tuple[int, Found]:
    """Search, and store the passages. Return them with the search's number in the ledger."""
    started = time.perf_counter()
    query = _query(run, question, where)
    found = await _find(run, query, asked)
    seconds = time.perf_counter() - started

    label = inherit(run.caller.tenant, [item.label for item in question.sources])
    known = {item.text: item.ref for item in question.sources if item.ref}

    def ref_of(text: str) -> str:
        return known.get(text) or run.put(Item(kind=Kind.NOTICE, text=text, label=label)).ref

    with run.stores.database.write():
        stored = [keep_evidence(run, item).replace(group=group) for item in found.items]
        needs = tuple((need.span, ref_of(need.question)) for need in found.needs)
        event = Retrieved(
            query=ref_of(question.text),
            where=run.put_filter(query.where, label),
            found=tuple(item.slot().replace(asked=asked) for item in stored),
            displaced=found.displaced,
            needs=needs,
            dates=found.dates,
            notes=found.notes,
            seconds=seconds,
        )
        return run.record(event), found.replace(items=tuple(stored))


def prepared(run: Run, passages: Sequence[Evidence]) -> list[Evidence]:
    """Return passages with their images, and redacted."""
    return [redact(run, with_figures(run, item)) for item in passages]


def _query(run: Run, question: Question, where: Where) -> Query:
    return Query(
        text=question.text,
        context=question.context,
        caller=run.caller,
        as_of=run.as_of,
        date_given=run.state.thread.as_of is not None,
        where=all_of(run.state.thread.where, where),
    )


async def _find(run: Run, query: Query, asked: bool) -> Found:
    searcher, policy = run.agent.search, run.policy
    found = await compute(searcher.find, query, await searcher.retrieve_external(query))
    found = found.replace(items=tuple(prepared(run, found.items)))

    # A chat model sees a conflict for itself, and better than the local extractor does.
    is_wanted = policy.retrieval.find_conflicts or policy.answer.settle_by
    if policy.answer.checks("conflict") and (is_wanted or not run.agent.model.is_generative):
        found = await compute(searcher.parts.mark_conflicts, found, policy)

    if policy.packing.summarise and not asked:
        question = f"{query.context} {query.text[:LONGEST_QUESTION]}".strip()
        found = await abridge(run, question, found)
    return found


async def retrieve(run: Run) -> None:
    """Search for the turn's request, before the model has asked for anything."""
    wanted, run.state.search.wanted = run.state.search.wanted, []
    request, contents = run.history.request, run.stores.contents
    if not run.agent.search.available(run.caller.tenant):
        return

    for each in wanted:
        if each.query != request.ref:
            # Up to release 0.2, a checkpoint could hold a search that the model had asked for.
            asked, where = (contents.item(ref, Kind.NOTICE) for ref in (each.query, each.where))
            question, narrowed = Question(asked.text, "", (asked,)), json.loads(where.text or "{}")
        elif _calls_for_a_search(run):
            question, narrowed = await _rewritten(run) or _question(run), {}
        else:
            continue

        number, _ = await search(run, question, narrowed, request.group)
        run.state.search.searches.append(number)


def _calls_for_a_search(run: Run) -> bool:
    setting = run.policy.retrieval.search
    return setting == "always" or (setting == "auto" and not is_small_talk(_question(run).text))


def _question(run: Run) -> Question:
    request = run.history.request
    if not may_follow_up(request.text):
        return Question(request.text, sources=(request,))
    earlier = takewhile(lambda item: item is not request, run.history)
    return standalone([*run.eligible(list(earlier)), request])


async def _rewritten(run: Run) -> Question | None:
    """Have the model rewrite the request to stand alone.

    Return None if the policy does not ask for it, or if the model gave nothing usable.
    """
    if not (run.policy.retrieval.rewrite and run.agent.model.is_generative):
        return None

    said = [i for i in run.history if i.kind in (Kind.REQUEST, Kind.REPLY) and not i.carried]
    said = said[: said.index(current_request(said)) + 1][-_MOST_MESSAGES:]
    put = run.stores.contents.put
    items = [
        put(Item(kind=Kind.INSTRUCTION, text=_INSTRUCTION), None),
        *said,
        put(Item(kind=Kind.REQUEST, text=_ASKING), None),
    ]
    if (called := await call_outside_step(run, items, "rewrite")) is None:
        return None

    reply, packet = called
    text = reply.text.rpartition("</think>")[2].strip()
    if reply.cut_off or reply.refusal or not 0 < len(text) <= _LONGEST_QUERY:
        return None
    label = reply_label(packet, run.caller.tenant)
    return Question(text, sources=(Item(kind=Kind.NOTICE, text=text, label=label),))


def needs_of(run: Run) -> tuple[Need, ...] | None:
    """Return what the request was searched as, or None if that is not known. Small talk has ()."""
    made = searches(run)
    if not made:
        return () if is_small_talk(run.history.request.text) else None

    items = run.stores.contents.load([Slot(ref=ref, kind=Kind.NOTICE) for _, ref in made[0].needs])
    if not items or len(run.eligible(items)) < len(items):
        return None
    pairs = zip(made[0].needs, items, strict=True)
    return tuple(Need(span=span, question=item.text) for (span, _), item in pairs)


async def overview(run: Run) -> list[Item]:
    """Tell the model what its document tools can read. It is made afresh, under today's access."""
    text = await compute(lambda: document_tools(run).overview())
    item = Item(kind=Kind.NOTICE, text=text, label=run.own_label, pinned=True)
    return [run.put(item)]
