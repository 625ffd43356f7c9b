"""`ContextMiddleware`: the graph's nodes, run from the hooks of `create_agent`."""
