"""Search over the corpus and over a user's own retrievers."""
