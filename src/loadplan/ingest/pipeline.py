"""Ingest: read everything, decide what is new, then split, embed and store that."""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from rich.console import Console
from rich.progress import Progress

from loadplan.core.documents import Excerpt, Fields, Source
from loadplan.core.errors import InputError
from loadplan.core.fields import parse_fields
from loadplan.core.values import storable
from loadplan.ingest.formats import FORMATS, Unreadable, read_documents, read_file
from loadplan.ingest.plan import Plan
from loadplan.ingest.report import Failure, IngestReport
from loadplan.ingest.splitting import split
from loadplan.models.encoders import Embedder
from loadplan.storage.corpus import Corpus
from loadplan.storage.corpus.versions import Prepared

if TYPE_CHECKING:
    from langchain_core.documents import Document

__all__ = ["IngestReport", "Ingestible", "ingest"]

Ingestible: TypeAlias = (
    "str | os.PathLike[str] | Document | Iterable[str | os.PathLike[str] | Document]"
)

# Enough to sort by length and to spread the cost of a commit; little to lose in a crash.
_PASSAGES_A_BATCH = 256


def ingest(
    corpus: Corpus,
    what: Ingestible,
    *,
    tenant: str | None = None,
    roles: Sequence[str] | None = None,
    trust: str | None = None,
    source_type: str | None = None,
    sensitivity: str | None = None,
    encoding: str | None = None,
    progress: bool | None = None,
) -> IngestReport:
    """Store files, folders or LangChain Documents.

    Whatever was named must be good, or nothing is stored. A bad file that was only found in a
    folder is listed in the report's `failures`, and the rest are stored.
    """
    operator = _operator(
        tenant=tenant, roles=roles, trust=trust, source_type=source_type, sensitivity=sensitivity
    )
    _check_encoding(encoding)
    paths, documents = _sort_out(what)

    plan = Plan(corpus)
    plan.take(read_documents(documents, operator), "A Document")
    failures = []
    for path in paths:
        if path.is_dir():
            failures += _take_folder(plan, path, operator, encoding)
        else:
            _take_file(plan, path, Path(path.name), operator, encoding)

    if plan.moved:
        corpus.relocate(plan.moved)
    passages, embedded = _store(corpus, plan, progress)

    return IngestReport(
        added=len(plan.added),
        updated=len(plan.updated),
        unchanged=plan.unchanged,
        skipped=plan.skipped,
        passages=passages,
        embedded=embedded,
        failures=tuple(failures),
        notes=tuple(map(storable, plan.notes)),
    )


def _operator(**given: object) -> Fields:
    for name, value in given.items():
        # An unset shell variable must not publish documents to the default tenant, or to everyone.
        if isinstance(value, str) and not value.strip(", \t"):
            raise InputError(f"{name} is empty. Give it a value, or leave it out.")
    return parse_fields(given)


def _check_encoding(encoding: str | None) -> None:
    try:
        "a".encode(encoding or "utf-8")
    except LookupError:
        raise InputError(f'Unknown encoding "{encoding}". Try utf-8 or cp1252.') from None


def _sort_out(what: Ingestible) -> tuple[list[Path], list["Document"]]:
    single = isinstance(what, str | os.PathLike) or hasattr(what, "page_content")
    given = what if isinstance(what, Iterable) and not single else [what]

    paths, documents = [], []
    for each in given:
        if isinstance(each, str | os.PathLike):
            path = Path(os.path.expanduser(each))  # noqa: PTH111 (pathlib's raises on "~$a.md")
            if not each or not os.path.exists(path):  # noqa: PTH110 (and on a name too long)
                raise InputError(f"{each}: no such file or folder. Check the path.")
            paths.append(path)
            continue

        from langchain_core.documents import Document

        if not isinstance(each, Document):
            raise InputError(f"Cannot ingest a {type(each).__name__}. Give paths or Documents.")
        documents.append(each)
    return paths, documents


def _take_folder(plan: Plan, folder: Path, operator: Fields, encoding: str | None) -> list[Failure]:
    failures = []

    def fail(path: object, cause: str) -> None:
        failures.append(Failure(path=storable(str(path)), cause=cause))

    files = []
    walk = os.walk(folder, onerror=lambda error: fail(error.filename, f"{error.strerror}."))
    for parent, folders, names in walk:
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        files += [Path(parent, name) for name in sorted(names) if not name.startswith(".")]

    if not failures and not any(path.suffix.lower() in FORMATS for path in files):
        raise InputError(f"{folder}: it holds no {', '.join(FORMATS)} file. Check the path.")

    for path in files:
        if path.suffix.lower() not in FORMATS:
            plan.skip(f"{path} was skipped: its format cannot be read.")
        elif not path.is_file():
            fail(path, "it is a broken link, or not an ordinary file. Mend or remove it.")
        else:
            try:
                _take_file(plan, path, path.relative_to(folder), operator, encoding)
            except Unreadable as error:
                fail(path, error.cause)
    return failures


def _take_file(
    plan: Plan, path: Path, relative: Path, operator: Fields, encoding: str | None
) -> None:
    sources, read_as = read_file(path, operator, encoding)
    try:
        plan.take(sources, str(path), relative)
    except InputError as error:
        raise Unreadable(path, str(error)) from None

    if encoding is None and not read_as.startswith(("utf", "ascii")):
        plan.notes.append(f"{path} was read as {read_as}. If that is wrong, name its encoding.")
    if not any(source.text[source.body_start :].strip() for source in sources):
        plan.notes.append(f"{path} holds no text.")


def _store(corpus: Corpus, plan: Plan, progress: bool | None) -> tuple[int, int]:
    """Return how many passages were stored, and how many of them had to be embedded."""
    sources = [*plan.updated, *plan.added]
    if not sources:
        return 0, 0

    from loadplan.storage.corpus.vectors import pack

    corpus.check_embedder()
    embedder = Embedder(corpus.embedder)
    limit = embedder.limit  # Loads the model, whose download has a bar of its own.
    changed = {(source.fields.tenant, source.fields.id) for source in plan.updated}
    passages = embedded = 0

    console = Console(stderr=True)
    shown = console.is_terminal if progress is None else progress
    with Progress(console=console, disable=not shown, redirect_stdout=False) as bar:
        task = bar.add_task("Ingesting", total=sum(len(source.text) for source in sources))

        for batch in _batches(sources, embedder, limit):
            vectors: dict[str, bytes] = {}
            for source, _ in batch:
                if (key := (source.fields.tenant, source.fields.id)) in changed:
                    vectors |= corpus.vectors(*key)

            texts = [excerpt.searched for _, excerpts in batch for excerpt in excerpts]
            new = [text for text in dict.fromkeys(texts) if text not in vectors]
            size = sum(len(source.text) for source, _ in batch)
            for first in range(0, len(new), 2 * _PASSAGES_A_BATCH):
                part = new[first : first + 2 * _PASSAGES_A_BATCH]
                vectors |= zip(part, map(pack, embedder.embed(part)), strict=True)
                bar.advance(task, size * len(part) / len(new))

            corpus.save(
                [
                    Prepared(source, excerpts, [vectors[each.searched] for each in excerpts])
                    for source, excerpts in batch
                ]
            )
            bar.advance(task, 0 if new else size)
            passages += len(texts)
            embedded += len(new)
    return passages, embedded


def _batches(
    sources: Iterable[Source], embedder: Embedder, limit: int
) -> Iterator[list[tuple[Source, list[Excerpt]]]]:
    batch, size = [], 0
    for source in sources:
        excerpts = split(source, embedder.token_starts, limit)
        batch.append((source, excerpts))
        size += len(excerpts)
        if size >= _PASSAGES_A_BATCH:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
