"""Actions, the gate in front of them, and how they run."""
