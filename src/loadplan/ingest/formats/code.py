"""Recognises source code, and finds the commit that a file's text belongs to."""

import shutil
import subprocess
from functools import lru_cache
from pathlib import Path

UNCOMMITTED = "uncommitted"

_SHORT_HASH = 12
_GIT_SECONDS = 30


@lru_cache(maxsize=1024)
def is_code(name: str) -> bool:
    from pygments.lexers import find_lexer_class_for_filename

    return find_lexer_class_for_filename(name) is not None


def commit_of(path: Path, data: bytes) -> str:
    """Name the last commit to change the file, or UNCOMMITTED. Outside a repository, nothing."""
    if not any((folder / ".git").exists() for folder in path.parents) or not shutil.which("git"):
        return ""

    commit = _git(path.parent, "rev-list", "-1", "HEAD", "--", path.name).decode().strip()
    if not commit:
        return UNCOMMITTED

    committed = _git(path.parent, "cat-file", "blob", f"{commit}:./{path.name}")
    same = committed.splitlines() == data.splitlines()
    return f"commit {commit[:_SHORT_HASH]}" if same else UNCOMMITTED


def _git(folder: Path, *arguments: str) -> bytes:
    # Only commands that read objects: `git status` would run what the repository configures.
    command = ["git", "--literal-pathspecs", "-c", "protocol.allow=never", *arguments]
    try:
        return subprocess.run(command, cwd=folder, capture_output=True, timeout=_GIT_SECONDS).stdout
    except subprocess.TimeoutExpired:
        return b""
