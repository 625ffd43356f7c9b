"""Chooses the tools to offer, assembles the next request and records its manifest."""

from langgraph.runtime import get_runtime

from loadplan.assembly.assemble import assemble
from loadplan.assembly.layout import current_request
from loadplan.assembly.spec import Request
from loadplan.blocking import compute
from loadplan.core.events import Packed
from loadplan.core.items import Item, Kind
from loadplan.core.manifest import Manifest, Section
from loadplan.runtime.app_access import AppAccess, thread_access
from loadplan.runtime.evidence import evidence, images_of, searches, why_no_images
from loadplan.runtime.messages import state_for_app
from loadplan.runtime.model_calls import out_of_steps, overspends
from loadplan.runtime.node import node
from loadplan.runtime.searching import document_tools
from loadplan.runtime.session import Session
from loadplan.text.terms import terms
from loadplan.tools.action import Action
from loadplan.tools.builtin import DOCUMENT_TOOLS, FIND, LIST, PLAN, RECALL, REMEMBER, SEARCH
from loadplan.tools.repeats import reason_to_stop

_FRAMING = 100
"""Tokens that a request may count beyond the sum of its items."""
_FEWEST_TERMS = 4
"""A shorter request, such as "yes, do it", is searched together with the one before."""


@node(reads=["search", "calls"], writes=["request", "reply", "offer"])
async def pack(session: Session) -> str:
    services = session.services
    if stop := out_of_steps(session) or _lost_task(session) or reason_to_stop(session.history):
        session.reply.stop = stop
        return "validate"

    session.record_spec()
    made, asked = searches(session), current_request(session.history).ref
    request = Request(
        caller=session.caller,
        as_of=session.as_of,
        date_given=session.thread.as_of is not None,
        source_status=session.search.source_status,
        queries=tuple(search.query for search in made),
        needs=tuple(span for search in made if search.query == asked for span, _ in search.needs),
        dates=tuple(date for search in made for date in search.dates),
        displaced=tuple(dict.fromkeys(source for search in made for source in search.displaced)),
        next_handle=session.stores.handles.next_number(session.thread_id),
        ceiling=session.request.ceiling,
        no_images=why_no_images(services),
        no_user_images=why_no_images(services, of_user=True),
        previous=session.request.previous,
        since_previous=session.request.since_previous,
    )
    tools = await _tools_to_offer(session)
    schemas = map(services.schema, tools)
    history = [*await _overview(session, tools), *session.history, *_notices(session)]
    has_sources = bool(made) or services.search.available(session.caller.tenant)
    has_sources |= any(item.passage for item in session.history)
    opening = [*await _instructions(session), *services.opening(has_sources)]
    items = [*opening, *schemas, *services.output_schemas, *history, *evidence(session, made)]
    if not request.no_user_images:
        pictured = [
            i for i in items if i.images and (i.kind is Kind.REQUEST or not request.no_images)
        ]
        items += images_of(session, pictured)
    packet, manifest = assemble(items, request, services.spec, session.counter, session.now)

    session.reply.stop = manifest.refusal or overspends(session, manifest.tokens)
    manifest = manifest.replace(refusal=session.reply.stop)
    with session.stores.database.write():
        for kept in manifest.items:
            if kept.kind is Kind.EVIDENCE and int(kept.handle[1:]) >= request.next_handle:
                session.stores.handles.keep(session.thread_id, kept)
        session.request.manifest = session.record(Packed(manifest=manifest))

    session.emit({"type": "manifest", "manifest": manifest.plain()})
    if packet is None or session.reply.stop:
        return "validate"
    session.packed = (session.request.manifest, manifest, packet)
    session.request.history_room = _history_room(manifest)
    return "generate"


def _lost_task(session: Session) -> str:
    if session.parent and not session.eligible([current_request(session.history)]):
        return "The task drew on a source that is no longer available."
    return ""


async def _instructions(session: Session) -> list[Item]:
    """Return the system prompt for this call, if a function or middleware makes it."""
    prompt = session.services.system_prompt
    if prompt.function is None:
        return [session.put(session.instructions)] if session.instructions else []

    access = AppAccess(thread_access())
    with access.running():
        text = (await prompt.made_for(access.state(state_for_app(session)), get_runtime())).text
    return [session.put(Item(kind=Kind.INSTRUCTION, text=text, label=access.label))] if text else []


async def _overview(session: Session, tools: list[Action]) -> list[Item]:
    """Tell the model what its document tools can read. It is made afresh, under today's access."""
    if not any(each is LIST for each in tools):
        return []
    text = await compute(lambda: document_tools(session).overview())
    item = Item(kind=Kind.NOTICE, text=text, label=session.own_label, pinned=True)
    return [session.put(item)]


def _notices(session: Session) -> list[Item]:
    group = next(item.group for item in reversed(session.history) if not item.carried)
    return [session.put(item.replace(group=group)) for item in session.notices]


def _history_room(manifest: Manifest) -> int:
    """Return what the other sections leave, so that compaction acts before the ladder must."""
    yielding = (manifest.sections.get(section, 0) for section in (Section.HISTORY, Section.IMAGES))
    others = manifest.tokens - sum(yielding)
    return max(manifest.limit - _FRAMING - others, manifest.limit // 4)


async def _tools_to_offer(session: Session) -> list[Action]:
    services = session.services
    if not services.model.takes_tools:
        return []
    session.record_servers()

    tools = services.catalog.allowed(session.caller)
    if len(tools) > session.policy.tools.max_shown:
        tools = [*await _picked(session, tools), FIND]
    if (
        tools
        or session.request.compacted
        or any(item.spans is not None for item in session.history)
    ):
        tools.append(RECALL)
    if session.policy.tools.plan:
        tools.append(PLAN)
    if session.policy.retrieval.search_tool and services.search.available(session.caller.tenant):
        tools.append(SEARCH)
        if services.stores.corpus.has_documents(session.caller.tenant):
            tools += [each for each in DOCUMENT_TOOLS if services.catalog.get(each.name) is each]
    if session.policy.memory.enabled:
        tools.append(REMEMBER)
    return tools


async def _picked(session: Session, allowed: list[Action]) -> list[Action]:
    most = session.policy.tools.max_shown
    if not session.offer.ranked_tools:
        ranked = await compute(session.services.tool_ranker.rank, _request(session), allowed)
        session.offer.ranked_tools = [action.name for action in ranked[:most]]

    # A long thread's tools in use must leave room for the best matches of a new request.
    best = session.offer.ranked_tools[: max(most // 4, 1)]
    names = {action.name for action in allowed}
    wanted = dict.fromkeys(
        [*session.offer.found_tools, *best, *session.offer.used_tools, *session.offer.ranked_tools]
    )
    shown = [name for name in wanted if name in names][:most]

    # In the catalog's order, so that the same tools give the same prefix.
    return [action for action in allowed if action.name in shown]


def _request(session: Session) -> str:
    said = [item.text for item in session.history if item.kind is Kind.REQUEST]
    return said[-1] if len(terms(said[-1])) >= _FEWEST_TERMS else "\n".join(reversed(said[-2:]))
