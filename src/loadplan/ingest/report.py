"""What an ingest did."""

from loadplan.core.record import Record


class Failure(Record):
    path: str
    cause: str


class IngestReport(Record):
    """What `Workspace.ingest` did: counts of sources and passages, notes, and failed files."""

    added: int = 0
    updated: int = 0
    unchanged: int = 0
    moved: int = 0
    """Those of the updated and unchanged whose file has a new path."""
    deleted: int = 0
    skipped: int = 0
    """Erased sources. `notes` names them."""
    passages: int = 0
    """The passages of the added and updated sources."""
    embedded: int = 0
    """Those of them whose text was new, and all that a change of embedder made again."""
    failures: tuple[Failure, ...] = ()
    """Files that could not be read. What was stored of them before stays as it was."""
    notes: tuple[str, ...] = ()
    """What was left out, lost or changed, and what was decided that you may not expect."""
