"""Checks, before anything is stored, that an ingest loosens no restriction of an earlier one.

A stored source carries its own guards. The remembered rules protect what is not stored yet.
"""

import os
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from loadplan.core.access import DEFAULT_TENANT, Access
from loadplan.core.documents import Fields, Source
from loadplan.core.errors import InputError
from loadplan.core.fields import ACCESS_FIELDS
from loadplan.core.patterns import Pattern
from loadplan.core.record import Record, stored_json
from loadplan.core.values import storable
from loadplan.ingest.loaded import FileReader, reader_for
from loadplan.ingest.rules import REMEDY, Guards, Rules, lost_by_file, read_guards
from loadplan.ingest.walk import FoundFile, is_missing
from loadplan.policies.ingest import PathRule
from loadplan.storage.corpus.catalog import SourceCatalog

_ANYWHERE = ""
_GUARD_KEYS = {*ACCESS_FIELDS, "trust"}


class Given(Record):
    """What one ingest was told about one place."""

    place: str = _ANYWHERE
    """A folder's path, or `collection:NAME`."""
    arguments: Guards = Guards()
    rules: tuple[PathRule, ...] = ()
    exclude: tuple[str, ...] = ()
    readers: tuple[str, ...] = ()
    """The endings that the app's own readers took."""
    function: bool = False
    """A metadata function restricted some of the files."""
    widened: bool = False
    """It replaces all that was given before for this place, and for the folders within it."""

    @cached_property
    def applied(self) -> Rules:
        stated = self.arguments.model_dump(exclude_defaults=True)
        return Rules(Fields(**stated), self.rules)

    @cached_property
    def excluded(self) -> list[Pattern]:
        return list(map(Pattern, self.exclude))


def restricting(rules: Iterable[PathRule]) -> tuple[PathRule, ...]:
    """Return the rules that guard something, without their other fields."""
    guards = ((rule, rule.model_dump(include=_GUARD_KEYS, exclude_none=True)) for rule in rules)
    return tuple(PathRule(path=rule.path, **given) for rule, given in guards if given)


class Remembered:
    """Compares one ingest, which was told `now`, with the earlier ones."""

    def __init__(self, catalog: SourceCatalog, now: Given, collection: str) -> None:
        self._catalog = catalog
        self._now = now
        self._collection = [f"collection:{collection}"] if collection else []

        self._by_place: defaultdict[str, list[tuple[int, Given]]] = defaultdict(list)
        for age, stored in enumerate(catalog.remembered()):
            given = Given.model_validate_json(stored)
            self._by_place[given.place].append((age, given))

    def lost_by_file(self, entry: FoundFile, now: Guards, has_function: bool) -> str:
        """Name the restrictions that a new file would go without."""
        path = entry.path
        for given, before in self._earlier(str(path), now):
            # To name an excluded folder is to mean it. To walk into it again may be a slip.
            is_walked = entry.root and Path(given.place).is_relative_to(entry.root)
            for pattern in given.excluded if is_walked else ():
                if pattern.matches(os.path.realpath(path)):
                    return f'the exclusion "{pattern.written}"'

            if given.function and not has_function:
                return "a metadata function"
            has_reader = path.name.lower().endswith(given.readers)
            if loss := before.replace(reader=has_reader).lost_by(now):
                return loss
        return ""

    def lost_by_document(self, origin: str, now: Guards) -> str:
        """Name the restrictions that a new Document, whose `source` is this, would go without."""
        for given, before in self._earlier(origin, now):
            # A collection may be filled a Document at a time, each with lists of its own.
            has_own = given.place in self._collection and now.describe()
            if loss := (before.replace(**dict(Access())) if has_own else before).lost_by(now):
                return loss
        return ""

    def keep(self, paths: Sequence[Path]) -> None:
        """Store what this ingest was told: for its folders, its collection, and anywhere."""
        now = self._now
        folders = [storable(str(path.resolve())) for path in paths if path.is_dir()]
        kept = [
            now.replace(place=place) for place in (*folders, *self._collection) if now != Given()
        ]

        if now.rules:
            kept.append(Given(arguments=Guards(tenant=now.arguments.tenant), rules=now.rules))

        replaced = [*self._collection, *[_ANYWHERE] * now.widened]
        earlier = [each for place in replaced for _, each in self._by_place[place]]
        forgotten = [each for each in earlier if each.arguments.owner == now.arguments.owner]
        self._catalog.remember(list(map(stored_json, kept)), list(map(stored_json, forgotten)))

    def _earlier(self, origin: str, now: Guards) -> Iterable[tuple[Given, Guards]]:
        """Yield what still holds for a path, the latest first, with the guards that it gives."""
        places = [*self._collection, *_folders_above(origin), *[_ANYWHERE] * (not self._now.rules)]
        found = [each for place in places for each in self._by_place.get(place, ())]

        for _, given in sorted(found, key=lambda each: each[0]):
            if given.place == _ANYWHERE and not _names_its_folder(given, origin):
                continue
            try:
                before = Guards.of(given.applied.for_path(origin))
            except InputError:
                continue  # Those rules could not have stored it at all.

            # One folder may be ingested for several tenants, each under rules of its own.
            if before.owner == now.owner or not now.tenant:
                yield given, before
            if given.widened and before.owner == now.owner:
                return


def _folders_above(origin: str) -> set[str]:
    if not origin or not os.path.lexists(origin):
        return set()
    spellings = (os.path.abspath(origin), os.path.realpath(origin))  # noqa: PTH100
    return {storable(str(folder)) for each in spellings for folder in Path(each).parents}


def _names_its_folder(given: Given, origin: str) -> bool:
    """Say whether a rule matches a path by its folder. `**` means only what it was given with."""
    matching = given.applied.matching(origin)
    return any(not Pattern(rule.path).matches(f"/{Path(origin).name}") for rule in matching)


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
