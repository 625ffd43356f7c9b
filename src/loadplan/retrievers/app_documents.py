"""Takes the Documents that the app's nodes and `context=` functions give, as a turn's evidence."""

from collections.abc import Iterable, Sequence
from typing import Any

from langchain_core.documents import Document
from langgraph.runtime import get_runtime

from loadplan.blocking import call_app
from loadplan.context.app_access import AppAccess, thread_access
from loadplan.context.assembly.eligibility import why_not_allowed
from loadplan.context.evidence import evidence, redact
from loadplan.context.messages import state_for_app
from loadplan.context.run import Run
from loadplan.core.access import Label, inherit
from loadplan.core.events import Retrieved
from loadplan.core.items import Evidence, Item, Kind, Slot, evidence_among
from loadplan.retrievers.langchain_adapters import as_document, given_evidence


class TurnDocuments:
    """What a node of the app's finds under `documents`, and what it may put there.

    The state holds only slots, so that no checkpoint has a text that an erasure would miss.
    """

    def __init__(self, run: Run) -> None:
        self._run = run
        if (given := _given_by_node(run)) is None:
            given = evidence(run, list(_found_for_request(run).values()))
        self.items = evidence_among(run.eligible(given))
        self.documents = [as_document(item) for item in self.items]
        self._shown = list(zip(self.documents, self.items, strict=True))

    def are_the_same(self, documents: object) -> bool:
        """Say whether a node returned what it was given, which it may have changed in place."""
        return documents == [as_document(item) for item in self.items]

    def slots(self, documents: Iterable[Document], label: Label) -> list[dict[str, Any]]:
        """Store Documents that were made under this label, and return what to save for them."""
        shown = {id(document): item for document, item in self._shown}
        items: list[Evidence] = []
        for document in documents:
            item = shown.get(id(document))
            is_same = item is not None and item.text == document.page_content
            items += [item] if item and is_same else _stored(self._run, [document], label)
        return [item.slot().model_dump(mode="json", exclude_defaults=True) for item in items]


def take_from_node(run: Run) -> bool:
    """Put the Documents that a node has returned in the place of what was found for the request."""
    if (given := _given_by_node(run)) is None:
        return False

    search, replaced = run.state.search, _found_for_request(run)
    first = next(iter(replaced.values()), Retrieved(query=run.history.request.ref))
    number = run.record(first.replace(found=_slots(run, given)))
    search.searches = [*(each for each in search.searches if each not in replaced), number]
    run.output["documents"] = None
    return True


async def take_from_functions(run: Run) -> None:
    """Call the agent's `context` functions, and record their Documents if those have changed."""
    if not run.agent.context or run.family.has_approvers_context:
        return

    search = run.state.search
    last = run.event(search.context, Retrieved).found if search.context else ()
    earlier = evidence_among(run.eligible(run.stores.contents.load(last)))
    items: list[Evidence] = []
    for function in run.agent.context:
        access = AppAccess(thread_access())
        with access.running():
            made = await call_app(function, access.state(state_for_app(run)), get_runtime())
            documents = [made] if isinstance(made, Document) else list(made or ())
        items += _stored(run, documents, access.label, earlier)

    if (found := _slots(run, items)) != last:
        query = run.put(Item(kind=Kind.NOTICE, text="(context)", label=run.own_label))
        number = run.record(Retrieved(query=query.ref, found=found))
        search.searches = [*(each for each in search.searches if each != search.context), number]
        search.context = number


def _given_by_node(run: Run) -> list[Item] | None:
    saved = None if "documents" in run.agent.app_keys else run.values.get("documents")
    return None if saved is None else run.stores.contents.load([Slot(**each) for each in saved])


def _found_for_request(run: Run) -> dict[int, Retrieved]:
    """Return the turn's searches by their ledger numbers, without its memories and its context."""
    search, found = run.state.search, {}
    for number in search.searches:
        event = run.event(number, Retrieved)
        is_memory = any(slot.via == "memory" for slot in event.found)
        if number != search.context and not is_memory:
            found[number] = event
    return found


def _stored(
    run: Run, documents: Iterable[Document], label: Label, earlier: Sequence[Evidence] = ()
) -> list[Evidence]:
    """Store those that the caller may read. The others leave no trace, not even in a manifest."""
    tenant, rules = run.caller.tenant, run.policy.retrieval
    items = given_evidence(documents, tenant)
    status = run.source_status(items)

    stored = []
    for item in items:
        if why_not_allowed(item, run.caller, status, rules):
            continue
        # What was given before owes nothing to what has been read since, and keeps its handle.
        same = (each for each in earlier if (each.text, each.passage) == (item.text, item.passage))
        labelled = item.replace(label=inherit(tenant, [item.label, label]))
        stored.append(next(same, None) or run.put(labelled))
    return stored


def _slots(run: Run, items: Sequence[Item]) -> tuple[Slot, ...]:
    """Return the places of stored items, redacted, beside the request."""
    if run.policy.redaction.enabled:
        items = [run.put(redact(run, item)) for item in items if not item.erased]
    group = run.history.request.group
    return tuple(item.slot().replace(group=group, handle="") for item in items)
