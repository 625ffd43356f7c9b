"""Has the judge weigh a reply's claims. A chat model's request is made like any other."""

from collections.abc import Sequence

from loadplan.answers import chat_judge
from loadplan.core.access import Label
from loadplan.core.items import Item, Kind
from loadplan.core.packet import Inference
from loadplan.models.judge import NliJudge
from loadplan.nodes.spending import call_aside
from loadplan.nodes.turn import Turn


def weigh_claims(turn: Turn, pairs: Sequence[tuple[str, str]], label: Label) -> list[Inference]:
    """Weigh each `(evidence, claim)`. The label is that of the reply, and covers both."""
    judge = turn.services.chat_judge
    if judge is None or not pairs:
        return NliJudge(turn.policy.answer.judge).weigh(pairs)

    instruction = Item(kind=Kind.INSTRUCTION, text=chat_judge.INSTRUCTION)
    asking = Item(kind=Kind.REQUEST, text=chat_judge.request_text(pairs), label=label)
    items = [turn.stores.contents.put(instruction, None), turn.put(asking)]

    if called := call_aside(turn, items, "judge", judge):
        return chat_judge.read_verdicts(called[0].text, len(pairs))
    if len(pairs) == 1:
        return [Inference(0, 0)]

    halves = (pairs[: len(pairs) // 2], pairs[len(pairs) // 2 :])
    return [inference for half in halves for inference in weigh_claims(turn, half, label)]
