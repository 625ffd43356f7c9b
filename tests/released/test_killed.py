"""Threads that were killed under an earlier release resume under this one. The model is scripted.

A sample is never edited or written again: a change that fails here needs a migration.
"""

import tarfile
from itertools import product

import pytest

from loadplan import Workspace
from tests.released.killed import BOOKING, KILLS, Shop, booking_agent
from tests.released.sample import SAMPLES, WINDOW
from tests.support import postgres
from tests.support.command import loadplan
from tests.support.desk import ME, say, status

STORED = list(product(KILLS, ["sqlite", "postgres"]))
NODES = {
    *("admit", "retrieve", "eligibility", "pack", "generate"),
    *("gate", "approve", "execute", "compact", "validate"),
}


@pytest.fixture(scope="module", params=STORED, ids="-".join)
def sample(request, tmp_path_factory):
    """A workspace, and the book of the payments that had been made when it was killed."""
    (release, back_end), root = request.param, tmp_path_factory.mktemp("killed")
    with tarfile.open(SAMPLES / f"{release}-killed.tar.xz") as archive:
        archive.extractall(root, filter="data")

    location = root / "folder"
    if back_end == "postgres":
        location = request.getfixturevalue("postgres_server").create()
        postgres.sql(location, (root / "postgres.sql").read_text())
    with Workspace(location) as workspace:
        yield workspace, root / f"{back_end}.book"


def replayed(workspace, thread):
    calls = loadplan("replay", thread, "--json", workspace=workspace).json["calls"]
    return [each["status"] for each in calls]


@pytest.mark.parametrize("release", KILLS)
def test_there_is_a_kill_at_every_node(release):
    assert {kill.node for kill in KILLS[release]} == NODES


@pytest.mark.parametrize(
    ("sample", "kill"),
    [(stored, kill) for stored in STORED for kill in KILLS[stored[0]]],
    indirect=["sample"],
    scope="module",
    ids=lambda each: getattr(each, "thread", None) or "-".join(each),
)
def test_a_killed_thread_resumes_pays_once_and_replays(sample, kill):
    workspace, book = sample
    shop = Shop(kill, book)
    paid_before = shop.paid
    assert bool(paid_before) >= (kill.after == "paid")

    out = shop.finish(shop.agent(workspace), None)

    assert status(out) == "answered"
    assert [each["source_id"] for each in out["structured_response"]["citations"]] == ["refunds"]
    if kill.tool == "idempotent":
        assert shop.paid == paid_before * 2
    else:
        assert len(shop.paid) == 1

    said = workspace.transcript(kill.thread, ME)
    assert len(said) == 2 * (kill.earlier_turns + 1)
    assert said[-1].text.startswith(WINDOW)

    statuses = replayed(workspace, kill.thread)
    assert len(statuses) >= 2 + kill.earlier_turns
    assert set(statuses) == {"match"}


@pytest.mark.parametrize(
    ("changes", "runs"),
    [
        ({}, False),
        ({"seats": BOOKING["seats"][::-1], "price": 40.5, "at": "2027-03-04T11:00:00Z"}, False),
        ({"price": "41"}, True),
    ],
)
def test_a_stored_key_still_matches_equal_values(sample, changes, runs):
    booked = []

    say(booking_agent(sample[0], booked, BOOKING | changes), "Book the seats.", "booked")

    assert bool(booked) == runs
