"""Why a source or a phrase was, or was not, in a model call. It is an operator's question."""

import json
import re
from collections.abc import Callable, Iterator
from datetime import datetime

from loadplan.context.assembly.eligibility import why_ineligible
from loadplan.context.assembly.render import text_of
from loadplan.context.assembly.spec import Spec
from loadplan.core.access import Sensitivity, Trust
from loadplan.core.documents import Fields
from loadplan.core.errors import InputError, did_you_mean
from loadplan.core.events import Compacted, SpecSet
from loadplan.core.items import Item, Kind, Slot
from loadplan.core.manifest import Reason
from loadplan.core.record import Record
from loadplan.storage.corpus import inspection
from loadplan.storage.stores import Stores
from loadplan.storage.thread_queries import phrase_pattern
from loadplan.tracing.calls import ModelCall, left_out, name_of

LONGEST_PHRASE = 500
_MOST_SOURCES = 20
_ABOUT = {"source_id", "version", "score"}


class Explanation(Record):
    verdict: str
    """`shown`, `cut`, a reason for an omission, `compacted`, `not_retrieved`, `not_ingested`, or
    `unknown`."""
    name: str
    detail: str
    source_id: str = ""
    version: str = ""
    handle: str = ""
    score: float | None = None


def why(stores: Stores, thread: str, call: ModelCall, sought: str) -> list[Explanation]:
    """Read `sought` as a source's id if it is one, else as a phrase, else as part of an id."""
    sought = sought.strip()
    if not 0 < len(sought) <= LONGEST_PHRASE or "\0" in sought:
        raise InputError(f"Give a source's id, or a phrase of 1 to {LONGEST_PHRASE} characters.")

    explainer = _Explainer(stores, thread, call)
    return (
        explainer.about_source(sought)
        or explainer.about_phrase(sought)
        or explainer.about_names_like(sought)
        or [explainer.not_found(sought)]
    )


class _Explainer:
    def __init__(self, stores: Stores, thread: str, call: ModelCall) -> None:
        self._stores = stores
        self._thread = thread
        self._seq = call.seq
        self._manifest = call.manifest
        self._tenant = call.manifest.caller.tenant
        self._kept = stores.contents.load(call.manifest.items)
        self._omitted = left_out(stores, call.manifest)

    def about_source(self, source_id: str) -> list[Explanation]:
        found = [each for each in self._recorded(lambda _: True) if each.source_id == source_id]
        found += self._passed_over(source_id)
        if found or not self._stores.corpus.knows(self._tenant, source_id):
            return found
        return [self._never_retrieved(source_id)]

    def about_phrase(self, phrase: str) -> list[Explanation]:
        pattern = phrase_pattern(phrase)
        says = re.compile(pattern).search
        found = list(self._recorded(lambda text: bool(says(text))))
        if not any(each.verdict == "shown" for each in found):
            found += self._folded(lambda text: bool(says(text)))

        with self._stores.database.read() as connection:
            saying = inspection.sources_saying(connection, self._tenant, pattern, _MOST_SOURCES)
        explained = {each.source_id for each in found}
        return found + [
            self._never_retrieved(each, pattern) for each in saying if each not in explained
        ]

    def about_names_like(self, part: str) -> list[Explanation]:
        pattern = phrase_pattern(part)
        with self._stores.database.read() as connection:
            named = inspection.sources_named(connection, self._tenant, pattern, _MOST_SOURCES)
        return [found for source_id in named for found in self.about_source(source_id)]

    def not_found(self, sought: str) -> Explanation:
        with self._stores.database.read() as connection:
            others = inspection.tenants_holding(connection, sought)
        if others:
            detail = f'it belongs to tenant "{others[0]}", and the caller to "{self._tenant}"'
            return Explanation(verdict=Reason.NOT_ALLOWED, name=sought, detail=detail)

        hint = did_you_mean(sought, self._stores.corpus.catalog.known(self._tenant))
        detail = f'it is not in this call, and no source of tenant "{self._tenant}" has it.{hint}'
        return Explanation(verdict="unknown", name=sought, detail=detail.rstrip("."))

    def _recorded(self, matches: Callable[[str], bool]) -> Iterator[Explanation]:
        """Yield what the manifest says of each item whose text matches."""
        for kept, item in zip(self._manifest.items, self._kept, strict=True):
            about = {"name": name_of(item), **kept.model_dump(include=_ABOUT | {"handle"})}
            if any(map(matches, _as_sent(item, self._manifest.template))):
                unsent = ", but the request was not sent" if self._manifest.refusal else ""
                yield Explanation(verdict="shown", detail=kept.reason + unsent, **about)
            elif matches(item.text):
                detail = "the item was shortened, and these words were in a part left out"
                yield Explanation(verdict="cut", detail=detail, **about)

        for omission in self._manifest.omissions:
            omitted = self._omitted.get(omission.ref)
            if omitted and (matches(omitted.text) or matches(omitted.names)):
                about = {"name": name_of(omitted), **omission.model_dump(include=_ABOUT)}
                yield Explanation(verdict=omission.reason, detail=omission.detail, **about)

    def _passed_over(self, source_id: str) -> list[Explanation]:
        """Return the stale versions that the search noted without loading their text."""
        return [
            Explanation(
                verdict=each.reason,
                name=source_id,
                detail=each.detail,
                **each.model_dump(include=_ABOUT),
            )
            for each in self._manifest.omissions
            if not each.ref and each.source_id == source_id
        ]

    def _folded(self, matches: Callable[[str], bool]) -> list[Explanation]:
        folds = self._stores.ledger.events(self._thread, Compacted, head=self._seq)
        slots = [Slot(ref=ref, kind=Kind.TOOL_RESULT) for fold in folds for ref in fold.spent]
        detail = "it was in the history, and compaction folded it away before this call"
        return [
            Explanation(verdict="compacted", name=name_of(item), detail=detail)
            for item in self._stores.contents.load(slots)
            if matches(item.text)
        ][-_MOST_SOURCES:]

    def _never_retrieved(self, source_id: str, pattern: str = "") -> Explanation:
        """Explain a source, or its versions with a phrase, of which the call held no passage."""
        with self._stores.database.read() as connection:
            withdrawn = inspection.withdrawal(connection, self._tenant, source_id)
            stored = inspection.versions_of(connection, self._tenant, source_id, pattern)

        about = Explanation(verdict="", name=source_id, source_id=source_id, detail="")
        if withdrawn:
            return about.replace(verdict=Reason.NOT_ALLOWED, detail=f"it has been {withdrawn}")

        existing = [each.fields for each in stored if each.ingested_at <= self._manifest.at]
        if not existing:
            return about.replace(verdict="not_ingested", detail="it was ingested after this call")

        verdicts = [
            self._judged(about.replace(version=fields.version), fields, as_of)
            for fields in reversed(existing)
            for as_of in self._manifest.dates or [self._manifest.as_of]
        ]
        return next((each for each in verdicts if each.verdict == "not_retrieved"), verdicts[0])

    def _judged(self, about: Explanation, fields: Fields, as_of: datetime) -> Explanation:
        caller = self._manifest.caller
        if not fields.admits(caller):
            held = ", ".join(caller.roles) or "none"
            detail = f"it has {fields.describe()}, and the roles of {caller.user} were: {held}"
            return about.replace(verdict=Reason.NOT_ALLOWED, detail=detail)

        version = (fields.id, fields.version)
        source_status = self._stores.corpus.source_status(caller, as_of, [fields.id], [version])
        # The corpus hides a secret source too, which would mask the more exact reason.
        barred = fields.sensitivity is Sensitivity.SECRET or fields.trust is Trust.UNKNOWN
        source_status = source_status.replace(hidden=()) if barred else source_status

        item = fields.evidence("", fields.id)
        if omission := why_ineligible(
            item, caller, source_status, as_of, self._spec().policy.retrieval
        ):
            noted = [e.detail for e in self._passed_over(fields.id) if e.version == fields.version]
            return about.replace(
                verdict=omission.reason, detail=noted[0] if noted else omission.detail
            )
        return about.replace(verdict="not_retrieved", detail=self._not_retrieved(fields.id))

    def _not_retrieved(self, source_id: str) -> str:
        if not self._manifest.queries:
            return "the caller may read it, but no search fed this call"
        if any(kept.source_id == source_id for kept in self._manifest.items):
            return "other passages of it were shown, but no search returned one with these words"
        return "the caller may read it and it was in force, but the searches ranked others higher"

    def _spec(self) -> Spec:
        latest = self._stores.ledger.events(self._thread, SpecSet, head=self._seq)[-1]
        spec = self._stores.contents.record(latest.ref, Spec)
        assert spec is not None
        return spec


def _as_sent(item: Item, template: str) -> list[str]:
    """Return an item's shown text, and all that the request has around it."""
    if item.erased:
        return [""]
    arguments = (
        [json.dumps(item.call.args, ensure_ascii=False)] if item.call and not item.carried else []
    )
    return [*item.pieces, text_of(item, template), *arguments]
