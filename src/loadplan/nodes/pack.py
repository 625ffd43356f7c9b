"""Assembles the next request and records its manifest."""

from loadplan.assembly.assemble import assemble
from loadplan.assembly.spec import Request
from loadplan.core.events import Packed
from loadplan.core.items import Kind
from loadplan.core.manifest import Manifest, Section
from loadplan.nodes.eligibility import evidence, searches
from loadplan.nodes.images import images_of, why_no_images
from loadplan.nodes.offer import offered
from loadplan.nodes.spending import out_of_steps, overspends
from loadplan.nodes.turn import Turn


def pack(turn: Turn) -> str:
    run, services = turn.run, turn.services
    if stop := out_of_steps(turn):
        run.stop = stop
        return "validate"

    turn.record_spec()
    made = searches(turn)
    request = Request(
        caller=turn.caller,
        as_of=turn.as_of,
        date_given=run.as_of is not None,
        standing=run.standing,
        queries=tuple(search.query for search in made),
        displaced=tuple(dict.fromkeys(source for search in made for source in search.displaced)),
        next_handle=turn.stores.handles.next_number(turn.thread),
        ceiling=run.ceiling,
        no_images=why_no_images(turn),
        previous=run.previous,
        since_previous=run.since_previous,
    )
    schemas = map(services.schema, offered(turn))
    items = [*services.opening, *schemas, *turn.history, *evidence(turn, made)]
    if not request.no_images:
        items += images_of(turn, items)
    _, manifest = assemble(items, request, services.spec, turn.counter, turn.now)

    run.stop = manifest.refusal or overspends(turn, manifest.tokens)
    manifest = manifest.but(refusal=run.stop)
    with turn.stores.database.write():
        for kept in manifest.items:
            if kept.kind is Kind.EVIDENCE and int(kept.handle[1:]) >= request.next_handle:
                turn.stores.handles.keep(turn.thread, kept)
        run.manifest = turn.record(Packed(manifest=manifest))

    turn.emit({"type": "manifest", "manifest": manifest.plain()})
    if run.stop:
        return "validate"
    run.history_room = _history_room(manifest)
    return "generate"


def _history_room(manifest: Manifest) -> int:
    """Return what the other sections leave, so that compaction acts before the ladder must."""
    yielding = (manifest.sections.get(section, 0) for section in (Section.HISTORY, Section.IMAGES))
    others = manifest.tokens - sum(yielding)
    return max(manifest.limit - manifest.limit // 8 - others, manifest.limit // 4)
