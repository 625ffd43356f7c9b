"""Decides whether a reply goes back to the model, and what the model is told."""

from collections.abc import Iterable, Sequence

from loadplan.answers.review import Finding, Findings

_MOST_OBJECTIONS = 40
_LONGEST_SENTENCE = 100
_LONGEST_MESSAGE = 300
_MEND = "Mend what is wrong, keep the rest, and write the whole reply again. "


def note_for(findings: Findings, earlier_notes: Sequence[str]) -> str:
    """Return the note that sends a reply back, or nothing if the model has had its chance.

    A reply goes back again only if it cannot be used at all, or has a fault that is new.
    """
    told = "".join(earlier_notes)
    is_unusable = any(name == "format" for name, _ in findings)
    is_due = is_unusable or any(
        not told or (finding.certain and _line(finding) not in told) for _, finding in findings
    )
    if not is_due:
        return ""

    lines = reasons(sorted((each for _, each in findings), key=lambda each: not each.certain))
    listed = "".join(f"- {line}\n" for line in lines[:_MOST_OBJECTIONS])
    more = len(lines) - _MOST_OBJECTIONS
    return (
        f"Your reply was not shown to the user.\n{listed}"
        + (f"- And {more} more like these.\n" if more > 0 else "")
        + ("" if is_unusable else _MEND)
        + "Do not mention this note."
    )


def reasons(findings: Iterable[Finding]) -> list[str]:
    return list(dict.fromkeys(map(_line, findings)))


def _line(finding: Finding) -> str:
    line = _short(finding.message, _LONGEST_MESSAGE)
    if finding.sentence:
        line = f'"{_short(finding.sentence.text, _LONGEST_SENTENCE)}": {line}'
    # The model's words go back to it in a notice, where a tag must not open.
    return line.replace("<", "&lt;")


def _short(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[:length]}…"
