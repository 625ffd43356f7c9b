"""What an app, the CLI and the viewer list: threads, what waits, events, feedback and memories."""
