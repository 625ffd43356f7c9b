"""The room that a history has, and the limits on what a turn and a tenant may spend."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from functools import reduce

from langchain_core.messages.ai import UsageMetadata, add_usage

from loadplan.context.compaction.fold import weight
from loadplan.context.run import ParentRun, Run
from loadplan.context.state import Spending
from loadplan.core.events import ModelCalled
from loadplan.core.packet import Usage
from loadplan.policies.budget import BudgetPolicy
from loadplan.storage.stores import Stores
from loadplan.storage.usage import UsageLog

_Limit = tuple[BudgetPolicy, Spending]


def history_budget(run: Run) -> int:
    limit = run.agent.spec.limit
    return min(run.policy.budget.history_tokens, run.state.request.history_room or limit * 2 // 3)


def result_room(run: Run) -> int:
    """Return the most tokens that one result is shown in."""
    return min(run.policy.budget.result_tokens, history_budget(run) * 2 // 3)


def needs_compaction(run: Run) -> bool:
    can_compact = "compact" not in run.agent.absent_nodes
    return can_compact and weight(run.history, run.counter) > history_budget(run)


def turn_usage(run: Run) -> UsageMetadata | None:
    """Return what the providers reported for all of the turn's calls, in LangChain's shape."""
    reported = [_as_metadata(call.usage) for call in _calls_of_turn(run) if call.usage]
    return reduce(add_usage, reported) if reported else None


def _as_metadata(usage: Usage) -> UsageMetadata:
    return UsageMetadata(
        input_tokens=usage.input_tokens,
        output_tokens=usage.output_tokens,
        total_tokens=usage.input_tokens + usage.output_tokens,
        input_token_details={
            "cache_read": usage.cached_tokens,
            "cache_creation": usage.cache_write_tokens,
        },
        output_token_details={"reasoning": usage.reasoning_tokens},
    )


def spent_on(stores: Stores, threads: Sequence[str]) -> Spending:
    calls = [call for thread in threads for call in stores.ledger.events(thread, ModelCalled)]
    return _sum(calls)


def out_of_steps(run: Run) -> str:
    """Say which limit on model calls has been reached, if any."""
    return _out_of_steps(_limits(run))


def claim_call(stores: Stores, parent: ParentRun, thread: str, spent: Spending, tokens: int) -> str:
    """Count a sub-agent's next call before it is made, or say which limit above forbids it.

    Sub-agents run side by side, and a call is in the ledger only once it has ended.
    """
    family, request = parent.family, Usage(input_tokens=tokens, output_tokens=0)
    with family.counting:
        family.claimed[thread] = spent
        limits = list(_limits_above(stores, parent, family.claimed))
        stop = _out_of_steps(limits) or _overspends(limits, tokens)
        if not stop:
            cost = parent.policy.budget.cost(request)
            family.claimed[thread] = spent + Spending(steps=1, tokens=tokens, cost=cost)
    return stop


def _out_of_steps(limits: Iterable[_Limit]) -> str:
    for budget, spent in limits:
        if spent.steps >= budget.max_steps:
            return (
                f"The turn reached its limit of {budget.max_steps} model calls (budget.max_steps)."
            )
    return ""


def overspends(run: Run, tokens: int) -> str:
    """Say which limit a request of this size would pass, if any."""
    own = run.policy.budget
    is_limited = own.max_run_tokens is not None or own.max_run_cost is not None
    # A fork or a crash rewinds the state, but not the bill.
    if is_limited and run.stores.ledger.has_branched(run.thread_id):
        run.state.spent = _sum(_calls_of_turn(run)).model_copy(
            update={"steps": run.state.spent.steps}
        )

    limits, usage, tenant = list(_limits(run)), run.stores.usage, run.caller.tenant
    of_tenant = (tenant_overspends(usage, each, tenant, tokens, run.now) for each, _ in limits)
    return _overspends(limits, tokens) or next(filter(None, of_tenant), "")


def _overspends(limits: Iterable[_Limit], tokens: int) -> str:
    request = Usage(input_tokens=tokens, output_tokens=0)
    for budget, spent in limits:
        if budget.max_run_tokens is not None and spent.tokens + tokens > budget.max_run_tokens:
            return (
                f"The turn has spent {spent.tokens} tokens, and {tokens} more would pass its limit "
                f"of {budget.max_run_tokens} (budget.max_run_tokens)."
            )
        most = budget.max_run_cost
        if most is not None and spent.cost + budget.cost(request) > most:
            return (
                f"The turn has cost {spent.cost:g}, and another call would pass its limit of "
                f"{most:g} (budget.max_run_cost)."
            )
    return ""


def _limits(run: Run) -> Iterator[_Limit]:
    """Yield this run's budget and those above it, each with all that counts against it."""
    yield run.policy.budget, run.state.spent
    if run.parent:
        yield from _limits_above(run.stores, run.parent, {})


def _limits_above(
    stores: Stores, parent: ParentRun, claimed: Mapping[str, Spending]
) -> Iterator[_Limit]:
    for above in parent.chain:
        spent = above.spent
        for child in above.running:
            for thread in (child, *stores.ledger.descendants(child)):
                recorded = spent_on(stores, [thread])
                spent += max(recorded, claimed.get(thread, recorded), key=lambda each: each.steps)
        yield above.policy.budget, spent


def priced_by(run: Run) -> BudgetPolicy:
    """Return the budget whose prices apply. A sub-agent with none has its parent's."""
    above = [each.policy.budget for each in run.parent.chain] if run.parent else []
    own = run.policy.budget
    return next((each for each in (own, *above) if each.input_price is not None), own)


def _calls_of_turn(run: Run) -> list[ModelCalled]:
    ledger, thread, turn = run.stores.ledger, run.thread_id, run.state.thread.turn
    below = [
        c for t in ledger.descendants(thread, turn=turn) for c in ledger.events(t, ModelCalled)
    ]
    return [*ledger.events(thread, ModelCalled, subject=turn), *below]


def _sum(calls: Sequence[ModelCalled]) -> Spending:
    tokens, cost = sum(call.tokens for call in calls), sum(call.cost for call in calls)
    return Spending(steps=len(calls), tokens=tokens, cost=cost)


def tenant_overspends(
    log: UsageLog, budget: BudgetPolicy, tenant: str, tokens: int, now: datetime
) -> str:
    """Say which of the tenant's limits a request of this size would pass, if any.

    The words reach the user, so they do not say what the tenant's other users have spent.
    """
    most_tokens, most_cost = budget.max_tenant_tokens, budget.max_tenant_cost
    if most_tokens is None and most_cost is None:
        return ""

    [spent] = log.totals(tenant, since=_start_of(budget.tenant_period, now))
    cost = spent.cost + budget.cost(Usage(input_tokens=tokens, output_tokens=0))
    if most_tokens is not None and spent.input_tokens + spent.output_tokens + tokens > most_tokens:
        setting = "max_tenant_tokens"
    elif most_cost is not None and cost > most_cost:
        setting = "max_tenant_cost"
    else:
        return ""
    return (
        f"The spending limit for this {budget.tenant_period} has been reached (budget.{setting})."
    )


def _start_of(period: str, now: datetime) -> datetime:
    hour = now.replace(minute=0, second=0, microsecond=0)
    day = hour.replace(hour=0)
    week = day - timedelta(days=day.weekday())
    return {"hour": hour, "day": day, "week": week, "month": day.replace(day=1)}[period]
