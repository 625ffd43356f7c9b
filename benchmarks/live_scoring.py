"""Decides whether a reply to one of `live.py`'s questions is complete and right."""

import re
import unicodedata

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
MONTH = rf"(?P<month>{'|'.join(MONTHS)})[a-z]*\.?"
DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th)?"
YEAR = r"(?P<year>\d{4})"
DATES = (rf"\b{MONTH} {DAY},? {YEAR}", rf"\b{DAY}[ -](?:of )?{MONTH},?[ -]{YEAR}")

REFERENCES = r"[\[(]s\d+(?:[,; -]+s?\d+)*[\])]|(?:(?<=\.rst:)|(?<=\.md:)|\blines? )\d+(?:-\d+)?"
"""Handles and line numbers, which could be taken for an answer's figures."""
PUNCTUATION = str.maketrans("’‐–—", "'---", "*`")

SAYS_NOT_FOUND = (
    r"(\b(not|no|none|nothing|never|neither|cannot|unable)\b|n't)[^\n]{0,80}"
    r"\b(say|stat|giv|specif|list|includ|contain|mention|provid|cover|find|found|hold|answer|record"
    r"|report|publish|show|name|appear|availab|inform|tell|determin|have|has|among|part of"
    r"|in (the|these|this))|\b(silent|lacks?)\b"
)


def plain(reply: str) -> str:
    """Return the reply in lower case, with ISO dates, and without emphasis or references."""

    def iso(date: re.Match) -> str:
        return f"{date['year']}-{MONTHS.index(date['month']) + 1:02}-{int(date['day']):02}"

    text = unicodedata.normalize("NFKC", reply).lower().translate(PUNCTUATION)
    text = re.sub(REFERENCES, "", text)
    for form in DATES:
        text = re.sub(form, iso, text)
    return text


def faults(question: dict, reply: str, status: str | None = None) -> list[str]:
    """Return what is wrong with a reply. One that is complete and right has no faults."""
    text = plain(reply)
    found = [f"lacks {each}" for each in question["must"] if not re.search(each, text)]
    found += [f"has {each}" for each in question["must_not"] if re.search(each, text)]

    declines = status == "missing_evidence" or re.search(SAYS_NOT_FOUND, text)
    if question["kind"] == "unanswerable" and not declines:
        found.append("does not say that the documents lack the answer")
    return found
