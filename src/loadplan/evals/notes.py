"""Warnings about cases whose scores say less than they seem to."""

from collections.abc import Iterable, Iterator, Sequence

from loadplan.evals.audit import Audit
from loadplan.evals.cases import Case
from loadplan.evals.causes import Cause
from loadplan.evals.report import Run

_MOST_NAMED = 5


def notes(cases: Sequence[Case], runs: Sequence[Run], audit: Audit) -> Iterator[str]:
    expected = [case.expected for case in cases]
    barred = [name for each in expected for name in (*each.must_not_include, *each.must_not_cite)]
    tenants = {case.asker.tenant for case in cases}

    found = {
        "No tenant has these sources, so keeping them out proves nothing": [
            name for name in barred if not audit.may_exist(name)
        ],
        "These callers' tenants have no documents": sorted(filter(audit.is_empty, tenants)),
        "Nothing that these cases expect was checked, so they are left out of passed": [
            each.case_id for each in runs[0].cases if "passed" not in each.scores
        ],
        "An outage lowered the scores of these runs": [
            run.name for run in runs[1:] if Cause.OUTAGE in run.causes
        ],
    }
    for warning, names in found.items():
        if names:
            yield f"{warning}: {_listed(names)}."


def _listed(names: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(names))
    listed = ", ".join(f'"{name}"' for name in distinct[:_MOST_NAMED])
    more = len(distinct) - _MOST_NAMED
    return f"{listed} and {more} more" if more > 0 else listed
