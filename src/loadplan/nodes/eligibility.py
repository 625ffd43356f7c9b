"""Gathers what a request could hold, and asks how its sources stand for the caller now."""

from loadplan.runtime.evidence import evidence, searches
from loadplan.runtime.node import node
from loadplan.runtime.session import Session


@node(writes=["search"])
async def eligibility(session: Session) -> str:
    items = [*session.history, *evidence(session, searches(session))]
    session.search.source_status = session.source_status(items)
    return "pack"
