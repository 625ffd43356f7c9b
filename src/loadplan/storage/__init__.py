"""The corpus, ledger, content store, actions and checkpoints."""
