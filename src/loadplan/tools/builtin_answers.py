"""Answers the built-in tools."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from loadplan.blocking import compute
from loadplan.context.assembly.cost import cut
from loadplan.context.assembly.evidence_packer import worth_showing
from loadplan.context.budget import history_budget, result_room
from loadplan.context.compaction import recall
from loadplan.context.evidence import keep_evidence, said_and_read, searches
from loadplan.context.memory.in_turn import as_shown, propose_memory, readable_memories
from loadplan.context.memory.memories import Memories
from loadplan.context.memory.search import LATEST_MESSAGES, Past, closest, written_out
from loadplan.context.model_calls import latest_manifest
from loadplan.context.redaction import real_call
from loadplan.context.run import Run
from loadplan.context.state import PendingCall
from loadplan.core.access import Label, Trust, inherit
from loadplan.core.errors import InputError
from loadplan.core.events import Retrieved
from loadplan.core.filters import parse_where
from loadplan.core.items import (
    Evidence,
    Item,
    Kind,
    Outcome,
    Proposal,
    Span,
    ToolResult,
    evidence_among,
)
from loadplan.core.search import LONGEST_QUESTION, OLD_VERSION
from loadplan.retrievers.document_tools import ToolAnswer
from loadplan.retrievers.follow_ups import Question
from loadplan.retrievers.searching import document_tools, prepared, search
from loadplan.text.excerpts import line_number, line_span
from loadplan.tools.action import Action
from loadplan.tools.builtin import (
    FIND,
    GREP,
    LIST,
    NAMES,
    OPEN,
    PAST,
    PLAN,
    RECALL,
    REMEMBER,
    SEARCH,
)
from loadplan.tools.offer import ranker_of
from loadplan.tools.results import CallResult

_PAGE_FRAME = 40
_SHORTEST_PAGE = 100
_HITS_TOKENS = 2000
_MOST_TOOLS = 5
_MOST_PASSAGES = 5


@dataclass(frozen=True)
class _Call:
    run: Run
    pending: PendingCall
    proposal: Proposal
    args: dict[str, Any]
    beside: Sequence[CallResult]
    """The results of the calls that came before it in its step."""

    def result(
        self,
        text: str,
        outcome: Outcome = Outcome.DONE,
        labels: Sequence[Label] = (),
        passages: Sequence[Evidence] = (),
    ) -> CallResult:
        """Return a result whose text drew on these labels, and that shows these stored passages."""
        label = inherit(self.run.caller.tenant, [self.proposal.label, *labels])
        trust = Trust.PUBLIC if any(each.untrusted for each in labels) else Trust.TRUSTED
        item = self.proposal.to(
            ToolResult, ref="", text=text, outcome=outcome, label=label, trust=trust
        )
        return CallResult(self.pending, item, passages=tuple(passages))


async def answer_built_in(
    run: Run,
    pending: PendingCall,
    proposal: Proposal,
    action: Action,
    beside: Sequence[CallResult],
) -> CallResult:
    call = _Call(run, pending, proposal, action.normal(proposal.call.args), beside)
    try:
        return await _ANSWERS[action.name](call)
    except InputError as error:
        return call.result(str(error), Outcome.FAILED)


async def _search_sources(call: _Call) -> CallResult:
    run, text, where = call.run, call.args["query"], parse_where(call.args["where"])
    may_explain = where and not run.agent.search.has_retrievers
    if may_explain and (none := await compute(document_tools(run).why_none, where)):
        return _from_documents(call, none)

    question = Question(text, _date_of_request(run), (call.proposal.replace(ref=""),))
    _, found = await search(run, question, where, call.pending.group, asked=True)
    best = worth_showing(found.items, text, run.policy.packing, _MOST_PASSAGES)

    shown = _shown_whole(call)
    new = [item for item in best if item.ref not in shown]
    lines = [f"The best {len(best)}, of {len(found.items)} found." if best else "Nothing matches."]
    if again := [shown[item.ref] for item in best if item.ref in shown]:
        lines.append(f"Shown above: {', '.join(again)}.")

    # Of a source that was only edited, the current version was searched, so nothing is missing.
    stale = dict.fromkeys(
        (each.source_id, each.detail) for each in found.displaced if each.detail != OLD_VERSION
    )
    lines += [f"Not shown, because it is {detail}: {source}." for source, detail in stale]
    named = Label(sources=tuple(source for source, _ in stale))
    return call.result(" ".join(lines), labels=[named], passages=new)


async def _list_documents(call: _Call) -> CallResult:
    tools, args = document_tools(call.run), call.args
    where = parse_where(args["where"])
    answer = await compute(tools.list_documents, where, args["fields"], args["offset"])
    return _from_documents(call, answer)


async def _grep_documents(call: _Call) -> CallResult:
    tools, args = document_tools(call.run), call.args
    answer = await compute(tools.grep, args["pattern"], parse_where(args["where"]), args["offset"])
    return _from_documents(call, answer)


async def _open_document(call: _Call) -> CallResult:
    name, section, lines = (
        call.args[each][:LONGEST_QUESTION] for each in ("document", "section", "lines")
    )
    if isinstance(item := _item_with_handle(call.run, name), Evidence):
        name = item.passage.source_id
    answer = await compute(document_tools(call.run).open, name, section, lines)
    return _from_documents(call, answer)


async def _recall(call: _Call) -> CallResult:
    run, args = call.run, call.args
    if not args["handle"]:
        return _hits(call, run.eligible(_conversation(run)))
    if (item := _item_with_handle(run, args["handle"])) is None:
        return call.result("Nothing has that handle.", Outcome.FAILED)
    if args["query"] and not args["lines"]:
        return _hits(call, [item])
    if (source := evidence_among([item])) and not (args["offset"] or args["lines"]):
        return call.result("The source follows.", passages=source)

    span: Span | None = (min(max(args["offset"], 0), len(item.text)), len(item.text))
    if args["lines"]:
        span = line_span(item.text, args["lines"])
    if span is None:
        last = line_number(item.text, len(item.text))
        return call.result(f'It has lines "1-{last}".', Outcome.FAILED)

    text, asked = item.text[slice(*span)], call.proposal.call
    rest = item.to(ToolResult, kind=Kind.TOOL_RESULT, text=text, call=asked, outcome=Outcome.DONE)
    fits = cut(rest, result_room(run) - _PAGE_FRAME, run.counter).shown
    return _made_from(call, [item], recall.page(item, span, max(len(fits), _SHORTEST_PAGE)))


async def _find_tools(call: _Call) -> CallResult:
    run, agent = call.run, call.run.agent
    allowed = agent.catalog.allowed(run.caller)
    ranked = await compute(ranker_of(agent).rank, call.args["query"], allowed)

    found = ranked[: min(_MOST_TOOLS, max(run.policy.tools.max_shown // 2, 1))]
    run.state.offer.found_tools = [action.name for action in found]
    labels = [agent.schema(action).label for action in found]
    return call.result(f"Now on offer: {', '.join(run.state.offer.found_tools)}.", labels=labels)


async def _remember(call: _Call) -> CallResult:
    args = REMEMBER.normal(real_call(call.proposal).args)
    outcome, text, quoted = propose_memory(call.run, call.proposal, args)
    return _quoting(call.result(text, outcome, [item.label for item in quoted]), quoted)


async def _search_past(call: _Call) -> CallResult:
    run, query, shown = call.run, call.args["query"], _shown_whole(call)
    memories = [held.item for held in readable_memories(run)]
    ranked = await compute(closest, run.stores, memories, [query]) if memories else []
    passages = [each for each in as_shown(run, ranked[:_MOST_PASSAGES]) if each.ref not in shown]

    # The thread on which a forgotten memory was made still has the user's words.
    past = Past(run, Memories(run.stores, run.caller.tenant).threads_of_erased(run.caller.user))
    turns = await compute(past.closest_turns, query)
    searched = "" if past.is_whole else f", among the latest {LATEST_MESSAGES:,} messages"
    heading = f"The closest earlier turns{searched}:" if turns else "There are no earlier turns."

    text = "\n\n".join([heading, *(written_out(turn, query) for turn in turns)])
    said = [item for turn in turns for item in turn.messages]
    return call.result(text, labels=[item.label for item in said], passages=passages)


def _quoting(result: CallResult, quoted: Sequence[Item]) -> CallResult:
    """Return a result that is trusted no more than a note of the model's that it quotes."""
    if all(item.trust is not Trust.PUBLIC for item in quoted):
        return result
    return CallResult(result.pending, result.item.replace(trust=Trust.PUBLIC))


async def _keep_plan(call: _Call) -> CallResult:
    # It is pinned, so a long one would leave no room for the work.
    most = history_budget(call.run) // 4
    if call.run.counter.count_text(str(call.args["steps"])) > most:
        return call.result(f"Not kept: over {most} tokens.", Outcome.FAILED)
    return call.result("Kept.")


_ANSWERS: Mapping[str, Callable[[_Call], Awaitable[CallResult]]] = {
    SEARCH.name: _search_sources,
    LIST.name: _list_documents,
    GREP.name: _grep_documents,
    OPEN.name: _open_document,
    RECALL.name: _recall,
    FIND.name: _find_tools,
    REMEMBER.name: _remember,
    PAST.name: _search_past,
    PLAN.name: _keep_plan,
}


def _from_documents(call: _Call, answer: ToolAnswer) -> CallResult:
    """Store and record the passages of a document tool's answer, and return it as a result."""
    run = call.run
    passages = [keep_evidence(run, item) for item in prepared(run, answer.passages)]
    if passages:
        asked = " ".join(str(value) for value in call.args.values() if value)
        query = run.put(Item(kind=Kind.NOTICE, text=asked, label=call.proposal.label))
        slots = (item.slot().replace(group=call.pending.group, asked=True) for item in passages)
        run.record(Retrieved(query=query.ref, found=tuple(slots)))

    outcome = Outcome.FAILED if answer.failed else Outcome.DONE
    return call.result(answer.text, outcome, [answer.label(run.caller.tenant)], passages)


def _shown_whole(call: _Call) -> dict[str, str]:
    """Return, by ref, how to name each passage that the model has whole or is about to get."""
    kept = latest_manifest(call.run).items
    earlier = {each.ref: each.handle for each in kept if each.spans is None and each.handle}
    beside = (item.ref for result in call.beside for item in result.passages)
    return dict.fromkeys(beside, "one of the last result") | earlier


def _date_of_request(run: Run) -> str:
    """Return the date that the request asks about, which a search keeps unless it names another."""
    if run.state.thread.as_of is not None:
        return ""
    dates = {date for each in searches(run) for date in each.dates}
    is_dated = any(slot.as_of for each in searches(run) for slot in each.found)
    return f"as of {dates.pop().date()}" if len(dates) == 1 and is_dated else ""


def _item_with_handle(run: Run, handle: str) -> Item | None:
    slot = run.stores.handles.find(run.thread_id, handle)
    return next(iter(run.eligible(run.stores.contents.load([slot] if slot else []))), None)


def _hits(call: _Call, items: list[Item]) -> CallResult:
    characters = min(result_room(call.run), _HITS_TOKENS) * 2
    return _made_from(call, *recall.search(items, call.args["query"], characters))


def _made_from(call: _Call, items: list[Item], text: str) -> CallResult:
    result = call.result(text, labels=[item.label for item in items])
    trust = max((item.trust for item in items), key=list(Trust).index, default=Trust.TRUSTED)
    refs = tuple(item.ref for item in items)
    return CallResult(call.pending, result.item.replace(trust=trust, derived_from=refs))


def _conversation(run: Run) -> list[Item]:
    """Return all that was said and read on this branch, but not what was only recalled."""
    items = said_and_read(run)
    notes = NAMES - {LIST.name}
    return [i for i in items if not isinstance(i, ToolResult) or i.call.name not in notes]
