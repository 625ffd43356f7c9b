"""Opens zipped office files, and writes what anydoc reads from them as Markdown."""

import gc
import posixpath
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from io import BytesIO
from itertools import groupby
from typing import Any
from zipfile import BadZipFile, ZipFile

import anydoc
from lxml import etree
from roman_numerals import RomanNumeral

from loadplan.core.errors import InputError
from loadplan.ingest.formats.draft import SourceBuilder
from loadplan.ingest.formats.marks import TICKED, UNTICKED, address_after, struck
from loadplan.ingest.formats.tables import markdown, with_one_header

LARGEST_UNPACKED = 2_000_000_000
LARGEST_XML = 200_000_000

_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_MARKUP = (".xml", ".rels", ".xhtml", ".html", ".htm", ".opf", ".css")
_NOT_SHOWN = ("Fallback", "del", "moveFrom")
_BETWEEN_WORDS = ("p", "tab", "ptab", "br", "cr", "sym", "noBreakHyphen", "drawing", "pict")
_TEXT_BOX = "txbxContent"
_EQUATION = "oMath"  # It is stored as LaTeX, so its characters cannot be compared.
_PLAIN_TAGS = [f"{{*}}{name}" for name in ("t", _TEXT_BOX, _EQUATION, *_NOT_SHOWN, *_BETWEEN_WORDS)]


class Writer:
    """Writes anydoc's blocks as Markdown. Its own export has no images, and blanks merged cells."""

    def __init__(self, document: Any, draft: SourceBuilder, quotes_are_notes: bool = False) -> None:
        self._assets = document.assets
        self._notes = {note.id: (number, note) for number, note in enumerate(document.notes, 1)}
        self._draft = draft
        self._quote = "Notes: " if quotes_are_notes else "> "
        self._cited: list[str] = []

    def with_notes(self, blocks: Sequence[Any]) -> str:
        """Write blocks, each followed by its footnotes, so that they are found together."""
        written: list[str] = []
        done = set()
        for block in blocks:
            written += self._block(block)
            while self._cited:
                if (name := self._cited.pop(0)) not in done:
                    done.add(name)
                    number, note = self._notes[name]
                    written.append(f"[^{number}]: {self.text(note.blocks, ' ')}")
        return "\n\n".join(filter(str.strip, written))

    def text(self, blocks: Sequence[Any], joint: str) -> str:
        return joint.join(text for block in blocks for text in self._block(block) if text.strip())

    def _block(self, block: Any) -> Iterator[str]:
        match block.kind:
            case "heading":
                # An address would be repeated in every citation under the heading.
                inlines = [each for inline in block.content for each in inline.content or [inline]]
                words = " ".join(self._inline(inlines).split())
                yield f"{'#' * block.level} {words}" if words else ""
                yield "".join(_address(words, inline) for inline in block.content).strip()
            case "paragraph":
                yield self._inline(block.content).strip()
            case "list":
                yield "\n".join(self._items(block.list))
            case "table":
                rows = grid_of(block.table, lambda blocks: self.text(blocks, "\n\n"))
                if block.table.kind == "layout" or max(map(len, rows), default=0) < 2:
                    yield from (cell for row in rows for cell, _ in groupby(row))
                else:
                    yield markdown(with_one_header(rows))
            case "block_quote":
                yield self._quote + self.text(block.blocks, " ")
            case "code_block":
                yield f"```\n{block.text}\n```"
            case "math":
                yield f"$${block.text}$$"

    def _items(self, listed: Any) -> Iterator[str]:
        for number, item in enumerate(listed.items, start=listed.start):
            text = self.text(item.blocks, "\n").replace("\n", "\n    ")
            label = item.marker_label or _marker(listed.marker, number)
            is_markdown = re.fullmatch(r"-|\d+[.)]", label)
            yield f"{label} {text}" if is_markdown else f"- {label} {text}"

    def _inline(self, inlines: Sequence[Any]) -> str:
        written = []
        for is_struck, run in groupby(inlines, _is_struck):
            words = "".join(map(self._words, run))
            written.append(struck(words) if is_struck else words)
        return "".join(written)

    def _words(self, inline: Any) -> str:
        match inline.kind:
            case "text":
                return str(inline.text)
            case "link":
                words = self._inline(inline.content)
                return words + _address(words, inline)
            case "math":
                return f"${inline.text}$"
            case "checkbox":
                return TICKED if inline.checked else UNTICKED
            case "note_ref" if inline.note_id in self._notes:
                self._cited.append(inline.note_id)
                return f"[^{self._notes[inline.note_id][0]}]"
            case "image":
                asset = inline.source.asset_id
                data = b"" if asset is None else self._assets[asset].data
                return self._draft.image(data, inline.alt or "")
        return "\n" if inline.kind == "line_break" else ""


def _is_struck(inline: Any) -> bool:
    return bool((style := inline.style) and style.strike)


def _address(words: str, inline: Any) -> str:
    target = inline.target
    return address_after(words, target.value) if target and target.kind != "anchor" else ""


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
    """Return anydoc's model of a file."""
    # It has millions of objects and no cycles. Searching for any is a third of the time.
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        return anydoc.to_document(data, kind)
    except anydoc.ResourceLimitError as error:
        raise InputError(f"it is too large to read ({error}). Split it.") from None
    finally:
        if was_collecting:
            gc.enable()


def parse_xml(package: ZipFile, name: str) -> Any:
    """Return a member's root, or an empty one if there is no such member."""
    data = package.read(name) if name in package.namelist() else b"<missing/>"
    return etree.fromstring(data, etree.XMLParser(resolve_entities=False))


def related(package: ZipFile, name: str) -> dict[str, tuple[str, str]]:
    """Return the kind and the target of each relationship of a member, by its id."""
    folder, file = posixpath.split(name)
    found = {}
    for link in parse_xml(package, f"{folder}/_rels/{file}.rels"):
        target = link.get("Target", "")
        if link.get("TargetMode") != "External":
            target = posixpath.normpath(posixpath.join("/", folder, target)).lstrip("/")
        found[link.get("Id")] = (posixpath.basename(link.get("Type", "")), target)
    return found


def rewritten(package: ZipFile, changed: Mapping[str, Any]) -> bytes:
    """Return a copy of the file, with these XML roots in place of the members of their names."""
    saved = BytesIO()
    with ZipFile(saved, "w") as copy:
        for name in dict.fromkeys(package.namelist()):
            if name in changed:
                copy.writestr(name, etree.tostring(changed[name], encoding="utf-8"))
            else:
                copy.writestr(name, package.read(name))
    return saved.getvalue()


def plain_text(root: Any) -> str:
    """Return the text in an element of Word, PowerPoint or a drawing, a line to a paragraph."""
    pieces = []
    walk = etree.iterwalk(root, ("start",), tag=_PLAIN_TAGS)
    for _, element in walk:
        name = element.tag.rpartition("}")[2]
        if name == "t":
            pieces.append(element.text or "")
        elif name in _BETWEEN_WORDS:
            pieces.append("\n")
        else:
            walk.skip_subtree()
            if name not in _NOT_SHOWN:
                inner = map(plain_text, element.iterchildren("*") if name == _TEXT_BOX else ())
                pieces.append(f"\n{''.join(inner)}\n")
    return "".join(pieces)


def open_package(data: bytes, draft: SourceBuilder) -> ZipFile:
    """Open a zipped file, unless it unpacks to too much. `zipfile` keeps to declared sizes."""
    if data.startswith(_COMPOUND_FILE):
        raise InputError(
            "it is encrypted, or in a format from before 2007. "
            "Save it again in today's format, without a password."
        )

    try:
        package = ZipFile(BytesIO(data))
    except BadZipFile:
        raise InputError(
            "it is truncated, or not what its name says. Fetch or save it again."
        ) from None

    members = package.infolist()
    if sum(member.file_size for member in members) > LARGEST_UNPACKED:
        raise InputError(f"it unpacks to over {LARGEST_UNPACKED:,} bytes. Split it.")
    markup = (member for member in members if member.filename.endswith(_MARKUP))
    if sum(member.file_size for member in markup) > LARGEST_XML:
        raise InputError(f"it unpacks to over {LARGEST_XML:,} bytes of XML. Split it.")

    draft.suggest_title(parse_xml(package, "docProps/core.xml").findtext("{*}title") or "")
    return package
