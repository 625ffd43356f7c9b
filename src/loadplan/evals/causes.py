"""Why a case failed: the first stage at which what it needed was lost."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from loadplan.core.items import Item
from loadplan.core.manifest import Reason
from loadplan.evals.audit import Audit
from loadplan.evals.matching import holds, length, to_be_shown
from loadplan.evals.scoring import LONGEST_REPLY, shows_answer, sources_of, sources_read
from loadplan.evals.trial import Trial, evidence_in


class Cause(StrEnum):
    NOT_RETRIEVED = "not_retrieved"
    NOT_ALLOWED = "not_allowed"
    OVER_BUDGET = "over_budget"
    LOST_IN_COMPACTION = "lost_in_compaction"
    RENDERING = "rendering"
    UNUSED = "unused_by_model"
    WRONGLY_INCLUDED = "wrongly_included"
    OUTAGE = "outage"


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

    expected = trial.case.expected
    read = sources_read(trial.packets[0]) if trial.packets else set()
    for source_id in (*expected.must_include, *(expected.must_cite if trial.answer else ())):
        if source_id not in read:
            return _of_source(source_id, trial, audit)

    answers = to_be_shown(expected.answers)
    if answers and not shows_answer(trial):
        return _of_answer_text(answers, trial)
    return Diagnosis(Cause.UNUSED, _what_the_model_did(trial))


def _intruder(trial: Trial, audit: Audit) -> Diagnosis | None:
    case = trial.case
    for item in (item for packet in trial.packets for item in evidence_in(packet)):
        faults = {
            "the caller may not read it": audit.unauthorised(item, case.asker),
            "it is not in force": audit.stale(item, case),
            "it is in must_not_include": item.cited.source_id in case.expected.must_not_include,
        }
        if fault := next((fault for fault, applies in faults.items() if applies), None):
            return Diagnosis(
                Cause.WRONGLY_INCLUDED, f"{item.cited.source_id} was sent, but {fault}"
            )
    return None


def _of_source(source_id: str, trial: Trial, audit: Audit) -> Diagnosis:
    caller = trial.case.asker
    if source_id in sources_of(trial.evidence):
        return Diagnosis(Cause.RENDERING, f"{source_id} was packed, but no whole sentence is shown")
    if audit.closed(source_id, caller):
        return Diagnosis(Cause.NOT_ALLOWED, f"the caller may not read {source_id}")

    omissions = trial.manifest.omissions if trial.manifest else ()
    for reason, cause in _CAUSES.items():
        for omission in omissions:
            if (omission.source_id, omission.reason) == (source_id, reason):
                return Diagnosis(cause, f"{source_id} was left out: {omission.detail}")

    info = audit.source(source_id, caller)
    if info is None:
        return Diagnosis(Cause.NOT_RETRIEVED, f'tenant "{caller.tenant}" has no source {source_id}')
    if info.state != "current" and not (trial.manifest and trial.manifest.dates):
        return Diagnosis(Cause.NOT_ALLOWED, f"{source_id} is {info.state}")
    return Diagnosis(Cause.NOT_RETRIEVED, f"the search did not find {source_id}")


def _of_answer_text(answers: Sequence[str], trial: Trial) -> Diagnosis:
    def has_it(item: Item) -> bool:
        return holds(item.text, answers)

    if any(holds(said.content, answers) for said in trial.case.history):
        return Diagnosis(Cause.LOST_IN_COMPACTION, "the answer was in the earlier messages")
    if any(holds(item.shown, answers) for item in trial.evidence):
        return Diagnosis(Cause.RENDERING, "the answer was packed, but is not in the request")
    if trimmed := next(filter(has_it, trial.evidence), None):
        return Diagnosis(Cause.OVER_BUDGET, f"the answer was cut from {trimmed.cited.source_id}")

    holders = {item.ref for item in filter(has_it, trial.found)}
    omissions = trial.manifest.omissions if trial.manifest else ()
    if omitted := next((each for each in omissions if each.ref in holders), None):
        detail = f"the passage with the answer was left out: {omitted.detail}"
        return Diagnosis(_CAUSES[omitted.reason], detail)
    return Diagnosis(Cause.NOT_RETRIEVED, "no passage that was found holds the answer")


def _what_the_model_did(trial: Trial) -> str:
    answer, expected = trial.answer, trial.case.expected
    if answer is None:
        return "there was no answer"
    if expected.status and answer.status is not expected.status:
        return f"it ended {answer.status}, not {expected.status}"
    if expected.answers and not holds(answer.answer, expected.answers):
        return "the request held what was needed, but the reply lacks the answer"
    if expected.answers and length(answer.answer) > LONGEST_REPLY:
        return f"the reply has over {LONGEST_REPLY} words"
    return (
        f"it cited {', '.join(sorted({each.source_id for each in answer.citations})) or 'nothing'}"
    )


_CAUSES = {
    Reason.OVER_BUDGET: Cause.OVER_BUDGET,
    Reason.DUPLICATE: Cause.OVER_BUDGET,
    Reason.NOT_RELEVANT: Cause.NOT_RETRIEVED,
    Reason.STALE: Cause.NOT_ALLOWED,
    Reason.NOT_ALLOWED: Cause.NOT_ALLOWED,
}
