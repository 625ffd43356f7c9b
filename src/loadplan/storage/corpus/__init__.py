"""The corpus: source versions, passages, access rules and the indexes that search them."""
