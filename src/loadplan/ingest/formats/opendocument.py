"""Reads OpenDocument texts, slides and sheets through anydoc, without what their authors hid."""

from collections.abc import Iterator
from typing import Any
from uuid import uuid4

from lxml import etree

from loadplan.core.errors import InputError
from loadplan.ingest.formats import marks
from loadplan.ingest.formats.draft import SourceBuilder
from loadplan.ingest.formats.office import (
    Writer,
    convert,
    grid_of,
    open_package,
    parse_xml,
    rewritten,
)
from loadplan.ingest.formats.tables import add_grid

_NAMESPACES = {
    prefix: f"urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"
    for prefix, name in {
        "office": "office",
        "text": "text",
        "table": "table",
        "style": "style",
        "draw": "drawing",
        "presentation": "presentation",
        "fo": "xsl-fo-compatible",
    }.items()
}
_TEXT, _TABLE, _STYLE, _DRAW = (f"{{{_NAMESPACES[p]}}}" for p in ("text", "table", "style", "draw"))
_PARAGRAPHS = (f"{_TEXT}p", f"{_TEXT}h")
_BETWEEN_WORDS = {f"{_TEXT}{name}" for name in ("p", "h", "s", "tab", "line-break", "note")}
_NO_TEXT = (
    "//text:tracked-changes | //table:tracked-changes | //text:ruby-text"
    " | //draw:frame[contains('page-number date-time header footer', @presentation:class)]"
    "[@presentation:class]"
)
_HIDDEN = (
    "//text:section[@text:display = 'none' or @text:is-hidden = 'true']"
    " | //text:p[text:hidden-paragraph/@text:is-hidden = 'true']"
    " | //text:hidden-text[@text:is-hidden = 'true'] | //*[@draw:display = 'none']"
)
_IS_HIDDEN = "@table:visibility = 'collapse' or @table:visibility = 'filter'"


def read_odt(data: bytes, draft: SourceBuilder) -> None:
    file = _File(data, draft)
    file.remove("//office:annotation", "its comments were left out.")

    document = file.convert("odt")
    draft.add(Writer(document, draft).with_notes(document.blocks))


def read_odp(data: bytes, draft: SourceBuilder) -> None:
    file = _File(data, draft)
    file.remove("//*[local-name() = 'annotation']", "its comments were left out.")

    # anydoc does not say where a slide ends, so each is followed by one that holds only a mark.
    separator, numbers = uuid4().hex, []
    for number, slide in enumerate(_find(file.content, "//draw:page"), start=1):
        if file.setting(slide, "visibility") == "hidden":
            draft.notes.append(f"slide {number} is hidden, so it was left out.")
            _remove(slide)
        else:
            numbers.append(number)
    original = _plain_text(file.content)
    for slide in _find(file.content, "//draw:page"):
        slide.addnext(inner := etree.Element(slide.tag))
        for tag in (f"{_DRAW}frame", f"{_DRAW}text-box", f"{_TEXT}p"):
            inner = etree.SubElement(inner, tag)
        inner.text = separator

    document = file.convert("odp", original)
    text = Writer(document, draft, quotes_are_notes=True).with_notes(document.blocks)
    for number, words in zip(numbers, text.split(separator)[:-1], strict=True):
        draft.add(words.strip(), f"slide {number}")


def read_ods(data: bytes, draft: SourceBuilder) -> None:
    file = _File(data, draft)
    remarks = {}
    for sheet in _find(file.content, "//office:spreadsheet/table:table"):
        name = sheet.get(f"{_TABLE}name")
        if file.setting(sheet, "display") == "false":
            draft.notes.append(f"sheet {name} is hidden, so it was left out.")
            _remove(sheet)
            continue
        if _empty_hidden_cells(sheet):
            draft.notes.append(
                f"sheet {name} has hidden or filtered rows or columns, which were left out."
            )
        file.strike_cells(sheet)
        remarks[name] = "\n\n".join(_take_remarks(sheet))

    document = file.convert("ods")
    writer = Writer(document, draft)
    name = next(iter(remarks), "")  # A file with one sheet gives no heading.
    for block in document.blocks:
        if block.kind == "heading":
            name = writer.text([block], " ").lstrip("# ")
        elif block.kind == "table":
            grid = grid_of(block.table, lambda blocks: writer.text(blocks, " "))
            add_grid(draft, enumerate(grid, start=1), f"sheet {name}")
    for name, text in remarks.items():
        draft.add(text, f"sheet {name}, notes", "plain")


class _File:
    """A file's content, without hidden text, and with what anydoc would lose written out."""

    def __init__(self, data: bytes, draft: SourceBuilder) -> None:
        self._draft = draft
        self._package = package = open_package(data, draft)
        manifest = parse_xml(package, "META-INF/manifest.xml")
        if manifest.find(".//{*}encryption-data") is not None:
            raise InputError("it is encrypted. Save a copy without the password.")
        draft.suggest_title(parse_xml(package, "meta.xml").findtext(".//{*}title") or "")

        self.content = parse_xml(package, "content.xml")
        self._common = parse_xml(package, "styles.xml")
        self._settings: dict[str, dict[str, str]] = {}
        for root in (self._common, self.content):
            self._read_styles(root)

        self.remove(_NO_TEXT)
        self.remove(_HIDDEN, "its hidden text was left out.")
        for element in list(self.content.iter(f"{_TEXT}span", *_PARAGRAPHS)):
            self._write_formatting(element)
        self._write_ticks_on_bullets()
        if _find(self.content, "boolean(//draw:object-ole)"):
            draft.notes.append("it has an embedded file, which is not read.")

    def _read_styles(self, root: Any) -> None:
        for style in root.iter(f"{_STYLE}style"):
            inherited = self._settings.get(style.get(f"{_STYLE}parent-style-name"), {})
            own = {
                etree.QName(key).localname: value
                for properties in style.iterchildren("*")
                for key, value in properties.items()
            }
            self._settings[style.get(f"{_STYLE}name")] = inherited | own

    def setting(self, element: Any, name: str) -> str:
        """Return a property of an element's style."""
        style = element.get(f"{element.tag.partition('}')[0]}}}style-name")
        return self._settings.get(style, {}).get(name, "")

    def remove(self, path: str, note: str = "") -> None:
        for element in _find(self.content, path):
            _remove(element)
            if note and "".join(element.itertext()).strip():
                self._draft.notes.append(note)

    def _write_formatting(self, element: Any) -> None:
        if self.setting(element, "display") == "none":
            self._draft.notes.append("its hidden text was left out.")
            _remove(element)
        elif element.text:
            font = self.setting(element, "font-family") or self.setting(element, "font-name")
            element.text = marks.in_font(element.text, font.strip("'"))
            height = self.setting(element, "text-position").partition(" ")[0]
            if height not in ("", "sub") and not height.startswith(("0", "-")):
                element.text = marks.raised(element.text)

    def _write_ticks_on_bullets(self) -> None:
        ticks = {}
        for root in (self._common, self.content):
            for level in root.iter(f"{_TEXT}list-level-style-bullet"):
                font = _find(level, "string(*/@fo:font-family | */@style:font-name)").strip("'")
                bullet = marks.in_font(level.get(f"{_TEXT}bullet-char", ""), font)
                if bullet in marks.TICKS:
                    name = level.getparent().get(f"{_STYLE}name")
                    ticks[name, int(level.get(f"{_TEXT}level"))] = bullet

        for first in _find(self.content, "//text:list-item/text:p[1]") if ticks else ():
            name = _find(first, "string(ancestor::text:list[@text:style-name][1]/@text:style-name)")
            if tick := ticks.get((name, len(_find(first, "ancestor::text:list")))):
                first.text = f"{tick} {first.text or ''}"

    def strike_cells(self, sheet: Any) -> None:
        """Mark the text that a cell's style strikes out, or that of a part of the cell."""
        for span in sheet.iter(f"{_TEXT}span"):
            if self.setting(span, "text-line-through-style") not in ("", "none"):
                span.text = marks.struck(span.text or "")
                del span.attrib[f"{_TEXT}style-name"]
        for cell in _find(sheet, ".//table:table-cell[@table:style-name][text:p]"):
            if self.setting(cell, "text-line-through-style") not in ("", "none"):
                for paragraph in cell.iterfind(f"{_TEXT}p"):
                    text = marks.struck("".join(paragraph.itertext()))
                    paragraph.clear()
                    paragraph.text = text
                cell.attrib.pop(f"{{{_NAMESPACES['office']}}}value-type", None)

    def convert(self, kind: str, original: str | None = None) -> Any:
        self._draft.originals.append(_plain_text(self.content) if original is None else original)
        return convert(rewritten(self._package, {"content.xml": self.content}), kind)


def _find(within: Any, path: str) -> Any:
    return within.xpath(path, namespaces=_NAMESPACES)


def _remove(element: Any) -> None:
    """Remove an element, and keep the text that follows it."""
    parent, before = element.getparent(), element.getprevious()
    if before is not None:
        before.tail = (before.tail or "") + (element.tail or "")
    else:
        parent.text = (parent.text or "") + (element.tail or "")
    parent.remove(element)


def _empty_hidden_cells(sheet: Any) -> bool:
    """Empty the cells of hidden rows and columns, and say whether there are any."""
    hidden_rows = _find(sheet, f".//table:table-row[{_IS_HIDDEN}]")
    for row in hidden_rows:
        row[:] = []

    hidden = [
        covered
        for column, covered in _in_columns(sheet.iter(f"{_TABLE}table-column"))
        if _find(column, _IS_HIDDEN)
    ]
    for row in sheet.iter(f"{_TABLE}table-row") if hidden else ():
        for cell, covered in _in_columns(row):
            if any(covered[0] in each and covered[-1] in each for each in hidden):
                cell.clear()
                cell.set(f"{_TABLE}number-columns-repeated", str(len(covered)))
    return bool(hidden_rows or hidden)


def _in_columns(elements: Any) -> Iterator[tuple[Any, range]]:
    """Yield each cell or column with the columns that it stands for."""
    end = 0
    for element in elements:
        start, end = end, end + int(element.get(f"{_TABLE}number-columns-repeated", 1))
        yield element, range(start, end)


def _take_remarks(sheet: Any) -> Iterator[str]:
    """Take a sheet's text boxes and cell notes out of it."""
    for shape in _find(sheet, "table:shapes/* | .//table:table-cell/draw:*"):
        _remove(shape)
        if text := _plain_text(shape).strip():
            yield text

    for note in _find(sheet, ".//office:annotation"):
        cell = note.getparent()
        _remove(note)
        texts = (" ".join(_plain_text(each).split()) for each in cell.getparent())
        label = dict.fromkeys([next(filter(None, texts), ""), " ".join(_plain_text(cell).split())])
        yield f"Note ({', '.join(filter(None, label))}): {' '.join(_plain_text(note).split())}"


def _plain_text(root: Any) -> str:
    """Return the text of an element's paragraphs, with a space for all that parts words."""
    pieces, depth = [], 0
    for event, element in etree.iterwalk(root, ("start", "end")):
        tag, is_start = element.tag, event == "start"
        if tag in _PARAGRAPHS:
            depth += 1 if is_start else -1
        if tag in _BETWEEN_WORDS or not str(tag).startswith(_TEXT):
            pieces.append(" ")

        if depth and not is_start:
            pieces.append(element.tail or "")
        elif depth and str(tag).startswith(_TEXT) and tag != f"{_TEXT}note-citation":
            pieces.append(element.text or "")
    return "".join(pieces)
