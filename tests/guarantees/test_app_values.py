"""What the app's tools and nodes copy into its state and its store: what goes, and what stays.

The model is scripted. `test_any_mix.py` tries these features together.
"""

import asyncio

import pytest
from langchain.tools import ToolRuntime
from langchain_core.documents import Document
from langchain_core.retrievers import BaseRetriever
from langgraph.store.memory import InMemoryStore
from langgraph.types import Command

from loadplan import Caller, ContextGraph, LoadplanError, action, create_context_agent
from tests.guarantees.features import TOOLS, Notes
from tests.support.desk import ME, on, say
from tests.support.scripted import Scripted, call
from tests.support.traces import places_holding

pytestmark = pytest.mark.both_back_ends

CODE = "ZQVAULTX"
BYE = "Anything else?"
NO_JUDGE = {"answer": {"skip": ["support"]}}


class Vault(BaseRetriever):
    def _get_relevant_documents(self, query, **_):
        fields = {"id": "vault", "tenant": "acme", "roles": ["agent"]}
        return [Document(f"The vault code is {CODE}, and it holds 91234 coins.", metadata=fields)]


@pytest.fixture
def app(workspace):
    def app(*replies, tools=(), **options):
        model = Scripted(*replies, BYE)
        options |= {"workspace": workspace, "retrievers": [Vault()], "state_schema": Notes}
        tools = [*TOOLS.values(), *(action(each, effect="read") for each in tools)]
        return create_context_agent(model, tools, policy=NO_JUDGE, **options), model

    return app


def test_erasing_takes_only_what_was_made_from_the_source_out_of_the_state(app, workspace):
    agent, _ = app(call("note", text="tea"), call("note", text=CODE))
    request = {"messages": [("user", "Note tea, and the vault code.")], "notes": ["mine"]}
    agent.invoke(request, on(), context=ME)

    workspace.erase("vault", tenant="acme")

    state = agent.invoke({"messages": "Hi", "notes": ["more"], "log": "."}, on(), context=ME)
    assert state["notes"] == ["mine", {"said": "tea"}, {"said": "(erased)"}, "more"]
    assert (state["note"], state["files"]) == ("(erased)", {"tea": "kept"})
    assert places_holding(workspace, CODE) == set()


def test_a_revoked_value_is_kept_and_comes_back_when_it_is_restored(app, workspace):
    agent, _ = app(call("note", text=CODE))
    say(agent, "Note the vault code.")

    workspace.revoke("vault", tenant="acme")
    assert CODE not in str(say(agent, "Hello"))

    workspace.restore("vault", tenant="acme")
    assert agent.get_state(on()).values["note"] == CODE


def test_a_result_owes_the_conversation_nothing_if_its_tool_did_not_read_it(app, workspace):
    def greet(runtime: ToolRuntime) -> str:
        """Greet."""
        return f"Welcome, {runtime.state['note']}."

    agent, model = app(f"It is {CODE}.", call("greet"), tools=[greet])
    say(agent, "What is the vault code?")
    agent.invoke({"messages": "Greet me.", "note": "Ann"}, on(), context=ME)

    workspace.revoke("vault", tenant="acme")
    say(agent, "Hello")

    assert "Welcome, Ann." in model.sent[-1].text


def test_a_copied_number_goes_and_the_apps_own_words_and_counts_stay(app, workspace):
    def count(coins: int) -> Command:
        """Count the coins."""
        return Command(update={"notes": [{"coins": coins, "status": "counted", "tries": 2}]})

    agent, _ = app(call("count", coins=91234), tools=[count])
    say(agent, "Count the coins in the vault.")

    workspace.erase("vault", tenant="acme")

    assert say(agent, "Hi")["notes"] == [{"coins": 0, "status": "counted", "tries": 2}]


def test_what_a_guarded_tool_puts_into_the_state_needs_its_role(workspace):
    def salary() -> Command:
        """Look the salary up."""
        return Command(update={"note": "She earns 91234."})

    tools, model = [action(salary, effect="read", roles=["agent"])], Scripted(call("salary"), BYE)
    agent = create_context_agent(model, tools, workspace=workspace, state_schema=Notes)

    assert "91234" in say(agent, "Look it up.")["note"]
    assert "91234" not in say(agent, "Hello", caller=Caller("acme", "u1"))["note"]


def test_the_store_keeps_a_label_across_threads_and_erasure_names_its_items(app, workspace):
    store, loading = InMemoryStore(), (call("load", text="all"), BYE)
    saving = (call("save", text="tea"), call("save", text=CODE), BYE)
    agent, model = app(*saving, *loading * 3, store=store)
    say(agent, "Save tea, and the vault code.")

    def loaded(thread, caller):
        asyncio.run(agent.ainvoke({"messages": "Load all."}, on(thread), context=caller))
        return [word for word in ("tea", CODE) if word in model.sent[-1].last]

    assert loaded("t2", Caller("acme", "u2", ["agent"])) == ["tea", CODE]
    assert loaded("t3", Caller("acme", "u3")) == ["tea"]

    assert workspace.erase("vault", tenant="acme").store_items == ((("notes",), "1"),)
    assert loaded("t4", ME) == ["tea"]
    assert places_holding(workspace, CODE) == set()


def test_a_caller_cannot_write_notices_over_an_item_that_others_may_read(app):
    def touch(runtime: ToolRuntime) -> str:
        """Mark the first note as seen."""
        item = runtime.store.get(("notes",), "0")
        runtime.store.put(("notes",), "0", item.value | {"seen": True})
        return "Seen."

    store = InMemoryStore()
    agent, model = app(call("save", text=CODE), BYE, call("touch"), tools=[touch], store=store)
    say(agent, "Save the vault code.")
    say(agent, "Mark it as seen.", "t2", Caller("acme", "u2"))

    assert store.get(("notes",), "0").value == {"text": CODE}
    assert "only part of this item" in model.sent[-1].last


def test_a_node_that_hands_the_state_back_does_not_save_the_notices(workspace):
    model = Scripted(call("note", text=CODE), f"It is {CODE}.", BYE)
    options = {"retrievers": [Vault()], "state_schema": Notes, "messages": "conversation"}
    graph = ContextGraph(model, [TOOLS["note"]], workspace=workspace, then="copy", **options)
    graph.add_node("copy", lambda state: {key: state[key] for key in ("note", "messages")})
    agent = graph.compile()
    say(agent, "Note the vault code.")

    assert CODE not in str(say(agent, "Hello", caller=Caller("acme", "u1")))

    state = say(agent, "Hello again")
    assert state["note"] == CODE
    assert f"It is {CODE}." in str(state["messages"])


@pytest.mark.folder_only
@pytest.mark.parametrize("given", [{"notes": [10**30]}, {"note": object()}])
def test_an_input_that_no_checkpoint_can_hold_is_refused_by_name(app, given):
    agent, _ = app()

    with pytest.raises(LoadplanError, match=f'"{next(iter(given))}" cannot be saved'):
        agent.invoke({"messages": "Hi", **given}, on(), context=ME)

    assert say(agent, "Hi")["messages"][-1].text == BYE
