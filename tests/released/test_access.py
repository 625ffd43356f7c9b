"""What earlier releases stored of access, which they wrote in another way."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest
from langchain_core.documents import Document

from loadplan import Caller, LoadplanError, Policy, Workspace
from loadplan.context.assembly.spec import Spec
from tests.released.sample import SAMPLES, WINDOW
from tests.support import postgres

ANN, BOB = Caller("acme", "ann", ["eu"]), Caller("acme", "bob", ["finance"])


@pytest.fixture(params=["sqlite", "postgres"])
def upgraded(request, tmp_path):
    """Open the sample of 0.2, after statements that give it rows as 0.2 would have written them."""

    def upgraded(*statements):
        if request.param == "sqlite":
            location = shutil.copytree(SAMPLES / "0.2" / "folder", tmp_path / "folder")
            with closing(sqlite3.connect(location / "loadplan.db")) as connection:
                connection.executescript(";".join(statements))
        else:
            location = request.getfixturevalue("postgres_server").create()
            postgres.sql(location, (SAMPLES / "0.2" / "postgres.sql").read_text())
            postgres.sql(location, ";".join(statements))
        return Workspace(location)

    return upgraded


def with_metadata(source_id, metadata):
    added = f',"metadata":{json.dumps(metadata)}}}'
    return (
        f"UPDATE versions SET fields = rtrim(fields, '}}') || '{added}' "
        f"WHERE tenant = 'acme' AND source_id = '{source_id}'"
    )


@pytest.mark.parametrize(
    ("metadata", "readers"),
    [
        ({"deny": ["bob"]}, ["ann"]),
        ({"Deny": "cy, eu"}, ["bob"]),
        ({"users": ["bob"]}, ["bob"]),
        ({"requires": [["eu", "uk"]]}, ["ann"]),
        ({"Requires": "440, 508", "users": 500}, ["ann", "bob"]),
    ],
)
def test_lists_that_were_plain_metadata_now_restrict_and_never_widen(upgraded, metadata, readers):
    changes = [with_metadata("refunds", metadata), with_metadata("margins", {"users": ["ann"]})]
    with upgraded(*changes) as workspace:

        def reads(caller, source_id):
            return source_id in {each.id for each in workspace.sources(caller)}

        assert [each.user for each in (ANN, BOB) if reads(each, "refunds")] == readers
        assert [each.user for each in (ANN, BOB) if reads(each, "margins")] == ["bob"]


def test_an_empty_list_that_an_operator_gave_still_means_the_whole_tenant(upgraded):
    guards = """UPDATE sources SET guards = '{"tenant":"acme","roles":[]}' WHERE tenant = 'acme'"""
    with upgraded(guards) as workspace:
        assert workspace.ingest(Document(WINDOW, id="refunds"), tenant="acme").unchanged == 1
        assert "refunds" in {each.id for each in workspace.sources(ANN)}


def test_source_types_is_read_from_an_old_spec_and_refused_in_a_policy():
    retrieval = {"source_types": ["policy"], "where": {"year": 2026}}
    policy = {"retrieval": retrieval, "profiles": {"own": {"retrieval": {"source_types": ["a"]}}}}
    stored = {"model": "m", "tokenizer": "t", "exact": True, "policy": policy}

    read = Spec.model_validate_json(json.dumps(stored)).policy
    assert read.retrieval.where == {"$and": [{"year": 2026}, {"source_type": ("policy",)}]}
    assert read.under("own").retrieval.where == {"source_type": ("a",)}
    with pytest.raises(LoadplanError, match=r"Write where = { source_type"):
        Policy(retrieval=retrieval)
