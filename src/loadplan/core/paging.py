"""One page of a listing. Every listing takes `limit=100` and `after=None`, and returns a `Page`."""

from collections.abc import Callable, Iterable
from itertools import islice
from typing import TypeVar

from loadplan.core.errors import InputError
from loadplan.core.values import storable

T = TypeVar("T")


class Page(list[T]):
    """A list that holds one page of a listing. Pass its `next` as `after` to get the next page."""

    def __init__(self, rows: Iterable[T] = (), next: str | None = None) -> None:
        super().__init__(rows)
        self.next = next
        """None on the last page."""


def check_paging(limit: object, after: object) -> None:
    """Refuse a `limit` or an `after` that no listing can use."""
    if isinstance(limit, bool) or not isinstance(limit, int) or not 0 < limit < 2**31:
        raise InputError(f"limit is {limit!r}, but must be a whole number above zero.")
    if after is not None and not (isinstance(after, str) and storable(after) == after):
        raise InputError("after must be the `next` of an earlier page, or None.")


def page_of(rows: Iterable[T], limit: int, cursor_of: Callable[[T], str]) -> Page[T]:
    """Return the first `limit` rows. Give one more, if there is one, so that `next` is set."""
    found = list(islice(rows, limit + 1))
    return Page(found[:limit], cursor_of(found[limit - 1]) if len(found) > limit else None)
