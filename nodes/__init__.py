"""Nodes that the support desk adds to the agent."""
