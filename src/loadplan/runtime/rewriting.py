"""Has the chat model rewrite a request as a query that stands alone."""

from loadplan.assembly.layout import current_request
from loadplan.core.items import Item, Kind
from loadplan.retrievers.follow_ups import Question
from loadplan.runtime.model_calls import call_outside_step
from loadplan.runtime.session import Session
from loadplan.tools.provenance import reply_label

_INSTRUCTION = "You write search queries. You never answer the conversation."
_ASKING = (
    "Rewrite my last message as one question that can be understood without this conversation. "
    "Keep its language, names, numbers and dates, and correct its typos. Reply with that alone."
)
_MOST_MESSAGES = 6
_LONGEST_QUERY = 500


async def rewritten(session: Session) -> Question | None:
    """Return None if the policy does not ask for it, or if the model gave nothing usable."""
    if not (session.policy.retrieval.rewrite and session.services.model.is_generative):
        return None

    said = [i for i in session.history if i.kind in (Kind.REQUEST, Kind.REPLY) and not i.carried]
    said = said[: said.index(current_request(said)) + 1][-_MOST_MESSAGES:]
    put = session.stores.contents.put
    items = [
        put(Item(kind=Kind.INSTRUCTION, text=_INSTRUCTION), None),
        *said,
        put(Item(kind=Kind.REQUEST, text=_ASKING), None),
    ]
    if (called := await call_outside_step(session, items, "rewrite")) is None:
        return None

    reply, packet = called
    text = reply.text.rpartition("</think>")[2].strip()
    if reply.cut_off or reply.refusal or not 0 < len(text) <= _LONGEST_QUERY:
        return None
    label = reply_label(packet, session.caller.tenant)
    return Question(text, sources=(Item(kind=Kind.NOTICE, text=text, label=label),))
