"""Reads HTML and reStructuredText as Markdown, without what a reader of the page does not see."""

import binascii
import re
from base64 import b64decode
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import tinycss2
import webencodings
from bs4 import BeautifulSoup, Tag
from bs4.dammit import EncodingDetector
from markdownify import MarkdownConverter
from soupsieve import SelectorSyntaxError

from loadplan.core.documents import Fields
from loadplan.core.errors import InputError
from loadplan.core.fields import parse_fields
from loadplan.ingest.formats.draft import SourceBuilder, check_length
from loadplan.ingest.formats.headers import fields_of, leading_headers, refuse_unread_guards
from loadplan.ingest.formats.records import at
from loadplan.ingest.formats.tables import markdown, with_one_header
from loadplan.ingest.formats.text import decode

DEEPEST_NESTING = 200

_WIDEST_CELL = 30
_UNSEEN = (
    "head, script, style, template, noscript, iframe, svg, select, dialog:not([open]), "
    "button:not(:is(h1, h2, h3, h4, h5, h6, dt) *), "  # An accordion's question is a button.
    "[hidden], [aria-hidden=true i], .sr-only, .visually-hidden"
)
_NAVIGATION = (
    "nav, [role=navigation], [role=banner], [role=contentinfo], [role=search], .headerlink, "
    ":is(header, footer):not(:is(main, article, section, blockquote) *, :has(h1))"
)
_ACCESS_FIELDS = "meta[name=roles i], meta[name=tenant i], meta[name=sensitivity i]"
_SKIP_LINK = re.compile(r"\s*(skip|jump) to ", re.IGNORECASE)
_SPHINX_ROLE = re.compile(
    r":(?P<name>[\w:+.-]+):`[~!]?(?P<words>[^`<]*?)\s*(?:<(?P<target>[^`<>#]*)[^`<>]*>)?`"
)
_NOTHING = re.compile(r"0*\.?0+([a-z]*|%)")
_FAR_OFF = re.compile(r"-\d{4,}[a-z]*")
_HIDING = {
    "display": re.compile("none"),
    "visibility": re.compile("hidden|collapse"),
    "color": re.compile("transparent"),
    "opacity": _NOTHING,
    "font-size": _NOTHING,
    "left": _FAR_OFF,
    "top": _FAR_OFF,
    "text-indent": _FAR_OFF,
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
    # As browsers do, a declared Latin-1 is taken for Windows-1252.
    declared = webencodings.lookup(
        EncodingDetector.find_declared_encoding(data, is_html=True) or ""
    )
    likely = ["utf-8", declared.codec_info.name] if declared and not draft.encoding else []
    add_html(decode(data, draft, likely), draft)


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
    _drop(page.select(".system-messages"))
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
        return parse_fields(declared)


def add_html(html: str, draft: SourceBuilder, name: str = "") -> None:
    page = BeautifulSoup(html, "lxml")
    _check_depth(page)
    title = page.select_one("head title")
    if title is not None and not draft.within:
        draft.title = draft.title or " ".join(title.get_text().split())
    if not draft.within and (declared := page.select(_ACCESS_FIELDS)):
        with at("its meta tags"):
            draft.fields = parse_fields({tag["name"]: tag.get("content") for tag in declared})

    _drop([*_hidden_by_style(page), *page.select(_UNSEEN), *page.select(_NAVIGATION)])
    _drop([link for link in page.select("a[href^='#']") if _SKIP_LINK.match(link.get_text())])

    # Or 10 squared would read as 102.
    for raised in page.select("sup"):
        if str(raised.previous_element)[-1:].isdigit():
            raised.insert(0, "^")
    for box in page.select("input[type=checkbox i], input[type=radio i]"):
        box.replace_with("☒ " if box.has_attr("checked") else "☐ ")
    for struck in page.select("strike"):
        struck.name = "s"
    for picture in page.select("img"):
        picture.replace_with(draft.image(_embedded(picture), str(picture.get("alt") or "")))
    for table in page.select("table"):
        _straighten(table)
    draft.add(_MARKDOWN.convert_soup(page).strip(), name)


def _check_depth(page: Tag) -> None:
    level = [page]
    for _ in range(DEEPEST_NESTING):
        level = [child for tag in level for child in tag.children if isinstance(child, Tag)]
    if level:
        raise InputError(f"its elements are nested over {DEEPEST_NESTING} deep. Simplify it.")


def _drop(tags: list[Tag]) -> None:
    for tag in tags:
        # A page that hides all of itself does so only until its script has run.
        if tag.name not in ("html", "body"):
            tag.extract()


def _hidden_by_style(page: Tag) -> list[Tag]:
    """Follow the page's own styles in order. Linked sheets are not fetched."""
    hidden: dict[tuple[int, str], Tag] = {}
    for tags, declarations in _styles(page):
        for name, value in declarations:
            for tag in tags:
                if _hides(tag, name, value):
                    hidden[id(tag), name] = tag
                else:
                    hidden.pop((id(tag), name), None)
    return list(hidden.values())


def _hides(tag: Tag, name: str, value: str) -> bool:
    # Layouts set a size of nothing on a box, and the real size on what it holds.
    if name == "font-size" and tag.select_one("[style*=font-size], [class]"):
        return False
    return bool(_HIDING[name].fullmatch(value))


def _styles(page: Tag) -> Iterator[tuple[list[Tag], list[tuple[str, str]]]]:
    hiding_seen = set()
    for sheet in page.select("style:not([media=print])"):
        for rule in tinycss2.parse_stylesheet(sheet.get_text()):
            if rule.type != "qualified-rule":
                continue

            # Matching is slow, and a rule can only reveal what an earlier one hid.
            declared = _declarations(rule.content)
            hiding_seen |= {name for name, value in declared if _HIDING[name].fullmatch(value)}
            if any(name in hiding_seen for name, _ in declared):
                with suppress(SelectorSyntaxError, NotImplementedError):
                    yield list(page.select(tinycss2.serialize(rule.prelude))), declared

    for tag in page.select("[style]"):
        yield [tag], _declarations(tag["style"])


def _declarations(block: Any) -> list[tuple[str, str]]:
    return [
        (each.lower_name, tinycss2.serialize(each.value).strip().lower())
        for each in tinycss2.parse_blocks_contents(block)
        if each.type == "declaration" and each.lower_name in _HIDING
    ]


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
    table.replace_with(*table.select(":scope > caption"), written)


def _span(cell: Tag, direction: str) -> int:
    span = str(cell.get(f"{direction}span") or "").strip()
    return max(1, int(span)) if span.isdecimal() and len(span) < 5 else 1
