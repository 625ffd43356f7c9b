"""Selection through the graph, with the real encoders. The model is scripted."""

import pytest
from langchain_core.documents import Document

from loadplan import Caller, LoadplanError, Policy
from tests.support.scripted import Scripted

CHAIN = {
    "Ledgerly": "Ledgerly is the billing service. It is maintained by Team Osprey.",
    "Team Osprey": "Team Osprey has six engineers. It reports to Mira Voss.",
    "Mira Voss": "Mira Voss joined from a bank. Her desk is at Harbour House.",
    "Harbour House": "Harbour House has a canteen. It stands in Tromsø.",
}
FOUR_HOPS = "In which city does the head of the team behind Ledgerly work?"
REPLY = "Thank you."


def document(name, text, **fields):
    return Document(text, metadata={"id": name, **fields})


def crowd():
    """Passages that match the question better than its later hops do."""
    text = "The head of the team behind service {0} likes to work in a big city, says memo {0}."
    return [document(f"memo-{n}", text.format(n)) for n in range(20)]


@pytest.fixture
def ask(build):
    def ask(*questions, caller=None, as_of=None, replies=(), **tables):
        """Return the last request, and the last turn's output."""
        model = Scripted(*replies, *[REPLY] * len(questions))
        agent = build(model, **tables)
        config = {"configurable": {"thread_id": f"t{id(model)}"}}
        for question in questions:
            given = {"messages": [("user", question)], "as_of": as_of}
            output = agent.invoke(given, config, context=caller or Caller())
        return model.sent[-1].last, output

    return ask


@pytest.mark.parametrize("titled", [True, False])
def test_four_hops_are_followed_with_titles_or_without(workspace, ask, titled):
    chain = [document(name, text, title=name * titled) for name, text in CHAIN.items()]
    workspace.ingest([*chain, *crowd()])

    sent, _ = ask(FOUR_HOPS, budget={"evidence_tokens": 600})
    assert all(text.split(". ")[1] in sent for text in CHAIN.values())
    assert "Tromsø" not in ask(FOUR_HOPS, retrieval={"hops": 0})[0]


@pytest.mark.parametrize(
    "closed", [{"roles": ["hr"]}, {"expires_at": "2020-01-01"}, {"tenant": "b"}]
)
def test_a_hop_never_reaches_what_the_search_may_not(workspace, ask, closed):
    workspace.ingest(
        [
            document("a", CHAIN["Ledgerly"], title="Ledgerly", depends_on=["b"]),
            document("b", CHAIN["Team Osprey"], title="Team Osprey", **closed),
        ]
    )
    sent, _ = ask("Who leads the team behind Ledgerly?")
    assert "Team Osprey" in sent
    assert "Mira Voss" not in sent


def test_a_declared_dependency_comes_along(workspace, ask):
    rule = document("a", "The team behind Ledgerly is on call.", depends_on=["rota"])
    workspace.ingest([rule, document("rota", "Pagers rotate weekly."), *crowd()])

    assert "Pagers rotate" in ask("Is the Ledgerly team on call?")[0]
    assert "Pagers rotate" not in ask("Is the Ledgerly team on call?", retrieval={"follow": []})[0]


def test_an_exception_in_the_next_section_stays_with_its_rule(workspace, ask):
    page = "# Shop\n\n## Refunds\n\nRefunds are given for 30 days.\n\n## Exceptions\n\nSwimwear.\n"
    workspace.ingest([document("shop", page)])

    _, output = ask("How long are refunds given?", replies=["Swimwear. [S1]"])
    (citation,) = output["structured_response"]["citations"]
    assert citation["locator"].endswith("lines 5-9")
    assert citation["quote"] in page


def test_a_metadata_filter_applies_inside_the_search(workspace, ask):
    theirs = [
        document(f"us-{n}", f"The refund window is {n} days.", region="us") for n in range(30)
    ]
    workspace.ingest([*theirs, document("eu", "Goods go back within a fortnight.", region="EU")])

    sent, _ = ask("How long is the refund window?", retrieval={"where": {"region": ["eu", "uk"]}})
    assert "fortnight" in sent
    assert "window is" not in sent


def test_the_reader_reports_a_side_with_no_source_as_a_gap(workspace, build):
    workspace.ingest([document("gold", "The Gold plan costs 40 euros a month.", title="Gold")])

    output = build("reader").invoke({"messages": ["Which plan costs more, Gold or Zircon?"]})
    assert "Zircon" in " ".join(output["structured_response"]["missing_evidence"])


def test_a_follow_up_searches_with_the_earlier_request(workspace, ask):
    rule = document("firms", "For business customers the refund window is 60 days.")
    noise = [document(f"n{n}", f"Business customers park in bay {n}.") for n in range(20)]
    workspace.ingest([rule, *noise])

    questions = ("How long is the refund window?", "Thanks!", "and for business customers?")
    assert "60 days" in ask(*questions, budget={"evidence_tokens": 40})[0]


def test_small_talk_is_not_searched_for(workspace, ask):
    workspace.ingest([document("a", "Say hello and thanks to each customer.")])
    assert "each customer" not in ask("Hello, thanks!")[0]
    assert "each customer" in ask("Hello, thanks!", retrieval={"search": "always"})[0]


@pytest.fixture
def fees(workspace):
    workspace.ingest(
        [
            document("old", "The late fee is 10 euros.", effective_at="2018-01-01"),
            document(
                "mid", "The late fee is 20 euros.", effective_at="2021-01-01", supersedes="old"
            ),
            document(
                "new", "The late fee is 30 euros.", effective_at="2024-01-01", supersedes="mid"
            ),
            document("story", "Ida Holm founded the firm in 1998.", effective_at="2024-01-01"),
        ]
    )


@pytest.mark.usefixtures("fees")
@pytest.mark.parametrize(
    ("question", "given", "amounts", "dates"),
    [
        ("What is the late fee on order 2019?", None, ["30"], []),
        ("What was the late fee in 2019?", None, ["10"], ["2019-12-31"]),
        ("What was the late fee in 2019?", "2022-05-01", ["20"], ["2022-05-01"]),
        ("What was the late fee in 2010?", None, [], ["2010-12-31"]),
        (
            "How did the late fee change between 2019 and 2022?",
            None,
            ["10", "20"],
            ["2019-12-31", "2022-12-31"],
        ),
    ],
)
def test_the_version_in_force_at_the_date_is_shown(ask, question, given, amounts, dates):
    sent, output = ask(question, as_of=given)

    assert [amount for amount in ("10", "20", "30") if f"{amount} euros" in sent] == amounts
    assert output["structured_response"]["as_of"] == dates
    assert all(date in output["messages"][-1].text for date in dates)


@pytest.mark.usefixtures("fees")
def test_a_later_document_may_tell_of_an_earlier_year(ask):
    sent, output = ask("Who founded the firm in 1998?")
    assert "Ida Holm" in sent
    assert output["structured_response"]["as_of"] == []


@pytest.mark.usefixtures("fees")
def test_a_route_chooses_the_profile_by_role_or_kind(ask):
    tables = {
        "profiles": {"blind": {"retrieval": {"search": "never"}}},
        "routes": [
            {"profile": "blind", "roles": ["guest"]},
            {"profile": "blind", "kinds": ["dated"]},
        ],
    }
    assert "euros" in ask("What is the late fee?", **tables)[0]
    assert "euros" not in ask("What is the late fee?", caller=Caller(roles=["guest"]), **tables)[0]
    assert "euros" not in ask("What was the late fee in 2019?", **tables)[0]


def test_a_shipped_profile_gives_way_to_the_policy_and_both_to_its_own_table():
    policy = Policy(retrieval={"hops": 2}, profiles={"research": {"retrieval": {"hops": 5}}})
    faq, research = policy.under("faq"), policy.under("research")

    assert (faq.budget.evidence_tokens, faq.retrieval.hops) == (400, 2)
    assert (research.budget.evidence_tokens, research.retrieval.hops) == (3000, 5)


@pytest.mark.parametrize(
    ("tables", "message"),
    [
        ({"profile": "fac"}, 'Did you mean "faq"'),
        ({"routes": [{"profile": "faq"}]}, "needs roles, kinds or words"),
        ({"profiles": {"x": {"packing": {"ordr": "edges"}}}}, 'Did you mean "order"'),
        ({"profiles": {"x": {"tools": {"max_shown": 1}}}}, "may set only"),
    ],
)
def test_a_wrong_profile_is_an_error_when_the_policy_is_read(tables, message):
    with pytest.raises(LoadplanError, match=message):
        Policy(**tables)


@pytest.mark.parametrize(("summary", "kept"), [("It is 30 days.", True), ("It is 90 days.", False)])
def test_a_summary_of_evidence_is_used_only_if_its_facts_hold(workspace, ask, summary, kept):
    chatter = " ".join(
        f"Our {thing} is a fine and lovely thing to see." for thing in "bcdefghijklm"
    )
    workspace.ingest([document("a", f"The refund window is 30 days. {chatter}")])

    tables = {"budget": {"evidence_tokens": 120}, "packing": {"summarise": True}}
    sent, _ = ask("How long is the refund window?", replies=[summary], **tables)
    assert (summary in sent) is kept
    assert "30 days" in sent
