"""Makes addresses in Markdown or HTML inert, so that a front end neither fetches nor links them.

An inert address can still be read: `https[:]//example[.]com/page`.
"""

import html
import json
import re
from bisect import bisect
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, NamedTuple

from loadplan.core.values import structured

IsKnown = Callable[[str], bool]

_HOST = r"(?:[a-z\d-]{1,63}\.){1,10}"
_ENDING = r"(?-i:com|net|org|info|biz|io|co|ai|app|dev|xyz|me|ru|cn|example)"
_ADDRESS_START = rf"""
      (?<![a-z])[a-z]{{2,12}}://(?=\S) | (?:https?|mailto):(?=[^\s*]) | www\.(?=\w)
    | (?<![\w.@/\]-])(?://(?={_HOST}\w)
    | (?={_HOST}(?:[a-z]{{2,24}}(?:/[^\s?]{{0,200}})?\?\w+=
                 | {_ENDING}/\w | [a-z\d-]+\.{_ENDING}\b(?!\.\w))))
"""
_ADDRESS_CHARACTER = r"[^\s<>\"`|\[\]\u2000-\u206f\u3000-\u303f\uff00-\uff65]"
_FETCHING_ATTRIBUTES = (
    "src|srcset|srcdoc|imagesrcset|href|action|formaction|data|poster|background|ping|content|"
    "style|values|to|on[a-z]{4,20}"
)
_FLAGS = re.VERBOSE | re.IGNORECASE
_STARTS = re.compile(_ADDRESS_START, _FLAGS)
_PLACES = re.compile(
    rf"""
      \](?P<inline>\()
      (?:\s*+(?P<target>(?:[^\s()]|\([^\s()]*+\))++)(?=(?:\s+"[^"\n]*")?\s*\)))?
    | \](?P<definition>:)[\s>]*+(?P<defined>(?=\S{{0,20}}[/\\&]|<?[a-z]+:\S)[^\s\]]*+\]?)
    | (?P<element><)(?=script|style)
    | (?P<tag><)(?=[a-z])
    | (?<=[\s"'/:])(?P<name>{_FETCHING_ATTRIBUTES})[\s>]*+(?P<equals>=)
      (?=\s*+(?P<value>"[^"]*+"|'[^']*+'|[^\s>]*+))
    | (?P<bare>(?:{_ADDRESS_START}){_ADDRESS_CHARACTER}*+)
    """,
    _FLAGS,
)
_AUTHORITY = re.compile(r"[^/?#]*(?:/+[^/?#]*)?")
_OPENING = re.compile(r"^(?:mailto|tel):|^(?:(?:https?:)?//)?(?:www\.)?", re.IGNORECASE)
_CLOSING = re.compile(r"[.,;:!?)'*_~/]{0,4}$")
_NEVER_IN_AN_ADDRESS = re.compile(r"[\s<>\"`]")
_RUNS_ON = re.compile(r"(?:\]\([^\s()]*\)|[^\s<\w]|_)*+\w")
"""Words that follow an address with no space between. A renderer would link them too."""
_ESCAPED_WORD = re.compile(r"(?<!\S)\S*?(?:&#?\w+;|\\[^\w\s])\S*")
_BACKSLASH = re.compile(r"\\(?=[^\w\s])")
_UNFINISHED_WORD = re.compile(r"(?<![!-~])(?:[!-~]*\]:[\s>]+)?[!-~]*+\Z")
_MAY_MATTER = re.compile(r"[:/(=<&\\]|\.\w")
_WORD = re.compile(r"[^\s`]+")
_MOST_PASSES = 8


class _Edit(NamedTuple):
    start: int
    end: int
    text: str


def stands_in(address: str, text: str) -> bool:
    """Say whether a text holds an address, whole or as the beginning of a longer one."""
    wanted = _CLOSING.sub("", _OPENING.sub("", address, count=1), count=1)
    if not wanted or _NEVER_IN_AN_ADDRESS.search(wanted):
        return False

    # A page or a JSON result may have escaped it.
    plain = text.replace("\\/", "/").replace("\\u0026", "&").replace("&amp;", "&")
    wanted = wanted.replace("&amp;", "&")
    whole = rf"(?:(?<![\w-])|(?<=\\[nt])){re.escape(wanted)}(?![A-Za-z\d_-]|\.[A-Za-z\d])"
    return wanted in plain and re.search(whole, plain) is not None


def make_inert(text: str, is_known: IsKnown) -> str:
    """Return a text in which only known addresses work. Code, which nothing fetches, is kept."""
    if (value := structured(text)) is not None:
        inert = inert_value(value, is_known)
        if inert != value or _needs_edits(text, is_known):
            text = json.dumps(inert, ensure_ascii=False)

    # An edit may change what is code, or lay another address bare.
    for _ in range(_MOST_PASSES):
        edits = _outside_code(text, list(_unescaped(text)))
        if not (edits := edits or _outside_code(text, list(_broken(text, is_known)))):
            return text
        text = _edited(text, edits)
    return re.sub(r"[.:<&\]]", r"\g<0> ", text)


def inert_value(value: Any, is_known: IsKnown) -> Any:
    """Return a JSON value with each of its texts made inert."""
    match value:
        case str():
            return make_inert(value, is_known)
        case list() | tuple():
            return type(value)(inert_value(member, is_known) for member in value)
        case dict():
            return {make_inert(k, is_known): inert_value(v, is_known) for k, v in value.items()}
    return value


class LiveText:
    """Says how much of a streamed text may be shown: whole words, up to an unknown address."""

    def __init__(self, is_known: IsKnown) -> None:
        self.text = ""
        self.safe = 0
        """The length of the part that may be shown. The rest waits for the end."""
        self._is_known = is_known
        self._waits = False

    def add(self, piece: str) -> None:
        self.text += piece
        unfinished = None if self._waits else _UNFINISHED_WORD.search(self.text[self.safe :])
        if unfinished is None:
            return

        so_far = self.text[: self.safe + unfinished.start()]
        if _MAY_MATTER.search(so_far, self.safe):
            is_escaped_json = so_far.lstrip()[:1] in "{[" and "\\u00" in so_far
            self._waits = is_escaped_json or _needs_edits(so_far, self._is_known)
        if not self._waits:
            self.safe = len(so_far)


def _needs_edits(text: str, is_known: IsKnown) -> bool:
    return any(_unescaped(text)) or any(_broken(text, is_known))


def _unescaped(text: str) -> Iterator[_Edit]:
    """Spell out each address that escapes hide. Some renderers link it once they have read them."""
    for word in _ESCAPED_WORD.finditer(text):
        plain = html.unescape(_BACKSLASH.sub("", word[0]))
        if len(_STARTS.findall(plain)) > len(_STARTS.findall(word[0])):
            yield _Edit(word.start(), word.end(), plain)


def _broken(text: str, is_known: IsKnown) -> Iterator[_Edit]:
    """Yield the edits that break each unknown address, and the markup that would use it."""
    place, has_html = 0, False
    while found := _PLACES.search(text, place):
        place = max(found.end(), found.start() + 1)
        has_html |= bool(found["tag"])

        if mark := ("inline" if found["inline"] else "definition" if found["definition"] else ""):
            target = (found["target"] or found["defined"] or "").removeprefix("<").removesuffix(">")
            if not (target.startswith("#") or is_known(target)):
                place = found.end(mark)
                yield _Edit(found.start(mark), found.start(mark), " ")
        elif found["element"]:
            yield _Edit(found.start(), found.end(), "&lt;")
        elif found["equals"] and has_html:
            if _is_harmless(found["name"].lower(), found["value"], is_known):
                place = found.end("value")
            else:
                yield _Edit(found.start("equals"), found.end("equals"), "&#61;")
        elif (address := found["bare"]) and not is_known(address):
            authority = _AUTHORITY.match(address)
            assert authority
            broken = authority[0].replace(".", "[.]").replace(":", "[:]")
            yield _Edit(found.start(), found.start() + authority.end(), broken)
        elif address and text.endswith("<", 0, found.start()) and not text.startswith(">", place):
            yield _Edit(found.start() - 1, found.start(), "&lt;")  # Or it may run on to a ">".
        elif address and _RUNS_ON.match(text, place):
            yield _Edit(found.end(), found.end(), " ")


def _is_harmless(attribute: str, value: str, is_known: IsKnown) -> bool:
    """Say whether an HTML attribute has a whole value that fetches nothing unknown."""
    quote = value[:1] if value[:1] in "\"'" else ""
    if not value or (quote and (len(value) < 2 or not value.endswith(quote))):
        return False
    if attribute == "style":
        return re.fullmatch(r"[\w\s:;,#%.-]*", value.strip(quote)) is not None
    return attribute in ("src", "href") and is_known(value.strip(quote))


def _outside_code(text: str, edits: list[_Edit]) -> list[_Edit]:
    """Return the edits whose word stands anywhere outside the code, with HTML read or not."""
    if not edits or not ("`" in text or "~~~" in text):
        return edits

    words = list(_WORD.finditer(text))
    starts = [word.start() for word in words]
    codes = [_code_in(text, preset) for preset in ("commonmark", "js-default")]

    @cache
    def is_only_code(word: str) -> bool:
        return all(code.count(word) == text.count(word) for code in codes)

    return [each for each in edits if not is_only_code(words[bisect(starts, each.start) - 1][0])]


def _code_in(text: str, preset: str) -> str:
    from markdown_it import MarkdownIt

    code = []
    for block in MarkdownIt(preset).parse(text):
        code += [token.content for token in block.children or () if token.type == "code_inline"]
        # Renderers disagree about a fence that is never closed.
        if block.type == "fence" and block.map:
            is_closed = block.map[1] - block.map[0] == block.content.count("\n") + 2
            code += [block.content] if is_closed and block.content.endswith("\n") else []
    return " ".join(code)


def _edited(text: str, edits: list[_Edit]) -> str:
    pieces, place = [], 0
    for edit in edits:
        pieces += [text[place : edit.start], edit.text]
        place = edit.end
    return "".join([*pieces, text[place:]])
