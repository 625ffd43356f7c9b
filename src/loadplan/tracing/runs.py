"""Shows a step's ledger events to LangChain's tracers, which LangSmith and OpenInference are."""

from collections import Counter
from typing import Any

from langchain_core.callbacks import CallbackManager
from langchain_core.runnables.config import ensure_config, get_callback_manager_for_config
from langchain_core.tracers import BaseTracer

from loadplan.core.events import Checked, Gated, Packed, Retrieved
from loadplan.core.items import Kind, evidence_among
from loadplan.core.manifest import Manifest
from loadplan.retrievers.langchain_adapters import as_document
from loadplan.storage.stores import Stores


def report(stores: Stores, thread: str, after: int, head: int) -> None:
    """Add a run under the current one for each search, manifest, ruling and check."""
    manager = get_callback_manager_for_config(ensure_config())
    if head == after or not any(isinstance(each, BaseTracer) for each in manager.handlers):
        return

    kinds = (Retrieved, Packed, Gated, Checked)
    for entry in stores.ledger.entries(thread, *kinds, head=head, between=(after + 1, head)):
        match entry.event:
            case Retrieved() as search:
                _search(manager, stores, search)
            case Packed(manifest=manifest):
                _note(manager, "manifest", summary(manifest))
            case Gated(tool=tool, ruling=ruling, reason=reason):
                _note(manager, "ruling", {"tool": tool, "ruling": ruling, "reason": reason})
            case Checked(manifest_id=manifest_id, failed=failed):
                _note(manager, "verdict", {"manifest_id": manifest_id, "failed": list(failed)})


def summary(manifest: Manifest) -> dict[str, Any]:
    """Summarise a manifest in names and numbers, without text."""
    shown = [kept for kept in manifest.items if kept.kind is Kind.EVIDENCE]
    return {
        "manifest_id": manifest.id,
        "tokens": manifest.tokens,
        "limit": manifest.limit,
        "sections": {section.value: tokens for section, tokens in manifest.sections.items()},
        "evidence": {kept.handle: kept.source_id for kept in shown},
        "omitted": dict(Counter(omission.reason.value for omission in manifest.omissions)),
        "refusal": manifest.refusal,
    }


def _search(manager: CallbackManager, stores: Stores, search: Retrieved) -> None:
    query = stores.contents.item(search.query, Kind.REQUEST).text
    found = evidence_among(stores.contents.load(search.found))
    run = manager.on_retriever_start(None, query, name="search")
    run.on_retriever_end([as_document(item) for item in found])


def _note(manager: CallbackManager, name: str, facts: dict[str, Any]) -> None:
    # As metadata too, which a viewer keeps when inputs and outputs are hidden.
    noting = manager.copy()
    noting.add_metadata({name: facts}, inherit=False)
    noting.on_chain_start(None, {}, name=name).on_chain_end(facts)
