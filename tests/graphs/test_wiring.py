"""Graphs that an app wires from the context nodes, and `context=`. The models are scripted."""

import asyncio
from itertools import pairwise
from typing import TypedDict

import pytest
from langchain.agents import create_agent
from langchain_core.documents import Document
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, StateGraph
from langgraph.types import Command, Send, interrupt

from loadplan import (
    ContextGraph,
    ContextMiddleware,
    ContextNodes,
    ContextState,
    LoadplanError,
    create_context_agent,
)
from tests.support.desk import ME, asked, citing, decide, document, on, say, status
from tests.support.scripted import Scripted, call

pytestmark = pytest.mark.quick

WINDOW = "Refunds are accepted within 30 days of delivery."
QUESTION = "How long do I have for a refund?"
FOUR = ["eligibility", "pack", "generate", "validate"]
NO_ANSWER = "I cannot say. [missing]"


@pytest.fixture
def wire(workspace):
    """Compile paths such as "admit mine eligibility", over the nodes that they name or all ten."""

    def wire(model, *paths, tools=(), every=True, policy=None, **own):
        nodes = ContextNodes(model, tools, workspace=workspace, policy=policy)
        graph = StateGraph(ContextState)
        for node in nodes:
            if node.name not in own and (every or node.name in " ".join(paths).split()):
                graph.add_node(node)
        for name, node in own.items():
            graph.add_node(name, node)

        ends = {"START": START, "END": END}
        for path in ("START admit", *paths) if every else paths:
            for source, target in pairwise(path.split()):
                graph.add_edge(ends.get(source, source), ends.get(target, target))
        return nodes.compile(graph)

    return wire


def finding(*documents):
    return lambda state: {"documents": list(documents)}


def path_of(agent, text, thread="t1"):
    request = {"messages": [("user", text)]}
    updates = agent.stream(request, on(thread), context=ME, stream_mode="updates")
    return [name for update in updates for name in update]


def test_four_nodes_and_a_retrieve_of_the_apps_give_a_checked_answer(wire):
    model = Scripted("Refunds are accepted within 30 days [S7].", citing(WINDOW), "Hello!")
    path = f"START retrieve {' '.join(FOUR)} END"
    agent = wire(model, path, every=False, retrieve=finding(Document(WINDOW, id="refunds")))

    answer = say(agent, QUESTION)["structured_response"]

    assert [each["source_id"] for each in answer["citations"]] == ["refunds"]
    assert len(model.sent) == 2, "the unknown handle went back for a repair"
    assert say(agent, "Thank you.").keys() == {"messages", "structured_response"}
    assert QUESTION in model.sent[-1].text


def test_a_graph_without_a_gate_refuses_a_reply_that_calls_a_tool(wire):
    agent = wire(Scripted(call("refund")), f"START {' '.join(FOUR)}", every=False)

    assert status(say(agent, QUESTION)) == "refused"


def test_documents_that_the_caller_may_not_read_leave_no_trace(wire, workspace):
    model = Scripted(NO_ANSWER)
    hidden = [
        document("of-globex", "Hush one.", tenant="globex"),
        document("for-leads", "Hush two.", roles=["lead"]),
        document("kept-secret", "Hush three.", sensitivity="secret"),
    ]
    old = document("old", "Refunds took 90 days.", expires_at="2020-01-01")
    agent = wire(model, retrieve=finding(*hidden, old, document("refunds", WINDOW)))

    modes = ["custom", "updates", "values", "debug"]
    request = {"messages": [("user", QUESTION)]}
    chunks = list(agent.stream(request, on(), context=ME, stream_mode=modes))

    assert WINDOW in model.sent[0].text
    assert "90 days" not in model.sent[0].text
    [manifest] = [c["manifest"] for mode, c in chunks if mode == "custom" and "manifest" in c]
    assert [(o["source_id"], o["detail"]) for o in manifest["omissions"]] == [("old", "expired")]
    for each in hidden:
        assert each.metadata["id"] not in str(chunks) + model.sent[0].text
    assert "Hush" not in str(chunks) + model.sent[0].text
    assert WINDOW not in str(list(agent.checkpointer.list(on()))), "a checkpoint holds no text"


def test_a_later_node_filters_the_documents_of_an_earlier_one(wire):
    model = Scripted(NO_ANSWER)
    found = [document("refunds", WINDOW), document("post", "Parcels take three days.")]

    async def on_refunds(state):
        await asyncio.sleep(0)
        return {"documents": [d for d in state["documents"] if d.metadata["id"] == "refunds"]}

    path = "admit retrieve on_refunds eligibility"
    agent = wire(model, path, retrieve=finding(*found), on_refunds=on_refunds)
    say(agent, QUESTION)
    asyncio.run(agent.ainvoke({"messages": [("user", QUESTION)]}, on("t2"), context=ME))

    assert [(WINDOW in s.text, "Parcels" in s.text) for s in model.sent] == [(True, False)] * 2


@pytest.mark.slow
def test_a_node_reads_and_replaces_what_the_built_in_search_found(wire, workspace):
    workspace.ingest([document("refunds", WINDOW)])
    model = Scripted(NO_ANSWER)

    def shout(state):
        return {"documents": [Document(d.page_content.upper()) for d in state["documents"]]}

    agent = wire(model, "retrieve shout eligibility", shout=shout)
    say(agent, QUESTION)

    assert WINDOW.upper() in model.sent[0].text
    assert WINDOW not in model.sent[0].text


def test_what_a_node_makes_of_a_document_is_revoked_with_it(wire, workspace):
    model = Scripted(NO_ANSWER)

    def shout(state):
        return {"documents": [Document(d.page_content.upper()) for d in state["documents"]]}

    def revoke(state):
        workspace.revoke("refunds", tenant="acme")

    own = {"retrieve": finding(document("refunds", WINDOW)), "shout": shout, "revoke": revoke}
    say(wire(model, "admit retrieve shout revoke eligibility", **own), QUESTION)

    assert "30 days" not in model.sent[0].text.lower()


@pytest.mark.parametrize(
    "edge",
    [
        *("admit eligibility", "eligibility pack", "pack generate", "generate gate"),
        *("gate approve", "approve gate", "gate execute", "execute eligibility"),
        *("generate validate", "validate END"),
    ],
)
def test_a_node_runs_between_any_two(wire, desk, edge):
    source, target = edge.split()
    model = Scripted(call("refund", order_id="A1", amount=40), "Hello!")
    due = []

    def mine(state):
        due.append(state["working_memory"]["next"])
        return state

    agent = wire(model, f"{source} mine {target}", tools=desk.tools(), mine=mine)
    out = decide(agent, say(agent, "Refund 40 on order A1."))

    assert (status(out), desk.paid) == ("answered", [("A1", 40)])
    assert set(due) == {target.lower()}


def test_a_node_that_pauses_between_the_gate_and_the_tool_resumes(wire, desk):
    model = Scripted(call("refund", order_id="A1", amount=40), "Hello!")
    tools = desk.tools(approval=False)
    agent = wire(model, "gate mine execute", tools=tools, mine=lambda _: interrupt("Go?") and None)

    assert say(agent, "Refund 40 on order A1.")["__interrupt__"][0].value == "Go?"
    assert desk.paid == []
    assert status(agent.invoke(Command(resume=True), on(), context=ME)) == "answered"
    assert desk.paid == [("A1", 40)]


def test_a_full_history_is_compacted_on_a_path_that_does_not_name_compact(wire):
    policy = {"budget": {"history_tokens": 300}}
    agent = wire(Scripted("Hello!"), policy=policy, retrieve=finding())

    paths = [path_of(agent, f"Note {number}: " + "parcel late " * 60) for number in range(4)]

    assert ["admit", "retrieve", "eligibility", "compact", *FOUR] in paths
    assert all(path.count("retrieve") == 1 for path in paths)


def test_a_node_cannot_jump_past_the_gate_or_rewrite_the_runtimes_keys(wire, desk):
    def jump(state):
        memory = {**state["working_memory"], "next": "execute"}
        return Command(goto="execute", update={"working_memory": memory})

    model = Scripted(call("refund", order_id="A1", amount=40))
    agent = wire(model, "generate jump gate", tools=desk.tools(), jump=jump)

    assert asked(say(agent, "Refund 40 on order A1."))["name"] == "refund"
    assert desk.paid == []


@pytest.mark.parametrize(
    ("paths", "why"),
    [
        (["admit generate"], "Every path to generate passes eligibility and pack"),
        (["admit a pack"], "through a, to pack. Every path to pack passes eligibility"),
        (["generate END"], "Every turn ends in validate"),
        (["pack a"], "Every turn ends in validate"),
        (["generate a execute"], "only once the gate has allowed"),
        (["execute admit"], "must end in validate"),
        (["START a generate"], "before admit"),
        (["gate a execute", "a approve"], "side by side"),
        (["admit a eligibility", "admit b eligibility"], "side by side"),
        (["eligibility pack", "eligibility a pack"], "side by side"),
    ],
)
def test_an_unsafe_wiring_is_refused_with_the_reason(wire, paths, why):
    with pytest.raises(LoadplanError, match=why) as refused:
        wire(Scripted(""), *paths, a=lambda _: None, b=lambda _: None)

    assert refused.value.code == "bad_wiring"


def test_a_graph_must_have_the_nodes_that_the_guarantees_need(wire, desk):
    model = Scripted("")
    with pytest.raises(LoadplanError, match=r"lacks nodes\.eligibility"):
        wire(model, "START pack generate validate", every=False)
    with pytest.raises(LoadplanError, match=r"lacks nodes\.gate"):
        wire(model, f"START {' '.join(FOUR)}", every=False, tools=desk.tools())
    with pytest.raises(LoadplanError, match="only retrieve can be replaced"):
        wire(model, validate=lambda _: None)
    with pytest.raises(LoadplanError, match="only between admit and pack"):
        say(
            wire(Scripted("Hello!"), "generate late validate", late=finding(Document(WINDOW))),
            "Hello",
        )


def test_a_node_outside_nodes_compile_says_what_to_do(workspace):
    nodes = ContextNodes(Scripted(""), workspace=workspace)
    graph = StateGraph(ContextState).add_node(nodes.pack).add_edge(START, "pack")

    with pytest.raises(LoadplanError, match=r"nodes.compile\(graph\)"):
        graph.compile().invoke({"messages": [("user", "Hello")]})


def test_conditional_edges_and_joins_of_the_apps_own(workspace):
    class Desk(ContextState):
        tier: str
        queue: str

    nodes = ContextNodes(Scripted(citing(WINDOW)), workspace=workspace)
    graph = StateGraph(Desk)
    for name in ("admit", *FOUR):
        graph.add_node(getattr(nodes, name))
    graph.add_node("search", finding()).add_node("account", lambda _: {"tier": "gold"})
    graph.add_node("join", lambda _: None).add_node("web", finding(Document(WINDOW)))
    graph.add_node("file", lambda state: {"queue": state["tier"]})

    graph.add_edge(START, "admit").add_edge("admit", "search").add_edge("admit", "account")
    graph.add_edge(["search", "account"], "join").add_edge("web", "eligibility")
    ways = {True: "eligibility", False: "web"}
    graph.add_conditional_edges("join", lambda state: bool(state["documents"]), ways)
    ends = {"answered": "file", "refused": END}
    graph.add_conditional_edges("validate", lambda s: s["structured_response"]["status"], ends)

    assert say(nodes.compile(graph), QUESTION)["queue"] == "gold"


def test_a_send_keeps_the_documents_that_it_brings(workspace):
    seen = []
    graph = ContextGraph(Scripted("Hello!"), workspace=workspace, then="spread")
    graph.add_node("spread", lambda _: Command(goto=Send("one", {"documents": ["a"], "run": 1})))
    graph.add_node("one", lambda given: seen.append(dict(given)))

    say(graph.compile(), "Hello")

    assert seen == [{"documents": ["a"], "run": 1}]


def test_an_apps_own_key_named_documents_stays_its_own(workspace):
    class Own(TypedDict):
        documents: list[str]

    graph = ContextGraph(Scripted("Hello!"), workspace=workspace, state_schema=Own, then="add")
    graph.add_node("add", lambda state: {"documents": [*state["documents"], "b"]})

    request = {"messages": [("user", "Hello")], "documents": ["a"]}
    assert graph.compile().invoke(request, context=ME)["documents"] == ["a", "b"]


@pytest.mark.parametrize("way", ["graph", "middleware"])
def test_context_is_made_for_each_call_and_keeps_its_handle(workspace, desk, way):
    async def notes(state, runtime):
        paid = f"{len(desk.paid)} refunds were paid to {runtime.context.user}."
        hidden = document("leads", "Hush.", roles=["lead"])
        return [Document(WINDOW, id=f"for-{state['messages'][0].type}"), Document(paid), hidden]

    model = Scripted(call("refund", order_id="A1", amount=40), citing(WINDOW))
    options = {"workspace": workspace, "tools": desk.tools(approval=False), "context": [notes]}
    if way == "graph":
        agent = create_context_agent(model, **options)
    else:
        middleware = [ContextMiddleware(**options)]
        agent = create_agent(model, middleware=middleware, checkpointer=InMemorySaver())

    answer = say(agent, "Refund 40 on order A1.")["structured_response"]

    first, second = (sent.text for sent in model.sent)
    assert "0 refunds were paid to u1" in first
    assert "1 refunds were paid to u1" in second
    assert "0 refunds" not in second
    assert "Hush" not in first + second
    assert citing(WINDOW)(model.sent[0]) == citing(WINDOW)(model.sent[1])
    assert answer["citations"][0]["source_id"] == "for-human"
