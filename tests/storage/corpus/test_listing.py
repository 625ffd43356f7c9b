"""`workspace.sources`, and that it, the search and the check before each call agree on access."""

from datetime import UTC, datetime
from itertools import chain
from random import Random

import pytest
from langchain_core.documents import Document

from loadplan import Caller, LoadplanError, Workspace
from tests.support.library import Library
from tests.support.words import Words

pytestmark = [pytest.mark.quick, pytest.mark.both_back_ends]

NAMES = ["a", "b", "c", "d"]
"""Of users and of roles alike, so that a mix-up shows."""


@pytest.fixture
def embedder():
    return Words()


def every_page(workspace, *arguments, **options):
    pages = [workspace.sources(*arguments, **options)]
    while pages[-1].next:
        pages.append(workspace.sources(*arguments, **options, after=pages[-1].next))
    return [[source.id for source in page] for page in pages]


def test_pages_are_full_and_in_order_however_little_the_caller_sees(workspace):
    ids = [f"{first}{n:02}" for first in ("B", "_", "a", "é") for n in range(30)]
    workspace.ingest(
        Document("Text.", id=each, metadata={"n": n, "users": ["all", *["few"] * (n % 30 == 29)]})
        for n, each in enumerate(ids)
    )

    assert every_page(workspace, Caller(user="all"), limit=60) == [ids[:60], ids[60:]]
    assert every_page(workspace, Caller(user="few"), limit=3) == [["B29", "_29", "a29"], ["é29"]]
    assert every_page(workspace, Caller(user="none")) == [[]]
    for reader in ({"caller": Caller(user="all")}, {"tenant": "default"}):
        late = every_page(workspace, **reader, where={"n": {"gte": 115}}, limit=3)
        assert late == [ids[115:118], ids[118:]]


def test_only_an_operator_is_told_of_what_is_hidden(workspace):
    url = f"https://wiki.example/{'long/' * 60}"
    workspace.ingest(
        [
            Document("Text.", id="old", metadata={"title": "Old", "source": url}),
            Document("Text.", id="plan", metadata={"roles": ["board"], "supersedes": ["old"]}),
            Document("Text.", id="key", metadata={"sensitivity": "secret"}),
            Document("Text.", id="wrong"),
            Document("Text.", id="private"),
        ]
    )
    workspace.revoke("wrong")
    workspace.erase("private")

    (old,) = workspace.sources(Caller())
    assert (old.title, old.url, old.state, old.superseded_by) == ("Old", url, "superseded", None)
    assert not workspace.sources(Caller("globex"))
    assert every_page(workspace, tenant="default", limit=2) == [
        ["key", "old"],
        ["plan", "private"],
        ["wrong"],
    ]


def test_a_reader_is_not_told_who_else_may_read_or_is_denied(workspace):
    lists = {"users": ["ann", "bob"], "deny": ["leaver"]}
    workspace.ingest([Document("Text.", id="plan", metadata=lists)])

    [theirs], [whole] = workspace.sources(Caller(user="ann")), workspace.sources(tenant="default")

    assert (theirs.users, theirs.deny) == (("ann",), ())
    assert (whole.users, whole.deny) == (("ann", "bob"), ("leaver",))


@pytest.mark.folder_only
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"caller": "acme"},
        {"caller": Caller(), "tenant": "acme"},
        {"caller": Caller(), "limit": 0},
        {"caller": Caller(), "after": 3},
    ],
)
def test_a_listing_needs_one_reader_and_a_page(workspace, options):
    with pytest.raises(LoadplanError) as raised:
        workspace.sources(**options)
    assert raised.value.code == "bad_input"


def some(chance, most):
    return chance.sample(NAMES, chance.randint(0, most))


def drawn_lists(chance):
    lists = {"roles": some(chance, 3), "users": some(chance, 2), "deny": some(chance, 1)}
    lists["requires"] = [some(chance, 3) for _ in range(chance.randint(0, 2))]
    return {name: names for name, names in lists.items() if chance.random() < 0.5}


def admits(lists, caller):
    roles = set(caller.roles)
    is_named = roles & set(lists.get("roles", ())) or caller.user in lists.get("users", ())
    return bool(
        (is_named or not {"roles", "users"} & lists.keys())
        and not {caller.user, *roles} & set(lists.get("deny", ()))
        and all(roles & set(group) for group in lists.get("requires", ()))
    )


def test_another_process_follows_every_sync_at_once(workspace, location, tmp_path):
    chance, ids = Random(1), [f"doc{n:02}" for n in range(30)]
    held, texts, revoked = {}, dict.fromkeys(ids, "Text"), set()

    with Workspace(location, embedder=Words()) as other:
        reader = Library(other, tmp_path / "unused")
        for step in range(8):
            for each in chance.sample(ids, 5 if step else len(ids)):
                held[each] = drawn_lists(chance)
                texts[each] += " again" * (chance.random() < 0.3)
            del held[chance.choice(sorted(held))]
            documents = [Document(texts[each], id=each, metadata=held[each]) for each in held]
            workspace.ingest(documents, collection="drive", delete=True)

            turned = chance.choice(sorted(held))
            (workspace.restore if turned in revoked else workspace.revoke)(turned)
            revoked ^= {turned}

            for _ in range(4):
                caller = Caller(user=chance.choice(NAMES), roles=some(chance, 3))
                allowed = {each for each in held.keys() - revoked if admits(held[each], caller)}
                hidden = reader.corpus.source_status(caller, datetime.now(UTC), ids).hidden

                assert reader.found(caller) == allowed
                assert {*ids} - {*hidden} <= allowed | ({*ids} - reader.sources().keys())
                assert allowed.isdisjoint(hidden)
                assert list(chain(*every_page(other, caller, limit=2))) == sorted(allowed)
