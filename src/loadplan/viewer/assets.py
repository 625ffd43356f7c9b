"""The page's own files, as they are served, or joined for a page that stands alone."""

import json
import re
from functools import cache
from graphlib import TopologicalSorter
from importlib import resources

from loadplan.nodes.loop import EDGES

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


@cache
def files() -> dict[str, str]:
    folder = resources.files("loadplan.viewer") / "static"
    written = {file.name: file.read_text("utf-8") for file in folder.iterdir()}
    edges = {name: [each for each in after if each in EDGES] for name, after in EDGES.items()}
    return written | {"edges.js": f"export const FOLLOWERS = {json.dumps(edges)};\n"}


def page(head: str) -> str:
    return files()["index.html"].replace("<!-- head -->", head)


def served_page() -> str:
    links = [f'<link rel="stylesheet" href="/static/{name}">' for name in _STYLES]
    return page("\n".join([*links, '<script type="module" src="/static/main.js"></script>']))


def one_style() -> str:
    return "\n".join(files()[name] for name in _STYLES)


def one_script() -> str:
    """Join the modules, each in a scope of its own and after those that it imports."""
    modules = {name: text for name, text in files().items() if name.endswith(".js")}
    imports = {name: [each for _, each in _IMPORT.findall(text)] for name, text in modules.items()}

    joined = ["const modules = {};"]
    for name in TopologicalSorter(imports).static_order():
        exported = ", ".join(each for _, each in _EXPORT.findall(modules[name]))
        body = _IMPORT.sub(r'const \1 = modules["\2"];', _EXPORT.sub(r"\1 \2", modules[name]))
        joined.append(f'modules["{name}"] = (() => {{\n{body}\nreturn {{ {exported} }};\n}})();')
    return "\n".join(joined)
