"""A thread's ledger as a list of steps, each put into a title and a note."""

from bisect import bisect_right
from datetime import datetime
from typing import Literal

from loadplan.core import events as ev
from loadplan.core.items import Kind, Slot
from loadplan.core.record import Record
from loadplan.storage.stores import Stores
from loadplan.storage.thread_queries import ThreadQueries
from loadplan.tracing.calls import check_result, describe, why_failed

_LONGEST_LINE = 160


class TraceStep(Record):
    seq: int
    parent: int
    type: str
    at: datetime
    """When it ended."""
    seconds: float = 0
    title: str = ""
    note: str = ""
    state: str = ""
    """A status, ruling, decision or outcome, where the event has one."""
    purpose: str = "step"
    """Of the model call that it is, or is the reply to."""
    departs: Literal["", "fork", "resume"] = ""
    """Why it does not follow the step before, if it does not."""
    part_of: int | None = None
    """The step that tells of this one too: a reply's call, or the outcome of an intent."""


def steps(stores: Stores, thread: str, first: int, last: int) -> list[TraceStep]:
    """Return the events from `first` to `last`, of every branch."""
    entries = stores.ledger.entries(thread, between=(first, last))
    wording = _StepFormatter(stores, thread, entries)

    found: dict[int, TraceStep] = {}
    intents: dict[str, int] = {}
    for entry in entries:
        event = entry.event
        step = found[entry.seq] = wording.step(entry)

        if isinstance(event, ev.ModelCalled) and _follows_its_call(step, found):
            call = found[step.parent] = found[step.parent].replace(at=step.at, seconds=step.seconds)
            found[step.seq] = step.replace(part_of=call.seq, purpose=call.purpose)
        elif isinstance(event, ev.Intended):
            intents[event.action] = entry.seq
        elif isinstance(event, ev.Settled) and (intent := intents.pop(event.action, None)):
            found[intent] = found[intent].replace(part_of=entry.seq)
    return list(found.values())


def _follows_its_call(step: TraceStep, found: dict[int, TraceStep]) -> bool:
    before = found.get(step.seq - 1)
    return before is not None and before.seq == step.parent and before.type == ev.Packed.type


class _StepFormatter:
    def __init__(self, stores: Stores, thread: str, entries: list[ev.Entry]) -> None:
        self._stores, self._thread = stores, thread
        queries = ThreadQueries(stores)
        self._stops = queries.event_numbers(thread, ev.TurnEnded, ev.Paused)
        self._calls = queries.event_numbers(thread, ev.Packed)
        self._turns = queries.event_numbers(thread, ev.TurnStarted)

        refs = [getattr(e.event, name, "") for e in entries for name in _QUOTED]
        quoted = stores.contents.load([Slot(ref=ref, kind=Kind.REQUEST) for ref in refs if ref])
        self._lines = {i.ref: "(erased)" if i.erased else i.text[:_LONGEST_LINE] for i in quoted}

    def step(self, entry: ev.Entry) -> TraceStep:
        title, note, state = self._words(entry)
        return TraceStep(
            seq=entry.seq,
            parent=entry.parent,
            type=entry.event.type,
            at=entry.at,
            seconds=getattr(entry.event, "seconds", 0),
            title=title,
            note=note,
            state=state,
            purpose=getattr(entry.event, "purpose", "step"),
            departs=self._departs(entry),
        )

    def _departs(self, entry: ev.Entry) -> Literal["", "fork", "resume"]:
        """Say whether an event begins a fork or a resume.

        A resume leaves behind an unfinished step. A fork leaves an answer or a pause.
        """
        if entry.parent == entry.seq - 1:
            return ""
        return "fork" if any(entry.parent < seq < entry.seq for seq in self._stops) else "resume"

    def _words(self, entry: ev.Entry) -> tuple[str, str, str]:
        match event := entry.event:
            case ev.TurnStarted(request=request):
                return f"Turn {bisect_right(self._turns, entry.seq)}", self._lines[request], ""
            case ev.SpecSet(model=model, changed=changed):
                return "Settings", ", ".join(changed) or model, ""
            case ev.Connected(server=server, name=name, version=version):
                return "MCP server", f"{server}: {name} {version}", ""
            case ev.Retrieved(query=query, where=where, found=found, notes=notes):
                narrowed = [f"where {self._lines[where]}"] if where else []
                about = [f"{len(found)} found", *narrowed, self._lines[query], *notes]
                return "Search", " · ".join(about), ""
            case ev.Packed(manifest=manifest, purpose=purpose):
                title = f"Call {bisect_right(self._calls, entry.seq)}"
                size = f"{manifest.tokens:,} tokens"
                note = size if purpose == "step" else f"{purpose}, {size}"
                return title, note, "not_sent" if manifest.refusal else ""
            case ev.ModelCalled(reply=reply):
                return "Reply", self._lines[reply], ""
            case ev.Checked():
                check = check_result(self._stores, self._thread, entry.seq)
                said = why_failed(event) or " ".join(check.objections)[:_LONGEST_LINE]
                return "Check", said or "no fault found", check.state
            case ev.Compacted(tokens_before=before, tokens_after=after):
                return "Compaction", f"{before:,} → {after:,} tokens", ""
            case ev.TurnEnded(status=status, reply=reply):
                return "Answer", self._lines[reply], status
            case ev.Failed():
                return "Error", why_failed(event), "failed"
            case ev.Planned(plan=plan):
                return "Plan", self._lines[plan].partition("\n")[2], ""
            case ev.Delegated(tool=tool):
                return "Sub-agent", tool, ""
            case ev.ActionEvent():
                return _about_an_action(event)
        return _titled(event), describe(event), ""


_QUOTED = ("request", "query", "where", "reply", "plan")


def _about_an_action(event: ev.ActionEvent) -> tuple[str, str, str]:
    match event:
        case ev.Gated(ruling=ruling):
            return "Gate", event.tool, ruling
        case ev.Paused():
            return "Pause", event.tool, ""
        case ev.Decided(decision=decision, approver=approver):
            return "Decision", f"by {approver}", decision
        case ev.Intended():
            return event.tool, "", "started"
        case ev.Settled(outcome=outcome, by=by):
            return event.tool, "from its receipt" if by == "receipt" else "", outcome
    return _titled(event), describe(event) or event.tool, ""


def _titled(event: ev.Event) -> str:
    return event.type.replace("_", " ").capitalize()
