"""Reads Word, PowerPoint and Excel files."""

import re
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime, time
from io import BytesIO
from typing import Any
from zipfile import BadZipFile, ZipFile

from loadplan.core.errors import InputError
from loadplan.ingest.formats.draft import SourceBuilder
from loadplan.ingest.formats.tables import add_grid, markdown

LARGEST_UNPACKED = 2_000_000_000
LARGEST_XML = 200_000_000

_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_WORD_BODY = re.compile(r"word/(document\d*|footnotes|endnotes)\.xml")
_HIDDEN_RUNS = "//w:r[w:rPr/w:vanish[not(@w:val='0' or @w:val='false' or @w:val='off')]]"
_WORD_STYLES = "p[style-name='Title'] => h1:fresh"
_UNREAD_GRAPHICS = ".//a:graphicData[contains(@uri, '/diagram') or contains(@uri, '/ole')]"
_CURRENCY = re.compile(r"\[\$([^\]-]+)|(?<!\[)([$€£¥₹])")


def read_docx(data: bytes, draft: SourceBuilder) -> None:
    import mammoth

    from loadplan.ingest.formats.markup import add_html

    package = _without_hidden_text(_package(data))
    add_html(mammoth.convert_to_html(package, style_map=_WORD_STYLES).value, draft)


def _without_hidden_text(package: BytesIO) -> BytesIO:
    """Mammoth would read text that Word does not show."""
    from lxml import etree

    with ZipFile(package) as original:
        bodies = [name for name in original.namelist() if _WORD_BODY.fullmatch(name)]
        hiding = [name for name in bodies if b"vanish" in original.read(name)]
        if not hiding:
            return package

        cleaned = BytesIO()
        with ZipFile(cleaned, "w") as copy:
            for name in original.namelist():
                data = original.read(name)
                if name in hiding:
                    body = etree.fromstring(data, etree.XMLParser(resolve_entities=False))
                    for run in body.xpath(_HIDDEN_RUNS, namespaces={"w": _WORD}):
                        run.getparent().remove(run)
                    data = etree.tostring(body)
                copy.writestr(name, data)
    return cleaned


def read_pptx(data: bytes, draft: SourceBuilder) -> None:
    from pptx import Presentation

    for number, slide in enumerate(Presentation(_package(data)).slides, start=1):
        if slide.element.get("show") in ("0", "false"):
            draft.notes.append(f"slide {number} is hidden, so it was left out.")
            continue

        title = slide.shapes.title
        blocks = list(_shapes((shape for shape in slide.shapes if shape != title), draft))
        if title is not None and title.text.strip():
            blocks.insert(0, f"## {' '.join(title.text.split())}")

        if slide.element.xpath(_UNREAD_GRAPHICS):
            draft.notes.append(
                f"slide {number} has SmartArt or an embedded file, which is not read."
            )

        notes = slide.notes_slide.notes_text_frame if slide.has_notes_slide else None
        if notes is not None and notes.text.strip():
            blocks.append(f"Notes: {notes.text}")
        draft.add("\n\n".join(filter(None, blocks)).replace("\v", "\n"), f"slide {number}")


def _shapes(shapes: Any, draft: SourceBuilder) -> Iterator[str]:
    for shape in sorted(shapes, key=lambda shape: (shape.top or 0, shape.left or 0)):
        if shape.element.xpath("./*/p:cNvPr[@hidden='1' or @hidden='true']"):
            continue
        if hasattr(shape, "shapes"):
            yield from _shapes(shape.shapes, draft)
        elif shape.has_text_frame:
            yield shape.text_frame.text.replace("\n", "\n\n")
        elif getattr(shape, "has_table", False):
            yield markdown([[cell.text for cell in row.cells] for row in shape.table.rows])
        elif getattr(shape, "has_chart", False):
            yield from (_plotted(plot) for plot in shape.chart.plots)
        elif getattr(shape.element, "blip_rId", None):
            described = shape.element.xpath(".//p:cNvPr/@descr")
            yield draft.image(shape.image.blob, "".join(described[:1]))


def _plotted(plot: Any) -> str:
    series = [[each.name, *map(_plain, each.values)] for each in plot.series]
    return markdown([["", *plot.categories], *series])


def read_xlsx(data: bytes, draft: SourceBuilder) -> None:
    from openpyxl import load_workbook

    package = _package(data)
    with (
        closing(load_workbook(package, read_only=True, data_only=True)) as results,
        closing(load_workbook(BytesIO(data), read_only=True)) as formulas,
    ):
        for sheet, written in zip(results.worksheets, formulas.worksheets, strict=True):
            if sheet.sheet_state == "visible":
                add_grid(draft, _rows(sheet, written, draft), f"sheet {sheet.title}")
            else:
                draft.notes.append(f"sheet {sheet.title} is hidden, so it was left out.")


def _rows(sheet: Any, written: Any, draft: SourceBuilder) -> Iterator[list[str]]:
    # Many programs declare a wrong size, which would cut the sheet short or make it vast.
    sheet.reset_dimensions()
    written.reset_dimensions()

    unsaved = []
    for row, formulas in zip(sheet.iter_rows(), written.iter_rows(), strict=True):
        unsaved += [
            formula.coordinate
            for cell, formula in zip(row, formulas, strict=True)
            if formula.data_type == "f" and cell.value is None and cell.data_type == "n"
        ]
        yield [_shown(cell.value, cell.number_format or "") for cell in row]

    if unsaved:
        draft.notes.append(
            f"sheet {sheet.title} has formulas with no saved result, first in {unsaved[0]}. "
            "They were left empty: open and save the file in a spreadsheet program."
        )


def _shown(value: Any, number_format: str) -> str:
    """Spell a cell with what its format adds to its meaning: per cent, currency, leading zeros."""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return _plain(value)

    if "%" in re.sub(r'"[^"]*"|\\.', "", number_format):
        return f"{_plain(value * 100)}%"
    if re.fullmatch("0{2,}", number_format):
        return _plain(value).zfill(len(number_format))
    if currency := _CURRENCY.search(number_format):
        symbol = currency[1] or currency[2]
        return f"{symbol}{' ' if symbol.isalpha() else ''}{_plain(value)}"
    return _plain(value)


def _plain(value: Any) -> str:
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, float):
        return f"{value:.15g}"  # As many digits as a spreadsheet shows.
    return "" if value is None else str(value)


def _package(data: bytes) -> BytesIO:
    """Check what the file unpacks to. `zipfile` reads no more of a member than it declares."""
    if data.startswith(_COMPOUND_FILE):
        raise InputError(
            "it is encrypted, or in a format from before 2007. "
            "Save it again in today's format, without a password."
        )

    try:
        with ZipFile(BytesIO(data)) as package:
            members = package.infolist()
    except BadZipFile:
        raise InputError(
            "it is truncated, or not an Office file. Fetch or save it again."
        ) from None

    if sum(member.file_size for member in members) > LARGEST_UNPACKED:
        raise InputError(f"it unpacks to over {LARGEST_UNPACKED:,} bytes. Split it.")
    markup = (member for member in members if member.filename.endswith((".xml", ".rels")))
    if sum(member.file_size for member in markup) > LARGEST_XML:
        raise InputError(f"it unpacks to over {LARGEST_XML:,} bytes of XML. Split it.")
    return BytesIO(data)
