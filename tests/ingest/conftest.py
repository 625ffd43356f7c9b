import pytest

from tests.support.library import Library


@pytest.fixture
def library(workspace, tmp_path):
    return Library(workspace, tmp_path / "drive")
