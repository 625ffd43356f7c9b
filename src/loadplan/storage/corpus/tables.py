"""The tables that hold documents. Indexes live in the migrations."""

from datetime import UTC, datetime, timedelta

from sqlalchemy import BigInteger, Boolean, Column, Integer, LargeBinary, Table, Text

from loadplan.storage.database import metadata

# Times are whole microseconds since 1970, which SQL, NumPy and Python all compare exactly.
ALWAYS = -(2**62)
NEVER = 2**62
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def micros(moment: datetime) -> int:
    return (moment - _EPOCH) // timedelta(microseconds=1)


def moment(micros: int) -> datetime:
    return _EPOCH + timedelta(microseconds=micros)


def expiry_age(max_age_days: float) -> int:
    """Return the first age, in microseconds, that is over a maximum."""
    longest = timedelta(days=min(max_age_days, (datetime.max - datetime.min).days))  # noqa: DTZ901
    return longest // timedelta(microseconds=1) + 1


corpus = Table(
    "corpus",
    metadata,
    Column("embedder", Text, primary_key=True),  # one row: the model that made every vector
)

tenants = Table(
    "corpus_tenants",
    metadata,
    Column("tenant", Text, primary_key=True),
    Column("generation", Integer),  # rises with every change, so that caches notice
    Column("erasures", Integer),  # rises when passages are deleted
)

# An erased source keeps its id and path, so that the next ingest does not bring it back.
sources = Table(
    "sources",
    metadata,
    Column("tenant", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("path", Text),  # the file that it came from, if it did
    Column("name", Text),  # what citations call that file, if the id was made from it
    Column("stamp", Text),  # its reader's version, then a hash of the file's bytes and settings
    Column("hash", Text),  # of its fields and text; NULL once erased
    Column("content", Text),  # of its text alone; NULL once erased
    Column("latest", Integer),  # NULL once erased
    Column("guards", Text),  # JSON: the restrictions that the operator gave
    Column("collection", Text),
    Column("access", Text),  # JSON: who may read it now. An old version needs its own as well
    Column("generation", Integer),  # the tenant's, when it last changed
)

# What ingests were told, so that a later one cannot forget it.
remembered_rules = Table(
    "remembered_rules",
    metadata,
    Column("id", Text, primary_key=True),  # a hash of the rules
    Column("number", Integer),  # rises each time that some rules are given
    Column("rules", Text),  # JSON
)

versions = Table(
    "versions",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("tenant", Text),
    Column("source_id", Text),
    Column("version", Text),
    Column("access", Text),  # JSON: the audience that its fields give
    Column("reliable", Boolean),
    Column("ingested_at", BigInteger),
    Column("dated_at", BigInteger),  # what its age is counted from; NULL if undated
    Column("valid_from", BigInteger),
    Column("lapses_at", BigInteger),  # by its own expiry or maximum age
    Column("replaced_at", BigInteger),  # by a later version
    Column("fields", Text),  # JSON
)

# The whole text, from which passages can be made again.
version_texts = Table(
    "version_texts",
    metadata,
    Column("version_id", Integer, primary_key=True),
    Column("body_start", Integer),
    Column("text", Text),
    Column("parts", Text),  # JSON
    Column("passages", Integer),  # how many it was split into, so that a loss can be noticed
)

images = Table(
    "version_images",
    metadata,
    Column("version_id", Integer, primary_key=True),
    Column("start", Integer, primary_key=True),
    Column("media_type", Text),
    Column("width", Integer),
    Column("height", Integer),
    Column("description", Text),
    Column("data", LargeBinary),
)

# A version's passages for another embedder, until every version has them.
staged = Table(
    "staged_passages",
    metadata,
    Column("embedder", Text, primary_key=True),
    Column("version_id", Integer, primary_key=True),
    Column("excerpts", Text),  # JSON
    Column("vectors", LargeBinary),
)

passages = Table(
    "passages",
    metadata,
    Column("id", Integer, primary_key=True),  # never reused, and in the order of the text
    Column("tenant", Text),
    Column("version_id", Integer),
    Column("words", Integer),  # its length, for BM25
    Column("vector", LargeBinary),  # float16
    Column("excerpt", Text),  # JSON
)

# What each source's latest version declares. It outlives erasure: an old policy stays superseded.
lineage = Table(
    "lineage",
    metadata,
    Column("tenant", Text, primary_key=True),
    Column("source_id", Text, primary_key=True),
    Column("supersedes", Text, primary_key=True),
    Column("since", BigInteger),
    Column("reliable", Boolean),
)

# The successors that each source's latest version names. One counts once it is stored.
retirements = Table(
    "retirements",
    metadata,
    Column("tenant", Text, primary_key=True),
    Column("source_id", Text, primary_key=True),
    Column("successor", Text, primary_key=True),
)

# What follows from `lineage`, directly or through a chain.
superseded = Table(
    "superseded",
    metadata,
    Column("tenant", Text, primary_key=True),
    Column("source_id", Text, primary_key=True),
    Column("since", BigInteger),
    Column("successor", Text),
)
