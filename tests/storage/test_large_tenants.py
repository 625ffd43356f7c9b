"""A tenant is searched in memory, and follows what other processes change."""

import pytest

from loadplan import Caller, Workspace
from tests.support.desk import document

pytestmark = pytest.mark.slow


def test_an_index_in_memory_follows_another_processes_changes(postgres_url):
    agent, lead = Caller("acme", roles=["agent"]), Caller("acme", roles=["lead"])

    with Workspace(postgres_url) as writer, Workspace(postgres_url) as reader:

        def found(caller):
            return {each.metadata["id"] for each in reader.search("refund rules", caller)}

        writer.ingest(document("open", "Refund rules: ask within 30 days."))
        writer.ingest(document("leads", "Refund rules for leads: 90 days.", roles=["lead"]))
        assert (found(agent), found(lead)) == ({"open"}, {"open", "leads"})
        assert found(Caller("globex")) == set()

        writer.ingest(document("new", "Refund rules for gift cards: none."))
        writer.revoke("open", tenant="acme")
        assert found(agent) == {"new"}

        writer.erase("new", tenant="acme")
        assert found(lead) == {"leads"}
