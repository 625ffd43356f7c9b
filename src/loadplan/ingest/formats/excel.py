"""Reads a workbook through anydoc, which gives each cell as Excel shows it."""

import posixpath
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any, NamedTuple
from zipfile import ZipFile

from lxml import etree

from loadplan.ingest.formats.draft import SourceBuilder
from loadplan.ingest.formats.office import convert, grid_of, open_package, parse_xml
from loadplan.ingest.formats.tables import add_grid

_IS_ON = ("1", "true")


class _Sheet(NamedTuple):
    """What anydoc does not tell: it starts at the first filled row, and skips hidden ones."""

    first_row: int
    hidden_rows: set[int]


def read_xlsx(data: bytes, draft: SourceBuilder) -> None:
    package = open_package(data, draft)
    sheets = {name: _survey(package, part, name, draft) for name, part in _visible(package, draft)}
    unread = [name for name, sheet in sheets.items() if sheet.first_row]

    # A workbook with one sheet gives no heading.
    name = next(iter(unread), "")
    for block in convert(data, "xlsx").blocks:
        if block.kind == "heading":
            said = _text([block]).split()
            name = next((each for each in sheets if each.split() == said), name)
        elif block.kind == "table":
            sheet = sheets[name]
            numbers = (n for n in count(sheet.first_row) if n not in sheet.hidden_rows)
            add_grid(
                draft, zip(numbers, grid_of(block.table, _text), strict=False), f"sheet {name}"
            )
            unread = [each for each in unread if each != name]
    draft.notes += [f"nothing could be read of sheet {name}." for name in unread]


def _text(blocks: Sequence[Any]) -> str:
    return " ".join(_words(block.content or ()) for block in blocks)


def _words(inlines: Sequence[Any]) -> str:
    def words(inline: Any) -> str:
        if inline.kind == "checkbox":
            return "☒" if inline.checked else "☐"
        return str(inline.text or _words(inline.content or ()) or " ")

    return "".join(map(words, inlines))


def _visible(package: ZipFile, draft: SourceBuilder) -> Iterator[tuple[str, str]]:
    """Yield the name and the part of each sheet that is not hidden."""
    links = parse_xml(package, "xl/_rels/workbook.xml.rels")
    parts = {link.get("Id"): posixpath.join("/xl", link.get("Target")) for link in links}
    for sheet in parse_xml(package, "xl/workbook.xml").iterfind(".//{*}sheet"):
        if sheet.get("state", "visible") == "visible":
            link = sheet.xpath("string(@*[local-name() = 'id'])")
            yield sheet.get("name"), posixpath.normpath(parts[link]).lstrip("/")
        else:
            draft.notes.append(f"sheet {sheet.get('name')} is hidden, so it was left out.")


def _survey(package: ZipFile, part: str, name: str, draft: SourceBuilder) -> _Sheet:
    first, number, unsaved, hides_columns = 0, 0, "", False
    hidden: set[int] = set()
    with package.open(part) as markup:
        for _, element in etree.iterparse(markup, tag=("{*}row", "{*}col"), resolve_entities=False):
            is_hidden = element.get("hidden") in _IS_ON
            if element.tag.endswith("col"):
                hides_columns |= is_hidden
                continue

            number = int(element.get("r") or number + 1)
            if is_hidden:
                hidden.add(number)
            elif not first and any(each.text for each in element.iter("{*}v", "{*}t")):
                first = number
            for cell in () if unsaved else (f.getparent() for f in element.iter("{*}f")):
                if cell.get("t") != "str" and not cell.findtext("{*}v"):
                    unsaved = unsaved or cell.get("r") or f"row {number}"
            element.clear()

    if unsaved:
        draft.notes.append(
            f"sheet {name} has formulas with no saved result, first in {unsaved}. "
            "They were left empty: open and save the file in a spreadsheet program."
        )
    if hidden or hides_columns:
        draft.notes.append(
            f"sheet {name} has hidden or filtered rows or columns, which were left out."
        )
    return _Sheet(first, hidden)
