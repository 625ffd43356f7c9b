"""Measures retrieval, packing and answers on a user's own cases."""

from loadplan.evals.evaluation import evaluate
from loadplan.evals.report import Report

__all__ = ["Report", "evaluate"]
