"""`loadplan usage`."""

from datetime import UTC, datetime, timedelta
from functools import partial
from typing import TYPE_CHECKING, Annotated

from typer import Option

from loadplan.cli.options import HERE, AsJson, Location, OnlyTenant, existing
from loadplan.cli.output import print_json, print_table, say

if TYPE_CHECKING:
    from loadplan.storage.usage import UsageTotals

_FIGURES = ["Turns#", "Errors#", "Calls#", "Input#", "Cached#", "Output#", "Cost#", "Mean turn#"]


def usage(
    tenant: OnlyTenant = None,
    days: Annotated[float, Option(min=0, max=36500, help="How far back to count.")] = 30,
    by: Annotated[str, Option(help="Any of tenant, user, model, day and hour.")] = "tenant,model",
    workspace: Location = HERE,
    as_json: AsJson = False,
) -> None:
    """Sum up turns, tokens, cost and latency."""
    from loadplan.core.paging import every_row
    from loadplan.workspace import stores_of

    groups = by.replace(",", " ").split()
    if "user" in groups and "tenant" not in groups and tenant is None:
        groups.insert(0, "tenant")
    since = datetime.now(UTC) - timedelta(days=days)
    log = stores_of(existing(workspace)).usage
    rows = list(every_row(partial(log.totals, tenant, since, by=groups)))

    if as_json:
        print_json([row.plain() for row in rows])
    elif not rows:
        say("Nothing ran in that time.")
    else:
        print_table([*map(str.title, groups), *_FIGURES], [_cells(row, groups) for row in rows])


def _cells(row: "UsageTotals", groups: list[str]) -> list[str]:
    times = {"day": "%Y-%m-%d", "hour": "%Y-%m-%d %H:00 UTC"}
    names = [
        format(row.start, times[each]) if each in times else getattr(row, each) for each in groups
    ]
    tokens = (row.input_tokens, row.cached_tokens, row.output_tokens)
    counts = [f"{count:,}" for count in (row.turns, row.errors, row.calls, *tokens)]
    return [*names, *counts, f"{row.cost:.4f}", f"{row.mean_turn_seconds:.2f} s"]
