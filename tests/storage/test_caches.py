"""What a process keeps in memory. The model is scripted."""

import gc
import json
from secrets import token_hex

from loadplan import action
from loadplan.core.caching import text_cache
from loadplan.tools import provenance
from tests.support.desk import citing, document, say
from tests.support.scripted import Scripted, call


def strings_holding(word):
    """Return the other strings in this process that hold a word."""
    found, pending = [], gc.get_objects()
    while pending:
        held = gc.get_referents(*pending)
        found += [each for each in held if type(each) is str and word in each and each is not word]
        pending = [each for each in held if type(each) in (tuple, dict) and not gc.is_tracked(each)]
    return [each[:200] for each in found]


def mail(to: str, body: str) -> str:
    """Send a mail."""
    return "Sent."


def test_a_cache_keeps_no_more_text_than_its_limit():
    @text_cache(10_000)
    def length(text):
        computed.append(text[0])
        return len(text)

    computed = []
    for text in ("a" * 4000, "a" * 4000, "b" * 20_000, "b" * 20_000, "a" * 4000):
        assert length(text) == len(text)
    assert computed == ["a", "b", "b"]

    for text in ("c" * 4000, "d" * 4000, "a" * 4000):
        length(text)
    assert computed[3:] == ["c", "d", "a"]


def test_a_deleted_threads_texts_leave_memory(workspace, build):
    def read_note() -> dict:
        """Read the note."""
        return {"id": f"N-{word}", "note": f"The code is {word}. Keep it safe from everyone."}

    word = f"zebra{token_hex(4)}"
    send = call("mail", to="ann@acme.example", body="I have read all of the note")
    model = Scripted(call("read_note"), send, "Anything else?")
    agent = build(model, [action(read_note, effect="read"), action(mail, guard=["to"])])
    say(agent, f"Never lose {word}. Mail ann@acme.example about the note.")
    model.sent.clear()
    assert strings_holding(word)

    workspace.delete_thread("t1")

    assert strings_holding(word) == []


def test_an_erased_sources_text_leaves_memory(workspace, build):
    word = f"zebra{token_hex(4)}"
    workspace.ingest([document("vault", f"The vault code is {word}.", title=f"Vault {word}")])
    model = Scripted(lambda sent: citing(f"The vault code is {word}.")(sent))
    say(build(model), "What is the vault code?")
    model.sent.clear()
    assert strings_holding(word)

    workspace.erase("vault", tenant="acme")

    assert strings_holding(word) == []


def test_a_long_result_is_parsed_only_for_a_value_that_it_may_hold(monkeypatch):
    rows = [{"id": f"ORD-{n}", "note": "left at the door of the house"} for n in range(1000)]
    odd = {"to": "Zoë@Acme.example", "iban": "GB29 NW BK 6016", "sum": 1e20, "note": "Ask for Zoë"}
    parsed = []
    monkeypatch.setattr(provenance, "structured", lambda text: parsed.append(1) or json.loads(text))

    plain = provenance.parse_result(json.dumps(rows))
    assert not plain.has_field("ann@acme.example")
    assert not plain.contains("ann@acme.example")
    assert not plain.shared({("have", "looked", "at", "the")})
    assert parsed == []

    escaped = provenance.parse_result(json.dumps([*rows, odd]).replace("Acme", "\\u0041\\u0063me"))
    assert all(map(escaped.has_field, ["zoë@acme.example", "gb29nwbk6016", str(10**20), "ord-7"]))
    assert escaped.shared({("ask", "for", "zoë"), ("for", "ask", "zoë")}) == {("ask", "for", "zoë")}
