"""Real langchain-community loaders and stores as inputs."""

import warnings

import pytest
from langchain_core.embeddings import DeterministicFakeEmbedding

from loadplan import Caller, LoadplanError
from tests.ingest import samples
from tests.support.scripted import Scripted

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
