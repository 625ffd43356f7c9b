"""Real langchain-community loaders and stores as inputs."""

import warnings

import pytest
from langchain_core.embeddings import DeterministicFakeEmbedding

from loadplan import Caller, LoadplanError
from tests.ingest import samples
from tests.support.desk import citing, say
from tests.support.scripted import Scripted, call

with warnings.catch_warnings(action="ignore"):  # It warns that it is being retired.
    from langchain_community.document_loaders.csv_loader import CSVLoader
    from langchain_community.document_loaders.pdf import PyPDFLoader
    from langchain_community.document_loaders.text import TextLoader
    from langchain_community.vectorstores.faiss import FAISS


def test_a_pdf_loaders_pages_are_cited_and_take_the_path_rules(library):
    loader = PyPDFLoader(library.write("hr/pay.pdf", samples.pdf("Welcome.", "Salaries rise.")))
    policy = {"ingest": {"rules": [{"path": "hr/", "roles": ["hr"]}]}}
    library.workspace.ingest(loader, policy=policy)

    assert not library.passages()
    assert library.passages(Caller(roles=["hr"]))[1].passage.locator.endswith(", page 2")
    assert library.workspace.ingest(loader.load(), policy=policy).unchanged == 2


def test_a_csv_loaders_rows_are_each_a_source(library):
    loader = CSVLoader(library.write("a.csv", "item,price\ntea,2\nmilk,1\n"))
    assert library.workspace.ingest(loader.lazy_load()).added == 2


def test_a_loader_that_fails_is_named(library):
    with pytest.raises(LoadplanError, match=r"TextLoader failed: .*absent\.txt"):
        library.workspace.ingest(TextLoader(library.folder / "absent.txt"))


def test_a_faiss_store_serves_as_a_retriever_under_the_same_access_rules(build):
    store = FAISS.from_texts(
        ["Refunds take five days.", "Refunds for directors take one day."],
        DeterministicFakeEmbedding(size=8),
        metadatas=[{"id": "all"}, {"id": "board", "roles": ["board"]}],
    )
    model = Scripted("Noted.")
    question = {"messages": [("user", "How long do refunds take?")]}
    build(model, retrievers=[store.as_retriever()]).invoke(
        question, {"configurable": {"thread_id": "t"}}
    )

    assert "five days" in model.sent[0].text
    assert "directors" not in model.sent[0].text


ANN = Caller("acme", "ann")


@pytest.fixture
def store():
    return FAISS.from_texts(
        ["The VPN is at gate 1.", "The VPN for Bob is at gate 2.", "Globex's VPN is at gate 3."],
        DeterministicFakeEmbedding(size=8),
        metadatas=[
            {"title": "VPN", "source": "https://wiki.example/vpn.pdf", "page": 2},
            {"users": ["bob"]},
            {"tenant": "globex"},
        ],
    )


def gates(model):
    return {gate for gate in "123" if f"gate {gate}" in model.sent[-1].text}


@pytest.mark.parametrize(
    ("declared", "caller", "shown"),
    [
        ({"tenant": "acme"}, ANN, {"1"}),
        ({"tenant": "acme"}, Caller("acme", "bob"), {"1", "2"}),
        ({"tenant": "acme"}, Caller("globex", "bob"), {"3"}),
        ({"tenant": "*"}, Caller("globex", "ann"), {"1", "3"}),
        ({"tenant": "acme", "roles": ["it"]}, Caller("acme", "bob"), set()),
        ({"tenant": "acme", "deny": ["bob"]}, Caller("acme", "bob"), set()),
    ],
)
def test_a_retriever_says_whose_its_documents_are(build, store, declared, caller, shown):
    for retriever in (
        store.as_retriever(metadata=declared),
        store.as_retriever().with_config(metadata=declared),
    ):
        model = Scripted("Noted.")
        say(build(model, retrievers=[retriever]), "Where is the VPN?", caller=caller)
        assert gates(model) == shown


@pytest.mark.parametrize("search", ["always", "never"])
def test_documents_of_no_tenant_are_an_error_for_a_named_one(build, store, search):
    model = Scripted(call("search_sources", query="VPN"), "Noted.")
    agent = build(model, retrievers=[store.as_retriever()], retrieval={"search": search})

    with pytest.raises(LoadplanError, match=r'metadata={"tenant": "acme"}'):
        say(agent, "Where is the VPN?", caller=ANN)


def test_a_reply_inherits_the_lists_of_a_retrievers_document(build, store):
    retriever = store.as_retriever(metadata={"tenant": "acme", "deny": ["contractor"]})
    model = Scripted(citing("The VPN is at gate 1."), "Noted.")
    agent = build(model, retrievers=[retriever])

    (cited,) = say(agent, "Where is the VPN?", caller=ANN)["structured_response"]["citations"]
    assert (cited["title"], cited["url"]) == ("VPN", "https://wiki.example/vpn.pdf#page=3")
    assert cited["locator"].endswith(", page 3")

    say(agent, "Where is the VPN?", caller=Caller("acme", "ann", ["contractor"]))
    assert gates(model) == set()
