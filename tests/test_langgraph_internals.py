"""Each test names an internal of LangGraph that `loadplan/langgraph_internals.py` relies on.

If one fails after an upgrade, LangGraph has moved that internal: mend that file.
"""

import asyncio
import inspect
import operator
from contextlib import suppress
from typing import Annotated, TypedDict

import pytest
from langchain_core.runnables import RunnableLambda
from langgraph.channels import DeltaChannel
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.config import get_store, get_stream_writer
from langgraph.graph import START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.store.memory import InMemoryStore
from langgraph.types import Command, Send, interrupt

import loadplan.langgraph_internals as internals
from loadplan.workspace import stores_of

pytestmark = pytest.mark.quick

THREAD = {"configurable": {"thread_id": "t1"}}
BACK_ENDS = pytest.mark.parametrize("back_end", ["sqlite", "postgres"])


class Notes(TypedDict):
    notes: list[str]


def graph_of(node, saver):
    return StateGraph(Notes).add_node("work", node).add_edge(START, "work").compile(saver)


def add_note(state):
    return {"notes": [*state["notes"], "secret"]}


def test_a_writer_shows_whether_anybody_streams_custom_events():
    heard = []
    graph = graph_of(lambda _: heard.append(internals.is_heard(get_stream_writer())), None)

    for mode in ("values", "custom"):
        list(graph.stream({"notes": []}, stream_mode=mode))

    async def listen():
        for mode in ("values", "custom"):
            [chunk async for chunk in graph.astream({"notes": []}, stream_mode=mode)]

    asyncio.run(listen())
    assert heard == [False, True, False, True]


def test_the_reserved_channels_keep_their_names():
    def ask_then_fail(state):
        raise ValueError(interrupt("Go on?"))

    saver = InMemorySaver()
    graph = graph_of(ask_then_fail, saver)
    graph.invoke({"notes": []}, THREAD)
    with suppress(ValueError):
        graph.invoke(Command(resume="yes"), THREAD)

    latest, first = saver.list(THREAD)
    written = {channel for _, channel, _ in latest.pending_writes}
    assert written == {internals.INTERRUPT, internals.RESUME, internals.ERROR}
    assert first.checkpoint["channel_values"] == {internals.INPUT: {"notes": []}}
    assert internals.next_nodes(latest.checkpoint["channel_values"]) == ["work"]


def test_the_lock_token_reaches_nodes_and_savers_and_is_neither_saved_nor_streamed():
    seen = {}

    class Saver(InMemorySaver):
        def put(self, config, *rest):
            seen.setdefault("put", set()).add(config["configurable"].get(internals.LOCK_TOKEN))
            return super().put(config, *rest)

        def put_writes(self, config, *rest, **named):
            seen.setdefault("writes", set()).add(config["configurable"].get(internals.LOCK_TOKEN))
            return super().put_writes(config, *rest, **named)

    def node(state, config):
        seen["node"] = {config["configurable"].get(internals.LOCK_TOKEN)}

    graph = graph_of(node, Saver())
    config = {"configurable": {"thread_id": "t1", internals.LOCK_TOKEN: "zebra"}}
    streamed = list(graph.stream({"notes": []}, config, stream_mode=["checkpoints", "debug"]))

    assert seen == {"put": {"zebra"}, "writes": {"zebra"}, "node": {"zebra"}}
    assert "zebra" not in str([streamed, list(graph.get_state_history(THREAD))])


def test_an_object_under_the_runs_key_reaches_a_node_as_it_is():
    run, seen = object(), []
    config = {"configurable": {"thread_id": "t1", internals.HELD_RUN: run}}

    def node(state, config):
        seen.append(config["configurable"][internals.HELD_RUN])

    graph_of(node, InMemorySaver()).invoke({"notes": []}, config)

    assert seen == [run]


def test_a_graph_can_tell_that_it_runs_inside_another():
    nested = []
    graph_of(lambda _, config: nested.append(internals.is_nested(config)), None).invoke({})

    assert nested == [True]
    assert not internals.is_nested(THREAD)


@pytest.mark.parametrize("by_id", [True, False])
def test_a_node_can_tell_whether_its_answer_was_keyed_by_the_interrupts_id(by_id):
    seen = []

    def ask(state, config):
        seen.append(internals.was_sent_by_id(interrupt("Go on?"), config))

    graph, answer = graph_of(ask, InMemorySaver()), {"type": "approve"}
    [pause] = graph.invoke({"notes": []}, THREAD)["__interrupt__"]
    resume = {pause.id: answer} if by_id else answer
    graph.invoke(Command(resume=resume), THREAD)

    assert seen == [by_id] == [internals.is_keyed_by_id(resume)]


def test_a_compiled_graph_can_become_a_subclass_that_guards_every_run():
    class Counting(CompiledStateGraph):
        def __init__(self, *, runs, **parts):
            super().__init__(**parts)
            self.runs = runs

        def stream(self, *args, **options):
            self.runs.append("stream")
            return super().stream(*args, **options)

        def astream(self, *args, **options):
            self.runs.append("astream")
            return super().astream(*args, **options)

    graph = internals.as_subclass(graph_of(add_note, None), Counting, runs=[])
    graph.with_config(tags=["a copy"]).invoke({"notes": []})
    asyncio.run(graph.ainvoke({"notes": []}))

    assert graph.runs == ["stream", "astream"]


@pytest.mark.parametrize(
    ("module", "name"),
    [("checkpoint.postgres", "PostgresSaver"), ("store.postgres", "PostgresStore")],
)
def test_the_postgres_classes_take_their_cursors_from_one_method(module, name):
    theirs = getattr(pytest.importorskip(f"langgraph.{module}"), name)

    assert list(inspect.signature(theirs._cursor).parameters) == ["self", "pipeline"]


@BACK_ENDS
def test_the_savers_tables_can_be_rewritten(workspace):
    def blank(channel, value):
        return ["blank"] if channel == "notes" else value

    saver = stores_of(workspace).checkpoints
    graph_of(add_note, saver).invoke({"notes": []}, THREAD)
    assert "secret" in str(list(saver.list(THREAD)))

    saver.rewrite("t1", blank)

    assert "secret" not in str(list(saver.list(THREAD)))


@BACK_ENDS
def test_the_savers_tables_can_be_pruned(workspace):
    saver = stores_of(workspace).checkpoints
    graph = graph_of(add_note, saver)
    graph.invoke({"notes": []}, THREAD)

    assert saver.keep_latest("t1", 1) == 2
    assert [each.values for each in graph.get_state_history(THREAD)] == [{"notes": ["secret"]}]


@BACK_ENDS
@pytest.mark.parametrize(("snapshot_frequency", "is_shortened"), [(100, False), (3, True)])
@pytest.mark.parametrize("last_is_update", [False, True])
def test_pruning_keeps_what_a_delta_channel_is_rebuilt_from(
    workspace, snapshot_frequency, is_shortened, last_is_update
):
    def extend(notes, writes):
        return [*notes, *(note for write in writes for note in write)]

    class Deltas(TypedDict):
        notes: Annotated[list, DeltaChannel(extend, snapshot_frequency=snapshot_frequency)]

    saver = stores_of(workspace).checkpoints
    graph = StateGraph(Deltas).add_node("work", lambda _: {}).add_edge(START, "work").compile(saver)
    for number in range(7):
        graph.invoke({"notes": [number]}, THREAD)
    if last_is_update:
        graph.update_state(THREAD, {"notes": []})
    before = [each.values for each in graph.get_state_history(THREAD, limit=5)]

    pruned = saver.keep_latest("t1", 5)

    assert [each.values for each in graph.get_state_history(THREAD, limit=5)] == before
    assert graph.invoke({"notes": [7]}, THREAD)["notes"] == list(range(8))
    assert (pruned > 0) == is_shortened


def test_a_wrapped_node_runs_and_gets_the_store_that_its_config_names():
    own, other = InMemoryStore(), InMemoryStore()

    def work(state):
        return {"notes": [get_store() is other]}

    def with_other(node):
        def run(state, config):
            changed = internals.with_store(config, lambda store: other)
            return RunnableLambda(node.invoke).invoke(state, changed)

        return RunnableLambda(run)

    graph = StateGraph(Notes).add_node(work).add_edge(START, "work").compile(store=own)
    internals.wrap_nodes(graph, ["work"], with_other)

    assert graph.invoke({"notes": []}) == {"notes": [True]}


def test_sends_and_repeated_writes_keep_their_names():
    def fan_out(state):
        return [Command(update={"log": "a"}), Command(update={"log": "b"}, goto=Send("end", 1))]

    class Log(TypedDict):
        log: Annotated[str, operator.add]

    saver = InMemorySaver()
    builder = StateGraph(Log).add_node(fan_out).add_node("end", lambda _: None)
    graph = builder.add_edge(START, "fan_out").compile(saver)
    tasks = list(graph.stream({"log": ""}, THREAD, stream_mode="tasks"))

    assert tasks[1]["result"] == {"log": {internals.SEVERAL_WRITES: ["a", "b"]}}
    saved = [each.checkpoint["channel_values"] for each in saver.list(THREAD)]
    assert any(values.get(internals.SENDS) for values in saved)
    assert internals.keys_with_reducers(graph) == {"log"}
