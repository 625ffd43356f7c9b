"""Reduces a web page to what its reader can see or open, by its attributes and its own styles."""

import re
from collections.abc import Iterable, Iterator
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
_MENUS = {"headerlink", "dropdown-menu"}
_ARTICLES = ("main", "article", "section", "blockquote")
_SKIP_LINK = re.compile(r"\s*(skip|jump) to ", re.IGNORECASE)
_FOR_SCREEN_READERS = {"sr-only", "visually-hidden", "visuallyhidden", "screen-reader-text"}
_STRIKING = {"line-through", "text-decoration-line-through", "strikethrough", "strike"}

_OPENS = ("aria-controls", "data-target", "data-bs-target")
_PANEL = re.compile(
    r"\bcollaps|accordion|\btabs?[_-]*(?:pane|content|body)|faq|\banswer\b", re.IGNORECASE
)
_STATE = re.compile(
    r":checked|:target|\[open\]|\[aria-expanded=.?true.?\]"
    r"|\.(?:is-)?(?:open|opened|active|show|expanded)(?![\w-])"
)
"""What a selector has if its rule applies only once something has been opened."""
_ICONS = {
    "✓": re.compile(r"\b(?:check|checkmark|tick)\b"),
    "✗": re.compile(
        r"\b(?:cross|times|xmark|close|x-mark|x-circle|(?:bi|icon|lucide|feather)-x)\b"
    ),
}
_LONGEST_ICON_LABEL = 60
_ICON_TAGS = ("i", "span", "svg", "img")
_CELLS = ("td", "th")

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
Declarations = list[tuple[str, str]]
Rule = tuple[str, Declarations]
"""A selector, and what it sets."""

_FOLDING = {"display", "visibility", "opacity"}


def keep_what_is_shown(page: Tag) -> tuple[list[Tag], bool]:
    """Remove all else. Return the struck-out elements, and whether any text was hidden."""
    rules = list(_rules(page))
    effects = _effects(page, rules)
    tags = page.find_all(True)
    panels = _open_panels(tags) | _shown_in_some_state(page, rules)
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
    if not _MENUS.isdisjoint(classes) or not _FOR_SCREEN_READERS.isdisjoint(classes):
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

        if not opened and (is_toggle or control.name == "button" or control.has_attr("onclick")):
            heading = control.parent if control.parent and control.parent.name in HEADINGS else None
            after = (heading or control).find_next_sibling()
            if after and (is_toggle or heading or _is_question(control) or _is_panel(after)):
                opened = [after]
        if not opened or control.has_attr("aria-haspopup"):
            continue

        panels |= {id(panel) for panel in opened}
        if control.name == "button":
            control.name = "span" if control.find_parent(HEADINGS) else "div"
        if control.get("role") == "tab" and not any(p is control for p in opened[0].parents):
            control.name = "div"
            opened[0].insert(0, control.extract())
    return panels


def _is_question(control: Tag) -> bool:
    """Say whether a control is, by its words or its class, that of an accordion."""
    return control.get_text().rstrip().endswith("?") or _is_panel(control)


def _shown_in_some_state(page: Tag, rules: list[Rule]) -> set[int]:
    """Return the ids of the elements that a rule shows once something is opened or ticked."""
    shown = set()
    for selector, declared in rules:
        if dict(declared).get("display", "none") == "none":
            continue
        for each in filter(_STATE.search, selector.split(",")):
            # A rule that ends in a bare state, such as ".active", would match every element.
            if _STATE.sub("", each.split()[-1]):
                shown |= set(map(id, _select(page, _STATE.sub(":is(*)", each))))
    return shown


def _name_icons(tags: list[Tag]) -> set[int]:
    """Give words to icons such as ticks. Return the ids of the elements that stand for one."""
    spoken = [tag for tag in tags if _is_label_of_icon(tag)]
    labelled = {id(tag.parent) for tag in spoken}

    stand_ins = {id(tag) for tag in spoken}
    for icon in tags:
        if icon.name in _ICON_TAGS and id(icon.parent) not in labelled:
            words = _icon_words(icon)
            if words and not icon.find_parent("button"):
                icon.name, icon.attrs, icon.string = "span", {}, f"{words} "
                stand_ins.add(id(icon))
    return stand_ins


def _classes(tag: Tag) -> list[str]:
    return tag.get_attribute_list("class")


def _is_label_of_icon(tag: Tag) -> bool:
    """Say whether an element's words, meant for screen readers, are all that its place says."""
    if _FOR_SCREEN_READERS.isdisjoint(_classes(tag)) or tag.parent is None:
        return False
    words = tag.get_text().strip()
    if len(words) > _LONGEST_ICON_LABEL or tag.parent.get_text().strip() != words:
        return False
    has_icon = len(tag.parent.find_all(_ICON_TAGS, limit=2)) > 1 and tag.parent.name != "a"
    return has_icon or tag.find_parent(_CELLS) is not None


def _icon_words(icon: Tag) -> str:
    """Return what an icon says: its tick, its label, or the tick or cross that it is named for."""
    classes = " ".join(_classes(icon))
    is_glyph = "material-" in classes  # Its font draws a word as a picture.
    if icon.get("alt") or (icon.name != "svg" and len(icon.contents) > 1):
        return ""
    text = icon.get_text().strip()
    if text.rstrip("\ufe0f") in TICKS:
        return text
    if text and not is_glyph and icon.name != "svg":
        return ""

    label = str(icon.get("aria-label") or icon.get("title") or ("" if is_glyph else text))
    if 0 < len(label) <= _LONGEST_ICON_LABEL and icon.find_parent(_CELLS):
        return label

    addresses = [each.get("href") or each.get("xlink:href") for each in icon.find_all("use")]
    file = str(icon.get("src", "")).partition(",")[0].rpartition("/")[2]
    file = file if file and icon.find_parent(_CELLS) else ""  # Elsewhere it may be a photo.
    name = " ".join(map(str, [classes, text if is_glyph else "", file, *addresses])).lower()
    name = name.replace("_", " ")
    mark = next((mark for mark, pattern in _ICONS.items() if pattern.search(name)), "")
    return "" if mark and icon.find_parent("a") else mark


def _effects(page: Tag, rules: list[Rule]) -> dict[int, set[str]]:
    """Return the properties that take effect on each element, by its id. Later rules win."""
    effects: dict[int, set[str]] = {}
    for tags, declarations in _styles(page, rules):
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


def _rules(page: Tag) -> Iterator[Rule]:
    """Yield the rules of the page's own style sheets. Linked ones are not fetched."""
    for sheet in page.find_all("style", media=lambda media: media != "print"):
        for rule in tinycss2.parse_stylesheet(sheet.string or ""):
            if rule.type == "qualified-rule":
                yield tinycss2.serialize(rule.prelude), _declarations(rule.content)


def _styles(page: Tag, rules: list[Rule]) -> Iterator[tuple[list[Tag], Declarations]]:
    """Yield the elements of each rule that matters, and then each element that has a style."""
    in_use = set()
    for selector, declared in rules:
        # Matching is slow, and a rule can only undo what an earlier one did.
        in_use |= {name for name, value in declared if _EFFECTS[name].fullmatch(value)}
        if any(name in in_use for name, _ in declared):
            yield _select(page, selector), declared

    for tag in page.find_all(style=True):
        yield [tag], _declarations(tag["style"])


def _select(page: Tag, selector: str) -> list[Tag]:
    try:
        return list(page.select(selector))
    except (SelectorSyntaxError, NotImplementedError):
        return []


def _declarations(block: Any) -> Declarations:
    declared = (e for e in tinycss2.parse_blocks_contents(block) if e.type == "declaration")
    named = ((each.lower_name.removesuffix("-line"), each.value) for each in declared)
    return [
        (name, tinycss2.serialize(value).strip().lower())
        for name, value in named
        if name in _EFFECTS
    ]
