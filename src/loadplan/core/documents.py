"""Documents as they are given, and the passages that they are split into."""

from datetime import datetime
from hashlib import sha256
from typing import Any, Literal

from loadplan.core.access import DEFAULT_TENANT, Access, Label, Sensitivity, Trust
from loadplan.core.items import Evidence, Passage
from loadplan.core.record import Record, digest

RELIABLE = (Trust.TRUSTED, Trust.INTERNAL)
"""Texts that no outsider could have written."""

READ_BY_OCR = "read by OCR"
"""Ends the name of a part whose text was recognised in a picture."""

Syntax = Literal["markdown", "plain", "table", "code"]


class Fields(Access):
    """What a document declares about itself: who may read it, and all else."""

    id: str = ""
    title: str = ""
    tenant: str = DEFAULT_TENANT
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
    superseded_by: tuple[str, ...] = ()
    """Only a path rule gives this."""
    depends_on: tuple[str, ...] = ()
    metadata: dict[str, Any] = {}

    def passage(self, path: str = "", file: str = "") -> Passage:
        """Return what every passage of this document declares."""
        return Passage(
            source_id=self.id,
            version=self.version,
            title=self.title,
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
            path=path,
            file=file,
        )

    @property
    def access(self) -> Access:
        return Access(**{name: getattr(self, name) for name in Access.model_fields})

    @property
    def audience(self) -> Access:
        """Who may be shown it: its access, or nobody if it is secret or of unknown trust."""
        is_barred = self.sensitivity is Sensitivity.SECRET or self.trust is Trust.UNKNOWN
        return Access(roles=()) if is_barred else self.access

    @property
    def label(self) -> Label:
        label = Label(tenant=self.tenant, sources=(self.id,), untrusted=self.trust not in RELIABLE)
        if self.roles == () or self.users is not None or self.deny or self.requires or self.within:
            return label.replace(access=(self.access,))
        return label.replace(roles=(self.roles,)) if self.roles else label

    def with_access(self, access: Access) -> "Fields":
        return self.replace(**dict(access))

    def evidence(
        self,
        text: str,
        locator: str,
        start: int = 0,
        heading: tuple[str, ...] = (),
        path: str = "",
        file: str = "",
    ) -> Evidence:
        """Return a part of this document's text as an item, with the document's label."""
        passage = self.passage(path, file).replace(heading=heading, locator=locator, start=start)
        return Evidence(text=text, label=self.label, trust=self.trust, passage=passage)


class Part(Record):
    """A stretch of a converted file, such as a page. It ends where the next one starts."""

    start: int
    name: str = ""
    """Where a person would look, such as `page 3` or `sheet Orders`."""
    syntax: Syntax = "markdown"
    rows: tuple[int, ...] = ()
    """In a sheet, the row that each line comes from."""
    lines: bool = False
    """Its lines are those of the file, so they can be cited."""


class Image(Record):
    """A picture in a document."""

    start: int
    """The offset of the words, such as `[image 2: a chart]`, that stand for it in the text."""
    media_type: str
    width: int
    height: int
    description: str = ""
    data: bytes


class Source(Record):
    """One document, read and not yet stored."""

    fields: Fields
    text: str
    body_start: int = 0
    """Where the front matter ends. Offsets and line numbers count from the start of the file."""
    parts: tuple[Part, ...] = ()
    """None for Markdown that is stored as it was written."""
    images: tuple[Image, ...] = ()

    path: str = ""
    """The file that it came from."""
    name: str = ""
    """What citations call that file, if the document declared no id."""
    file_title: str = ""
    """The title that the file's name gives, if the document has none."""
    stamp: str = ""
    """A hash of the file's bytes and of the settings that it was read with."""
    guards: str = ""
    """The restrictions that the operator gave it, which a later ingest must keep."""
    collection: str = ""
    """The named set that it is synced with."""

    @property
    def title(self) -> str:
        return self.fields.title or self.file_title

    @property
    def content(self) -> str:
        return content_of(self.text)

    @property
    def hash(self) -> str:
        """A hash of its fields and text. It is the same whatever the document is called."""
        declared = self.fields.model_dump(mode="json", exclude={"id"}, exclude_defaults=True)
        parts = [part.model_dump(mode="json", exclude_defaults=True) for part in self.parts]
        images = [sha256(image.data).hexdigest() for image in self.images]
        return digest([declared, self.text, *parts, *images], length=32)


def content_of(text: str) -> str:
    """Hash a text alone. A moved file is known by this, whatever rules now apply to it."""
    return digest(text, length=32)


class Excerpt(Record):
    """A passage of a source: an exact slice of its text."""

    text: str
    start: int
    part: str = ""
    first_line: int = 0
    last_line: int = 0
    """Zero where the file has no lines that a person could look for."""
    unit: Literal["line", "row"] = "line"
    heading: tuple[str, ...] = ()
    """Its headings, outermost first."""
    header: str = ""
    """The first row of its table, if that is not in the text."""
    context: str = ""
    """The title, headings and header, as far as they fit. They are searched with the text."""

    @property
    def searched(self) -> str:
        return f"{self.context}\n{self.text}" if self.context else self.text

    @property
    def above(self) -> tuple[str, ...]:
        """What must be shown with the text for it to be understood."""
        return (*self.heading, self.header) if self.header else self.heading

    def locator(self, name: str) -> str:
        """Say where a person would look, in the file or document of this name."""
        extent = f"{self.unit}s {self.first_line}-{self.last_line}"
        if self.first_line == self.last_line:
            extent = f"{self.unit} {self.first_line}" if self.first_line else ""
        return ", ".join(filter(None, [name, self.part, " > ".join(self.heading), extent]))


class SourceInfo(Access):
    """A source's latest version, as a listing gives it."""

    id: str
    tenant: str
    state: str
    """`current`, `upcoming`, `superseded`, `expired`, `deleted`, `revoked` or `erased`."""
    title: str = ""
    version: str = ""
    versions: int = 0
    passages: int = 0
    url: str | None = None
    collection: str = ""
    source_type: str = ""
    trust: Trust | None = None
    authority: str = ""
    sensitivity: Sensitivity | None = None
    updated_at: datetime | None = None
    effective_at: datetime | None = None
    expires_at: datetime | None = None
    ingested_at: datetime | None = None
    superseded_by: str | None = None
    metadata: dict[str, Any] = {}
