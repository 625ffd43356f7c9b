"""Runs one page's Python and shell examples, in order, in the current folder.

A `text` block that directly follows a shell example lists lines that it must print, in which `...`
stands for anything. A comment on the line before a block changes how it is run:

    <!-- not run: REASON -->   it is skipped
    <!-- file: NAME -->        it is saved under that name
    <!-- exits with N -->      it must end with this exit code
"""

import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

_BLOCK = re.compile(
    r"(?:<!-- (?P<note>[^\n]+) -->\n)?^```(?P<language>\w*)\n(?P<code>.*?)^```$"
    r"(?:\n\n```text\n(?P<prints>.*?)^```$)?",
    re.M | re.S,
)


class Block(NamedTuple):
    note: str
    language: str
    code: str
    prints: str


def blocks(page, *languages):
    found = (Block(*each) for each in _BLOCK.findall(page.read_text(encoding="utf-8")))
    return [b for b in found if b.language in languages and not b.note.startswith("not run: ")]


def run_shell(block):
    ran = subprocess.run(
        ["bash", "-eo", "pipefail", "-c", block.code], stdout=subprocess.PIPE, text=True
    )
    print(ran.stdout)

    assert ran.returncode == int(block.note.removeprefix("exits with ") or 0), block.code
    printed = " ".join(ran.stdout.split())
    for line in block.prints.splitlines():
        pattern = ".*".join(re.escape(" ".join(part.split())) for part in line.split("..."))
        assert re.search(pattern, printed), f"{block.code}did not print: {line}"


if __name__ == "__main__":
    sys.path[0] = str(Path.cwd())
    names = {"__name__": "__main__"}
    for block in blocks(Path(sys.argv[1]), "python", "bash"):
        if block.note.startswith("file: "):
            Path(block.note.removeprefix("file: ")).write_text(block.code, encoding="utf-8")
        elif block.language == "python":
            exec(compile(block.code, sys.argv[1], "exec"), names)
        else:
            run_shell(block)
