import pytest
from langchain_core.documents import Document

from loadplan import Caller, LoadplanError
from tests.support.command import loadplan

HR = {"ingest": {"rules": [{"path": "hr/", "roles": ["hr"]}]}}


def run(library, *options):
    return loadplan("ingest", library.folder, *options, workspace=library.workspace)


@pytest.mark.parametrize(
    ("options", "named"),
    [
        (["--role", "legal"], "roles legal"),
        (["--tenant", "acme"], "tenant acme"),
        (["--sensitivity", "secret"], "sensitivity secret"),
        (["--trust", "unknown"], "trust unknown"),
    ],
)
def test_a_forgotten_option_opens_nothing_old_or_new_until_the_operator_widens(
    library, options, named
):
    library.write("deal.md", "The deal.")
    assert run(library, *options).code == 0
    library.write("added.md", "A later deal.")

    forgot = run(library)
    assert forgot.code == 1
    assert named in forgot.err
    assert "--widen" in forgot.err
    assert not library.passages()

    assert run(library, "--widen").code == 0
    assert len(library.passages()) == 2
    assert run(library).code == 0


def test_a_forgotten_policy_does_not_fall_back_on_the_wider_option(library):
    library.write("hr/pay.jsonl", [{"id": "pay", "text": "Salaries."}])
    library.ingest(policy=HR, roles=["hr", "staff"])

    with pytest.raises(LoadplanError, match="with roles hr,"):
        library.ingest(roles=["hr", "staff"])
    assert not library.passages(Caller(roles=["staff"]))


def test_a_renamed_folder_does_not_escape_its_rule(library):
    library.write("hr/pay.md", "Salaries.")
    library.ingest(policy=HR)
    (library.folder / "hr").rename(library.folder / "people")

    for _ in range(2):
        (failure,) = library.ingest(policy=HR, delete=True).failures
        assert "was ingested with roles hr" in failure.cause
        assert not library.passages()


def test_a_restriction_is_remembered_even_if_it_changed_nothing_when_given(library):
    page = Document("Salaries.", id="pay", metadata={"roles": ["hr"]})
    library.workspace.ingest(page)
    library.workspace.ingest(page, roles=["hr"])

    with pytest.raises(LoadplanError, match="with roles hr"):
        library.workspace.ingest(Document("Salaries.", id="pay"))


def test_narrowing_another_tenant_and_a_files_own_edit_need_no_leave(library):
    library.write("a.md", "---\nroles: [hr]\n---\nText.")
    library.ingest(tenant="acme", roles=["hr", "legal"])
    library.write("a.md", "Text.")

    assert library.ingest(tenant="acme", roles=["legal"]).updated == 1
    assert library.ingest(tenant="globex").added == 1
