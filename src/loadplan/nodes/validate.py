"""Checks the reply, then ends the turn, or sends it back for a repair or a further search."""

from langchain_core.messages import AIMessage

from loadplan.answers.checks import Findings, run_checks
from loadplan.answers.parse import MalformedError, parse
from loadplan.answers.repair import feedback
from loadplan.answers.review import Finding, Review
from loadplan.answers.verdicts import conclude, failures, readable, with_notices, withheld
from loadplan.compaction.condense import clip, questions
from loadplan.core.access import Label
from loadplan.core.answer import Answer, Status
from loadplan.core.events import Checked, ModelCalled, Packed, TurnEnded
from loadplan.core.items import Item, Kind
from loadplan.core.manifest import Manifest
from loadplan.core.packet import Packet
from loadplan.nodes.drafts import draft_group, turn_down
from loadplan.nodes.generate import still_allowed, stop_reason
from loadplan.nodes.judging import weigh_claims
from loadplan.nodes.spending import turn_usage
from loadplan.nodes.state import MOST_RETRIES, Wanted
from loadplan.nodes.turn import DRAFT, Turn
from loadplan.nodes.writes import writes_of

END = "end"

_MOST_OPEN = 3
_LEFT_OPEN = "Left open: "


def validate(turn: Turn) -> str:
    run, policy = turn.run, turn.policy.answer
    manifest = turn.event(run.manifest, Packed).manifest if run.manifest else None
    if run.stop or manifest is None:
        manifest_id = manifest.id if manifest else None
        reason, label = stop_reason(turn)
        refused = Answer(status=Status.REFUSED, reason=reason, manifest_id=manifest_id)
        return _end(turn, refused, label)

    if (packet := still_allowed(turn, manifest)) is None:
        return "eligibility"

    called = turn.event(run.reply, ModelCalled)
    draft = turn.stores.contents.item(called.reply, Kind.REPLY)
    review, findings = _check(turn, draft, called, packet)
    failed = failures(findings, policy) if review else findings
    if run.looked_again != run.reply:
        _record(turn, manifest, findings)

    may_retry = run.retries < MOST_RETRIES and turn.spent.steps < turn.policy.budget.max_steps
    if failed and may_retry and run.repairs < policy.max_repairs:
        run.retries += 1
        run.repairs += 1
        turn_down(turn, called, feedback([finding for _, finding in failed]))
        return "eligibility"

    answer = conclude(review, findings) if review else withheld(["format"], policy.messages)
    if not failed and may_retry and _look_again(turn, answer, packet, draft.label):
        return "retrieve"

    answer = _with_scope(answer, manifest, packet).but(manifest_id=manifest.id)
    is_data = review is not None and review.draft.is_data
    return _end(turn, answer, draft.label, is_whole=not failed, is_data=is_data)


def _check(
    turn: Turn, draft: Item, called: ModelCalled, packet: Packet
) -> tuple[Review | None, Findings]:
    """Return the review and its findings. A reply that cannot be read has no review."""
    try:
        parsed = parse(draft.text, called.cut_off)
    except MalformedError as error:
        return None, [("format", Finding(None, f"The reply cannot be used: {error}."))]

    replies = [item for item in packet.items if item.kind is Kind.REPLY]
    delivered = [item.text for item in replies if not item.group.startswith(DRAFT)]
    review = Review(parsed, packet, turn.policy.answer, writes_of(turn)[0], delivered)

    review.take(weigh_claims(turn, list(review.questions.values()), draft.label))
    return review, run_checks(review)


def _record(turn: Turn, manifest: Manifest, findings: Findings) -> None:
    failed = tuple(dict.fromkeys(name for name, finding in findings if finding.certain))
    doubted = {finding.sentence for _, finding in findings if not finding.certain}
    turn.record(Checked(manifest_id=manifest.id, failed=failed, unverified=len(doubted)))
    turn.emit({"type": "verdict", "manifest_id": manifest.id, "failed": list(failed)})


def _look_again(turn: Turn, answer: Answer, packet: Packet, label: Label) -> bool:
    """Search for what the model says is missing, unless it is the user who must supply it."""
    run = turn.run
    gap = " ".join(answer.missing_evidence)
    if answer.status is not Status.MISSING_EVIDENCE or run.looked_again == run.reply:
        return False
    if not gap or gap in packet.question or answer.asks_user:
        return False
    if not turn.services.search.available(turn.caller.tenant):
        return False

    query = turn.put(Item(kind=Kind.NOTICE, text=gap, label=label))
    run.wanted = [Wanted(query=query.ref, group=draft_group(turn))]
    run.looked_again = run.reply
    run.retries += 1
    return True


def _with_scope(answer: Answer, manifest: Manifest, packet: Packet) -> Answer:
    """Add what the packet knew: the dates that the answer holds for, and the known gaps."""
    if answer.status is Status.REFUSED:
        return answer

    # A tool's result may have supplied what no source did.
    used_tools = any(item.kind is Kind.TOOL_RESULT for item in packet.items)
    gaps = manifest.gaps if len(manifest.needs) > 1 and not used_tools else ()
    return answer.but(
        as_of=tuple(date.date().isoformat() for date in manifest.dates),
        missing_evidence=answer.missing_evidence
        or tuple(packet.question[start:end] for start, end in gaps),
    )


def _end(
    turn: Turn, answer: Answer, label: Label, *, is_whole: bool = False, is_data: bool = False
) -> str:
    # Unless the model's whole reply is shown, the user may not hear of a write, and ask again.
    writes, actions = writes_of(turn)
    reported = [*(() if is_whole else writes.done), *writes.not_done]
    messages = turn.policy.answer.messages
    answer = with_notices(answer.but(actions=actions), reported, messages, is_data)
    text = readable(answer, messages, is_data)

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
    message = AIMessage(text, id=f"{reply.ref}-{turn.run.turn}", usage_metadata=turn_usage(turn))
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
