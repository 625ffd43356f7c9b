"""A thread's model calls: each manifest, with what came of it and why a check failed."""

import json
from collections.abc import Sequence
from typing import Literal

from loadplan.context.assembly.spec import Spec
from loadplan.core.answer import Answer, Status
from loadplan.core.errors import NotFoundError
from loadplan.core.events import (
    Checked,
    Compacted,
    Decided,
    Delegated,
    Event,
    Failed,
    Gated,
    ModelCalled,
    Packed,
    Purpose,
    Reconciled,
    Settled,
    SpecSet,
    TurnEnded,
)
from loadplan.core.filters import Where
from loadplan.core.items import Evidence, Item, Kind, Proposal, Slot
from loadplan.core.manifest import Manifest
from loadplan.core.packet import Usage
from loadplan.core.record import Record
from loadplan.storage.stores import Stores
from loadplan.storage.thread_queries import ThreadQueries

_LONGEST_NAME = 200

State = Literal["passed", "unverified", "failed"]

_QUOTED_OPENING = 60
_NOT_VERIFIED = "No source was found to say this, and none to disprove it."
_ERRORS = {
    "outage": "the model or a retriever did not answer",
    "overflow": "the provider kept refusing the request as too long",
    "model_setup": "a model is not set up as it needs to be",
    "storage": "the workspace could not be read or written",
    "thread_busy": "another run took the thread over",
    "bad_input": "its input could not be used",
}
_CHECKS = {
    "format": "the reply was empty, cut off or malformed",
    "handle": "it cited something that was not in the request",
    "quote": "a quote is not in its source",
    "action": "it reported an action that was not done",
    "fact": "a value is in no source, or differs from its source",
    "uncited": "a claim cited nothing",
    "conflict": "it left out one side of a conflict",
    "support": "a source does not support what it is cited for",
}


class CheckResult(Record):
    state: State
    objections: tuple[str, ...]
    """Each sentence that failed or was not verified, with the reason."""
    answer: Answer | None = None
    """What was delivered, unless the reply went back to the model."""


class ModelCall(Record):
    number: int
    seq: int
    """Its place in the ledger."""
    purpose: Purpose
    model: str
    manifest: Manifest
    breakdown: dict[str, int]
    """Its tokens by section, with `framing` for their difference from the total."""
    budgets: str = ""
    """How the budgets followed from the model's limits."""
    usage: Usage | None = None
    drift: int | None = None
    seconds: float = 0
    cost: float = 0
    reply: str = ""
    """A ref; empty if the model did not reply."""
    status: Status | None = None
    """Set on the call that ended its turn."""
    check: CheckResult | None = None
    """What the checks made of its reply."""
    then: tuple[str, ...] = ()
    """What happened between this call and the next."""
    subagents: tuple[Delegated, ...] = ()
    """The tasks that it gave to sub-agents."""


def calls(stores: Stores, thread: str, numbers: range | None = None) -> list[ModelCall]:
    """Return the calls of every branch, or those with these numbers, oldest first."""
    places = ThreadQueries(stores).event_numbers(thread, Packed)
    numbers = range(1, len(places) + 1) if numbers is None else numbers
    if not numbers:
        return []

    head = stores.ledger.head(thread)
    end = head if numbers[-1] == len(places) else places[numbers[-1]] - 1
    specs = {each.spec: each for each in stores.ledger.events(thread, SpecSet)}
    models = {key: each.model for key, each in specs.items()}
    budgets = {key: _budgets(stores.contents.record(each.ref, Spec)) for key, each in specs.items()}

    checked = stores.ledger.entries(thread, Checked, between=(places[numbers[0] - 1], head))
    checks = {e.event.manifest_id: e.seq for e in checked if isinstance(e.event, Checked)}

    found: list[ModelCall] = []
    call_before: dict[int, int] = {}  # By event. On a branch, that is not the latest call.
    for entry in stores.ledger.entries(thread, between=(places[numbers[0] - 1], end)):
        if isinstance(event := entry.event, Packed):
            manifest, check = event.manifest, checks.get(event.manifest.id)
            call = ModelCall(
                number=numbers[0] + len(found),
                seq=entry.seq,
                purpose=event.purpose,
                model=models.get(manifest.spec, ""),
                manifest=manifest,
                breakdown=manifest.breakdown,
                budgets=budgets.get(manifest.spec, ""),
                check=check_result(stores, thread, check) if check else None,
            )
            call_before[entry.seq] = len(found)
            found.append(call)
        elif (at := call_before.get(entry.parent)) is not None:
            call_before[entry.seq], found[at] = at, _with(found[at], event)
    return found


def _budgets(spec: Spec | None) -> str:
    if spec is None:
        return ""

    window = f"a window of {spec.window:,} tokens" if spec.window else "no known window"
    chosen = [f"{name} {getattr(spec.policy.budget, name):,}" for name in spec.from_model]
    if chosen:
        return f"{', '.join(chosen)}, chosen for a model with {window}"
    return f"the policy's, for a model with {window}"


def numbers_of(stores: Stores, thread: str, manifest_id: str | None = None) -> range:
    """Return the numbers of a thread's calls: all, or that of the call with this manifest."""
    queries = ThreadQueries(stores)
    places = queries.event_numbers(thread, Packed)
    seq = queries.latest_event_number(thread, Packed, manifest_id) if manifest_id else None
    if seq is None:
        return range(1, len(places) + 1)
    return range(places.index(seq) + 1, places.index(seq) + 2)


def call_at(stores: Stores, thread: str, seq: int) -> ModelCall:
    """Return the call whose manifest is this event of the ledger."""
    places = ThreadQueries(stores).event_numbers(thread, Packed)
    if seq not in places:
        raise NotFoundError(f'Step {seq} of thread "{thread}" is not a model call.')
    number = places.index(seq) + 1
    return calls(stores, thread, range(number, number + 1))[0]


def spec_at(stores: Stores, thread: str, seq: int) -> Spec:
    """Return the spec that an event ran under."""
    latest = stores.ledger.events(thread, SpecSet, head=seq)[-1]
    spec = stores.contents.record(latest.ref, Spec)
    assert spec is not None
    return spec


def filter_of(stores: Stores, ref: str) -> Where:
    """Return the filter that a turn or a search recorded, if it had one."""
    where: Where = json.loads(stores.contents.item(ref, Kind.NOTICE).text or "{}")
    return where


def locate(stores: Stores, name: str | None) -> tuple[str, str | None]:
    """Return the thread, and the manifest if that is what was named. None is the latest thread."""
    if name is None:
        if latest := stores.threads.latest(limit=1):
            return latest[0].id, None
        raise NotFoundError("There are no threads yet. `loadplan ask` begins one.")

    if stores.threads.find(name) is None and (thread := stores.ledger.locate(name)):
        return thread, name
    return stores.threads.get(name).id, None


def left_out(stores: Stores, manifest: Manifest) -> dict[str, Item]:
    """Return the omitted items by ref. A stale source that the search passed over has none."""
    slots = [Slot(ref=each.ref, kind=each.kind) for each in manifest.omissions if each.ref]
    return {item.ref: item for item in stores.contents.load(slots)}


def is_made_afresh(item: Item) -> bool:
    """Say whether `pack` adds an item to each request, and so it is no part of the history."""
    is_overview = item.kind is Kind.NOTICE and item.pinned and not item.carried
    return is_overview or item.kind in (Kind.INSTRUCTION, Kind.POLICY, Kind.EXAMPLE, Kind.IMAGE)


def optional_items(items: Sequence[Item]) -> list[Item]:
    """Return the items that a call can be made again without."""
    requests = [item for item in items if item.kind is Kind.REQUEST and not item.carried]
    return [item for item in items if item not in requests[-1:] and not is_made_afresh(item)]


def names(stores: Stores, manifest: Manifest) -> dict[str, str]:
    """Return what a person would call each item of a manifest, kept or not, by ref."""
    asked = [Slot(ref=ref, kind=Kind.REQUEST) for ref in manifest.queries]
    items = [*stores.contents.load([*manifest.items, *asked]), *left_out(stores, manifest).values()]
    return {item.ref: name_of(item) for item in items}


def name_of(item: Item) -> str:
    if item.erased:
        return "(erased)"
    if isinstance(item, Evidence) and item.passage.source_type == "memory":
        return f"memory: {item.text}"[:_LONGEST_NAME]
    if isinstance(item, Evidence):
        return item.passage.locator
    if item.kind is Kind.TOOL_SCHEMA:
        return str(json.loads(item.text)["function"]["name"])
    if item.kind is Kind.TOOL_RESULT and isinstance(item, Proposal):
        return f"{item.call.name} {json.dumps(item.call.args, ensure_ascii=False)}"[:_LONGEST_NAME]
    return item.text[:_LONGEST_NAME]


def _with(call: ModelCall, event: Event) -> ModelCall:
    if isinstance(event, ModelCalled):
        return call.replace(
            model=event.model or call.model,
            usage=event.usage,
            drift=event.drift,
            seconds=event.seconds,
            cost=event.cost,
            reply=event.reply,
        )
    if isinstance(event, Delegated) and event not in call.subagents:
        return call.replace(subagents=(*call.subagents, event))
    if isinstance(event, TurnEnded):
        call = call.replace(status=event.status)
    return call.replace(then=(*call.then, told)) if (told := describe(event)) else call


def describe(event: Event) -> str:
    """Describe an event in a few words, unless it is routine."""
    match event:
        case Gated(tool=tool, ruling=ruling, reason=reason) if ruling != "run":
            return f"{tool}: the gate said {ruling}, because {reason}"
        case Decided(tool=tool, decision=decision, approver=approver):
            return f"{tool}: {approver} decided {decision}"
        case Reconciled(tool=tool, by="idempotent"):
            return f"{tool}: safe to run again"
        case Reconciled(tool=tool, happened=happened, by=by):
            return f"{tool}: {'happened' if happened else 'did not happen'}, says {by}"
        case Settled(tool=tool, outcome=outcome, by=by):
            return f"{tool}: {outcome}{', from its stored receipt' if by == 'receipt' else ''}"
        case Compacted(tokens_before=before, tokens_after=after):
            return f"history compacted from {before} to {after} tokens"
        case Checked(failed=failed) if failed:
            return f"the reply failed these checks: {', '.join(failed)} ({why_failed(event)})"
        case SpecSet(changed=changed) if changed:
            return f"settings changed: {', '.join(changed)}"
        case Failed(node=node, code=code):
            return f"{node} failed ({code}): {why_failed(event)}"
        case TurnEnded(status=status):
            return f"the turn ended {status}"
    return ""


def check_result(stores: Stores, thread: str, seq: int) -> CheckResult:
    """Return what a check found. The answer that follows it says what was delivered."""
    checked = stores.ledger.get(thread, seq, Checked)
    following = stores.ledger.entries(thread, TurnEnded, between=(seq + 1, seq + 1))
    ended = [e.event for e in following if e.parent == seq and isinstance(e.event, TurnEnded)]
    answer = stores.contents.record(ended[0].answer, Answer) if ended else None

    # The reasons were written for the model, with their tags escaped.
    reasons = stores.contents.item(checked.reasons, Kind.NOTICE).text.replace("&lt;", "<")
    unverified = [
        f'"{claim.text}": {_NOT_VERIFIED}'
        for claim in (answer.claims if answer else ())
        if claim.verdict != "supported" and f'"{claim.text[:_QUOTED_OPENING]}' not in reasons
    ]
    objections = (*reasons.splitlines(), *unverified)
    if checked.failed or (answer and answer.removed):
        return CheckResult(state="failed", objections=objections, answer=answer)
    state: State = "unverified" if objections or checked.unverified else "passed"
    return CheckResult(state=state, objections=objections, answer=answer)


def why_failed(event: Failed | Checked) -> str:
    if isinstance(event, Checked):
        return "; ".join(_CHECKS.get(name, f"it failed the check {name}") for name in event.failed)
    return _ERRORS.get(event.code, f"the {event.node} step raised {event.code}")
