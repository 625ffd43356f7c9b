"""Reads what earlier releases stored in a form that is no longer written.

Three such things live with the code that uses them: the tables' migrations, the old templates in
`context/assembly/render.py`, and the aliases under which `context/state.py` saves its fields.
"""

import zlib
from typing import Any

from loadplan.core.filters import all_of

_ZLIB = "+zlib"


def current_spec(stored: dict[str, Any]) -> dict[str, Any]:
    """Return a stored spec in today's keys. It omits the defaults of its own time."""
    if not isinstance(policy := stored.get("policy"), dict):
        return stored

    answer = dict(policy.get("answer", {}))
    if "template" not in stored:
        answer.setdefault("citations", "required")
    if answer.pop("check_support", True) is False:
        answer["skip"] = [*answer.get("skip", ()), "support"]

    profiles = {name: _with_where(each) for name, each in policy.get("profiles", {}).items()}
    changed = {name: table for name, table in (("answer", answer), ("profiles", profiles)) if table}
    rest = {name: table for name, table in _with_where(policy).items() if name != "answer"}
    return {**stored, "policy": rest | changed}


def _with_where(tables: dict[str, Any]) -> dict[str, Any]:
    """Translate `retrieval.source_types`."""
    retrieval = dict(tables.get("retrieval", {}))
    if (types := retrieval.pop("source_types", None)) is not None:
        retrieval["where"] = all_of(retrieval.get("where", {}), {"source_type": types})
    return tables | {"retrieval": retrieval} if "retrieval" in tables else tables


def without_zlib(kind: str, body: bytes) -> tuple[str, bytes]:
    """Decompress a checkpoint's value, if release 0.1 compressed it."""
    if kind.endswith(_ZLIB):
        return kind.removesuffix(_ZLIB), zlib.decompress(body)
    return kind, body


def ref_in_id(message_id: object) -> str:
    """Return the ref with which release 0.1 began a reply's id."""
    return str(message_id).partition("-")[0]
