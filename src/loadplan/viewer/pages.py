"""What the page asks for, as plain JSON. The server and the export both answer with these."""

from loadplan.core import events as ev
from loadplan.core.items import Kind
from loadplan.storage.stores import Stores
from loadplan.storage.thread_queries import ThreadFilter, ThreadQueries
from loadplan.tools.decisions import payload
from loadplan.tools.redaction import real_call
from loadplan.tracing import listing
from loadplan.tracing.calls import call_at
from loadplan.tracing.overview import LATEST_THREADS, figures
from loadplan.tracing.steps import steps
from loadplan.tracing.why import why
from loadplan.viewer.cards import Json, card, origin_line, written
from loadplan.viewer.details import details

ROWS_A_PAGE = 50
STEPS_A_PAGE = 200


class Pages:
    def __init__(self, stores: Stores) -> None:
        self._stores = stores
        self._queries = ThreadQueries(stores)

    def threads(self, wanted: ThreadFilter, page: int) -> Json:
        counts = listing.statuses(self._stores, wanted._replace(status=""))
        rows = listing.page_of(self._stores, wanted, ROWS_A_PAGE, page * ROWS_A_PAGE)
        return {
            "threads": [row.plain() for row in rows],
            "statuses": counts,
            "total": counts.get(wanted.status, 0) if wanted.status else sum(counts.values()),
            "page_size": ROWS_A_PAGE,
            "tenants": self._queries.tenants(),
        }

    def overview(self, wanted: ThreadFilter) -> Json:
        return {
            "statuses": listing.statuses(self._stores, wanted),
            "figures": [each.plain() for each in figures(self._stores, wanted)],
            "latest": LATEST_THREADS,
            "tenants": self._queries.tenants(),
        }

    def pulse(self, thread: str) -> Json:
        """Return what changes whenever the thread does."""
        status = listing.status_of(self._stores, self._stores.threads.get(thread))
        return {"head": self._stores.ledger.head(thread), "status": status}

    def thread(self, thread: str) -> Json:
        found = self._stores.threads.get(thread)
        pulse = self.pulse(thread)
        return {
            **listing.listed(self._stores, [found])[0].plain(),
            **pulse,
            "roles": found.owner.roles,
            "error": found.error,
            "parent": self._stores.ledger.parent_of(thread),
            "plan": self._plan(thread).splitlines()[1:],
            "calls": self._queries.event_numbers(thread, ev.Packed),
            "page_size": STEPS_A_PAGE,
            "figures": [each.plain() for each in figures(self._stores, ThreadFilter(ids=[thread]))],
            "waiting": self._waiting(thread) if pulse["status"] == "paused" else None,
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
        ids = self._queries.action_ids(thread, ROWS_A_PAGE + 1, page * ROWS_A_PAGE)
        actions = []
        for record in filter(None, map(self._stores.actions.get, ids[:ROWS_A_PAGE])):
            latest = record.result_ref or record.call_ref
            actions.append(
                {
                    **record.model_dump(mode="json", include={"id", "tool", "state", "attempts"}),
                    "item": card(self._stores.contents.item(latest, Kind.TOOL_RESULT)),
                    "seq": self._queries.latest_event_number(thread, ev.Intended, record.id),
                }
            )
        return {"actions": actions, "more": len(ids) > ROWS_A_PAGE}

    def checkpoints(self, thread: str, before: str) -> Json:
        saved = listing.checkpoints(self._stores, thread, ROWS_A_PAGE + 1, before)[::-1]
        return {
            "checkpoints": [each.plain() for each in saved[:ROWS_A_PAGE]],
            "more": len(saved) > ROWS_A_PAGE,
        }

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
