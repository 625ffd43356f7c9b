"""One page of a listing. Every listing takes `limit=100` and `after=None`, and returns a `Page`."""

import json
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, TypeAlias, TypeVar

from loadplan.core.access import Caller
from loadplan.core.errors import InputError
from loadplan.core.values import storable

T = TypeVar("T")

Reader: TypeAlias = Caller | str | None
"""Whom a listing is for: a caller, the operator of one tenant, or the operator of all."""

_BAD_CURSOR = "after must be the `next` of an earlier page of this listing, or None."


class Page(list[T]):
    """A list that holds one page of a listing. Pass its `next` as `after` to get the next page."""

    def __init__(self, rows: Iterable[T] = (), next: str | None = None) -> None:
        super().__init__(rows)
        self.next = next
        """None on the last page."""


def check_paging(limit: object, after: object) -> None:
    """Refuse a `limit` or an `after` that no listing can use."""
    if isinstance(limit, bool) or not isinstance(limit, int) or not 0 < limit < 2**30:
        raise InputError(f"limit is {limit!r}, but must be a whole number above zero.")
    if after is not None and not (isinstance(after, str) and storable(after) == after):
        raise InputError(_BAD_CURSOR)


def reader_of(caller: object, tenant: object) -> Caller | str:
    """Return the one of the two that was given."""
    if isinstance(caller, Caller) and tenant is None:
        return caller
    if caller is None and isinstance(tenant, str) and tenant and storable(tenant) == tenant:
        return tenant
    raise InputError("Give either a Caller or tenant=, and not both.")


def every_row(listing: Callable[..., Page[T]]) -> Iterator[T]:
    """Yield the rows of all the pages of a listing."""
    page = listing(limit=1000)
    yield from page
    while page.next is not None:
        page = listing(limit=1000, after=page.next)
        yield from page


def cursor(*place: str | float) -> str:
    """Return a row's place in its listing as text that is safe in a URL."""
    return urlsafe_b64encode(json.dumps(place).encode()).decode().rstrip("=")


def read_cursor(after: str, *kinds: type) -> tuple[Any, ...]:
    """Return the place that `cursor` was given, whose values must be of these types."""
    with suppress(ValueError, TypeError, RecursionError):
        place = tuple(json.loads(urlsafe_b64decode(after + "==")))
        if kinds and tuple(map(type, place)) == kinds and all(map(_is_storable, place)):
            return place
    raise InputError(_BAD_CURSOR)


def _is_storable(value: str | float) -> bool:
    if isinstance(value, str):
        return storable(value) == value
    return abs(value) < (2**30 if isinstance(value, int) else 2**53)


def page_of(rows: Iterable[T], limit: int, cursor_of: Callable[[T], str]) -> Page[T]:
    """Return the first `limit` rows. Give one more, if there is one, so that `next` is set."""
    found = list(islice(rows, limit + 1))
    return Page(found[:limit], cursor_of(found[limit - 1]) if len(found) > limit else None)
