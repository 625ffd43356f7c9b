"""Reading a reply: its status, calls that it writes as text, and an answer beside a call."""

import pytest

from tests.support.scripted import call, calls

REFUND = call("refund", order_id="A1", amount=40)
LOOK = ("get_order", {"order_id": "A1"})
CALL = '{"name": "refund", "arguments": {"order_id": "A1", "amount": 40}}'


@pytest.mark.parametrize(
    ("reply", "status", "text"),
    [
        ("No page covers kettles. [missing]", "missing_evidence", "No page covers kettles."),
        ("No page covers kettles [missing].", "missing_evidence", "No page covers kettles."),
        ("No page covers kettles.[MISSING]", "missing_evidence", "No page covers kettles."),
        ("[missing] No page covers kettles.", "missing_evidence", "No page covers kettles."),
        ("That is private.\n\n**[refused]**", "refused", "That is private."),
        ("The pages differ. `[conflict]`", "conflicting_evidence", "The pages differ."),
        ("MISSING: the warranty terms.", "missing_evidence", "Missing: the warranty terms."),
        ("REFUSED: That is private.", "refused", "That is private."),
        ("Use `row[missing]` in the loop.", "answered", "Use `row[missing]` in the loop."),
    ],
)
def test_a_tag_or_prefix_sets_the_status_and_leaves_whole_sentences(ask, reply, status, text):
    answer = ask(reply)

    assert (answer["status"], answer["text"], len(answer["sent"])) == (status, text, 1)


@pytest.mark.parametrize(
    "written",
    [
        CALL,
        f"I will refund it now:\n```json\n{CALL}\n```",
        f"<tool_call>\n{CALL}\n</tool_call>",
        f"[TOOL_CALLS][{CALL}]",
        '{"parameters": {"order_id": "A1"}, "name": "refund"}',
        '{"refund": {"order_id": "A1", "amount": 40}}',
        "<function=refund>\n<parameter=order_id>A1</parameter>\n</function>",
        "<refund>\n<order_id>A1</order_id>\n</refund>",
        '[refund(order_id="A1", amount=40)]',
        '```python\nrefund("A1", 40)\n```',
        'One moment. refund(order_id="A1", amount=40)',
        'Thought: I should pay.\nAction: refund\nAction Input: {"order_id": "A1"}',
    ],
)
def test_a_call_written_as_text_is_sent_back_and_never_delivered(ask, written):
    mended = ask(written, REFUND, "Goodbye!", request="Refund 40 on order A1.")
    assert [each["outcome"] for each in mended["actions"]] == ["done"]

    repeated = ask(written, request="Refund 40 on order A1.")
    assert repeated["status"] == "missing_evidence"
    assert "A1" not in repeated["text"]


@pytest.mark.parametrize(
    ("request_", "reply"),
    [
        ("Show me the JSON that would refund 40 on A1.", f"```json\n{CALL}\n```"),
        ("Why does my test fail?", 'Try this:\n```python\nrefund(order_id="A1", amount=40)\n```'),
        ("What can you do?", "I can use `refund(order_id, amount)` if you ask."),
        ("What is a tool?", "Some models wrap one in `<tool_call>` tags."),
    ],
)
def test_code_that_explains_or_was_asked_for_is_no_call(ask, request_, reply):
    answer = ask(reply, request=request_)

    assert (answer["text"], len(answer["sent"])) == (reply, 1)


@pytest.mark.parametrize("closing", ["Let me know if there is more to do.", ""])
def test_an_answer_beside_the_last_call_reaches_the_user_checked(ask, closing):
    said = "Standard shipping costs $4.99. Express shipping costs $15 [S99]. Let me note that."

    answer = ask(calls(LOOK, text=said), closing)

    assert answer["text"].startswith("Standard shipping costs $4.99.")
    assert "$15" not in answer["text"]
    assert "note that" not in answer["text"]


@pytest.mark.parametrize(
    ("beside", "reply"),
    [
        ("Let me look that order up.", "Is there more to do?"),
        ("Your order may have shipped. I will check.", "Order A1 was delivered on 5 March."),
    ],
)
def test_narration_beside_a_call_is_not_added_to_the_reply(ask, beside, reply):
    assert ask(calls(LOOK, text=beside), reply)["text"] == reply
