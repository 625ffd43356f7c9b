"""Versions, document numbers and codes: finds them, and matches them however they are typed."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from loadplan.core.caching import text_cache
from loadplan.core.documents import READ_BY_OCR
from loadplan.core.items import Evidence, Span
from loadplan.text.figures import RECENT_YEAR, figures
from loadplan.text.terms import STOP_WORDS

_JOINT = r"[\s_#:-]{0,2}"
_VERSION = r"(?<![\d.])\d{1,4}(?:\.\d{1,4}){1,3}(?!\.?\d)"
_IDENTIFIER = re.compile(
    rf"(?<![\w.$€£-])(?:v?(?P<version>{_VERSION})(?![\w%])"
    r"|(?P<label>[a-z]{1,16}+)(?P<joint>[ _-]?#?)(?P<number>\d{1,12}+)(?![\w%]|[-.,/:]\w)"
    r"|(?P<code>[a-z]++(?:_[a-z]++)++(?![\w-])|(?=[a-z_-]{0,40}+\d)(?=[\d_.-]{0,40}+[a-z])[a-z\d]++(?:[-_][a-z\d]++)++))",
    re.IGNORECASE | re.ASCII,
)
_DOCUMENT_NUMBER = re.compile(r"([a-z]{2,16})[ _-]?#?(\d{1,12})(?![a-z\d]|[.-]\d)", re.IGNORECASE)
_NAME_WORD = re.compile(r"[A-Z]?[^\W\d_A-Z]{2,}|[A-Z]{3,}(?![a-z])")
_PADDED_WIDTHS = range(3, 7)


class Identifier(NamedTuple):
    kind: Literal["version", "number", "code"]
    label: str
    """Of a number, the word before it: "pep" for both "PEP 7" and "pep-0007"."""
    value: str
    span: Span = (0, 0)

    @property
    def family(self) -> tuple[str, str]:
        return self.kind, self.label

    @property
    def spellings(self) -> list[str]:
        """The words under which a text index may hold it."""
        if self.kind == "code":
            return [re.sub(r"[-_]", "", self.value)]
        if self.kind == "version":
            return [f"v{self.value.partition('.')[0]}"]
        numbers = dict.fromkeys(self.value.zfill(width) for width in (1, *_PADDED_WIDTHS))
        return [self.label, *numbers, *(self.label + number for number in numbers)]

    def is_in(self, text: str) -> bool:
        """Say whether a text has it. 3.13 is in "3.13.2", and 3.13.0 in "3.13". 3.1 is not."""
        if self.kind == "number":
            pattern = rf"(?<![a-z]){self.label}s?{_JOINT}0*{self.value}(?!\d)"
        elif self.kind == "code":
            parts = re.findall(r"[a-z]+|\d+", self.value)
            pattern = rf"(?<![a-z\d]){'[-_ ]?'.join(parts)}(?![a-z\d]|[-_][a-z\d])"
        else:
            pattern = rf"(?<![\d.]){re.escape(self.value)}(?!\d)"
            if self.value.count(".") > 1 and self.value.endswith(".0"):
                pattern += rf"|(?<![\d.]){re.escape(self.value[:-2])}(?!\.?\d)"
        return bool(re.search(pattern, text, re.IGNORECASE))

    def has_rival_in(self, text: str) -> bool:
        """Say whether the text names another of its family. 3.13 is no rival of 3.13.2."""
        if self.kind == "number":
            return bool(re.search(rf"(?<![a-z]){self.label}{_JOINT}\d", text, re.IGNORECASE))
        others = re.findall(_VERSION, text) if self.kind == "version" else []
        return any(not f"{self.value}.".startswith(f"{other}.") for other in others)


@text_cache()
def identifiers(text: str) -> tuple[Identifier, ...]:
    """Return a text's identifiers in order. Dates and numbers with units do not count."""
    others = [each.span for each in figures(text) if each.kind == "date" or each.units]
    found = []
    for match in _IDENTIFIER.finditer(text):
        if any(start < match.end() <= end for start, end in others) and not _is_joined(match):
            continue
        if match["version"]:
            found.append(Identifier("version", "", match["version"], match.span()))
        elif match["code"]:
            found.append(Identifier("code", "", match["code"].lower(), match.span()))
        elif _is_joined(match) or match["label"].lower() not in STOP_WORDS:
            label, number = match["label"].lower(), str(int(match["number"]))
            found.append(Identifier("number", label, number, match.span()))
    return tuple(found)


def constraints(question: str) -> tuple[Identifier, ...]:
    """Return the identifiers that an answer must be about. A year after a word is only a date."""
    return tuple(
        each
        for each in identifiers(question)
        if not (
            RECENT_YEAR.fullmatch(each.value)
            and question[slice(*each.span)].endswith(f" {each.value}")
        )
    )


def document_numbers(source_id: str, title: str) -> list[Identifier]:
    """Return the numbers that a document goes by: those that open its file's name and its title."""
    matches = map(_DOCUMENT_NUMBER.match, (source_id.rpartition("/")[2], title))
    return [Identifier("number", m[1].lower(), str(int(m[2]))) for m in matches if m]


def name_words(name: str) -> set[str]:
    """Return the words of a name such as `contracts/AcmeCorp_2024.pdf`, in lower case."""
    return {word.casefold() for word in _NAME_WORD.findall(name)}


def number_of(item: Evidence) -> str:
    """Return a passage's document number as its id spells it, unless its title has it."""
    match = _DOCUMENT_NUMBER.match(item.passage.source_id.rpartition("/")[2])
    return match[0] if match and not document_numbers(match[0], "")[0].is_in(item.names) else ""


def status_notes(item: Evidence) -> list[str]:
    """Return what the model is told of a passage's document, beside its title."""
    notes = {
        f"status: {item.passage.status}": item.passage.status,
        "superseded, so no longer in force": item.passage.superseded,
        f"{READ_BY_OCR}, which can misread": f", {READ_BY_OCR}" in item.passage.locator,
    }
    return [note for note, applies in notes.items() if applies]


def subject_of(item: Evidence) -> str:
    """Return all that says what a passage is about: its document's number, title and headings."""
    numbers = document_numbers(number_of(item), "")
    spelled = [f"{each.label.upper()} {each.value}" for each in numbers]
    return ": ".join(filter(None, [*spelled, item.names]))


def is_headed_by(item: Evidence, wanted: Iterable[Identifier]) -> bool:
    """Say whether a passage's own heading is one of the identifiers, as "Tier 1" may be."""
    headings = [each for each in item.passage.heading if "|" not in each][-1:]
    return any(each.is_in(h) and len(h.split()) <= 2 for each in wanted for h in headings)


def is_about_another(item: Evidence, wanted: Iterable[Identifier]) -> bool:
    """Say whether a passage is about a rival of an identifier, and mentions none of that family."""
    families: dict[tuple[str, str], list[Identifier]] = {}
    for each in wanted:
        families.setdefault(each.family, []).append(each)

    subject = subject_of(item)
    # A heading may open with the number of its clause.
    unnumbered = re.sub(r"(?<=> )\d+\.\d+\.? (?=[A-Z])", "", subject)
    return any(
        all(each.has_rival_in(unnumbered) for each in family)
        and not any(each.is_in(f"{subject}\n{item.text}") for each in family)
        for family in families.values()
    )


def _is_joined(match: re.Match[str]) -> bool:
    return bool(match["label"]) and " " not in match["joint"]
