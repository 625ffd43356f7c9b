"""Decides what each document is to the corpus: new, changed, unchanged or erased."""

from collections.abc import Sequence
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from loadplan.core.documents import Source
from loadplan.core.errors import InputError
from loadplan.core.values import storable
from loadplan.storage.corpus import Corpus


class _Tenant:
    """A tenant's stored sources, and those that this ingest has taken so far."""

    def __init__(self, corpus: Corpus, tenant: str) -> None:
        self.known = corpus.catalog(tenant)
        self.lineage = corpus.lineage(tenant)
        self.by_path = {known.path: name for name, known in self.known.items() if known.path}
        self.taken: dict[str, tuple[str, str]] = {}
        """The hash of each, and where it was found."""


class Plan:
    """Built a file at a time. It writes nothing."""

    def __init__(self, corpus: Corpus) -> None:
        self.added: list[Source] = []
        self.updated: list[Source] = []
        self.moved: list[Source] = []
        self.unchanged = 0
        self.skipped = 0
        self.notes: list[str] = []
        self._corpus = corpus
        self._tenants: dict[str, _Tenant] = {}

    def skip(self, note: str) -> None:
        self.skipped += 1
        self.notes.append(note)

    def take(self, sources: Sequence[Source], place: str, relative: Path = Path()) -> None:
        """Take all of a file's sources, or raise and take none."""
        named = [self._named(source, relative) if source.path else source for source in sources]
        distinct = self._distinct(named)
        self._link(distinct)

        for source in distinct:
            self._tenant(source).taken[source.fields.id] = (source.hash, place)
            self._sort(source)

    def _tenant(self, source: Source) -> _Tenant:
        name = source.fields.tenant
        if name not in self._tenants:
            self._tenants[name] = _Tenant(self._corpus, name)
        return self._tenants[name]

    def _named(self, source: Source, relative: Path) -> Source:
        """Give a file the id that it had before, or the shortest end of its path that is free."""
        tenant = self._tenant(source)
        if (name := tenant.by_path.get(source.path)) is None:
            wanted = storable(relative.as_posix())
            folders = list(Path(source.path).parts[: -len(relative.parts)])

            name = wanted
            while not self._is_free(name, source):
                name = f"{folders.pop().strip('/') if folders else '_'}/{name}"
            if name != wanted:
                self.notes.append(f'{source.path} has the id "{name}", as "{wanted}" is taken.')
        return source.but(fields=source.fields.but(id=name))

    def _is_free(self, name: str, source: Source) -> bool:
        """An id is free if nothing has it, or if this file is its file, copied or moved."""
        tenant = self._tenant(source)
        if name in tenant.taken:
            return False

        known = tenant.known.get(name)
        if known is None or known.hash == source.hash or (known.hash is None and not known.path):
            return True
        return bool(known.path) and not Path(known.path).exists()

    def _distinct(self, sources: Sequence[Source]) -> list[Source]:
        """Drop exact repeats, and refuse two different documents under one id."""
        distinct: dict[tuple[str, str], Source] = {}
        for source in sources:
            name = source.fields.id
            earlier = self._tenant(source).taken.get(name)
            if earlier is None:
                first = distinct.setdefault((source.fields.tenant, name), source)
                if first is not source and first.hash != source.hash:
                    raise InputError(f'two documents have the id "{name}". Give each its own.')
            elif earlier[0] != source.hash:
                raise InputError(f'{earlier[1]} has the id "{name}" too. Give each its own.')
        return list(distinct.values())

    def _link(self, sources: Sequence[Source]) -> None:
        """Note what supersedes what, unless that makes a circle, which would hide all of it."""
        graphs: dict[_Tenant, dict[str, set[str]]] = {}
        for source in sources:
            tenant = self._tenant(source)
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

    def _sort(self, source: Source) -> None:
        name = source.fields.id
        known = self._tenant(source).known.get(name)
        if known is not None and known.withdrawn == "erased":
            self.skip(f'"{name}" was erased, so it was skipped. Restore it to ingest it again.')
            return
        if known is not None and known.withdrawn:
            self.notes.append(f'"{name}" is revoked, and stays hidden until it is restored.')

        if known is None or known.hash is None:
            self.added.append(source)
        elif known.hash == source.hash:
            self.unchanged += 1
            if known.path != source.path and not (known.path and Path(known.path).exists()):
                self.moved.append(source)
        else:
            self.updated.append(source)
            if known.path and source.path and known.path != source.path:
                self.notes.append(f'"{name}" now comes from {source.path}: {known.path} is gone.')
            if known.restricted and not source.fields.roles:
                self.notes.append(
                    f'"{name}" needed a role before. Now its whole tenant may read it.'
                )
