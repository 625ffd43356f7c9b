"""Scripted runs for the viewer to show, and a viewer to show them in."""

import threading
from contextlib import ExitStack, contextmanager
from urllib.parse import urlencode

from loadplan import action, create_context_agent
from loadplan.viewer.deciding import Decider
from loadplan.viewer.server import Viewer
from loadplan.workspace import stores_of
from tests.support.desk import (
    LEAD,
    ME,
    STRANGER,
    Desk,
    citing,
    decide,
    document,
    handle_of,
    on,
    say,
)
from tests.support.scripted import Scripted, call

HOSTILE = (
    '</script></style><img src=x onerror="window.pwned=1"><script>window.pwned=1</script><!-- '
    '<a href="javascript:window.pwned=1">x</a>'
)
HOSTILE_ID = "<b>a/b?c#d&e</b>"
WINDOW = "Refunds are accepted within 30 days of delivery."
LONG = "The kettle has a warranty of 24 months."
SHORT = "The kettle has a warranty of 12 months."


@contextmanager
def serving(workspace, decider=None, pages=None):
    viewer = Viewer(stores_of(workspace), decider=decider, pages=pages)
    thread = threading.Thread(target=viewer.run)
    thread.start()
    try:
        yield viewer.address
    finally:
        viewer.stop()
        thread.join()


class Site(ExitStack):
    """A workspace with two viewers: one decides as each thread's owner, and one as a lead."""

    def __init__(self, workspace):
        super().__init__()
        self.workspace, self._agents = workspace, {}
        self.as_owner, self.as_lead = (
            self.enter_context(serving(workspace, Decider(self._agents.get, caller)))
            for caller in (None, LEAD)
        )

    def agent(self, thread, model, tools=(), system_prompt=None, **tables):
        """Build the agent of a thread. Tables of the policy are keywords."""
        policy = {name.removesuffix("_"): table for name, table in tables.items()}
        self._agents[thread] = create_context_agent(
            model, tools, system_prompt=system_prompt, workspace=self.workspace, policy=policy
        )
        return self._agents[thread]


def thread(address, name, **place):
    return f"{address}#/thread?{urlencode({'id': name, **place})}"


def step(page, kind):
    page.locator(f"a.row[data-type={kind}]").last.click()
    page.wait_for_selector(f".step > header[data-type={kind}]")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def refunding(order="A1"):
    return Scripted(
        call("get_order", order_id=order),
        call("refund", order_id=order, amount=40),
        lambda sent: f"I refunded 40 [{handle_of(sent, 'R-')}].",
    )


def fill(workspace):
    """Make a thread of each kind."""

    def build(model, tools=(), **tables):
        return create_context_agent(model, tools, workspace=workspace, policy=tables)

    workspace.ingest(
        [
            document("refunds", f"Keep the receipt. {WINDOW} {HOSTILE}", title=HOSTILE),
            document("warranty", LONG),
            document("leaflet", SHORT),
            document("goodwill", "A lead may give a refund of 75 as goodwill.", roles=["lead"]),
        ]
    )
    say(build(Scripted(citing(WINDOW))), "How long do I have for a refund?", "cited")
    say(build(Scripted(_disagreeing)), "How long is the warranty on the kettle?", "conflict")

    agent = build(refunding(), Desk().tools())
    decide(agent, say(agent, "Refund order A1", "refund"), thread="refund")
    say(build(refunding(HOSTILE), Desk().tools()), "Refund my order", "waiting")

    def read_page(note: str) -> str:
        """Read a page."""
        return f"{note} {HOSTILE} " + "The page goes on and on. " * 40

    reading = Scripted(*(call("read_page", note=f"{n} {HOSTILE}") for n in range(4)), "Bye!")
    agent = build(reading, [action(read_page, effect="read")], budget={"history_tokens": 900})
    say(agent, HOSTILE, HOSTILE_ID)

    say(build(Scripted("Hello!")), "Good morning", "theirs", STRANGER)
    agent = build(Scripted("Hello!", "Good day!"))
    say(agent, "Hi", "forked")
    before = next(s for s in agent.get_state_history(on("forked")) if s.next == ("pack",))
    agent.invoke(None, before.config, context=ME)


def _disagreeing(sent):
    return f"CONFLICT: {citing(LONG)(sent)} {citing(SHORT)(sent)}"
