"""What Jupyter is given to show. The model is scripted."""

import pytest
from bs4 import BeautifulSoup

from loadplan import LoadplanError, show
from tests.support.desk import ME, document, on, say
from tests.support.scripted import Scripted, call

HOSTILE = "<img src=x onerror=alert(1)>"


def page(value):
    shown = BeautifulSoup(show(value)._repr_html_(), "html.parser")
    assert shown.find("img") is None
    return shown.get_text(" ")


def test_answers_manifests_and_pauses_show_markup_as_text(workspace, build, desk):
    workspace.ingest([document(HOSTILE, "Refunds are accepted within 30 days.")])
    model = Scripted("Within 30 days [S1].", call("refund", order_id=HOSTILE, amount=40))
    agent = build(model, desk.tools())

    request = {"messages": [("user", "How long are refunds accepted?")]}
    packed, _ = agent.stream(request, on(), context=ME, stream_mode="custom")
    answer = agent.get_state(on()).values["structured_response"]

    assert HOSTILE in page(packed)
    assert f"{packed['manifest']['tokens']:,} of" in page(packed["manifest"])
    assert HOSTILE in page(answer)
    assert repr(show(answer)) == "answered: Within 30 days [S1]."
    assert HOSTILE in page(say(agent, f"Refund order {HOSTILE}"))


def test_anything_else_is_refused():
    with pytest.raises(LoadplanError, match="show takes"):
        show({"messages": []})
