"""How expected answers are compared with a reply or a request."""

from collections.abc import Sequence

from loadplan.text.phrases import HANDLES, words_of


def length(reply: str) -> int:
    return len(HANDLES.sub("", reply).split())


def to_be_shown(answers: Sequence[str]) -> Sequence[str]:
    """Return the answers that a packet should hold. No source need say "yes" or "no"."""
    return () if any(words_of(answer).strip() in ("yes", "no") for answer in answers) else answers
