"""Small files of each format, made by the libraries that people make them with."""

import os
import shutil
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import docx
import matplotlib
import openpyxl
import pptx
import pytest
from fpdf import FPDF
from PIL import Image, ImageDraw, ImageFont

FONT = Path(matplotlib.get_data_path(), "fonts/ttf/DejaVuSans.ttf")

needs_tesseract = pytest.mark.skipif(
    not shutil.which("tesseract") and os.environ.get("LOADPLAN_REQUIRE_ALL") != "1",
    reason="Tesseract is not installed.",
)


def saved(document):
    file = BytesIO()
    document.save(file)
    return file.getvalue()


def picture():
    file = BytesIO()
    Image.new("RGB", (64, 48), "red").save(file, "PNG")
    return file.getvalue()


def pdf(*pages, password=None):
    """A page is a text, the rows of a table, or an image's bytes."""
    document = FPDF()
    document.set_font("helvetica")
    if password is not None:
        document.set_encryption(owner_password="owner", user_password=password)

    for page in pages:
        document.add_page()
        if isinstance(page, str):
            document.multi_cell(100, text=page)
        elif isinstance(page, bytes):
            document.image(BytesIO(page))
        else:
            with document.table(page):
                pass
    return bytes(document.output())


def pdf_of(*pages):
    """A page is a list of `(x, y, text)`, or a function that draws it."""
    document = FPDF()
    document.add_font("sans", fname=FONT)
    document.set_font("sans", size=11)
    for page in pages:
        document.add_page()
        for each in [] if callable(page) else page:
            document.text(*each)
        if callable(page):
            page(document)
    return bytes(document.output())


def scan(height=200):
    picture = Image.new("L", (1000, height), "white")
    ImageDraw.Draw(picture).text(
        (40, 60), "The deposit is 950 euros.", 0, ImageFont.truetype(FONT, 48)
    )
    picture.save(file := BytesIO(), "PNG")
    return file.getvalue()


def zipped(members):
    with ZipFile(file := BytesIO(), "w") as package:
        for name, content in members.items():
            package.writestr(name, content)
    return file.getvalue()


def word():
    document = docx.Document()
    document.add_heading("Travel", 1)
    document.add_heading("Hotels", 2)
    paragraph = document.add_paragraph("Book through the portal.")
    paragraph.add_run(" Unseen words.").font.hidden = True
    table = document.add_table(2, 2)
    for cell, text in zip(table._cells, ["City", "Limit", "Oslo", "180"], strict=True):
        cell.text = text
    document.add_heading("Map", 2)
    document.add_picture(BytesIO(picture()))
    return saved(document)


def slides():
    deck = pptx.Presentation()
    for title, body in [("Welcome", "Good morning."), ("Targets", "Open nine shops."), ("Cut", "")]:
        slide = deck.slides.add_slide(deck.slide_layouts[1])
        slide.shapes.title.text, slide.placeholders[1].text = title, body
    deck.slides[1].notes_slide.notes_text_frame.text = "Mention Lisbon."
    deck.slides[2].element.set("show", "0")
    return saved(deck)


def workbook(rows, formats=()):
    book = openpyxl.Workbook()
    book.active.title = "Prices"
    for row in rows:
        book.active.append(row)
    for cell, number_format in dict(formats).items():
        book.active[cell].number_format = number_format
    return saved(book)
