"""Histories and manifests are stored as changes. The model is scripted."""

import json
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import func, select

from loadplan import LoadplanError, Workspace, action
from loadplan.core.record import digest
from loadplan.storage import changes
from loadplan.storage.checkpoints import DICTIONARY, Serializer
from loadplan.storage.tables import events
from loadplan.workspace import stores_of
from tests.support.command import loadplan
from tests.support.desk import ME, on, say, status
from tests.support.records import manifests
from tests.support.scripted import Scripted, call

pytestmark = pytest.mark.quick


def store(texts):
    bodies = {}
    for key, text in enumerate(texts):
        bodies[str(key)] = changes.encode(text, str(key - 1), bodies.get(str(key - 1)), bodies.get)
    return bodies


def growing(length):
    refs = [{"ref": digest(number), "kind": "tool_result"} for number in range(length)]
    return [json.dumps(refs[:end]) for end in range(length)]


@given(st.lists(st.tuples(st.text('ab "@\\\né😀'), st.integers(0, 400)), max_size=12))
def test_any_records_come_back_as_they_were(parts):
    texts = [json.dumps([text] * times, ensure_ascii=False) for text, times in parts]

    bodies = store(texts)

    assert [changes.decode(body, bodies.get) for body in bodies.values()] == texts


def test_a_growing_list_takes_little_room_and_is_read_from_two_rows():
    texts = growing(300)
    bodies = store(texts)

    assert sum(map(len, bodies.values())) < sum(map(len, texts)) / 12
    for body, text in zip(bodies.values(), texts, strict=True):
        read = []
        assert changes.decode(body, lambda key, read=read: read.append(key) or bodies[key]) == text
        assert len(read) <= 1


def test_a_missing_or_altered_base_is_an_error_and_never_another_record():
    first, second = growing(41)[-2:]
    body = changes.encode(second, "1", first, {}.get)

    with pytest.raises(LoadplanError, match="is gone"):
        changes.decode(body, {}.get)
    with pytest.raises(LoadplanError, match="damaged"):
        changes.decode(body, {"1": first.replace(digest(7), digest("other"))}.get)


def test_the_checkpoints_dictionary_is_part_of_the_stored_format():
    saved = bytes.fromhex("486a209feef86b444b88373512890400cca41752")

    assert digest(DICTIONARY.hex()) == "b1d019490977addaaa03"
    assert Serializer().loads_typed(("msgpack+d1", saved)) == {"working_memory": "a" * 40}


@pytest.fixture
def agent(build):
    def read_page(page: int) -> str:
        """Read a page."""
        return f"Page {page} lists order ORD-{page}."

    def reply(_):
        page = next(pages)
        return call("read_page", page=page) if page % 9 else "Anything else?"

    pages = count(1)
    return build(Scripted(reply), [action(read_page, effect="read")])


def replays(workspace):
    calls = loadplan("replay", "t1", "--json", workspace=workspace).json["calls"]
    return {each["status"] for each in calls}


@pytest.mark.both_back_ends
def test_a_thread_stored_as_changes_forks_replays_and_is_begun_again(workspace, agent):
    say(agent, "Read the order log")
    packing = [state for state in agent.get_state_history(on()) if state.next == ("pack",)]
    assert status(agent.invoke(None, packing[3].config, context=ME)) == "answered"

    size = select(func.sum(func.length(events.c.body))).filter_by(type="packed")
    with stores_of(workspace).database.read() as connection:
        stored = connection.scalar(size)
    whole = sum(len(each.model_dump_json(exclude_defaults=True)) for each in manifests(workspace))
    assert stored < whole / 2
    assert replays(workspace) == {"match"}

    workspace.delete_thread("t1")
    say(agent, "Read the order log")
    assert replays(workspace) == {"match"}


def test_a_backup_holds_what_the_changes_build_on(workspace, agent, tmp_path):
    say(agent, "Read the order log")
    workspace.prune()
    workspace.backup(tmp_path / "copy")

    with Workspace(tmp_path / "copy") as copy:
        assert manifests(copy) == manifests(workspace)
        assert replays(copy) == {"match"}
