"""Each feature of `create_agent` works on each kind of agent, but for those that lack it."""

import pytest

from loadplan import LoadplanError
from tests.porting.features import AGENTS, FEATURES, Maker


@pytest.mark.parametrize("kind", AGENTS)
@pytest.mark.parametrize("title", FEATURES)
def test_feature(title, kind, workspace):
    check, lacking = FEATURES[title]
    if kind not in lacking:
        check(Maker(kind, workspace))
        return

    with pytest.raises((AssertionError, TypeError, LoadplanError)):
        check(Maker(kind, workspace))
