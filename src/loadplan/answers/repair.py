"""What the model is told of a reply that failed."""

from collections.abc import Sequence

from loadplan.answers.review import Finding

_MOST_FINDINGS = 5
_LONGEST_SENTENCE = 100
_LONGEST_MESSAGE = 300


def feedback(findings: Sequence[Finding]) -> str:
    """Return the message that asks the model to mend its reply."""
    return (
        "Your reply was not shown to the user.\n"
        + "".join(f"- {line}\n" for line in reasons(findings)[:_MOST_FINDINGS])
        + "Mend this, keep the rest, and write the whole reply again. Do not mention this note."
    )


def reasons(findings: Sequence[Finding]) -> list[str]:
    return list(dict.fromkeys(map(_line, findings)))


def _line(finding: Finding) -> str:
    line = _short(finding.message, _LONGEST_MESSAGE)
    if finding.sentence:
        line = f'"{_short(finding.sentence.text, _LONGEST_SENTENCE)}": {line}'
    # The model's words go back to it in a notice, where a tag must not open.
    return line.replace("<", "&lt;")


def _short(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[:length]}…"
