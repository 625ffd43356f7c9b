"""`where` narrows a turn, a search and the retriever, and never widens."""

import asyncio
from typing import TypedDict

import pytest
from langchain.agents import create_agent

from loadplan import ContextMiddleware, LoadplanError, create_context_agent, subagent
from tests.support.command import loadplan
from tests.support.desk import ME, on
from tests.support.library import Library
from tests.support.scripted import Scripted, call

pytestmark = pytest.mark.both_back_ends

PAGES = {
    "eu/a.md": "status: final\nyear: 2019\nrelease: '3.9'\nupdated_at: 2024-03-01",
    "eu/b.md": "status: draft\nyear: 2021\nrelease: '3.10'\nupdated_at: 2025-03-01",
    "us/c.md": "Status: Final\nyear: 2023\nid: c",
    "us/d.md": "colour: red",
    "hr.md": "status: final\nsalary_band: 4\nroles: [hr]",
}


@pytest.fixture(autouse=True)
def library(workspace, tmp_path):
    library = Library(workspace, tmp_path / "drive")
    for number, (name, fields) in enumerate(PAGES.items()):
        library.write(
            name, f"---\n{fields}\n---\nParcels of kind Kind{'ABCDE'[number]} go by rail."
        )
    library.ingest(tenant="acme")
    return library


def kinds(text):
    return "".join(letter for letter in "ABCDE" if f"Kind{letter}" in text)


def found(documents):
    return kinds(" ".join(each.page_content for each in documents))


def turn(agent, **more):
    return agent.invoke({"messages": [("user", "How do parcels go?")], **more}, on(), context=ME)


def test_each_operator_narrows_a_search(workspace):
    for where, expected in [
        ({"status": "final"}, "AC"),
        ({"status": {"not": "draft"}}, "ACD"),
        ({"status": {"$nin": ["draft", "final"]}}, "D"),
        ({"year": {"gte": 2020, "lt": 2023}}, "B"),
        ({"release": {"gt": "3.9"}}, "B"),
        ({"updated_at": {"gte": "2025-01-01"}}, "B"),
        ({"id": ["c", "hr.md"]}, "C"),
        ({"path": "us/**"}, "CD"),
        ({"path": {"not": "us/"}, "status": "final"}, "A"),
    ]:
        assert found(workspace.search("parcels", ME, where=where)) == expected, where


def test_one_call_of_the_retriever_can_only_narrow_it_further(workspace):
    retriever = workspace.retriever(ME, where={"status": "final"})

    assert found(retriever.invoke("parcels", where={"status": ["draft", "final"]})) == "AC"
    assert found(asyncio.run(retriever.ainvoke("parcels", where={"id": "c"}))) == "C"


@pytest.mark.folder_only
def test_k_is_honoured_past_the_policys_candidates(workspace, library):
    rows = [{"id": f"n{n}", "text": f"Crate {n} holds parcels."} for n in range(60)]
    library.add("many.jsonl", rows, tenant="acme")

    assert len(workspace.search("parcels", ME, k=40)) == 40


def test_a_bad_filter_is_named_and_a_hidden_sources_key_is_unknown(workspace, build):
    for where, cause in [
        ({"staus": "final"}, 'Did you mean "status"'),
        ({"salary_band": 4}, "none of the sources has"),
        ({"year": {"after": 2020}}, 'unknown operator "after"'),
        ("final", "must be a mapping"),
    ]:
        with pytest.raises(LoadplanError, match=cause):
            workspace.search("parcels", ME, where=where)
        with pytest.raises(LoadplanError, match=cause):
            turn(build(Scripted("Anything else?")), where=where)


def test_a_filter_may_hold_what_no_checkpoint_can(build):
    def shown(where):
        model = Scripted("Anything else?")
        request = {"messages": "How do parcels go?", "where": where}
        build(model).invoke(request, context=ME)
        return kinds(model.sent[0].text)

    assert shown({"year": [2019, 10**20, "\0"]}) == "A"
    assert shown({"year": {"gt": -(10**20), "lt": 2020}}) == "A"
    with pytest.raises(LoadplanError, match="1,000 digits"):
        shown({"year": 10**5000})


def test_a_turns_filter_binds_the_models_own_searches_and_ends_with_the_turn(build):
    model = Scripted(
        call("search_sources", query="parcels", where="status=draft"),
        call("open_document", document="eu/b.md"),
        "Anything else?",
        call("search_sources", query="rail", where="yeer>=2020"),
        "Anything else?",
    )
    agent = build(model)

    turn(agent, where={"status": "final"})
    assert kinds(model.sent[-1].text) == "AC"

    turn(agent)
    assert kinds(model.sent[-1].text) == "ABCD"
    assert 'Did you mean "year"' in model.sent[-1].last


@pytest.mark.folder_only
def test_the_filter_reaches_a_subagent_and_the_middleware(workspace, build):
    inner, plain = Scripted("Anything else?"), Scripted("Anything else?")
    child = subagent(
        create_context_agent(inner, workspace=workspace, name="look"), description="Looks."
    )
    parent = build(Scripted(call("look", task="How do parcels go?"), "Anything else?"), [child])

    turn(parent, where={"id": "c"})
    agent = create_agent(plain, middleware=[ContextMiddleware(workspace=workspace)])
    agent.invoke({"messages": [("user", "How do parcels go?")], "where": {"id": "c"}}, context=ME)

    assert (kinds(inner.sent[0].text), kinds(plain.sent[0].text)) == ("C", "C")


@pytest.mark.folder_only
def test_an_apps_own_where_stays_its_own(workspace):
    class Own(TypedDict):
        where: str

    agent = create_context_agent(Scripted("Anything else?"), workspace=workspace, state_schema=Own)
    assert turn(agent, where="Oslo")["where"] == "Oslo"


@pytest.mark.folder_only
def test_the_search_command_takes_conditions(workspace):
    options = ["--tenant", "acme", "--where", "status=final", "--where", "year>2020"]

    assert [
        each["id"]
        for each in loadplan("search", "rail", *options, "--json", workspace=workspace).json
    ] == ["c"]
    assert kinds(loadplan("search", "rail", *options, workspace=workspace).out) == "C"
