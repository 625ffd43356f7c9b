"""The invented shop of `live.py`'s tool tasks: its policy, its SQLite database and its tools.

The tools refuse only what is impossible, such as an unknown id. The policy is the agent's to keep,
so a breach of it shows in the final state.
"""

import json
import sqlite3
from datetime import UTC, datetime, timedelta
from itertools import product
from random import Random
from typing import Literal

from langchain_core.tools import ToolException

TODAY = datetime.now(UTC).date()

POLICY = f"""\
You are the support agent of Fernhill Outfitters, an online shop. Today is {TODAY}.

- Find the customer by their email address, and act only on their own orders.
- Before you change anything, tell the customer exactly what you will do, with any amounts, and \
wait for a clear yes. One yes may cover several changes. No change can be undone.
- Only a pending order can be cancelled, sent to another saved address, or have an item changed.
- A delivered item can be returned or exchanged up to 30 days after its delivery, unless it was \
a final sale.
- An item can be changed or exchanged only for an available variant of the same product. The \
difference in price goes to the payment method that the customer names, or else to the order's.
- Make one return for each order. Its refund is what was paid for the items, less one label fee of \
$6.50. There is no fee if any item in that return is faulty. The refund goes to the order's \
payment method, or to the customer's gift card if they ask.
- Price promise: up to 14 days after delivery, if the very same variant now costs less than was \
paid, the customer may ask for the difference as a credit. Final sales are excluded.
- Late delivery: if an order was delivered after its promised date, the customer may ask for 10% \
of its total as a credit, rounded to the cent.
- Issue at most one credit for each order, for the sum of what is due on it.
- Make no exceptions. Decline politely whatever these rules do not allow."""

PRODUCTS = {
    "Tent": (240, {"sleeps": "1,2,3,4", "seasons": "3,4", "colour": "green,orange,grey"}),
    "Rain jacket": (130, {"size": "S,M,L,XL", "colour": "red,blue,black", "hood": "fixed,zip-off"}),
    "Backpack": (110, {"litres": "25,35,45,65", "back": "short,long", "colour": "green,blue,tan"}),
    "Sleeping bag": (170, {"rating_c": "5,0,-7,-15", "fill": "down,wool,fibre", "zip": "L,R"}),
    "Boots": (150, {"size": "40,41,42,43", "width": "normal,wide", "upper": "leather,suede,mesh"}),
    "Headlamp": (35, {"lumens": "200,350,500,900", "power": "USB,AAA", "strap": "red,grey,lime"}),
    "Stove": (60, {"fuel": "gas,petrol,spirit", "watts": "1500,2200,2800,3400", "pot": "yes,no"}),
    "Sleeping mat": (75, {"cm": "3,5,7,10", "shape": "mummy,square", "core": "air,foam,down"}),
}
"""Each product's lowest price, and the values of its options."""

ADDRESSES = {
    "home": "418 Alder Row, Apartment 6, Corvallis, OR 97330",
    "office": "2200 Kiln Street, Floor 3, Salem, OR 97301",
    "cabin": "77 Marten Creek Road, Sisters, OR 97759",
}
PAYMENT_METHODS = {"card_4417": "Visa", "paypal_9052": "PayPal", "gift_2768": "gift card"}
TRACKING = ("label printed in Reno, NV", "left the depot in Sparks, NV", "reached Portland, OR")

SCHEMA = """
CREATE TABLE customers (customer_id, name, email);
CREATE TABLE products (product_id, name);
CREATE TABLE variants (item_id, product_id, options, price, available, grams, barcode, warehouse);
CREATE TABLE orders (
    order_id, customer_id, status, placed, promised, delivered, address_id, payment_method_id
);
CREATE TABLE lines (order_id, item_id, paid, final_sale, status);
CREATE TABLE cancellations (order_id, reason);
CREATE TABLE returns (order_id, item_ids, refund, payment_method_id);
CREATE TABLE swaps (order_id, item_id, new_item_id, payment_method_id);
CREATE TABLE credits (order_id, amount);
"""


def day(days_ago: int | None) -> str | None:
    return None if days_ago is None else str(TODAY - timedelta(days=days_ago))


class Shop:
    """Holds the catalog, which is always the same, and one task's customer and orders."""

    def __init__(self, customer: dict, orders: list[dict]) -> None:
        # Both agents call tools from several threads, which must not share a cached statement.
        self.db = sqlite3.connect(
            ":memory:", check_same_thread=False, isolation_level=None, cached_statements=0
        )
        self.db.row_factory = sqlite3.Row
        self.db.executescript(SCHEMA)

        self._add_catalog()
        self._insert("customers", customer["id"], customer["name"], customer["email"])
        for order in orders:
            self._add_order(customer["id"], order)

        self.reads = [self.find_customer, self.get_order, self.list_products, self.get_product]
        self.writes = [
            self.cancel_order,
            self.change_address,
            self.change_item,
            self.exchange_item,
            self.return_items,
            self.issue_credit,
        ]

    def close(self) -> None:
        self.db.close()

    def state(self) -> list[str]:
        """Return every row, in an order that does not depend on that of the writes."""
        return sorted(self.db.iterdump())

    def find_customer(self, email: str) -> dict:
        """Get a customer's saved addresses, payment methods and order ids."""
        customer = self._one("customers", email=email.lower())
        orders = self._rows("orders", customer_id=customer["customer_id"])
        return customer | {
            "addresses": [{"address_id": key, "address": text} for key, text in ADDRESSES.items()],
            "payment_methods": [{"id": key, "kind": kind} for key, kind in PAYMENT_METHODS.items()],
            "order_ids": [order["order_id"] for order in orders],
        }

    def get_order(self, order_id: str) -> dict:
        """Get an order's status, dates, address, items and tracking."""
        order = self._one("orders", order_id=order_id)
        items = [self._item(line) for line in self._rows("lines", order_id=order_id)]
        has_left = order["status"] in ("shipped", "delivered")
        return order | {
            "address": ADDRESSES[order["address_id"]],
            "items": items,
            "total": round(sum(item["paid"] for item in items), 2),
            "credits": [credit["amount"] for credit in self._rows("credits", order_id=order_id)],
            "tracking": list(TRACKING) if has_left else [],
        }

    def list_products(self) -> list[dict]:
        """List the name and id of every product."""
        return self._rows("products")

    def get_product(self, product_id: str) -> dict:
        """Get every variant of a product, with its current price and whether it is available."""
        variants = self._rows("variants", product_id=product_id)
        for variant in variants:
            del variant["product_id"]
            variant["options"] = json.loads(variant["options"])
            variant["available"] = bool(variant["available"])
        return self._one("products", product_id=product_id) | {"variants": variants}

    def cancel_order(
        self, order_id: str, reason: Literal["no longer needed", "ordered by mistake"]
    ) -> dict:
        """Cancel a whole order, and refund it to its payment method."""
        self._update("orders", "status", "cancelled", order_id=order_id)
        self._insert("cancellations", order_id, reason)
        return self.get_order(order_id)

    def change_address(self, order_id: str, address_id: str) -> dict:
        """Send an order to another of the customer's saved addresses."""
        require(address_id, ADDRESSES)
        self._update("orders", "address_id", address_id, order_id=order_id)
        return self.get_order(order_id)

    def change_item(
        self, order_id: str, item_id: str, new_item_id: str, payment_method_id: str
    ) -> dict:
        """Replace an item of an order that has not left yet, and settle the difference."""
        return self._swap("changed", order_id, item_id, new_item_id, payment_method_id)

    def exchange_item(
        self, order_id: str, item_id: str, new_item_id: str, payment_method_id: str
    ) -> dict:
        """Exchange a delivered item for another, and settle the difference."""
        return self._swap("exchanged", order_id, item_id, new_item_id, payment_method_id)

    def return_items(
        self, order_id: str, item_ids: list[str], refund: float, payment_method_id: str
    ) -> dict:
        """Take back delivered items, and refund the given amount in dollars."""
        require(payment_method_id, PAYMENT_METHODS)
        for item_id in item_ids:
            self._one("lines", order_id=order_id, item_id=item_id)

        for item_id in item_ids:
            self._update("lines", "status", "returned", order_id=order_id, item_id=item_id)
        returned = ",".join(sorted(item_ids))
        self._insert("returns", order_id, returned, f"{refund:.2f}", payment_method_id)
        return self.get_order(order_id) | {"refund": refund, "refunded_to": payment_method_id}

    def issue_credit(self, order_id: str, amount: float) -> dict:
        """Credit an amount in dollars to an order's payment method."""
        self._one("orders", order_id=order_id)
        self._insert("credits", order_id, f"{amount:.2f}")
        return self.get_order(order_id)

    def _swap(self, how: str, order_id: str, item_id: str, new_id: str, method: str) -> dict:
        require(method, PAYMENT_METHODS)
        old = self._one("lines", order_id=order_id, item_id=item_id)
        new = self._one("variants", item_id=new_id)

        self._update("lines", "status", f"{how} for {new_id}", order_id=order_id, item_id=item_id)
        self._insert("swaps", order_id, item_id, new_id, method)
        difference = round(new["price"] - old["paid"], 2)
        return self.get_order(order_id) | {"difference": difference, "settled_with": method}

    def _item(self, line: dict) -> dict:
        variant = self._one("variants", item_id=line["item_id"])
        return self._one("products", product_id=variant["product_id"]) | {
            "item_id": line["item_id"],
            "options": json.loads(variant["options"]),
            "barcode": variant["barcode"],
            "paid": line["paid"],
            "final_sale": bool(line["final_sale"]),
            "status": line["status"],
        }

    def _add_catalog(self) -> None:
        random = Random(0)

        def digits(count: int) -> str:
            return str(random.randrange(10 ** (count - 1), 10**count))

        for name, (lowest_price, options) in PRODUCTS.items():
            product_id = f"P{digits(5)}"
            self._insert("products", product_id, name)
            for values in product(*(listed.split(",") for listed in options.values())):
                self._insert(
                    "variants",
                    digits(8),
                    product_id,
                    json.dumps(dict(zip(options, values, strict=True))),
                    round(lowest_price * random.uniform(1, 1.6), 2),
                    random.random() < 0.65,
                    round(lowest_price * random.uniform(4, 8)),
                    digits(13),
                    random.choice(["Reno", "Tacoma", "Boise"]),
                )

    def _add_order(self, customer_id: str, order: dict) -> None:
        dates = [day(order["days_ago"].get(name)) for name in ("placed", "promised", "delivered")]
        where_and_how = order["address_id"], order["payment_method_id"]
        self._insert("orders", order["id"], customer_id, order["status"], *dates, *where_and_how)
        for item in order["items"]:
            final_sale = item.get("final_sale", False)
            self._insert("lines", order["id"], item["id"], item["paid"], final_sale, "ordered")

    def _insert(self, table: str, *values: object) -> None:
        self.db.execute(f"INSERT INTO {table} VALUES ({','.join('?' * len(values))})", values)

    def _update(self, table: str, column: str, value: str, **where: str) -> None:
        self._one(table, **where)
        statement = f"UPDATE {table} SET {column} = ? WHERE {matching(where)}"
        self.db.execute(statement, [value, *where.values()])

    def _rows(self, table: str, **where: str) -> list[dict]:
        found = self.db.execute(f"SELECT * FROM {table} WHERE {matching(where)}", [*where.values()])
        return [dict(row) for row in found]

    def _one(self, table: str, **where: str) -> dict:
        if rows := self._rows(table, **where):
            return rows[0]
        raise ToolException(f"Nothing in {table} matches {where}.")


def matching(where: dict) -> str:
    return " AND ".join(f"{column} = ?" for column in where) or "TRUE"


def require(key: str, known: dict) -> None:
    if key not in known:
        raise ToolException(f'"{key}" is not one of {", ".join(known)}.')
