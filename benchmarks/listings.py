"""Time a page of each listing, in one tenant with 100,000 threads.

python -m benchmarks.listings [--threads N] [--postgres]

Two real turns, by a scripted model, are copied by bulk inserts. They span a year and 1,000 users,
one of whom owns a tenth of them. One thread in 20 is paused, and one in 5 has feedback. The tenant
has a memory for every ten threads. `benchmarks.search access` times the listing of sources.
"""

import argparse
import statistics
import time
from collections import defaultdict
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import partial

from langgraph.store.base import PutOp
from sqlalchemy import insert, select

from benchmarks.search import empty_workspace, row
from loadplan import Caller, Workspace, create_context_agent
from loadplan.core.record import digest
from loadplan.storage import tables
from loadplan.workspace import stores_of
from tests.support.desk import LEAD, ME, Desk, say
from tests.support.postgres import sql
from tests.support.scripted import Scripted, call

USERS = 1000
YEAR = 365 * 86400
HOME = "I live in Leeds."


def user_of(number: int) -> str:
    return ME.user if number % 10 == 0 else f"user{number // 10 % USERS}"


def run_originals(workspace: Workspace) -> None:
    refund = call("refund", order_id="A1", amount=40)
    model = Scripted(call("remember", text=HOME), "Noted.", refund)
    policy = {"memory": {"enabled": True}}
    agent = create_context_agent(model, Desk().tools(), workspace=workspace, policy=policy)
    say(agent, HOME, "answered")
    workspace.feedback("answered", ME, 1, "Good.")
    say(agent, "Refund 40 on A1.", "paused")


def copy_threads(workspace: Workspace, count: int) -> None:
    database, now = stores_of(workspace).database, time.time()
    with database.read() as connection:

        def stored(table):
            return [dict(each) for each in connection.execute(select(table)).mappings()]

        threads = {each["id"]: each for each in stored(tables.threads)}
        texts = {each["ref"]: each for each in stored(tables.contents)}
        listed = ("turn_started", "turn_ended", "gated", "paused")
        events = [each for each in stored(tables.events) if each["type"] in listed]
        [feedback], usage = stored(tables.feedback), stored(tables.usage)[0]

    hours = set()
    for first in range(0, count, 5000):
        rows = defaultdict(list)
        for number in range(first, min(first + 5000, count)):
            original = threads["paused" if number % 40 < 2 else "answered"]
            thread, user, at = f"t{number}", user_of(number), now - YEAR * (1 - number / count)
            own = {"id": thread, "owner": user, "opening": thread, "updated_at": at}
            rows[tables.threads].append(original | own)
            rows[tables.contents].append(
                texts[original["opening"]] | {"ref": thread, "thread_id": thread}
            )
            rows[tables.events] += [
                each
                | {"thread_id": thread, "body": each["body"].replace(original["opening"], thread)}
                for each in events
                if each["thread_id"] == original["id"]
            ]
            if number % 5 == 0:
                own = {"thread_id": thread, "owner": user, "request": thread, "at": at}
                rows[tables.feedback].append(
                    feedback | own | {"score": -1 if number % 50 == 0 else 1}
                )
            for key in {(user, int(at // 3600)), ("", int(at // 3600))} - hours:
                hours.add(key)
                rows[tables.usage].append(usage | {"id": str(key), "owner": key[0], "hour": key[1]})

        with database.write() as connection:
            for table, batch in rows.items():
                connection.execute(insert(table), batch)


def copy_memories(workspace: Workspace, count: int) -> None:
    store = stores_of(workspace).store
    [original] = store.search(("loadplan", "memories"))
    puts = []
    for number in range(count):
        user = user_of(number)
        value = original.value | {"id": f"m{number}", "user": user, "pending": number % 50 == 1}
        puts.append(
            PutOp((*original.namespace[:-1], digest(user)), value["id"], value, index=False)
        )
    for first in range(0, count, 1000):
        store.batch(puts[first : first + 1000])


def milliseconds(listing: Callable[[], list]) -> tuple[int, str, str]:
    times = []
    for _ in range(6):
        started = time.perf_counter()
        page = listing()
        times.append(1000 * (time.perf_counter() - started))
    return len(page), f"{times[0]:.0f}", f"{statistics.median(times[1:]):.0f}"


def measure(workspace: Workspace, count: int) -> None:
    late = workspace.threads(tenant="acme", limit=count // 10).next
    month = datetime.now(UTC) - timedelta(days=30)
    many = Caller("acme", "lead", ["approver", *(f"group{each}" for each in range(2000))])
    threads, waiting, usage = workspace.threads, workspace.waiting, workspace.usage
    listings = {
        "threads of a caller": partial(threads, ME),
        "threads of a tenant": partial(threads, tenant="acme"),
        "a late page of those": partial(threads, tenant="acme", after=late),
        "threads with a status that none has": partial(threads, tenant="acme", status="refused"),
        "queued threads": partial(threads, tenant="acme", status="queued"),
        "waiting, for an owner": partial(waiting, ME),
        "waiting, for an approver": partial(waiting, LEAD),
        "waiting, for one in 2,000 groups": partial(waiting, many),
        "waiting, for a bystander": partial(waiting, Caller("acme", "new")),
        "waiting, in a tenant": partial(waiting, tenant="acme"),
        "events": partial(workspace.events, "answered", ME),
        "usage by user and model": partial(usage, "acme"),
        "usage by user and model, in 30 days": partial(usage, "acme", month),
        "usage by day": partial(usage, "acme", by=["day"]),
        "usage in all": partial(usage, "acme", by=[]),
        "feedback": partial(workspace.list_feedback, tenant="acme"),
        "bad feedback": partial(workspace.list_feedback, tenant="acme", bad=True),
        "memories of a caller who has a tenth": partial(workspace.memories, ME),
        "memories of a tenant": partial(workspace.memories, tenant="acme"),
        "those that wait for review": partial(workspace.memories, tenant="acme", state="pending"),
    }
    row("A page of", "Rows", "First, ms", "Median of five more, ms")
    for name, listing in listings.items():
        row(name, *milliseconds(listing))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--threads", type=int, default=100_000)
    parser.add_argument("--postgres", action="store_true")
    options = parser.parse_args()

    with empty_workspace(options.postgres) as location, Workspace(location) as workspace:
        run_originals(workspace)
        copy_threads(workspace, options.threads)
        copy_memories(workspace, options.threads // 10)
        if options.postgres:
            sql(location, "VACUUM ANALYZE")  # As autovacuum would within a minute or so.
        measure(workspace, options.threads)


if __name__ == "__main__":
    main()
