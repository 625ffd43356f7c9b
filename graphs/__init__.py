"""The entry graphs of the support desk."""
