"""The history's budget, the drafts in it, and what must happen to it before the next request."""

from loadplan.compaction.fold import weight
from loadplan.core.events import ModelCalled
from loadplan.core.items import Item, Kind
from loadplan.runtime.session import DRAFT, Session


def history_budget(session: Session) -> int:
    limit = session.services.spec.limit
    return min(session.policy.budget.history_tokens, session.request.history_room or limit * 2 // 3)


def result_room(session: Session) -> int:
    """Return the most tokens that one result is shown in."""
    return min(session.policy.budget.result_tokens, history_budget(session) * 2 // 3)


def needs_compaction(session: Session) -> bool:
    return weight(session.history, session.counter) > history_budget(session)


def next_node(session: Session) -> str:
    """Return the first node on the way to the next request that has something to do."""
    if session.calls.pending:
        return "gate"
    if session.reply.direct or session.reply.handoff:
        return "validate"
    if needs_compaction(session):
        return "compact"
    return "retrieve" if session.search.wanted else "eligibility"


def draft_group(session: Session) -> str:
    return f"{DRAFT}{session.reply.called}"


def send_back(session: Session, called: ModelCalled, why: str) -> None:
    """Give the model its draft back with the reason. Neither outlasts the turn."""
    draft = session.stores.contents.item(called.reply, Kind.REPLY).replace(
        group=draft_group(session)
    )
    if not draft.erased:
        notice = Item(kind=Kind.NOTICE, text=why, group=draft.group, label=draft.label)
        session.set_history([*session.history, draft, notice])
