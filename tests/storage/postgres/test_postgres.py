"""What only PostgreSQL can get wrong. The conformance suite covers the rest."""

import threading
import traceback
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from typing import Annotated

import pytest
from langgraph.channels import DeltaChannel
from langgraph.types import Command, Send

from loadplan import (
    Caller,
    ContextGraph,
    ContextState,
    LoadplanError,
    Workspace,
    action,
    create_context_agent,
)
from loadplan.core.access import Label
from loadplan.core.items import Item, Kind
from loadplan.workspace import stores_of
from tests.support.command import loadplan
from tests.support.desk import ME, citing, decide, document, on, say, status
from tests.support.library import Library
from tests.support.postgres import free_port, sql
from tests.support.scripted import Scripted, call

WINDOW = "Refunds are accepted within 30 days of delivery."
PATIENCE = 120


@pytest.fixture
def back_end():
    return "postgres"


@pytest.fixture
def blank(postgres_server):
    url = postgres_server.create()
    yield url
    postgres_server.drop(url)


def test_processes_that_open_a_blank_database_together_all_succeed(blank):
    with ThreadPoolExecutor(3) as pool:
        for opened in list(pool.map(Workspace, [blank] * 3)):
            assert stores_of(opened).threads.latest() == []
            opened.close()


@pytest.mark.usefixtures("postgres_server")
@pytest.mark.parametrize("password", ["hunter2", "x@hunter2", "x/hunter2", "%zzhunter2"])
def test_a_url_that_fails_never_shows_its_password(password):
    url = f"postgresql://me:{password}@127.0.0.1:{free_port()}/desk"

    with pytest.raises(LoadplanError, match=r"cannot be (opened|read)") as raised:
        Workspace(url)

    assert "hunter2" not in "".join(traceback.format_exception(raised.value))


def test_a_keyword_connection_string_is_not_taken_for_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    with pytest.raises(LoadplanError, match="starts with postgresql://") as raised:
        Workspace("dbname=desk user=me password=hunter2")

    assert "hunter2" not in str(raised.value)
    assert list(tmp_path.iterdir()) == []


def test_no_password_is_stored_or_printed(postgres_url):
    url = postgres_url.replace("@", ":hunter2@")
    ran = loadplan("run", "Hi", "--app", "tests.workers.app:agent", "--detach", workspace=url)

    assert "threads show" in ran.out
    assert "hunter2" not in ran.out + ran.err + everything_in(postgres_url)


def test_a_role_that_cannot_create_the_tables_is_told_so(blank):
    sql(blank, "CREATE ROLE plain LOGIN")

    with pytest.raises(LoadplanError, match="permission denied for schema public"):
        Workspace(blank.replace("loadplan@", "plain@"))


def test_a_database_that_cannot_hold_every_text_is_refused(postgres_server):
    sql(postgres_server.url("postgres"), "CREATE DATABASE old TEMPLATE template0 ENCODING LATIN1")

    with pytest.raises(LoadplanError, match="LATIN1, and Loadplan needs UTF8"):
        Workspace(postgres_server.url("old"))


def test_a_newer_schema_is_refused(postgres_url):
    sql(postgres_url, "UPDATE alembic_version SET version_num = '9999'")

    with pytest.raises(LoadplanError, match="newer Loadplan"):
        Workspace(postgres_url)


def test_a_nul_in_a_message_or_a_result_is_stored_and_resumed(workspace, build):
    def note(text: str) -> str:
        """Keep a note."""
        return f"kept\0 {text}"

    model = Scripted(call("note", text="a\0b"), "Anything else?\0")
    agent = build(model, [action(note, approval=True)])

    out = decide(agent, say(agent, "Keep this\0 note"), message="go\0 on")

    assert status(out) == "answered", out["structured_response"]
    assert "kept" in model.sent[-1].last
    assert workspace.transcript("t1", ME)[0].text == "Keep this\ufffd note"


def test_a_run_that_loses_its_session_claims_and_saves_nothing(postgres_url, build, desk):
    def cut_off(_):
        holders = "SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND mode = 'ExclusiveLock'"
        sql(postgres_url, f"SELECT pg_terminate_backend(pid, 60000) FROM ({holders}) held")
        saved.append(everything_in(postgres_url))
        return call("refund", order_id="A1", amount=40)

    saved = []
    refund = call("refund", order_id="A1", amount=40)
    agent = build(Scripted(cut_off, refund, "Anything else?"), desk.tools(approval=False))

    with pytest.raises(LoadplanError, match='lost thread "t1"'):
        say(agent, "Refund order A1")
    assert (desk.paid, [everything_in(postgres_url)]) == ([], saved)

    assert status(agent.invoke(None, on(), context=ME)) == "answered"
    assert desk.paid == [("A1", 40)]


def test_an_erasure_waits_for_a_run_that_is_storing_a_copy(postgres_url, workspace):
    workspace.ingest([document("refunds", WINDOW)])
    stores = stores_of(workspace)
    copy = Item(kind=Kind.REPLY, text=WINDOW, label=Label(tenant="acme", sources=("refunds",)))
    waiting = "SELECT 1 FROM pg_locks WHERE NOT granted"

    with ThreadPoolExecutor(1) as pool, stores.locks.hold("t1") as lock, lock.fence():
        with stores.database.write():
            stores.contents.put(copy, None)
            erasure = pool.submit(workspace.erase, "refunds", tenant="acme")
            while not erasure.done() and not sql(postgres_url, waiting):
                pass
        erasure.result(PATIENCE)

    assert "30 days" not in everything_in(postgres_url)


def test_an_erasure_that_empties_a_table_leaves_no_sample_of_it(postgres_url, workspace):
    if sql(postgres_url, "SELECT current_setting('server_version_num')::int < 180000")[0][0]:
        pytest.skip("Only PostgreSQL 18 and later can clear samples.")

    samples = "SELECT tablename FROM pg_stats WHERE pg_stats::text ILIKE %s"
    workspace.ingest([document("zoo", "\n\n".join(f"Zebra {n}. " * 40 for n in range(9)))])
    sql(postgres_url, "ANALYZE")
    assert sql(postgres_url, samples, "%zebra%")

    workspace.erase("zoo", tenant="acme")

    assert sql(postgres_url, samples, "%zebra%") == []


def test_runs_that_store_the_same_texts_in_opposite_orders_both_succeed(workspace):
    stores = stores_of(workspace)
    items = [Item(kind=Kind.NOTICE, text=f"text {number}") for number in range(30)]
    together = threading.Barrier(2, timeout=PATIENCE)

    def store(thread, ordered):
        with stores.locks.hold(thread) as lock, lock.fence(), stores.database.write():
            together.wait()
            return {stores.contents.put(item, None).ref for item in ordered}

    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(store, ["t1", "t2"], [items, items[::-1]])
    assert first == second


def test_two_ingests_of_one_source_store_one_version(postgres_url):
    documents = [document(f"d{number}", f"{WINDOW} Case {number}.") for number in range(20)]

    def ingest(_):
        with Workspace(postgres_url) as own:
            own.ingest(documents)

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(ingest, range(2)))
    assert sql(postgres_url, "SELECT count(*) FROM versions") == [(20,)]


def test_a_copied_folder_resumes_its_pause_and_keeps_its_forks(workspace, tmp_path, desk):
    def agent_in(place, *replies):
        model = Scripted(*replies)
        return create_context_agent(model, desk.tools(), workspace=place)

    def history(agent):
        return [(each.values, each.next) for each in agent.get_state_history(on("forked"))]

    with Workspace(tmp_path / "folder") as folder:
        folder.ingest([document("refunds", WINDOW)])
        stores_of(folder).store.put(("acme", "u1"), "key", {"kept": 1})
        old = agent_in(folder, "Hello!", "Good day!", call("refund", order_id="A1", amount=40))
        say(old, "Hi", "forked")
        early = next(each for each in old.get_state_history(on("forked")) if each.next == ("pack",))
        old.invoke(None, early.config, context=ME)
        paused = say(old, "Refund order A1")

        url = stores_of(workspace).location
        assert loadplan("copy", url, "--json", workspace=folder).json["threads"] == 2
        assert "in use already" in loadplan("copy", url, workspace=folder).err
        new = agent_in(workspace, "Anything else?", citing(WINDOW))
        assert history(new) == history(old)

    assert status(decide(new, paused)) == "answered"
    assert desk.paid == [("A1", 40)]
    assert stores_of(workspace).store.get(("acme", "u1"), "key").value == {"kept": 1}

    workspace.ingest([document("shipping", "Parcels leave on Mondays.")])
    out = say(new, "How long do I have for a refund?", "t2")
    assert out["structured_response"]["citations"][0]["source_id"] == "refunds"


def test_a_copy_keeps_the_order_of_updates_that_were_made_side_by_side(workspace, tmp_path):
    def extend(numbers, updates):
        return [*(numbers or ()), *chain(*updates)]

    class Numbered(ContextState):
        numbers: Annotated[list, DeltaChannel(extend)]

    def agent_in(place):
        graph = ContextGraph(Scripted("Hello!"), workspace=place, state_schema=Numbered, then="fan")
        sends = [Send("count", number) for number in range(8)]
        graph.add_node("fan", lambda _: Command(goto=sends), destinations=("count",))
        return graph.add_node("count", lambda number: {"numbers": [number]}).compile()

    with Workspace(tmp_path / "folder") as folder:
        say(agent_in(folder), "Hi")
        assert agent_in(folder).get_state(on()).values["numbers"] == list(range(8))
        loadplan("copy", stores_of(workspace).location, workspace=folder)

    assert agent_in(workspace).get_state(on()).values["numbers"] == list(range(8))


def test_both_back_ends_rank_alike(workspace, tmp_path):
    rows = [
        {"id": "a", "text": "Refunds take ten days. Refunds need a receipt."},
        {"id": "b", "text": "The café refunded error ERR-4012 at docs.example.com/help."},
        {"id": "c", "text": "Parcels take two days, or three days in winter."},
        {"id": "d", "text": "Refund days, refund days.", "roles": ["finance"]},
    ]
    questions = ["refund days", "cafe", "4012", "example's help\\ | !(", "the"]

    def rankings(place, name):
        library = Library(place, tmp_path / name)
        library.add("rows.jsonl", rows)
        found = [each for question in questions for each in library.rank(question, Caller())]
        return [[item.passage.source_id for item in ranking] for ranking in found]

    with Workspace(tmp_path / "folder") as folder:
        assert rankings(workspace, "first") == rankings(folder, "second")


def everything_in(url):
    tables = sql(url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1")
    tables.remove(("thread_locks",))
    return str([sql(url, f"SELECT t::text FROM {name} t ORDER BY 1") for (name,) in tables])
