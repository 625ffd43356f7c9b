"""Images, from documents and tools to a scripted model. No real vision model is run."""

from base64 import b64decode, b64encode
from io import BytesIO

import pytest
from mcp import types
from PIL import Image

from loadplan import action
from loadplan.context.replay import replay
from loadplan.core.events import Packed
from loadplan.core.items import Kind
from loadplan.core.packet import Message, Prompt
from loadplan.core.record import digest
from loadplan.tools.mcp.server import result_text
from loadplan.workspace import stores_of
from tests.support import loopback
from tests.support.desk import say
from tests.support.scripted import Scripted, call

QUESTION = "Where is the fire exit?"


def png(width=64, height=48, shade=0):
    written = BytesIO()
    Image.new("RGB", (width, height), (shade, 0, 0)).save(written, "PNG")
    return b64encode(written.getvalue()).decode()


def block(encoded):
    return {"type": "image", "base64": encoded, "mime_type": "image/png"}


def camera(returned, effect="read"):
    def look():
        """Take a picture."""
        return returned

    return action(look, effect=effect)


def seeing(*replies):
    return Scripted(*replies).model_copy(update={"profile": {"image_inputs": True}})


def sizes(content):
    """Return the size of each image in a message's content."""
    parts = content if isinstance(content, list) else []
    urls = [part["image_url"]["url"] for part in parts if part["type"] == "image_url"]
    return [Image.open(BytesIO(b64decode(url.partition(",")[2]))).size for url in urls]


def sent_sizes(model):
    return [size for message in model.sent[-1].messages for size in sizes(message.content)]


def last_manifest(workspace):
    return stores_of(workspace).ledger.events("t1", Packed)[-1].manifest


def left_out(workspace):
    return [each.detail for each in last_manifest(workspace).omissions if each.kind is Kind.IMAGE]


@pytest.fixture
def plan(workspace, tmp_path):
    def ingest(encoded=None):
        image = f'<img alt="plan" src="data:image/png;base64,{encoded or png()}">'
        page = tmp_path / "plan.html"
        page.write_text(f"<p>The fire exit is beside the stairs. {image}</p>")
        workspace.ingest(page, tenant="acme", roles=["agent"])

    return ingest


def test_a_documents_image_is_sent_counted_replayed_and_erased_with_it(workspace, build, plan):
    plan()
    model = seeing("Beside the stairs [S1].")
    say(build(model), QUESTION)

    manifest, contents = last_manifest(workspace), stores_of(workspace).contents
    (kept,) = [each for each in manifest.items if each.kind is Kind.IMAGE]
    assert sent_sizes(model) == [(64, 48)]
    assert "[image 1] of [S1]" in model.sent[-1].last
    assert kept.tokens > 4 * 3 + 300
    assert manifest.tokens > kept.tokens + manifest.sections["evidence"]
    assert replay(manifest, contents).status == "match"
    assert contents.item(kept.ref, Kind.IMAGE).label.roles == (("agent",),)

    workspace.erase("plan.html", tenant="acme")
    assert not hasattr(contents.item(kept.ref, Kind.IMAGE), "picture")


def test_a_revoked_documents_image_is_not_sent_again(workspace, build, plan):
    plan()

    def revoke(_):
        workspace.revoke("plan.html", tenant="acme")
        return call("look")

    model = seeing(revoke, "I cannot say.")
    say(build(model, [camera("Dark.")]), QUESTION)

    assert sizes(model.sent[0].messages[-1].content) == [(64, 48)]
    assert len(model.sent) > 1
    assert not sent_sizes(model)


@pytest.mark.parametrize(
    ("make", "tables", "encoded", "why"),
    [
        (Scripted, {}, png(), "not known to take images"),
        (seeing, {"packing": {"images": False}}, png(), "packing.images is false"),
        (seeing, {"redaction": {"kinds": ["email"]}}, png(), "cannot be redacted"),
        (seeing, {"budget": {"max_input_tokens": 2000}}, png(900, 900), "no room"),
        (seeing, {}, png(900, 900)[:400], "damaged"),
    ],
    ids=["model", "policy", "redaction", "budget", "damaged"],
)
def test_an_image_that_is_left_out_is_listed_and_its_passage_stays(
    workspace, build, plan, make, tables, encoded, why
):
    plan(encoded)
    model = make("Beside the stairs [S1].")
    say(build(model, **tables), QUESTION)

    (detail,) = left_out(workspace)
    assert why in detail
    assert not sent_sizes(model)
    assert "beside the stairs" in model.sent[-1].text


@pytest.mark.parametrize("provider", ["mistral", "openai"])
def test_the_images_of_a_steps_results_reach_a_provider_in_an_order_that_it_takes(
    workspace, build, monkeypatch, provider
):
    both, again = loopback.calls(("look", {}), ("look", {})), loopback.calls(("look", {}))
    with loopback.Loopback(both, again, loopback.says("It is red.")) as server:
        for name, value in server.env.items():
            monkeypatch.setenv(name, value)
        tools = [camera([block(png(2048, 512))])]
        budget = {"tokenizer": "mistral:tekken-v3"}
        say(build(f"{provider}:any", tools, packing={"images": True}, budget=budget), "Look.")

    roles = [message["role"] for message in server.requests[1]["messages"]]
    assert roles[-4:] == ["tool", "tool", "assistant", "user"]
    assert sizes(server.requests[1]["messages"][-1]["content"]) == [(1024, 256)]
    assert (len(server.requests), server.refusals) == (3, [])
    assert not last_manifest(workspace).exact
    assert stores_of(workspace).ledger.events("t1", Packed)[0].manifest.exact


def test_a_request_holds_at_most_eight_images(workspace, build):
    model = seeing(call("look"), "Red.")
    say(build(model, [camera([block(png(shade=shade)) for shade in range(9)])]), "Look.")

    assert len(sent_sizes(model)) == 8
    assert left_out(workspace) == ["a request holds at most 8 images"]


def test_an_image_in_an_mcp_result_of_a_write_is_sent(build):
    image = types.ImageContent(type="image", data=png(), mime_type="image/png")
    result = types.CallToolResult(content=[types.TextContent(type="text", text="Here."), image])
    model = seeing(call("look"), "Red.")
    say(build(model, [camera(result_text(result), "idempotent")]), "Look.")

    assert sent_sizes(model) == [(64, 48)]
    assert "Here.\n[image 1]" in model.sent[-1].text


def test_a_request_without_images_has_none_in_its_hash():
    message = {"role": "user", "content": "Hello", "calls": [], "call_id": ""}
    prompt = Prompt(messages=(Message(role="user", content="Hello"),))

    assert prompt.hash == digest({"messages": [message], "tools": []}, length=64)
