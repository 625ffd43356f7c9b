"""Web pages, books, mail, notebooks, captions and plain tables lose nothing in silence."""

import json
import quopri
from base64 import encodebytes
from email.message import EmailMessage

import pytest

from loadplan import LoadplanError
from tests.ingest import samples


@pytest.mark.parametrize(
    "page",
    [
        "<button aria-controls=a>Refunds</button><div id=a hidden>Nine days.</div>",
        "<style>.collapse:not(.show){display:none}</style><a href=#a data-toggle=collapse>Refunds"
        "</a><div id=a class=collapse>Nine days.</div>",
        "<style>.panel{display:none}</style><body><button class=accordion>Refunds</button>"
        "<div class=panel>Nine days.</div>",
        "<button role=tab aria-controls=a>Refunds</button><p>Other words.</p>"
        "<div id=a role=tabpanel aria-hidden=true style='display:none'>Nine days.</div>",
        "<style>.a{display:none} .item.open .a{display:block}</style>"
        "<div class=item><p>Refunds</p><div class=a>Nine days.</div></div>",
        "<details><summary>Refunds</summary>Nine days.</details>",
    ],
)
def test_a_closed_accordion_or_tab_is_read_under_its_label(library, page):
    assert not library.add("a.html", page).notes
    assert library.text().endswith("Refunds\n\nNine days.")


def test_text_that_no_reader_can_open_is_left_out_with_a_note(library):
    page = "<div role=tabpanel hidden>Shown.<p hidden>One.<p style='font-size:0'>Two.</div>"

    [note] = library.add("a.html", page).notes

    assert library.text() == "Shown."
    assert "hidden text was left out" in note


@pytest.mark.parametrize(
    ("icon", "stored"),
    [
        ("<i class=a aria-hidden=true></i><span class=sr-only>Included</span>", "Included"),
        ("<svg aria-label=Included><path/></svg>", "Included"),
        ("<i class='fa fa-check'></i>", "✓"),
        ("<span class=material-icons aria-hidden=true>close</span>", "✗"),
        ("<span aria-hidden=true>✔</span>", "✔"),
        ("<i class='fa fa-star px-1'></i>", ""),
    ],
)
def test_an_icon_in_a_table_says_what_it_shows(read, icon, stored):
    page = f"<table><tr><th>Plan<th>Support<tr><td>Pro<td>{icon}</table>"

    assert read("a.html", page).endswith(f"| Pro | {stored} |")


def test_a_page_keeps_addresses_and_what_its_styles_strike_out(read):
    page = """<style>.old {text-decoration: line-through red}</style>
        <h2><a href="https://shop.example/">Prices</a></h2>
        <p><span class=old>40 <s>euros</s></span> 30, by <a href="forms/a.pdf">form</a>s,
        <a href="#top">up</a> or <a href="mailto:a@shop.example">a@shop.example</a>.
        <ul style="text-decoration-line: line-through"><li>Free post</ul>"""

    assert [line.strip() for line in read("a.html", page).split("\n\n")] == [
        "## Prices",
        "(https://shop.example/)",
        "~~40 euros~~ 30, by forms (forms/a.pdf), up or a@shop.example.",
        "- ~~Free post~~",
    ]


def book(**more):
    page = '<html><head><title/><link href="../a.css"/></head><body><a id="top"/>{}</body></html>'
    index = (
        "<package><metadata><title>Handbook</title></metadata><manifest>"
        '<item id="b" href="text/b.xhtml"/><item id="a" href="text/a%20a.xhtml"/></manifest>'
        '<spine><itemref idref="a"/><itemref idref="b"/></spine></package>'
    )
    members = {
        "META-INF/container.xml": '<container><rootfile full-path="book/index.opf"/></container>',
        "book/index.opf": index,
        "book/a.css": ".old {text-decoration: line-through}",
        "book/text/b.xhtml": page.format(
            '<h1>Leave</h1><p><span class="old">20</span> 25 days.</p>'
        ),
        "book/text/a a.xhtml": page.format('<h1>Start</h1><p>See <a href="b.xhtml">leave</a>.</p>'),
    }
    return samples.zipped(members | {f"META-INF/{name}.xml": text for name, text in more.items()})


def test_a_book_is_read_in_order_with_its_styles(library, read):
    assert read("a.epub", book()) == "# Start\n\nSee leave.\n# Leave\n\n~~20~~ 25 days."
    assert library.sources()["a.epub"].title == "Handbook"

    with pytest.raises(LoadplanError, match="encrypted"):
        library.add("b.epub", book(encryption='<e><CipherReference URI="book/text/b.xhtml"/></e>'))


@pytest.mark.parametrize(
    ("transfer", "encode"),
    [("base64", encodebytes), ("quoted-printable", quopri.encodestring), ("8bit", bytes)],
)
def test_an_attached_message_is_read_however_it_was_encoded(read, transfer, encode):
    inner = 'Subject: Fee\nContent-Type: text/plain; charset="utf-8"\n\nFee = 40 €.\n'.encode()
    outer = (
        "Subject: Fwd\nContent-Type: multipart/mixed; boundary=cut\n\n--cut\n"
        f"Content-Type: message/rfc822\nContent-Transfer-Encoding: {transfer}\n\n"
    )

    text = read("a.eml", outer.encode() + encode(inner) + b"\n--cut--\n")

    assert text.endswith("Subject: Fee\n\nFee = 40 €.")


def test_a_mail_is_read_in_the_form_that_shows_what_is_struck_out(read):
    message = EmailMessage()
    message["Subject"] = "Fee"
    message.set_content("The fee is 40 30 euros.")
    message.add_alternative("<p>The fee is <s>40</s> 30 euros.", "html")

    assert read("a.eml", bytes(message)).endswith("The fee is ~~40~~ 30 euros.")


@pytest.mark.parametrize(
    ("written", "stored"),
    [
        (['"Pro" model, heavy', "plain"], ['"Pro" model, heavy', "plain"]),
        (['"Pro model', 'wide, 12"'], ['"Pro model', 'wide, 12"']),
        (['"""Pro"" model"', '"two\nlines"'], ['"Pro" model', "two lines"]),
    ],
)
def test_a_tsv_is_read_whether_or_not_it_quotes_its_cells(read, written, stored):
    text = read("a.tsv", "Name\tNote\nStand\t{}\nDesk\t{}\n".format(*written))

    assert text.splitlines()[2:] == [f"| Stand | {stored[0]} |", f"| Desk | {stored[1]} |"]


def test_a_notebook_is_cited_by_cell_with_its_output(library):
    outputs = [{"text": ["\x1b[1m41 late\x1b[0m\n"]}, {"data": {"text/plain": "0.25"}}]
    cells = [
        {"cell_type": "markdown", "source": ["# Delays\n", "By depot."]},
        {"cell_type": "code", "source": "count(parcels)", "outputs": outputs},
    ]
    library.add("a.ipynb", json.dumps({"cells": cells}))

    assert library.text() == "# Delays\nBy depot.\ncount(parcels)\n41 late\n0.25"
    assert library.locate("41 late") == "a.ipynb, cell 2, output"


def test_captions_become_a_transcript_that_is_cited_by_time(library):
    captions = (
        "WEBVTT\n\nNOTE made by a program\n\n"
        "1\n00:01:05.000 --> 00:01:07.000 align:start\n<v Ann>The fee is</v>\n\n"
        "2\n00:01:07.000 --> 00:01:09.000\n<v Ann><b>40</b> euros &amp; tax.</v>\n\n"
        "00:01:09.000 --> 00:01:10.000\n<v Bo>Agreed."
    )
    library.add("a.vtt", captions)

    assert library.text() == "Ann: The fee is 40 euros & tax.\nBo: Agreed."
    assert library.locate("Agreed") == "a.vtt, at 00:01:05"


def test_toml_front_matter_gives_fields(library):
    library.add("a.md", '+++\nroles = ["hr"]\nversion = 1.10\nupdated_at = 2026-03-01\n+++\nPay.')

    source = library.sources()["a.md"]
    assert (source.roles, source.version, source.updated_at.month) == (("hr",), "1.10", 3)
    with pytest.raises(LoadplanError, match="would not restrict"):
        library.add("b.md", '+++\n[params]\nroles = ["hr"]\n+++\nPay.')
