"""`[ingest]`: what documents are given by where they lie, and how they are embedded."""

from typing import Annotated

from pydantic import Field, StringConstraints

from loadplan.core.access import Sensitivity, Trust
from loadplan.core.record import Record

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class PathRule(Record):
    path: Name = Field(description="A pattern such as `hr/**`, matched at any depth of the path.")
    tenant: Name | None = Field(None, description="The tenant that owns these files.")
    roles: tuple[Name, ...] | None = Field(None, description="A reader needs one of these.")
    trust: Trust | None = Field(None, description="The most trust that these files may claim.")
    authority: Name | None = Field(None, description="A name that `packing.authority` ranks.")
    source_type: Name | None = Field(None, description="Such as `policy` or `ticket`.")
    sensitivity: Sensitivity | None = Field(None, description="The least that these files have.")


class IngestPolicy(Record):
    rules: tuple[PathRule, ...] = Field(
        (), description="Fields by path. Of the rules that match, the last to set a field wins."
    )
    exclude: tuple[Name, ...] = Field((), description="Patterns of files that are not read.")
    embedder: Name | None = Field(
        None,
        description="A sentence-transformers model or `mistral:NAME`; by default the workspace's.",
    )
