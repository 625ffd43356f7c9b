"""The models that run on this machine, and the reader. The steps never import this package."""
