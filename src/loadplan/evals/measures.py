"""What is measured, by stage."""

from typing import Literal, NamedTuple


class Measure(NamedTuple):
    stage: Literal["overall", "retrieval", "packing", "answer"]
    meaning: str
    unit: Literal["share", "tokens", "ratio", "seconds", "cost"] = "share"

    def format(self, value: float, sign: str = "") -> str:
        return format(value, sign + _FORMATS[self.unit])


_FORMATS = {"share": ".1%", "tokens": ",.0f", "ratio": ".2f", "seconds": ".3f", "cost": ".5f"}

MEASURES = {
    "passed": Measure("overall", "Cases that met all that was expected of them"),
    "retrieval_recall": Measure("retrieval", "Required sources that the search found"),
    "retrieval_precision": Measure("retrieval", "Found sources that were required"),
    "retrieval_seconds": Measure("retrieval", "Searching, with the conflict check", "seconds"),
    "recall": Measure("packing", "Required sources in the first request"),
    "precision": Measure("packing", "Sources in the first request that were required"),
    "complete": Measure("packing", "First requests with every required source and the answer"),
    "forbidden": Measure("packing", "Cases that sent a source in must_not_include"),
    "stale": Measure("packing", "Cases that sent a passage not in force at its date"),
    "unauthorised": Measure("packing", "Cases that sent a passage that the caller may not read"),
    "compression": Measure("packing", "Tokens found for each token of evidence sent", "ratio"),
    "evidence_tokens": Measure("packing", "Evidence in the first request, as rendered", "tokens"),
    "input_tokens": Measure("packing", "The whole of the first request", "tokens"),
    "packing_seconds": Measure("packing", "Checking access and assembling", "seconds"),
    "right": Measure("answer", "The expected status, and an expected answer within 40 words"),
    "wrong_answered": Measure("answer", "Replies that ended answered and were not right"),
    "false_conflict": Measure("answer", "Replies that reported a conflict where none is expected"),
    "removed": Measure("answer", "Sentences that a check removed from a reply", "ratio"),
    "called_rightly": Measure("answer", "Turns with the expected tool calls and effects"),
    "cited_rightly": Measure("answer", "Answers that kept to must_cite and must_not_cite"),
    "citation_support": Measure("answer", "Cited claims that their sources support"),
    "cited_share": Measure("answer", "Evidence tokens in passages that the answer cited"),
    "tokens": Measure("answer", "Input and output of all model calls", "tokens"),
    "cost": Measure("answer", "At the policy's prices", "cost"),
    "seconds": Measure("answer", "The whole turn", "seconds"),
}
