"""Images and files in the user's message. The model is scripted."""

from base64 import b64encode

import pytest
from langchain_core.messages import HumanMessage

from loadplan import LoadplanError
from loadplan.core.errors import OutageError
from loadplan.tracing.calls import calls
from loadplan.tracing.replay import replay
from loadplan.workspace import stores_of
from tests.porting.features import ASK, Maker, pdf, png, run
from tests.support.desk import ME, asked, citing, on, say, status
from tests.support.loopback import Loopback, says
from tests.support.loopback.clients import chat_model
from tests.support.scripted import Scripted, call

DUE = "The invoice is due on Friday."
ROOMY = {"max_input_tokens": 200_000}


def send(agent, *blocks, text="What does it say?"):
    return say(agent, [{"type": "text", "text": text}, *blocks])


def media(sent):
    return [b for m in sent.messages for b in m.content_blocks if b["type"] != "text"]


def test_an_image_is_counted_replayed_kept_out_of_checkpoints_and_erased(build, workspace):
    model = Scripted(ASK)
    agent, stores = build(model), stores_of(workspace)

    out = send(agent, png())
    [made] = calls(stores, "t1")
    assert made.manifest.sections["images"] > 300
    assert replay(made.manifest, stores.contents).status == "match"
    assert png()["base64"] not in str(list(stores.checkpoints.list(on())))

    say(agent, "And its colour?")
    [stored] = out["messages"][0].response_metadata["loadplan_attachments"]
    workspace.erase(stored["source_id"], tenant="acme")
    say(agent, "And now?")

    assert [len(media(sent)) for sent in model.sent] == [1, 1, 0]


def test_a_request_whose_images_cannot_fit_is_refused_and_the_thread_goes_on(build):
    model = Scripted(ASK)
    agent = build(model, budget={"max_input_tokens": 700})

    assert status(send(agent, png("red"), png("blue"), png("green"))) == "refused"
    assert say(agent, "Never mind.")["messages"][-1].text == ASK
    assert media(model.sent[0]) == []


def test_a_pdfs_text_is_cited_and_cannot_ground_an_action(build):
    def pay(iban: str) -> str:
        """Pay."""

    iban = "DE89370400440532013000"
    agent = build(Scripted(citing(DUE), call("pay", iban=iban)), [pay])

    [citation] = send(agent, pdf(f"{DUE} Pay to {iban}."))["structured_response"]["citations"]

    assert (citation["locator"], citation["source_id"][:11]) == ("a.pdf", "attachment:")
    assert asked(say(agent, "Deal with it."))["origins"][0]["suspect"]


@pytest.mark.parametrize(
    "provider", ["openai-chat", "openai-responses", "anthropic", "gemini", "bedrock"]
)
def test_a_model_that_takes_pdfs_is_sent_the_file(build, provider):
    profile, file = ROOMY | {"image_inputs": True, "pdf_inputs": True}, pdf(DUE)

    with Loopback(says(ASK)) as server:
        send(build(chat_model(provider, server.url, profile=profile)), file, png())

    assert file["base64"][:40] in str(server.requests[0])
    assert DUE not in str(server.requests[0])


@pytest.mark.parametrize("kind", ["graph", "middleware"])
@pytest.mark.parametrize(
    ("block", "cause"),
    [
        ({"type": "audio", "base64": "AAAA", "mime_type": "audio/wav"}, "holds: audio"),
        (png() | {"base64": b64encode(b"not a picture").decode()}, "damaged"),
        (pdf("x") | {"base64": b64encode(b"not a PDF").decode()}, "a.pdf cannot be read"),
        ({"type": "file", "file_id": "file-1"}, "as base64"),
    ],
)
def test_a_refused_message_does_not_block_its_thread(workspace, kind, block, cause):
    agent = Maker(kind, workspace)(Scripted(ASK))

    with pytest.raises(LoadplanError, match=cause):
        run(agent, [block])

    assert run(agent)["messages"][-1].text == ASK


@pytest.mark.parametrize("kind", ["graph", "middleware"])
def test_an_image_that_the_provider_rejects_is_not_sent_with_the_next_message(workspace, kind):
    model = Scripted(lambda sent: OutageError("No images.") if media(sent) else ASK)
    agent = Maker(kind, workspace)(model)

    with pytest.raises(LoadplanError):
        run(agent, [png()])

    assert run(agent)["messages"][-1].text == ASK


def test_an_image_is_refused_where_it_would_escape_redaction(build):
    agent = build(Scripted(ASK), redaction={"kinds": ["email"]})

    with pytest.raises(LoadplanError, match="cannot be redacted"):
        agent.invoke({"messages": [HumanMessage([png()])]}, on(), context=ME)
