"""Reads Word and PowerPoint files through anydoc, without what their authors hid."""

import re
from collections.abc import Callable, Iterator, Sequence
from io import BytesIO
from itertools import groupby
from typing import Any
from uuid import uuid4
from zipfile import BadZipFile, ZipFile

import anydoc
from lxml import etree
from roman_numerals import RomanNumeral

from loadplan.core.errors import InputError
from loadplan.ingest.formats.draft import SourceBuilder
from loadplan.ingest.formats.tables import markdown, with_one_header

LARGEST_UNPACKED = 2_000_000_000
LARGEST_XML = 200_000_000

_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_WORD = {"w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main"}
_WORD_BODY = re.compile(r"word/(document\d*|footnotes|endnotes)\.xml")
_IS_ON = "not(@w:val='0' or @w:val='false' or @w:val='off')"
_WINGDINGS_BOXES = {"A8": "☐", "6F": "☐", "71": "☐", "FE": "☒", "FD": "☒", "78": "☒"}
_RAISED = str.maketrans("0123456789+-()", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾")


def read_docx(data: bytes, draft: SourceBuilder) -> None:
    package = open_package(data, draft)
    styles = parse_xml(package, "word/styles.xml")
    hidden = styles.xpath(f"//w:style[w:rPr/w:vanish[{_IS_ON}]]/@w:styleId", namespaces=_WORD)

    def as_shown(body: Any) -> None:
        _without_hidden_text(body, hidden)
        _with_marks_as_text(body)
        if body.xpath("//w:object | //w:altChunk", namespaces=_WORD):
            draft.notes.append("it has an embedded file, which is not read.")

    document = convert(_rewritten(package, _WORD_BODY, as_shown), "docx")
    draft.add(_Writer(document, draft).with_notes(document.blocks))
    if any(name.startswith("word/comments") for name in package.namelist()):
        draft.notes.append("its comments were left out.")


def read_pptx(data: bytes, draft: SourceBuilder) -> None:
    from pptx import Presentation

    open_package(data, draft)
    deck, separator, numbers = Presentation(BytesIO(data)), uuid4().hex, []

    # anydoc does not say where a slide ends, so each is followed by one that holds only a mark.
    order = deck.element.sldIdLst
    for number, (slide, entry) in enumerate(list(zip(deck.slides, order, strict=True)), start=1):
        if slide.element.get("show") in ("0", "false"):
            draft.notes.append(f"slide {number} is hidden, so it was left out.")
            order.remove(entry)
            continue
        if slide.element.xpath(".//a:graphicData[contains(@uri, '/ole')]"):
            draft.notes.append(f"slide {number} has an embedded file, which is not read.")

        _as_presented(slide)
        numbers.append(number)
        marker = deck.slides.add_slide(slide.slide_layout)
        marker.shapes.add_textbox(0, 0, 1, 1).text = separator
        entry.addnext(order[-1])

    saved = BytesIO()
    deck.save(saved)
    document = convert(saved.getvalue(), "pptx")
    text = _Writer(document, draft, quotes_are_notes=True).with_notes(document.blocks)
    for number, words in zip(numbers, text.split(separator)[:-1], strict=True):
        draft.add(words.strip(), f"slide {number}")


def _as_presented(slide: Any) -> None:
    """Remove hidden shapes, and put the rest in the order in which they are read."""
    for shape in sorted(slide.shapes, key=lambda shape: (shape.top or 0, shape.left or 0)):
        shape.element.getparent().append(shape.element)
    for hidden in slide.element.xpath(".//*[*/p:cNvPr[@hidden='1' or @hidden='true']]"):
        if hidden is not slide.shapes.element:
            hidden.getparent().remove(hidden)
    for raised in slide.element.xpath(".//a:r[a:rPr/@baseline > 0]/a:t"):
        raised.text = _raised(raised.text or "")


def _without_hidden_text(body: Any, hidden_styles: Sequence[str]) -> None:
    runs = body.xpath(f"//w:r[w:rPr/w:vanish[{_IS_ON}]]", namespaces=_WORD)
    styled = "//w:r[(w:rPr/w:rStyle | ../w:pPr/w:pStyle)/@w:val = $name][not(w:rPr/w:vanish)]"
    runs += [
        run for name in hidden_styles for run in body.xpath(styled, namespaces=_WORD, name=name)
    ]
    for run in dict.fromkeys(runs):
        run.getparent().remove(run)


def _with_marks_as_text(body: Any) -> None:
    """Write out what anydoc would lose: raised figures, and the older kinds of tick box."""

    def find(path: str, within: Any = body) -> Any:
        return within.xpath(path, namespaces=_WORD)

    def write(words: str, run: Any) -> None:
        added = etree.Element(run.tag)
        etree.SubElement(added, f"{{{_WORD['w']}}}t").text = words
        run.addprevious(added)

    for text in find("//w:r[w:rPr/w:vertAlign/@w:val = 'superscript']/w:t"):
        text.text = _raised(text.text or "")
    for box in find("//w:r/w:fldChar/w:ffData/w:checkBox"):
        ticked = find(f"w:checked[{_IS_ON}] | self::*[not(w:checked)]/w:default[{_IS_ON}]", box)
        write("☒" if ticked else "☐", find("ancestor::w:r[1]", box)[0])
    for symbol in find("//w:r/w:sym[@w:font = 'Wingdings']"):
        write(
            _WINGDINGS_BOXES.get(find("string(@w:char)", symbol)[-2:].upper(), ""),
            symbol.getparent(),
        )


def _raised(text: str) -> str:
    """The letters of "1st" stay as they are."""
    if re.fullmatch(r"[\d+()\s-]+", text):
        return text.translate(_RAISED)
    return text if text.strip() in ("", "st", "nd", "rd", "th", "®", "™") else f"^{text}"


class _Writer:
    """Writes anydoc's blocks as Markdown. Its own export has no images, and blanks merged cells."""

    def __init__(self, document: Any, draft: SourceBuilder, quotes_are_notes: bool = False) -> None:
        self._assets = document.assets
        self._notes = {note.id: (number, note) for number, note in enumerate(document.notes, 1)}
        self._draft = draft
        self._quote = "Notes: " if quotes_are_notes else "> "
        self._cited: list[str] = []

    def with_notes(self, blocks: Sequence[Any]) -> str:
        """A footnote follows the block that refers to it, so that they are found together."""
        written: list[str] = []
        done = set()
        for block in blocks:
            written += self._block(block)
            while self._cited:
                if (name := self._cited.pop(0)) not in done:
                    done.add(name)
                    number, note = self._notes[name]
                    written.append(f"[^{number}]: {self._text(note.blocks, ' ')}")
        return "\n\n".join(filter(str.strip, written))

    def _text(self, blocks: Sequence[Any], joint: str) -> str:
        return joint.join(text for block in blocks for text in self._block(block) if text.strip())

    def _block(self, block: Any) -> Iterator[str]:
        match block.kind:
            case "heading":
                words = " ".join(self._inline(block.content).split())
                yield f"{'#' * block.level} {words}" if words else ""
            case "paragraph":
                yield self._inline(block.content).strip()
            case "list":
                yield "\n".join(self._items(block.list))
            case "table":
                rows = grid_of(block.table, lambda blocks: self._text(blocks, "\n\n"))
                if block.table.kind == "layout" or max(map(len, rows), default=0) < 2:
                    yield from (cell for row in rows for cell, _ in groupby(row))
                else:
                    yield markdown(with_one_header(rows))
            case "block_quote":
                yield self._quote + self._text(block.blocks, " ")
            case "code_block":
                yield f"```\n{block.text}\n```"
            case "math":
                yield f"$${block.text}$$"

    def _items(self, listed: Any) -> Iterator[str]:
        for number, item in enumerate(listed.items, start=listed.start):
            text = self._text(item.blocks, "\n").replace("\n", "\n    ")
            label = item.marker_label or _marker(listed.marker, number)
            is_markdown = re.fullmatch(r"-|\d+[.)]", label)
            yield f"{label} {text}" if is_markdown else f"- {label} {text}"

    def _inline(self, inlines: Sequence[Any]) -> str:
        return "".join(map(self._words, inlines))

    def _words(self, inline: Any) -> str:
        match inline.kind:
            case "text":
                return f"~~{inline.text}~~" if inline.style.strike else str(inline.text)
            case "link":
                return self._inline(inline.content)
            case "math":
                return f"${inline.text}$"
            case "checkbox":
                return "☒" if inline.checked else "☐"
            case "note_ref" if inline.note_id in self._notes:
                self._cited.append(inline.note_id)
                return f"[^{self._notes[inline.note_id][0]}]"
            case "image":
                asset = inline.source.asset_id
                data = b"" if asset is None else self._assets[asset].data
                return self._draft.image(data, inline.alt or "")
        return "\n" if inline.kind == "line_break" else ""


def _marker(family: str, number: int) -> str:
    label = str(number)
    if family.endswith("alpha") and number > 0:
        label = chr(ord("a") + (number - 1) % 26) * min((number - 1) // 26 + 1, 9)
    elif family.endswith("roman") and 0 < number < 4000:
        label = RomanNumeral(number).to_lowercase()
    return "-" if family == "bullet" else f"{label.upper() if 'upper' in family else label}."


def grid_of(table: Any, text_of: Callable[[Sequence[Any]], str]) -> list[list[str]]:
    """Return a table's texts, with a merged cell's in each place that it covers."""
    rows: list[list[str]] = []
    for slots in table.grid:
        rows.append([])
        for slot in slots:
            cell = slot.cell
            rows[-1].append(
                text_of(cell.blocks) if cell else rows[slot.origin_row][slot.origin_col]
            )
    return rows


def convert(data: bytes, kind: Any) -> Any:
    try:
        return anydoc.to_document(data, kind)
    except anydoc.ResourceLimitError as error:
        raise InputError(f"it is too large to read ({error}). Split it.") from None


def parse_xml(package: ZipFile, name: str) -> Any:
    """Return a member's root, or an empty one if there is no such member."""
    data = package.read(name) if name in package.namelist() else b"<missing/>"
    return etree.fromstring(data, etree.XMLParser(resolve_entities=False))


def _rewritten(package: ZipFile, names: re.Pattern[str], change: Callable[[Any], None]) -> bytes:
    saved = BytesIO()
    with ZipFile(saved, "w") as copy:
        for name in package.namelist():
            if names.fullmatch(name):
                change(root := parse_xml(package, name))
                copy.writestr(name, etree.tostring(root, encoding="utf-8"))
            else:
                copy.writestr(name, package.read(name))
    return saved.getvalue()


def open_package(data: bytes, draft: SourceBuilder) -> ZipFile:
    """Check what the file unpacks to. `zipfile` reads no more of a member than it declares."""
    if data.startswith(_COMPOUND_FILE):
        raise InputError(
            "it is encrypted, or in a format from before 2007. "
            "Save it again in today's format, without a password."
        )

    try:
        package = ZipFile(BytesIO(data))
    except BadZipFile:
        raise InputError(
            "it is truncated, or not an Office file. Fetch or save it again."
        ) from None

    members = package.infolist()
    if sum(member.file_size for member in members) > LARGEST_UNPACKED:
        raise InputError(f"it unpacks to over {LARGEST_UNPACKED:,} bytes. Split it.")
    markup = (member for member in members if member.filename.endswith((".xml", ".rels")))
    if sum(member.file_size for member in markup) > LARGEST_XML:
        raise InputError(f"it unpacks to over {LARGEST_XML:,} bytes of XML. Split it.")

    draft.suggest_title(parse_xml(package, "docProps/core.xml").findtext("{*}title") or "")
    return package
