"""The ten nodes."""
