"""Office and OpenDocument files keep what their formatting says, or the report names the loss."""

from io import BytesIO

import docx
import pptx
import pytest
import xlsxwriter
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from loadplan import LoadplanError
from loadplan.ingest.formats import word
from tests.ingest import samples

W = nsdecls("w", "r")
FORM = "https://intranet.example/form"


def run(*pieces, formatted=""):
    """A piece is markup, or else words."""
    inner = (p if p.startswith("<") else f'<w:t xml:space="preserve">{p}</w:t>' for p in pieces)
    return f"<w:r><w:rPr>{formatted}</w:rPr>{''.join(inner)}</w:r>"


def symbol(code, font="Symbol"):
    return f'<w:sym w:font="{font}" w:char="{code}"/>'


def docx_of(*paragraphs, document=None):
    document = document or docx.Document()
    for markup in paragraphs:
        document.element.body.sectPr.addprevious(parse_xml(f"<w:p {W}>{markup}</w:p>"))
    return samples.saved(document)


def test_word_keeps_the_characters_that_change_a_figure(read):
    content = docx_of(
        run("3", "<w:noBreakHyphen/>", "5 days, 50 ", symbol("F06D"), "g, "),
        run(symbol("F02D"), "20, 10", symbol("F0B1"), "2, ", symbol("F0A3"), "4"),
        run("25 ") + run("m", formatted='<w:rFonts w:ascii="Symbol"/>') + run("m"),
    )

    assert read("a.docx", content).split("\n\n") == ["3-5 days, 50 µg,", "−20, 10±2, ≤4", "25 µm"]


def test_word_keeps_furigana_words_drop_caps_ticked_bullets_and_addresses(read):
    document = docx.Document()
    numbering = document.part.numbering_part.element
    level = (
        '<w:lvl w:ilvl="0"><w:numFmt w:val="bullet"/><w:lvlText w:val="\uf0fe"/>'
        '<w:rPr><w:rFonts w:ascii="Wingdings"/></w:rPr></w:lvl>'
    )
    numbering.insert(
        0, parse_xml(f'<w:abstractNum {W} w:abstractNumId="90">{level}</w:abstractNum>')
    )
    numbering.append(parse_xml(f'<w:num {W} w:numId="90"><w:abstractNumId w:val="90"/></w:num>'))
    link = document.part.relate_to(FORM, docx.opc.constants.RELATIONSHIP_TYPE.HYPERLINK, True)
    ruby = f"<w:ruby><w:rt>{run('おおさか')}</w:rt><w:rubyBase>{run('大阪')}</w:rubyBase></w:ruby>"

    content = docx_of(
        run("In ", ruby, " now."),
        '<w:pPr><w:framePr w:dropCap="drop"/></w:pPr>' + run("N"),
        run("o refunds."),
        '<w:pPr><w:numPr><w:numId w:val="90"/></w:numPr></w:pPr>' + run("Doors"),
        f'<w:hyperlink r:id="{link}">{run("The form")}</w:hyperlink>',
        document=document,
    )

    assert read("a.docx", content).split("\n\n") == [
        "In 大阪 now.",
        "No refunds.",
        "- ☒ Doors",
        f"The form ({FORM})",
    ]


def test_words_that_no_reader_knows_how_to_keep_are_reported(library):
    content = docx_of(run("The fee is") + f"<w:newKind>{run(' not')}</w:newKind>" + run(" due."))

    [note] = library.add("a.docx", content).notes

    assert library.text() == "The fee is due."
    assert note.endswith(
        '1 of its words or figures are missing or changed in what was stored: "not".'
    )


def test_a_figure_that_a_reader_changes_is_reported(library, monkeypatch):
    monkeypatch.setattr(word, "_write_symbols", lambda body: None)

    [note] = library.add("a.docx", docx_of(run("In 3", "<w:noBreakHyphen/>", "5 days."))).notes

    assert library.text() == "In 35 days."
    assert note.endswith('"3 5".')


def test_a_symbol_that_cannot_be_read_is_reported(library):
    [note] = library.add("a.docx", docx_of(run("10", symbol("F041", "Rare"), "2"))).notes

    assert 'could not be read, first in "10\ufffd2"' in note


def test_a_slide_keeps_symbols_ticked_bullets_and_addresses(read):
    deck = pptx.Presentation()
    slide = deck.slides.add_slide(deck.slide_layouts[6])
    paragraph = slide.shapes.add_textbox(0, 0, 9, 9).text_frame.paragraphs[0]
    runs = [paragraph.add_run() for _ in range(3)]
    runs[0].text, runs[1].text, runs[2].text = "50 ", "m", "g"
    runs[1].font.name, runs[2].hyperlink.address = "Symbol", FORM
    paragraph._p.get_or_add_pPr().append(parse_xml(f'<a:buChar {nsdecls("a")} char="☐"/>'))

    assert read("a.pptx", samples.saved(deck)) == f"- ☐ 50 µg ({FORM})"


def test_excel_keeps_strikes_addresses_text_boxes_and_notes_by_their_cells(read):
    with xlsxwriter.Workbook(file := BytesIO()) as book:
        sheet = book.add_worksheet()
        struck = book.add_format({"font_strikeout": True, "num_format": "0%"})
        sheet.write_string("A1", " ")
        sheet.write_row("B3", ["Item", "Cost", "Price", "Order"])
        sheet.write_row("B4", ["Crate", 9, 55])
        sheet.write_url("E4", FORM, string="here")
        sheet.write_row("B5", ["Secret", 0, 0])
        sheet.write_rich_string("B6", struck, "Bag", " Box")
        sheet.write("D6", 0.25, struck)
        sheet.set_row(4, options={"hidden": True})
        sheet.set_column("C:C", options={"hidden": True})
        sheet.write_comment("D4", "Without VAT.")
        sheet.write_comment("B5", "On a hidden row.")
        sheet.insert_textbox("H2", "Valid until May.")

    assert read("a.xlsx", file.getvalue()).splitlines()[2:] == [
        f"| Crate | 55 | here ({FORM}) |",
        "| ~~Bag~~ Box | ~~25%~~ |  |",
        "Valid until May.",
        "",
        "Note on D4 (Crate, 55): Without VAT.",
    ]


def test_a_workbook_that_repeats_one_long_text_past_the_limit_is_refused(library):
    with xlsxwriter.Workbook(file := BytesIO()) as book:
        book.add_worksheet().write_column("A1", ["long " * 6000] * 700)

    with pytest.raises(LoadplanError, match="over 20,000,000 characters"):
        library.add("a.xlsx", file.getvalue())


def opendocument(kind, body):
    names = {"office": "office", "text": "text", "table": "table", "style": "style"}
    names |= {"draw": "drawing", "presentation": "presentation"}
    spaces = " ".join(
        f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for prefix, name in names.items()
    )
    settings = {
        "hidden": 'text:display="none" presentation:visibility="hidden"',
        "unlisted": 'table:display="false"',
        "raised": 'style:text-position="super 58%"',
        "struck": 'style:text-line-through-style="solid"',
    }
    styles = "".join(
        f'<style:style style:name="{name}" style:family="text">'
        f"<style:text-properties {setting}/></style:style>"
        for name, setting in settings.items()
    )
    content = (
        f"<office:document-content {spaces}><office:automatic-styles>{styles}"
        f"</office:automatic-styles><office:body><office:{kind}>{body}</office:{kind}>"
        "</office:body></office:document-content>"
    )
    mimetype = f"application/vnd.oasis.opendocument.{kind}"
    return samples.zipped({"mimetype": mimetype, "content.xml": content})


def span(style, words):
    return f'<text:span text:style-name="{style}">{words}</text:span>'


def test_an_opendocument_text_is_stored_as_it_is_shown(library):
    body = (
        f"<text:p>10{span('raised', 2)} m{span('hidden', 'Secret')} for {span('struck', 40)} 30"
        "<office:annotation><text:p>Too low?</text:p></office:annotation> euros.</text:p>"
    )

    hidden, comments = library.add("a.odt", opendocument("text", body)).notes

    assert library.text() == "10² m for ~~40~~ 30 euros."
    assert "hidden text" in hidden
    assert "comments" in comments


def test_opendocument_slides_are_cited_by_number_without_the_hidden_ones(library):
    body = "".join(
        f'<draw:page draw:style-name="{style}"><draw:frame><draw:text-box>'
        f"<text:p>{words}</text:p></draw:text-box></draw:frame></draw:page>"
        for style, words in [("hidden", "Layoffs."), ("shown", "Nine shops.")]
    )

    [note] = library.add("a.odp", opendocument("presentation", body)).notes

    assert (library.text(), library.locate("Nine")) == ("Nine shops.", "a.odp, slide 2")
    assert "slide 1 is hidden" in note


def test_an_opendocument_sheet_is_cited_by_row_without_what_is_hidden(library):
    def row(*texts, settings=""):
        cells = (f"<table:table-cell><text:p>{text}</text:p></table:table-cell>" for text in texts)
        return f"<table:table-row {settings}>{''.join(cells)}</table:table-row>"

    collapsed = 'table:visibility="collapse"'
    body = (
        f'<table:table table:name="Prices"><table:table-column/><table:table-column {collapsed}/>'
        f"{row('Item', 'Cost', 'Price')}{row('Secret', 0, 0, settings=collapsed)}"
        f"{row('Crate', 9, span('struck', 55))}</table:table>"
        f'<table:table table:name="Pay" table:style-name="unlisted">{row("Ann", 7)}</table:table>'
    )

    notes = library.add("a.ods", opendocument("spreadsheet", body)).notes

    assert library.text() == "| Item | Price |\n| --- | --- |\n| Crate | ~~55~~ |"
    assert library.locate("Crate") == "a.ods, sheet Prices, rows 1-3"
    assert ["hidden" in note for note in notes] == [True, True]
