"""Rules on the next calls. An unknown outcome is settled first, by code if it can be."""

from datetime import timedelta

from loadplan.core.events import Gated, Paused
from loadplan.nodes.cases import Hearing, next_hearings, recorded_name
from loadplan.nodes.offer import note_servers
from loadplan.nodes.turn import Turn
from loadplan.nodes.unknown import settle_by_code


def gate(turn: Turn) -> str:
    note_servers(turn)
    hearings = next_hearings(turn)
    while hearings[0].ruling.question == "outcome" and settle_by_code(turn, hearings[0]):
        hearings = next_hearings(turn)

    with turn.stores.database.write():
        for hearing in hearings:
            ruled = Gated(
                action=hearing.pending.id,
                tool=recorded_name(turn, hearing.case.call),
                ruling=hearing.ruling.verdict,
                reason=hearing.ruling.reason,
                call=hearing.pending.call,
                origins=hearing.origins,
            )
            turn.record(ruled)

        if hearings[0].ruling.verdict != "ask":
            return "execute"
        hearings[0].pending.pause = turn.record(_pause(turn, hearings[0]))
        turn.stores.threads.mark(turn.thread, "paused")
    return "approve"


def _pause(turn: Turn, hearing: Hearing) -> Paused:
    case, ruling = hearing.case, hearing.ruling
    earlier = turn.stores.ledger.events(turn.thread, Paused, subject=case.id)
    return Paused(
        action=case.id,
        tool=case.call.name,
        name=f"{case.id}-{len(earlier) + 1}" if earlier else case.id,
        question=ruling.question,
        reason=ruling.reason,
        binding=case.action.binding(case.id, case.call.args) if case.action else "",
        expires_at=turn.now + timedelta(hours=turn.policy.tools.approval_hours),
        about=ruling.claim.id if ruling.claim else "",
    )
