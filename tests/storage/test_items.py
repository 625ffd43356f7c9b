"""An item's ref is a hash of its stored JSON, so that must not change."""

import json

import pytest

from loadplan.core.access import Label
from loadplan.core.items import (
    ErasedResult,
    Evidence,
    ImageItem,
    Item,
    Kind,
    Proposal,
    ReasoningItem,
    ToolResult,
)
from loadplan.workspace import stores_of

pytestmark = pytest.mark.quick

CALL = '"call":{"id":"a","name":"pay","args":{"to":"Zoë","sum":1e+30,"at":[0.1,null]}}'
SHARED = '"derived_from":["r"],"hidden":{"<A>":"b"},"images":["i"]'
PASSAGE = '"passage":{"source_id":"s","version":"1","updated_at":"2025-01-02T00:00:00Z"}'
OF_A_RESULT = '"output":"o","remark":"Fine.","repeats":2,"thread":"t"'
STORED = {
    Item: f'"trust":"public",{SHARED},"delegated":true',
    Evidence: f'"trust":"public",{PASSAGE},{SHARED}',
    Proposal: f'{CALL},{SHARED},"erased":true',
    ToolResult: f'{CALL},"outcome":"done","writes":true,{SHARED},{OF_A_RESULT},"erased":true',
    ErasedResult: '"outcome":"done","writes":true,"erased":true',
    ReasoningItem: f'"reasoning":{{"model":"m","message":"[]"}},{SHARED}',
    ImageItem: f'{SHARED},"picture":{{"url":"u","width":1,"height":2}}',
}


@pytest.mark.parametrize("cls", STORED)
def test_an_item_keeps_its_stored_form_and_its_class(workspace, cls):
    body = f'{{"text":"Paid.",{STORED[cls]}}}'
    item = cls(kind=Kind.DIGEST, label=Label(tenant="acme"), **json.loads(body))
    contents = stores_of(workspace).contents

    stored = contents.put(item, None)

    assert item.content_json() == body
    assert contents.item(stored.ref, Kind.DIGEST) == stored
