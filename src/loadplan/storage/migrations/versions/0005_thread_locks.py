"""Thread locks as rows on PostgreSQL.

From this revision on, histories and manifests may be stored as changes and checkpoints use a
compression dictionary. Earlier versions can read neither, and refuse this revision.
"""

from alembic import op

revision = "0005"
down_revision = "0004"

# Unlogged, because no lock outlasts a crash of the server or a failover.
_THREAD_LOCKS = """
    CREATE UNLOGGED TABLE thread_locks (
        thread_id text PRIMARY KEY,
        token bigint NOT NULL,
        session bigint NOT NULL,
        worker boolean NOT NULL
    )
"""


def upgrade() -> None:
    if op.get_bind().dialect.name == "postgresql":
        op.execute(_THREAD_LOCKS)
