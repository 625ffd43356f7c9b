"""Why a source or a phrase was, or was not, in a model call.

The viewer, `loadplan explain` and evals all take the cause from here. It may name a source that the
caller could not read, so it is for operators only.
"""

import json
from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import groupby
from typing import Literal

from loadplan.context.assembly.eligibility import why_ineligible
from loadplan.context.assembly.render import text_of
from loadplan.core.access import Sensitivity, Trust
from loadplan.core.errors import InputError, did_you_mean
from loadplan.core.events import Compacted, Retrieved, TurnStarted
from loadplan.core.filters import Where, passes
from loadplan.core.items import GAP, Evidence, Item, Kind, Passage, Slot, ToolResult, source_of
from loadplan.core.manifest import Reason
from loadplan.core.record import Record
from loadplan.storage.corpus.inspection import StoredVersion
from loadplan.storage.stores import Stores
from loadplan.text.phrases import fragments_of, holds
from loadplan.text.terms import terms
from loadplan.tracing.calls import ModelCall, filter_of, left_out, name_of, spec_at

LONGEST_PHRASE = 500
_MOST_FINDINGS = 20
_MOST_VERSIONS = 200
_QUOTATION_MARKS = "\"'“”‘’"

# From the furthest that a text can get towards the model, to the least far.
_VERDICTS = (
    *("shown", "cut", "compacted", Reason.OVER_BUDGET, Reason.DUPLICATE, Reason.NOT_RELEVANT),
    *("filtered", Reason.STALE, Reason.NOT_ALLOWED, "not_retrieved", "not_ingested", "unknown"),
)


class Explanation(Record):
    verdict: str
    name: str
    detail: str
    kind: Kind = Kind.EVIDENCE
    source_id: str = ""
    version: str = ""
    handle: str = ""
    score: float | None = None


def why(
    stores: Stores,
    thread: str,
    call: ModelCall,
    sought: str,
    read_as: Literal["source", "phrase"] | None = None,
) -> list[Explanation]:
    """Return what became of a source or a phrase: at least one finding, and the likeliest first.

    Without `read_as`, the text is a source's id if it is one, else a phrase, else part of an id.
    """
    explainer = _Explainer(stores, thread, call)
    if read_as:
        about = explainer.about_source if read_as == "source" else explainer.about_phrase
        return about(sought) or [explainer.not_found(sought)]

    sought = sought.strip()
    if not 0 < len(sought) <= LONGEST_PHRASE or "\0" in sought:
        raise InputError(f"Give a source's id, or a phrase of 1 to {LONGEST_PHRASE} characters.")
    unquoted = sought.strip(_QUOTATION_MARKS) or sought
    return (
        explainer.about_source(sought)
        or explainer.about_source(unquoted)
        or explainer.about_phrase(sought)
        or explainer.about_ids_containing(unquoted)
        or [explainer.not_found(unquoted)]
    )


class _Explainer:
    def __init__(self, stores: Stores, thread: str, call: ModelCall) -> None:
        self._stores, self._lookup = stores, stores.corpus.lookup
        self._thread, self._seq = thread, call.seq
        self._manifest = call.manifest
        self._tenant = call.manifest.caller.tenant
        self._kept = stores.contents.load(call.manifest.items)
        self._rules = spec_at(stores, thread, call.seq).policy.retrieval

        started = stores.ledger.entries(thread, TurnStarted, head=call.seq)[-1]
        self._turn = stores.ledger.get(thread, started.seq, TurnStarted)
        since = stores.ledger.entries(
            thread, Retrieved, head=call.seq, between=(started.seq, call.seq)
        )
        self._searches = [each.event for each in since if isinstance(each.event, Retrieved)]

    def about_source(self, source_id: str) -> list[Explanation]:
        recorded = [*self._shown(), *self._not_shown()]
        found = [each for each, _ in recorded if each.source_id == source_id]
        found += self._passed_over(source_id)
        if not found and self._stores.corpus.knows(self._tenant, source_id):
            return [self._never_held(source_id, self._lookup.versions(self._tenant, source_id))]
        return sorted(found, key=_distance)

    def about_phrase(self, phrase: str) -> list[Explanation]:
        """Explain each place that has the phrase. One that is about the request comes first."""
        found = list(self._recorded_with(phrase))
        if not any(each.verdict == "shown" for each, _ in found):
            found += self._folded_with(phrase)
        found += self._stored_with(phrase, explained={each.source_id for each, _ in found})

        asked = terms(self._stores.contents.item(self._turn.request, Kind.REQUEST).text)

        def likelihood(finding: tuple[Explanation, str]) -> tuple[bool, int, int]:
            explanation, text = finding
            title, _, body = text.partition("\n")
            around = [each for each in body.split("\n\n") if holds(each, [phrase])] or [""]
            shared = max(len(asked & terms(f"{title} {each}")) for each in around)
            return explanation.verdict != "shown", -shared, _distance(explanation)

        return [each for each, _ in sorted(found, key=likelihood)[:_MOST_FINDINGS]]

    def about_ids_containing(self, part: str) -> list[Explanation]:
        named = self._lookup.ids_containing(self._tenant, part, _MOST_FINDINGS)
        return [found for source_id in named for found in self.about_source(source_id)]

    def not_found(self, sought: str) -> Explanation:
        if others := self._lookup.tenants_holding(sought):
            detail = f'it belongs to tenant "{others[0]}", and the caller to "{self._tenant}"'
            return Explanation(verdict=Reason.NOT_ALLOWED, name=sought, detail=detail)

        corpus = self._stores.corpus
        unsearched = "pictures, or what your own retrievers did not return"
        if corpus.erasures(self._tenant) or any(item.erased for item in self._kept):
            unsearched = f"erased text, {unsearched}"
        detail = (
            f"these whole words are not in this call, nor in the texts, titles or ids stored for "
            f'tenant "{self._tenant}". Loadplan cannot tell about {unsearched}.'
            f"{did_you_mean(sought, corpus.catalog.known(self._tenant))}"
        )
        return Explanation(verdict="unknown", name=sought, detail=detail.rstrip("."))

    def _shown(self) -> Iterator[tuple[Explanation, Item]]:
        unsent = ", but the request was not sent" if self._manifest.refusal else ""
        for kept, item in zip(self._manifest.items, self._kept, strict=True):
            found = _about(item, "shown", kept.reason + unsent)
            yield found.replace(source_id=kept.source_id, version=kept.version), item

    def _not_shown(self) -> Iterator[tuple[Explanation, Item]]:
        """Yield what the assembler left out, and what the model's searches found and left out."""
        omitted = left_out(self._stores, self._manifest)
        for omission in self._manifest.omissions:
            if item := omitted.get(omission.ref):
                known = omission.model_dump(include={"source_id", "version", "score"})
                yield _about(item, omission.reason, omission.detail).replace(**known), item

        held = {*omitted, *(item.ref for item in self._kept), *self._folded_refs()}
        others = {s.ref: s for each in self._searches for s in each.found if s.ref not in held}
        detail = "a search found it, but only passages that ranked higher were shown"
        for item in self._stores.contents.load(list(others.values())):
            yield _about(item, Reason.NOT_RELEVANT, detail), item

    def _passed_over(self, source_id: str) -> list[Explanation]:
        """Return the stale versions that a search noted without loading their text."""
        displaced = dict.fromkeys(each for search in self._searches for each in search.displaced)
        return [
            Explanation(verdict=Reason.STALE, name=source_id, **each.plain())
            for each in displaced
            if each.source_id == source_id
        ]

    def _recorded_with(self, phrase: str) -> Iterator[tuple[Explanation, str]]:
        """Yield each item of the call that has the phrase, with its title and its text."""
        shown = list(self._shown())
        for found, item in shown:
            sent = _as_sent(item, self._manifest.template)
            if any(holds(piece, [phrase]) for piece in sent):
                yield found, _titled(item)
            elif holds(item.text, [phrase]):
                detail = "the item was shortened, and these words were in a part left out"
                yield found.replace(verdict="cut", detail=detail), _titled(item)

        yield from _across_passages(shown, phrase)
        for found, item in self._not_shown():
            if holds(item.text, [phrase]) or holds(_names(item), [phrase]):
                yield found, _titled(item)

    def _folded_refs(self) -> list[str]:
        folds = self._stores.ledger.events(self._thread, Compacted, head=self._seq)
        return [ref for fold in folds for ref in fold.spent]

    def _folded_with(self, phrase: str) -> Iterator[tuple[Explanation, str]]:
        slots = [Slot(ref=ref, kind=Kind.TOOL_RESULT) for ref in reversed(self._folded_refs())]
        detail = "it was in the history, and compaction folded it away before this call"
        for item in self._stores.contents.load(slots):
            if holds(item.text, [phrase]):
                yield _about(item, "compacted", detail), _titled(item)

    def _stored_with(self, phrase: str, explained: set[str]) -> Iterator[tuple[Explanation, str]]:
        def has_it(version: StoredVersion) -> bool:
            texts = (version.text, version.fields.title)
            return version.fields.id not in explained and any(holds(t, [phrase]) for t in texts)

        by_source: dict[str, list[StoredVersion]] = {}
        fragments = fragments_of(phrase)
        for each in self._lookup.versions_with(self._tenant, fragments, has_it, _MOST_VERSIONS):
            by_source.setdefault(each.fields.id, []).append(each)

        for source_id, versions in by_source.items():
            latest = versions[-1]
            yield self._never_held(source_id, versions), f"{latest.fields.title}\n{latest.text}"

    def _never_held(self, source_id: str, versions: list[StoredVersion]) -> Explanation:
        """Explain these versions of a source, of which no search returned what is sought."""
        about = Explanation(verdict="", name=source_id, source_id=source_id, detail="")
        if withdrawn := self._lookup.withdrawal(self._tenant, source_id):
            return about.replace(verdict=Reason.NOT_ALLOWED, detail=f"it has been {withdrawn}")

        existing = [each for each in versions if each.ingested_at <= self._manifest.at]
        if not existing:
            return about.replace(verdict="not_ingested", detail="it was ingested after this call")

        judged = [
            (version.fields.version, *self._judged(version, as_of))
            for version in reversed(existing)
            for as_of in self._manifest.dates or [self._manifest.as_of]
        ]
        # If any version could have been found, that the others could not is beside the point.
        in_force = (each for each in judged if each[1] in ("not_retrieved", "filtered"))
        version, verdict, detail = next(in_force, judged[0])
        return about.replace(version=version, verdict=verdict, detail=detail)

    def _judged(self, stored: StoredVersion, as_of: datetime) -> tuple[str, str]:
        """Return the verdict on a version that was not found, and its detail."""
        caller, fields = self._manifest.caller, stored.fields
        if not fields.admits(caller):
            held = f"{caller.user} had the roles: {', '.join(caller.roles) or 'none'}"
            return Reason.NOT_ALLOWED, f"it is restricted to {fields.describe()}, and {held}"

        version = (fields.id, fields.version)
        source_status = self._stores.corpus.source_status(caller, as_of, [fields.id], [version])
        # The corpus hides a secret source too, which would mask the more exact reason.
        barred = fields.sensitivity is Sensitivity.SECRET or fields.trust is Trust.UNKNOWN
        source_status = source_status.replace(hidden=()) if barred else source_status

        item = fields.evidence("", fields.id, path=stored.path)
        unfiltered = self._rules.replace(where={})
        if omission := why_ineligible(item, caller, source_status, as_of, unfiltered):
            noted = [e.detail for e in self._passed_over(fields.id) if e.version == fields.version]
            return omission.reason, noted[0] if noted else omission.detail
        if excluded := self._excluding_filter(item.passage):
            return "filtered", excluded
        return "not_retrieved", self._not_retrieved(fields.id)

    def _excluding_filter(self, passage: Passage) -> str:
        """Say which filter kept a source out of every search, if one did."""

        def excludes(whose: str, where: Where) -> str:
            written = json.dumps(where, ensure_ascii=False)
            return "" if passes(passage, where) else f"{whose} filter excludes it: {written}"

        searches = [
            excludes("the search's", filter_of(self._stores, each.where)) for each in self._searches
        ]
        return (
            excludes("the policy's", self._rules.where)
            or excludes("the request's", filter_of(self._stores, self._turn.where))
            or (searches[-1] if searches and all(searches) else "")
        )

    def _not_retrieved(self, source_id: str) -> str:
        if not self._searches:
            return "the caller may read it now, but no search was made in this turn"
        if any(kept.source_id == source_id for kept in self._manifest.items):
            return "other passages of it were shown, but no search returned one with these words"
        return "the caller may read it now and it was in force, but no search returned it"


def _about(item: Item, verdict: str, detail: str) -> Explanation:
    place = item.model_dump(include={"kind", "handle", "score"}) | source_of(item)
    return Explanation(verdict=verdict, name=name_of(item), detail=detail, **place)


def _distance(found: Explanation) -> int:
    return _VERDICTS.index(found.verdict)


def _names(item: Item) -> str:
    return item.names if isinstance(item, Evidence) else ""


def _titled(item: Item) -> str:
    return f"{_names(item)}\n{item.text}"


def _as_sent(item: Item, template: str) -> list[str]:
    """Return an item's shown text, and all that the request has around it."""
    if item.erased:
        return []
    sent = [*item.pieces, *text_of(item, template).split(GAP)]
    if isinstance(item, ToolResult) and not item.carried:
        sent.append(json.dumps(item.call.args, ensure_ascii=False))
    return sent


def _across_passages(
    shown: Iterable[tuple[Explanation, Item]], phrase: str
) -> Iterator[tuple[Explanation, str]]:
    """Yield each source whose shown passages have the phrase only when they are read together."""
    whole = [(found, i) for found, i in shown if isinstance(i, Evidence) and i.spans is None]
    whole.sort(key=lambda each: (each[0].source_id, each[1].passage.start))
    for _, run in groupby(whole, key=lambda each: each[0].source_id):
        findings, items = zip(*run, strict=True)
        text = " ".join(item.text for item in items)
        if holds(text, [phrase]) and not any(holds(item.text, [phrase]) for item in items):
            detail = "the words run from one shown passage into another"
            yield findings[0].replace(detail=detail), f"\n{text}"
