"""`evaluate`: runs every case under each policy, baseline and perturbation, and reports."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass

from langchain_core.language_models import BaseChatModel
from langchain_core.retrievers import BaseRetriever
from rich.console import Console
from rich.progress import track

from loadplan.core.errors import InputError, OutageError, did_you_mean
from loadplan.evals.cases import Case, Cases, load_cases
from loadplan.evals.causes import Cause, diagnose
from loadplan.evals.report import CaseResult, Report, Run, RunKind, Thresholds, summarise
from loadplan.evals.scoring import Audit, score
from loadplan.evals.trial import Bench, RecordedTools, Setup, Trial, scratch_beside
from loadplan.evals.variants import BASELINES, PERTURBATIONS
from loadplan.graphs.guarded_graph import GuardedGraph, agent_of
from loadplan.policies.policy import Policy
from loadplan.storage.policy_file import PolicySource, load_policy
from loadplan.workspace import Workspace, WorkspaceSource, stores_of

_POLICY = "policy"
_COMPARED = "compared"

_MOST_NAMED = 5


def evaluate(
    cases: Cases,
    *,
    workspace: WorkspaceSource = None,
    policy: PolicySource = None,
    model: str | BaseChatModel | None = None,
    answers: bool = True,
    compare: PolicySource = None,
    baselines: Sequence[str] = (),
    perturb: Sequence[str] = (),
    at_least: Mapping[str, float] | None = None,
    at_most: Mapping[str, float] | None = None,
    limit: int | None = None,
    system_prompt: str | None = None,
    retrievers: Sequence[BaseRetriever] = (),
    app: GuardedGraph | None = None,
) -> Report:
    """Score a policy on cases. The workspace is only read: no thread is left in it.

    Args:
        cases: A JSONL file, or dicts of the same shape.
        answers: False scores retrieval and packing alone, and calls no answering model.
        compare: A second policy, run on the same cases.
        baselines: Any of `no_context`, `top_k`, `full_context` and `oracle`, or `all`.
        perturb: Any of `position`, `duplicates`, `distractors`, `stale`, `paraphrases` and `all`.
        at_least: Thresholds by measure, as is `at_most`. `Report.failures` lists those missed.
        limit: Run only the first so many cases.
        app: An agent whose model, prompt, tools, policy and workspace are used. Its tools are never
            run: each case records their results.
    """
    thresholds = Thresholds(at_least or {}, at_most or {})
    thresholds.check(answers)
    if limit is not None and limit < 1:
        raise InputError(f"The limit is {limit}. Give at least 1, or leave it out.")

    chosen = load_cases(cases)[:limit]
    own = agent_of(app).for_run() if app else None
    if own and (model or system_prompt or retrievers):
        raise InputError(
            "An app has its own model, system prompt and retrievers. Give none of them."
        )
    if not own and any(c.recorded or c.expected.calls or c.expected.effects for c in chosen):
        raise InputError("Some cases are about tool calls. Name the agent with --app (app=).")
    plan = _Plan(
        own.policy if own and policy is None else load_policy(policy),
        None if compare is None else load_policy(compare),
        _named("baseline", baselines, BASELINES),
        _named("perturbation", perturb, PERTURBATIONS),
    )

    with ExitStack() as held:
        if not (own or isinstance(workspace, Workspace)):
            workspace = held.enter_context(Workspace(workspace))
        corpus = (own.stores if own else stores_of(workspace)).corpus
        audit = Audit(corpus, has_retrievers=bool(retrievers or own))
        audit.require_documents(chosen)

        # Without answers a model lends only its tokenizer, so the environment's needs no key.
        name = model if answers else model or "reader"
        scratch = held.enter_context(scratch_beside(corpus))
        bench = Bench(scratch, name, answers, system_prompt, retrievers, own)
        agent = bench.agent(Setup(chosen[0], plan.policy), RecordedTools(()))
        runs = _runs(chosen, plan, bench, audit)
        remarks = (*_notes(chosen, runs, audit), *_skipped(plan, runs))

    report = Report(
        model=agent.model.name if answers else None,
        tokenizer=agent.model.counter.name,
        runs=tuple(runs),
        notes=remarks,
        failures=tuple(thresholds.missed(runs[0])),
    )
    return report.replace(worst_position=_worst_position(report))


@dataclass(frozen=True)
class _Plan:
    policy: Policy
    compared: Policy | None
    baselines: list[str]
    perturbations: list[str]

    def setups(self, first: Trial) -> Iterator[tuple[str, RunKind, Setup]]:
        """Yield the further runs of a case."""
        if self.compared:
            yield _COMPARED, "policy", Setup(first.case, self.compared)

        # A baseline gets the budget that the policy had for this case.
        routed = (
            self.policy.replace(profile=first.manifest.profile) if first.manifest else self.policy
        )
        for name in self.baselines:
            if setup := BASELINES[name](first.case, routed):
                yield name, "baseline", setup
        for name in self.perturbations:
            for variant, setup in PERTURBATIONS[name](first, self.policy):
                yield variant, "perturbation", setup


def _named(what: str, given: Sequence[str], known: Mapping[str, object]) -> list[str]:
    listed = given.split(",") if isinstance(given, str) else ",".join(given).split(",")
    names = [name.strip().replace("-", "_") for name in listed if name.strip()]
    for name in names:
        if name != "all" and name not in known:
            hint = did_you_mean(name, known) or f" Use {', '.join(known)} or all."
            raise InputError(f'Unknown {what} "{name}".{hint}')
    return [name for name in known if name in names or "all" in names]


def _runs(cases: list[Case], plan: _Plan, bench: Bench, audit: Audit) -> list[Run]:
    results: defaultdict[tuple[str, RunKind], list[CaseResult]] = defaultdict(list)
    first = results[_POLICY, "policy"]

    console = Console(stderr=True)
    for case in track(
        cases, "Cases", console=console, transient=True, disable=not console.is_terminal
    ):
        trial = bench.run(Setup(case, plan.policy))
        if trial.outage and not first:
            raise OutageError(f"The first case could not be run. {trial.outage}")

        first.append(_result(trial, audit))
        for name, kind, setup in plan.setups(trial):
            results[name, kind].append(_result(bench.run(setup), audit))

    order = ("policy", "baseline", "perturbation")
    runs = [summarise(name, kind, each, first) for (name, kind), each in results.items()]
    return sorted(runs, key=lambda run: order.index(run.kind))


def _result(trial: Trial, audit: Audit) -> CaseResult:
    case, answer = trial.case, trial.answer
    result = CaseResult(
        case_id=case.case_id,
        question=case.question,
        slice=case.slice,
        expected=str(case.expected),
        calls=tuple(map(str, trial.tool_calls)),
        scores=score(trial, audit),
        sources=tuple(dict.fromkeys(item.passage.source_id for item in trial.evidence)),
        status=answer.status if answer else None,
        answer=answer.answer or answer.reason if answer else "",
    )
    if result.scores.get("passed", 1):
        return result
    return result.replace(**diagnose(trial, audit)._asdict())


def _skipped(plan: _Plan, runs: list[Run]) -> Iterator[str]:
    made = {run.name.partition(":")[0] for run in runs}
    for name in (*plan.baselines, *plan.perturbations):
        if name not in made:
            yield f"{name} was not run: no case gives it anything to work with."


def _worst_position(report: Report) -> str | None:
    """Name the position of the key passages with which the fewest cases passed.

    Without answers there is none: every order holds the same passages.
    """
    placed = {
        run.name.partition(": ")[2]: run.measures["passed"].mean
        for run in report.runs
        if report.model and run.name.startswith("position") and "passed" in run.measures
    }
    worst = [place for place, passed in placed.items() if passed == min(placed.values())]
    if len(worst) == len(placed):
        return "none: all alike" if placed else None
    return " and ".join(worst)


def _notes(cases: Sequence[Case], runs: Sequence[Run], audit: Audit) -> Iterator[str]:
    """Warn of cases whose scores say less than they seem to."""
    expected = [case.expected for case in cases]
    barred = [name for each in expected for name in (*each.must_not_include, *each.must_not_cite)]
    tenants = {case.asker.tenant for case in cases}

    found = {
        "No tenant has these sources, so keeping them out proves nothing": [
            name for name in barred if not audit.may_exist(name)
        ],
        "These callers' tenants have no documents": sorted(filter(audit.is_empty, tenants)),
        "Nothing that these cases expect was checked, so they are left out of passed": [
            each.case_id for each in runs[0].cases if "passed" not in each.scores
        ],
        "An outage lowered the scores of these runs": [
            run.name for run in runs[1:] if Cause.OUTAGE in run.causes
        ],
    }
    for warning, names in found.items():
        if names:
            yield f"{warning}: {_listed(names)}."


def _listed(names: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(names))
    listed = ", ".join(f'"{name}"' for name in distinct[:_MOST_NAMED])
    more = len(distinct) - _MOST_NAMED
    return f"{listed} and {more} more" if more > 0 else listed
