"""Tools and resources of MCP servers. It needs the `mcp` extra."""
