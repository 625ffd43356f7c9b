"""Runs one page's Python and shell examples, in order, in the current folder."""

import re
import subprocess
import sys
from pathlib import Path

_BLOCK = re.compile(r"(<!-- not run: [^\n]+-->\n+)?^```(\w*)\n(.*?)^```$", re.M | re.S)

# Exit codes 3 to 6 say how a turn ended. They are not errors.
_SHELL = """
set -eo pipefail
loadplan() { command loadplan "$@" || { code=$?; ((code >= 3 && code <= 6)); }; }
"""


def blocks(page, *languages):
    found = _BLOCK.findall(page.read_text())
    return [(kind, code) for skipped, kind, code in found if kind in languages and not skipped]


if __name__ == "__main__":
    sys.path[0] = str(Path.cwd())
    names = {"__name__": "__main__"}
    for language, code in blocks(Path(sys.argv[1]), "python", "bash"):
        if language == "python":
            exec(compile(code, sys.argv[1], "exec"), names)
        else:
            subprocess.run(["bash", "-c", _SHELL + code], check=True)
