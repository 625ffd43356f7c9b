"""Reads a PDF page by page, with its ruled tables as tables."""

import re
from contextlib import ExitStack
from functools import cache
from io import BytesIO
from itertools import pairwise
from typing import Any

from pypdf import PageObject, PasswordType, PdfReader

from loadplan.core.errors import InputError
from loadplan.ingest.formats.draft import SourceBuilder
from loadplan.ingest.formats.tables import markdown

_RULE = re.compile(rb"\d\s+(?:re|l)\s")
_FEWEST_RULES = 4
_WORD_GAP = 0.15  # Of the font's size.
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})
_MOST_PAGES_NAMED = 10


def read_pdf(data: bytes, draft: SourceBuilder) -> None:
    if b"%PDF-" not in data[:1024]:
        raise InputError("it is not a PDF. Check its name, or fetch it again.")
    if b"%%EOF" not in data[-65_536:]:
        raise InputError("it is truncated. Fetch it again.")

    reader = PdfReader(BytesIO(data))
    if reader.is_encrypted and reader.decrypt("") is PasswordType.NOT_DECRYPTED:
        raise InputError("it is encrypted. Save a copy without the password.")

    before = len(draft.parts)
    scanned = []
    with ExitStack() as stack:

        @cache
        def layout() -> Any:
            import pdfplumber

            return stack.enter_context(pdfplumber.open(BytesIO(data)))

        for index, (page, label) in enumerate(zip(reader.pages, reader.page_labels, strict=True)):
            number = str(index + 1)
            name = f"page {number}" if label in (number, "") else f"page {number} (printed {label})"
            text = page.extract_text()
            if not text.strip():
                scanned += [number] if page.images else []
                continue

            # Finding tables is slow, so it is tried only where lines are drawn.
            tables: list[str] = []
            if _is_ruled(page):
                text, tables = _around_tables(layout().pages[index], text)

            draft.add("\n\n".join([_unwrap(text), *_images(page, name, draft)]), name, "plain")
            for table in tables:
                draft.add(table, name, "table")

    if len(draft.parts) == before:
        raise InputError("it has no text layer, as if scanned. Run OCR on it first.")
    if scanned:
        more = " and more" if len(scanned) > _MOST_PAGES_NAMED else ""
        named = ", ".join(scanned[:_MOST_PAGES_NAMED])
        draft.notes.append(f"no text on page {named}{more}, as if scanned. OCR would add it.")


def _is_ruled(page: PageObject) -> bool:
    content = page.get_contents()
    return content is not None and len(_RULE.findall(content.get_data())) >= _FEWEST_RULES


def _around_tables(page: Any, whole_text: str) -> tuple[str, list[str]]:
    """Return the text outside a page's tables, and the tables."""
    # A footnote's raised number must not join the figure that it follows.
    for before, character in pairwise(page.chars):
        raised = 0 < before["bottom"] - character["bottom"] < before["size"]
        if raised and character["size"] < 0.8 * before["size"] and before["text"][-1:].isdigit():
            character["text"] = f"^{character['text']}"

    tables, rest = [], page
    for table in page.find_tables():
        rows = _cells(table)
        if sum(len(set(row) - {""}) > 1 for row in rows) > 1:
            tables.append(markdown(rows).translate(_LIGATURES))
            rest = rest.outside_bbox(table.bbox, strict=False)

    text = (
        rest.extract_text(use_text_flow=True, x_tolerance_ratio=_WORD_GAP) if tables else whole_text
    )
    page.close()
    return text, tables


def _cells(table: Any) -> list[list[str]]:
    """Return a table's texts, with a merged cell's in each place that it covers."""
    rows: list[list[str]] = []
    lefts = [column.bbox[0] for column in table.columns]
    for row, texts in zip(table.rows, table.extract(x_tolerance_ratio=_WORD_GAP), strict=True):
        cells: list[str] = []
        reached = float("-inf")
        for column, (box, text) in enumerate(zip(row.cells, texts, strict=True)):
            if box is not None:
                cells.append(text or "")
                reached = box[2]
            elif lefts[column] < reached:
                cells.append(cells[-1])
            else:
                cells.append(rows[-1][column] if rows else "")
        rows.append(cells)
    return rows


def _unwrap(text: str) -> str:
    """Join the lines of a sentence, so that it can be found and quoted whole."""
    text = text.translate(_LIGATURES).replace("\r", "\n")
    text = re.sub(r"(?<=[a-z]-)\n(?=[a-z])", "", text)
    return re.sub(r"(?<=[^\s.!?:]) ?\n(?=[a-zà-ÿ(])|(?<=[a-z,]) ?\n(?=\d+ [a-z])", " ", text)


def _images(page: PageObject, name: str, draft: SourceBuilder) -> list[str]:
    try:
        return [draft.image(image.data or b"") for image in page.images]
    except Exception as error:  # The codecs raise errors of their own, and the text is sound.
        draft.notes.append(f"the images on {name} were left out ({error}).")
        return []
