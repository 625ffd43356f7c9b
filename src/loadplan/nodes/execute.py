"""Carries out the gate's rulings: reads side by side, or one write under its claim."""

import time
from functools import partial

from loadplan.core.events import Intended
from loadplan.core.items import Item, Kind, Outcome
from loadplan.nodes.builtin import BUILT_IN
from loadplan.nodes.cases import Hearing, next_hearings
from loadplan.nodes.images import with_pictures
from loadplan.nodes.results import UNKNOWN, deliver, result_of, stored_result, word_on
from loadplan.nodes.turn import Turn
from loadplan.storage.action_log import ActionState
from loadplan.tools.action import Action
from loadplan.tools.running import CurrentCall, Result, Running, call_tool

_MOST_REMINDERS = 20
_NOT_AGAIN = (
    "Not run again: the same action was done before. If the user really wants it twice, call it "
    "once more and a person will be asked. Its receipt:\n"
)


def execute(turn: Turn) -> str:
    # Ruled on afresh: roles, sources and approvals may have lapsed since the gate's checkpoint.
    hearings = next_hearings(turn)
    if hearings[0].ruling.verdict == "ask":
        return "gate"

    if hearings[0].stands_alone:
        _write(turn, hearings[0])
    else:
        _read(turn, hearings)
    return "gate" if turn.run.pending else "compact"


def _read(turn: Turn, hearings: list[Hearing]) -> None:
    started = time.perf_counter()
    running = {}
    for hearing in hearings:
        action, call = hearing.case.action, hearing.case.call
        if action and hearing.ruling.verdict == "run" and action.name not in BUILT_IN:
            current = CurrentCall(turn.caller, hearing.pending.id)
            running[call.id] = Running(partial(call_tool, action, call), current, action.timeout)

    results = {call_id: job.result() for call_id, job in running.items()}
    seconds = time.perf_counter() - started

    with turn.stores.database.write():
        for hearing in hearings:
            if result := results.get(hearing.case.call.id):
                outcome = Outcome.DONE if result.outcome is Outcome.DONE else Outcome.FAILED
                item = result_of(hearing.proposal, hearing.case.action, outcome, result.text)
                item = with_pictures(turn, item, result.pictures)
                deliver(turn, hearing.pending, item, "tool", seconds=seconds)
            else:
                _answer_without_running(turn, hearing)


def _answer_without_running(turn: Turn, hearing: Hearing) -> None:
    pending, proposal, ruling = hearing.pending, hearing.proposal, hearing.ruling
    action = hearing.case.action

    if ruling.verdict == "reuse":
        _reuse(turn, hearing)
    elif ruling.verdict == "run":
        deliver(turn, pending, BUILT_IN[hearing.case.call.name](turn, proposal), "runtime")
    elif ruling.claim:
        unknown = word_on(proposal, action, Outcome.UNKNOWN, UNKNOWN)
        deliver(turn, pending, unknown, "runtime", ruling.claim.id)
    elif pending.declined:
        note = turn.stores.contents.item(pending.note, Kind.NOTICE).text
        did = "rejected it" if pending.declined is Outcome.REJECTED else "replied in its place"
        text = f"Not run: a person {did}. {note}".strip()
        deliver(turn, pending, word_on(proposal, action, pending.declined, text), "runtime")
    else:
        text = f"Not run: {ruling.reason}. {ruling.detail}".strip()
        deliver(turn, pending, word_on(proposal, action, Outcome.DENIED, text), "runtime")


def _reuse(turn: Turn, hearing: Hearing) -> None:
    claim, case = hearing.ruling.claim, hearing.case
    assert claim
    result = stored_result(turn, hearing.proposal, claim)

    if claim is case.done and (case.seen or result.call != case.call):
        result = result.but(text=_NOT_AGAIN + result.text)
        reminded = [*turn.run.reminded.items(), (claim.id, turn.spent.steps)]
        turn.run.reminded = dict(reminded[-_MOST_REMINDERS:])
    if not case.seen or claim is case.own:
        turn.run.last_write = claim.id
    deliver(turn, hearing.pending, result, "receipt", claim.id)


def _write(turn: Turn, hearing: Hearing) -> None:
    pending, proposal, action = hearing.pending, hearing.proposal, hearing.case.action
    assert action
    if not (claim := _claim(turn, hearing, action)):
        return

    def work() -> Result:
        # The outcome is saved here, so that it is kept even if nobody is waiting any more.
        turn.stores.locks.check()  # A process may freeze between its claim and here.
        result = call_tool(action, hearing.case.call)
        if result.outcome is not Outcome.UNKNOWN:
            state = ActionState.DONE if result.outcome is Outcome.DONE else ActionState.FAILED
            with turn.stores.database.write(late=True):
                if turn.stores.actions.get(claim):  # Or else the thread was deleted meanwhile.
                    done = result_of(proposal, action, result.outcome, result.text)
                    stored = turn.put(with_pictures(turn, done, result.pictures))
                    turn.stores.actions.settle(claim, state, stored.ref)
        return result

    started = time.perf_counter()
    result = Running(work, CurrentCall(turn.caller, claim), action.timeout).result()
    seconds = time.perf_counter() - started

    turn.run.last_write = claim
    item = result_of(proposal, action, result.outcome, result.text)
    if result.in_doubt:
        pending.doubt = turn.put(item).ref
        return

    if result.outcome is Outcome.UNKNOWN:
        item = item.but(text=f"{item.text}\n{UNKNOWN}")
    with turn.stores.database.write():
        item = with_pictures(turn, item, result.pictures)
        deliver(turn, pending, item, "tool", claim, seconds)


def _claim(turn: Turn, hearing: Hearing, action: Action) -> str:
    """Claim the action and record the intent. Return the claim's id, unless it is taken."""
    pending, claims = hearing.pending, turn.stores.actions
    fingerprint = hearing.fingerprint

    with turn.stores.database.write():
        # An attempt that was cleared is taken up again, so that the tool gets the same key.
        for earlier in claims.unfinished(turn.thread, fingerprint):
            if _same_arguments(turn, earlier.call_ref, hearing.proposal):
                pending.claim = earlier.id

        # A crash or a fork forgets that this happened, and the approval must not count twice.
        for taken in claims.taken_for(turn.thread, fingerprint, pending.call):
            pending.claim = taken.id

        claim = pending.claim or pending.id
        attempt = claims.take(turn.thread, claim, action.name, fingerprint, pending.call)
        if attempt is None:
            return ""
        turn.record(Intended(action=claim, tool=action.name, attempt=attempt))
    return claim


def _same_arguments(turn: Turn, ref: str, proposal: Item) -> bool:
    call = turn.stores.contents.item(ref, Kind.TOOL_RESULT).call
    return call is not None and proposal.call is not None and call.args == proposal.call.args
