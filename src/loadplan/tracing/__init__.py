"""Reading the ledger back: explanations and replay."""
