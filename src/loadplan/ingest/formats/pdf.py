"""Reads a PDF, and joins what its pages cut apart: words, sentences and tables.

Form values and tick boxes are kept. Comments, running headers and page numbers are left out.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import cached_property
from io import BytesIO
from itertools import groupby, pairwise
from threading import RLock
from typing import Any, NamedTuple

import pypdfium2

from loadplan.core.errors import InputError
from loadplan.ingest.formats import ocr
from loadplan.ingest.formats.draft import SourceBuilder, check_length, unwrap
from loadplan.ingest.formats.marks import UNREADABLE
from loadplan.ingest.formats.pdf_drawing import Drawing
from loadplan.ingest.formats.pdf_page import Line, PageReader, Table
from loadplan.ingest.formats.pdf_text import SOFT_HYPHEN
from loadplan.ingest.formats.tables import is_new_header, markdown, with_one_header
from loadplan.text.sentences import sentences

_LIGATURE = re.compile("[ﬀ-ﬄ]")
_CONTROL = re.compile("[\x01-\x08\x0b\x0c\x0e-\x1f]")
_BROKEN_WORD = re.compile(rf"\b(\w++){SOFT_HYPHEN}\s*(\w*)")
_MOST_PAGES_NAMED = 10
_MARGIN = 0.12
_FULL_PAGE = 0.7
_LONGEST_STAMP = 1000
_LONGEST_CAPTION = 200
_LONGEST_SENTENCE = 600
_OCR_DOTS_AN_INCH = 300
_LONGEST_OCR_SIDE = 5000

_one_at_a_time = RLock()  # PDFium is not thread-safe.


class _Page(NamedTuple):
    name: str
    content: list[Line | Table]
    extras: list[str]
    """Form values, and the words that stand for images."""
    is_scan: bool
    original: str
    running: list[str]
    """The headers, footers and page numbers that were taken out."""


def read_pdf(data: bytes, draft: SourceBuilder) -> None:
    if b"%PDF-" not in data[:1024]:
        raise InputError("it is not a PDF. Check its name, or fetch it again.")
    if b"%%EOF" not in data[-65_536:]:
        raise InputError("it is truncated. Fetch it again.")

    with _one_at_a_time, closing(_open(data)) as document:
        draft.suggest_title(document.get_metadata_value("Title"))
        if document.get_formtype() >= pypdfium2.raw.FORMTYPE_XFA_FULL:
            draft.notes.append("it is an XFA form, whose values may be missing.")
        elif document.get_formtype():
            document.init_forms()
        if document.count_attachments():
            draft.notes.append("the files attached to it were left out.")

        pages = list(_read_pages(document, draft))
        _drop_running_lines(pages)
        _continue_tables(pages)
        _Writer(document, pages, draft).write()


def page_count(data: bytes) -> int:
    """Return how many pages a PDF has, or 0 if it cannot be opened."""
    try:
        with _one_at_a_time, closing(pypdfium2.PdfDocument(data)) as document:
            return len(document)
    except pypdfium2.PdfiumError:
        return 0


def _open(data: bytes) -> Any:
    try:
        return pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
            raise InputError("it is encrypted. Save a copy without the password.") from None
        raise


def _read_pages(document: Any, draft: SourceBuilder) -> Iterator[_Page]:
    seen: set[int] = set()
    length = 0
    for index in range(len(document)):
        number, label = str(index + 1), document.get_page_label(index)
        name = f"page {number}" if label in (number, "") else f"page {number} (printed {label})"
        with closing(document[index]) as page:
            reader = PageReader(page, document.formenv)
            content = reader.content()
            check_length(length := length + len(reader.original))
            if reader.has_comments:
                draft.notes.append("its comments were left out.")

            # A logo or a background is on every page, and decoding it is most of a page's time.
            images = {hash(bytes(image.get_data())): image for image, _ in reader.drawing.images}
            new = [image for key, image in images.items() if key not in seen]
            seen.update(images)

            is_bare = bool(images) and not content
            is_scan = is_bare or (bool(new) and _is_stamped_scan(page, reader))
            pictures = [] if is_bare else [_image(image, name, draft) for image in new]
        extras = [*reader.form_values, *filter(None, pictures)]
        yield _Page(name, content, extras, is_scan, reader.original, [])


def _is_stamped_scan(page: Any, reader: PageReader) -> bool:
    """Say whether a page that has some text is mostly a picture of paper."""
    drawing = reader.drawing
    covered = sum(box.width * box.height for _, box in drawing.images)
    width, height = page.get_size()
    share, typed = covered / (width * height or 1), len(reader.original)
    is_whole = share > 0.6 and typed < _LONGEST_STAMP
    is_receipt = share > 0.25 and typed < _LONGEST_CAPTION and height > width  # Not a slide.
    if not (is_whole or is_receipt):
        return False

    # A scan that was read by OCR before has that text under it, unseen.
    modes = map(pypdfium2.raw.FPDFTextObj_GetTextRenderMode, drawing.texts)
    if pypdfium2.raw.FPDF_TEXTRENDERMODE_INVISIBLE in modes:
        return False
    largest, _ = max(drawing.images, key=lambda each: each[1].width * each[1].height)
    try:
        return ocr.looks_like_paper(largest.get_bitmap().to_pil())
    except pypdfium2.PdfiumError:
        return False


def _image(image: Any, name: str, draft: SourceBuilder) -> str:
    saved = BytesIO()
    try:
        if image.get_filters() == ["DCTDecode"]:
            return draft.image(bytes(image.get_data()))
        image.get_bitmap().to_pil().save(saved, "PNG", compress_level=1)
    except (pypdfium2.PdfiumError, OSError) as error:
        draft.notes.append(f"an image on {name} was left out ({error}).")
    return draft.image(saved.getvalue())


def _drop_running_lines(pages: Sequence[_Page]) -> None:
    """Remove page numbers, and the headers and footers that pages share, but for the first."""
    marginal = [
        {line: set(_forms(line, at)) for line in _in_margins(page)} for at, page in enumerate(pages)
    ]
    uses = Counter(form for lines in marginal for form in set().union(*lines.values()))
    least = 2 if len(pages) < 6 else 3

    kept: set[object] = set()
    for page, lines in zip(pages, marginal, strict=True):
        for line, forms in lines.items():
            shared = {form for form in forms if uses[form] >= least}
            if shared and len(page.content) > 1:
                page.content.remove(line)
                page.running.append(line.original)
                if kept.isdisjoint(shared) and len(re.findall(r"[^\W\d]{3,}", line.text)) > 1:
                    page.extras.append(line.text)
                kept |= shared


def _in_margins(page: _Page) -> list[Line]:
    """Return the lines at the top and the bottom that stand apart from the rest."""
    lines = sorted((each for each in page.content if isinstance(each, Line)), key=lambda e: e.top)

    def apart(ordered: list[Line]) -> list[Line]:
        for count, line in enumerate(ordered[:3], start=1):
            if line.bottom > _MARGIN and line.top < 1 - _MARGIN:
                break
            inner = ordered[count : count + 1]
            gap = min((max(e.top - line.bottom, line.top - e.bottom) for e in inner), default=1)
            if gap > 0.7 * (line.bottom - line.top):
                return ordered[:count]
        return []

    return list(dict.fromkeys([*apart(lines), *apart(lines[::-1])]))


def _forms(line: Line, page_index: int) -> Iterator[object]:
    """Yield the line as it is, and with each of its numbers taken for the page's."""
    is_top = line.top < 0.5
    yield is_top, line.text
    for number in re.finditer(r"\d{1,5}", line.text):
        rest = line.text[: number.start()], line.text[number.end() :]
        yield is_top, rest, int(number[0]) - page_index


def _continue_tables(pages: Sequence[_Page]) -> None:
    """Give a table that runs on from the page before the header that it has there."""
    above: Table | None = None
    for page in pages:
        for at, table in enumerate(page.content):
            if not isinstance(table, Table):
                continue
            rows = with_one_header(table.rows)
            runs_on = above and at == 0 and above.bottom > _FULL_PAGE
            if above and runs_on and table.grid.has_columns_of(above.grid):
                header, *body = above.rows
                if (
                    len(header) == len(rows[0])
                    and header != rows[0]
                    and not is_new_header(rows[0], body)
                ):
                    rows = [header, *table.rows]
            page.content[at] = table._replace(rows=rows)
        last = page.content[-1] if page.content else None
        above = last if isinstance(last, Table) else None


class _Writer:
    def __init__(self, document: Any, pages: Sequence[_Page], draft: SourceBuilder) -> None:
        self._document = document
        self._pages = pages
        self._draft = draft

    @cached_property
    def _words(self) -> set[str]:
        """The words that the document spells whole somewhere."""
        lines = (e.text for page in self._pages for e in page.content if isinstance(e, Line))
        distinct = " ".join(set(" ".join(lines).casefold().split()))
        return set(re.findall(r"\w+(?:-\w+)?", re.sub(rf"\w*{SOFT_HYPHEN}\w*", " ", distinct)))

    def write(self) -> None:
        draft, before = self._draft, len(self._draft.parts)
        blocks = [list(self._blocks(page)) for page in self._pages]
        shared = [_take_shared_sentence(*pair) for pair in pairwise(blocks)]

        scans: dict[bool, list[int]] = {True: [], False: []}
        for index, page in enumerate(self._pages):
            if page.is_scan and self._read_scan(index):
                scans[True].append(index)
            elif page.is_scan and not (page.original.strip() and ocr.is_installed()):
                scans[False].append(index)
            self._add(page, blocks[index])
            if index < len(shared):
                draft.add(self._mended(shared[index]), f"pages {index + 1}-{index + 2}", "plain")

        advice = "OCR found none either." if ocr.is_installed() else ocr.HOW_TO_INSTALL
        if len(draft.parts) == before:
            raise InputError(f"it has no text layer, as if scanned. {advice}")

        for page in self._pages:
            running = {line.strip() for line in page.running}
            lines = (line for line in page.original.splitlines() if line.strip() not in running)
            draft.originals.append(self._mended("\n".join(lines)))
        self._note(scans[False], "no text on page {}, as if scanned. " + advice)
        self._note(scans[True], "page {} was read by OCR, which can misread.")

    def _blocks(self, page: _Page) -> Iterator[str | Table]:
        for kind, run in groupby(page.content, key=type):
            members: list[Any] = list(run)
            yield from members if kind is Table else [unwrap("\n".join(e.text for e in members))]

    def _add(self, page: _Page, blocks: list[str | Table]) -> None:
        extras = "\n".join(page.extras)
        if blocks and isinstance(blocks[-1], str):
            blocks, extras = [*blocks[:-1], f"{blocks[-1]}\n\n{extras}".strip()], ""
        for block in (*blocks, extras):
            if isinstance(block, Table):
                self._draft.add(self._mended(markdown(block.rows)), page.name, "table")
            else:
                self._draft.add(self._mended(block), page.name, "plain")

    def _mended(self, text: str) -> str:
        def joined(match: re.Match[str]) -> str:
            """Join a broken word. "well-known" keeps its hyphen, if the document suggests so."""
            first, second = match[1].casefold(), match[2].casefold()
            are_words = {first, second} <= self._words and min(len(first), len(second)) > 3
            is_compound = f"{first}-{second}" in self._words or are_words
            stays = first + second not in self._words and (is_compound or not match[2].islower())
            return match[1] + "-" * stays + match[2]

        # PDFium gives a character beyond the first plane as its two halves.
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        text = _LIGATURE.sub(lambda match: unicodedata.normalize("NFKC", match[0]), text)
        text = _BROKEN_WORD.sub(joined, text) if SOFT_HYPHEN in text else text
        return _CONTROL.sub(UNREADABLE, text)

    def _read_scan(self, index: int) -> bool:
        if not ocr.is_installed():
            return False
        with closing(self._document[index]) as page:
            # What was typed on a scan is stored as it is, and must not be read a second time.
            for text in Drawing(page).texts:
                pypdfium2.raw.FPDFPageObj_SetIsActive(text, False)
            scale = min(_OCR_DOTS_AN_INCH / 72, _LONGEST_OCR_SIDE / max(*page.get_size(), 1))
            picture = page.render(scale, grayscale=True).to_pil()
            return ocr.add_scan(picture, self._draft, self._pages[index].name)

    def _note(self, indexes: list[int], wording: str) -> None:
        if indexes:
            named = ", ".join(str(index + 1) for index in indexes[:_MOST_PAGES_NAMED])
            more = " and more" if len(indexes) > _MOST_PAGES_NAMED else ""
            self._draft.notes.append(wording.format(named + more))


def _take_shared_sentence(earlier: list[str | Table], later: list[str | Table]) -> str:
    """Take a sentence that crosses from one page to the next out of both."""
    end, start = earlier[-1] if earlier else "", later[0] if later else ""
    if not (isinstance(end, str) and isinstance(start, str) and end and start):
        return ""
    goes_on = start[0].islower() or (start[0].isdigit() and re.search(r"[a-z,]$", end))
    if not goes_on or re.search(r"[.!?:。][\"'”’)]*$", end):
        return ""

    # Splitting whole pages into sentences would take longer than reading them.
    skipped = max(len(end) - 2 * _LONGEST_SENTENCE, 0)
    opens = skipped + sentences(end[skipped:])[-1][0]
    closes = sentences(start[: 2 * _LONGEST_SENTENCE])[0][1]
    if len(end) - opens + closes > _LONGEST_SENTENCE:
        return ""
    earlier[-1], later[0] = end[:opens].rstrip(), start[closes:].lstrip()
    head = re.sub(r"(?<=[a-z])-$", SOFT_HYPHEN, end[opens:])
    return f"{head} {start[:closes]}"
