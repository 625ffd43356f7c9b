"""What an ingest did."""

from loadplan.core.record import Record


class Failure(Record):
    path: str
    cause: str


class IngestReport(Record):
    added: int = 0
    updated: int = 0
    unchanged: int = 0
    skipped: int = 0
    """Erased sources, and a folder's files of other formats. `notes` names them."""
    passages: int = 0
    """The passages of the added and updated sources."""
    embedded: int = 0
    """Those of them whose text was new."""
    failures: tuple[Failure, ...] = ()
    """A folder's files that could not be read. Nothing of them was stored."""
    notes: tuple[str, ...] = ()
    """What was skipped, and what was decided that the operator may not expect."""
