import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from loadplan import LoadplanError, Workspace
from loadplan.workspace import stores_of
from tests.ingest import samples
from tests.support.library import Library
from tests.support.scripted import Scripted


def run_sql(library, statement):
    with closing(sqlite3.connect(library.home / "loadplan.db")) as connection, connection:
        return connection.execute(statement).fetchall()


def test_erasing_leaves_no_text_term_vector_or_image_in_any_file(library):
    library.add("keep.md", "An ordinary page.")
    library.add("a.md", "# Qzxwvtitle\n\nThe code is jjkqzpw.")
    library.add("a.md", "# Qzxwvtitle\n\nThe code is now vvxqkzj.")
    library.add("b.docx", samples.word())
    vectors = [row[0] for row in run_sql(library, "SELECT vector FROM passages WHERE id > 1")]
    traces = [b"zxwvtitl", b"jkqzpw", b"vxqkzj", b"portal", samples.picture(), *vectors]

    def found():
        files = [path.read_bytes() for path in library.home.rglob("*") if path.is_file()]
        return [trace for trace in traces if any(trace[:64] in file for file in files)]

    assert found() == traces
    library.workspace.erase("a.md")
    library.workspace.erase("b.docx")
    assert found() == []

    assert library.ingest().skipped == 2
    assert library.text() == "An ordinary page."
    assert library.workspace.check() == []


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM passage_words",
        "DELETE FROM passage_words_data WHERE id > 10",
        "DROP TABLE passage_words",
    ],
)
def test_a_lost_or_stale_text_index_is_noticed_and_rebuilt(library, damage):
    library.add("a.md", "Refunds take five days.")
    run_sql(library, damage)

    assert "--repair" in library.workspace.check()[0]
    assert library.workspace.check(repair=True) == []
    assert library.rank("refund")[1][0].text == "Refunds take five days."


@pytest.mark.parametrize(
    ("damage", "problem"),
    [
        ("UPDATE passages SET vector = zeroblob(768)", "damaged vector"),
        ("UPDATE passages SET excerpt = replace(excerpt, 'five', 'nine')", "not in its text"),
        ("DELETE FROM passages", "lost passages"),
    ],
)
def test_damaged_passages_are_named_and_can_be_made_again(library, damage, problem):
    library.add("a.md", "Refunds take five days.")
    run_sql(library, damage)

    first = library.workspace.check()[0]
    assert first.startswith('"a.md" of tenant "default"')
    assert problem in first

    library.ingest(reembed=True)
    assert (library.workspace.check(), library.text()) == ([], "Refunds take five days.")


def test_a_damaged_file_is_named(library):
    (library.home / "memories.db").write_bytes(b"not a database" * 100)
    assert "memories.db is damaged" in library.workspace.check()[0]


def test_a_backup_taken_during_a_write_is_a_whole_workspace(library, build, tmp_path):
    library.add("a.md", "Refunds take five days.")
    config = {"configurable": {"thread_id": "t"}}
    build(Scripted("Hello.")).invoke({"messages": [("user", "Hi")]}, config)

    with stores_of(library.workspace).database.write():
        library.workspace.revoke("a.md")
        library.workspace.backup(tmp_path / "copy")

    with Workspace(tmp_path / "copy") as copy:
        assert copy.check() == []
        assert Library(copy, tmp_path / "unused").text() == "Refunds take five days."
        assert [message.text for message in copy.transcript("t")] == ["Hi", "Hello."]
        assert stores_of(copy).checkpoints.get_tuple(config) is not None

    with pytest.raises(LoadplanError, match="already exists"):
        library.workspace.backup(tmp_path / "copy")


def test_a_killed_backup_leaves_nothing_behind(workspace, tmp_path):
    target = tmp_path / "backups" / "copy"
    # The process is killed when the first file of the copy has been written.
    program = (
        "import os, shutil, sys; from loadplan import Workspace; "
        "shutil.copymode = lambda *_: os.kill(os.getpid(), 9); "
        "Workspace(sys.argv[1]).backup(sys.argv[2])"
    )
    command = [sys.executable, "-c", program, stores_of(workspace).location, target]

    # Its output ends only when the process that cleans up after it has ended too.
    assert subprocess.run(command, capture_output=True).returncode == -9
    assert list(target.parent.iterdir()) == []
