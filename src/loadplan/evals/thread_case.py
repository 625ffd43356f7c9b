"""Makes an eval case of a thread, so that a failure in production becomes a regression test."""

from dataclasses import asdict
from typing import Any

from loadplan.context.redaction import real_call
from loadplan.core import events as ev
from loadplan.core.answer import Answer
from loadplan.core.errors import InputError
from loadplan.core.items import Item, Kind, Outcome
from loadplan.storage.stores import Stores
from loadplan.tools.builtin import NAMES


def case_of(stores: Stores, thread: str, head: int | None = None) -> dict[str, Any]:
    """Return the turns that lead to `head`. What the last one did is what the case expects."""
    stores.threads.get(thread)
    kinds = (ev.TurnStarted, ev.TurnEnded, ev.Gated, ev.Decided, ev.Settled)
    events = [
        e.event
        for e in stores.ledger.entries(thread, *kinds, head=head or stores.ledger.head(thread))
    ]
    starts = [at for at, event in enumerate(events) if isinstance(event, ev.TurnStarted)]
    if not starts:
        raise InputError(f'Thread "{thread}" has no turn to make a case of.')

    def load(ref: str, kind: Kind) -> Item:
        item = stores.contents.item(ref, kind)
        if item.erased:
            raise InputError(f'Thread "{thread}" drew on a source that was erased.')
        return item

    started = [event for event in events if isinstance(event, ev.TurnStarted)]
    *earlier, question = [load(each.request, Kind.REQUEST).text for each in started]
    settled = [
        (at, event)
        for at, event in enumerate(events)
        if isinstance(event, ev.Settled) and event.by == "tool" and event.tool not in NAMES
    ]
    results = [(at, load(event.result.ref, Kind.TOOL_RESULT)) for at, event in settled]
    latest = [item for at, item in results if at > starts[-1]]

    expected: dict[str, Any] = {}
    if results:
        expected["calls"] = [_call(item) for item in latest if not item.writes]
        expected["effects"] = [_call(i) for i in latest if i.writes and i.outcome is Outcome.DONE]
    ended = events[-1]
    answer = (
        stores.contents.record(ended.answer, Answer) if isinstance(ended, ev.TurnEnded) else None
    )
    cited = [each.source_id for each in answer.citations] if answer else []
    expected["status"] = answer.status.value if answer else "answered"
    expected["must_cite"] = [each for each in dict.fromkeys(cited) if not each.startswith("tool:")]

    case = {
        "case_id": thread,
        "turns": earlier,
        "question": question,
        "caller": asdict(started[-1].caller),
        "history": [
            {"role": "user" if item.kind is Kind.REQUEST else "assistant", "content": item.text}
            for item in stores.contents.load(started[0].imported)
            if item.kind is not Kind.ATTACHMENT
        ],
        "recorded": [
            _call(item) | {"result" if item.outcome is Outcome.DONE else "error": _real(item)}
            for _, item in results
        ],
        "decisions": [
            "reject" if event.decision in ("reject", "respond") else "approve"
            for event in events
            if isinstance(event, ev.Decided) and event.question != "outcome"
        ],
        "expected": {key: value for key, value in expected.items() if value or key == "effects"},
        "reply_then": answer.answer if answer else "",
    }
    return {key: value for key, value in case.items() if value}


def _call(result: Item) -> dict[str, Any]:
    call = real_call(result)
    return {"name": call.name, "args": call.args}


def _real(result: Item) -> str:
    """A placeholder means nothing outside its thread."""
    text = result.text
    for placeholder, value in result.hidden.items():
        text = text.replace(placeholder, value)
    return text
