import sys

import numpy as np
import pytest

from loadplan.storage.corpus.index import Vectors, pack

pytestmark = pytest.mark.quick


def test_the_same_visible_vectors_are_found_without_faiss(monkeypatch):
    chance = np.random.default_rng(0)
    rows, visible = chance.normal(size=(300, 8)).astype(np.float32), chance.random(300) < 0.2

    def nearest(count):
        vectors = Vectors()
        for part in (rows[:100], rows[100:]):
            vectors.extend(list(map(pack, part)))
        return vectors.nearest(rows[0], visible, count)

    with_faiss = [nearest(10), nearest(300)]
    monkeypatch.setitem(sys.modules, "faiss", None)

    assert [nearest(10), nearest(300)] == with_faiss
    assert sorted(with_faiss[1]) == np.flatnonzero(visible).tolist()
