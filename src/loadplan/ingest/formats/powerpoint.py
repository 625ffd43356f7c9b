"""Reads a PowerPoint file through anydoc, a part for each slide that is shown."""

from collections.abc import Iterator
from io import BytesIO
from typing import Any
from uuid import uuid4

from lxml import etree
from pptx import Presentation

from loadplan.ingest.formats import marks
from loadplan.ingest.formats.draft import SourceBuilder
from loadplan.ingest.formats.office import Writer, convert, open_package, plain_text

_RUNNING = "p:nvSpPr/p:nvPr/p:ph[@type='sldNum' or @type='dt' or @type='ftr' or @type='hdr']"


def read_pptx(data: bytes, draft: SourceBuilder) -> None:
    package = open_package(data, draft)
    deck, separator, numbers = Presentation(BytesIO(data)), uuid4().hex, []

    # anydoc does not say where a slide ends, so each is followed by one that holds only a mark.
    order = deck.element.sldIdLst
    originals: list[str] = []
    for number, (slide, entry) in enumerate(list(zip(deck.slides, order, strict=True)), start=1):
        if slide.element.get("show") in ("0", "false"):
            draft.notes.append(f"slide {number} is hidden, so it was left out.")
            order.remove(entry)
            continue
        if slide.element.xpath(".//a:graphicData[contains(@uri, '/ole')]"):
            draft.notes.append(f"slide {number} has an embedded file, which is not read.")

        _arrange(slide)
        _write_formatting(slide.element)
        originals += _plain_texts(slide)
        numbers.append(number)
        marker = deck.slides.add_slide(slide.slide_layout)
        marker.shapes.add_textbox(0, 0, 1, 1).text = separator
        entry.addnext(order[-1])

    saved = BytesIO()
    deck.save(saved)
    document = convert(saved.getvalue(), "pptx")
    text = Writer(document, draft, quotes_are_notes=True).with_notes(document.blocks)
    for number, words in zip(numbers, text.split(separator)[:-1], strict=True):
        draft.add(words.strip(), f"slide {number}")

    draft.originals += originals
    if any(name.startswith("ppt/comments/") for name in package.namelist()):
        draft.notes.append("its comments were left out.")


def _arrange(slide: Any) -> None:
    """Remove hidden shapes and footers, and put the rest in the order in which they are read."""
    for shape in sorted(slide.shapes, key=lambda shape: (shape.top or 0, shape.left or 0)):
        shape.element.getparent().append(shape.element)

    hidden = ".//*[*/p:cNvPr[@hidden='1' or @hidden='true']]"
    for unread in slide.element.xpath(f"{hidden} | .//p:sp[{_RUNNING}]"):
        if unread is not slide.shapes.element:
            unread.getparent().remove(unread)


def _write_formatting(slide: Any) -> None:
    """Write out what a symbol font shows, raised figures, and ticks that are bullets."""
    for font in slide.xpath(".//a:r/a:rPr/a:latin | .//a:r/a:rPr/a:sym"):
        for text in font.getparent().getparent().iterfind("{*}t"):
            # The font for symbols applies only to their own range of codes.
            text.text = "".join(
                marks.in_font(letter, font.get("typeface", ""))
                if (ord(letter) in marks.PRIVATE_CODES) == font.tag.endswith("sym")
                else letter
                for letter in text.text or ""
            )
    for text in slide.xpath(".//a:r[a:rPr/@baseline > 0]/a:t"):
        text.text = marks.raised(text.text or "")

    for bullet in slide.xpath(".//a:p/a:pPr/a:buChar"):
        properties = bullet.getparent()
        font = "".join(each.get("typeface", "") for each in properties.iterfind("{*}buFont"))
        shown = marks.in_font(bullet.get("char", ""), font)
        text = properties.getparent().find("{*}r/{*}t")
        if shown in marks.TICKS and text is not None:
            text.text = f"{shown} {text.text or ''}"


def _plain_texts(slide: Any) -> Iterator[str]:
    yield plain_text(slide.element)
    if slide.has_notes_slide:
        notes = slide.notes_slide.element
        _write_formatting(notes)
        yield from map(plain_text, notes.xpath(f".//p:sp[not({_RUNNING})]"))
    for link in slide.part.rels.values():
        if link.reltype.endswith("/diagramData"):
            parser = etree.XMLParser(resolve_entities=False)
            yield plain_text(etree.fromstring(link.target_part.blob, parser))
