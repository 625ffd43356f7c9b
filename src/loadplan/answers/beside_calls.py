"""Text that the model wrote beside a tool call: an answer for the user, or mere narration."""

from loadplan.answers.sentences import SentenceType, split, with_types
from loadplan.models.classifier import SentenceVectors
from loadplan.text.terms import terms


def with_earlier_answer(beside: str, reply: str) -> str:
    """Put the text before the reply, if the text holds the answer and the reply only signs off."""
    closing = split(reply, ())
    if not beside or any(each.handles for each in closing):
        return reply

    vectors = SentenceVectors()
    earlier = with_types(split(beside, ()), vectors)
    stated = [each for each in earlier if each.handles or each.type is SentenceType.STATEMENT]
    said = terms(" ".join(each.text for each in with_types(closing, vectors) if each.is_claim))
    if len(terms(" ".join(each.text for each in stated)) - said) <= 2 * len(said):
        return reply
    return f"{beside[: stated[-1].span[1]]}\n\n{reply}".strip()
