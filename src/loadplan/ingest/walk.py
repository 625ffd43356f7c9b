"""Finds the files under a folder, and reads their sidecars, such as `report.pdf.metadata.yaml`."""

import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from loadplan.core.documents import Fields
from loadplan.core.errors import InputError
from loadplan.core.fields import parse_fields
from loadplan.core.patterns import Pattern
from loadplan.core.values import structured
from loadplan.ingest.formats.draft import decode_as
from loadplan.ingest.formats.page import read_yaml
from loadplan.ingest.formats.records import at

if TYPE_CHECKING:
    pass


# Hidden files, Office's lock files, and what systems and package managers leave about.
_LITTER_STARTS = (".", "~$")
_LITTER = {"thumbs.db", "desktop.ini", "__macosx", "__pycache__", "node_modules"}

_SIDECAR_ENDINGS = (".metadata.yaml", ".metadata.yml", ".metadata.json")
_LARGEST_SIDECAR = 100_000


class FoundFile(NamedTuple):
    path: Path
    relative: Path
    """What the file's id is made from."""
    problem: str = ""
    root: Path | None = None
    """The folder that was walked, unless the file was named."""


def _walk(folder: Path, excluded: Sequence[Pattern], workspace: Path) -> Iterator[FoundFile]:
    root, workspace = folder.resolve(), workspace.resolve()

    def wanted(path: Path) -> bool:
        if (
            path.name.startswith(_LITTER_STARTS)
            or path.name.lower() in _LITTER
            or _is_sidecar(path)
        ):
            return False
        whole = root / path.relative_to(folder)
        spelled = f"{whole}/" if path.is_dir() else str(whole)
        return whole != workspace and not any(each.matches(spelled) for each in excluded)

    errors: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=errors.append):
        folders[:] = sorted(name for name in folders if wanted(Path(parent, name)))
        linked_folders = [name for name in folders if Path(parent, name).is_symlink()]

        for path in filter(wanted, (Path(parent, name) for name in sorted(names + linked_folders))):
            if not path.is_symlink():
                yield FoundFile(path, path.relative_to(folder), root=root)
            # Whoever can write to the folder must not publish other files through a link. One
            # that stays inside needs no following: its target is read where it lies.
            elif not Path(os.path.realpath(path)).is_relative_to(root):
                problem = (
                    "it is a link out of the folder. Ingest its target by name, or exclude it."
                )
                yield FoundFile(path, path.relative_to(folder), problem)
            elif not path.exists():
                yield FoundFile(path, path.relative_to(folder), "it is a broken link. Remove it.")

    for error in errors:
        path = Path(error.filename)
        yield FoundFile(path, path.relative_to(folder), f"{error.strerror}. Check its permissions.")


def within(roots: Sequence[str]) -> Callable[[str], bool]:
    """Return a test of whether a path is one of these, or lies under one."""
    files, folders = set(roots), tuple(root.rstrip(os.sep) + os.sep for root in roots)
    return lambda path: path in files or path.startswith(folders)


def is_missing(path: str) -> bool:
    """Say whether a file is surely not there. One in a folder that cannot be read may be."""
    try:
        Path(path).lstat()
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)
    return False


def find_files(
    paths: Sequence[Path], excluded: Sequence[Pattern], workspace: Path, may_be_empty: bool
) -> list[FoundFile]:
    entries: dict[str, FoundFile] = {}
    for path in paths:
        if path.is_dir():
            found = list(_walk(path, excluded, workspace))
            if not found and not may_be_empty:
                raise InputError(f"{path}: it holds no file to ingest. Check the path.")
        else:
            barred = any(pattern.matches(str(path.resolve())) for pattern in excluded)
            found = [] if barred or _is_sidecar(path) else [FoundFile(path, Path(path.name))]

        for entry in found:
            entries.setdefault(os.path.abspath(entry.path), entry)  # noqa: PTH100
    return list(entries.values())


def _is_sidecar(path: Path) -> bool:
    owners = (path.name.removesuffix(each) for each in _SIDECAR_ENDINGS if path.name.endswith(each))
    return any(name and path.with_name(name).is_file() for name in owners)


def sidecar_fields(path: Path, encoding: str | None) -> Fields | None:
    names = {path.name + ending for ending in _SIDECAR_ENDINGS}
    found = sorted(name for name in names if os.path.lexists(path.with_name(name)))
    if not found:
        return None
    if len(found) > 1:
        raise InputError(f"it has two sidecars, {' and '.join(found)}. Keep one.")

    sidecar = path.with_name(found[0])
    with at(sidecar.name):
        try:
            if sidecar.is_symlink() or sidecar.stat().st_size > _LARGEST_SIDECAR:
                raise InputError(
                    f"it must be an ordinary file of at most {_LARGEST_SIDECAR:,} bytes."
                )
            text = decode_as(sidecar.read_bytes(), encoding)
        except OSError as error:
            raise InputError(f"{error.strerror}. Check that it can be read.") from None

        given = structured(text) if sidecar.suffix == ".json" else read_yaml(text, 1)
        if not isinstance(given, dict):
            raise InputError("it must hold keys and their values.")
        # Amazon Bedrock's sidecars have this name too, and keep their values one level down.
        nested = given.get("metadataAttributes")
        return parse_fields(nested if isinstance(nested, dict) else given)
