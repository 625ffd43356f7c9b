"""The desk's own database, and the tools that read and change it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from langchain_core.tools import ToolException

from loadplan import current_call

_SCHEMA = """
CREATE TABLE IF NOT EXISTS orders (
    tenant TEXT, order_id TEXT, item TEXT, amount INTEGER, status TEXT,
    PRIMARY KEY (tenant, order_id)
);
CREATE TABLE IF NOT EXISTS refunds (
    id INTEGER PRIMARY KEY, idempotency_key TEXT, order_id TEXT, amount INTEGER
);
CREATE TABLE IF NOT EXISTS handoffs (
    id INTEGER PRIMARY KEY, manifest_id TEXT UNIQUE, tenant TEXT, thread_id TEXT, status TEXT
);
INSERT OR IGNORE INTO orders VALUES
    ('acme', 'A1001', 'Trail kettle', 40, 'delivered'),
    ('acme', 'A1002', 'Ridge tent', 180, 'delivered'),
    ('globex', 'G2001', 'Desk lamp', 65, 'delivered');
"""


@contextmanager
def desk_database() -> Iterator[sqlite3.Connection]:
    path = Path(os.environ.get("SUPPORT_DESK_DB", ".demo/desk.db"))
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path)) as database:
        database.row_factory = sqlite3.Row
        database.executescript(_SCHEMA)
        with database:
            yield database


def get_order(order_id: str) -> dict[str, Any]:
    """Look up an order to learn its amount and status."""
    with desk_database() as database:
        order = database.execute(
            "SELECT order_id, item, amount, status FROM orders WHERE tenant = ? AND order_id = ?",
            (current_call().caller.tenant, order_id),
        ).fetchone()

    if order is None:
        raise ToolException(f"There is no order {order_id}.")
    return dict(order)


def refund(order_id: str, amount: int) -> dict[str, Any] | None:
    """Refund an order, after looking up its amount."""
    # A ToolException tells the runtime that nothing was paid.
    if not 0 < amount <= get_order(order_id)["amount"]:
        raise ToolException("The amount must be above zero and no more than the order's.")

    call = current_call()
    with desk_database() as database:
        changed = database.execute(
            "UPDATE orders SET status = 'refunded' "
            "WHERE tenant = ? AND order_id = ? AND status != 'refunded'",
            (call.caller.tenant, order_id),
        )
        if not changed.rowcount:
            raise ToolException(f"Order {order_id} has been refunded already.")
        database.execute(
            "INSERT INTO refunds (idempotency_key, order_id, amount) VALUES (?, ?, ?)",
            (call.idempotency_key, order_id, amount),
        )
    return find_refund(order_id, amount)


def find_refund(order_id: str, amount: int) -> dict[str, Any] | None:
    """After a crash, return the receipt of this very refund, or None if it was not paid."""
    with desk_database() as database:
        paid = database.execute(
            "SELECT id FROM refunds WHERE idempotency_key = ?", (current_call().idempotency_key,)
        ).fetchone()

    if paid is None:
        return None
    return {"status": "refunded", "order_id": order_id, "amount": amount, "receipt": f"R-{paid[0]}"}
