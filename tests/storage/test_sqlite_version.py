import sqlite3

import pytest

from loadplan import LoadplanError, Workspace


def test_an_old_sqlite_is_refused_with_the_version_that_is_needed(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))

    with pytest.raises(LoadplanError, match=r"needs 3\.35 or later"):
        Workspace(tmp_path).search("refunds")
