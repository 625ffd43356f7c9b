import pytest

from tests.support.library import Library


@pytest.fixture
def library(workspace, tmp_path):
    return Library(workspace, tmp_path / "drive")


@pytest.fixture
def read(library):
    """Store a file that must need no note about lost words, and return its text."""

    def read(name, content):
        report = library.add(name, content)
        assert not [note for note in report.notes if "missing or changed" in note]
        return library.text()

    return read
