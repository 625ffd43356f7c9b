import pytest
from hypothesis import given
from hypothesis import strategies as st
from langchain_core.documents import Document

from loadplan import LoadplanError
from loadplan.core.documents import Fields, Source
from loadplan.ingest.splitting import split
from loadplan.models.encoders import Embedder
from loadplan.storage.corpus.corpus import EMBEDDER

PAGE = """---
id: refunds
version: 1.10
updated_at: 2026-03-01
owner: Finance
---
# Refunds

## Window

Café orders can be returned within 30 days – no questions asked.
"""


def test_a_passage_keeps_its_title_headings_lines_and_fields(library):
    library.add("refunds.md", PAGE)

    (item,) = library.passages()
    assert item.passage.title == "Refunds"
    assert item.passage.locator == "refunds, Refunds > Window, line 11"
    assert item.passage.version == "1.10"
    assert item.passage.metadata == {"owner": "Finance"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_page_saved_on_windows_is_the_same_page(library, encoding):
    library.add("refunds.md", PAGE)
    report = library.add("refunds.md", PAGE.replace("\n", "\r\n").encode(encoding))

    assert (report.unchanged, report.embedded) == (1, 0)


def test_accents_saved_as_two_characters_give_the_same_page(library):
    library.add("refunds.md", PAGE)
    assert library.add("refunds.md", PAGE.replace("é", "e\u0301")).unchanged == 1


@pytest.mark.parametrize("written", ["2026-03-01", "2026/03/01", "1 Mar 2026", "March 1, 2026"])
def test_a_date_that_cannot_be_misread_is_read(library, written):
    library.add("a.jsonl", [{"id": "a", "text": "A.", "updated_at": written}])
    assert library.sources()["a"].updated_at.isoformat() == "2026-03-01T00:00:00+00:00"


def test_an_encoding_can_be_named(library):
    library.add("a.txt", "Возврат в течение 30 дней".encode("cp1251"), encoding="cp1251")
    assert library.text() == "Возврат в течение 30 дней"


BLOCKS = st.sampled_from(
    [
        "One short sentence. ",
        "\n\n",
        "\n",
        "\n# Heading\n",
        "- item\n",
        "x" * 700,
        "返金は三十日。",
        "| a | b |\n|---|---|\n",
        "| 1 | 2 |\n",
        "```\n",
        "unbelievably " * 30,
        "\r\n",
        "\t",
    ]
)


@given(st.lists(BLOCKS, max_size=30).map("".join))
def test_passages_are_slices_that_fit_the_embedder_and_leave_no_word_out(text):
    embedder = Embedder(EMBEDDER)
    excerpts = split(Source(fields=Fields(title="Title"), text=text), embedder.token_starts, 48)

    rest = text
    for excerpt in reversed(excerpts):
        assert rest.startswith(excerpt.text, excerpt.start)
        assert len(embedder.token_starts(excerpt.searched)) <= 48
        rest = rest[: excerpt.start] + rest[excerpt.start + len(excerpt.text) :]
    assert set(rest.split()) <= {"#", "Heading"}


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jsonl", '{"text": "Fine."}\n{"text": "Cut', "line 2: not valid JSON"),
        ("a.jsonl", '{"text": "Fine."}\n{"id": "b"}', 'line 2: "text" is missing'),
        ("a.jsonl", [{"id": "a", "text": "One."}, {"id": "a", "text": "Two."}], 'the id "a"'),
        ("a.jsonl", [{"text": "A.", "role": "hr"}], 'Write "roles"'),
        ("a.jsonl", [{"text": "A.", "updated_at": "01/02/2026"}], "must be a date like"),
        ("a.md", "---\ntrust: trustd\n---\nText.", 'Did you mean "trusted"'),
        ("a.md", "---\nroles: [hr\n---\nText.", "not valid YAML"),
        ("a.md", "---\nroles: [hr]\nText.", "between two lines"),
        ("a.txt", bytes(range(256)) * 8, "does not look like text"),
    ],
)
def test_a_bad_file_is_named_with_its_cause_and_nothing_is_stored(library, name, content, message):
    with pytest.raises(LoadplanError, match=f"{name}: .*{message}"):
        library.add(name, content)
    assert not library.sources()


def test_a_missing_path_stores_nothing(library):
    with pytest.raises(LoadplanError, match="absent: no such file"):
        library.workspace.ingest([library.write("a.md", "Fine."), library.folder / "absent"])
    assert not library.sources()


def test_documents_in_a_json_array_keep_their_roles(library):
    library.add("a.json", '[{"id": "pay", "text": "Salaries.", "roles": ["hr"]}]')
    assert library.sources()["pay"].roles == ("hr",)


def test_a_document_keeps_the_fields_in_its_metadata(library):
    library.workspace.ingest([Document("Salaries.", id="pay", metadata={"roles": ["hr"]})])
    assert library.sources()["pay"].roles == ("hr",)
