"""Decides what each document is to the corpus: new, changed, moved, unchanged, gone or erased."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import NamedTuple

from loadplan.core.documents import Source
from loadplan.core.errors import InputError
from loadplan.core.record import stored_json
from loadplan.core.values import storable
from loadplan.ingest.rules import REMEDY, lost
from loadplan.ingest.walk import is_missing, within
from loadplan.storage.corpus.catalog import KnownSource, SourceLocation
from loadplan.storage.corpus.corpus import Corpus


class Work(NamedTuple):
    added: list[Source]
    updated: list[Source]
    confirmed: list[SourceLocation]
    """Sources that were found somewhere new, or again after they had been deleted."""


class _Tenant:
    """A tenant's stored sources, and those that this ingest has taken so far."""

    def __init__(self, corpus: Corpus, tenant: str) -> None:
        self.known = corpus.catalog.known(tenant)
        self.lineage = corpus.catalog.lineage(tenant)
        self.taken: dict[str, tuple[str | None, str]] = {}
        """The hash of each, and where it was found."""

        self.by_path: dict[str, str] = {}
        self.by_content: defaultdict[str | None, list[str]] = defaultdict(list)
        for source_id, known in self.known.items():
            if known.name:
                self.by_path[known.path] = source_id
                self.by_content[known.content].append(source_id)


class IngestPlan:
    """Collects what is to be stored, a file at a time. It writes nothing."""

    def __init__(self, corpus: Corpus, widen: bool, collection: str) -> None:
        self._widen = widen
        self._collection = collection
        self.counts: Counter[str] = Counter()
        self.notes: list[str] = []
        self._corpus = corpus
        self._work = Work([], [], [])
        self._tenants: dict[str, _Tenant] = {}
        self._read: set[str] = set()

    @property
    def waiting(self) -> int:
        """How many characters are to be stored."""
        return sum(len(source.text) for source in self._work.added + self._work.updated)

    def hand_over(self) -> Work:
        work, self._work = self._work, Work([], [], [])
        return work

    def take_unread(self, tenant_name: str, path: str, stamp: str) -> bool:
        """Take a file as unchanged if these very bytes were stored, with the same settings."""
        tenant = self._tenant(tenant_name)
        source_id = tenant.by_path.get(path, "")
        known = tenant.known.get(source_id)
        if known is None or known.stamp != stamp or known.withdrawn or source_id in tenant.taken:
            return False

        tenant.taken[source_id] = (known.hash, path)
        self._read.add(path)
        self.counts["unchanged"] += 1
        return True

    def take(self, sources: Sequence[Source], place: str, relative: Path = Path()) -> None:
        """Take all of a file's sources, or raise and take none."""
        named = self._with_ids(sources, relative)
        distinct = self._distinct(named)
        self._check_collection(distinct)
        if not self._widen:
            self._check_guards(named)
        self._link([source for source, _ in distinct])

        self._read.add(place)
        for source, source_hash in distinct:
            self._tenant(source.fields.tenant).taken[source.fields.id] = (source_hash, place)
            self._sort(source, source_hash)

    @property
    def fed(self) -> set[str]:
        """The tenants of the sources that were taken."""
        return {name for name, tenant in self._tenants.items() if tenant.taken}

    def is_stored(self, source: Source) -> bool:
        known = self._tenant(source.fields.tenant).known.get(source.fields.id)
        return known is not None and known.hash is not None

    def untaken(self, tenants: Collection[str]) -> Iterator[tuple[str, str, KnownSource]]:
        """Yield each stored source of these tenants that was not taken, after its tenant and id."""
        for name in sorted(tenants):
            tenant = self._tenant(name)
            for source_id, known in tenant.known.items():
                if known.hash and known.withdrawn != "deleted" and source_id not in tenant.taken:
                    yield name, source_id, known

    def gone(
        self, roots: Sequence[str], only_tenant: str | None, is_excluded: Callable[[str], bool]
    ) -> list[tuple[str, str]]:
        """Return the tenant and id of each source that the files under `roots` no longer give."""
        if not roots:
            return []
        is_covered, fed = within(roots), self.fed

        def is_taken(source_id: str) -> bool:
            return any(source_id in self._tenants[name].taken for name in fed)

        gone = []
        for name in sorted([only_tenant] if only_tenant else self._corpus.tenants()):
            tenant = self._tenant(name)
            # One folder may be ingested for several tenants, each in a run of its own.
            ours = name in fed or name == only_tenant

            for source_id, known in tenant.known.items():
                if not is_covered(known.path) or known.withdrawn or source_id in tenant.taken:
                    continue

                if known.path not in self._read:
                    if is_missing(known.path) or (ours and is_excluded(known.path)):
                        gone.append((name, source_id))
                elif ours or not (known.name or is_taken(source_id)):
                    gone.append((name, source_id))
                else:
                    self.notes.append(
                        f'Tenant "{name}" still has sources from these files. Revoke them if '
                        "they are no longer its own."
                    )
        return gone

    def _tenant(self, name: str) -> _Tenant:
        if name not in self._tenants:
            self._tenants[name] = _Tenant(self._corpus, name)
        return self._tenants[name]

    def _with_ids(self, sources: Sequence[Source], relative: Path) -> list[Source]:
        """Name the first source that has no id after its file, and number the others after it."""
        named, first, count = [], "", 0
        for source in sources:
            count += not source.fields.id
            if source.fields.id:
                named.append(source)
            elif count == 1:
                named.append(self._named(source, relative))
                first = named[-1].fields.id
            else:
                named.append(source.replace(fields=source.fields.replace(id=f"{first}#{count}")))
        return named

    def _named(self, source: Source, relative: Path) -> Source:
        """Give a file the id that it had, here or elsewhere, or else a free end of its path."""
        tenant = self._tenant(source.fields.tenant)
        wanted = storable(relative.as_posix())

        def called(source_id: str, name: str) -> Source:
            return source.replace(fields=source.fields.replace(id=source_id), name=name)

        if (source_id := tenant.by_path.get(source.path)) is not None:
            return called(source_id, tenant.known[source_id].name)

        twins = tenant.by_content.get(source.content, [])
        for source_id in sorted(twins, key=lambda twin: twin != wanted):
            if source_id not in tenant.taken and is_missing(tenant.known[source_id].path):
                return called(source_id, wanted)

        source_id = wanted
        folders = list(Path(source.path).parts[: -len(relative.parts)])
        while not _is_free(tenant, source_id, source):
            source_id = f"{folders.pop().strip('/') if folders else '_'}/{source_id}"
        if source_id != wanted:
            self.notes.append(f'{source.path} has the id "{source_id}", as "{wanted}" is taken.')
        return called(source_id, source_id)

    def _distinct(self, sources: Sequence[Source]) -> list[tuple[Source, str]]:
        """Drop exact repeats, refuse two documents under one id, and give each one's hash."""
        distinct: dict[tuple[str, str], tuple[Source, str]] = {}
        for source in sources:
            tenant, name, source_hash = source.fields.tenant, source.fields.id, source.hash
            earlier = self._tenant(tenant).taken.get(name)
            if earlier is None:
                if distinct.setdefault((tenant, name), (source, source_hash))[1] != source_hash:
                    raise InputError(f'two documents have the id "{name}". Give each its own.')
            elif earlier[0] != source_hash:
                raise InputError(f'{earlier[1]} has the id "{name}" too. Give each its own.')
        return list(distinct.values())

    def _check_guards(self, sources: Sequence[Source]) -> None:
        for source in sources:
            known = self._tenant(source.fields.tenant).known.get(source.fields.id)
            if known and known.hash and (loss := lost(known.guards, source.guards)):
                raise InputError(f'"{source.fields.id}" was ingested with {loss}. {REMEDY}')

    def _check_collection(self, distinct: Sequence[tuple[Source, str]]) -> None:
        """Refuse to overwrite another collection's source, which only shares an id with this."""
        for source, source_hash in distinct if self._collection else ():
            known = self._tenant(source.fields.tenant).known.get(source.fields.id, KnownSource())
            is_held = known.collection not in ("", self._collection) and not known.withdrawn
            if is_held and known.hash != source_hash:
                raise InputError(
                    f'the collection "{known.collection}" has the id "{source.fields.id}" too. '
                    "Give each its own, or sync that collection first if the document has moved."
                )

    def _link(self, sources: Sequence[Source]) -> None:
        """Note what supersedes what, unless that makes a circle, which would hide all of it."""
        graphs: dict[_Tenant, dict[str, set[str]]] = {}
        for source in sources:
            tenant = self._tenant(source.fields.tenant)
            if source.fields.supersedes or source.fields.id in tenant.lineage:
                if tenant not in graphs:
                    graphs[tenant] = dict(tenant.lineage)
                graphs[tenant][source.fields.id] = set(source.fields.supersedes)

        for graph in graphs.values():
            try:
                TopologicalSorter(graph).prepare()
            except CycleError as error:
                circle = " supersedes ".join(reversed(error.args[1]))
                raise InputError(f"{circle}. Remove one of these from supersedes.") from None

        for tenant, graph in graphs.items():
            tenant.lineage = graph

    def _sort(self, source: Source, source_hash: str) -> None:
        name = source.fields.id
        known = self._tenant(source.fields.tenant).known.get(name, KnownSource())
        if known.withdrawn == "erased":
            self.counts["skipped"] += 1
            self.notes.append(f'"{name}" was erased, so it was skipped. Restore it to ingest it.')
            return
        if known.withdrawn == "revoked":
            self.notes.append(f'"{name}" is revoked, and stays hidden until it is restored.')

        source = source.replace(collection=self._collection or known.collection)
        audience = source.fields.audience
        is_changed = (known.hash, known.access) != (source_hash, stored_json(audience))
        if is_changed and source.fields.is_for_nobody:
            self.notes.append(f'"{name}" has an empty list of readers, so nobody may read it.')

        elsewhere = bool(known.path and source.path) and known.path != source.path
        moved = elsewhere and is_missing(known.path)
        self.counts["moved"] += moved

        if known.hash is None:
            self.counts["added"] += 1
            self._work.added.append(source)
        elif is_changed:
            self.counts["updated"] += 1
            self._work.updated.append(source)
            if elsewhere:
                self.notes.append(f'"{name}" now comes from {source.path}, not {known.path}.')
            if known.access != stored_json(audience) and not audience.describe():
                self.notes.append(f'"{name}" was restricted. Now its whole tenant may read it.')
        else:
            self.counts["added" if known.withdrawn == "deleted" else "unchanged"] += 1
            differs = (known.path, known.stamp) != (source.path, source.stamp)
            at_home = bool(source.path) and (moved or not elsewhere)
            if known.withdrawn == "deleted" or (differs and at_home):
                self._work.confirmed.append(SourceLocation.of(source))
            elif (known.guards, known.collection) != (source.guards, source.collection):
                stays = source.replace(path=known.path, name=known.name, stamp="")
                self._work.confirmed.append(SourceLocation.of(stays))


def _is_free(tenant: _Tenant, source_id: str, source: Source) -> bool:
    """Say whether a file may take an id: nothing has it, or this file was copied or replaced."""
    if source_id in tenant.taken:
        return False

    known = tenant.known.get(source_id)
    if known is None or known.hash == source.hash or (known.hash is None and not known.path):
        return True
    return bool(known.name) and is_missing(known.path)
