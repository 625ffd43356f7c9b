"""Why a case failed: the first stage at which what it needed was lost."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Literal, NamedTuple

from loadplan.core.answer import Status
from loadplan.core.items import Kind
from loadplan.evals.scoring import (
    LONGEST_REPLY,
    Audit,
    is_right,
    lacking,
    length,
    sources_read,
    wrong_calls,
)
from loadplan.evals.trial import Trial, evidence_in
from loadplan.text.phrases import holds
from loadplan.tracing.calls import call_at
from loadplan.tracing.why import Explanation, why


class Cause(StrEnum):
    NOT_RETRIEVED = "not_retrieved"
    NOT_ALLOWED = "not_allowed"
    STALE = "stale"
    FILTERED = "filtered"
    NOT_IN_SOURCES = "not_in_sources"
    DUPLICATE = "duplicate"
    OVER_BUDGET = "over_budget"
    LOST_IN_COMPACTION = "lost_in_compaction"
    RENDERING = "rendering"
    UNUSED = "unused_by_model"
    WRONGLY_INCLUDED = "wrongly_included"
    OUTAGE = "outage"
    NO_EVIDENCE = "no_evidence"
    FALSE_CONFLICT = "false_conflict"
    MISSED_CONFLICT = "missed_conflict"
    REMOVED = "removed_by_check"
    NOT_DECLINED = "not_declined"
    WRONG_CALLS = "wrong_calls"
    REFUSED = "refused"


ADVICE = {
    Cause.NOT_RETRIEVED: "Raise retrieval.candidates, lower packing.least_worth, or add titles.",
    Cause.NOT_ALLOWED: "Check the case's caller, and who may read the source.",
    Cause.STALE: "Expect what the source in force says, or give the case an earlier as_of.",
    Cause.FILTERED: "Check the case's where, and the policy's retrieval.where.",
    Cause.NOT_IN_SOURCES: "Check the expected wording and ids, and that the source was ingested.",
    Cause.DUPLICATE: "Expect the source that was shown in its place.",
    Cause.OVER_BUDGET: "Raise budget.evidence_tokens, or run `loadplan tune`.",
    Cause.LOST_IN_COMPACTION: "Raise budget.history_tokens.",
    Cause.RENDERING: "Report it as a bug in Loadplan.",
    Cause.UNUSED: "Try another model or packing.order, and check the expected wording.",
    Cause.WRONGLY_INCLUDED: "Check the source's roles and dates.",
    Cause.OUTAGE: "Run it again.",
    Cause.NO_EVIDENCE: "Nothing: this baseline shows what the model knows by itself.",
    Cause.FALSE_CONFLICT: "If one source is out of date, declare that. Or set answer.settle_by.",
    Cause.MISSED_CONFLICT: "Name both sources in must_include, to see whether both were shown.",
    Cause.REMOVED: 'Read the reply with answer.enforce = "report", or try another answer.judge.',
    Cause.NOT_DECLINED: "See whether the quoted source does answer it. If not, try another model.",
    Cause.WRONG_CALLS: "Check the tools' descriptions, the prompt and the recorded results.",
    Cause.REFUSED: "Its reason names the limit, or says that the model declined.",
}


# By the verdict of `why`. It is asked only about what no request showed.
_CAUSES = {
    "shown": Cause.RENDERING,
    "cut": Cause.OVER_BUDGET,
    "compacted": Cause.LOST_IN_COMPACTION,
    "not_relevant": Cause.NOT_RETRIEVED,
    "not_ingested": Cause.NOT_IN_SOURCES,
    "unknown": Cause.NOT_IN_SOURCES,
}
_SAID = (Kind.REQUEST, Kind.REPLY)
_NOT_EVIDENCE = (Kind.INSTRUCTION, Kind.POLICY, Kind.EXAMPLE, Kind.TOOL_SCHEMA, Kind.REQUEST)


class Diagnosis(NamedTuple):
    cause: Cause
    detail: str


def diagnose(trial: Trial, audit: Audit) -> Diagnosis:
    if trial.outage:
        return Diagnosis(Cause.OUTAGE, trial.outage)
    if trial.manifest and not trial.packets:
        return Diagnosis(Cause.OVER_BUDGET, trial.manifest.refusal)
    if intruder := _intruder(trial, audit):
        return intruder

    if outcome := _of_outcome(trial):
        return outcome
    if trial.is_empty_by_design:
        return Diagnosis(Cause.NO_EVIDENCE, "this baseline searches for nothing")

    expected = trial.case.expected
    required = (*expected.must_include, *(expected.must_cite if trial.answer else ()))
    read = sources_read(trial.packets)
    if trial.last_step and (unread := [each for each in required if each not in read]):
        return _from(_why(trial, unread[0], "source")[0])
    if trial.last_step and (unshown := lacking(trial.case, trial.packets).texts):
        return _of_text(unshown[0], required, trial)

    if expected.status is Status.CONFLICTING_EVIDENCE:
        return Diagnosis(Cause.MISSED_CONFLICT, _what_the_model_did(trial))
    return Diagnosis(Cause.UNUSED, _what_the_model_did(trial))


def _of_outcome(trial: Trial) -> Diagnosis | None:
    """Return a cause that the way in which the turn ended shows by itself."""
    answer, expected = trial.answer, trial.case.expected
    if answer is None:
        return None
    if wrong := wrong_calls(trial.tool_calls, expected.calls, expected.effects):
        return Diagnosis(Cause.WRONG_CALLS, wrong)
    if is_right(answer, expected) or not expected.is_about_the_reply:
        return None

    if answer.status is Status.CONFLICTING_EVIDENCE and answer.status is not expected.status:
        sides = dict.fromkeys(each.source_id for each in answer.citations)
        return Diagnosis(Cause.FALSE_CONFLICT, f"it said that {' and '.join(sides)} disagree")
    if answer.status is Status.REFUSED and answer.status is not expected.status:
        return Diagnosis(Cause.REFUSED, answer.reason or answer.answer)
    if answer.status is Status.ANSWERED and expected.status in (
        Status.MISSING_EVIDENCE,
        Status.REFUSED,
    ):
        return Diagnosis(
            Cause.NOT_DECLINED, f"it answered, and should have ended {expected.status}"
        )
    if answer.removed and not lacking(trial.case, trial.packets).texts:
        return Diagnosis(Cause.REMOVED, f"a sentence failed the check {answer.removed[0]}")
    return None


def _intruder(trial: Trial, audit: Audit) -> Diagnosis | None:
    case = trial.case
    for item in evidence_in(*trial.packets):
        faults = {
            "the caller may not read it": audit.unauthorised(item, case.asker),
            "it is not in force": audit.stale(item, case),
            "it is in must_not_include": item.passage.source_id in case.expected.must_not_include,
        }
        if fault := next((fault for fault, applies in faults.items() if applies), None):
            return Diagnosis(
                Cause.WRONGLY_INCLUDED, f"{item.passage.source_id} was sent, but {fault}"
            )
    return None


def _why(trial: Trial, sought: str, read_as: Literal["source", "phrase"]) -> list[Explanation]:
    call = call_at(trial.stores, trial.thread, trial.last_step)
    return why(trial.stores, trial.thread, call, sought, read_as)


def _of_text(wordings: Sequence[str], required: Sequence[str], trial: Trial) -> Diagnosis:
    """Find what became of a text that no request showed, in a required source if one has it."""
    places = [
        found
        for wording in wordings
        for found in _why(trial, wording, "phrase")
        if found.verdict != "unknown"
        and not (found.verdict == "shown" and found.kind in _NOT_EVIDENCE)
    ]
    best = min(places, key=lambda found: found.source_id not in required, default=None)
    if best is None:
        return Diagnosis(Cause.NOT_IN_SOURCES, f'no stored source has the words "{wordings[0]}"')

    diagnosis = _from(best)
    if required and best.source_id not in required and diagnosis.cause is Cause.NOT_RETRIEVED:
        detail = f'the required sources were sent, and none has the words "{wordings[0]}"'
        return Diagnosis(Cause.NOT_IN_SOURCES, detail)
    return diagnosis


def _from(found: Explanation) -> Diagnosis:
    cause = _CAUSES.get(found.verdict) or Cause(found.verdict)
    if cause is Cause.OVER_BUDGET and found.kind in _SAID:
        cause = Cause.LOST_IN_COMPACTION
    return Diagnosis(cause, f"{found.source_id or found.name}: {found.detail}")


def _what_the_model_did(trial: Trial) -> str:
    answer, expected = trial.answer, trial.case.expected
    if answer is None:
        return "there was no answer"
    if expected.status and answer.status is not expected.status:
        return f"it ended {answer.status}, not {expected.status}"
    if absent := [each for each in expected.all_of if not holds(answer.answer, [each])]:
        return f"the reply lacks {', '.join(absent)}"
    if holds(answer.answer, expected.none_of):
        return "the reply holds a text of none_of"
    if expected.answers and not holds(answer.answer, expected.answers):
        return "the request held what was needed, but the reply lacks the answer"
    if expected.answers and length(answer.answer) > LONGEST_REPLY:
        return f"the reply has over {LONGEST_REPLY} words"
    return (
        f"it cited {', '.join(sorted({each.source_id for each in answer.citations})) or 'nothing'}"
    )
