"""What the page asks for, as plain JSON. The server and the export both answer with these."""

import json

from loadplan.context.redaction import real_call
from loadplan.core import events as ev
from loadplan.core.items import Kind
from loadplan.evals.thread_case import case_of
from loadplan.listings.threads import status_of, statuses, summaries, threads
from loadplan.listings.waiting import waiting_threads
from loadplan.storage.stores import Stores
from loadplan.storage.thread_queries import ThreadFilter, ThreadQueries
from loadplan.storage.threads import Thread
from loadplan.tools.decisions import payload
from loadplan.tracing import listing
from loadplan.tracing.actions import actions_of
from loadplan.tracing.calls import call_at
from loadplan.tracing.commands import resume_command
from loadplan.tracing.overview import LATEST_THREADS, figures
from loadplan.tracing.steps import steps
from loadplan.tracing.why import why
from loadplan.viewer.cards import Json, card, origin_line, written
from loadplan.viewer.details import details

ROWS_A_PAGE = 50
STEPS_A_PAGE = 200


class Pages:
    def __init__(self, stores: Stores, app: str = "", from_environment: bool = False) -> None:
        self._stores = stores
        self._app = app
        self._from_environment = from_environment
        self._queries = ThreadQueries(stores)

    def threads(self, wanted: ThreadFilter, page: int) -> Json:
        counts = statuses(self._stores, wanted._replace(status=""))
        stopped = [each.thread for each in waiting_threads(self._stores, None, wanted)]
        first, end, waiting = page * ROWS_A_PAGE, (page + 1) * ROWS_A_PAGE, len(stopped)
        if wanted.status == "waiting":
            rows = summaries(self._stores, None, stopped[first:end])
        else:
            status = wanted.status or None
            rows = threads(self._stores, wanted.tenant, status, wanted.words, end)[first:]
        total = (counts | {"waiting": waiting, "": sum(counts.values())}).get(wanted.status, 0)
        return {
            "threads": [row.plain() for row in rows],
            "statuses": counts,
            "waiting": waiting,
            "total": total,
            "page_size": ROWS_A_PAGE,
            "tenants": self._queries.tenants(),
        }

    def overview(self, wanted: ThreadFilter) -> Json:
        return {
            "statuses": statuses(self._stores, wanted),
            "figures": [each.plain() for each in figures(self._stores, wanted)],
            "latest": LATEST_THREADS,
            "tenants": self._queries.tenants(),
        }

    def pulse(self, thread: str) -> Json:
        """Return what changes whenever the thread does."""
        found = self._stores.threads.get(thread)
        return {
            "head": self._stores.ledger.head(thread),
            "status": status_of(self._stores, found),
            "erasures": self._stores.corpus.erasures(found.owner.tenant),
        }

    def thread(self, thread: str) -> Json:
        found = self._stores.threads.get(thread)
        pulse = self.pulse(thread)
        return {
            **summaries(self._stores, None, [found])[0].plain(),
            **pulse,
            "roles": found.owner.roles,
            "error": found.error,
            "parent": self._stores.ledger.parent_of(thread),
            "plan": self._plan(thread).splitlines()[1:],
            "calls": self._queries.event_numbers(thread, ev.Packed),
            "page_size": STEPS_A_PAGE,
            "figures": [each.plain() for each in figures(self._stores, ThreadFilter(ids=[thread]))],
            "waiting": self._waiting(thread) if pulse["status"] == "paused" else None,
            "command": self._command(found),
            "unsettled": bool(self._queries.open_actions(thread)),
        }

    def steps(self, thread: str, page: int) -> Json:
        first = page * STEPS_A_PAGE + 1
        found = steps(self._stores, thread, first, first + STEPS_A_PAGE - 1)
        return {"steps": [step.plain() for step in found]}

    def step(self, thread: str, seq: int) -> Json:
        return details(self._stores, thread, seq)

    def why(self, thread: str, seq: int, sought: str) -> Json:
        findings = why(self._stores, thread, call_at(self._stores, thread, seq), sought)
        return {"findings": [finding.plain() for finding in findings]}

    def actions(self, thread: str, page: int) -> Json:
        found = actions_of(self._stores, thread, ROWS_A_PAGE + 1, page * ROWS_A_PAGE)
        actions = [
            each.model_dump(mode="json", exclude={"item", "proposed"})
            | {"item": card(each.item), "proposed": each.proposed and card(each.proposed)}
            for each in found[:ROWS_A_PAGE]
        ]
        return {"actions": actions, "more": len(found) > ROWS_A_PAGE}

    def case(self, thread: str, seq: int) -> Json:
        return {"line": json.dumps(case_of(self._stores, thread, seq), ensure_ascii=False)}

    def checkpoints(self, thread: str, before: str) -> Json:
        saved = listing.checkpoints(self._stores, thread, ROWS_A_PAGE + 1, before)[::-1]
        return {
            "checkpoints": [each.plain() for each in saved[:ROWS_A_PAGE]],
            "more": len(saved) > ROWS_A_PAGE,
        }

    def _command(self, thread: Thread) -> str:
        """Return the command that resumes the thread, or nothing if its agent is not known."""
        if not (thread.app or self._app) or self._stores.ledger.parent_of(thread.id):
            return ""
        # An address is shown without its password, so the one in the environment serves better.
        location = "" if self._from_environment else self._stores.location
        return resume_command(thread.id, location, thread.owner, "" if thread.app else self._app)

    def _plan(self, thread: str) -> str:
        ledger = self._stores.ledger
        latest = ledger.events(thread, ev.Planned, head=ledger.head(thread))[-1:]
        return "".join(self._stores.contents.item(each.plan, Kind.PLAN).text for each in latest)

    def _is_decided(self, thread: str, pause: int) -> bool:
        later = self._queries.event_numbers(thread, ev.Gated, ev.Intended)
        return max(later, default=0) > pause

    def _waiting(self, thread: str) -> Json | None:
        ledger = self._stores.ledger
        pauses = self._queries.event_numbers(thread, ev.Paused)
        # A tool's own question is in no event, and a sub-agent's is decided on its parent's page.
        if not pauses or self._is_decided(thread, pauses[-1]) or ledger.parent_of(thread):
            return None

        pause = ledger.get(thread, pauses[-1], ev.Paused)
        gated = ledger.events(thread, ev.Gated, head=pauses[-1], subject=pause.action)[-1]
        proposal = self._stores.contents.item(gated.call, Kind.TOOL_RESULT)
        if proposal.erased:
            return None

        # Whoever decides must see the values that the tool would get, redacted or not.
        asked = payload(pause, real_call(proposal), None, ())
        request = asked["action_requests"][0]
        return {
            **request,
            "args": written(request["args"]),
            "origins": [origin_line(origin) for origin in gated.origins],
            "decisions": asked["review_configs"][0]["allowed_decisions"],
        }
