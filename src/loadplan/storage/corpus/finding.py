"""An operator's search for sources by name or by phrase. It applies no access filter."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, select

from loadplan.core.documents import Fields
from loadplan.storage.corpus.tables import moment, sources, version_texts, versions
from loadplan.storage.tables import withdrawals


class Version(NamedTuple):
    fields: Fields
    ingested_at: datetime


def versions_of(
    connection: Connection, tenant: str, source_id: str, pattern: str = ""
) -> list[Version]:
    """Return a source's versions, oldest first: all, or those whose text has the pattern."""
    query = select(versions.c.fields, versions.c.ingested_at).filter_by(
        tenant=tenant, source_id=source_id
    )
    if pattern:
        query = query.join(version_texts, version_texts.c.version_id == versions.c.id)
        query = query.where(version_texts.c.text.regexp_match(pattern))
    return [
        Version(Fields.model_validate_json(fields), moment(ingested_at))
        for fields, ingested_at in connection.execute(query.order_by(versions.c.id))
    ]


def sources_saying(connection: Connection, tenant: str, pattern: str, limit: int) -> list[str]:
    query = (
        select(versions.c.source_id)
        .join(version_texts, version_texts.c.version_id == versions.c.id)
        .where(versions.c.tenant == tenant, version_texts.c.text.regexp_match(pattern))
    )
    return list(connection.scalars(query.distinct().order_by(versions.c.source_id).limit(limit)))


def sources_named(connection: Connection, tenant: str, pattern: str, limit: int) -> list[str]:
    query = select(sources.c.id).filter_by(tenant=tenant).where(sources.c.id.regexp_match(pattern))
    return list(connection.scalars(query.order_by(sources.c.id).limit(limit)))


def tenants_holding(connection: Connection, source_id: str) -> list[str]:
    query = select(sources.c.tenant).filter_by(id=source_id)
    return list(connection.scalars(query.order_by(sources.c.tenant)))


def withdrawal(connection: Connection, tenant: str, source_id: str) -> str | None:
    """Return `revoked`, `deleted` or `erased`, if the source is."""
    query = select(withdrawals.c.state).filter_by(tenant=tenant, source_id=source_id)
    state: str | None = connection.scalar(query)
    return state
