"""Searches the retrieval and packing keys for the best results within a limit on tokens."""

import random
import time
from collections.abc import Callable, Sequence
from typing import Any

import optuna
import tomli_w

from loadplan.core.errors import InputError, OutageError
from loadplan.core.record import Record
from loadplan.evals.cases import Case, Cases, load_cases
from loadplan.evals.page import document, scatter
from loadplan.evals.report import Estimate, estimate
from loadplan.evals.scoring import Audit, score
from loadplan.evals.trial import Bench, Setup, scratch_beside
from loadplan.local.reranker import remembering_scores
from loadplan.policies.policy import Policy, Tables
from loadplan.storage.corpus.corpus import Corpus

FEWEST_CASES = 10
_LEADS = ("named", "follow-up")
_ALWAYS_FOLLOWED = ("dependency", "neighbour")
_TIE_BREAK = 1e-3
"""What the whole limit's tokens weigh against quality: less than any one case."""


class Outcome(Record):
    """How one setting did on some cases."""

    settings: Tables
    scores: tuple[float, ...]
    tokens: float

    @property
    def quality(self) -> Estimate:
        return estimate(self.scores)


class Tuning(Record):
    measure: str
    trials: tuple[Outcome, ...]
    """On the cases that were searched on. The first is the policy as it was given."""
    before: Outcome
    after: Outcome
    """The given policy and the best trial, on the cases that were set aside."""
    gain: Estimate
    policy: dict[str, Any]
    seconds: float

    @property
    def is_better(self) -> bool:
        return self.gain.low > 0

    @property
    def verdict(self) -> str:
        gain = self.gain
        figures = (
            f"On {gain.cases} cases that the search did not see, {self.measure} went from "
            f"{self.before.quality.mean:.1%} to {self.after.quality.mean:.1%} (difference "
            f"{gain.low:+.1%} to {gain.high:+.1%}), and the evidence from "
            f"{self.before.tokens:,.0f} to {self.after.tokens:,.0f} tokens."
        )
        if self.is_better:
            return f"{figures} The gain is beyond noise."
        return f"{figures} No gain is beyond noise, so your settings were kept."

    def toml(self) -> str:
        return f"# {self.verdict}\n\n{tomli_w.dumps(self.policy)}"

    def html(self) -> str:
        best = max(self.trials, key=lambda each: each.settings == self.after.settings)
        names = {id(best): "best", id(self.trials[0]): "given"}
        points = [(names.get(id(each), ""), each.tokens, each.quality) for each in self.trials]
        title = f"{self.measure} against tokens of evidence, on the cases that were searched on"
        return document("Loadplan tuning", [self.verdict], [scatter(title, points)])


def tune(
    cases: Cases,
    corpus: Corpus,
    policy: Policy,
    *,
    model: str | None,
    answers: bool,
    most_tokens: int | None,
    trials: int,
    report: Callable[[int, Outcome], None],
) -> Tuning:
    started, measure = time.perf_counter(), "passed" if answers else "complete"
    searched, set_aside = _halves([c for c in load_cases(cases) if answers or _tests_a_packet(c)])
    audit = Audit(corpus, has_retrievers=False)
    audit.require_documents(searched)

    given = policy.model_dump(mode="json", exclude_unset=True, exclude_none=True)
    limit = most_tokens or policy.under(policy.profile).budget.evidence_tokens
    kept = {
        "budget": {
            "evidence_tokens": min(limit, policy.under(policy.profile).budget.evidence_tokens)
        }
    }
    # The conflict check is most of a trial's time, and decides nothing until there is an answer.
    fixed: Tables = {} if answers else {"answer": {"check_conflicts": False}}

    with scratch_beside(corpus) as scratch, remembering_scores():
        bench = Bench(scratch, model if answers else model or "reader", answers, None, ())

        def run(settings: Tables, chosen: Sequence[Case]) -> Outcome:
            rules = Policy(**_merged(given, settings, fixed))
            ran = [bench.run(Setup(case, rules)) for case in chosen]
            if outage := next((each.outage for each in ran if each.outage), None):
                raise OutageError(f"A case could not be run. {outage}")
            scored = [score(each, audit) for each in ran]
            tokens = sum(each.get("evidence_tokens", 0) for each in scored) / len(scored)
            scores = tuple(each.get(measure, 1) for each in scored)
            return Outcome(settings=settings, scores=scores, tokens=tokens)

        def merit(outcome: Outcome) -> float:
            return sum(outcome.scores) / len(outcome.scores) - _TIE_BREAK * outcome.tokens / limit

        optuna.logging.set_verbosity(optuna.logging.WARNING)
        sampler = optuna.samplers.TPESampler(seed=0, n_startup_trials=max(trials // 3, 1))
        study = optuna.create_study(direction="maximize", sampler=sampler)
        outcomes = [run(kept, searched)]
        report(0, outcomes[0])
        for number in range(1, trials + 1):
            trial = study.ask()
            outcomes.append(run(_suggested(trial, limit), searched))
            study.tell(trial, merit(outcomes[-1]))
            report(number, outcomes[-1])

        best = max(outcomes, key=merit)
        before, after = run(kept, set_aside), run(best.settings, set_aside)

    gain = estimate([new - old for old, new in zip(before.scores, after.scores, strict=True)])
    return Tuning(
        measure=measure,
        trials=tuple(outcomes),
        before=before,
        after=after,
        gain=gain,
        policy=_merged(given, best.settings if gain.low > 0 else kept),
        seconds=time.perf_counter() - started,
    )


def _suggested(trial: optuna.Trial, limit: int) -> Tables:
    def either(name: str) -> bool:
        return bool(trial.suggest_categorical(name, [True, False]))

    return {
        "budget": {"evidence_tokens": max(limit * trial.suggest_int("quarters", 2, 4) // 4, 1)},
        "retrieval": {
            "candidates": trial.suggest_int("candidates", 8, 32, step=6),
            "hops": trial.suggest_int("hops", 0, 4),
            "follow": [*_ALWAYS_FOLLOWED, *filter(either, _LEADS)],
            "split_question": either("split_question"),
        },
        "packing": {
            "least_worth": round(trial.suggest_float("least_worth", 0.003, 0.3, log=True), 3),
            "diversity": round(trial.suggest_float("diversity", 0, 0.6, step=0.3), 1),
            "trim": either("trim"),
        },
    }


def _tests_a_packet(case: Case) -> bool:
    expected = case.expected
    return bool(expected.must_include or expected.answers or expected.all_of)


def _halves(cases: list[Case]) -> tuple[list[Case], list[Case]]:
    if len(cases) < FEWEST_CASES:
        raise InputError(
            f"Tuning needs at least {FEWEST_CASES} cases that expect a source or an answer, and "
            f"there are {len(cases)}. A hundred or more are needed to tell a gain from noise."
        )
    shuffled = random.Random(0).sample(cases, len(cases))
    return shuffled[::2], shuffled[1::2]


def _merged(policy: dict[str, Any], *changes: Tables) -> dict[str, Any]:
    merged = dict(policy)
    for tables in changes:
        merged |= {name: merged.get(name, {}) | keys for name, keys in tables.items()}
    return merged
