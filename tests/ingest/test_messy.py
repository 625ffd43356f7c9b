"""Files as a shared drive really holds them: nothing is lost, misread or opened in silence."""

from email.message import EmailMessage
from io import BytesIO

import pytest
from docx import Document
from pptx import Presentation

from loadplan import LoadplanError
from tests.ingest import samples


def test_a_message_keeps_its_text_after_an_attachment(library):
    message = EmailMessage()
    message["Subject"] = "Plan"
    message.set_content("Before the file.")
    message.add_attachment(b"a,b\n1,2", maintype="text", subtype="csv", filename="a.csv")
    message.add_attachment("After the file.", disposition="inline")
    library.add("plan.eml", message.as_bytes())

    assert "Before the file." in library.text()
    assert "After the file." in library.text()


@pytest.mark.parametrize("header", [b"", b"Content-Type: text/plain; charset=unknown-8bit\n"])
def test_a_message_without_a_usable_encoding_is_read_with_a_note(library, header):
    report = library.add("price.eml", b"Subject: Price\n" + header + b"\nIt is \xa340.\n")

    assert "It is £40." in library.text()
    assert "cp1252" in report.notes[0]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.md", "<!-- generated -->\n---\nroles: [hr]\n---\nPay.", "would not restrict"),
        ("a.md", "----\ntitle: Pay\nRoles: [hr]\n----\nPay.", "would not restrict"),
        ("server.pem", "-----BEGIN PRIVATE KEY-----\nmade up\n", "private key"),
    ],
)
def test_what_was_not_meant_for_everyone_is_refused(library, name, text, cause):
    with pytest.raises(LoadplanError, match=cause):
        library.add(name, text)


def test_a_page_keeps_its_accordions_questions_and_what_is_struck_out(library):
    page = "<h3><button>Sale items?</button></h3><p><strike>40</strike> 30</p><button>Buy</button>"
    library.add("faq.html", page)

    assert "Sale items?" in library.locate("~~40~~ 30")
    assert "Buy" not in library.text()


def test_a_slides_hidden_shape_is_left_out_and_an_embedded_file_is_noted(library):
    deck = Presentation()
    slide = deck.slides.add_slide(deck.slide_layouts[1])
    slide.shapes.title.text, slide.placeholders[1].text = "Plan", "Layoffs"
    slide.placeholders[1].element.xpath(".//p:cNvPr")[0].set("hidden", "1")
    (graphic,) = slide.shapes.add_table(1, 1, 0, 0, 9, 9).element.xpath(".//a:graphicData")
    graphic.set("uri", "http://schemas.openxmlformats.org/presentationml/2006/ole")
    report = library.add("plan.pptx", samples.saved(deck))

    assert library.text() == "## Plan"
    assert "slide 1 has an embedded file" in report.notes[0]


def test_a_scan_in_word_and_a_column_of_decimal_commas_are_noted(library):
    scan = Document()
    scan.add_picture(BytesIO(samples.picture()))

    assert "by OCR" in library.add("scan.docx", samples.saved(scan)).notes[0]
    assert "cut at their commas" in library.add("a.csv", "Price\n1,50\n2,75\n").notes[0]
    assert not library.add("b.csv", 'Price\n"1,50"\n"2,75"\n').notes
