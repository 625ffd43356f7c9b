"""`[ingest]`: what documents are given by where they lie, and how they are embedded."""

import re
from typing import Annotated, Any

from pydantic import Field, StringConstraints, field_validator

from loadplan.core.access import Sensitivity, Trust
from loadplan.core.record import Record

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class PathRule(Record):
    path: Name = Field(description="A pattern such as `hr/**`, matched at any depth of the path.")
    tenant: Name | None = Field(None, description="The tenant that owns these files.")
    roles: tuple[Name, ...] | None = Field(None, description="A reader needs one of these.")
    users: tuple[Name, ...] | None = Field(None, description="Users who may read, beside `roles`.")
    deny: tuple[Name, ...] | None = Field(None, description="Users and roles who may not read.")
    requires: tuple[tuple[Name, ...] | Name, ...] | None = Field(
        None, description="Groups of roles. A reader needs one from each."
    )
    trust: Trust | None = Field(None, description="The most trust that these files may claim.")
    authority: Name | None = Field(None, description="A name that `packing.authority` ranks.")
    source_type: Name | None = Field(None, description="Such as `policy` or `ticket`.")
    sensitivity: Sensitivity | None = Field(None, description="The least that these files have.")
    metadata: dict[str, Any] | None = Field(None, description="Metadata that these files get.")
    supersedes_field: Name | None = Field(
        None, description="The key of their metadata that lists what a document supersedes."
    )
    superseded_by_field: Name | None = Field(
        None, description="The key that lists what supersedes it."
    )
    id_format: Name | None = Field(
        None, description="Makes an id of each value in those keys, such as `pep-{:0>4}.rst`."
    )

    @field_validator("id_format")
    @classmethod
    def _takes_one_value(cls, given: str | None) -> str | None:
        if given and not re.fullmatch(r"[^{}]*\{(?::0>\d)?\}[^{}]*", given):
            raise ValueError("must hold {} once, or {:0>4} to pad a number with zeros")
        return given


class IngestPolicy(Record):
    rules: tuple[PathRule, ...] = Field(
        (), description="Fields by path. Of the rules that match, the last to set a field wins."
    )
    exclude: tuple[Name, ...] = Field((), description="Patterns of files that are not read.")
    ocr_language: str = Field(
        "eng", pattern=r"^\w+(\+\w+)*$", description="Tesseract's languages, such as `deu+eng`."
    )
    embedder: Name | None = Field(
        None,
        description="A sentence-transformers model or `mistral:NAME`; by default the workspace's.",
    )
