"""Finds the files under a folder."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from loadplan.core.patterns import Pattern
from loadplan.ingest.sidecars import is_sidecar

# Hidden files, Office's lock files, and what systems and package managers leave about.
_LITTER_STARTS = (".", "~$")
_LITTER = {"thumbs.db", "desktop.ini", "__macosx", "__pycache__", "node_modules"}


class FoundFile(NamedTuple):
    path: Path
    relative: Path
    """What the file's id is made from."""
    problem: str = ""
    root: Path | None = None
    """The folder that was walked, unless the file was named."""


def walk(folder: Path, excluded: Sequence[Pattern], workspace: Path) -> Iterator[FoundFile]:
    root, workspace = folder.resolve(), workspace.resolve()

    def wanted(path: Path) -> bool:
        if path.name.startswith(_LITTER_STARTS) or path.name.lower() in _LITTER or is_sidecar(path):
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
