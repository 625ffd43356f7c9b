"""Declared supersession, followed through chains."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from sqlalchemy import Connection, and_, delete, func, insert, select

from loadplan.storage.corpus.tables import lineage, retirements, sources, superseded, versions


class Edge(NamedTuple):
    source_id: str
    supersedes: str
    since: int
    reliable: bool


def _declared(connection: Connection, tenant: str) -> list[Edge]:
    columns = (lineage.c[name] for name in Edge._fields)
    rows = connection.execute(select(*columns).where(lineage.c.tenant == tenant))
    return [Edge(*row) for row in rows]


def successors(edges: Iterable[Edge], outsiders: Collection[str]) -> dict[str, Edge]:
    """Return, for each superseded source, the earliest declaration that reaches it.

    Text that an outsider could have written supersedes only other such text, the `outsiders`:
    a ticket cannot retire the refund policy.
    """
    binding = [edge for edge in edges if edge.reliable or edge.supersedes in outsiders]
    older = defaultdict(list)
    for edge in binding:
        older[edge.source_id].append(edge)

    reached: dict[str, Edge] = {}
    for edge in sorted(binding, key=lambda edge: (edge.since, edge.source_id)):
        waiting = [edge.supersedes]
        while waiting:
            source_id = waiting.pop()
            if source_id not in reached and source_id != edge.source_id:
                reached[source_id] = edge
                waiting.extend(link.supersedes for link in older[source_id])
    return reached


def refresh(connection: Connection, tenant: str) -> None:
    """Work out again which of a tenant's sources are superseded, and from when."""
    targets = lineage.join(
        sources, and_(sources.c.tenant == lineage.c.tenant, sources.c.id == lineage.c.supersedes)
    ).join(versions, versions.c.id == sources.c.latest)
    outsiders = select(sources.c.id).select_from(targets)
    outsiders = outsiders.where(lineage.c.tenant == tenant, ~versions.c.reliable)

    edges = [*_declared(connection, tenant), *_retired(connection, tenant)]
    reached = successors(edges, set(connection.scalars(outsiders)))
    rows = [
        {"tenant": tenant, "source_id": source_id, "since": edge.since, "successor": edge.source_id}
        for source_id, edge in reached.items()
    ]
    connection.execute(delete(superseded).where(superseded.c.tenant == tenant))
    if rows:
        connection.execute(insert(superseded), rows)


def _retired(connection: Connection, tenant: str) -> list[Edge]:
    """Return the edges of the sources that name their own successors.

    A source may always retire itself, from the day on which its successor first applied.
    """
    of_successor = and_(
        versions.c.tenant == retirements.c.tenant, versions.c.source_id == retirements.c.successor
    )
    pair = retirements.c["successor", "source_id"]
    query = select(*pair, func.min(versions.c.valid_from)).join_from(
        retirements, versions, of_successor
    )
    rows = connection.execute(query.where(retirements.c.tenant == tenant).group_by(*pair))
    return [Edge._make((*row, True)) for row in rows]
