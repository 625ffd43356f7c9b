"""Text that the model wrote beside a tool call: an answer for the user, or mere narration."""

from loadplan.answers.sentences import SentenceType, split, with_types
from loadplan.core.packet import Classifier
from loadplan.text.terms import terms


def with_earlier_answer(beside: str, reply: str, classifier: Classifier) -> str:
    """Put the text before the reply, if the text holds the answer and the reply only signs off."""
    closing = split(reply, ()) if beside else []
    if not beside or any(each.handles for each in closing):
        return reply

    earlier = with_types(split(beside, ()), classifier)
    stated = [each for each in earlier if each.handles or each.type is SentenceType.STATEMENT]
    said = terms(" ".join(each.text for each in with_types(closing, classifier) if each.is_claim))
    if len(terms(" ".join(each.text for each in stated)) - said) <= 2 * len(said):
        return reply
    return f"{beside[: stated[-1].span[1]]}\n\n{reply}".strip()


def narration(beside: str, classifier: Classifier) -> str:
    """Return the text if it claims nothing, and so may be shown with no check."""
    return (
        "" if any(each.is_claim for each in with_types(split(beside, ()), classifier)) else beside
    )
