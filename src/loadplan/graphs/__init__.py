"""The wiring of the agent's graph."""
