"""Ingest: find the files, read those that changed, and store what is new."""

import os
from collections.abc import Iterable, Sequence
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from rich.progress import Progress

from loadplan.core.documents import Fields, Source
from loadplan.core.errors import InputError, LoadplanError
from loadplan.core.patterns import Pattern
from loadplan.core.record import digest
from loadplan.core.values import storable
from loadplan.ingest.formats.code import UNCOMMITTED
from loadplan.ingest.formats.draft import SourceBuilder
from loadplan.ingest.formats.files import load, read_file, reader_of
from loadplan.ingest.formats.records import read_documents
from loadplan.ingest.plan import IngestPlan
from loadplan.ingest.progress import progress_of
from loadplan.ingest.report import Failure, IngestReport
from loadplan.ingest.rules import MetadataFunction, Rules, with_lineage
from loadplan.ingest.sidecars import is_sidecar, sidecar_fields
from loadplan.ingest.storing import Storing
from loadplan.ingest.walk import FoundFile, walk
from loadplan.ingest.widening import REMEDY, guards, lost_by_file
from loadplan.models.encoders import chosen_embedder
from loadplan.models.language import other_language
from loadplan.storage.corpus.corpus import CHUNKING, EMBEDDER, Corpus
from loadplan.storage.policy_file import PolicySource, load_policy

if TYPE_CHECKING:
    from langchain_core.document_loaders import BaseLoader
    from langchain_core.documents import Document

__all__ = ["IngestReport", "Ingestible", "ingest"]

_One: TypeAlias = "str | os.PathLike[str] | Document | BaseLoader"
Ingestible: TypeAlias = "_One | Iterable[_One]"

# How much is read before it is stored. It bounds memory, and what a crash makes one read again.
_BYTES_AT_ONCE = 4_000_000
_LANGUAGE_SAMPLE = 50
_NO_PROSE = ("code", "table")


def ingest(
    corpus: Corpus,
    what: Ingestible,
    *,
    tenant: str | None = None,
    roles: Sequence[str] | None = None,
    trust: str | None = None,
    authority: str | None = None,
    source_type: str | None = None,
    sensitivity: str | None = None,
    policy: PolicySource = None,
    exclude: Sequence[str] = (),
    delete: bool = False,
    widen: bool = False,
    embedder: str | None = None,
    reembed: bool = False,
    encoding: str | None = None,
    progress: bool | None = None,
    metadata: MetadataFunction | None = None,
) -> IngestReport:
    """Store files, folders, LangChain Documents or what a LangChain loader gives.

    Among several files, a bad one is listed in the report's `failures` and the rest are stored.
    A missing path, a bad Document or a bad file that was given alone raises, and stores nothing.
    """
    policy = load_policy(policy)
    given = {"tenant": tenant, "roles": roles, "trust": trust, "authority": authority}
    rules = Rules(
        policy, given | {"source_type": source_type, "sensitivity": sensitivity}, metadata
    )
    patterns = [*policy.ingest.exclude, *([exclude] if isinstance(exclude, str) else exclude)]
    excluded = list(map(Pattern, patterns))
    _check_encoding(encoding)

    embedder = embedder or chosen_embedder(policy, corpus.embedder)
    if not reembed:
        corpus.check_embedder(embedder)

    paths, documents = _sort_out(what)
    entries = _find(paths, excluded, Path(corpus.location), may_be_empty=delete)
    alone = len(paths) == 1 and not documents and not paths[0].is_dir()
    if entries and not widen:
        _check_guards(corpus, rules, entries)

    with progress_of(progress) as bar:
        run = _Run(
            corpus,
            rules,
            IngestPlan(corpus, widen),
            embedder,
            encoding,
            policy.ingest.ocr_language,
            bar,
        )
        run.take_documents(documents)
        if reembed:
            run.embed_again()
        run.take_files(entries, alone)

    return run.finish(paths, excluded, delete)


class _Run:
    def __init__(
        self,
        corpus: Corpus,
        rules: Rules,
        plan: IngestPlan,
        embedder: str,
        encoding: str | None,
        ocr_language: str,
        bar: Progress,
    ) -> None:
        self._corpus = corpus
        self._rules = rules
        self._encoding = encoding
        self._ocr_language = ocr_language
        self._in_english = embedder == EMBEDDER
        self._plan = plan
        self._failures: list[Failure] = []
        self._bar = bar
        self._task = bar.add_task("Ingesting", total=None)
        self._pace = 0.0  # The bar counts bytes of files, and storing counts characters of text.
        self._storing = Storing(
            corpus, embedder, lambda characters: bar.advance(self._task, characters * self._pace)
        )

    def take_documents(self, documents: Sequence["Document"]) -> None:
        rules = self._rules

        def impose(own: Fields, origin: str) -> Fields:
            return with_lineage(
                rules.impose(own, rules.for_path(origin)), rules.lineage_keys(origin)
            )

        sources = read_documents(documents, impose)

        origins = (str(document.metadata.get("source") or "") for document in documents)
        given = (guards(rules.for_path(origin)) for origin in origins)
        guarded = [source.replace(guards=each) for source, each in zip(sources, given, strict=True)]
        self._plan.take(guarded, "A Document")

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
                    raise InputError(storable(f"{entry.path}: {error}")) from None
                failure = Failure(path=storable(str(entry.path)), cause=storable(str(error)))
                self._failures.append(failure)

            unstored += size
            if unstored > _BYTES_AT_ONCE:
                self._store(unstored)
                unstored = 0
        self._store(unstored)

    def finish(
        self, paths: Sequence[Path], excluded: Sequence[Pattern], delete: bool
    ) -> IngestReport:
        plan, given = self._plan, self._rules.given
        tenant = given.tenant if "tenant" in given.model_fields_set else None
        roots = [storable(str(path.resolve())) for path in paths]
        gone = plan.gone(roots, tenant, lambda path: any(each.matches(path) for each in excluded))
        if delete:
            self._corpus.catalog.mark_deleted(gone)
        elif gone:
            more = f" and {len(gone) - 1:,} more" if len(gone) > 1 else ""
            plan.notes.append(
                f'Gone from the files but still searched: "{gone[0][1]}"{more}. '
                "Ingest with --delete (delete=True) to hide what is gone."
            )

        if any(path.is_dir() for path in paths):
            plan.notes += [
                f'The rule for "{each}" matched no file.' for each in self._rules.unused()
            ]
        return IngestReport(
            **plan.counts,
            deleted=len(gone) if delete else 0,
            passages=self._storing.passages,
            embedded=self._storing.embedded,
            failures=tuple(self._failures),
            notes=tuple(dict.fromkeys(map(storable, plan.notes))),
        )

    def _take(self, entry: FoundFile) -> None:
        if entry.problem:
            raise InputError(entry.problem)

        data = load(entry.path)
        operator, keys = self._rules.for_file(entry.path), self._rules.lineage_keys(entry.path)
        sidecar = sidecar_fields(entry.path, self._encoding)
        path = entry.path.resolve()
        origin = storable(str(path))

        given = operator.model_dump(mode="json", exclude_unset=True)
        settings = [
            given,
            keys,
            sidecar and sidecar.plain(),
            self._encoding,
            self._ocr_language,
            CHUNKING,
        ]
        stamp = f"{reader_of(entry.path.name)} {digest([sha256(data).hexdigest(), settings])}"
        if self._plan.take_unread(operator.tenant, origin, stamp):
            return

        def impose(own: Fields) -> Fields:
            own = self._rules.impose(own, sidecar) if sidecar else own
            return with_lineage(self._rules.impose(own, operator), keys)

        draft = SourceBuilder(self._encoding, self._ocr_language)
        sources = read_file(path.with_name(entry.path.name), data, impose, draft)

        # A page's fields hang on the policy's ranking too, and code is read until it is committed.
        if not draft.parts or draft.parts[0].name == UNCOMMITTED:
            stamp = reader_of(entry.path.name)
        given_now = guards(operator)
        sources = [source.replace(path=origin, stamp=stamp, guards=given_now) for source in sources]
        self._plan.take(sources, origin, entry.relative)

        if not any(source.text[source.body_start :].strip() for source in sources):
            draft.notes.append("it holds no text.")
        self._plan.notes += [f"{entry.path}: {note}" for note in draft.notes]

    def _store(self, size: int) -> None:
        characters = self._plan.waiting
        self._pace = size / characters if characters else 0
        work = self._plan.hand_over()

        self._note_language([*work.added, *work.updated])
        self._storing.update(work.updated)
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


def _check_guards(corpus: Corpus, rules: Rules, entries: Sequence[FoundFile]) -> None:
    """Stop the whole run, since the new files beside a guarded one would be left open too."""
    stored = corpus.catalog.guards()
    for entry in entries:
        held = stored.get(storable(os.path.realpath(entry.path)))
        if entry.problem or not held:
            continue
        try:
            loss = lost_by_file(held, rules.for_file(entry.path))
        except InputError:
            continue  # It is reported when its turn comes.
        if loss:
            cause = f"{entry.path} was ingested with {loss}, which this run would loosen."
            raise InputError(storable(f"{cause} Nothing was stored. {REMEDY}"))


def _check_encoding(encoding: str | None) -> None:
    try:
        "a".encode(encoding or "utf-8")
    except LookupError:
        raise InputError(f'Unknown encoding "{encoding}". Try utf-8 or cp1252.') from None


def _sort_out(what: Any) -> tuple[list[Path], list["Document"]]:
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
            documents += _loaded(each)
        elif hasattr(each, "page_content"):
            documents.append(each)
        else:
            kind = type(each).__name__
            raise InputError(f"Cannot ingest a {kind}. Give paths, Documents or a loader.")
    return paths, documents


def _loaded(loader: "BaseLoader") -> list["Document"]:
    try:
        return list(loader.lazy_load())
    except LoadplanError:
        raise
    except Exception as error:
        raise InputError(f"{type(loader).__name__} failed: {error}. Nothing was stored.") from error


def _find(
    paths: Sequence[Path], excluded: Sequence[Pattern], workspace: Path, may_be_empty: bool
) -> list[FoundFile]:
    entries: dict[str, FoundFile] = {}
    for path in paths:
        if path.is_dir():
            found = list(walk(path, excluded, workspace))
            if not found and not may_be_empty:
                raise InputError(f"{path}: it holds no file to ingest. Check the path.")
        else:
            barred = any(pattern.matches(str(path.resolve())) for pattern in excluded)
            found = [] if barred or is_sidecar(path) else [FoundFile(path, Path(path.name))]

        for entry in found:
            entries.setdefault(os.path.abspath(entry.path), entry)  # noqa: PTH100
    return list(entries.values())


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0
