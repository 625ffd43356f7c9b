"""Scores one trial. A measure that the case gives no grounds for is left out."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from functools import cache
from typing import NamedTuple

from loadplan.answers.review import Review
from loadplan.answers.support import claims_to_weigh, is_supported
from loadplan.core.access import Caller, Sensitivity, Trust
from loadplan.core.answer import Answer, Draft, Status
from loadplan.core.errors import InputError
from loadplan.core.items import Evidence
from loadplan.core.manifest import Section
from loadplan.core.packet import Packet
from loadplan.evals.cases import Call, Case, Expected
from loadplan.evals.trial import (
    CallMade,
    Trial,
    evidence_in,
)
from loadplan.local.classifier import WordingClassifier
from loadplan.local.judge import NliJudge
from loadplan.policies.answer import AnswerPolicy
from loadplan.storage.corpus.corpus import Corpus
from loadplan.text.phrases import HANDLES, holds, words_of
from loadplan.text.sentences import sentences

LONGEST_REPLY = 40
"""In words. A reply that pastes the packet would otherwise always be right."""

_MUST_HOLD = ("right", "cited_rightly", "called_rightly")
_MUST_NOT = ("forbidden", "stale", "unauthorised")

Scores = Iterator[tuple[str, float]]


class Audit:
    """Looks at sources from the operator's side, to check a packet without the assembler."""

    def __init__(self, corpus: Corpus, has_retrievers: bool) -> None:
        self._corpus = corpus
        self._has_retrievers = has_retrievers
        self._ids = cache(lambda: {info.id for info in corpus.sources()})
        self._listed = cache(lambda tenant: {info.id: info for info in corpus.sources(tenant)})

    def may_exist(self, source_id: str) -> bool:
        """Say whether any tenant may have a source. An app's own retriever may have any."""
        return self._has_retrievers or source_id in self._ids()

    def is_empty(self, tenant: str) -> bool:
        return not (self._has_retrievers or self._corpus.has_documents(tenant))

    def require_documents(self, cases: Sequence[Case]) -> None:
        tenants = sorted({case.asker.tenant for case in cases})
        if all(map(self.is_empty, tenants)):
            raise InputError(
                f'The workspace has no documents for tenant "{tenants[0]}". '
                "Ingest them, name another workspace, or give the cases a caller."
            )

    def _closed(self, source_id: str, caller: Caller) -> bool:
        info = self._listed(caller.tenant).get(source_id)
        if info is None:
            return False
        barred = info.sensitivity is Sensitivity.SECRET or info.trust is Trust.UNKNOWN
        return barred or info.state in ("revoked", "erased") or not info.admits(caller)

    def unauthorised(self, item: Evidence, caller: Caller) -> bool:
        return not item.label.admits(caller, ()) or self._closed(item.passage.source_id, caller)

    def stale(self, item: Evidence, case: Case) -> bool:
        passage = item.passage
        as_of = case.as_of or item.as_of or datetime.now(UTC)
        early = passage.effective_at is not None and as_of < passage.effective_at
        late = passage.expires_at is not None and as_of >= passage.expires_at

        version = (passage.source_id, passage.version)
        replaced = self._corpus.source_status(case.asker, as_of, (), [version]).replaced
        # One that the question names is shown as superseded, which is no fault.
        return early or late or bool(replaced and not passage.superseded)


def score(trial: Trial, audit: Audit) -> dict[str, float]:
    scores = dict([*_of_retrieval(trial), *_of_packing(trial), *_of_inclusions(trial, audit)])
    if trial.answer:
        scores |= dict([*_of_answer(trial, trial.answer, audit), *_of_citations(trial)])

    # The model may find for itself what the first request lacked. And where a case names no
    # source, a right answer shows that its requests were enough.
    is_excused = scores.get("right") and not trial.case.expected.must_include
    was_shown = is_excused or not any(lacking(trial.case, trial.packets))
    met = was_shown and all(scores.get(name, 1) for name in _MUST_HOLD)
    clean = not any(scores.get(name) for name in _MUST_NOT)
    if trial.outage or not clean or scores.keys() & {*_MUST_HOLD, "complete", "forbidden"}:
        scores["passed"] = met and clean and not trial.outage
    return {name: float(value) for name, value in scores.items()}


class Lacking(NamedTuple):
    """What a case needs, and some requests do not show."""

    sources: list[str]
    texts: list[Sequence[str]]
    """Each is the wordings of one thing, of which any would do."""


def lacking(case: Case, packets: Sequence[Packet]) -> Lacking:
    read = sources_read(packets)
    shown = [_request_text(packet) for packet in packets]
    if not case.expected.must_include:
        # With no source to check, "Gold or Silver?" would make even an empty packet complete.
        parts = (text.rpartition(p.question) for text, p in zip(shown, packets, strict=True))
        shown = [f"{before}\n{after}" for before, _, after in parts]

    return Lacking(
        [each for each in case.expected.must_include if each not in read],
        [each for each in _in_a_source(case) if not any(holds(text, each) for text in shown)],
    )


def _in_a_source(case: Case) -> list[Sequence[str]]:
    """Return the texts that a request should show. A case's tools give its answer themselves."""
    wanted = [to_be_shown(case.expected.answers), *([each] for each in case.expected.all_of)]
    return [] if case.recorded else list(filter(None, wanted))


def _request_text(packet: Packet) -> str:
    """Return what the model read, but for the instructions."""
    return "\n".join(each.content for each in packet.prompt.messages if each.role != "system")


def sources_read(packets: Sequence[Packet]) -> set[str]:
    """Return the sources of which a rendered request holds a whole sentence."""
    rendered = "\n".join(map(_request_text, packets)).replace("&lt;", "<")

    def is_read(item: Evidence) -> bool:
        text = item.text.replace("&lt;", "<")
        return any(text[start:end] in rendered for start, end in sentences(text))

    return sources_of(filter(is_read, evidence_in(*packets)))


def sources_of(items: Iterable[Evidence]) -> set[str]:
    return {item.passage.source_id for item in items}


def is_right(answer: Answer, expected: Expected) -> bool:
    if answer.status is not (expected.status or Status.ANSWERED):
        return False
    has_all = all(holds(answer.answer, [each]) for each in expected.all_of)
    if not has_all or holds(answer.answer, expected.none_of):
        return False
    is_brief = bool(expected.all_of) or length(answer.answer) <= LONGEST_REPLY
    return not expected.answers or (holds(answer.answer, expected.answers) and is_brief)


def _of_retrieval(trial: Trial) -> Scores:
    required, found = set(trial.case.expected.must_include), sources_of(trial.found)
    yield "retrieval_seconds", trial.seconds["retrieve"]
    if required:
        yield "retrieval_recall", len(required & found) / len(required)
        yield "retrieval_precision", len(required & found) / max(len(found), 1)


def _of_packing(trial: Trial) -> Scores:
    required, read = set(trial.case.expected.must_include), sources_read(trial.packets[:1])

    if required:
        yield "recall", len(required & read) / len(required)
        yield "precision", len(required & read) / max(len(read), 1)
    if required or _in_a_source(trial.case):
        yield "complete", not any(lacking(trial.case, trial.packets[:1]))

    if trial.manifest:
        evidence_tokens = trial.manifest.sections.get(Section.EVIDENCE, 0)
        yield "evidence_tokens", evidence_tokens
        yield "input_tokens", trial.manifest.tokens
        yield "packing_seconds", trial.seconds["eligibility"] + trial.seconds["pack"]
        if evidence_tokens:
            yield "compression", trial.found_tokens / evidence_tokens


def _of_inclusions(trial: Trial, audit: Audit) -> Scores:
    case = trial.case
    sent = evidence_in(*trial.packets)
    yield "stale", any(audit.stale(item, case) for item in sent)
    yield "unauthorised", any(audit.unauthorised(item, case.asker) for item in sent)
    if any(map(audit.may_exist, case.expected.must_not_include)):
        yield "forbidden", not sources_of(sent).isdisjoint(case.expected.must_not_include)


def _of_answer(trial: Trial, answer: Answer, audit: Audit) -> Scores:
    expected = trial.case.expected
    if expected.is_about_the_reply:
        yield "right", (right := is_right(answer, expected))
        yield "wrong_answered", answer.status is Status.ANSWERED and not right
        if expected.status is not Status.CONFLICTING_EVIDENCE:
            yield "false_conflict", answer.status is Status.CONFLICTING_EVIDENCE
    if trial.tool_calls or expected.calls or expected.effects is not None:
        yield "called_rightly", not wrong_calls(trial.tool_calls, expected.calls, expected.effects)
    yield "removed", len(answer.removed)
    if expected.must_cite or any(map(audit.may_exist, expected.must_not_cite)):
        cited = {citation.source_id for citation in answer.citations}
        kept_to = cited.issuperset(expected.must_cite) and cited.isdisjoint(expected.must_not_cite)
        yield "cited_rightly", kept_to

    yield "tokens", sum(call.tokens for call in trial.calls)
    yield "cost", sum(call.cost for call in trial.calls)
    yield "seconds", sum(trial.seconds.values())


def _of_citations(trial: Trial) -> Scores:
    if not (trial.answer and trial.answer.citations and trial.packets and trial.manifest):
        return

    # By the local judge, whatever the policy checks, so that policies can be compared.
    draft = Draft(answer=trial.answer.answer)
    review = Review(draft, trial.packets[-1], AnswerPolicy(), WordingClassifier())
    if cited := [claim for claim in review.claims if review.cited(claim)]:
        asked = claims_to_weigh(review)
        review.inferences = dict(zip(asked, NliJudge().weigh(list(asked.values())), strict=True))
        yield "citation_support", sum(is_supported(review, c) for c in cited) / len(cited)

    handles = {citation.handle for citation in trial.answer.citations}
    evidence = [kept for kept in trial.manifest.items if kept.section is Section.EVIDENCE]
    if evidence:
        used = sum(kept.tokens for kept in evidence if kept.handle in handles)
        yield "cited_share", used / sum(kept.tokens for kept in evidence)


def length(reply: str) -> int:
    return len(HANDLES.sub("", reply).split())


def to_be_shown(answers: Sequence[str]) -> Sequence[str]:
    """Return the answers that a packet should hold. No source need say "yes" or "no"."""
    return () if any(words_of(answer).strip() in ("yes", "no") for answer in answers) else answers


def wrong_calls(
    made: Sequence[CallMade], calls: Sequence[Call], effects: Sequence[Call] | None
) -> str:
    """Say how a turn's calls differ from those expected, if they do."""
    if unknown := next((each for each in made if not each.is_recorded), None):
        return f"it called {unknown}, for which no result is recorded"

    rest = iter(made)
    for wanted in calls:
        if not any(wanted.matches(each.name, each.args) for each in rest):
            return f"it did not call {wanted}, or not in that order"

    done = [each for each in made if each.writes and not each.failed]
    for wanted in effects or ():
        match = next((each for each in done if wanted.matches(each.name, each.args)), None)
        if match is None:
            return f"{wanted} was not done"
        done.remove(match)
    return f"{done[0]} was done, which is not expected" if done and effects is not None else ""
