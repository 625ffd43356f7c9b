"""Ranks stored texts by how close they are to a query, in meaning and in words."""

from collections.abc import Sequence

from loadplan.core.items import AnyItem
from loadplan.core.search import LONGEST_QUESTION
from loadplan.models.encoders import embedder_of
from loadplan.storage.stores import Stores
from loadplan.storage.text_vectors import load_vectors, save_vectors
from loadplan.text.terms import coverage, rarities, terms

_FOR_WORDS = 0.1
"""Enough to find a name or a number, which an embedder does not tell from another."""
_LONGEST_EMBEDDED = 1000


def closest(
    stores: Stores, items: Sequence[AnyItem], queries: Sequence[str], most_new: int | None = None
) -> list[AnyItem]:
    """Return the items, those closest to any of the queries first.

    A text is embedded when it is first ranked. With `most_new`, only so many are embedded now:
    those that share most words with a query, and then the first. The rest rank by their words.
    """
    import numpy as np

    queries = [query[:LONGEST_QUESTION] for query in queries]
    rarity = rarities(item.text for item in items)
    words = {
        item.ref: max(coverage(terms(query), terms(item.text), rarity) for query in queries)
        for item in items
    }

    embedder = embedder_of(stores.corpus, checked=False)
    asked = embedder.embed(queries, "query")
    name = f"{embedder.name} {asked.shape[1]}"
    vectors = load_vectors(stores.database, list(words), name)

    new = [item for item in items if item.ref not in vectors]
    if new := sorted(new, key=lambda item: -words[item.ref])[:most_new]:
        made = embedder.embed([item.text[:_LONGEST_EMBEDDED] for item in new]).astype("<f2")
        added = {item.ref: vector.tobytes() for item, vector in zip(new, made, strict=True)}
        save_vectors(stores.database, added, name)
        vectors |= added

    meaning = {ref: (asked @ np.frombuffer(each, "<f2")).max() for ref, each in vectors.items()}
    return sorted(items, key=lambda item: -meaning.get(item.ref, 0) - _FOR_WORDS * words[item.ref])
