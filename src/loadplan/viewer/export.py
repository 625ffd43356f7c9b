"""One thread as a single HTML file, which asks nothing of any server."""

import base64
import hashlib
import json
from typing import NamedTuple

from loadplan.storage.stores import Stores
from loadplan.viewer import assets
from loadplan.viewer.guard import LOCKED_DOWN
from loadplan.viewer.pages import STEPS_A_PAGE, Pages

_MOST_PAGES = 5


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

    script, style = assets.one_script(), assets.one_style()
    policy = f"{LOCKED_DOWN}; script-src {_hash(script)}; style-src {_hash(style)}"
    head = [
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        f"<style>{style}</style>",
        f'<script type="application/json" id="saved">{data}</script>',
        f'<script type="module">{script}</script>',
    ]
    return Export(assets.page("\n".join(head)), held, about["head"])


def _hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
