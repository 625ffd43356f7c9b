import pytest

from loadplan import LoadplanError


def rules(*listed):
    return {"ingest": {"rules": listed}, "packing": {"authority": ["law", "handbook", "wiki"]}}


def page(**fields):
    return "\n".join(["---", *(f"{key}: {value}" for key, value in fields.items()), "---", "Text."])


def test_the_last_matching_rule_sets_each_field(library):
    library.write("a.md", "Open.")
    library.write("HR/pay/b.csv", "name,pay\nann,1")
    report = library.ingest(
        policy=rules(
            {"path": "**", "tenant": "acme", "roles": ["staff"], "authority": "wiki"},
            {"path": "hr/**", "roles": ["hr"], "trust": "trusted"},
            {"path": "legl/**", "roles": ["legal"]},
        )
    )

    pay = library.sources()["HR/pay/b.csv"]
    assert (pay.tenant, pay.roles, pay.trust, pay.authority) == ("acme", ("hr",), "trusted", "wiki")
    assert library.sources()["a.md"].roles == ("staff",)
    assert report.notes == ('The rule for "legl/**" matched no file.',)


def test_a_rule_holds_for_a_file_named_alone(library):
    library.add("hr/pay.md", "Salaries.", policy=rules({"path": "hr/**", "roles": ["hr"]}))
    assert library.sources()["pay.md"].roles == ("hr",)


def test_a_new_rule_closes_an_unchanged_file_without_embedding_it(library):
    library.write("hr/pay.csv", "name,pay\nann,1")
    library.ingest()
    report = library.ingest(policy=rules({"path": "hr/**", "roles": ["hr"]}))

    assert (report.updated, report.embedded) == (1, 0)
    assert not library.passages()


@pytest.mark.parametrize(
    ("given", "declared", "field", "result"),
    [
        ({"roles": ["hr", "legal"]}, {"roles": "[hr, everyone]"}, "roles", ("hr",)),
        ({"trust": "public"}, {"trust": "trusted"}, "trust", "public"),
        ({"trust": "trusted"}, {"trust": "public"}, "trust", "public"),
        ({"sensitivity": "secret"}, {"sensitivity": "none"}, "sensitivity", "secret"),
        ({"authority": "handbook"}, {"authority": "law"}, "authority", "handbook"),
        ({"authority": "handbook"}, {"authority": "wiki"}, "authority", "wiki"),
        ({"authority": "unranked"}, {"authority": "law"}, "authority", "unranked"),
        ({"trust": "user_supplied"}, {"authority": "law"}, "authority", ""),
        ({}, {"authority": "law"}, "authority", "law"),
    ],
)
def test_a_file_can_lower_what_it_is_given_but_not_raise_it(
    library, given, declared, field, result
):
    library.add("a.md", page(**declared), policy=rules({"path": "*.md", **given}))
    assert getattr(library.sources()["a.md"], field) == result


def test_a_file_cannot_choose_another_tenant(library):
    with pytest.raises(LoadplanError, match='belongs to tenant "globex", not "acme"'):
        library.add("a.md", page(tenant="globex"), tenant="acme")


def test_a_folder_named_after_another_tenant_gives_it_nothing(library):
    policy = rules({"path": "acme/", "tenant": "acme"}, {"path": "globex/", "tenant": "globex"})
    with pytest.raises(LoadplanError, match='tenants "acme" and "globex"'):
        library.add("acme/globex/a.md", "Our notes on a rival.", policy=policy)


def test_a_link_does_not_publish_a_file_from_elsewhere(library, tmp_path):
    (tmp_path / "private.md").write_text("Private.")
    (library.folder / "out.md").symlink_to(tmp_path / "private.md")
    (library.folder / "in.md").symlink_to(library.write("hr/pay.md", "Salaries."))
    report = library.ingest(policy=rules({"path": "hr/", "roles": ["hr"]}))

    assert "link out of the folder" in report.failures[0].cause
    assert not library.passages()


def test_excluded_files_are_not_read(library):
    for name in ("a.md", "drafts/b.md", "c.mp4"):
        library.write(name, "Text.")
    report = library.ingest(policy={"ingest": {"exclude": ["drafts/"]}}, exclude=["*.mp4"])

    assert (list(library.sources()), report.failures) == (["a.md"], ())
