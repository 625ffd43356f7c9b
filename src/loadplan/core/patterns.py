"""Patterns for paths, as in `.gitignore`."""

import unicodedata

from pathspec import GitIgnoreSpec

from loadplan.core.errors import PolicyError


class Pattern:
    """Matches the whole path, so a file is treated the same however it was reached."""

    def __init__(self, written: str) -> None:
        self.written = written
        pattern = _folded(written).replace("\\", "/").removeprefix("./")
        if pattern.startswith("!") or ".." in pattern.split("/"):
            raise PolicyError(f'The pattern "{written}" cannot use ! or "..". Name the folder.')

        anchored = pattern if pattern.startswith("/") else f"**/{pattern}"
        try:
            self._spec = GitIgnoreSpec.from_lines([anchored])
        except ValueError:
            raise PolicyError(f'"{written}" is not a pattern. Write one like hr/**.') from None

    def matches(self, path: str) -> bool:
        return self._spec.match_file(_folded(path))


def _folded(path: str) -> str:
    # A rule for hr/ must not miss HR/, nor an accent that macOS stores as two characters.
    return unicodedata.normalize("NFC", path).casefold()
