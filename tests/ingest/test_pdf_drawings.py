"""What a PDF shows by lines and pictures is stored as text: tables, ticks, strikes and scans."""

from io import BytesIO

import pytest
from PIL import Image

from tests.ingest.samples import needs_tesseract, pdf_of, scan

ROWS = [
    ("Depot", "Crates", "Returns"),
    ("Avon", "120", "7"),
    ("Brent", "", "3"),
    ("Clyde", "560", ""),
    ("New Forest", "1,780", "(12)"),
    ("Eden", "910", "4"),
]
ALL, SIDES, NONE = (20, 70, 120, 170), (20, 170), ()


def table(rows, level, in_header, in_body):
    """Draw rows, with a rule above those numbered in `level`, and upright rules at these places."""

    def draw(document):
        for number, row in enumerate(rows):
            for x, cell in zip(ALL, row, strict=False):
                document.text(x + 2, 46 + 8 * number, cell)
        for number in level:
            document.line(20, 40 + 8 * number, 170, 40 + 8 * number)
        for x in in_header:
            document.line(x, 40, x, 40 + 8 * len(rows) if x in in_body else 48)

    return pdf_of(draw)


def cells(text):
    rows = [line.strip("|").split("|") for line in text.splitlines() if "---" not in line]
    return [tuple(cell.strip() for cell in row) for row in rows]


@pytest.mark.parametrize(
    ("level", "in_header", "in_body"),
    [
        pytest.param((0, 1, 4, 6), ALL, ALL, id="rules between groups"),
        pytest.param((0, 1, 6), ALL, SIDES, id="open body"),
        pytest.param(range(7), ALL, SIDES, id="columns only in the header"),
        pytest.param((0, 1, 6), (20, 70, 170), ALL, id="one column ruled off"),
        pytest.param((0, 1, 6), NONE, NONE, id="three level rules"),
    ],
)
def test_a_partly_ruled_table_keeps_each_figure_in_its_place(read, level, in_header, in_body):
    assert cells(read("a.pdf", table(ROWS, level, in_header, in_body))) == ROWS


def test_cells_that_wrap_stay_one_row(read):
    lines = [("Depot", "Rule", "Fee"), ("Avon and", "See section", "5"), ("district", "4.2", "")]

    assert cells(read("a.pdf", table(lines, (0, 1, 3), ALL, ALL)))[1:] == [
        ("Avon and district", "See section 4.2", "5")
    ]


def test_two_columns_of_prose_between_rules_are_no_table(read):
    def draw(document):
        for y in (40, 70):
            document.line(20, y, 190, y)
        for x, side in ((20, "Left"), (110, "Right")):
            for number in range(3):
                document.text(x, 48 + 6 * number, f"{side} goes on to line {number}")

    text = read("a.pdf", pdf_of(draw))

    assert [line.split()[0] for line in text.splitlines()] == ["Left"] * 3 + ["Right"] * 3


def test_numbered_headings_between_a_pages_rules_are_no_table(read):
    def draw(document):
        for y in (30, 90):
            document.line(20, y, 190, y)
        for number, y in enumerate((40, 60), start=1):
            document.text(20, y, f"4.{number}")
            document.text(35, y, "Returns")
            document.text(20, y + 8, "Send the goods back in their box, as is said in clause 2")

    assert "|" not in read("a.pdf", pdf_of(draw))


def cross(document, x, y):
    document.line(x, y, x + 3, y + 3)
    document.line(x, y + 3, x + 3, y)


def four_sides(document, x, y):
    for offset in (0, 3):
        document.line(x, y + offset, x + 3, y + offset)
        document.line(x + offset, y, x + offset, y + 3)


@pytest.mark.parametrize(
    ("box", "mark"),
    [
        (lambda d, x, y: d.rect(x, y, 3, 3), cross),
        (four_sides, lambda d, x, y: d.polyline([(x, y + 1), (x + 1, y + 3), (x + 4, y - 1)])),
        (lambda d, x, y: d.rect(x, y, 3, 3), lambda d, x, y: d.text(x + 0.2, y + 2.9, "X")),
        (
            lambda d, x, y: d.ellipse(x, y, 3, 3),
            lambda d, x, y: d.ellipse(x + 0.6, y + 0.6, 1.8, 1.8, "F"),
        ),
    ],
    ids=["cross", "tick", "typed", "round"],
)
def test_drawn_tick_boxes_say_which_answer_was_given(read, box, mark):
    def draw(document):
        document.text(20, 40, "Insured?")
        for x, answer in ((50, "Yes"), (70, "No")):
            box(document, x, 37)
            if answer == "No":
                mark(document, x, 37)
            document.text(x + 5, 40, answer)

    assert read("a.pdf", pdf_of(draw)).split() == ["Insured?", "☐", "Yes", "☒", "No"]


def test_a_charts_legend_and_grid_lines_are_neither_ticks_nor_strikes(read):
    def draw(document):
        document.set_fill_color(200, 0, 0)
        document.rect(20, 37, 3, 3, "DF")
        document.text(25, 40, "Sales")
        document.line(10, 38.8, 190, 38.8)

    assert read("a.pdf", pdf_of(draw)) == "Sales"


def test_struck_out_words_and_addresses_are_marked_and_underlined_words_are_not(read):
    def draw(document):
        for style, words in [
            ("", "Pay "),
            ("S", "40 euros"),
            ("", " "),
            ("U", "30 euros"),
            ("", " by "),
        ]:
            document.set_font("helvetica", style)
            document.write(8, words)
        document.write(8, "this form", link="https://intranet.example/pay")
        document.write(8, ".")

    text = read("a.pdf", pdf_of(draw))

    assert text == "Pay ~~40 euros~~ 30 euros by this form (https://intranet.example/pay)."


def test_words_that_a_reviewer_struck_out_are_marked(read):
    def draw(document):
        with document.highlight("", type="StrikeOut"):
            document.text(20, 40, "Free returns.")
        document.text(20, 50, "Returns cost 5 euros.")

    assert read("a.pdf", pdf_of(draw)) == "~~Free returns.~~\nReturns cost 5 euros."


def stamped(picture, width):
    def draw(document):
        document.image(BytesIO(picture), (210 - width) / 2, 0, width)
        document.text(
            10, 290, "Signed electronically on 4 March 2026 by both parties, as envelope 3F2A-9C10."
        )

    return pdf_of(draw)


@needs_tesseract
def test_a_stamped_scan_is_read_by_ocr_and_its_stamp_is_stored_once(library):
    library.add("a.pdf", stamped(scan(height=1400), 150))

    assert library.locate("950 euros") == "a.pdf, page 1, read by OCR"
    assert library.locate("Signed electronically") == "a.pdf, page 1"


def test_without_tesseract_a_stamped_scan_is_noted_and_a_photo_is_not(library, monkeypatch):
    monkeypatch.setenv("PATH", "")
    Image.linear_gradient("L").resize((100, 140)).save(photo := BytesIO(), "PNG")

    assert "Install Tesseract" in library.add("a.pdf", stamped(scan(height=1400), 210)).notes[0]
    assert not library.add("b.pdf", stamped(photo.getvalue(), 210)).notes


@needs_tesseract
def test_a_language_that_tesseract_lacks_is_named(library):
    library.write("a.png", scan())

    [failure] = library.ingest(policy={"ingest": {"ocr_language": "absent+eng"}}).failures

    assert 'no data for "absent"' in failure.cause
