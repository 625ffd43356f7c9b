"""Why a case failed: the first stage at which what it needed was lost."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from loadplan.core.answer import Status
from loadplan.core.items import Item
from loadplan.core.manifest import Reason
from loadplan.evals.audit import Audit
from loadplan.evals.matching import holds, length
from loadplan.evals.recorded import wrong_calls
from loadplan.evals.scoring import (
    LONGEST_REPLY,
    in_a_source,
    is_right,
    request_text,
    shows_answer,
    sources_of,
    sources_read,
)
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
    NO_EVIDENCE = "no_evidence"
    FALSE_CONFLICT = "false_conflict"
    MISSED_CONFLICT = "missed_conflict"
    REMOVED = "removed_by_check"
    NOT_DECLINED = "not_declined"
    WRONG_CALLS = "wrong_calls"
    REFUSED = "refused"


ADVICE = {
    Cause.NOT_RETRIEVED: "Raise retrieval.candidates, lower packing.least_worth, or add titles.",
    Cause.NOT_ALLOWED: "Check the case's caller and as_of.",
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
    read = sources_read(trial.packets[0]) if trial.packets else set()
    for source_id in (*expected.must_include, *(expected.must_cite if trial.answer else ())):
        if source_id not in read:
            return _of_source(source_id, trial, audit)

    if in_a_source(trial.case) and not shows_answer(trial):
        shown = request_text(trial.packets[0]) if trial.packets else ""
        absent = [each for each in expected.all_of if not holds(shown, [each])]
        return _of_answer_text(absent[:1] or in_a_source(trial.case), trial)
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
    if is_right(answer, expected) or not (expected.status or expected.answers or expected.all_of):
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
    if answer.removed and (not in_a_source(trial.case) or shows_answer(trial)):
        return Diagnosis(Cause.REMOVED, f"a sentence failed the check {answer.removed[0]}")
    return None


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
    if absent := [each for each in expected.all_of if not holds(answer.answer, [each])]:
        return f"the reply lacks {', '.join(absent)}"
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
