"""`loadplan threads` and `usage`: what has run."""

import json
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from loadplan.cli.options import (
    HERE,
    AsJson,
    Location,
    OnlyTenant,
    existing,
    exists,
    stores_at,
)
from loadplan.cli.output import (
    STYLES,
    count,
    local_time,
    print_json,
    print_listing,
    print_table,
    report,
    say,
    shorten,
    text,
)
from loadplan.core.errors import InputError

if TYPE_CHECKING:
    from loadplan.storage.stores import Stores
    from loadplan.storage.usage import UsageTotals


_FIGURES = ["Turns#", "Errors#", "Calls#", "Input#", "Cached#", "Output#", "Cost#", "Mean turn#"]


class ThreadsCommand(StrEnum):
    LIST = "list"
    WAITING = "waiting"
    FEEDBACK = "feedback"
    SHOW = "show"
    CASE = "case"
    DELETE = "delete"
    PRUNE = "prune"


def threads(
    verb: Annotated[ThreadsCommand, Argument()] = ThreadsCommand.LIST,
    thread: Annotated[str | None, Argument(help="For prune, all by default.")] = None,
    tenant: OnlyTenant = None,
    status: Annotated[str | None, Option(help="Only those with this status.")] = None,
    keep: Annotated[int, Option(help="The latest checkpoints that prune keeps.")] = 1,
    older_than: Annotated[
        float | None, Option(min=0, max=36500, help="Delete all that were idle for so many days.")
    ] = None,
    workspace: Location = HERE,
    as_json: AsJson = False,
) -> None:
    """List threads, what waits or feedback. Show, delete or prune threads, or print a case."""

    if verb is ThreadsCommand.LIST:
        _list(workspace, tenant, status, as_json)
    elif verb is ThreadsCommand.PRUNE:
        pruned = existing(workspace).prune(thread, keep=keep)
        report({"pruned": pruned}, f"Pruned {count(pruned, 'checkpoint')}.", as_json)
    elif verb is ThreadsCommand.WAITING:
        _waiting(stores_at(workspace), tenant, thread, as_json)
    elif verb is ThreadsCommand.FEEDBACK:
        _feedback(stores_at(workspace), tenant, thread, as_json)
    elif verb is ThreadsCommand.DELETE and older_than is not None:
        if thread is not None or status is not None:
            raise InputError("--older-than takes no THREAD or --status. Narrow it with --tenant.")
        deleted = existing(workspace).delete_threads(timedelta(days=older_than), tenant=tenant)
        report({"deleted": deleted}, f"Deleted {count(deleted, 'thread')}.", as_json)
    elif thread is None:
        raise InputError(f"Name the thread: loadplan threads {verb} THREAD.")
    elif verb is ThreadsCommand.CASE:
        from loadplan.evals.thread_case import case_of

        print(json.dumps(case_of(stores_at(workspace), thread)))
    elif verb is ThreadsCommand.DELETE:
        existing(workspace).delete_thread(thread)
        report({"deleted": thread}, f'Deleted thread "{thread}".', as_json)
    else:
        _show(stores_at(workspace), thread, as_json)


def _list(workspace: str, tenant: str | None, status: str | None, as_json: bool) -> None:
    from loadplan.core.paging import every_row
    from loadplan.listings.threads import threads as listing

    stores = stores_at(workspace) if exists(workspace) else None
    print_listing(
        every_row(partial(listing, stores, tenant, status)) if stores else (),
        {
            "Thread": lambda row: row.thread_id,
            "Status": lambda row: text(row.status, STYLES.get(row.status, "")),
            "Caller": lambda row: f"{row.tenant}/{row.user}",
            "Updated": lambda row: local_time(row.updated_at),
            "First request": lambda row: shorten(row.request, 50),
        },
        "No threads. `loadplan ask` and `loadplan run` begin them.",
        as_json,
    )


def _waiting(stores: "Stores", tenant: str | None, thread: str | None, as_json: bool) -> None:
    from loadplan.core.paging import every_row
    from loadplan.listings.waiting import waiting

    print_listing(
        every_row(partial(waiting, stores, tenant, thread=thread)),
        {
            "Thread": lambda row: row.thread_id,
            "Caller": lambda row: f"{row.tenant}/{row.user}",
            "Waits for": lambda row: row.question,
            "Action": lambda row: row.action_id,
            "Tool": lambda row: row.tool,
            "Request": lambda row: shorten(row.request, 50),
        },
        "Nothing waits.",
        as_json,
    )


def _feedback(stores: "Stores", tenant: str | None, thread: str | None, as_json: bool) -> None:
    from loadplan.core.paging import every_row
    from loadplan.listings.feedback import list_feedback

    print_listing(
        every_row(partial(list_feedback, stores, tenant, thread=thread)),
        {
            "Thread": lambda row: row.thread_id,
            "Given": lambda row: local_time(row.at),
            "Score#": lambda row: f"{row.score:g}",
            "Request": lambda row: shorten(row.request, 50),
            "Comment": lambda row: row.comment,
        },
        "No feedback. An app gives it with `workspace.feedback`.",
        as_json,
    )


def _show(stores: "Stores", thread: str, as_json: bool) -> None:
    from loadplan.context.transcript import transcript
    from loadplan.core.items import Kind
    from loadplan.listings.threads import summaries
    from loadplan.tracing.threads import checkpoints

    found = stores.threads.get(thread)
    said = [
        {"role": "user" if item.kind is Kind.REQUEST else "assistant", "content": item.text}
        for item in transcript(stores, thread, found.owner)
    ]
    saved = checkpoints(stores, thread)
    if as_json:
        about = summaries(stores, None, [found])[0].plain() | {"error": found.error or None}
        print_json({**about, "messages": said, "checkpoints": [each.plain() for each in saved]})
        return

    for message in said:
        say(text(f"{message['role']}: ", "bold"), message["content"], "\n")
    if found.error:
        say(text("A queued turn failed: ", STYLES["failed"]), found.error, "\n")
    print_table(
        ["Checkpoint", "Step#", "Saved", "Next"],
        [(each.id, each.step, local_time(each.at), each.next) for each in saved],
    )


def usage(
    tenant: OnlyTenant = None,
    days: Annotated[float, Option(min=0, max=36500, help="How far back to count.")] = 30,
    by: Annotated[str, Option(help="Any of tenant, user, model, day and hour.")] = "tenant,model",
    workspace: Location = HERE,
    as_json: AsJson = False,
) -> None:
    """Sum up turns, tokens, cost and latency."""
    from loadplan.core.paging import every_row

    groups = by.replace(",", " ").split()
    if "user" in groups and "tenant" not in groups and tenant is None:
        groups.insert(0, "tenant")
    since = datetime.now(UTC) - timedelta(days=days)
    log = stores_at(workspace).usage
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
