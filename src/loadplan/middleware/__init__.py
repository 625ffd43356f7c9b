"""`ContextMiddleware`: the graph's steps, driven from the hooks of `create_agent`."""
