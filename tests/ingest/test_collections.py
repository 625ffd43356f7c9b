"""Keeping a set of Documents in sync from code."""

import pytest
from langchain_core.document_loaders import BaseLoader
from langchain_core.documents import Document

from loadplan import Caller, LoadplanError
from tests.support.words import Words

pytestmark = [pytest.mark.quick, pytest.mark.both_back_ends]


@pytest.fixture
def embedder():
    return Words()


@pytest.fixture
def sync(workspace):
    def sync(*ids, collection="drive", **options):
        documents = [Document(f"The text of {each}.", id=each) for each in ids]
        return workspace.ingest(documents, collection=collection, delete=True, **options)

    return sync


class Pages(BaseLoader):
    def __init__(self, source, count):
        self.source, self.count = source, count

    def lazy_load(self):
        for page in range(self.count):
            yield Document(f"Page {page}.", metadata={"source": self.source, "page": page})


def test_what_left_a_collection_is_hidden_until_it_comes_back(library, sync):
    library.workspace.ingest(Document("Text.", id="loose"))
    sync("w", collection="wiki")
    sync("a", "b", tenant="acme")
    sync("a", "b", tenant="default")

    assert sync("a", tenant="default").deleted == 1
    assert library.found() == {"a", "w", "loose"}
    assert library.found(Caller("acme")) == {"a", "b"}

    report = sync("b", tenant="default")
    assert (report.added, report.deleted, report.embedded) == (1, 1, 0)
    assert sync(tenant="default").deleted == 1
    assert library.found() == {"w", "loose"}


def test_a_source_joins_a_collection_and_stays_in_it_when_it_is_updated_alone(library, sync):
    library.workspace.ingest(Document("The text of a.", id="a"))
    assert sync("a").unchanged == 1
    library.workspace.ingest(Document("Another text.", id="a"))
    assert library.workspace.ingest(Document("More.", id="b"), collection="drive").deleted == 0

    assert sync().deleted == 2


@pytest.mark.parametrize("given", [[], [Document("Text.", id="a")], Pages("a.pdf", 1)])
def test_delete_needs_to_know_the_set(workspace, given):
    with pytest.raises(LoadplanError, match="collection="):
        workspace.ingest(given, delete=True)
    assert not workspace.sources(tenant="default")


def test_delete_does_not_guess_at_a_tenant_that_was_given_nothing(workspace):
    ours, theirs = (Document("Text.", id="a", metadata={"tenant": each}) for each in "xy")
    workspace.ingest([ours, theirs], collection="drive", delete=True)

    for given in ([ours], []):
        with pytest.raises(LoadplanError, match="Pass tenant="):
            workspace.ingest(given, collection="drive", delete=True)
    assert workspace.ingest([], tenant="y", collection="drive", delete=True).deleted == 1
    assert workspace.ingest([ours], collection="drive", delete=True).unchanged == 1


def test_a_listing_that_breaks_off_hides_nothing(library, sync):
    def broken():
        yield Document("The text of a.", id="a")
        raise ConnectionError

    sync("a", "b")
    with pytest.raises(ConnectionError):
        library.workspace.ingest(broken(), collection="drive", delete=True)
    assert library.found() == {"a", "b"}


def test_one_collection_does_not_overwrite_anothers_source(library, sync):
    sync("1")
    with pytest.raises(LoadplanError, match='"drive" has the id "1" too'):
        library.workspace.ingest(Document("A wiki page.", id="1"), collection="wiki")


def test_a_loaders_shorter_file_loses_its_last_pages(library):
    ingest = library.workspace.ingest
    ingest([Pages("a.pdf", 3), Pages("b.pdf", 1)])

    assert ingest(Pages("a.pdf", 2)).deleted == 1
    # A list may be only some of the pages.
    assert "a.pdf#page=1" in ingest(Pages("a.pdf", 1).load()).notes[0]
    assert ingest(Pages("a.pdf", 1).load(), collection="pdfs", delete=True).deleted == 1
    assert library.found() == {"a.pdf#page=0", "b.pdf#page=0"}


def test_a_collection_of_files_spares_one_that_cannot_be_read(library):
    paths = [library.write(f"{name}.md", f"The text of {name}.") for name in "abc"]
    library.workspace.ingest(paths, collection="picked")
    paths[1].write_text("---\ntitle: [\n---\n")

    report = library.workspace.ingest(paths[:2], collection="picked", delete=True)
    assert (len(report.failures), library.found()) == (1, {"a.md", "b.md"})
