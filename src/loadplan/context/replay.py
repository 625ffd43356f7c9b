"""Rebuilds a request from its manifest."""

from typing import Literal

from loadplan.context.assembly.render import render
from loadplan.core.items import Item
from loadplan.core.manifest import Manifest
from loadplan.core.packet import Prompt
from loadplan.core.record import Record
from loadplan.storage.contents import Contents


class Replay(Record):
    status: Literal["match", "mismatch", "redacted", "not_sent"]
    items: tuple[Item, ...]
    prompt: Prompt
    """Without the erased items, if there are any."""


def replay(manifest: Manifest, contents: Contents) -> Replay:
    items = tuple(contents.load(manifest.items))
    prompt = render([item for item in items if not item.erased], manifest.template)

    if any(item.erased for item in items):
        return Replay(status="redacted", items=items, prompt=prompt)
    if manifest.refusal:
        return Replay(status="not_sent", items=items, prompt=prompt)
    matches = prompt.hash == manifest.request_hash
    return Replay(status="match" if matches else "mismatch", items=items, prompt=prompt)
