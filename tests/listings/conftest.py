import pytest

from tests.support.words import Words


@pytest.fixture
def embedder():
    return Words()
