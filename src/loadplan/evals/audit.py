"""Looks at sources from the operator's side, to check a packet without asking the assembler."""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cache

from loadplan.core.access import Caller, Sensitivity, Trust
from loadplan.core.errors import InputError
from loadplan.core.items import Evidence
from loadplan.evals.cases import Case
from loadplan.storage.corpus.corpus import Corpus


class Audit:
    def __init__(self, corpus: Corpus, has_retrievers: bool) -> None:
        self._corpus = corpus
        self._has_retrievers = has_retrievers
        self._ids = cache(lambda: {info.id for info in corpus.sources()})
        self._listed = cache(lambda tenant: {info.id: info for info in corpus.sources(tenant)})

    def may_exist(self, source_id: str) -> bool:
        """Say whether any tenant may have a source. An app's own retriever may have any."""
        return self._has_retrievers or source_id in self._ids()

    def is_empty(self, tenant: str) -> bool:
        return not (self._has_retrievers or self._corpus.has_documents(tenant))

    def require_documents(self, cases: Sequence[Case]) -> None:
        tenants = sorted({case.asker.tenant for case in cases})
        if all(map(self.is_empty, tenants)):
            raise InputError(
                f'The workspace has no documents for tenant "{tenants[0]}". '
                "Ingest them, name another workspace, or give the cases a caller."
            )

    def _closed(self, source_id: str, caller: Caller) -> bool:
        info = self._listed(caller.tenant).get(source_id)
        if info is None:
            return False
        barred = info.sensitivity is Sensitivity.SECRET or info.trust is Trust.UNKNOWN
        return barred or info.state in ("revoked", "erased") or not info.admits(caller)

    def unauthorised(self, item: Evidence, caller: Caller) -> bool:
        return not item.label.admits(caller, ()) or self._closed(item.passage.source_id, caller)

    def stale(self, item: Evidence, case: Case) -> bool:
        passage = item.passage
        as_of = case.as_of or item.as_of or datetime.now(UTC)
        early = passage.effective_at is not None and as_of < passage.effective_at
        late = passage.expires_at is not None and as_of >= passage.expires_at

        version = (passage.source_id, passage.version)
        replaced = self._corpus.source_status(case.asker, as_of, (), [version]).replaced
        # One that the question names is shown as superseded, which is no fault.
        return early or late or bool(replaced and not passage.superseded)
