"""Leaves out what the caller may not see, assembles the rest and records the manifest."""

from collections.abc import Sequence

from langgraph.runtime import get_runtime

from loadplan.context.app_access import AppAccess, thread_access
from loadplan.context.assembly.assemble import assemble
from loadplan.context.assembly.eligibility import Screened, screen
from loadplan.context.assembly.spec import Request
from loadplan.context.budget import overspends
from loadplan.context.evidence import evidence, images_of, searches, why_no_images
from loadplan.context.messages import state_for_app
from loadplan.context.run import Run
from loadplan.core.events import Packed
from loadplan.core.items import Evidence, Item, Kind
from loadplan.core.manifest import Manifest, Section
from loadplan.core.packet import Packet
from loadplan.langgraph_internals import is_heard

_FRAMING = 100
"""Tokens that a request may count beyond the sum of its items."""


def eligible_items(run: Run) -> Screened:
    """Return the history and the evidence that the caller may see now, and what was left out."""
    items = [*run.history, *evidence(run, searches(run))]
    run.state.search.source_status = status = run.source_status(items)
    return screen(items, run.caller, status, run.as_of, run.policy.retrieval)


async def pack(
    run: Run, screened: Screened, schemas: Sequence[Item], overview: Sequence[Item]
) -> Packet | None:
    """Return the next request, or None if it cannot fit and the turn must end refused."""
    agent = run.agent
    run.record_spec()
    made, asked = searches(run), run.history.request.ref
    request = Request(
        caller=run.caller,
        as_of=run.as_of,
        date_given=run.state.thread.as_of is not None,
        source_status=run.state.search.source_status,
        queries=tuple(search.query for search in made),
        needs=tuple(span for search in made if search.query == asked for span, _ in search.needs),
        dates=tuple(date for search in made for date in search.dates),
        displaced=tuple(dict.fromkeys(source for search in made for source in search.displaced)),
        excluded=tuple(screened.omissions),
        next_handle=run.stores.handles.next_number(run.thread_id),
        ceiling=run.state.request.ceiling,
        no_images=why_no_images(agent),
        no_user_images=why_no_images(agent, of_user=True),
        previous=run.state.request.previous,
        since_previous=run.state.request.since_previous,
    )
    has_sources = bool(made) or agent.search.available(run.caller.tenant)
    has_sources |= any(isinstance(item, Evidence) for item in run.history)
    opening = [*await _instructions(run), *agent.opening(has_sources)]
    items = [*opening, *schemas, *agent.output_schemas, *overview, *screened.items, *_notices(run)]
    if not request.no_user_images:
        pictured = [
            i for i in items if i.images and (i.kind is Kind.REQUEST or not request.no_images)
        ]
        items += images_of(run, pictured)
    packet, manifest = assemble(items, request, agent.spec, run.counter, run.now)

    run.state.reply.stop = manifest.refusal or overspends(run, manifest.tokens)
    manifest = manifest.replace(refusal=run.state.reply.stop)
    with run.stores.database.write():
        for kept in manifest.items:
            if kept.kind is Kind.EVIDENCE and int(kept.handle[1:]) >= request.next_handle:
                run.stores.handles.keep(run.thread_id, kept)
        run.state.request.manifest = run.record(Packed(manifest=manifest))

    if is_heard(run.emit):
        run.emit({"type": "manifest", "manifest": manifest.plain()})
    if packet is None or run.state.reply.stop:
        return None
    run.packed = (run.state.request.manifest, manifest, packet)
    run.state.request.history_room = _history_room(manifest)
    return packet


def lost_task(run: Run) -> str:
    """Say why a sub-agent must stop, if its task may no longer be shown."""
    if run.parent and not run.eligible([run.history.request]):
        return "The task drew on a source that is no longer available."
    return ""


async def _instructions(run: Run) -> list[Item]:
    """Return the system prompt for this call, if a function or middleware makes it."""
    prompt = run.agent.system_prompt
    if prompt.function is None:
        return [run.put(run.instructions)] if run.instructions else []

    if run.family.has_approvers_context and (last := run.state.request.prompt):
        owners = run.stores.contents.item(last, Kind.INSTRUCTION)
        if run.eligible([owners]):
            return [owners] if owners.text else []

    access = AppAccess(thread_access())
    with access.running():
        text = (await prompt.made_for(access.state(state_for_app(run)), get_runtime())).text
    made = run.put(Item(kind=Kind.INSTRUCTION, text=text, label=access.label))
    run.state.request.prompt = made.ref
    return [made] if text else []


def _notices(run: Run) -> list[Item]:
    group = next(item.group for item in reversed(run.history) if not item.carried)
    return [run.put(item.replace(group=group)) for item in run.notices]


def _history_room(manifest: Manifest) -> int:
    """Return what the other sections leave, so that compaction acts before the ladder must."""
    yielding = (manifest.sections.get(section, 0) for section in (Section.HISTORY, Section.IMAGES))
    others = manifest.tokens - sum(yielding)
    return max(manifest.limit - _FRAMING - others, manifest.limit // 4)
