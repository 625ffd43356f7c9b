"""What the page asks for, as plain JSON. The server and the export both answer with these."""

import json
from typing import Annotated

from pydantic import Field

from loadplan.core import events as ev
from loadplan.core.access import Caller
from loadplan.core.items import Kind
from loadplan.core.paging import page_of
from loadplan.core.values import Json
from loadplan.evals.thread_case import case_of
from loadplan.listings.feedback import list_feedback
from loadplan.listings.threads import (
    ThreadSummary,
    cursor_of,
    matching,
    status_of,
    statuses,
    summaries,
)
from loadplan.listings.waiting import Waiting, interrupt_of, waiting, waiting_threads
from loadplan.storage.stores import Stores
from loadplan.storage.thread_queries import ThreadFilter, ThreadQueries
from loadplan.storage.threads import Thread
from loadplan.tracing.calls import call_at
from loadplan.tracing.steps import steps
from loadplan.tracing.threads import (
    actions_of,
    approver_of,
    checkpoints,
    command_line,
    failed_actions,
)
from loadplan.tracing.why import why
from loadplan.viewer.cards import as_text, card, written
from loadplan.viewer.details import details
from loadplan.viewer.overview import overview

Number = Annotated[int, Field(ge=0, le=10_000_000)]
Time = Annotated[int, Field(ge=0, le=2**40)]
Days = Annotated[int, Field(ge=0, le=366)]
Cursor = Annotated[str, Field(max_length=5000)]
Words = Annotated[str, Field(max_length=500, pattern=r"^[^\x00]*$")]

ROWS_A_PAGE = 50
STEPS_A_PAGE = 200
WAITING = "waiting"
"""A filter for all that waits for a person. It is no thread's own status."""


class Pages:
    """Each public method is a route, and takes its query. `id` is a thread's."""

    def __init__(self, stores: Stores, app: str = "", from_environment: bool = False) -> None:
        self._stores = stores
        self._app = app
        self._from_environment = from_environment
        self._queries = ThreadQueries(stores)

    def threads(
        self,
        tenant: Words = "",
        status: Words = "",
        q: Words = "",
        model: Words = "",
        ended: Words = "",
        since: Time = 0,
        until: Time = 0,
        after: Cursor = "",
    ) -> Json:
        wanted = ThreadFilter(tenant, status, q, since=since, until=until, ended=ended, model=model)
        stores, any_status = self._stores, wanted._replace(status="")
        if status == WAITING:
            found = waiting_threads(stores, None, any_status, ROWS_A_PAGE, after or None)
        else:
            found = matching(stores, wanted, ROWS_A_PAGE, after or None)

        page = page_of(found, ROWS_A_PAGE, cursor_of)
        rows = summaries(stores, None, [each.thread for each in page])
        return {
            "threads": list(map(self._row, rows)),
            "next": page.next,
            "statuses": statuses(stores, any_status),
            "waiting": sum(1 for _ in waiting_threads(stores, None, any_status)),
            "tenants": self._queries.tenants(),
        }

    def overview(self, tenant: Words = "", days: Days = 0, by_tenant: bool = False) -> Json:
        return overview(self._stores, tenant, days, by_tenant)

    def pulse(self, id: Words) -> Json:
        """Return what changes whenever the thread does, or a source of its tenant."""
        found, corpus = self._stores.threads.get(id), self._stores.corpus
        return {
            "head": self._stores.ledger.head(id),
            "status": status_of(self._stores, found),
            "sources": corpus.generation(found.owner.tenant),
            "erasures": corpus.erasures(found.owner.tenant),
        }

    def thread(self, id: Words) -> Json:
        stores, ledger = self._stores, self._stores.ledger
        found, pulse = stores.threads.get(id), self.pulse(id)
        called = ledger.events(id, ev.ModelCalled)
        return {
            **self._row(summaries(stores, None, [found])[0]),
            **pulse,
            "roles": found.owner.roles,
            "error": found.error,
            "parent": ledger.parent_of(id),
            "root": ledger.root_of(id),
            "plan": self._plan(id).splitlines()[1:],
            "calls": self._queries.event_numbers(id, ev.Packed),
            "page_size": STEPS_A_PAGE,
            "models": list(dict.fromkeys(e.model for e in ledger.events(id, ev.SpecSet))),
            "spent": {
                "calls": len(called),
                "tokens": sum(each.tokens for each in called),
                "cost": sum(each.cost for each in called),
            },
            "feedback": [each.plain() for each in list_feedback(stores, None, thread=id)],
            "waiting": next((self._waiting(found, w) for w in waiting(stores, None, id)), None),
            "command": self._command(found, found.owner),
        }

    def steps(self, id: Words, page: Number = 0) -> Json:
        first = page * STEPS_A_PAGE + 1
        found = steps(self._stores, id, first, first + STEPS_A_PAGE - 1)
        return {"steps": [step.plain() for step in found]}

    def step(self, id: Words, seq: Number) -> Json:
        return details(self._stores, id, seq)

    def why(self, id: Words, seq: Number, q: Words) -> Json:
        findings = why(self._stores, id, call_at(self._stores, id, seq), q)
        return {"findings": [finding.plain() for finding in findings]}

    def actions(self, id: Words, page: Number = 0) -> Json:
        found = actions_of(self._stores, id, ROWS_A_PAGE + 1, page * ROWS_A_PAGE)
        actions = [
            each.model_dump(mode="json", exclude={"item", "proposed"})
            | {"item": card(each.item), "proposed": each.proposed and card(each.proposed)}
            for each in found[:ROWS_A_PAGE]
        ]
        return {"actions": actions, "more": len(found) > ROWS_A_PAGE}

    def case(self, id: Words, seq: Number) -> Json:
        return {"line": json.dumps(case_of(self._stores, id, seq), ensure_ascii=False)}

    def checkpoints(self, id: Words, before: Words = "") -> Json:
        saved = checkpoints(self._stores, id, ROWS_A_PAGE + 1, before)[::-1]
        return {
            "checkpoints": [each.plain() for each in saved[:ROWS_A_PAGE]],
            "more": len(saved) > ROWS_A_PAGE,
        }

    def _row(self, summary: ThreadSummary) -> Json:
        failed = failed_actions(self._stores, summary.thread_id)
        return summary.plain() | {"failed_actions": [each.plain() for each in failed]}

    def _command(self, thread: Thread, caller: Caller) -> str:
        """Return the command that resumes the thread, or nothing if its agent is not known."""
        if not (thread.app or self._app) or self._stores.ledger.parent_of(thread.id):
            return ""
        # An address is shown without its password, so the one in the environment serves better.
        location = "" if self._from_environment else self._stores.location
        app = "" if thread.app else self._app
        return command_line("resume", thread.id, workspace=location, app=app, caller=caller)

    def _plan(self, thread: str) -> str:
        ledger = self._stores.ledger
        latest = ledger.events(thread, ev.Planned, head=ledger.head(thread))[-1:]
        return "".join(self._stores.contents.item(each.plan, Kind.PLAN).text for each in latest)

    def _waiting(self, thread: Thread, row: Waiting) -> Json:
        return row.model_dump(mode="json", exclude={"value"}) | {
            "asked": as_text(row.value),
            "args": written(row.args),
            "origins": self._origins(thread, row),
            "owner_may_approve": thread.approvers is None or thread.approvers.owner,
            "command": self._command(thread, approver_of(thread, thread.owner)),
        }

    def _origins(self, thread: Thread, row: Waiting) -> list[Json]:
        """Return each value with its origin. Only the interrupt has a value within an argument."""
        if not row.origins:
            return []
        asked = interrupt_of(self._stores, thread, lambda _: True).get("value")
        requests = asked.get("action_requests", ()) if isinstance(asked, dict) else ()
        exact = [each["origins"] for each in requests if each["action_id"] == row.action_id]
        whole = [{**each, "value": row.args.get(each["argument"])} for each in row.origins]
        return [{**each, "value": written(each["value"])} for each in next(iter(exact), whole)]
