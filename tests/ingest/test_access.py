"""Access lists: where they can be given, what they mean together, and how they change."""

import json
from datetime import UTC, datetime

import pytest
from langchain_core.documents import Document

from loadplan import Caller, LoadplanError
from tests.support.words import Words

pytestmark = pytest.mark.quick

CALLERS = {
    "ann": Caller(user="ann", roles=["eu"]),
    "bob": Caller(user="bob", roles=["hr", "eu"]),
    "cy": Caller(user="cy", roles=["hr", "uk"]),
    "dee": Caller(user="dee", roles=["hr"]),
    "eve": Caller(user="eve", roles=["eu", "ann"]),
}
LISTS = {"roles": ["hr"], "users": ["ann"], "deny": ["bob"], "requires": [["eu", "uk"]]}
AS_YAML = "roles: [hr]\nusers: [ann]\ndeny: [bob]\nrequires: [[eu, uk]]\n"
AS_TOML = "".join(f"{name} = {json.dumps(value)}\n" for name, value in LISTS.items())


@pytest.fixture
def embedder():
    return Words()


@pytest.fixture
def readers(library):
    return lambda **options: {n for n, each in CALLERS.items() if library.found(each, **options)}


def pay(text="Salaries.", **metadata):
    return Document(text, id="pay", metadata=metadata)


def rules(*listed):
    return {"ingest": {"rules": listed}}


@pytest.mark.parametrize(
    ("files", "options"),
    [
        ({"a.md": "Text."}, LISTS),
        ({"a.md": "Text."}, {"policy": rules({"path": "*.md", **LISTS})}),
        ({"a.md": "Text."}, {"metadata": lambda path: LISTS}),
        ({"a.md": f"---\n{AS_YAML}---\nText."}, {}),
        ({"a.md": f"+++\n{AS_TOML}+++\nText."}, {}),
        ({"a.csv": "a,b\n1,2", "a.csv.metadata.yaml": AS_YAML}, {}),
        ({"a.jsonl": [{"text": "Text.", **LISTS}]}, {}),
        ({"a.json": json.dumps({"text": "Text.", **LISTS})}, {}),
    ],
)
def test_the_lists_are_read_wherever_roles_are(library, readers, files, options):
    for name, content in files.items():
        library.write(name, content)
    assert not library.ingest(**options).failures
    assert readers() == {"ann", "cy"}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "Title: Pay\nDeny: bob, cy\n\nText."),
        ("a.rst", ":deny: bob, cy\n\nText."),
        ("a.html", '<meta name="deny" content="bob"><meta name="Deny" content="cy"><p>Text.'),
    ],
)
def test_headers_and_meta_tags_deny(library, readers, name, content):
    library.add(name, content)
    assert readers() == {"ann", "dee", "eve"}


def test_a_peps_requires_header_is_only_metadata(library):
    library.add("pep.txt", "PEP: 426\nRequires: 440, 508\n\nText.")
    assert library.found(where={"requires": {"contains": "508"}}) == {"pep.txt"}


@pytest.mark.parametrize(
    ("lists", "allowed"),
    [
        ({"users": ["ann"]}, {"ann"}),
        ({"roles": [], "users": ["dee"]}, {"dee"}),
        ({"deny": ["EU"]}, {"cy", "dee"}),
        ({"users": ["bob", "cy"], "deny": "uk, dee"}, {"bob"}),
        ({"requires": ["hr", "eu"]}, {"bob"}),
        ({"requires": [], "deny": []}, set(CALLERS)),
        ({"deny": [f"someone.{n}@example.com" for n in range(500)] + ["hr"]}, {"ann", "eve"}),
    ],
)
def test_what_the_lists_mean(library, readers, lists, allowed):
    library.workspace.ingest(pay(**lists))
    assert readers() == allowed


@pytest.mark.parametrize(
    "lists", [{"roles": []}, {"roles": ""}, {"roles": None}, {"users": ()}, {"requires": [[]]}]
)
def test_an_empty_list_means_nobody(library, readers, lists):
    library.workspace.ingest(pay(roles=["hr"]))
    report = library.workspace.ingest(pay(**lists))

    assert readers() == set()
    assert report.notes == ('"pay" has an empty list of readers, so nobody may read it.',)


@pytest.mark.parametrize(
    ("front_matter", "options"),
    [
        ("roles:", {}),
        ("roles: [hr]", {"roles": []}),
        ("roles: []", {"roles": ["hr"]}),
        ("title: Pay", {"policy": rules({"path": "**", "roles": []})}),
    ],
)
def test_an_empty_list_closes_a_file(library, readers, front_matter, options):
    library.add("a.md", f"---\n{front_matter}\n---\nText.", **options)
    assert readers() == set()


def test_a_list_that_is_written_as_text_is_refused(library):
    with pytest.raises(LoadplanError, match=r"deny .* not a list written as text"):
        library.workspace.ingest(pay(deny='["bob"]'))


@pytest.mark.parametrize(
    ("given", "declared", "allowed"),
    [
        ({"roles": ["hr"]}, {"users": ["ann", "bob"]}, {"bob"}),
        ({"users": ["ann", "cy"]}, {"roles": ["hr"]}, {"cy"}),
        ({"roles": ["uk"], "users": ["ann"]}, {"roles": ["eu"], "users": ["cy"]}, {"ann", "cy"}),
        ({"deny": ["dee"]}, {"deny": ["eu"]}, {"cy"}),
        ({"requires": [["eu"]]}, {"requires": [["hr"]]}, {"bob"}),
    ],
)
def test_a_document_narrows_what_the_operator_gives(library, readers, given, declared, allowed):
    library.workspace.ingest(pay(**declared), **given)
    assert readers() == allowed


def test_a_later_rule_replaces_the_readers_and_keeps_every_limit(library, readers):
    policy = rules(
        {"path": "**", "roles": ["eu"], "deny": ["bob"]},
        {"path": "board/", "users": ["bob", "cy", "dee"], "deny": ["dee"]},
    )
    library.add("board/a.md", "Text.", policy=policy)
    assert readers() == {"cy"}


@pytest.mark.both_back_ends
def test_a_change_of_access_is_no_new_version_and_needs_no_embedder(library, readers, embedder):
    library.workspace.ingest(pay(users=["ann"]))
    assert readers() == {"ann"}

    embedder.is_down = True
    report = library.workspace.ingest(pay(roles=["hr"], deny=["bob"]))
    embedder.is_down = False

    assert (report.updated, report.passages, library.sources()["pay"].versions) == (1, 0, 1)
    assert readers() == readers(as_of=datetime(2020, 1, 1, tzinfo=UTC)) == {"cy", "dee"}
    assert library.workspace.ingest(pay(roles=["hr"], deny=["bob"])).unchanged == 1


@pytest.mark.both_back_ends
def test_a_reader_is_removed_even_if_the_new_text_cannot_be_embedded(library, readers, embedder):
    library.workspace.ingest(pay(users=["ann", "bob"]))

    embedder.is_down = True
    with pytest.raises(LoadplanError, match="no route"):
        library.workspace.ingest(pay("Lower salaries.", users=["ann", "cy"]))
    embedder.is_down = False
    assert readers() == {"ann"}

    library.workspace.ingest(pay(users=["ann", "bob"]))
    assert readers() == {"ann", "bob"}


def test_an_old_version_keeps_its_own_lists(library, readers):
    library.workspace.ingest(pay("Bob earns most.", deny=["bob"]))
    library.workspace.ingest(pay("Pay is fair.", deny=["cy"]))

    assert readers(as_of=datetime(2020, 1, 1, tzinfo=UTC)) == {"ann", "dee", "eve"}


@pytest.mark.parametrize("fate", ["damaged", "missing", "named alone"])
def test_a_new_rule_closes_the_last_version_of_a_file_that_cannot_be_read(library, readers, fate):
    path = library.write("hr/pay.md", "Salaries.")
    library.write("other.jsonl", [{"text": "Text.", "roles": []}])
    library.ingest()
    policy = rules({"path": "hr/", "users": ["ann"]})

    path.unlink() if fate == "missing" else path.write_text("---\ntitle: [\n---\nSalaries.")
    if fate == "named alone":
        with pytest.raises(LoadplanError, match="YAML"):
            library.workspace.ingest(path, policy=policy)
    else:
        library.ingest(policy=policy)

    assert readers() == {"ann"}
