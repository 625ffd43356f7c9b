"""Makes an eval case of a thread, so that a failure in production becomes a regression test."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from functools import partial
from typing import NamedTuple

from loadplan.context.redaction import PLACEHOLDER, real_call, real_text
from loadplan.core import events as ev
from loadplan.core.answer import Answer, Status
from loadplan.core.errors import InputError
from loadplan.core.items import AnyItem, Item, Kind, Outcome, Proposal, ToolResult
from loadplan.core.paging import every_row
from loadplan.core.values import Json
from loadplan.listings.feedback import list_feedback
from loadplan.storage.stores import Stores
from loadplan.tools.builtin import NAMES
from loadplan.tracing.calls import filter_of

_NOT_RUN = (Outcome.REJECTED, Outcome.ANSWERED, Outcome.CANCELLED)


class _Step(NamedTuple):
    """A call of one of the app's tools, and what came of it."""

    seq: int
    ran: Json | None
    """The call as the tool got it, if it did."""
    result: ToolResult
    decision: Json | None


def case_of(stores: Stores, thread: str, head: int | None = None) -> Json:
    """Return the turns that lead to `head`.

    The case expects what the last one did, or if its feedback is bad, another answer.
    """
    stores.threads.get(thread)
    kinds = (ev.TurnStarted, ev.TurnEnded, ev.Settled, ev.LeftOpen)
    entries = stores.ledger.entries(thread, *kinds, head=head or stores.ledger.head(thread))
    starts = {each.seq: each.event for each in entries if isinstance(each.event, ev.TurnStarted)}
    if not starts:
        raise InputError(f'Thread "{thread}" has no turn to make a case of.')

    *earlier, question = [
        _load(stores, thread, each.request, Kind.REQUEST, Item).text for each in starts.values()
    ]
    first, last, ended = starts[min(starts)], starts[max(starts)], entries[-1].event
    answer = (
        stores.contents.record(ended.answer, Answer) if isinstance(ended, ev.TurnEnded) else None
    )
    steps = list(_steps(stores, thread, entries))
    expected = expectation_of(answer or Answer(status=Status.ANSWERED))
    if steps:
        expected |= _expected_calls([step for step in steps if step.seq > max(starts)])

    given = every_row(partial(list_feedback, stores, None, bad=True, thread=thread))
    feedback = next((each for each in given if each.seq == entries[-1].seq), None)
    if feedback and answer:
        expected = _expectation_against(answer)

    case = {
        "case_id": f"{thread}-{feedback.seq}" if feedback else thread,
        "turns": earlier,
        "question": question,
        "caller": asdict(last.caller),
        "as_of": last.as_of and last.as_of.isoformat(),
        "where": filter_of(stores, last.where),
        "history": [
            {"role": "user" if item.kind is Kind.REQUEST else "assistant", "content": item.text}
            for item in stores.contents.load(first.imported)
            if item.kind in (Kind.REQUEST, Kind.REPLY) and item.text
        ],
        "recorded": [step.ran | _outcome(step.result) for step in steps if step.ran],
        "decisions": [step.decision for step in steps if step.decision],
        "expected": expected,
        "reply_then": answer.answer if answer else "",
        "feedback": feedback and feedback.model_dump(include={"score", "comment"}),
    }
    return {key: value for key, value in case.items() if value}


def expectation_of(answer: Answer) -> Json:
    """Return what a case expects of a turn that should end as this one did."""
    cited = dict.fromkeys(each.source_id for each in answer.citations)
    documents = [each for each in cited if not each.startswith("tool:")]
    return {"status": answer.status.value} | ({"must_cite": documents} if documents else {})


def _expectation_against(answer: Answer) -> Json:
    """Return the least that can be expected in place of a bad answer: one that differs from it."""
    is_an_answer = answer.status is Status.ANSWERED and answer.answer.strip()
    return {"status": Status.ANSWERED.value} | (
        {"none_of": [answer.answer]} if is_an_answer else {}
    )


def _expected_calls(steps: Sequence[_Step]) -> Json:
    ran = [(step.ran, step.result) for step in steps if step.ran]
    reads = [call for call, result in ran if not result.writes]
    effects = [call for call, result in ran if result.writes and result.outcome is Outcome.DONE]
    return ({"calls": reads} if reads else {}) | {"effects": effects}


def _steps(stores: Stores, thread: str, entries: Sequence[ev.Entry]) -> Iterator[_Step]:
    """Yield each action once, as it would go in a run with no crash and no fork."""
    settled: dict[str, tuple[int, ev.Settled]] = {}
    for entry in entries:
        # A receipt stands for the tool's own result, unless that is on this branch too.
        if not isinstance(event := entry.event, ev.Settled) or event.tool in NAMES:
            continue
        if event.by == "tool" or event.action not in settled:
            settled[event.action] = entry.seq, event

    for seq, event in settled.values():
        if event.outcome is not Outcome.DENIED:
            yield _step(stores, thread, seq, event)


def _step(stores: Stores, thread: str, seq: int, settled: ev.Settled) -> _Step:
    ledger = stores.ledger
    result = _load(stores, thread, settled.result.ref, Kind.TOOL_RESULT, ToolResult)
    rulings = ledger.events(thread, ev.Gated, subject=settled.proposal or settled.action)
    proposed = _call(
        _load(stores, thread, rulings[0].call, Kind.TOOL_RESULT, Proposal) if rulings else result
    )

    # What ran may have been decided on another branch. A refusal holds only on its own.
    is_run = settled.outcome not in _NOT_RUN
    decided = ledger.events(
        thread, ev.Decided, head=None if is_run else seq, subject=settled.action
    )
    note = "".join(stores.contents.item(each.note, Kind.NOTICE).text for each in decided[-1:])

    if not is_run:
        kind = "respond" if settled.outcome is Outcome.ANSWERED else "reject"
        return _Step(seq, None, result, _decision(kind, proposed, note))
    if any(each.decision == "edit" for each in decided) and (edited := _call(result)) != proposed:
        decision = _decision("edit", proposed, result.remark) | {"args": edited["args"]}
        return _Step(seq, edited, result, decision)
    approval = _decision("approve", proposed, result.remark) if decided else None
    return _Step(seq, proposed, result, approval)


def _decision(kind: str, call: Json, message: str) -> Json:
    return {"type": kind, "call": call} | ({"message": message} if message else {})


def _load(stores: Stores, thread: str, ref: str, kind: Kind, cls: type[AnyItem]) -> AnyItem:
    item = stores.contents.item(ref, kind)
    if item.erased or not isinstance(item, cls):
        raise InputError(f'Thread "{thread}" drew on a source that was erased.')
    return item


def _call(item: Proposal) -> Json:
    call = real_call(item)
    return {"name": call.name, "args": call.args}


def _outcome(result: ToolResult) -> Json:
    """Return a result as a case records it. A placeholder means nothing outside its thread."""
    text = real_text(result) if PLACEHOLDER.search(result.text) else result.text
    return {"result" if result.outcome is Outcome.DONE else "error": text}
