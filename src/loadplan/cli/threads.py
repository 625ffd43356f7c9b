"""`loadplan threads`."""

import json
from datetime import timedelta
from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from loadplan.cli.options import HERE, AsJson, Location, OnlyTenant, existing, exists
from loadplan.cli.output import (
    STYLES,
    count,
    local_time,
    print_json,
    print_table,
    say,
    shorten,
    text,
)
from loadplan.core.errors import InputError

if TYPE_CHECKING:
    from loadplan.storage.stores import Stores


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
    from loadplan.workspace import stores_of

    if verb is ThreadsCommand.LIST:
        _list(workspace, tenant, status, as_json)
    elif verb is ThreadsCommand.PRUNE:
        pruned = existing(workspace).prune(thread, keep=keep)
        _report({"pruned": pruned}, f"Pruned {count(pruned, 'checkpoint')}.", as_json)
    elif verb is ThreadsCommand.WAITING:
        _waiting(stores_of(existing(workspace)), tenant, thread, as_json)
    elif verb is ThreadsCommand.FEEDBACK:
        _feedback(stores_of(existing(workspace)), tenant, thread, as_json)
    elif verb is ThreadsCommand.DELETE and older_than is not None:
        if thread is not None or status is not None:
            raise InputError("--older-than takes no THREAD or --status. Narrow it with --tenant.")
        deleted = existing(workspace).delete_threads(timedelta(days=older_than), tenant=tenant)
        _report({"deleted": deleted}, f"Deleted {count(deleted, 'thread')}.", as_json)
    elif thread is None:
        raise InputError(f"Name the thread: loadplan threads {verb} THREAD.")
    elif verb is ThreadsCommand.CASE:
        from loadplan.evals.thread_case import case_of

        print(json.dumps(case_of(stores_of(existing(workspace)), thread)))
    elif verb is ThreadsCommand.DELETE:
        existing(workspace).delete_thread(thread)
        _report({"deleted": thread}, f'Deleted thread "{thread}".', as_json)
    else:
        _show(stores_of(existing(workspace)), thread, as_json)


def _report(result: dict[str, object], sentence: str, as_json: bool) -> None:
    if as_json:
        print_json(result)
    else:
        say(sentence)


def _list(workspace: str, tenant: str | None, status: str | None, as_json: bool) -> None:
    from loadplan.core.paging import every_row
    from loadplan.listings.threads import threads as list_threads
    from loadplan.workspace import stores_of

    rows = []
    if exists(workspace):
        rows = list(every_row(partial(list_threads, stores_of(workspace), tenant, status)))

    if as_json:
        print_json([row.plain() for row in rows])
    elif not rows:
        say("No threads. `loadplan ask` and `loadplan run` begin them.")
    else:
        print_table(
            ["Thread", "Status", "Caller", "Updated", "First request"],
            [
                (
                    row.thread_id,
                    text(row.status, STYLES.get(row.status, "")),
                    f"{row.tenant}/{row.user}",
                    local_time(row.updated_at),
                    shorten(row.request, 50),
                )
                for row in rows
            ],
        )


def _waiting(stores: "Stores", tenant: str | None, thread: str | None, as_json: bool) -> None:
    from loadplan.core.paging import every_row
    from loadplan.listings.waiting import waiting

    rows = list(every_row(partial(waiting, stores, tenant, thread=thread)))
    if as_json:
        print_json([row.plain() for row in rows])
    elif not rows:
        say("Nothing waits.")
    else:
        print_table(
            ["Thread", "Caller", "Waits for", "Action", "Tool", "Request"],
            [
                (
                    r.thread_id,
                    f"{r.tenant}/{r.user}",
                    r.question,
                    r.action_id,
                    r.tool,
                    shorten(r.request, 50),
                )
                for r in rows
            ],
        )


def _feedback(stores: "Stores", tenant: str | None, thread: str | None, as_json: bool) -> None:
    from loadplan.core.paging import every_row
    from loadplan.listings.feedback import list_feedback

    rows = list(every_row(partial(list_feedback, stores, tenant, thread=thread)))
    if as_json:
        print_json([row.plain() for row in rows])
    elif not rows:
        say("No feedback. An app gives it with `workspace.feedback`.")
    else:
        print_table(
            ["Thread", "Given", "Score#", "Request", "Comment"],
            [
                (r.thread_id, local_time(r.at), f"{r.score:g}", shorten(r.request, 50), r.comment)
                for r in rows
            ],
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
