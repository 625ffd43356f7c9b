"""Images and files in the user's message. The model is scripted."""

from base64 import b64decode, b64encode
from email.message import EmailMessage
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest
from langchain_core.messages import HumanMessage
from PIL import Image

from loadplan import LoadplanError
from loadplan.context.replay import replay
from loadplan.core.errors import OutageError
from loadplan.tracing.calls import calls
from loadplan.workspace import stores_of
from tests.porting.features import ASK, Maker, pdf, png, run
from tests.support.desk import ME, asked, citing, on, say, status
from tests.support.loopback import Loopback, says
from tests.support.loopback.clients import chat_model
from tests.support.scripted import Scripted, call

# The SDKs leave their keep-alive sockets to the garbage collector.
pytestmark = pytest.mark.filterwarnings("ignore::ResourceWarning")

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
    "provider", ["openai-chat", "openai-responses", "anthropic", "gemini", "bedrock", "mistral"]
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


def test_blocks_are_taken_as_agent_chat_ui_spells_them(build):
    model = Scripted(ASK)
    image = {"type": "image", "mimeType": "image/png", "data": png()["base64"]}
    file = {"type": "file", "mimeType": "application/pdf", "data": pdf(DUE)["base64"]}

    send(build(model), image, file | {"metadata": {"filename": "bill.pdf"}})

    assert len(media(model.sent[0])) == 1
    assert DUE in model.sent[0].text
    assert "bill.pdf" in model.sent[0].text


@pytest.mark.parametrize("provider", ["gemini", "bedrock", "ollama"])
def test_an_image_s_address_goes_only_to_a_provider_that_fetches_it(build, provider):
    with Loopback(says(ASK), says(ASK)) as server:
        image = {"type": "image", "url": f"{server.url}/picture.png"}
        other = build(server.chat(provider), packing={"images": True})
        with pytest.raises(LoadplanError, match="as base64") as caught:
            send(other, image)

        # The thread takes the address in under another model.
        send(build(server.chat("anthropic")), image)
        say(other, "And its colour?")

    assert caught.value.code == "bad_input"
    assert ["picture.png" in str(each) for each in server.requests] == [True, False]
    assert server.fetched == []


@pytest.mark.parametrize("kind", ["graph", "middleware"])
def test_an_image_s_address_is_sent_until_it_has_expired(workspace, kind):
    with Loopback(*[says(ASK)] * 4) as server:
        agent = Maker(kind, workspace)(server.chat("anthropic"))
        address = f"{server.url}/picture.png"
        run(agent, [{"type": "image", "url": address}])
        run(agent, "And its colour?")

        server.expired.add(address)
        run(agent, "Thanks.")
        run(agent, "Hello?")
        with pytest.raises(LoadplanError, match="send it as base64"):
            run(agent, [{"type": "image", "url": address}])

    assert [address in str(each) for each in server.requests[:5]] == [True] * 3 + [False] * 2


def test_bedrock_is_sent_as_text_the_pdfs_that_it_would_refuse(build):
    padded = b64decode(pdf(DUE)["base64"]).replace(b"startxref", b"%" * 4_600_000 + b"\nstartxref")
    files = [attached("a.pdf", padded), *(pdf(f"Page {n}.") for n in range(5))]

    with Loopback(says(ASK), says(ASK)) as server:
        agent = build(server.chat("bedrock"))
        send(agent, *files)
        send(agent, pdf("One more."), pdf("And another."))

    assert server.refusals == []
    assert [str(each).count("'format': 'pdf'") for each in server.requests] == [4, 5]
    assert DUE in str(server.requests[0])


def attached(name, data):
    return {"type": "file", "base64": b64encode(data).decode(), "filename": name, "mime_type": ""}


def workbook(rows):
    blank, packed = BytesIO(), BytesIO()
    openpyxl.Workbook().save(blank)
    cells = f"<row>{'<c><v>1</v></c>' * 10}</row>" * rows

    with ZipFile(blank) as given, ZipFile(packed, "w", ZIP_DEFLATED) as made:
        for name in given.namelist():
            text = given.read(name).decode().replace("<sheetData/>", "<sheetData></sheetData>")
            made.writestr(name, text.replace("</sheetData>", f"{cells}</sheetData>"))
    return packed.getvalue()


def mailed(data):
    message = EmailMessage()
    message["Subject"] = "Figures"
    message.set_content("See the workbook.")
    message.add_attachment(data, maintype="application", subtype="zip", filename="a.xlsx")
    return message.as_bytes()


def blank_png(side):
    written = BytesIO()
    Image.new("1", (side, side)).save(written, "PNG")
    return png() | {"base64": b64encode(written.getvalue()).decode()}


@pytest.mark.parametrize(
    ("blocks", "cause"),
    [
        (lambda: [attached("a.xlsx", workbook(70_000))], "10,000,000 bytes of XML"),
        (lambda: [attached("a.eml", mailed(workbook(600_000)))], "bytes of memory"),
        (lambda: [attached("a.csv", b"1,2\n" * 600_000)], "2,000,000 characters"),
        (lambda: [blank_png(6000)], "too large"),
        (lambda: [png()] * 51, "at most 50"),
    ],
    ids=["workbook", "workbook in mail", "table", "image", "count"],
)
def test_a_small_upload_that_unpacks_to_much_is_refused(build, blocks, cause):
    with pytest.raises(LoadplanError, match=cause):
        send(build(Scripted(ASK)), *blocks())


def test_a_workbook_of_ordinary_size_is_read(build):
    model = Scripted(ASK)

    send(build(model), attached("a.xlsx", workbook(1000)))

    assert model.sent[0].text.count("| 1 ") >= 9000
