"""`[ingest]`: what documents are given by where they lie, and how they are embedded."""

from typing import Annotated

from pydantic import StringConstraints

from loadplan.core.access import Sensitivity, Trust
from loadplan.core.record import Record

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class PathRule(Record):
    path: Name
    """A pattern such as `hr/**` or `*.eml`. It matches at any depth, unless it starts with `/`."""
    tenant: Name | None = None
    roles: tuple[Name, ...] | None = None
    trust: Trust | None = None
    authority: Name | None = None
    source_type: Name | None = None
    sensitivity: Sensitivity | None = None


class IngestPolicy(Record):
    rules: tuple[PathRule, ...] = ()
    """Where several match, the last one to set a field decides it."""
    exclude: tuple[Name, ...] = ()
    embedder: Name | None = None
    """By default the one that the workspace already has."""
