"""Reads a Jupyter notebook: each cell, and the output that was saved with it."""

import json
import re
from base64 import b64decode
from typing import Any

from loadplan.core.errors import InputError
from loadplan.ingest.formats.draft import SourceBuilder, decode_as
from loadplan.ingest.formats.markup import add_html

_COLOUR = re.compile(r"\x1b\[[\d;]*[A-Za-z]")


def read_notebook(data: bytes, draft: SourceBuilder) -> None:
    notebook = json.loads(decode_as(data))
    if "cells" not in notebook:
        raise InputError("it is no notebook of format 4. Open it in Jupyter and save it again.")

    for number, cell in enumerate(notebook["cells"], start=1):
        is_code = cell["cell_type"] == "code"
        draft.add("".join(cell["source"]), f"cell {number}", "code" if is_code else "markdown")
        for output in cell.get("outputs", ()):
            _add_output(output, f"cell {number}, output", draft)


def _add_output(output: dict[str, Any], name: str, draft: SourceBuilder) -> None:
    """Add the richest form of an output that can be read. A text is a string or its lines."""
    forms = output.get("data", {})
    picture = forms.get("image/png") or forms.get("image/jpeg")
    parts_before = len(draft.parts)

    if picture:
        draft.add(draft.image(b64decode("".join(picture))), name, "plain")
    elif "text/markdown" in forms:
        draft.add("".join(forms["text/markdown"]), name)
    elif "text/html" in forms:
        add_html("".join(forms["text/html"]), draft, name)
    elif "ename" in output:
        draft.add(f"{output['ename']}: {output.get('evalue', '')}", name, "plain")

    if len(draft.parts) == parts_before:
        text = "".join(output.get("text") or forms.get("text/plain", ""))
        draft.add(_COLOUR.sub("", text).rstrip(), name, "plain")
