"""A citation's title and address. The model is scripted."""

import pytest

from tests.ingest import samples
from tests.support.desk import citing, say
from tests.support.library import Library
from tests.support.scripted import Scripted

FACT = "Refunds take five days."
PAGE = f"# Returns\n\nWe take most things back.\n\n## When you're paid\n\n{FACT}"
SITE = "https://wiki.example/a"


@pytest.mark.parametrize(
    ("name", "content", "metadata", "url"),
    [
        ("a.md", PAGE, {"url": SITE}, f"{SITE}#when-youre-paid"),
        ("a.md", f"# Returns\n\n{FACT}", {"source": SITE}, SITE),
        ("a.md", PAGE, {"URL": f"{SITE}#top", "source": "a.md"}, f"{SITE}#top"),
        ("Returns.pdf", samples.pdf("Welcome.", FACT), {"url": SITE}, f"{SITE}#page=2"),
        ("Returns.md", FACT, {"url": f'{SITE} "b")<'}, f"{SITE}%20%22b%22%29%3C"),
        ("a.md", PAGE, {"url": "javascript:alert(1)", "source": "/srv/a.md"}, None),
    ],
    ids=["heading", "title", "fragment", "page", "escaped", "no web address"],
)
def test_a_citation_links_to_its_place(workspace, build, tmp_path, name, content, metadata, url):
    library = Library(workspace, tmp_path / "drive")
    library.add(name, content, tenant="acme", metadata=lambda path: metadata)

    out = say(build(Scripted(citing(FACT))), "How long do refunds take?")

    (cited,) = out["structured_response"]["citations"]
    assert (cited["title"], cited["url"]) == ("Returns", url)
