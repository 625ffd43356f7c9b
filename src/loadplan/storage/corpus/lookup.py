"""Finds stored sources by id or by their words, for an operator. It applies no access filter."""

from collections.abc import Callable, Sequence
from datetime import datetime
from itertools import islice
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Row, func, select

from loadplan.core.documents import Fields
from loadplan.storage.corpus.tables import moment, sources, version_texts, versions
from loadplan.storage.corpus.visibility import its_source
from loadplan.storage.database import Database
from loadplan.storage.tables import withdrawals

_MOST_FRAGMENTS = 8
_VERSIONS = (
    select(versions.c.fields, sources.c.path, versions.c.ingested_at)
    .join_from(versions, sources, its_source)
    .order_by(versions.c.id)
)


class StoredVersion(NamedTuple):
    fields: Fields
    path: str
    ingested_at: datetime
    text: str = ""


class SourceLookup:
    def __init__(self, database: Database) -> None:
        self._database = database

    def versions(self, tenant: str, source_id: str) -> list[StoredVersion]:
        """Return a source's versions, oldest first, without their texts."""
        query = _VERSIONS.where(versions.c.tenant == tenant, versions.c.source_id == source_id)
        return list(map(_version, self._database.rows(query)))

    def versions_with(
        self,
        tenant: str,
        fragments: Sequence[str],
        wanted: Callable[[StoredVersion], bool],
        limit: int,
    ) -> list[StoredVersion]:
        """Return the wanted versions, from among those whose text or fields have every fragment."""
        searched: ColumnElement[str] = version_texts.c.text + versions.c.fields
        for ignored in ",.*`":
            searched = func.replace(searched, ignored, "")
        longest = sorted(fragments, key=len, reverse=True)[:_MOST_FRAGMENTS]

        query = (
            _VERSIONS.add_columns(version_texts.c.text)
            .join(version_texts, version_texts.c.version_id == versions.c.id)
            .where(versions.c.tenant == tenant, *map(func.lower(searched).contains, longest))
        )
        with self._database.read() as connection, connection.execute(query) as rows:
            return list(islice(filter(wanted, map(_version, rows)), limit))

    def ids_containing(self, tenant: str, part: str, limit: int) -> list[str]:
        query = select(sources.c.id).filter_by(tenant=tenant).order_by(sources.c.id).limit(limit)
        return self._database.column(query.where(sources.c.id.icontains(part, autoescape=True)))

    def tenants_holding(self, source_id: str) -> list[str]:
        query = select(sources.c.tenant).filter_by(id=source_id)
        return self._database.column(query.order_by(sources.c.tenant))

    def withdrawal(self, tenant: str, source_id: str) -> str:
        """Return `revoked`, `deleted` or `erased`, if the source is."""
        query = select(withdrawals.c.state).filter_by(tenant=tenant, source_id=source_id)
        return "".join(self._database.column(query))


def _version(row: Row[*tuple[Any, ...]]) -> StoredVersion:
    fields, path, ingested_at, *text = row
    return StoredVersion(Fields.model_validate_json(fields), path or "", moment(ingested_at), *text)
