"""Writes as text what a file shows by its formatting: strikes, raised figures, links, symbols."""

import re
from urllib.parse import unquote

STRIKE = "~~"
TICKED, UNTICKED = "☒", "☐"
TICKS = frozenset("☐☑☒✓✔✗✘✅❌")
UNREADABLE = "\ufffd"

_RAISED = str.maketrans("0123456789+-−()", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁽⁾")
_NO_ADDRESS = re.compile(r"(?!//)[^:#]*#|javascript:|data:|about:|cid:", re.IGNORECASE)
"""A cross-reference to a place in this or a neighbouring document, or code."""
_SCHEME = re.compile(r"^(?:https?://|mailto:|tel:)", re.IGNORECASE)

# These fonts draw other characters than their codes say: "m" in Symbol is shown as "µ".
_SYMBOL = (
    " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_"
    "‾αβχδεφγηιϕκλµνοπθρστυϖωξψζ{|}∼"
    "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑⎛⎜⎝⎡⎢⎣⎧⎨⎩⎪"
    "\ufffd⟩∫⌠⎮⌡⎞⎟⎠⎤⎥⎦⎫⎬⎭"
)


def _glyphs(codes: str, shown: str) -> dict[str, str]:
    return dict(zip(codes, shown, strict=True))


_FONTS = {
    "symbol": _glyphs("".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0xFF)])), _SYMBOL),
    "wingdings": _glyphs(
        " ¨opqrxýþûü§lnuvØ\x9fßàáâçèéêïðJKL(*«", " ☐☐☐☐☐☒☒☒✗✓▪●■◆❖➢•←→↑↓←→↑↓⇦⇨☺😐☹☎✉★"
    ),
    "wingdings2": _glyphs(" £*OPQRSTVÐÑÒ", " ☐☐✗✓☒☒☒☒☒✗✗✗"),
    "wingdings3": _glyphs(" pqtu", " ▲▼◀▶"),
    "webdings": _glyphs(" acr", " ✓☐✗"),
}
PRIVATE_CODES = range(0xF020, 0xF100)
"""Where Office keeps the characters of such fonts."""


def in_font(text: str, font: str) -> str:
    """Return the characters that a font shows for a text. Most fonts show the text itself."""
    glyphs = _FONTS.get(font.lower().replace(" ", ""))

    def shown(letter: str) -> str:
        code = ord(letter)
        is_private = code in PRIVATE_CODES
        if glyphs is None or letter.isspace() or not (is_private or code <= 0xFF):
            return UNREADABLE if is_private else letter
        return glyphs.get(chr(code & 0xFF), UNREADABLE)

    return text if glyphs is None and text.isascii() else "".join(map(shown, text))


def raised(text: str) -> str:
    """Write a superscript, so that 10² is not stored as 102. The letters of "1st" stay."""
    if re.fullmatch(r"[\d+()\s−-]+", text):
        return text.translate(_RAISED)
    return text if text.strip() in ("", "st", "nd", "rd", "th", "®", "™") else f"^{text}"


def struck(text: str) -> str:
    """Mark a text as struck out, as Markdown does."""
    words = text.strip()
    return text.replace(words, f"{STRIKE}{words}{STRIKE}", 1) if words else text


def address_after(words: str, address: str) -> str:
    """Return what to write after a link's words: its address, unless that adds nothing."""
    address = "%20".join(address.split())
    if not address or _NO_ADDRESS.match(address):
        return ""

    bare = unquote(_SCHEME.sub("", address)).rstrip("/")
    return "" if bare.casefold() in unquote(words).casefold() else f" ({address})"
