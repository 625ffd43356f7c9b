"""An app's own embedder and readers."""

import pytest
from langchain_core.documents import Document
from langchain_core.embeddings import FakeEmbeddings

from loadplan import Caller, LoadplanError, Workspace
from tests.support.command import loadplan
from tests.support.library import Library
from tests.support.words import Words

pytestmark = [pytest.mark.quick, pytest.mark.both_back_ends]

PAGES = [Document("Parcels arrive on Monday.", id="post"), Document("Tea is free.", id="tea")]


def read_lines(path):
    """A Document for each line. One that starts with ! is for ops, and # starts a remark."""
    for line in path.read_text().splitlines():
        if line == "broken":
            raise ValueError("no such section")
        if not line.startswith("#"):
            yield Document(line, metadata={"roles": ["ops"]} if line.startswith("!") else {})


@pytest.fixture
def workspace(location):
    with Workspace(location, embedder=Words(), readers={".ini": read_lines}) as opened:
        yield opened


@pytest.fixture
def reopened(location, tmp_path_factory):
    opened = []

    def reopened(embedder=None):
        opened.append(Workspace(location, embedder=embedder))
        return Library(opened[-1], tmp_path_factory.mktemp("again") / "drive")

    yield reopened
    for each in opened:
        each.close()


def nearest(library, question):
    dense, _ = library.rank(question)
    return dense[0].passage.source_id


def test_the_same_embedder_opens_the_workspace_whatever_wraps_it(workspace, reopened):
    class Wrapped(Words):
        pass

    workspace.ingest(PAGES)
    again = reopened(Wrapped())

    assert nearest(again, "When do parcels arrive?") == "post"
    assert again.add("a.md", "Text.").added == 1


@pytest.mark.parametrize(
    ("other", "message"),
    [
        (None, r"embedded with Words.*Workspace\(location, embedder=...\)"),
        (Words(size=32), "another embedder"),
        (Words(salt="other"), "another embedder"),
    ],
)
def test_a_missing_or_different_embedder_is_refused(workspace, reopened, other, message):
    workspace.ingest(PAGES)
    again = reopened(other)

    with pytest.raises(LoadplanError, match=message):
        again.workspace.search("parcels")
    with pytest.raises(LoadplanError, match=message):
        again.add("a.md", "Text.")
    assert [each.id for each in again.workspace.sources(Caller())] == ["post", "tea"]


def test_reembedding_changes_the_embedder_for_every_process(library, reopened):
    library.workspace.ingest(PAGES)
    assert nearest(library, "free tea") == "tea"

    again = reopened(Words(salt="other"))
    again.workspace.ingest([], reembed=True)

    assert nearest(again, "free tea") == "tea"
    with pytest.raises(LoadplanError, match="another embedder"):
        nearest(library, "free tea")


@pytest.mark.folder_only
def test_an_embedder_that_is_not_repeatable_serves_the_process_that_wrote_with_it(reopened):
    library = reopened(FakeEmbeddings(size=16))
    for page in PAGES:
        library.workspace.ingest(page)
    assert library.found() == {"post", "tea"}


@pytest.mark.folder_only
@pytest.mark.parametrize(
    "options", [{"embedder": "all-MiniLM"}, {"embedder": Words}, {"readers": {"ini": read_lines}}]
)
def test_what_is_no_embedder_or_reader_is_refused(location, options):
    with pytest.raises(LoadplanError, match=f"{next(iter(options))} must"):
        Workspace(location, **options)


def test_a_folders_sync_calls_the_reader(library):
    path = library.write("etc/server.INI", "port 80\n# a password\n!root key\ntime-out 5")
    library.write("a.md", "Text.")
    assert library.ingest().added == 4
    assert library.text() == "Text.\nport 80\ntime-out 5"
    assert library.ingest().unchanged == 4

    path.write_text("port 80\n!root key")
    path.rename(path.with_name("main.ini"))
    report = library.ingest(delete=True)
    assert (report.embedded, report.deleted) == (0, 1)
    assert library.found(Caller(roles=["ops"])) == {"a.md", "etc/server.INI", "etc/server.INI#2"}


def test_a_shorter_file_loses_its_last_documents_and_a_broken_one_keeps_them(library):
    library.write("a.ini", "one\ntwo\nthree")
    library.ingest()

    library.write("a.ini", "broken")
    (failure,) = library.ingest(delete=True).failures
    assert "ValueError: no such section" in failure.cause
    assert library.text() == "one\ntwo\nthree"

    library.write("a.ini", "one")
    library.ingest()
    assert library.text() == "one"


def test_rules_and_sidecars_apply_to_what_a_reader_gives(library):
    library.write("hr/a.ini", "one\ntwo")
    library.write("hr/a.ini.metadata.yaml", "deny: [bob]")
    library.ingest(policy={"ingest": {"rules": [{"path": "hr/", "roles": ["hr"]}]}})

    assert len(library.found(Caller(user="ann", roles=["hr"]))) == 2
    assert not library.found(Caller(user="bob", roles=["hr"])) | library.found()


def test_a_forgotten_reader_does_not_publish_the_raw_file(library, reopened):
    library.write("a.ini", "port 80\n# a password")
    library.ingest()
    again = reopened(Words()).workspace

    for path in (library.folder, library.write("b.ini", "# another password")):
        with pytest.raises(LoadplanError, match="a reader of your own"):
            again.ingest(path)


@pytest.mark.folder_only
def test_the_command_names_the_embedder_that_it_lacks(workspace):
    workspace.ingest(PAGES)
    ran = loadplan("search", "parcels", workspace=workspace)
    assert (ran.code, "embedded with Words" in ran.err) == (1, True)
