"""The trace viewer: a local web app, and the same pages as one file."""
