"""Turns that are queued in PostgreSQL, and the workers that run them."""

from loadplan.workers.submitting import submit

__all__ = ["submit"]
