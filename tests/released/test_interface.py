"""A program that follows the manual keeps working.

A line leaves `interface.txt` only where users gain, with an upgrade step in the changelog.
"""

import pytest

from tests.released.surface import pinned, shown, surface

pytestmark = pytest.mark.quick


def test_nothing_that_was_released_has_gone_or_changed():
    assert sorted(pinned() - set(surface())) == []


def test_all_that_the_manual_shows_is_pinned():
    # To keep it for good, add it as `surface.py` shows. Otherwise make it private.
    assert sorted(set(shown()) - pinned()) == []
