"""Tokens, cost, statuses and latency. The models are scripted."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from importlib import import_module

import pytest
from alembic.migration import MigrationContext
from alembic.operations import Operations
from langchain_core.messages import AIMessage
from opentelemetry.sdk.metrics import MeterProvider
from opentelemetry.sdk.metrics.export import InMemoryMetricReader

from loadplan import Caller, LoadplanError, create_context_agent, export_metrics, subagent
from loadplan.storage import usage
from loadplan.workspace import stores_of
from tests.support.command import loadplan
from tests.support.desk import ME, STRANGER, say
from tests.support.scripted import Scripted, call

pytestmark = pytest.mark.both_back_ends

COLLEAGUE = Caller("acme", "u2")
PRICES = {"input_price": 1000, "output_price": 10_000}
USED = {"input_tokens": 1000, "output_tokens": 100, "total_tokens": 1100}
REPLY = AIMessage("Hello.", usage_metadata=USED | {"input_token_details": {"cache_read": 400}})
"""At those prices, it costs 2."""


def test_usage_is_summed_by_user_model_and_time_and_outlasts_its_threads(workspace, build):
    agent = build(Scripted(REPLY), budget=PRICES)
    for thread, caller in [("a", ME), ("b", ME), ("c", COLLEAGUE), ("d", STRANGER)]:
        say(agent, "Hi.", thread, caller)
    with pytest.raises(LoadplanError):
        say(build(Scripted(ConnectionError())), "Hi.", "e")
    workspace.delete_thread("a")

    [mine] = first = workspace.usage("acme", limit=1)
    [theirs] = workspace.usage("acme", after=first.next)
    [total] = workspace.usage("acme", by=[])

    assert (mine.user, mine.statuses, mine.errors, mine.cost) == ("u1", {"answered": 2}, 1, 4)
    assert (mine.input_tokens, mine.cached_tokens, mine.output_tokens) == (2000, 800, 200)
    assert "scripted" in mine.model.lower()
    assert 0 < mine.mean_call_seconds < mine.mean_turn_seconds <= mine.max_turn_seconds
    assert workspace.usage(COLLEAGUE) == [theirs]
    assert (total.turns, total.calls, total.cost) == (3, 3, 6)

    now = datetime.now(UTC)
    day = workspace.usage("acme", now - timedelta(hours=1), by=["day"])[-1]
    assert day.start.hour == 0
    assert now - day.start < timedelta(hours=25)
    assert workspace.usage("acme", now + timedelta(hours=1)) == []
    assert workspace.usage("acme", until=now - timedelta(hours=2)) == []
    assert "2,000" in loadplan("usage", "--by", "user,day", workspace=workspace).out
    assert "must be a list of any of" in loadplan("usage", "--by", "x", workspace=workspace).err


def test_a_sub_agents_calls_count_and_its_turn_does_not(workspace, build):
    inner = create_context_agent(Scripted(REPLY), workspace=workspace, name="clerk")
    clerk = subagent(inner, description="Helps.")
    say(build(Scripted(call("clerk", task="Greet."), REPLY), [clerk]), "Hi.")

    [total] = workspace.usage(ME, by=[])
    assert (total.turns, total.calls, total.output_tokens) == (1, 3, 200)


def test_runs_side_by_side_lose_no_figure(workspace, build):
    together = threading.Barrier(4)
    agent = build(Scripted(lambda sent: (together.wait(30), REPLY)[1]))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda number: say(agent, "Hi.", f"t{number}"), range(8)))

    assert [(each.turns, each.input_tokens) for each in workspace.usage("acme")] == [(8, 8000)]


def test_an_upgrade_counts_what_the_ledger_holds(workspace, build):
    agent = build(Scripted(REPLY), budget=PRICES)
    say(agent, "Hi.")
    say(agent, "Hi again.")
    migration = import_module("loadplan.storage.migrations.versions.0010_listings")

    database = stores_of(workspace).database
    with database.read() as connection, Operations.context(MigrationContext.configure(connection)):
        rows = [row for row in migration._usage_so_far() if row["owner"] == "u1"]

    [counted] = workspace.usage(ME)
    assert {row["model"] for row in rows} == {counted.model}
    for name, value in [("answered", 2), ("cached_tokens", 800), ("cost", counted.cost)]:
        assert sum(row[name] for row in rows) == value


def test_metrics_carry_the_same_figures_and_no_text(build, monkeypatch):
    monkeypatch.setattr(usage, "listeners", {})
    reader = InMemoryMetricReader()
    export_metrics(MeterProvider([reader]))

    say(build(Scripted(REPLY), budget=PRICES), "The word is ZQ7731.")

    data = reader.get_metrics_data()
    points = {m.name: m.data.data_points for m in data.resource_metrics[0].scope_metrics[0].metrics}
    tokens = {point.attributes["type"]: point.value for point in points["loadplan.tokens"]}
    assert tokens == {"input": 1000, "output": 100, "cached": 400, "cache_write": 0}
    assert points["loadplan.cost"][0].value == 2
    assert points["loadplan.turns"][0].attributes["status"] == "answered"
    assert points["loadplan.turn.duration"][0].count == 1
    assert "ZQ7731" not in data.to_json()
    assert "Hello" not in data.to_json()
