"""Ingest: find the files, read those that changed, and store what is new."""

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from rich.progress import Progress

from loadplan.core.access import DEFAULT_TENANT
from loadplan.core.documents import Fields, Source
from loadplan.core.errors import InputError
from loadplan.core.patterns import Pattern
from loadplan.core.record import digest
from loadplan.core.values import storable
from loadplan.ingest.formats.draft import SourceBuilder
from loadplan.ingest.formats.files import UNCOMMITTED, load, read_file, reader_of
from loadplan.ingest.formats.records import Impose
from loadplan.ingest.loaded import (
    FileReader,
    GivenDocument,
    load_all,
    origin_of,
    read_documents,
    read_with,
    reader_for,
)
from loadplan.ingest.plan import IngestPlan
from loadplan.ingest.report import Failure, IngestReport, progress_of
from loadplan.ingest.rules import (
    Guards,
    MetadataFunction,
    Rules,
    read_arguments,
    read_guards,
    with_lineage,
)
from loadplan.ingest.storing import Storing
from loadplan.ingest.walk import FoundFile, find_files, sidecar_fields, within
from loadplan.ingest.widening import Given, Remembered, WideningCheck, restricting
from loadplan.local.language import other_language
from loadplan.models.encoders import OBJECT, OwnEmbedder, chosen_embedder, require_name
from loadplan.policies.policy import Policy
from loadplan.storage.corpus.corpus import CHUNKING, EMBEDDER, Corpus

if TYPE_CHECKING:
    from langchain_core.document_loaders import BaseLoader
    from langchain_core.documents import Document


_One: TypeAlias = "str | os.PathLike[str] | Document | BaseLoader"
Ingestible: TypeAlias = "_One | Iterable[_One]"

# How much is read before it is stored. It bounds memory, and what a crash makes one read again.
_BYTES_AT_ONCE = 4_000_000
_LANGUAGE_SAMPLE = 50
_NO_PROSE = ("code", "table")


@dataclass(frozen=True, kw_only=True)
class IngestOptions:
    """The arguments of `Workspace.ingest`, which describes them."""

    fields: Mapping[str, object]
    policy: Policy
    readers: Mapping[str, FileReader]
    exclude: Sequence[str]
    collection: str | None
    delete: bool
    widen: bool
    embedder: str | None
    reembed: bool
    encoding: str | None
    progress: bool | None
    metadata: MetadataFunction | None

    @property
    def excluded(self) -> tuple[str, ...]:
        given = [self.exclude] if isinstance(self.exclude, str) else self.exclude
        return (*self.policy.ingest.exclude, *given)


def ingest(corpus: Corpus, what: Ingestible, options: IngestOptions) -> IngestReport:
    """Store files, folders, LangChain Documents or what a LangChain loader gives.

    Among several files, a bad one is listed in the report's `failures` and the rest are stored.
    A missing path, a bad Document or a bad file that was given alone raises, and stores nothing.
    """
    policy, given = options.policy, read_arguments(options.fields)
    rules = Rules(given, policy.ingest.rules, policy.packing.authority, options.metadata)
    rules.check_order()
    _check_encoding(options.encoding)
    embedder = _embedder_name(corpus, options)

    paths, documents = _sort_out(what)
    _check_collection(options, paths, documents)
    excluded = list(map(Pattern, options.excluded))
    entries = find_files(paths, excluded, Path(corpus.location), may_be_empty=options.delete)

    with progress_of(options.progress) as bar:
        run = _Run(corpus, rules, options, embedder, paths, bar)
        entries = run.begin(documents, entries)
        if options.reembed:
            run.embed_again()
        run.take_files(entries, alone=len(paths) == 1 and not documents and not paths[0].is_dir())

    return run.finish(excluded)


class _Run:
    """One ingest, from its checks to its report."""

    def __init__(
        self,
        corpus: Corpus,
        rules: Rules,
        options: IngestOptions,
        embedder: str,
        paths: Sequence[Path],
        bar: Progress,
    ) -> None:
        self._corpus = corpus
        self._rules = rules
        self._options = options
        self._paths = paths
        self._roots = [storable(str(path.resolve())) for path in paths]
        self._tenant = Guards.of(rules.given).tenant
        self._collection = storable(options.collection or "")
        self._in_english = embedder == EMBEDDER
        self._plan = IngestPlan(corpus, options.widen, self._collection)
        self._check: WideningCheck | None = None

        self._failures: list[Failure] = []
        self._limits: dict[str, Fields] = {}
        """What the operator and the sidecar give each file that has not been read."""
        self._origins: dict[tuple[str, str], bool] = {}
        """By tenant, the files that were given in parts, and whether all their parts were."""

        self._bar = bar
        self._task = bar.add_task("Ingesting", total=None)
        self._pace = 0.0  # The bar counts bytes of files, and storing counts characters of text.
        self._storing = Storing(
            corpus, embedder, lambda characters: bar.advance(self._task, characters * self._pace)
        )

    def begin(
        self, documents: Sequence[GivenDocument], entries: list[FoundFile]
    ) -> list[FoundFile]:
        """Take the Documents, make every check that stops the whole run, and remember its rules."""
        catalog, plan = self._corpus.catalog, self._plan
        remembered = Remembered(catalog, self._given(entries), self._collection)
        paired = list(zip(read_documents(documents, self._rules), documents, strict=True))

        if not self._options.widen:
            self._check = WideningCheck(catalog, remembered, self._rules)
            entries = self._check.of_files(entries, self._options.readers) if entries else []
            self._check.of_documents([(s, g.origin) for s, g in paired if not plan.is_stored(s)])

        plan.take([source for source, _ in paired], "A Document")
        for source, given in paired:
            if not given.document.id and origin_of(source.fields.id) == given.origin:
                self._origins[source.fields.tenant, given.origin] = given.is_loaded

        if self._options.delete and self._collection and not self._tenant:
            self._check_tenants(entries)
        remembered.keep(self._paths)
        return entries

    def embed_again(self) -> None:
        self._bar.update(self._task, description="Embedding again")
        self._storing.embed_again()
        self._bar.update(self._task, description="Ingesting")

    def take_files(self, entries: Sequence[FoundFile], alone: bool) -> None:
        sizes = [_size(entry.path) for entry in entries]
        unstored = self._plan.waiting
        self._bar.update(self._task, total=unstored + sum(sizes))

        for entry, size in zip(entries, sizes, strict=True):
            try:
                self._take(entry)
            except InputError as error:
                if alone:
                    self._restrict_unread()
                    raise InputError(storable(f"{entry.path}: {error}")) from None
                failure = Failure(path=storable(str(entry.path)), cause=storable(str(error)))
                self._failures.append(failure)

            unstored += size
            if unstored > _BYTES_AT_ONCE:
                self._store(unstored)
                unstored = 0
        self._store(unstored)

    def finish(self, excluded: Sequence[Pattern]) -> IngestReport:
        """Hide or note what is gone, and return the report."""
        plan, delete = self._plan, self._options.delete
        if any(path.is_dir() for path in self._paths):
            unused = [f'The rule for "{each}" matched no file.' for each in self._rules.unused()]
        else:
            unused = []

        gone = self._gone(excluded)
        hidden = [key for key, is_certain in gone.items() if delete or is_certain]
        self._corpus.catalog.mark_deleted(hidden)
        self._restrict_unread()

        if left := [key for key, is_certain in gone.items() if not (delete or is_certain)]:
            more = f" and {len(left) - 1:,} more" if len(left) > 1 else ""
            plan.notes.append(
                f'Gone from the files but still searched: "{left[0][1]}"{more}. '
                "Ingest with --delete (delete=True) to hide what is gone."
            )
        return IngestReport(
            **plan.counts,
            deleted=len(hidden),
            passages=self._storing.passages,
            embedded=self._storing.embedded,
            failures=tuple(self._failures),
            notes=tuple(dict.fromkeys(map(storable, [*plan.notes, *unused]))),
        )

    def _given(self, entries: Sequence[FoundFile]) -> Given:
        """Return what this run was told, as it is remembered."""
        rules = self._rules

        def is_restricted(path: Path) -> bool:
            with suppress(InputError):
                return Guards.of(rules.for_file(path)) != Guards.of(rules.for_path(path))
            return False

        return Given(
            arguments=Guards.of(rules.given),
            rules=restricting(rules.rules),
            exclude=self._options.excluded,
            readers=tuple(self._options.readers),
            function=bool(rules.function) and any(is_restricted(each.path) for each in entries),
            widened=self._options.widen,
        )

    def _check_tenants(self, entries: Sequence[FoundFile]) -> None:
        """Refuse to guess whether a tenant that this run gives nothing has lost everything."""
        fed = self._plan.fed
        for entry in entries:
            with suppress(InputError):
                fed.add(self._rules.for_file(entry.path).tenant)

        others = self._corpus.catalog.tenants_with(self._collection) - (fed or {DEFAULT_TENANT})
        for tenant, _, known in self._plan.untaken(others):
            if known.collection == self._collection:
                raise InputError(
                    f'Tenant "{tenant}" has the collection "{self._collection}" too, and none of '
                    "these documents are its own. Pass tenant=, and sync one tenant at a time."
                )

    def _gone(self, excluded: Sequence[Pattern]) -> dict[tuple[str, str], bool]:
        """Return what is gone, by tenant and id, and whether to hide it without being asked."""
        plan = self._plan
        files = plan.gone(self._roots, self._tenant, lambda p: any(e.matches(p) for e in excluded))
        gone = dict.fromkeys(files, False)

        has_failed = within([storable(os.path.realpath(each.path)) for each in self._failures])
        tenants = {self._tenant} if self._tenant else plan.fed or {DEFAULT_TENANT}
        for tenant, source_id, known in plan.untaken(tenants):
            origin = (tenant, known.path or origin_of(source_id))
            is_synced = self._options.delete and known.collection == (self._collection or None)
            if known.withdrawn or has_failed(known.path):
                continue

            # A file that has become shorter loses its last parts, as it loses any other text.
            if is_synced or origin in self._origins:
                gone[tenant, source_id] = self._origins.get(origin, False)
        return gone

    def _restrict_unread(self) -> None:
        """Apply today's restrictions to the stored files that are missing, or could not be read."""
        if not self._roots:
            return

        is_covered, limits = within(self._roots), {}
        tenants = [self._tenant] if self._tenant else self._corpus.tenants()
        for tenant, source_id, known in self._plan.untaken(tenants):
            with suppress(InputError):
                if is_covered(known.path):
                    given = self._limits.get(known.path) or self._rules.for_path(known.path)
                    if Guards.of(given).owner in (tenant, read_guards(known.guards).owner):
                        limits[tenant, source_id] = given.audience
        self._corpus.catalog.restrict(limits)

    def _take(self, entry: FoundFile) -> None:
        if entry.problem:
            raise InputError(entry.problem)

        rules, origin = self._rules, storable(str(entry.path.resolve()))
        operator = self._limits[origin] = rules.for_file(entry.path)
        sidecar = sidecar_fields(entry.path, self._options.encoding)
        keys = rules.lineage_keys(entry.path)

        reader = reader_for(entry.path, self._options.readers)
        guards = Guards.of(operator).replace(reader=reader is not None)
        if sidecar:
            self._limits[origin] = rules.impose(sidecar, operator)
            guards = guards.replace(
                sidecar="restricting" if Guards.of(sidecar).stored() else "open"
            )
        if self._check:
            self._check.of_file(origin, guards)

        def impose(own: Fields) -> Fields:
            own = rules.impose(own, sidecar) if sidecar else own
            return with_lineage(rules.impose(own, operator), keys)

        # Nothing tells whether the app's reader has changed, so it is called every time.
        sources: list[Source] | None
        notes: list[str] = []
        if reader:
            sources = read_with(reader, entry.path, impose)
        else:
            given = operator.model_dump(mode="json", exclude_unset=True)
            settings = [given, keys, sidecar and sidecar.plain()]
            sources, notes = self._read(entry, impose, operator.tenant, settings)

        if sources is not None:
            placed = [each.replace(path=origin, guards=guards.stored()) for each in sources]
            self._plan.take(placed, origin, entry.relative)
            if not any(source.text[source.body_start :].strip() for source in sources):
                notes.append("it holds no text.")
            if reader:
                tenants = {operator.tenant, *(each.fields.tenant for each in sources)}
                self._origins |= {(tenant, origin): True for tenant in tenants}

        self._plan.notes += [f"{entry.path}: {note}" for note in notes]
        del self._limits[origin]

    def _read(
        self, entry: FoundFile, impose: Impose, tenant: str, settings: list[Any]
    ) -> tuple[list[Source] | None, list[str]]:
        """Return a file's sources and notes. There are none if it was stored as it is."""
        data, path, name = load(entry.path), entry.path.resolve(), entry.path.name
        encoding, language = self._options.encoding, self._options.policy.ingest.ocr_language

        settings = [*settings, encoding, language, CHUNKING, self._collection]
        stamp = f"{reader_of(name)} {digest([sha256(data).hexdigest(), settings])}"
        if self._plan.take_unread(tenant, storable(str(path)), stamp):
            return None, []

        draft = SourceBuilder(encoding, language)
        sources = read_file(path.with_name(name), data, impose, draft)

        # A page's fields hang on the policy's ranking too, and code is read until it is committed.
        if not draft.parts or draft.parts[0].name == UNCOMMITTED:
            stamp = reader_of(name)
        return [source.replace(stamp=stamp) for source in sources], draft.notes

    def _store(self, size: int) -> None:
        characters = self._plan.waiting
        self._pace = size / characters if characters else 0
        work = self._plan.hand_over()

        # Access changes first, so that it holds even if the embedder is slow or fails.
        rewritten = self._corpus.change_access(work.updated)
        self._note_language([*work.added, *rewritten])
        self._storing.update(rewritten)
        self._storing.add(work.added)
        self._corpus.catalog.confirm(work.confirmed)
        self._bar.advance(self._task, 0 if characters else size)

    def _note_language(self, sources: Sequence[Source]) -> None:
        prose = [each for each in sources if not any(p.syntax in _NO_PROSE for p in each.parts)]
        for source in prose[:: len(prose) // _LANGUAGE_SAMPLE + 1] if self._in_english else ():
            if language := other_language(source.text[source.body_start :]):
                self._in_english = False
                self._plan.notes.append(
                    f'"{source.fields.id}" seems not to be in English ({language}), which the '
                    'default models need. Set language = "multilingual" in the policy, and ingest '
                    "with --reembed."
                )
                return


def _embedder_name(corpus: Corpus, options: IngestOptions) -> str:
    """Return the name that this run's vectors are stored under, if they may join the others."""
    own, stored = corpus.own_embedder, corpus.embedder
    if not isinstance(own, OwnEmbedder):
        name = options.embedder or chosen_embedder(options.policy, stored)
        require_name(name if options.reembed else stored)
    elif options.embedder:
        raise InputError("The workspace was opened with an embedder, so ingest cannot name one.")
    else:
        # Two objects are compared by their vectors, and not by their names.
        name = stored if stored.startswith(OBJECT) and not options.reembed else own.name

    if not options.reembed:
        corpus.check_embedder(name)
    return name


def _check_collection(
    options: IngestOptions, paths: Sequence[Path], documents: Sequence[GivenDocument]
) -> None:
    collection = options.collection
    if collection is not None and not (isinstance(collection, str) and collection.strip()):
        raise InputError('collection must be a name, such as "drive". Give one, or leave it out.')
    if options.delete and not collection and (documents or not paths):
        raise InputError(
            "delete=True cannot tell which stored Documents these replace. Name their set on "
            'every run, as in ingest(documents, collection="drive", delete=True).'
        )


def _check_encoding(encoding: str | None) -> None:
    try:
        "a".encode(encoding or "utf-8")
    except LookupError:
        raise InputError(f'Unknown encoding "{encoding}". Try utf-8 or cp1252.') from None


def _sort_out(what: Any) -> tuple[list[Path], list[GivenDocument]]:
    single = isinstance(what, str | os.PathLike) or hasattr(what, "page_content")
    given = what if isinstance(what, Iterable) and not single else [what]

    paths, documents = [], []
    for each in given:
        if isinstance(each, str | os.PathLike):
            path = Path(os.path.expanduser(each))  # noqa: PTH111 (pathlib's raises on "~$a.md")
            if not each or not os.path.exists(path):  # noqa: PTH110 (and on a name too long)
                raise InputError(f"{each}: no such file or folder. Check the path.")
            paths.append(path)
        elif hasattr(each, "lazy_load"):
            documents += load_all(each)
        elif hasattr(each, "page_content"):
            documents.append(GivenDocument(each))
        else:
            kind = type(each).__name__
            raise InputError(f"Cannot ingest a {kind}. Give paths, Documents or a loader.")
    return paths, documents


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0
