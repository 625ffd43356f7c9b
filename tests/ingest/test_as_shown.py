"""A file is stored as its author sees it. Each test builds its own small file."""

import json
from datetime import timedelta
from email.message import EmailMessage
from io import BytesIO

import docx
import openpyxl
import pptx
import pypdf
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE
from pypdf import generic

from loadplan import LoadplanError
from loadplan.evals.cases import load_cases
from loadplan.ingest.formats import files
from tests.ingest import samples
from tests.ingest.samples import needs_tesseract, pdf_of, scan

W = nsdecls("w", "m", "w14")


def test_word_keeps_boxes_equations_raised_figures_and_late_rows(read):
    document = docx.Document()
    paragraph = document.add_paragraph("Area x")
    paragraph.add_run("2").font.superscript = True
    for markup in [
        "<m:oMath {}><m:r><m:t>d+12</m:t></m:r></m:oMath>",
        '<w:r {}><w:sym w:font="Wingdings" w:char="F0FE"/><w:t>Fire</w:t></w:r>',
        '<w:r {}><w:fldChar w:fldCharType="begin"><w:ffData><w:checkBox><w:default w:val="0"/>'
        "</w:checkBox></w:ffData></w:fldChar></w:r>",
        '<w:r {}><w:fldChar w:fldCharType="end"/><w:t>Flood</w:t></w:r>',
        "<w:del {}><w:r><w:delText>Deleted</w:delText></w:r></w:del>",
    ]:
        paragraph._p.append(parse_xml(markup.format(W)))
    table = document.add_table(2, 3)
    for cell, text in zip(table._cells, ["City", "Min", "Max", "", "5", "9"], strict=True):
        cell.text = text
    row = table.rows[1]._tr
    row.remove(row.tc_lst[0])
    row.insert(0, parse_xml(f'<w:trPr {W}><w:gridBefore w:val="1"/></w:trPr>'))

    text = read("a.docx", samples.saved(document))

    assert text.startswith("Area x²$d+12$☒Fire☐Flood\n")
    assert text.endswith("|  | 5 | 9 |")


def test_word_keeps_the_numbers_of_clauses(read):
    document = docx.Document()
    levels = "".join(
        f'<w:lvl w:ilvl="{n}"><w:start w:val="1"/><w:numFmt w:val="decimal"/>'
        f'<w:lvlText w:val="{text}"/></w:lvl>'
        for n, text in enumerate(["%1.", "%1.%2"])
    )
    numbering = document.part.numbering_part.element
    numbering.insert(
        0, parse_xml(f'<w:abstractNum {W} w:abstractNumId="9">{levels}</w:abstractNum>')
    )
    numbering.append(parse_xml(f'<w:num {W} w:numId="90"><w:abstractNumId w:val="9"/></w:num>'))
    for level, text in [(0, "Rent"), (0, "Keys"), (1, "Keep them."), (1, "Return them.")]:
        number = f'<w:numPr {W}><w:ilvl w:val="{level}"/><w:numId w:val="90"/></w:numPr>'
        document.add_paragraph(text)._p.get_or_add_pPr().append(parse_xml(number))

    assert "2.2 Return them." in read("a.docx", samples.saved(document))


def test_a_deck_with_a_3d_chart_is_read_with_its_values(read):
    deck = pptx.Presentation()
    data = CategoryChartData()
    data.categories = ["March"]
    data.add_series("Late", [40])
    shapes = deck.slides.add_slide(deck.slide_layouts[6]).shapes
    chart = shapes.add_chart(XL_CHART_TYPE.COLUMN_CLUSTERED, 0, 0, 9000, 9000, data).chart
    [plot] = chart._chartSpace.xpath("//c:barChart")
    plot.tag = plot.tag.replace("barChart", "bar3DChart")

    assert "| March | 40 |" in read("a.pptx", samples.saved(deck))


def test_excel_cells_are_stored_as_they_are_shown(read):
    rows = [["A", "B", "C", "D"], [2 / 3, 80, 18, timedelta(hours=37.5)]]
    formats = {"A2": "0.0%", "B2": '"R$" 0', "C2": '0 "kg"', "D2": "[h]:mm"}

    assert "| 66.7% | R$ 80 | 18 kg | 37:30" in read("a.xlsx", samples.workbook(rows, formats))


def test_each_value_of_a_sheet_stays_under_its_own_labels(library):
    book = openpyxl.Workbook()
    sheet = book.active
    for row in [
        [],
        ["Region", "Depot", 2025, None],
        [None, None, "Q1", "Q2"],
        ["North", "Oslo", 1, 2],
        [None, "Bodø", 3, 4],
        ["Secret", "Row", 0, 0],
        [],
        ["South", "Rome", 5, 6],
        [],
        ["Stock"],
        ["Product", "Units"],
        ["Crate", 7],
    ]:
        sheet.append(row)
    for merged in ("A2:A3", "B2:B3", "C2:D2", "A4:A5"):
        sheet.merge_cells(merged)
    sheet.row_dimensions[6].hidden = True

    report = library.add("a.xlsx", samples.saved(book))

    first, title, second = library.passages()
    assert first.text.splitlines()[::3] == [
        "| Region | Depot | 2025 Q1 | 2025 Q2 |",
        "| North | Bodø | 3 | 4 |",
    ]
    assert (first.passage.locator, title.text) == ("a.xlsx, sheet Sheet, rows 2-8", "Stock")
    assert second.text == "| Product | Units |\n| --- | --- |\n| Crate | 7 |"
    assert "hidden" in report.notes[0]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "City,2025,,2026,\n,Q1,Q2,Q1,Q2\nOslo,1,2,3,4\n"),
        (
            "a.html",
            "<table><tr><th rowspan=2>City<th colspan=2>2025<th colspan=2>2026"
            "<tr><th>Q1<th>Q2<th>Q1<th>Q2<tr><td>Oslo<td>1<td>2<td>3<td>4</table>",
        ),
    ],
)
def test_a_header_of_two_rows_keeps_its_years(read, name, content):
    assert read(name, content).startswith("| City | 2025 Q1 | 2025 Q2 | 2026 Q1 | 2026 Q2 |")


def test_a_pdf_table_keeps_its_header_on_the_next_page(library):
    rows = [["Depot", "Fee"], *([f"Depot {n}", str(n)] for n in range(1, 36))]

    def draw(document):
        with document.table(rows, repeat_headings=0, first_row_as_headings=False):
            pass

    library.add("a.pdf", pdf_of(draw))

    last = library.passages()[-1]
    assert last.passage.locator == "a.pdf, page 2"
    assert last.text.startswith("| Depot | Fee |")


def test_a_pdf_table_with_open_sides_keeps_its_outer_columns(read):
    def draw(document):
        rows = [["City", "Min", "Max"], ["Oslo", "5", "9"], ["Rome", "6", "8"]]
        with document.table(rows, borders_layout="INTERNAL", first_row_as_headings=False):
            pass

    assert read("a.pdf", pdf_of(draw)).splitlines()[::2] == [
        "| City | Min | Max |",
        "| Oslo | 5 | 9 |",
    ]


def test_a_pdf_sentence_is_joined_across_pages_without_the_running_lines(library):
    bodies = [(270, "Orders ship daily. The fee is"), (30, "35 euros a crate. Keep it clean.")]
    pages = [
        [(15, 12, "Terms of hire"), (15, y, text), (100, 287, f"Page {n} of 2")]
        for n, (y, text) in enumerate(bodies, start=1)
    ]
    library.add("a.pdf", pdf_of(*pages))

    assert library.locate("The fee is 35 euros a crate.") == "a.pdf, pages 1-2"
    assert library.text().count("Terms of hire") == 1


def test_rows_at_the_top_of_every_page_are_no_running_header(read):
    pages = [
        [(15, 15 + 5 * row, f"Depot {7 * page + row} 40") for row in range(5)] for page in range(3)
    ]
    assert read("a.pdf", pdf_of(*pages)).count("Depot") == 15


def test_pdf_hyphens_bold_and_right_to_left_words_read_as_printed(read):
    page = [
        (15, 50, "A well-known rule covers each reim-"),
        (15, 55, "bursement, as is well-"),
        (15, 60, "known."),
        (15, 80, "Warning"),
        (15.1, 80, "Warning"),
        (15, 100, "מחירון משלוחים"[::-1]),
    ]
    assert read("a.pdf", pdf_of(page)).splitlines() == [
        "A well-known rule covers each reimbursement, as is well-known.",
        "Warning",
        "מחירון משלוחים",
    ]


def test_what_was_typed_into_a_pdf_form_is_read(read):
    writer = pypdf.PdfWriter(clone_from=BytesIO(samples.pdf("Claim form.")))
    name, text = generic.NameObject, generic.TextStringObject
    entries = {
        "/Subtype": name("/Widget"),
        "/FT": name("/Tx"),
        "/T": text("Amount"),
        "/V": text("EUR 1840"),
        "/Rect": generic.RectangleObject((220, 500, 360, 520)),
    }
    field = writer.add_annotation(
        0, generic.DictionaryObject({name(k): v for k, v in entries.items()})
    )
    fields = generic.ArrayObject([field.indirect_reference])
    writer.root_object[name("/AcroForm")] = generic.DictionaryObject({name("/Fields"): fields})
    writer.write(saved := BytesIO())

    assert "Amount: EUR 1840" in read("a.pdf", saved.getvalue())


@needs_tesseract
def test_scans_are_read_by_ocr_and_marked_once_it_is_installed(library, monkeypatch):
    library.write("a.pdf", pdf_of([(15, 50, "Cover.")], lambda d: d.image(BytesIO(scan()), w=150)))
    library.write("b.png", scan())

    with monkeypatch.context() as without:
        without.setenv("PATH", "")
        report = library.ingest()
    assert "Install Tesseract" in report.notes[0]
    assert "Install Tesseract" in report.failures[0].cause

    library.ingest()
    read = [item.passage.locator for item in library.passages() if "950 euros" in item.text]
    assert read == ["a.pdf, page 2, read by OCR", "b.png, read by OCR"]


@pytest.mark.parametrize("stub", ["plain", "html"])
def test_a_mails_stub_part_does_not_hide_its_body(read, stub):
    texts = {"plain": "The sum of 840 euros is due on 4 March.", stub: "See the other part."}
    message = EmailMessage()
    message["Subject"] = "Invoice"
    message.set_content(texts["plain"])
    message.add_alternative(texts.get("html", "<p>The sum of 840 euros is due on 4 March."), "html")

    assert "840 euros" in read("a.eml", bytes(message))


@pytest.mark.parametrize(
    ("text", "encoding", "head"),
    [
        ("El niño pagó 25 €.", "cp1252", ""),
        ("El niño pagó 25 €.", "cp1252", '<meta charset="iso-8859-1">'),
        ("El niño pagó 25 €.", "utf-8", '<meta charset="iso-8859-1">'),
        ("返金は三十日以内です。", "shift_jis", '<meta charset="shift_jis">'),
        pytest.param(
            "Возврат за 30 дней.",
            "cp1251",
            f'<script>{" " * 5000}</script><meta charset="windows-1251">',
            id="declared late",
        ),
    ],
)
def test_html_is_decoded_without_a_guess(read, text, encoding, head):
    assert read("a.html", f"{head}<p>{text}".encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("form", ["{}\r\n", "[\n{}\n]"])
def test_cases_take_the_same_forms_as_documents(tmp_path, encoding, form):
    case = {"case_id": "a", "question": "It´s 12 m²?", "as_of": "1 March 2026"}
    row = json.dumps(case | {"expected": {"answers": "ja"}}, ensure_ascii=False)
    (tmp_path / "cases.json").write_bytes(form.format(row).encode(encoding))

    [read] = load_cases(tmp_path / "cases.json")
    assert (read.question, read.as_of.month) == ("It´s 12 m²?", 3)


def test_a_sidecar_is_unicode_or_is_refused_with_its_file(library):
    for name, encoding in [("a.md", "utf-16"), ("b.md", "cp1252")]:
        library.write(name, "Pay.")
        library.write(f"{name}.metadata.yaml", "roles: [comité]".encode(encoding))

    [failure] = library.ingest().failures

    assert "b.md.metadata.yaml: it is not in UTF-8" in failure.cause
    assert [source.roles for source in library.sources().values()] == [("comité",)]


def test_only_the_files_of_a_changed_reader_are_read_again(library, monkeypatch):
    library.write("a.csv", "City,Fee\nOslo,5\n")
    library.write("b.md", "Fine.")
    with monkeypatch.context() as older:
        older.setitem(files._READER_VERSIONS, "csv", 1)
        older.setitem(files._CONVERTED, ".csv", ("markup", "read_html"))
        library.ingest()

    report = library.ingest()

    assert (report.updated, report.unchanged) == (1, 1)
    assert library.sources()["a.csv"].versions == 2


def test_a_named_encoding_is_not_replaced_by_another(library):
    with pytest.raises(LoadplanError, match="not in ascii"):
        library.add("a.txt", "Café", encoding="ascii")
