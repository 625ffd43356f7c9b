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


@pytest.mark.both_back_ends
@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"policy": HR}, "roles hr"),
        ({"users": ["ann"]}, "users ann"),
        ({"deny": ["default"]}, "deny default"),
        ({"requires": [["eu", "uk"]]}, "roles eu, uk"),
        ({"tenant": "acme"}, "tenant acme"),
        ({"metadata": lambda path: {"roles": ["hr"]}}, "a metadata function"),
    ],
)
def test_a_new_file_keeps_the_rules_of_its_folder(library, options, named):
    old = library.write("open/a.md", "Text.")
    library.ingest(**options)
    old.unlink()
    new = library.write("hr/new/pay.md", "Salaries.")

    for path in (new, new.parent, library.folder, library.folder.parent):
        with pytest.raises(LoadplanError, match=f"pay.md is new, .* with {named}"):
            library.workspace.ingest(path, exclude=["workspace/"])

    assert library.workspace.ingest(new, **options).added == 1
    assert "pay.md" not in library.found()


def test_a_rule_is_remembered_through_a_run_that_had_no_need_of_it(library):
    library.write("a.md", "Text.")
    library.ingest(policy=HR)
    library.ingest()
    library.write("hr/pay.md", "Salaries.")

    with pytest.raises(LoadplanError, match="roles hr"):
        library.ingest()


def test_a_rule_that_names_a_folder_is_remembered_beyond_what_it_was_given_with(library):
    everything = {"ingest": {"rules": [{"path": "**", "roles": ["staff"]}, *HR["ingest"]["rules"]]}}
    library.add("wiki/a.md", "Text.", policy=everything)

    assert library.add("site/b.md", "More text.").added == 1
    with pytest.raises(LoadplanError, match="roles hr"):
        library.add("hr/pay.md", "Salaries.")
    with pytest.raises(LoadplanError, match="roles hr"):
        library.workspace.ingest(Document("Salaries.", metadata={"source": "hr/pay.pdf"}))
    assert library.add("hr/theirs.md", "Their salaries.", tenant="globex").added == 1


def test_widening_one_folder_forgets_its_rules_and_no_others(library):
    library.write("public/a.md", "Text.")
    library.ingest(roles=["staff"])
    library.workspace.ingest(library.folder / "public", widen=True)

    assert library.add("public/b.md", "More text.").added == 1
    with pytest.raises(LoadplanError, match="roles staff"):
        library.add("c.md", "Private text.")


def test_a_forgotten_exclusion_is_refused_unless_the_folder_is_named(library):
    library.write("a.md", "Text.")
    library.write("drafts/b.md", "A draft.")
    library.ingest(exclude=["drafts/"])

    with pytest.raises(LoadplanError, match='the exclusion "drafts/"'):
        library.ingest()
    assert library.workspace.ingest(library.folder / "drafts", roles=["editor"]).added == 1


def test_new_and_edited_files_do_not_escape_with_a_renamed_folder(library):
    library.write("hr/pay.md", "Salaries.")
    library.ingest(policy=HR)
    (library.folder / "hr").rename(library.folder / "people")
    for name in ("people/pay.md", "people/2026/bonus.md", "news/today.md"):
        library.write(name, f"The text of {name}.")

    assert len(library.ingest(policy=HR).failures) == 2
    assert library.found() == {"news/today.md"}


@pytest.mark.parametrize("renamed", [False, True])
def test_a_file_that_has_lost_its_sidecar_stays_closed(library, renamed):
    path = library.write("pay.md", "Salaries.")
    sidecar = library.write("pay.md.metadata.yaml", "roles: [hr]")
    library.ingest()
    sidecar.unlink()
    path.rename(path.with_name("wages.md" if renamed else "pay.md"))

    (failure,) = library.ingest().failures
    assert "a sidecar that restricted it" in failure.cause
    assert not library.passages()


def test_a_sidecar_may_be_edited_to_open_its_file(library):
    library.write("pay.md", "Salaries.")
    for fields in ("roles: [hr]", "title: Pay"):
        library.write("pay.md.metadata.yaml", fields)
        assert not library.ingest().failures
    assert library.found() == {"pay.md"}


def test_a_document_does_not_lose_its_tenant_or_its_collections_rules(library):
    ingest = library.workspace.ingest
    ingest(Document("Salaries.", id="pay"), tenant="acme", roles=["hr"], collection="drive")

    with pytest.raises(LoadplanError, match="tenant acme"):
        ingest(Document("Salaries.", id="pay"))
    with pytest.raises(LoadplanError, match="tenant acme"):
        ingest(Document("Bonuses.", id="bonus"), collection="drive")
    with pytest.raises(LoadplanError, match="roles hr"):
        ingest(Document("Bonuses.", id="bonus"), tenant="acme", collection="drive")
    assert ingest(Document("Mine.", id="a"), tenant="acme", users=["ann"], collection="drive").added


def test_a_rule_that_a_wider_one_would_undo_is_refused(library):
    guarded, wide = {"path": "hr/**", "roles": ["hr"]}, {"path": "**", "roles": ["staff"]}
    library.write("hr/pay.md", "Salaries.")

    with pytest.raises(LoadplanError, match="Put the wider rule first"):
        library.ingest(policy={"ingest": {"rules": [guarded, wide]}})
    assert library.ingest(policy={"ingest": {"rules": [wide, guarded]}}).added == 1


def test_the_command_takes_every_list(library):
    library.write("pay.md", "Salaries.")
    lists = ["--role", "hr", "--user", "ann", "--deny", "bob,cy", "--requires", "eu,uk"]
    assert run(library, *lists).code == 0

    def listed(user, roles):
        options = ["--user", user, "--role", roles, "--json"]
        return len(loadplan("sources", *options, workspace=library.workspace).json)

    assert [listed("ann", "eu"), listed("dee", "hr,uk")] == [1, 1]
    assert [listed("ann", "hr"), listed("cy", "hr,eu"), listed("dee", "eu")] == [0, 0, 0]
