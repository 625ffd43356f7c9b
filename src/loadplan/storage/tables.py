"""The tables that hold threads. Indexes live in the migrations."""

from sqlalchemy import BigInteger, Column, Float, Integer, LargeBinary, Table, Text

from loadplan.storage.database import metadata

threads = Table(
    "threads",
    metadata,
    Column("id", Text, primary_key=True),
    Column("tenant", Text),
    Column("owner", Text),
    Column("roles", Text),  # JSON; as the owner last gave them
    Column("status", Text),
    Column("app", Text),  # how the CLI built the agent, so that it can resume
    Column("opening", Text),  # ref of the first request
    Column("created_at", Float),
    Column("updated_at", Float),
    Column("requested_at", Float),  # when the latest request came, whether or not it was saved
    Column("approvers", Text),  # JSON: who may decide, while it waits for a decision
)

# What a thread's owner thought of an answer. The three texts are refs.
feedback = Table(
    "feedback",
    metadata,
    Column("thread_id", Text, primary_key=True),
    Column("seq", Integer, primary_key=True),  # of the event that ended the turn
    Column("tenant", Text),
    Column("owner", Text),
    Column("score", Float),
    Column("request", Text),
    Column("reply", Text),
    Column("comment", Text),
    Column("at", Float),
)

_COUNTS = (
    *("answered", "missing_evidence", "conflicting_evidence", "refused", "errors", "calls"),
    *("input_tokens", "output_tokens", "cached_tokens", "cache_write_tokens", "drift"),
)
_AMOUNTS = ("cost", "turn_seconds", "max_turn_seconds", "call_seconds", "max_call_seconds")
USAGE_FIGURES = (*_COUNTS, *_AMOUNTS)

# Sums for an hour. Runs that write side by side may leave several rows for the same one.
usage = Table(
    "usage",
    metadata,
    Column("id", Text, primary_key=True),
    Column("tenant", Text),
    Column("owner", Text),  # "" for the whole tenant
    Column("model", Text),
    Column("hour", Integer),  # since 1970
    *(Column(name, BigInteger) for name in _COUNTS),
    *(Column(name, Float) for name in _AMOUNTS),
)

events = Table(
    "events",
    metadata,
    Column("thread_id", Text, primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("parent", Integer),  # 0 for a root
    Column("branch", Integer),  # seq of the first event in this unbroken run
    Column("type", Text),
    Column("subject", Text),  # the manifest or action that the event is about
    Column("at", Float),
    Column("body", Text),
)

labels = Table(
    "labels",
    metadata,
    Column("id", Text, primary_key=True),
    Column("body", Text),
)

label_sources = Table(
    "label_sources",
    metadata,
    Column("tenant", Text, primary_key=True),
    Column("source_id", Text, primary_key=True),
    Column("label_id", Text, primary_key=True),
)

contents = Table(
    "contents",
    metadata,
    Column("ref", Text, primary_key=True),
    Column("thread_id", Text),  # NULL for what threads share: instructions, schemas, passages
    Column("label_id", Text),
    Column("body", Text),  # NULL once erased
    Column("embedder", Text),
    Column("vector", LargeBinary),  # float16; only of a memory or a message that was searched
)

# What the app's code has copied into a key of a thread's state, or into an item of its store.
copies = Table(
    "copies",
    metadata,
    Column("id", Text, primary_key=True),
    Column("thread_id", Text),  # NULL for the store
    Column("place", Text),  # the key, or a hash of the item's name
    Column("name", Text),  # JSON: the item's namespace and key, until an erasure has reported them
    Column("label_id", Text),
    Column("parts", Text),  # JSON: hashes
    Column("merged", Integer),
    Column("erased", Integer),
)

handles = Table(
    "handles",
    metadata,
    Column("thread_id", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("ref", Text),
    Column("kind", Text),
)

actions = Table(
    "actions",
    metadata,
    Column("id", Text, primary_key=True),
    Column("thread_id", Text),
    Column("tool", Text),
    Column("fingerprint", Text),
    Column("call_ref", Text),
    Column("state", Text),
    Column("attempts", Integer),
    Column("result_ref", Text),
    Column("claimed_at", Float),
    Column("tenant", Text),
    Column("turn", Text),  # of the agent at the top
    Column("keyed", Integer),  # 1 if its row outlasts its thread, whose id is then ""
)

# Apart from the corpus, because a source from a user's own retriever can be withdrawn too.
withdrawals = Table(
    "withdrawals",
    metadata,
    Column("tenant", Text, primary_key=True),
    Column("source_id", Text, primary_key=True),
    Column("state", Text),  # "revoked" or "erased"
)

# A turn that was queued for a worker. Its row goes when it has run.
turns = Table(
    "turns",
    metadata,
    Column("id", Text, primary_key=True),
    Column("thread_id", Text),
    Column("body", Text),  # JSON; NULL once it was given up
    Column("tries", Integer),
    Column("error_code", Text),
    Column("error", Text),  # of its latest try
    Column("queued_at", Float),
)

# A share of an ingest's texts, for a worker to embed.
embeddings = Table(
    "embeddings",
    metadata,
    Column("id", Text, primary_key=True),
    Column("texts", Text),  # JSON
    Column("vectors", LargeBinary),  # float32; NULL until they are made
    Column("queued_at", Float),
)
