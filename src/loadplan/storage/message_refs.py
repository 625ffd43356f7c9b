"""Ties a LangChain message to the stored texts that it shows, so that its copies can be found."""

from collections.abc import Mapping
from typing import Any

from loadplan.core.access import Caller
from loadplan.core.formats import ref_in_id
from loadplan.core.record import digest

REF = "loadplan_ref"
"""A key of the message's `response_metadata`."""
WITHHELD = "(This reply drew on a source that is no longer available.)"

_ATTACHMENT = "attachment:"
_HASH_LENGTH = 12


def ref_of(message: Any) -> str:
    """Return the ref of the item whose label covers a message, if it names one."""
    return str(message.response_metadata.get(REF) or ref_in_id(message.id))


def attachment_id(block: Mapping[str, Any], owner: Caller) -> str:
    """Return the source id of a user's file, which is the same whenever they send it."""
    given = next(filter(None, map(block.get, ("base64", "data", "text", "url"))), "")
    content = str(given).rpartition(";base64,")[2]
    return _ATTACHMENT + digest([owner.tenant, owner.user, content], _HASH_LENGTH)


def first_id(source_id: str) -> str:
    """Return a source's id without the suffix of a file that was attached anew once withdrawn."""
    return source_id.partition("-")[0] if source_id.startswith(_ATTACHMENT) else source_id


def blanked(message: Any, notice: str) -> Any:
    """Return a message with a notice in the place of all that it holds. Calls keep their ids."""
    emptied: dict[str, Any] = {
        "content": notice,
        "additional_kwargs": {},
        "response_metadata": {k: v for k, v in message.response_metadata.items() if k == REF},
    }
    if message.type == "tool":
        emptied["artifact"] = None
    elif message.type == "ai":
        emptied["tool_calls"] = [{**call, "args": {}} for call in message.tool_calls]
        emptied["invalid_tool_calls"] = []
    return message.model_copy(update=emptied)
