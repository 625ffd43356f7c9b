"""Every format can have fields, and what looks like an access field is never ignored."""

import pytest

from loadplan import Caller, LoadplanError
from tests.ingest import samples

HR = Caller(roles=["hr"])


@pytest.mark.parametrize(
    "files",
    [
        {"a.txt": "Title: Pay scale\nStatus: Final\n\nIt pays."},
        {"a.rst": "Title: Pay scale\nStatus: Final\n\nIt pays."},
        {"a.rst": "Pay scale\n=========\n\n:Status: Final\n\nIt pays."},
        {
            "a.pdf": samples.pdf("It pays."),
            "a.pdf.metadata.yaml": "title: Pay scale\nStatus: Final",
        },
        {
            "a.csv": "a,b\n1,2",
            "a.csv.metadata.json": '\ufeff{"title": "Pay scale", "status": "Final"}',
        },
    ],
    ids=lambda files: "+".join(files),
)
def test_a_file_gets_its_title_and_metadata(library, files):
    for name, content in files.items():
        library.write(name, content)
    library.ingest()

    assert [each.title for each in library.sources().values()] == ["Pay scale"]
    assert {item.passage.status for item in library.passages()} == {"Final"}


def test_rules_and_a_function_give_metadata_and_a_changed_sidecar_is_noticed(library):
    library.write("eu/a.docx", samples.word())
    policy = {"ingest": {"rules": [{"path": "eu/**", "metadata": {"region": "eu"}}]}}
    options = {"policy": policy, "metadata": lambda path: {"kind": path.suffix, "title": "Trips"}}

    library.ingest(**options)
    passage = library.passages()[0].passage
    assert (passage.title, passage.metadata) == ("Trips", {"region": "eu", "kind": ".docx"})

    library.write("eu/a.docx.metadata.yaml", "roles: [hr]")
    assert library.ingest(**options).updated == 1
    assert library.passages() == []


def test_a_rule_names_the_field_that_declares_supersession(library):
    library.write("old.md", "---\nid: old\n---\nOld words.")
    library.write("new.txt", "Title: New\nReplaces: old\n\nNew words.")
    library.ingest(policy={"ingest": {"rules": [{"path": "**", "supersedes_field": "Replaces"}]}})

    assert library.sources()["old"].superseded_by == "new.txt"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.md", "---\n---\ntitle: Pay\nroles: [hr]\n---\nIt pays."),
        ("a.md", "title: Pay\nroles: [hr]\n\nIt pays."),
        ("a.rst", ":roles: hr\n\nIt pays."),
        ("a.html", '<meta name="roles" content="hr"><p>It pays.'),
    ],
)
def test_roles_are_read_wherever_a_file_can_declare_them(library, name, content):
    library.add(name, content)

    assert library.passages() == []
    assert "It pays." in library.text(HR)


@pytest.mark.parametrize(
    "files",
    [
        {"a.md": "---\ntitle: Pay\n---\n---\nroles: [hr]\n---\nIt pays."},
        {"a.md": "---\n---\nroles: [hr]\nIt pays."},
        {"a.md": "roles: [hr]\n\nIt pays."},
        {"a.md": '{\n  "roles": ["hr"]\n}\n\nIt pays.'},
        {"a.md": "<!-- roles: hr -->\nIt pays."},
        {"a.txt": "title: Pay\ntenant: acme\n\nIt pays."},
        {"a.rst": "---\nroles: [hr]\n---\n\nIt pays."},
        {"a.md": "It pays.", "a.md.metadata.json": '{"roles": ["hr"'},
    ],
)
def test_access_fields_that_cannot_be_read_refuse_the_file(library, files):
    path, *_ = [library.write(name, content) for name, content in files.items()]

    with pytest.raises(LoadplanError):
        library.workspace.ingest(path)


def test_a_leases_tenant_is_only_text(library):
    report = library.add("lease.txt", "Tenant: Ann Lee\nRent: 900\n\nRent is due monthly.")

    assert "Ann Lee" in library.text()
    assert "only text" in report.notes[0]


def test_a_document_in_another_language_is_noted(library):
    text = "Die Mitarbeiter bekommen im ersten Jahr dreißig Urlaubstage, die nicht verfallen."
    assert 'language = "multilingual"' in library.add("a.md", text).notes[0]
