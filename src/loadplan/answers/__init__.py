"""The answer contract, and the checks that a reply must pass."""
