"""Lists the questions that most often ended `missing_evidence`."""

from collections import defaultdict

from loadplan.core.answer import Status
from loadplan.core.record import Record
from loadplan.listings.texts import load
from loadplan.storage.stores import Stores
from loadplan.storage.thread_queries import EndedTurn, ThreadFilter, ThreadQueries
from loadplan.text.phrases import words_of

LATEST_TURNS = 2000
_MOST_PLACES = 10
_LONGEST_QUESTION = 200


class Unanswered(Record):
    question: str
    times: int
    latest: tuple[tuple[str, int], ...]
    """The thread and the `turn_ended` event of the last few times."""


def unanswered(stores: Stores, wanted: ThreadFilter, limit: int) -> list[Unanswered]:
    """Count the latest such turns by their request, whatever its case and punctuation."""
    lacking = wanted._replace(ended=Status.MISSING_EVIDENCE.value)
    turns = ThreadQueries(stores).ended_turns(lacking, LATEST_TURNS)
    requests = load(stores, [turn.request for turn in turns])

    alike: dict[str, list[EndedTurn]] = defaultdict(list)
    for turn in turns:
        if text := requests[turn.request].text[:_LONGEST_QUESTION]:
            alike[words_of(text)].append(turn)

    return [
        Unanswered(
            question=requests[same[0].request].text[:_LONGEST_QUESTION],
            times=len(same),
            latest=tuple((turn.thread, turn.seq) for turn in same[:_MOST_PLACES]),
        )
        for same in sorted(alike.values(), key=len, reverse=True)[:limit]
    ]
