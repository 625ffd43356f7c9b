"""Reduces a web page to what its reader can see or open, by its attributes and its own styles."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

import tinycss2
from bs4 import Tag
from soupsieve import SelectorSyntaxError

from loadplan.ingest.formats.marks import TICKS

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")

_NO_CONTENT = {
    *("title", "script", "style", "template", "noscript", "iframe", "svg", "select"),
    *("nav", "rt", "rp"),
}
"""Not "head", in which the parser leaves the start of a page that has no body tag."""
_NAVIGATION_ROLES = ("navigation", "banner", "contentinfo", "search", "menu", "menubar")
_ARTICLES = ("main", "article", "section", "blockquote")
_SKIP_LINK = re.compile(r"\s*(skip|jump) to ", re.IGNORECASE)
_FOR_SCREEN_READERS = {"sr-only", "visually-hidden", "visuallyhidden", "screen-reader-text"}
_STRIKING = {"line-through", "text-decoration-line-through", "strikethrough", "strike"}

_OPENS = ("aria-controls", "data-target", "data-bs-target")
_PANEL = re.compile(
    r"\bcollaps|accordion|\btabs?[_-]*(?:pane|content|body)|faq|\banswer\b", re.IGNORECASE
)
_ICONS = {
    "✓": re.compile(r"\b(?:check|checkmark|tick)\b"),
    "✗": re.compile(r"\b(?:cross|times|xmark|close|x)\b"),
}
_MOST_IN_AN_ICON = 8
_LONGEST_ICON_NAME = 200

_NOTHING = re.compile(r"0*\.?0+([a-z]*|%)")
_FAR_OFF = re.compile(r"-\d{4,}[a-z]*")
_EFFECTS = {
    "display": re.compile("none"),
    "visibility": re.compile("hidden|collapse"),
    "color": re.compile("transparent"),
    "opacity": _NOTHING,
    "font-size": _NOTHING,
    "left": _FAR_OFF,
    "top": _FAR_OFF,
    "text-indent": _FAR_OFF,
    "text-decoration": re.compile(".*line-through.*"),
    "vertical-align": re.compile("super"),
}
"""The values with which a property hides an element, strikes it out or raises it."""
_FOLDING = {"display", "visibility", "opacity"}


def keep_what_is_shown(page: Tag) -> tuple[list[Tag], bool]:
    """Remove all else. Return the struck-out elements, and whether any text was hidden."""
    effects = _effects(page)
    tags = page.find_all(True)
    panels = _open_panels(tags)
    stand_ins = _name_icons(tags)

    struck, hidden = [], []
    for tag in tags:
        applied = effects.get(id(tag), set())
        classes = _classes(tag)
        if "text-decoration" in applied or not _STRIKING.isdisjoint(classes):
            struck.append(tag)
        if "vertical-align" in applied and tag.name == "span":
            tag.name = "sup"

        # A page that hides all of itself does so only until its script has run.
        if tag.name in ("html", "body") or id(tag) in stand_ins:
            continue
        hiding = applied - {"text-decoration", "vertical-align"}
        is_folded = hiding or tag.has_attr("hidden") or tag.get("aria-hidden") in ("true", "True")
        if _is_furniture(tag, classes):
            tag.extract()
        elif hiding - _FOLDING or (is_folded and id(tag) not in panels and not _is_panel(tag)):
            hidden.append(tag)

    hides_text = any(_has_words(tag) and _is_in(tag, page) for tag in hidden)
    for tag in hidden:
        tag.extract()
    return struck, hides_text


def _has_words(tag: Tag) -> bool:
    return bool(re.search(r"\w", tag.get_text()))


def _is_in(tag: Tag, page: Tag) -> bool:
    return any(parent is page for parent in tag.parents)


def _is_furniture(tag: Tag, classes: Iterable[str]) -> bool:
    """Say whether an element is code, navigation or a control, and so no part of the text."""
    if tag.name in _NO_CONTENT or tag.get("role") in _NAVIGATION_ROLES:
        return True
    if "headerlink" in classes or not _FOR_SCREEN_READERS.isdisjoint(classes):
        return True

    match tag.name:
        case "dialog":
            return not tag.has_attr("open")
        case "button":  # An accordion's question is a button.
            return not tag.find_parent([*HEADINGS, "dt"])
        case "header" | "footer":
            return not (tag.find_parent(_ARTICLES) or tag.find("h1"))
        case "a":
            return str(tag.get("href")).startswith("#") and bool(_SKIP_LINK.match(tag.get_text()))
    return False


def _is_panel(tag: Tag) -> bool:
    """Say whether a hidden element is marked as a closed tab or part of an accordion."""
    if tag.get("role") == "tabpanel" or tag.get("hidden") == "until-found":
        return True
    is_marked = _PANEL.search(" ".join(_classes(tag)))
    return bool(is_marked)


def _open_panels(tags: list[Tag]) -> set[int]:
    """Return the ids of the elements that a control opens, and keep each control's label."""
    named = {str(tag["id"]): tag for tag in tags if tag.has_attr("id")}
    panels = set()
    for control in tags:
        is_toggle = control.has_attr("aria-expanded") or control.get("role") == "tab"
        is_toggle |= control.has_attr("data-toggle") or control.has_attr("data-bs-toggle")
        keys = (*_OPENS, "href") if is_toggle else _OPENS
        names = " ".join(str(control.get(key, "")) for key in keys).replace("#", "").split()
        opened = [named[name] for name in names if name in named]

        if not opened and (is_toggle or control.name == "button"):
            heading = control.parent if control.parent and control.parent.name in HEADINGS else None
            after = (heading or control).find_next_sibling()
            opened = [after] if after and (is_toggle or heading or _follows_question(after)) else []
        if not opened or control.has_attr("aria-haspopup"):
            continue

        panels |= {id(panel) for panel in opened}
        if control.name == "button":
            control.name = "span" if control.find_parent(HEADINGS) else "div"
        if control.get("role") == "tab" and not any(p is control for p in opened[0].parents):
            control.name = "div"
            opened[0].insert(0, control.extract())
    return panels


def _follows_question(panel: Tag) -> bool:
    """Say whether the button before an element is, by its words or its class, an accordion's."""
    button = panel.find_previous_sibling()
    assert button is not None
    return button.get_text().rstrip().endswith("?") or _is_panel(button) or _is_panel(panel)


def _name_icons(tags: list[Tag]) -> set[int]:
    """Give words to icons in cells and lists. Return the ids of elements that stand for one."""
    stand_ins = set()
    for holder in (tag for tag in tags if tag.name in ("td", "th", "li")):
        inner = holder.find_all(True, limit=_MOST_IN_AN_ICON)
        spoken = [tag for tag in inner if not _FOR_SCREEN_READERS.isdisjoint(_classes(tag))]
        if spoken and holder.name != "li" and _is_all_of(holder, spoken[0]):
            stand_ins.add(id(spoken[0]))
            continue

        for icon in inner:
            if words := _icon_words(icon, is_alone=holder.name != "li"):
                icon.name, icon.attrs, icon.string = "span", {}, f" {words} "
                stand_ins.add(id(icon))
                break
    return stand_ins


def _classes(tag: Tag) -> list[str]:
    return tag.get_attribute_list("class")


def _is_all_of(holder: Tag, inner: Tag) -> bool:
    return holder.get_text().strip() == inner.get_text().strip()


def _icon_words(icon: Tag, is_alone: bool) -> str:
    """Return what an icon says: its tick, its label, or the tick or cross that it is named for."""
    if icon.name not in ("i", "span", "svg", "img") or icon.get("alt"):
        return ""
    text = icon.get_text().strip()
    if text.rstrip("\ufe0f") in TICKS:
        return text

    is_glyph = "material-" in " ".join(_classes(icon))
    if text and not is_glyph and icon.name != "svg":
        return ""
    label = str(icon.get("aria-label") or icon.get("title") or ("" if is_glyph else text))
    if label and is_alone:
        return label

    addresses = [each.get("href") or each.get("xlink:href") for each in icon.find_all("use")]
    names = [*_classes(icon), text, str(icon.get("src", ""))[:_LONGEST_ICON_NAME], *addresses]
    described = re.sub(r"_|\b\w+-x-\w+|;base64,.*", " ", " ".join(map(str, names)).lower())
    return next((mark for mark, pattern in _ICONS.items() if pattern.search(described)), "")


def _effects(page: Tag) -> dict[int, set[str]]:
    """Return the properties that hide or strike each element, by its id. Later rules win."""
    effects: dict[int, set[str]] = {}
    for tags, declarations in _styles(page):
        for name, value in declarations:
            for tag in tags:
                applied = effects.setdefault(id(tag), set())
                if _applies(tag, name, value):
                    applied.add(name)
                else:
                    applied.discard(name)
    return effects


def _applies(tag: Tag, name: str, value: str) -> bool:
    if not _EFFECTS[name].fullmatch(value):
        return False
    # Layouts set a size of nothing on a box, and the real size on what it holds.
    return not (name == "font-size" and tag.select_one("[style*=font-size], [class]"))


def _styles(page: Tag) -> Iterator[tuple[list[Tag], list[tuple[str, str]]]]:
    """Yield the page's own rules in order, each with its elements. Nothing is fetched."""
    in_use = set()
    for sheet in page.find_all("style", media=lambda media: media != "print"):
        for rule in tinycss2.parse_stylesheet(sheet.string or ""):
            if rule.type != "qualified-rule":
                continue

            # Matching is slow, and a rule can only undo what an earlier one did.
            declared = _declarations(rule.content)
            in_use |= {name for name, value in declared if _EFFECTS[name].fullmatch(value)}
            if any(name in in_use for name, _ in declared):
                with suppress(SelectorSyntaxError, NotImplementedError):
                    yield list(page.select(tinycss2.serialize(rule.prelude))), declared

    for tag in page.find_all(style=True):
        yield [tag], _declarations(tag["style"])


def _declarations(block: Any) -> list[tuple[str, str]]:
    declared = (e for e in tinycss2.parse_blocks_contents(block) if e.type == "declaration")
    named = ((each.lower_name.removesuffix("-line"), each.value) for each in declared)
    return [
        (name, tinycss2.serialize(value).strip().lower())
        for name, value in named
        if name in _EFFECTS
    ]
