"""What `evaluate` returns."""

from loadplan.evals.page import page
from loadplan.evals.results import Results


class Report(Results):
    """`runs[0]` is the policy under test. `report["complete"]` is one of its means."""

    def html(self) -> str:
        """Return one page that needs no other file."""
        return page(self)
