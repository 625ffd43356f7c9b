"""What the model is told of a failed reply, and the answer when repairs run out."""

from collections.abc import Sequence

from loadplan.core.answer import Answer, Problem, Status

_MOST_PROBLEMS = 5
_EXCERPT_CHARS = 100
_FAILURES = {
    "format": "was empty, cut off or malformed",
    "handle": "cited a source that it was not shown",
    "quote": "quoted words that are not in the source",
    "uncited": "made a claim with no source",
    "fact": "gave a number, date or identifier that is not in its source",
    "action": "said that an action was done when it was not",
    "conflict": "did not show each side of a conflict",
    "support": "made a claim that its source does not support",
}


def feedback(problems: Sequence[Problem]) -> str:
    """Return the message that asks the model to mend its reply."""
    listed = "\n".join(f"- {problem.message}" for problem in problems[:_MOST_PROBLEMS])
    return (
        f"Your reply was not shown to the user.\n{listed}\n"
        "Write the whole reply again. "
        "If the data lacks the answer, write MISSING: and what you need."
    )


def give_up(problems: Sequence[Problem]) -> Answer:
    """Return the answer for when repairs have run out. It repeats nothing of the reply."""
    failures = dict.fromkeys(_FAILURES.get(each.check, "failed a check") for each in problems)
    return Answer(
        status=Status.MISSING_EVIDENCE,
        missing_evidence=("An answer that passes the checks.",),
        reason=f"The model's reply {', and '.join(failures) or 'failed a check'}.",
    )


def excerpt(text: str) -> str:
    """Shorten the model's words. They go back to it in a notice, where a tag must not open."""
    short = text if len(text) <= _EXCERPT_CHARS else f"{text[:_EXCERPT_CHARS]}…"
    return short.replace("<", "&lt;")
