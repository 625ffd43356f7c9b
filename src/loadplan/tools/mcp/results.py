"""Checks what an MCP tool returned, and turns it into text."""

import json
from contextlib import suppress

import jsonschema
from mcp import types
from referencing import Registry
from referencing.exceptions import Unresolvable

from loadplan.tools.media import DATA_URL, media_note


def fault_in(result: types.CallToolResult, tool: types.Tool, most_bytes: int) -> str:
    """Return why a result cannot be used, or nothing."""
    if (size := len(_words(result).encode(errors="replace"))) > most_bytes:
        return f"it has {size:,} bytes, and the limit is {most_bytes:,} (max_result_bytes)"
    if tool.output_schema is None or result.is_error:
        return ""

    try:
        # An empty registry, so that a `$ref` in a server's schema fetches nothing.
        jsonschema.validate(result.structured_content, tool.output_schema, registry=Registry())
    except jsonschema.ValidationError as error:
        return f"it does not match the tool's output schema at {error.json_path}"
    except (jsonschema.SchemaError, Unresolvable):
        return "the tool's output schema is invalid"
    return ""


def text_of(result: types.CallToolResult) -> str:
    """Return a result with its images as data URLs, which are taken out as any tool's are."""
    if result.is_error:
        return _words(result)
    if result.structured_content is None:
        return "\n".join(_image(block) or _block(block) for block in result.content)
    return "\n".join([_words(result), *filter(None, map(_image, result.content))])


def _image(block: types.ContentBlock) -> str:
    if not isinstance(block, types.ImageContent):
        return ""
    url = f"data:{block.mime_type};base64,{block.data}"
    return url if DATA_URL.fullmatch(url) else _block(block)


def _words(result: types.CallToolResult) -> str:
    if result.structured_content is None or result.is_error:
        return "\n".join(map(_block, result.content))

    value = result.structured_content
    # Servers wrap a value that is no object as {"result": ...}.
    if isinstance(value, dict) and value.keys() == {"result"}:
        value = value["result"]

    # The text blocks should repeat the structured content, but may say more.
    copies = [result.structured_content, value, *(value if isinstance(value, list) else [])]
    texts = [_block(each) for each in result.content if not isinstance(each, types.ImageContent)]
    known = {_spelling(copy) for copy in copies}
    more = [text for text in texts if text.strip() and _spelling(text) not in known]

    if isinstance(value, str):
        return "\n".join([value, *more])
    # One JSON value, so that the gate still tells the typed fields from the prose.
    whole = {"text": "\n".join(more), "data": value} if more else value
    return json.dumps(whole, ensure_ascii=False)


def _spelling(value: object) -> str:
    """Return what a JSON value and the text that holds it have in common."""
    if isinstance(value, str):
        with suppress(ValueError, RecursionError):
            value = json.loads(value)
    return json.dumps(value, sort_keys=True)


def _block(block: types.ContentBlock) -> str:
    match block:
        case types.TextContent(text=text):
            return text
        case types.ImageContent() | types.AudioContent():
            return media_note(block.mime_type, block.data)
        case types.EmbeddedResource(resource=types.TextResourceContents(text=text)):
            return text
        case types.EmbeddedResource(resource=types.BlobResourceContents() as blob):
            return media_note(blob.mime_type, blob.blob)
        case types.ResourceLink(name=name, uri=uri):
            return f"[a link to the resource {name}: {uri}]"
    return media_note(None, None)
