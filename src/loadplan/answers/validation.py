"""Checks the reply, then ends the turn, or sends it back for a repair."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile

from langchain_core.messages import AIMessage, AIMessageChunk
from langgraph.graph.message import push_message
from langgraph.types import Command

from loadplan.answers.actions import writes_of
from loadplan.answers.checks import note_for, reasons, run_checks
from loadplan.answers.grounds import LONGEST_QUOTE, cite
from loadplan.answers.parse import (
    JsonDraft,
    MalformedError,
    is_written_call,
    parse,
    with_earlier_answer,
)
from loadplan.answers.reply_links import inert_answer, known_addresses
from loadplan.answers.review import Finding, Findings, Review
from loadplan.answers.sentences import Sentence
from loadplan.answers.support import (
    CHAT_INSTRUCTION,
    chat_request,
    claims_to_weigh,
    read_verdicts,
    weigh_claims,
)
from loadplan.answers.verdicts import (
    account_of,
    conclude,
    failures,
    readable,
    with_account,
    with_original_sources,
    withheld,
)
from loadplan.blocking import compute
from loadplan.context.budget import turn_usage
from loadplan.context.compaction.condense import clip, questions
from loadplan.context.evidence import said_and_read, searches
from loadplan.context.history import DRAFT
from loadplan.context.messages import streamed_id
from loadplan.context.model_calls import allowed_packet, call_outside_step, latest_manifest
from loadplan.context.run import Run, get_value
from loadplan.context.transcript import last_turn
from loadplan.core.access import Label, inherit
from loadplan.core.answer import Answer, Status
from loadplan.core.events import Checked, ModelCalled, TurnEnded
from loadplan.core.items import Item, Kind, ToolResult
from loadplan.core.manifest import Manifest
from loadplan.core.packet import Inference, Packet
from loadplan.core.values import structured
from loadplan.storage.message_refs import REF
from loadplan.text.links import make_inert
from loadplan.tools.commands import is_handoff

_MOST_OPEN = 3
_OPENING = 10
_LEFT_OPEN = "Left open: "


async def validate(run: Run) -> Answer | None:
    """End the turn and return its answer, or return None if the model must be asked again."""
    policy = run.policy.answer
    manifest = latest_manifest(run) if run.state.request.manifest else None
    if run.state.reply.stop or manifest is None:
        manifest_id = manifest.id if manifest else None
        reason, label = _stop_reason(run)
        refused = Answer(status=Status.REFUSED, reason=reason, manifest_id=manifest_id)
        return _end(run, refused, label)

    if run.state.reply.direct or run.state.reply.handoff:
        return _end_with_results(run, manifest)
    if (packet := allowed_packet(run, manifest)) is None:
        return None

    called = run.event(run.state.reply.called, ModelCalled)
    draft = run.stores.contents.item(called.reply, Kind.REPLY)
    review, findings = await _check(run, draft, called, packet)
    note = _note(run, findings) if policy.enforce != "report" or not review else ""
    _record(run, manifest, findings, draft.label, bool(note))
    if note:
        run.state.reply.repairs += 1
        _send_back(run, called, note)
        return None

    if review is None:
        answer = withheld(["format"], policy.messages)
    else:
        answer = await compute(conclude, review, findings)
    answer = _with_scope(answer, manifest, packet).replace(manifest_id=manifest.id)
    if answer.status is Status.MISSING_EVIDENCE and (notes := _notes(run)):
        answer = answer.replace(reason=" ".join([answer.reason, *notes]).strip())
    answer = with_original_sources(answer, _subagents_answers(run, packet))

    if review is None or failures(findings, policy):
        return _end(run, answer, draft.label, review)
    # A draft's own JSON, or text from beside a call, is not what the live stream carried.
    said, is_data = review.draft.answer, isinstance(review.draft, JsonDraft)
    is_streamed = is_data or (said[:_OPENING] in draft.text and not structured(draft.text))
    return _end(
        run, answer, draft.label, review, is_whole=True, streamed=said if is_streamed else ""
    )


def _end_with_results(run: Run, manifest: Manifest) -> Answer | None:
    """End with the last step's results as the reply. No model wrote them, so none is checked."""
    results = [item for item in run.history if item.kind is Kind.TOOL_RESULT]
    step = [item.replace(spans=None) for item in results if item.group == results[-1].group]
    if len(run.eligible(step)) < len(step):
        run.state.reply.direct, run.state.reply.handoff = False, ""
        return None

    if output := get_value(run, run.state.reply.handoff):
        run.commands += filter(is_handoff, (Command(**each) for each in output["commands"]))
    answer = Answer(
        status=Status.ANSWERED,
        answer="\n\n".join(item.text for item in step),
        citations=tuple(cite(item, item.text[:LONGEST_QUOTE]) for item in step if item.handle),
        manifest_id=manifest.id,
    )
    label = inherit(run.caller.tenant, [item.label for item in step])
    return _end(run, answer, label, is_whole=True)


def _subagents_answers(run: Run, packet: Packet) -> dict[str, Answer]:
    stores = run.stores
    results = {h: item for h, item in packet.citable.items() if isinstance(item, ToolResult)}
    ended = {h: last_turn(stores, item.thread) for h, item in results.items() if item.thread}
    found = {h: stores.contents.record(each.answer, Answer) for h, each in ended.items() if each}
    return {handle: answer for handle, answer in found.items() if answer}


async def _check(
    run: Run, draft: Item, called: ModelCalled, packet: Packet
) -> tuple[Review | None, Findings]:
    """Return the review and its findings. A reply that cannot be read has no review."""
    try:
        review = await compute(_review, run, draft, called, packet)
    except MalformedError as error:
        return None, [("format", Finding(None, f"The reply cannot be used: {error}."))]

    review.inferences = await _judged(run, review, draft.label)
    return review, await compute(run_checks, review, run.agent.checks)


def _review(run: Run, draft: Item, called: ModelCalled, packet: Packet) -> Review:
    agent = run.agent
    if agent.response_format:
        read = agent.response_format.read(draft.text, called.cut_off, run.state.reply.schema_name)
    elif is_written_call(draft.text, packet.prompt.tools, packet.question):
        raise MalformedError(
            "it holds a tool call as text, so nothing ran. "
            "Make the call if the user's request needs it, or else answer without it"
        )
    else:
        text = with_earlier_answer(_beside_last_call(run), draft.text, agent.classifier)
        read = parse(text, called.cut_off)

    replies = [item for item in packet.items if item.kind is Kind.REPLY]
    return Review(
        read,
        packet,
        run.policy.answer,
        agent.classifier,
        writes=writes_of(run)[0],
        earlier_replies=[item.text for item in replies if not item.group.startswith(DRAFT)],
        earlier_items=lambda: run.eligible(said_and_read(run)),
        has_own_judge=bool(agent.judge or run.policy.answer.judge),
        has_documents=agent.search.available(run.caller.tenant),
        next_handle=run.stores.handles.next_number(run.thread_id),
    )


def _note(run: Run, findings: Findings) -> str:
    """Return the note that sends the reply back, if it has one and the turn has room for that."""
    has_steps = run.state.spent.steps < run.policy.budget.max_steps
    if not has_steps or run.state.reply.repairs >= run.policy.answer.max_repairs:
        return ""
    notes = [i.text for i in run.history if i.kind is Kind.NOTICE and i.group.startswith(DRAFT)]
    return note_for(findings, notes)


def _beside_last_call(run: Run) -> str:
    """Return what the model wrote beside the turn's last calls."""
    turn = takewhile(lambda item: item.kind is not Kind.REQUEST, reversed(run.history))
    steps = [item for item in turn if item.kind in (Kind.TOOL_RESULT, Kind.COMMENTARY)]
    last = [i for i in steps if i.kind is Kind.COMMENTARY and i.group == steps[0].group]
    return "".join(item.text for item in run.eligible(last))


def _record(
    run: Run, manifest: Manifest, findings: Findings, label: Label, goes_back: bool
) -> None:
    """Record the checks that the draft failed. A doubt counts if it sends the draft back."""
    faults = [(name, each) for name, each in findings if each.certain or goes_back]
    failed = tuple(dict.fromkeys(name for name, _ in faults))
    doubted = {finding.sentence for _, finding in findings if not finding.certain}
    said = "\n".join(reasons(finding for _, finding in findings))
    ref = run.put(Item(kind=Kind.NOTICE, text=said, label=label)).ref if said else ""
    run.record(
        Checked(manifest_id=manifest.id, failed=failed, unverified=len(doubted), reasons=ref)
    )
    run.emit({"type": "verdict", "manifest_id": manifest.id, "failed": list(failed)})


def _notes(run: Run) -> list[str]:
    return list(dict.fromkeys(note for search in searches(run) for note in search.notes))


def _with_scope(answer: Answer, manifest: Manifest, packet: Packet) -> Answer:
    """Add what the packet knew: the dates that the answer holds for, and the known gaps."""
    if answer.status is Status.REFUSED:
        return answer

    # A model with tools can fill a gap itself, and says so if it could not.
    gaps = manifest.gaps if len(manifest.needs) > 1 and not packet.prompt.tools else ()
    return answer.replace(
        as_of=tuple(date.date().isoformat() for date in manifest.dates),
        missing_evidence=answer.missing_evidence
        or tuple(packet.question[start:end] for start, end in gaps),
    )


def _end(
    run: Run,
    answer: Answer,
    label: Label,
    review: Review | None = None,
    *,
    is_whole: bool = False,
    streamed: str = "",
) -> Answer:
    """End the turn. `streamed` is the part of the reply that a live stream has carried."""
    writes, actions = writes_of(run)
    messages = run.policy.answer.messages
    is_data = is_whole and review is not None and isinstance(review.draft, JsonDraft)
    account = account_of(writes, messages, is_whole, review)
    answer = with_account(answer.replace(actions=actions), account, is_data)
    text = readable(answer, messages, is_data)
    if run.state.provenance.tainted or label.untrusted:
        is_known = known_addresses(run, partial(_shown, run))
        answer = inert_answer(answer, is_known)
        text, streamed = make_inert(text, is_known), make_inert(streamed, is_known)

    with run.stores.database.write():
        reply = run.put(
            Item(kind=Kind.REPLY, text=text, label=label, group=run.state.thread.turn[:6])
        )
        history = run.history.without_drafts()
        still_open = _open_questions(history, answer, reply)
        run.history.replace(
            [*(i for i in history if i.kind is not Kind.NOTICE), *still_open, reply]
        )

        stored = run.stores.contents.put_record(answer, run.thread_id, label)
        run.record(
            TurnEnded(
                status=answer.status,
                reply=reply.ref,
                answer=stored,
                history=run.state.thread.history,
            )
        )
        run.stores.threads.mark(run.thread_id, answer.status)

    readable_now = run.eligible(still_open)
    run.state.memory.open_questions = [item.text.removeprefix(_LEFT_OPEN) for item in readable_now]
    message = AIMessage(
        text,
        id=_message_id(run, reply, streamed),
        usage_metadata=turn_usage(run),
        response_metadata={REF: reply.ref},
    )
    run.output = {"messages": [message], "structured_response": answer.plain()}
    return answer


def _shown(run: Run) -> list[Item]:
    """Return the items of the turn's last request."""
    slots = latest_manifest(run).items if run.state.request.manifest else ()
    return run.stores.contents.load(slots)


def _message_id(run: Run, reply: Item, streamed: str) -> str:
    """Return the reply's id. If its draft was streamed, keep that id and stream the rest."""
    draft_id = streamed_id(run)
    if not (draft_id and streamed and reply.text.startswith(streamed)):
        return f"{reply.ref}-{run.state.thread.turn}"

    if added := reply.text.removeprefix(streamed):
        push_message(AIMessageChunk(content=added, id=draft_id), state_key=None)
    return draft_id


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


async def _judged(run: Run, review: Review, label: Label) -> dict[Sentence, Inference]:
    """Have the judge weigh the claims. An agent with no documents has none, unless it names one."""
    agent = run.agent
    if not (review.has_own_judge or review.has_documents):
        return {}

    asked = await compute(claims_to_weigh, review)
    pairs = list(asked.values())
    if not pairs:
        return {}
    if agent.chat_judge:
        return dict(zip(asked, await _ask_chat_judge(run, pairs, label), strict=True))

    judge = agent.judge or await compute(agent.parts.judge, run.policy)
    await compute(weigh_claims, review, judge)
    return review.inferences


async def _ask_chat_judge(
    run: Run, pairs: Sequence[tuple[str, str]], label: Label
) -> list[Inference]:
    """Weigh each `(evidence, claim)`. The label is that of the reply, and covers both."""
    instruction = Item(kind=Kind.INSTRUCTION, text=CHAT_INSTRUCTION)
    asking = Item(kind=Kind.REQUEST, text=chat_request(pairs), label=label)
    items = [run.stores.contents.put(instruction, None), run.put(asking)]

    if called := await call_outside_step(run, items, "judge", run.agent.chat_judge):
        return read_verdicts(called[0].text, len(pairs))
    if len(pairs) == 1:
        return [Inference(0, 0)]

    halves = (pairs[: len(pairs) // 2], pairs[len(pairs) // 2 :])
    return [inference for half in halves for inference in await _ask_chat_judge(run, half, label)]


def _stop_reason(run: Run) -> tuple[str, Label]:
    """Return why the turn ends refused, with the model's own words if it declined."""
    called = run.event(run.state.reply.called, ModelCalled) if run.state.reply.called else None
    if called and called.refused:
        said = run.stores.contents.item(called.reply, Kind.REPLY)
        if said.text and run.eligible([said]):
            return f"{run.state.reply.stop} {said.text}", said.label
    return run.state.reply.stop, run.own_label


def _send_back(run: Run, called: ModelCalled, why: str) -> None:
    """Give the model its draft back with the reason. Neither outlasts the turn."""
    draft = run.stores.contents.item(called.reply, Kind.REPLY).replace(
        group=f"{DRAFT}{run.state.reply.called}"
    )
    if not draft.erased:
        notice = Item(kind=Kind.NOTICE, text=why, group=draft.group, label=draft.label)
        run.history.replace([*run.history, draft, notice])
