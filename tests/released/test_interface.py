"""A program written against a release keeps working. No line ever leaves `interface.txt`."""

import pytest

from tests.released.surface import pinned, surface

pytestmark = pytest.mark.quick


def test_nothing_that_was_released_has_gone_or_changed():
    assert sorted(pinned() - set(surface())) == []


def test_nothing_becomes_public_by_accident():
    # To keep it for good, add it as `surface.py` shows. Otherwise make it private.
    assert sorted(set(surface()) - pinned()) == []
