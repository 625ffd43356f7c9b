import subprocess
import sys
import time
from datetime import UTC, datetime

import pytest

from loadplan import Caller

PAGE = "# Refunds\n\n## Window\n\nWithin 30 days.\n\n## Method\n\nTo the same card.\n"


@pytest.mark.both_back_ends
def test_a_changed_file_is_a_new_version_and_only_its_changed_passages_are_embedded(library):
    library.add("refunds.md", PAGE)
    before = datetime.now(UTC)
    report = library.add("refunds.md", PAGE.replace("30", "45"))

    assert (report.updated, report.passages, report.embedded) == (1, 2, 1)
    assert library.text() == "Within 45 days.\nTo the same card."
    assert library.text(as_of=before) == "Within 30 days.\nTo the same card."


def test_an_unchanged_folder_loads_no_model_and_no_reader(library):
    library.write("refunds.md", PAGE)
    library.write("help.html", "<p>Hello.")
    library.ingest()

    script = (
        "import sys, loadplan; print(loadplan.Workspace(sys.argv[1]).ingest(sys.argv[2]).unchanged,"
        "{'onnxruntime', 'torch', 'faiss', 'markdownify'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", script, library.corpus.location, library.folder]
    assert subprocess.check_output(command, text=True) == "2 set()\n"


def test_a_moved_file_keeps_its_id_and_is_cited_where_it_now_lies(library):
    old = library.write("a.txt", "Within 30 days.")
    library.ingest()
    old.rename(library.write("archive/b.txt", ""))
    report = library.ingest(delete=True)

    assert (report.moved, report.added, report.deleted, report.embedded) == (1, 0, 0, 0)
    assert list(library.sources()) == ["a.txt"]
    assert library.locate("30 days") == "archive/b.txt, line 1"
    assert library.ingest().moved == 0


@pytest.mark.both_back_ends
def test_a_file_moved_into_a_closed_folder_is_closed(library):
    policy = {"ingest": {"rules": [{"path": "hr/", "roles": ["hr"]}]}}
    old = library.write("pay.md", "Salaries.")
    library.ingest(policy=policy)
    old.rename(library.write("hr/pay.md", ""))
    library.ingest(policy=policy)

    assert library.text() == ""
    assert library.text(Caller(roles=["hr"])) == "Salaries."


def test_a_revoked_file_stays_hidden_when_it_is_moved(library):
    old = library.write("a.md", PAGE)
    library.ingest()
    library.workspace.revoke("a.md")
    old.rename(library.folder / "b.md")
    library.ingest(delete=True)

    assert not library.passages()


def test_what_is_gone_is_hidden_only_when_asked_and_comes_back_with_its_file(library):
    rows = [{"id": "x", "text": "Row x."}, {"id": "y", "text": "Row y."}]
    page = library.write("a.md", "Page a.")
    library.write("rows.jsonl", rows)
    library.ingest()

    page.unlink()
    library.write("rows.jsonl", rows[:1])
    assert "--delete" in library.ingest().notes[0]
    assert len(library.passages()) == 3

    assert library.ingest(delete=True).deleted == 2
    assert library.text() == "Row x."

    library.write("a.md", "Page a.")
    library.write("rows.jsonl", [rows[0], {"id": "y", "text": "Row y again."}])
    assert library.ingest().embedded == 1
    assert library.text() == "Page a.\nRow x.\nRow y again."


def test_a_file_that_is_now_excluded_counts_as_gone(library):
    library.write("a.md", "Page a.")
    library.write("drafts/b.md", "Page b.")
    library.ingest()
    library.ingest(exclude=["drafts/"], delete=True)

    assert library.text() == "Page a."


@pytest.mark.both_back_ends
def test_deleting_spares_broken_files_other_folders_and_other_tenants(library):
    library.add("more/a.md", "Elsewhere.")
    library.add("mo/rows.jsonl", [{"id": "x", "text": "Row x."}])
    library.add("mo/b.md", "Shared.", tenant="acme")
    library.write("mo/rows.jsonl", "{broken")
    (library.folder / "more/a.md").unlink()

    report = library.workspace.ingest(library.folder / "mo", delete=True, widen=True)
    assert (report.deleted, len(report.failures)) == (0, 1)


def test_files_of_one_name_in_two_folders_do_not_replace_each_other(library):
    library.add("one/index.md", "First.")
    library.add("two/index.md", "Second.")
    assert list(library.sources()) == ["index.md", "two/index.md"]


def test_a_killed_ingest_leaves_whole_versions_that_can_be_searched_and_carries_on(library):
    rows = [
        {"id": f"d{number}", "text": "".join(f"# {part}\n{number}\n" for part in range(7))}
        for number in range(150)
    ]
    library.write("rows.jsonl", rows)
    script = "import sys, loadplan; loadplan.Workspace(sys.argv[1]).ingest(sys.argv[2])"
    command = [sys.executable, "-c", script, library.corpus.location, library.folder]

    assert not library.passages()  # Loads the model now, so that the first batch is seen at once.
    with subprocess.Popen(command) as process:
        while process.poll() is None and not library.passages():
            time.sleep(0.02)
        process.kill()

    stored = library.sources()
    assert 0 < len(stored) < len(rows)
    assert {source.passages for source in stored.values()} == {7}
    assert library.workspace.check() == []

    report = library.ingest()
    assert (report.unchanged, report.added) == (len(stored), len(rows) - len(stored))
