"""Decides whether the next calls may run. An unknown outcome is reconciled first."""

from datetime import timedelta

from loadplan.core.events import Gated, Paused
from loadplan.runtime.effects import try_reconcile
from loadplan.runtime.gating import GatedCall, decide_next_calls, recorded_name
from loadplan.runtime.node import node
from loadplan.runtime.session import Session
from loadplan.runtime.subagents import repeat_pause


@node(reads=["reply", "provenance"], writes=["calls"])
async def gate(session: Session) -> str:
    session.record_servers()
    calls = decide_next_calls(session)
    while calls[0].decision.question == "outcome" and await try_reconcile(session, calls[0]):
        calls = decide_next_calls(session)

    with session.stores.database.write():
        for gated in calls:
            event = Gated(
                action=gated.pending.id,
                tool=recorded_name(session, gated.facts.call),
                ruling=gated.decision.verdict,
                reason=gated.decision.reason,
                call=gated.pending.call,
                origins=gated.origins,
            )
            session.record(event)

        if calls[0].decision.verdict != "ask":
            return "execute"
        if (pending := calls[0].pending).subagent_waits:
            pending.pause = repeat_pause(session, calls[0])
        else:
            pending.pause = session.record(_pause(session, calls[0]))
        session.stores.threads.mark(session.thread_id, "paused")
    return "approve"


def _pause(session: Session, gated: GatedCall) -> Paused:
    facts, decision = gated.facts, gated.decision
    earlier = session.stores.ledger.events(session.thread_id, Paused, subject=facts.id)
    return Paused(
        action=facts.id,
        tool=facts.call.name,
        name=f"{facts.id}-{len(earlier) + 1}" if earlier else facts.id,
        question=decision.question,
        reason=decision.reason,
        binding=facts.action.binding(facts.id, facts.call.args) if facts.action else "",
        expires_at=session.now + timedelta(hours=session.policy.tools.approval_hours),
        about=decision.record.id if decision.record else "",
    )
