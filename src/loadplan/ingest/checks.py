"""Checks, before anything is stored, that an ingest loosens no restriction of an earlier one."""

import os
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from loadplan.core.access import DEFAULT_TENANT
from loadplan.core.documents import Source
from loadplan.core.errors import InputError
from loadplan.core.values import storable
from loadplan.ingest.own_readers import FileReader, reader_for
from loadplan.ingest.plan import is_missing
from loadplan.ingest.remembered import Remembered
from loadplan.ingest.rules import Rules
from loadplan.ingest.walk import FoundFile
from loadplan.ingest.widening import REMEDY, Guards, lost_by_file, read_guards
from loadplan.storage.corpus.catalog import SourceCatalog


class WideningCheck:
    def __init__(self, catalog: SourceCatalog, remembered: Remembered, rules: Rules) -> None:
        self._catalog = catalog
        self._remembered = remembered
        self._rules = rules
        self._stored = catalog.guards()

    def of_files(
        self, entries: Sequence[FoundFile], readers: Mapping[str, FileReader]
    ) -> list[FoundFile]:
        """Raise if the run forgets a rule. Return the files, marking those that have left one."""
        new = {}
        for entry in (each for each in entries if not each.problem):
            try:
                operator = self._rules.for_file(entry.path)
            except InputError:
                continue  # It is reported when its turn comes.

            # A lost sidecar is its own file's fault, and does not stop the others.
            has_reader = reader_for(entry.path, readers) is not None
            now = Guards.of(operator).replace(reader=has_reader, sidecar="open")
            if held := self._stored.get(_real(entry.path)):
                if loss := lost_by_file(held, now):
                    raise _refusal(f"{entry.path} was ingested with {loss}")
            else:
                new[entry] = now

        for entry, now in new.items():
            has_function = self._rules.function is not None
            if loss := self._remembered.lost_by_file(entry, now, has_function):
                raise _refusal(f"{entry.path} is new, but its folder was ingested with {loss}")

        problems = self._in_renamed_folders(new) if new else {}
        return [entry._replace(problem=problems.get(entry, entry.problem)) for entry in entries]

    def of_file(self, path: str, now: Guards) -> None:
        """Raise if a stored file would lose a restriction, such as that of its sidecar."""
        if loss := lost_by_file(self._stored.get(path, {}), now):
            raise InputError(f"it was ingested with {loss}. {REMEDY}")

    def of_documents(self, new: Sequence[tuple[Source, str]]) -> None:
        """Raise if a Document that is not stored, given with its `source`, would miss a rule."""
        distinct = {(origin, source.guards): source for source, origin in new}
        for (origin, guards), source in distinct.items():
            if loss := self._remembered.lost_by_document(origin, read_guards(guards)):
                cause = f'"{source.fields.id}" is new, but others like it were ingested with {loss}'
                raise _refusal(cause)

        fields = (source.fields for source, _ in new)
        ownerless = [each.id for each in fields if "tenant" not in each.model_fields_set]
        for source_id, guards in self._catalog.guards_elsewhere(DEFAULT_TENANT, ownerless):
            if tenant := read_guards(guards).tenant:
                raise _refusal(f'"{source_id}" was ingested with tenant {tenant}')

    def _in_renamed_folders(self, new: Mapping[FoundFile, Guards]) -> dict[FoundFile, str]:
        """Find the files of a guarded folder that was renamed, and so no longer meets its rule.

        A folder counts as renamed if it is gone, and a new one has half of its files' names.
        """
        old: defaultdict[str, dict[str, set[str]]] = defaultdict(dict)
        for path, held in self._stored.items():
            folder, name = os.path.split(path)
            old[folder][name] = set().union(*held.values())

        names: defaultdict[str, set[str]] = defaultdict(set)
        for entry in new:
            folder, name = os.path.split(_real(entry.path))
            if folder not in old:
                names[folder].add(name)

        vanished = {folder: files for folder, files in old.items() if names and is_missing(folder)}
        renamed = {
            folder: (former, min(files[min(held & files.keys())]))
            for former, files in vanished.items()
            for folder, held in names.items()
            if 2 * len(held & files.keys()) >= len(files)
        }

        problems = {}
        for entry, now in new.items() if renamed else ():
            folders = (str(each) for each in Path(_real(entry.path)).parents)
            former, guards = next((renamed[each] for each in folders if each in renamed), ("", ""))
            before = read_guards(guards).replace(reader=False)
            is_same_tenant = before.owner == now.owner or not now.tenant
            if is_same_tenant and (loss := before.lost_by(now)):
                problems[entry] = f"its folder was ingested with {loss}, as {former}. {REMEDY}"
        return problems


def _real(path: Path) -> str:
    return storable(os.path.realpath(path))


def _refusal(cause: str) -> InputError:
    return InputError(
        storable(f"{cause}, which this run would loosen. Nothing was stored. {REMEDY}")
    )
