"""Reads HTML and reStructuredText as Markdown.

Closed accordions and tabs are kept. Navigation and text that the page hides are left out. Nothing
is fetched: no linked style sheet, and no `include` or `raw`.
"""

import binascii
import re
from base64 import b64decode
from collections.abc import Iterable, Iterator

import webencodings
from bs4 import BeautifulSoup, Tag
from bs4.dammit import EncodingDetector
from bs4.element import NavigableString
from markdownify import MarkdownConverter

from loadplan.core.documents import Fields
from loadplan.core.errors import InputError
from loadplan.core.fields import ACCESS_FIELDS, parse_fields
from loadplan.ingest.formats import marks
from loadplan.ingest.formats.draft import SourceBuilder, check_length, decode
from loadplan.ingest.formats.page import (
    fields_of,
    leading_headers,
    parse_headers,
    refuse_unread_guards,
)
from loadplan.ingest.formats.records import at
from loadplan.ingest.formats.tables import markdown, with_one_header
from loadplan.ingest.formats.visibility import HEADINGS, keep_what_is_shown

DEEPEST_NESTING = 200

_WIDEST_CELL = 30
_ACCESS_FIELDS = re.compile(f"^({'|'.join(ACCESS_FIELDS)})$", re.IGNORECASE)
_SPHINX_ROLE = re.compile(
    r":(?P<name>[\w:+.-]+):`[~!]?(?P<words>[^`<]*?)\s*(?:<(?P<target>[^`<>#]*)[^`<>]*>)?`"
)
_STRUCK = ("s", "strike", "del")
_PLAIN_BLOCKS = {
    *("address", "aside", "center", "details", "dialog", "fieldset", "figure", "footer", "form"),
    *("header", "legend", "main", "summary"),
}
"""Those that markdownify would run into the words around them."""
_BLOCKS = {
    *("article", "blockquote", "br", "caption", "dd", "div", "dl", "dt", "figcaption", "hr", "li"),
    *("ol", "p", "pre", "section", "table", "tbody", "td", "tfoot", "th", "thead", "tr", "ul"),
    *HEADINGS,
    *_PLAIN_BLOCKS,
}


class _Converter(MarkdownConverter):
    def convert_written_table(self, element: Tag, text: str, parent_tags: set[str]) -> str:
        return f"\n\n{element['text']}\n\n"


_MARKDOWN = _Converter(
    heading_style="atx",
    bullets="-",
    strip=["a", "b", "strong", "i", "em"],
    escape_asterisks=False,
    escape_underscores=False,
    wrap=True,
    wrap_width=None,
)


def read_html(data: bytes, draft: SourceBuilder) -> None:
    add_html(decode_html(data, draft), draft)


def decode_html(data: bytes, draft: SourceBuilder) -> str:
    label = EncodingDetector.find_declared_encoding(data, is_html=True, search_entire_document=True)
    # Labels mean what they do to a browser: Latin-1 is Windows-1252, and GB2312 is GBK.
    declared = None if draft.encoding else webencodings.lookup(label or "")
    return decode(data, draft, ["utf-8", declared.codec_info.name] if declared else [])


def read_rst(data: bytes, draft: SourceBuilder) -> None:
    from docutils.core import publish_parts

    settings = {
        # A document must not pull other files or addresses into the corpus.
        "file_insertion_enabled": False,
        "raw_enabled": False,
        "_disable_config": True,
        "halt_level": 5,
        "warning_stream": False,
        "syntax_highlight": "none",
        "embed_stylesheet": False,
        # These links are made by docutils, and their addresses only repeat their numbers.
        "pep_base_url": "#",
        "rfc_base_url": "#",
    }
    text = decode(data, draft)
    headers, end = leading_headers(text)
    refuse_unread_guards(text, headers)
    draft.add(
        "\n".join(f"{key}: {value}" for key, value in headers.items() if value), syntax="plain"
    )

    html = publish_parts(text[end:], writer="html5", settings_overrides=settings)
    page = BeautifulSoup(html["html_body"], "lxml")
    if not draft.within:
        draft.fields = fields_of(headers, draft.notes) if headers else _rst_fields(page)

    # A directive that only Sphinx knows comes back inside a complaint. Its text is kept.
    for unknown in page.select(".problematic"):
        if role := _SPHINX_ROLE.fullmatch(unknown.get_text()):
            name, words = role["name"].upper(), " ".join(role["words"].split())
            numbered = f"{words} ({name} {role['target']})".removeprefix(" ")
            unknown.replace_with(numbered if (role["target"] or "").isdecimal() else words)
    for complaint in page.select(".system-message"):
        complaint.replace_with(*complaint.select("pre"), "")
    for complaints in page.select(".system-messages"):
        complaints.extract()
    add_html(str(page), draft)


def _rst_fields(page: Tag) -> Fields:
    """Read the field list that opens a document, and show each field on one line."""
    declared = {}
    for fields in page.select("dl.docinfo"):
        pairs = zip(fields.select(":scope > dt"), fields.select(":scope > dd"), strict=False)
        for name, value in pairs:
            declared[name.get_text().rstrip(":")] = " ".join(value.get_text(" ").split())
        lines = BeautifulSoup("", "lxml").new_tag("p")
        for key, said in declared.items():
            lines.extend([f"{key[:1].upper()}{key[1:]}: {said}", Tag(name="br")])
        fields.replace_with(lines)
    with at("its fields"):
        return parse_headers(declared)


def add_html(html: str, draft: SourceBuilder, name: str = "") -> None:
    add_page(BeautifulSoup(html, "lxml"), draft, name)


def add_page(page: BeautifulSoup, draft: SourceBuilder, name: str = "") -> None:
    _check_depth(page)
    title = page.head and page.head.title
    if title is not None and not draft.within:
        draft.title = draft.title or " ".join(title.get_text().split())
    if not draft.within and (declared := page.find_all("meta", {"name": _ACCESS_FIELDS})):
        with at("its meta tags"):
            draft.fields = parse_fields(_meta_values(declared))

    struck_by_style, hides_text = keep_what_is_shown(page)
    if hides_text:
        draft.notes.append("its hidden text was left out.")
    original = "".join(_plain_text(page))

    tags = page.find_all(True)
    _strike([*struck_by_style, *(tag for tag in tags if tag.name in _STRUCK)], page)
    for tag in tags:
        _write_out(tag, draft)
    for table in [tag for tag in tags if tag.name == "table"]:
        _straighten(table)

    draft.add(_MARKDOWN.convert_soup(page).strip(), name)
    draft.originals.append(original)


def _meta_values(tags: Iterable[Tag]) -> dict[str, str]:
    """Return the tags' values by name. Those of one name are joined, so that none is lost."""
    values: dict[str, list[str]] = {}
    for tag in tags:
        values.setdefault(str(tag["name"]).lower(), []).append(str(tag.get("content") or ""))
    return {name: ",".join(dict.fromkeys(each)) for name, each in values.items()}


def _plain_text(tag: Tag) -> Iterator[str]:
    for child in tag.children:
        if isinstance(child, Tag):
            text = "".join(_plain_text(child))
            is_apart = child.name in _BLOCKS or (child.name == "sup" and text[:1].isdigit())
            yield f" {text} " if is_apart else text
        elif type(child) is NavigableString:  # Not a comment.
            yield child


def _write_out(tag: Tag, draft: SourceBuilder) -> None:
    """Write as text what markdownify would lose of an element."""
    match tag.name:
        case "sup" if str(tag.find_previous(string=True))[-1:].isdigit():
            tag.insert(0, "^")  # Or 10 squared would read as 102.
        case "input" if str(tag.get("type")).lower() in ("checkbox", "radio"):
            tag.replace_with(f"{marks.TICKED if tag.has_attr('checked') else marks.UNTICKED} ")
        case "img":
            tag.replace_with(draft.image(_embedded(tag), str(tag.get("alt") or "")))
        case "a" if address := marks.address_after(tag.get_text(), str(tag.get("href", ""))):
            _write_address(tag, address)
        case name if name in _PLAIN_BLOCKS:
            tag.name = "div"


def _write_address(link: Tag, address: str) -> None:
    """Write an address after its link's last word, or after the heading that holds the link."""
    after = link.next_sibling
    if heading := link.find_parent(HEADINGS):
        heading.insert_after(address)
    elif type(after) is NavigableString and (ending := re.match("[a-z]+", after)):
        after.replace_with(f"{ending[0]}{address}{after[ending.end() :]}")
    else:
        link.append(address)


def _strike(tags: list[Tag], page: BeautifulSoup) -> None:
    """Put one pair of marks round each struck-out stretch. Markdown's cannot span blocks."""
    struck = {id(tag) for tag in tags}
    outermost = [tag for tag in tags if struck.isdisjoint(map(id, tag.parents))]
    for tag in tags:
        tag.name = "span" if tag.name in _STRUCK else tag.name

    waiting = list({id(tag): tag for tag in outermost}.values())
    while waiting:
        tag = waiting.pop()
        if tag.find(list(_BLOCKS)) is None:
            mark = page.new_tag("s")
            mark.extend(list(tag.contents))
            tag.append(mark)
            continue
        for child in list(tag.children):
            if isinstance(child, Tag):
                waiting.append(child)
            elif child.get_text().strip():
                child.wrap(page.new_tag("s"))


def _check_depth(page: Tag) -> None:
    level = [page]
    for _ in range(DEEPEST_NESTING):
        level = [child for tag in level for child in tag.children if isinstance(child, Tag)]
    if level:
        raise InputError(f"its elements are nested over {DEEPEST_NESTING} deep. Simplify it.")


def _embedded(picture: Tag) -> bytes:
    """Return an image that the page itself holds. Nothing is fetched."""
    _, _, encoded = str(picture.get("src") or "").partition(";base64,")
    try:
        return b64decode(encoded)
    except (binascii.Error, ValueError):
        return b""


def _straighten(table: Tag) -> None:
    """Make a table one that Markdown can hold, or plain blocks if it is only a layout."""
    rows = [row for row in table.select("tr") if row.find_parent("table") is table]
    cells = [row.find_all(["td", "th"], recursive=False) for row in rows]
    if table.select_one("table") or all(len(row) < 2 for row in cells):
        for tag in [table, *rows, *(cell for row in cells for cell in row)]:
            tag.name = "div"
        return

    # A merged cell is repeated in each place that it covers, so that no value loses its label.
    grid: list[list[str]] = []
    spanning: dict[int, tuple[str, int]] = {}
    size = 0
    for own in cells:
        row: list[str] = []
        waiting = own[::-1]
        while waiting or len(row) in spanning:
            if len(row) in spanning:
                (text, left), width = spanning.pop(len(row)), 1
            else:
                cell = waiting.pop()
                cell.name = "div"
                text, left = _MARKDOWN.convert_soup(cell).strip(), _span(cell, "row")
                width = min(_span(cell, "col"), _WIDEST_CELL)
            for _ in range(width):
                spanning |= {len(row): (text, left - 1)} if left > 1 else {}
                row.append(text)
            size += (len(text) + 3) * width
        check_length(size)
        grid += [row] if row else []

    written = Tag(name="written-table")
    written["text"] = markdown(with_one_header(grid))
    # In place, since replacing an element takes a search through its siblings.
    captions = table.find_all("caption", recursive=False)
    table.clear()
    table.name = "div"
    table.extend([*captions, written])


def _span(cell: Tag, direction: str) -> int:
    span = str(cell.get(f"{direction}span") or "").strip()
    return max(1, int(span)) if span.isdecimal() and len(span) < 5 else 1
