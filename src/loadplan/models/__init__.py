"""Chat models, token counters and the small local models."""
