"""A source's web address, and the link to one of its passages."""

import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote

from loadplan.core.items import Passage

URL_KEYS = ("url", "source")
"""The metadata that may hold the address. LangChain's loaders use `source`."""

_LONGEST_ADDRESS = 2000
_WEB_ADDRESS = re.compile(r"(?i:https?)://[^\s/?#][^\x00-\x1f]*")
_PAGE = re.compile(r", pages? (\d+)")


def is_web_address(value: object) -> bool:
    """Say whether a front end can link to this. Another scheme could run a script."""
    is_short_text = isinstance(value, str) and len(value) <= _LONGEST_ADDRESS
    return is_short_text and bool(_WEB_ADDRESS.fullmatch(str(value)))


def url_of(metadata: Mapping[str, Any]) -> str | None:
    """Return a source's address, escaped so that it cannot end an attribute or a Markdown link."""
    given = {key.casefold(): value for key, value in metadata.items()}
    address = next(filter(is_web_address, map(given.get, URL_KEYS)), None)
    return quote(address, safe="%/:?#[]@!$&*+,;=~") if address else None


def link_to(passage: Passage) -> str | None:
    """Return the address of a passage's source, with its page or else its heading."""
    url = url_of(passage.metadata)
    if url is None or "#" in url:
        return url

    # Loaders count pages from zero, and PDF viewers from one.
    if type(page := passage.metadata.get("page")) is int:
        return f"{url}#page={page + 1}"

    # A table's header row stands last among the headings.
    headings = [each for each in passage.heading if each != passage.title and "|" not in each]
    if headings:
        return f"{url}#{_anchor(headings[-1])}"
    return f"{url}#page={named[1]}" if (named := _PAGE.search(passage.locator)) else url


def _anchor(heading: str) -> str:
    """Return the anchor that GitHub and most site generators give a heading."""
    return quote(re.sub(r"[^\w -]", "", heading.lower()).strip().replace(" ", "-"))
