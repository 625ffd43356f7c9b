"""What a model's reply or call inherits from its request, and an origin in words."""

import re
from collections.abc import Iterable

from loadplan.core.access import Label, inherit
from loadplan.core.events import Origin
from loadplan.core.items import Item, Kind, ToolCall
from loadplan.core.packet import Packet
from loadplan.tools.action import Action
from loadplan.tools.grounding import written_by_model

_IN_WORDS = {
    "user": "is in the user's own words",
    "memory": "is in a memory of the user's own words",
    "allowed": "is on the policy's allow-list",
    "trusted": "comes from {item}",
    "field": "is a whole field of {item}",
    "prose": "is lifted from the text of {item}",
    "copied": "repeats untrusted text in {item}",
    "model": "was written by the model",
}


def describe(origin: Origin) -> str:
    """Return the rest of a sentence that starts with the value."""
    unnamed = (
        "the system prompt" if origin.ground == "trusted" else "a summary, note or description"
    )
    item = " ".join(filter(None, [origin.result_of, origin.handle and f"[{origin.handle}]"]))
    return _IN_WORDS[origin.ground].format(item=item or unnamed)


def reply_label(packet: Packet, tenant: str) -> Label:
    """Return the label of what a model wrote: it may have drawn on anything that it was shown."""
    return inherit(tenant, (i.label for i in packet.items if i.kind is not Kind.TOOL_SCHEMA))


def call_label(call: ToolCall, action: Action | None, packet: Packet, tenant: str) -> Label:
    """Return the label of a call's arguments.

    A value that stands in the user's words or in a result needs no more than they do. Without
    this, revoking any passage that was on show would take every later result with it.
    """
    whole = reply_label(packet, tenant)
    candidates = sorted(
        (item for item in packet.items if item.kind is not Kind.EVIDENCE),
        key=lambda item: len(item.label.sources) + len(item.label.roles),
    )

    # The name of a tool that does not exist is the model's own text too.
    written = [*written_by_model(action, call.args), *([] if action else [call.name])]
    holders = [_holder(text, candidates) for text in written]
    if None in holders or call.error:
        return whole
    narrow = inherit(tenant, (holder.label for holder in holders if holder))
    return narrow.but(untrusted=whole.untrusted)


def _holder(value: str, items: Iterable[Item]) -> Item | None:
    for item in items:
        text = item.shown
        if value in text and re.search(rf"(?<!\w){re.escape(value)}(?!\w)", text):
            return item
    return None
