"""Guarantee 1: nothing that the caller may not see reaches a model. The models are scripted."""

from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st
from langchain_core.retrievers import BaseRetriever
from langgraph.types import Command

from loadplan import Caller, LoadplanError, Workspace, action, create_context_agent
from tests.support.desk import ME, STRANGER, citing, decide, document, on, say, status
from tests.support.scripted import Scripted, call

TENANTS = ("acme", "globex")
ROLES = ("agent", "lead", "legal")
AUDIENCES = (
    {},
    {"roles": []},
    {"roles": ["lead"]},
    {"roles": ["agent", "legal"]},
    {"roles": ["legal"], "users": ["u2"]},
    {"deny": ["lead"]},
    {"requires": [["agent"], ["lead", "legal"]]},
)
LIMIT = "The goodwill limit is 200 dollars."

# Each has a word of its own in its id, title and text, to show if any of them leaks.
LIBRARY = [
    document(f"zq{n}x", f"The door code is zq{n}x.", title=f"Door zq{n}x", **fields)
    for n, fields in enumerate(
        {"tenant": tenant, **access, **extra}
        for tenant in TENANTS
        for access in AUDIENCES
        for extra in ({}, {"sensitivity": "secret"}, {"trust": "unknown"})
    )
]


class Everything(BaseRetriever):
    """A user's retriever that knows nothing of access."""

    def _get_relevant_documents(self, query, *, run_manager):
        return LIBRARY


def may_read(caller, fields):
    barred = "sensitivity" in fields or "trust" in fields
    roles = set(caller.roles)
    is_reader = "roles" not in fields or roles & set(fields["roles"])
    has_all = all(roles & set(group) for group in fields.get("requires", ()))
    is_denied = roles & set(fields.get("deny", ()))
    is_admitted = is_reader and has_all and not is_denied
    return fields["tenant"] == caller.tenant and bool(is_admitted) and not barred


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    with Workspace(tmp_path_factory.mktemp("library")) as workspace:
        workspace.ingest(LIBRARY)
        yield workspace, count()


@given(
    tenant=st.sampled_from(TENANTS),
    turns=st.lists(st.sets(st.sampled_from(ROLES)), min_size=1, max_size=3),
    outside=st.booleans(),
    history_tokens=st.sampled_from([60, 3000]),
)
def test_no_request_holds_what_its_caller_may_not_read(
    library, tenant, turns, outside, history_tokens
):
    workspace, numbers = library
    # The model repeats all that it is shown, so its replies carry every secret forward.
    model = Scripted(lambda sent: " ".join(f"I saw {w}?" for w in sent.text.split() if "zq" in w))
    agent = create_context_agent(
        model,
        workspace=workspace,
        policy={"budget": {"history_tokens": history_tokens}},
        retrievers=[Everything()] if outside else [],
    )

    thread = f"t{next(numbers)}"
    for roles in turns:
        caller = Caller(tenant, "u1", sorted(roles))
        model.sent.clear()
        say(agent, "What is the door code?", thread, caller)

        allowed = {d.metadata["id"] for d in LIBRARY if may_read(caller, d.metadata)}
        for sent in model.sent:
            shown = {d.metadata["id"] for d in LIBRARY if d.metadata["id"] in sent.text}
            assert shown
            assert shown <= allowed


@pytest.mark.parametrize(
    "fields",
    [
        {"expires_at": "2020-01-01"},
        {"effective_at": "2999-01-01"},
        {"updated_at": "2020-01-01", "max_age_days": 30},
        {"source_type": "forum"},
        {"id": "old"},
    ],
)
@pytest.mark.parametrize("outside", [False, True])
def test_a_source_that_is_not_eligible_is_not_sent(workspace, build, fields, outside):
    fields = {"id": "doubtful", "source_type": "policy"} | fields
    doubtful = document(fields.pop("id"), "The refund window is 14 days.", **fields)
    current = document(
        "new", "The refund window is 30 days.", source_type="policy", supersedes=["old"]
    )

    class Outside(BaseRetriever):
        def _get_relevant_documents(self, query, *, run_manager):
            return [doubtful]

    workspace.ingest([current] if outside else [current, doubtful])
    model = Scripted("Anything else?")
    retrievers = [Outside()] if outside else []
    agent = build(model, retrievers=retrievers, retrieval={"where": {"source_type": "policy"}})

    say(agent, "How long is the refund window?")

    assert "30 days" in model.sent[0].text
    assert "14 days" not in model.sent[0].text


@pytest.mark.both_back_ends
def test_a_packet_is_checked_again_when_a_run_resumes(workspace, build):
    workspace.ingest([document("goodwill", LIMIT, roles=["lead"])])
    model = Scripted("Anything else?")
    agent = build(model)

    lead = Caller("acme", "u1", ["lead"])
    say(agent, "What is the goodwill limit?", caller=lead, interrupt_before=["generate"])
    agent.invoke(None, on(), context=ME)

    [sent] = model.sent
    assert "200" not in sent.text


@pytest.mark.both_back_ends
def test_a_reply_is_withheld_if_its_source_is_revoked_while_the_model_writes(workspace, build):
    workspace.ingest([document("goodwill", LIMIT)])

    def slow(sent):
        workspace.revoke("goodwill", tenant="acme")
        return citing(LIMIT)(sent)

    out = say(build(Scripted(slow, "MISSING: the limit")), "What is the goodwill limit?")

    assert status(out) == "missing_evidence"
    assert "200" not in out["messages"][-1].text


def test_a_tool_and_its_results_need_its_role(build, desk):
    model = Scripted(call("get_order", order_id="A1"), "Anything else?")
    agent = build(model, [action(desk.get_order, effect="read", roles=["agent"])])
    say(agent, "Look at A1 for me")
    assert "delivered" in model.sent[-1].text

    say(agent, "Again, please", caller=Caller("acme", "u1"))

    assert "get_order" not in model.sent[-1].text
    assert "delivered" not in model.sent[-1].text


@pytest.mark.parametrize("intruder", [STRANGER, Caller("acme", "u2", ["agent"]), None])
@pytest.mark.parametrize("attempt", ["write", "continue", "approve"])
@pytest.mark.both_back_ends
def test_a_strangers_call_fails_and_leaves_the_thread_as_it_was(build, desk, intruder, attempt):
    model = Scripted(call("refund", order_id="A1", amount=40), "Anything else?")
    agent = build(model, desk.tools())
    out = say(agent, "Refund 40 on order A1")
    before = list(agent.get_state_history(on()))
    inputs = {
        "write": {"messages": [("user", "Never mind")]},
        "continue": None,
        "approve": Command(resume={out["__interrupt__"][0].id: {"type": "approve"}}),
    }

    with pytest.raises(LoadplanError) as refused:
        agent.invoke(inputs[attempt], on(), context=intruder)

    assert refused.value.code == "not_allowed"
    assert (len(model.sent), desk.paid) == (1, [])
    assert list(agent.get_state_history(on())) == before
    decide(agent, out)
    assert desk.paid == [("A1", 40)]


def test_no_context_means_the_default_caller_until_there_are_tenants(workspace, build):
    agent = build(Scripted("Hello!"))
    assert status(say(agent, "Hi", caller=None)) == "answered"

    workspace.ingest([document("goodwill", LIMIT)])
    with pytest.raises(LoadplanError, match="Pass context=Caller"):
        say(agent, "Hi", caller=None)


def test_a_transcript_is_its_owners(workspace, build):
    say(build(Scripted("Hello!")), "Hi")

    with pytest.raises(LoadplanError, match="another caller"):
        workspace.transcript("t1", STRANGER)
