"""Documents as they are given, and the passages that they are split into."""

from datetime import datetime
from typing import Any

from loadplan.core.access import DEFAULT_TENANT, Label, Sensitivity, Trust
from loadplan.core.items import Item, Kind, Passage
from loadplan.core.record import Record, digest

RELIABLE = (Trust.TRUSTED, Trust.INTERNAL)
"""Texts that no outsider could have written."""


class Fields(Record):
    """What a document declares about itself."""

    id: str = ""
    title: str = ""
    tenant: str = DEFAULT_TENANT
    roles: tuple[str, ...] = ()
    source_type: str = ""
    trust: Trust = Trust.INTERNAL
    authority: str = ""
    """A free name, which a policy ranks to settle conflicts."""
    sensitivity: Sensitivity = Sensitivity.NONE
    version: str = ""
    updated_at: datetime | None = None
    effective_at: datetime | None = None
    expires_at: datetime | None = None
    max_age_days: float | None = None
    supersedes: tuple[str, ...] = ()
    depends_on: tuple[str, ...] = ()
    metadata: dict[str, Any] = {}

    def evidence(
        self, text: str, locator: str, start: int = 0, heading: tuple[str, ...] = ()
    ) -> Item:
        """Return a part of this document's text as an item, with the document's label."""
        passage = Passage(
            source_id=self.id,
            version=self.version,
            title=self.title,
            heading=heading,
            locator=locator,
            start=start,
            source_type=self.source_type,
            authority=self.authority,
            sensitivity=self.sensitivity,
            updated_at=self.updated_at,
            effective_at=self.effective_at,
            expires_at=self.expires_at,
            max_age_days=self.max_age_days,
            supersedes=self.supersedes,
            depends_on=self.depends_on,
            metadata=self.metadata,
        )
        label = Label(
            tenant=self.tenant,
            roles=(self.roles,) if self.roles else (),
            sources=(self.id,),
            untrusted=self.trust not in RELIABLE,
        )
        return Item(kind=Kind.EVIDENCE, text=text, label=label, trust=self.trust, passage=passage)


class Source(Record):
    """One document, read and not yet stored."""

    fields: Fields
    text: str
    body_start: int = 0
    """Where the front matter ends. Offsets and line numbers count from the start of the file."""
    path: str = ""
    """The file that gave the document its id, if it declared none."""

    @property
    def hash(self) -> str:
        """The same for the same document, whatever it is called and wherever it lies."""
        declared = self.fields.model_dump(mode="json", exclude={"id"}, exclude_defaults=True)
        return digest([declared, self.text], length=32)


class Excerpt(Record):
    """A passage of a source: an exact slice of its text."""

    text: str
    start: int
    first_line: int
    last_line: int
    heading: tuple[str, ...] = ()
    """Its headings, outermost first, and then its table's header if that is not in the text."""
    context: str = ""
    """The title and headings, as far as they fit. They are searched with the text."""

    @property
    def searched(self) -> str:
        return f"{self.context}\n{self.text}" if self.context else self.text


class SourceInfo(Record):
    """A source's latest version, as an operator sees it."""

    id: str
    tenant: str
    state: str
    """`current`, `upcoming`, `superseded`, `expired`, `revoked` or `erased`."""
    title: str = ""
    version: str = ""
    versions: int = 0
    passages: int = 0
    roles: tuple[str, ...] = ()
    source_type: str = ""
    trust: Trust | None = None
    authority: str = ""
    sensitivity: Sensitivity | None = None
    updated_at: datetime | None = None
    effective_at: datetime | None = None
    expires_at: datetime | None = None
    ingested_at: datetime | None = None
    superseded_by: str | None = None
