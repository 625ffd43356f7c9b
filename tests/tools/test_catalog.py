"""Which tools a request offers. The embedder is real and the models are scripted."""

from langchain_core.tools import StructuredTool

from loadplan import action
from tests.support.desk import say
from tests.support.scripted import Scripted, call

JOBS = {
    "forecast": "Say what the weather will be in a city.",
    "book_flight": "Buy an airline ticket.",
    "play_song": "Play music.",
    "translate": "Put a text into another language.",
    "stock_price": "Look up what a company's shares cost.",
    "order_pizza": "Have food delivered.",
    "set_alarm": "Wake the user at a given time.",
    "find_dentist": "Find someone who treats teeth.",
}
DONE = "Anything else?"


def tools(**roles):
    made = [
        StructuredTool.from_function(lambda: "Done.", name=n, description=d)
        for n, d in JOBS.items()
    ]
    return [action(tool, effect="read", roles=roles.get(tool.name)) for tool in made]


def offered(sent):
    return [name for name in sent.tool_names if name in JOBS]


def test_a_large_catalog_is_searched_and_tools_in_use_stay(build):
    model = Scripted(call("forecast"), DONE)
    agent = build(model, tools(), tools_={"max_shown": 2})

    say(agent, "Will it rain in Oslo tomorrow?")
    say(agent, "I have a terrible toothache and need treatment soon.")

    assert offered(model.sent[0]) == offered(model.sent[1])
    assert offered(model.sent[-1]) == ["forecast", "find_dentist"]


def test_the_model_can_find_more_tools_but_only_those_of_its_roles(build):
    model = Scripted(
        call("find_tools", query="share prices"),
        call("find_tools", query="wake me up at six"),
        call("set_alarm"),
        DONE,
    )
    agent = build(model, tools(stock_price=["trader"]), tools_={"max_shown": 2})

    say(agent, "Will it rain in Oslo when my plane lands?")

    assert "set_alarm" not in offered(model.sent[0])
    assert "Done." in model.sent[-1].last
    assert not any("stock_price" in sent.text for sent in model.sent)
    assert {len(offered(sent)) for sent in model.sent} == {2}


def test_names_that_differ_only_in_a_dot_stay_two_tools(build):
    pair = [
        StructuredTool.from_function(lambda: "Dotted.", name="todo.add", description="Add."),
        StructuredTool.from_function(lambda: "Plain.", name="todo_add", description="Add."),
    ]
    model = Scripted(lambda sent: call(sent.tool_names[-2]), call("todo_add"), DONE)

    say(build(model, pair), "Add both.")

    assert "Dotted." in model.sent[1].last
    assert "Plain." in model.sent[2].last


def test_a_description_states_the_effect_and_the_need_for_approval(build, desk):
    model = Scripted(DONE)
    say(build(model, desk.tools()), "Hello")

    look_up, refund = (tool["function"]["description"] for tool in model.sent[0].tools[1:3])
    assert look_up == "Look an order up. (Read-only.)"
    assert refund == "Refund an order. (Makes a change. A person must approve each call.)"
    assert "find_tools" not in model.sent[0].tool_names
