"""Turns the messages of a turn's input into items: the request, and a history that came with it."""

import json
from collections.abc import Sequence

from langchain_core.messages import BaseMessage, ToolCall

from loadplan.core.access import Label, Trust, inherit
from loadplan.core.items import Item, Kind, Passage, Slot
from loadplan.core.values import storable
from loadplan.runtime.attachments import ATTACHMENTS
from loadplan.storage.contents import Contents
from loadplan.storage.message_refs import ref_of

_LONGEST_TITLE = 300


def items_of(
    messages: Sequence[BaseMessage], contents: Contents, tenant: str, turn: str
) -> list[tuple[Item, list[Item]]]:
    """Return an item for each message that says something, with its stored images and files.

    The runtime did not see an earlier tool run, so its result is quoted as a source from the user.
    """
    calls: dict[str | None, ToolCall] = {}
    read = Label(tenant=tenant, untrusted=True)
    items = []
    for place, message in enumerate(messages):
        calls |= {call["id"]: call for call in getattr(message, "tool_calls", ())}
        if not (text := storable(message.text)).strip():
            continue

        group = f"{turn[:6]}.{place}"
        named = message.response_metadata.get(ATTACHMENTS, ())
        attached = contents.load([Slot(ref=e["ref"], kind=e["kind"], group=group) for e in named])
        own = Label(tenant=tenant)
        item = Item(kind=Kind.REQUEST, text=text, group=group, label=own, trust=Trust.USER_SUPPLIED)

        # A reply may quote any file before it. One of the runtime's own still names its label.
        known = [each for each in contents.labels([ref_of(message)]) if each.tenant == tenant]
        label = inherit(tenant, [Label(untrusted=True), *known])
        if message.type == "tool":
            passage = _source_of(message, calls.get(getattr(message, "tool_call_id", None)))
            item = item.replace(kind=Kind.ATTACHMENT, passage=passage, label=label)
        elif message.type != "human":
            item = item.replace(kind=Kind.REPLY, label=label if known else read)

        read = inherit(tenant, [read, *known, *(each.label for each in attached)])
        items.append((item, attached))
    return items


def _source_of(result: BaseMessage, call: ToolCall | None) -> Passage:
    name = storable(call["name"] if call else result.name or "a tool")
    arguments = json.dumps(call["args"], ensure_ascii=False, default=str) if call else ""
    title = storable(f"Earlier result of {name} {arguments}".strip())[:_LONGEST_TITLE]
    return Passage(source_id=f"tool:{name}", version="1", title=title, locator=title)
