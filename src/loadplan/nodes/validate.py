"""Checks the reply, then ends the turn, or sends it back for a repair or a further search."""

from collections import defaultdict

from langchain_core.messages import AIMessage

from loadplan.answers.validator import ActionFact, check, feedback, give_up, readable
from loadplan.compaction.condense import clip, questions
from loadplan.core.access import Label
from loadplan.core.answer import Answer, Status
from loadplan.core.events import (
    Checked,
    LeftOpen,
    ModelCalled,
    Packed,
    Settled,
    TurnEnded,
    TurnStarted,
)
from loadplan.core.items import Item, Kind, Outcome
from loadplan.core.packet import Packet, Reply
from loadplan.nodes.drafts import draft_group, turn_down
from loadplan.nodes.generate import still_allowed
from loadplan.nodes.scope import with_scope
from loadplan.nodes.state import MOST_RETRIES, Wanted
from loadplan.nodes.turn import Turn

END = "end"

_MOST_OPEN = 3
_LEFT_OPEN = "Left open: "
_EFFECTS = {
    Outcome.DONE: "A call to {} was carried out.",
    Outcome.UNKNOWN: "A call to {} was started, and its outcome is unknown.",
}


def validate(turn: Turn) -> str:
    run = turn.run
    manifest = turn.event(run.manifest, Packed).manifest if run.manifest else None
    manifest_id = manifest.id if manifest else None
    if run.stop or manifest is None:
        refused = Answer(status=Status.REFUSED, reason=run.stop, manifest_id=manifest_id)
        return _end(turn, _with_effects(turn, refused), turn.own_label)

    if (packet := still_allowed(turn, manifest)) is None:
        return "eligibility"

    called = turn.event(run.reply, ModelCalled)
    draft = turn.stores.contents.item(called.reply, Kind.REPLY)
    checked = check(
        Reply(text=draft.text, cut_off=called.cut_off),
        packet,
        turn.policy.answer,
        actions=_actions(turn),
        judge=turn.services.judge,
        conflicts=_disputes(packet),
    )
    failed = tuple(dict.fromkeys(problem.check for problem in checked.problems))
    if run.looked_again != run.reply:
        turn.record(Checked(manifest_id=manifest.id, failed=failed))
        turn.emit({"type": "verdict", "manifest_id": manifest.id, "failed": list(failed)})

    may_retry = run.retries < MOST_RETRIES and turn.spent.steps < turn.policy.budget.max_steps
    if checked.answer is None and may_retry and run.repairs < turn.policy.answer.max_repairs:
        run.retries += 1
        run.repairs += 1
        turn_down(turn, called, feedback(checked.problems))
        return "eligibility"
    if checked.answer and may_retry and _look_again(turn, checked.answer, packet, draft.label):
        return "retrieve"

    answer = checked.answer or _with_effects(turn, give_up(checked.problems))
    return _end(
        turn, with_scope(answer, manifest, packet).but(manifest_id=manifest.id), draft.label
    )


def _with_effects(turn: Turn, answer: Answer) -> Answer:
    """With no reply from the model, say what this turn did, or the user will ask for it again."""
    effects: list[str] = []
    kinds = (TurnStarted, Settled, LeftOpen)
    for entry in turn.stores.ledger.entries(turn.thread, *kinds, head=turn.run.head):
        match entry.event:
            case TurnStarted():
                effects.clear()
            case Settled(tool=tool, outcome=outcome) if outcome in _EFFECTS:
                action = turn.services.catalog.get(tool)
                if action and action.writes:
                    effects.append(_EFFECTS[outcome].format(tool))
    return answer.but(reason=" ".join([answer.reason, *dict.fromkeys(effects)]))


def _actions(turn: Turn) -> list[ActionFact]:
    done = turn.stores.claims.tally(turn.thread)
    return [
        ActionFact(action.name, action.tool.description, action.name in done)
        for action in turn.services.catalog.own
        if action.writes
    ]


def _disputes(packet: Packet) -> list[list[str]]:
    sides = defaultdict(list)
    for item in packet.items:
        if item.dispute:
            sides[item.group, item.dispute].append(item.handle)
    return [handles for handles in sides.values() if len(handles) > 1]


def _look_again(turn: Turn, answer: Answer, packet: Packet, label: Label) -> bool:
    """Search for what the model says is missing, unless it is the user who must supply it."""
    run = turn.run
    gap = " ".join(answer.missing_evidence)
    if answer.status is not Status.MISSING_EVIDENCE or run.looked_again == run.reply:
        return False
    if not gap or gap in packet.question or questions(answer.answer):
        return False
    if not turn.services.search.available(turn.caller.tenant):
        return False

    query = turn.put(Item(kind=Kind.NOTICE, text=gap, label=label))
    run.wanted = [Wanted(query=query.ref, group=draft_group(turn))]
    run.looked_again = run.reply
    run.retries += 1
    return True


def _end(turn: Turn, answer: Answer, label: Label) -> str:
    text = readable(answer)
    with turn.stores.database.write():
        reply = turn.put(Item(kind=Kind.REPLY, text=text, label=label, group=turn.run.turn[:6]))
        history = turn.history_without_drafts()
        still_open = _open_questions(history, answer, reply)
        turn.keep([*(i for i in history if i.kind is not Kind.NOTICE), *still_open, reply])

        stored = turn.stores.contents.put_record(answer, turn.thread, label)
        turn.record(
            TurnEnded(
                status=answer.status, reply=reply.ref, answer=stored, history=turn.run.history
            )
        )
        turn.stores.threads.mark(turn.thread, answer.status)

    readable_now = turn.eligible(still_open)
    turn.memory.open_questions = [item.text.removeprefix(_LEFT_OPEN) for item in readable_now]
    # The id names the stored text, so that erasure can find this copy of it.
    message = AIMessage(text, id=f"{reply.ref}-{turn.run.turn}")
    turn.output = {"messages": [message], "structured_response": answer.plain()}
    return END


def _open_questions(history: list[Item], answer: Answer, reply: Item) -> list[Item]:
    """Return the lines that compaction keeps of what is unanswered. A full answer closes them."""
    asked = [*questions(answer.answer), *answer.missing_evidence]
    asked += [conflict.about for conflict in answer.conflicts]
    earlier = [item for item in history if item.kind is Kind.NOTICE and not item.erased]
    if answer.status is Status.ANSWERED:
        earlier = []
    if not any(asked):
        return earlier

    line = Item(
        kind=Kind.NOTICE,
        text=_LEFT_OPEN + clip(" ".join(dict.fromkeys(asked)), 200),
        label=reply.label,
        carried=True,
        stands_for=(reply.ref,),
    )
    return [*earlier, line][-_MOST_OPEN:]
