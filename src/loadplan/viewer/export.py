"""The page's own files: as they are served, or joined with one thread into a single HTML file."""

import base64
import hashlib
import json
import re
from functools import cache
from graphlib import TopologicalSorter
from importlib import resources
from typing import NamedTuple

from loadplan.nodes.loop import EDGES
from loadplan.storage.stores import Stores
from loadplan.viewer.pages import STEPS_A_PAGE, Pages

_STYLES = (
    "theme.css",
    "layout.css",
    "parts.css",
    "trace.css",
    "step.css",
    "overview.css",
    "narrow.css",
)
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "\./([\w.]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?function|const) (\w+)", re.MULTILINE)

_MOST_PAGES = 5

LOCKED_DOWN = (
    "default-src 'none'; img-src data:; base-uri 'none'; form-action 'none'; "
    "require-trusted-types-for 'script'; trusted-types 'none'"
)
"""The part of the content security policy that the server and the export share."""


@cache
def files() -> dict[str, str]:
    folder = resources.files("loadplan.viewer") / "static"
    written = {file.name: file.read_text("utf-8") for file in folder.iterdir()}
    edges = {name: [each for each in after if each in EDGES] for name, after in EDGES.items()}
    return written | {"edges.js": f"export const FOLLOWERS = {json.dumps(edges)};\n"}


def _page(head: str) -> str:
    return files()["index.html"].replace("<!-- head -->", head)


def served_page() -> str:
    links = [f'<link rel="stylesheet" href="/static/{name}">' for name in _STYLES]
    return _page("\n".join([*links, '<script type="module" src="/static/main.js"></script>']))


def _one_style() -> str:
    return "\n".join(files()[name] for name in _STYLES)


def _one_script() -> str:
    """Join the modules, each in a scope of its own and after those that it imports."""
    modules = {name: text for name, text in files().items() if name.endswith(".js")}
    imports = {name: [each for _, each in _IMPORT.findall(text)] for name, text in modules.items()}

    joined = ["const modules = {};"]
    for name in TopologicalSorter(imports).static_order():
        exported = ", ".join(each for _, each in _EXPORT.findall(modules[name]))
        body = _IMPORT.sub(r'const \1 = modules["\2"];', _EXPORT.sub(r"\1 \2", modules[name]))
        joined.append(f'modules["{name}"] = (() => {{\n{body}\nreturn {{ {exported} }};\n}})();')
    return "\n".join(joined)


class Export(NamedTuple):
    html: str
    steps: range
    """Those that it holds."""
    head: int


def export(stores: Stores, thread: str, seq: int | None = None) -> Export:
    """Write a thread, or if it is long, the stretch that leads to `seq` or to its end."""
    pages = Pages(stores)
    about = pages.thread(thread)
    last = max((seq or about["head"]) - 1, 0) // STEPS_A_PAGE
    numbers = range(max(last + 1 - _MOST_PAGES, 0), last + 1)
    held = range(numbers[0] * STEPS_A_PAGE + 1, min((last + 1) * STEPS_A_PAGE, about["head"]) + 1)

    # The keys are those that api.js makes of a request.
    saved = {
        "about": {"decides": False, "thread": thread, "opens_at": seq},
        "thread": about | {"waiting": None, "command": ""},  # No redacted values, and no paths.
        "actions 0": pages.actions(thread, 0),
        "checkpoints": pages.checkpoints(thread, ""),
        **{f"steps {number}": pages.steps(thread, number) for number in numbers},
        **{f"step {each}": pages.step(thread, each) for each in held},
    }
    # Without a "<", no text can end the element that holds it.
    data = json.dumps(saved, separators=(",", ":")).replace("<", "\\u003c")

    script, style = _one_script(), _one_style()
    policy = f"{LOCKED_DOWN}; script-src {_hash(script)}; style-src {_hash(style)}"
    head = [
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        f"<style>{style}</style>",
        f'<script type="application/json" id="saved">{data}</script>',
        f'<script type="module">{script}</script>',
    ]
    return Export(_page("\n".join(head)), held, about["head"])


def _hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
