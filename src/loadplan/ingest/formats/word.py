"""Reads a Word file through anydoc, after writing out as text what anydoc would lose.

Clause numbers, tick boxes, equations, footnotes and tracked insertions are kept. Hidden and deleted
text, comments, headers and footers are left out.
"""

import re
from collections.abc import Iterator
from typing import Any

from lxml import etree

from loadplan.ingest.formats import marks
from loadplan.ingest.formats.draft import SourceBuilder
from loadplan.ingest.formats.office import (
    Writer,
    convert,
    open_package,
    parse_xml,
    plain_text,
    rewritten,
)

_NAMESPACE = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_W = f"{{{_NAMESPACE}}}"
_BODY = re.compile(r"word/(document\d*|footnotes|endnotes)\.xml")
_DIAGRAM = re.compile(r"word/diagrams/data\d*\.xml")
_IS_ON = "not(@w:val='0' or @w:val='false' or @w:val='off')"
_IS_SYMBOLS = "(@w:ascii | @w:hAnsi)[. = 'Symbol' or contains(., 'dings')]"


def read_docx(data: bytes, draft: SourceBuilder) -> None:
    package = open_package(data, draft)
    names = package.namelist()
    styles = parse_xml(package, "word/styles.xml")
    numbering = parse_xml(package, "word/numbering.xml")
    bodies = {name: parse_xml(package, name) for name in names if _BODY.fullmatch(name)}

    _keep_ticks_on_bullets(numbering)
    for body in bodies.values():
        _remove_hidden_text(body, styles, draft)
        _write_symbol_fonts(body, styles)
        _write_symbols(body)
        _write_raised_text(body, styles)
        _join_split_words(body)
        if next(body.iter(f"{_W}object", f"{_W}altChunk"), None) is not None:
            draft.notes.append("it has an embedded file, which is not read.")

    document = convert(rewritten(package, {**bodies, "word/numbering.xml": numbering}), "docx")
    draft.add(Writer(document, draft).with_notes(document.blocks))

    diagrams = [parse_xml(package, name) for name in names if _DIAGRAM.fullmatch(name)]
    draft.originals += map(plain_text, [*bodies.values(), *diagrams])
    if len(parse_xml(package, "word/comments.xml")):
        draft.notes.append("its comments were left out.")


def _find(within: Any, path: str) -> Any:
    return within.xpath(path, namespaces={"w": _NAMESPACE})


def _formatted(body: Any, styles: Any, name: str, test: str) -> Iterator[tuple[Any, Any]]:
    """Yield each run whose property passes a test, with that property: its own or its style's."""
    for own in _find(body, f"descendant::w:{name}[{test}][parent::w:rPr/parent::w:r]"):
        yield own.getparent().getparent(), own

    by_style = {
        _find(each, "string(../../@w:styleId)"): each
        for each in _find(styles, f"w:style/w:rPr/w:{name}[{test}]")
    }
    for use in list(body.iter(f"{_W}rStyle", f"{_W}pStyle")) if by_style else ():
        if (inherited := by_style.get(use.get(f"{_W}val"))) is not None:
            runs = f"(../parent::w:r | ../parent::w:p/w:r)[not(w:rPr/w:{name})]"
            yield from ((run, inherited) for run in _find(use, runs))


def _remove_hidden_text(body: Any, styles: Any, draft: SourceBuilder) -> None:
    hidden = dict(_formatted(body, styles, "vanish", _IS_ON))
    if any(run.findtext(f"{_W}t", "").strip() for run in hidden):
        draft.notes.append("its hidden text was left out.")
    for run in hidden:
        run.getparent().remove(run)


def _write_symbol_fonts(body: Any, styles: Any) -> None:
    for run, fonts in dict(_formatted(body, styles, "rFonts", _IS_SYMBOLS)).items():
        font = fonts.get(f"{_W}ascii") or fonts.get(f"{_W}hAnsi")
        for text in run.iterfind(f"{_W}t"):
            text.text = marks.in_font(text.text or "", font)


def _write_raised_text(body: Any, styles: Any) -> None:
    for run in dict(_formatted(body, styles, "vertAlign", "@w:val = 'superscript'")):
        for text in run.iterfind(f"{_W}t"):
            text.text = marks.raised(text.text or "")


def _write_symbols(body: Any) -> None:
    """Write out the characters that Word keeps as elements, and the older kind of tick box."""
    for hyphen in list(body.iter(f"{_W}noBreakHyphen")):
        _become_text(hyphen, "-")
    for tab in list(body.iter(f"{_W}ptab")):
        _become_text(tab, " ")
    for symbol in list(body.iter(f"{_W}sym")):
        letter = chr(int(symbol.get(f"{_W}char", "FFFD"), 16))
        _become_text(symbol, marks.in_font(letter, symbol.get(f"{_W}font", "")))

    for box in list(body.iter(f"{_W}checkBox")):
        ticked = _find(box, f"w:checked[{_IS_ON}] | self::*[not(w:checked)]/w:default[{_IS_ON}]")
        for run in _find(box, "ancestor::w:r[1]"):
            run.addprevious(added := etree.Element(run.tag))
            etree.SubElement(added, f"{_W}t").text = marks.TICKED if ticked else marks.UNTICKED


def _become_text(element: Any, words: str) -> None:
    element.clear()
    element.tag, element.text = f"{_W}t", words
    element.set("{http://www.w3.org/XML/1998/namespace}space", "preserve")


def _join_split_words(body: Any) -> None:
    """Put words with furigana, and the letter of a drop cap, back into their sentences."""
    for ruby in list(body.iter(f"{_W}ruby")):
        ruby.getparent().replace(ruby, text := etree.Element(ruby.tag))
        _become_text(text, "".join(_find(ruby, "w:rubyBase//w:t/text()")))

    for capital in _find(body, "descendant::w:framePr[@w:dropCap != 'none']/../parent::w:p"):
        for rest in _find(capital, "following-sibling::w:p[1]"):
            start = len(rest.findall(f"{_W}pPr"))
            rest[start:start] = capital.findall(f"{_W}r")


def _keep_ticks_on_bullets(numbering: Any) -> None:
    """Make a list whose bullet is a tick or a box a numbered one, whose label anydoc keeps."""
    for label in _find(numbering, "//w:lvl[w:numFmt/@w:val = 'bullet']/w:lvlText[@w:val]"):
        font = _find(label, "string(../w:rPr/w:rFonts/@w:ascii)")
        if (bullet := marks.in_font(label.get(f"{_W}val"), font)) in marks.TICKS:
            label.set(f"{_W}val", bullet)
            label.getparent().find(f"{_W}numFmt").set(f"{_W}val", "decimal")
