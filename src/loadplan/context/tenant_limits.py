"""Holds a tenant to the policy's limits on what it may spend in a period."""

from datetime import datetime, timedelta

from loadplan.core.packet import Usage
from loadplan.policies.budget import BudgetPolicy
from loadplan.storage.usage import UsageLog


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
