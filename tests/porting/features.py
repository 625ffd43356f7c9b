"""What a `create_agent` user brings along, each run on three kinds of agent. Models are scripted.

Each feature names the kinds of agent that lack it.
"""

import operator
import threading
from base64 import b64encode
from dataclasses import dataclass
from io import BytesIO
from typing import Annotated

from fpdf import FPDF
from langchain.agents import AgentState, create_agent
from langchain.agents.middleware import dynamic_prompt, wrap_model_call
from langchain.agents.structured_output import ProviderStrategy, ToolStrategy
from langchain.tools import InjectedState, ToolRuntime, tool
from langchain_core.language_models import GenericFakeChatModel
from langchain_core.messages import HumanMessage, SystemMessage, ToolMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.store.memory import InMemoryStore
from langgraph.types import Command, interrupt
from PIL import Image
from pydantic import BaseModel

from loadplan import Caller, ContextMiddleware, action, create_context_agent, subagent
from tests.support.desk import on
from tests.support.scripted import Scripted, call, calls

AGENTS = ("stock", "graph", "middleware")
FEATURES = {}
ASK = "Which order?"


def feature(title, lacking=()):
    def register(check):
        FEATURES[title] = (check, lacking)
        return check

    return register


@dataclass
class Maker:
    """Builds one kind of agent from `create_agent`'s arguments, as a user would port them."""

    kind: str
    workspace: object

    def __call__(self, model, tools=(), reads=(), **options):
        declared = [action(each, effect="read") for each in reads]
        caller = (lambda _: Caller()) if "context_schema" in options else None
        if self.kind == "graph":
            own = {"workspace": self.workspace, "caller": caller}
            return create_context_agent(model, [*tools, *declared], **own, **options)

        middleware = options.pop("middleware", [])
        if callable(make := options.get("system_prompt")):
            middleware.append(dynamic_prompt(lambda request: make(request.state, request.runtime)))
            del options["system_prompt"]
        if self.kind == "middleware":
            own = ContextMiddleware(workspace=self.workspace, tools=declared, caller=caller)
            middleware, reads = [*middleware, own], ()
        options.setdefault("checkpointer", InMemorySaver())
        return create_agent(model, [*tools, *reads], middleware=middleware, **options)


def run(agent, content="Please help with my order.", context=None, **state):
    return agent.invoke({"messages": [HumanMessage(content)], **state}, on(), context=context)


def data_of(out):
    response = out["structured_response"]
    return response.model_dump() if isinstance(response, BaseModel) else response["data"]


def png(colour="red"):
    Image.new("RGB", (64, 48), colour).save(written := BytesIO(), "png")
    encoded = b64encode(written.getvalue()).decode()
    return {"type": "image", "base64": encoded, "mime_type": "image/png"}


def pdf(text):
    document = FPDF()
    document.add_page()
    document.set_font("helvetica")
    document.multi_cell(0, text=text)
    encoded = b64encode(document.output()).decode()
    return {"type": "file", "base64": encoded, "mime_type": "application/pdf", "filename": "a.pdf"}


class Order(BaseModel):
    """An order."""

    order_id: str
    amount: int


def get_order(order_id: str) -> dict:
    """Look an order up."""
    return {"order_id": order_id, "total": 40}


@feature("`response_format` by a tool, repaired when it is invalid")
def _(make):
    model = Scripted(call("Order", order_id="A1001"), call("Order", order_id="A1001", amount=40))
    out = run(make(model, response_format=ToolStrategy(Order)), "Order A1001 came to 40.")

    assert data_of(out) == {"order_id": "A1001", "amount": 40}
    assert model.sent[0].options["tool_choice"] == "any"
    assert "amount" in model.sent[1].last


@feature("`response_format` by the provider")
def _(make):
    model = Scripted('{"order_id": "A1001", "amount": 40}')
    out = run(make(model, response_format=ProviderStrategy(Order)), "Order A1001 came to 40.")

    assert data_of(out) == {"order_id": "A1001", "amount": 40}
    assert model.sent[0].options["response_format"]["json_schema"]["name"] == "Order"
    assert model.sent[0].tools == []


@feature("A wrong figure in a structured reply is sent back", lacking=["stock"])
def _(make):
    wrong, right = (call("Order", order_id="A1001", amount=n) for n in (470, 40))
    model = Scripted(call("get_order", order_id="A1001"), wrong, right)

    assert data_of(run(make(model, reads=[get_order], response_format=Order)))["amount"] == 40


class Cart(AgentState):
    shop: str
    basket: Annotated[list[str], operator.add]


@dataclass
class Shopper:
    name: str


@feature("A tool gets `ToolRuntime`, with the app's state, context and store")
def _(make):
    @tool
    def whoami(runtime: ToolRuntime[Shopper]) -> str:
        """Say who is shopping."""
        runtime.store.put(("visits",), runtime.context.name, {"shop": runtime.state["shop"]})
        first, last = runtime.state["messages"][0], runtime.state["messages"][-1]
        assert (first.type, last.tool_calls[0]["id"]) == ("human", runtime.tool_call_id)
        return "A regular."

    store, model = InMemoryStore(), Scripted(call("whoami"), ASK)
    agent = make(model, [whoami], state_schema=Cart, context_schema=Shopper, store=store)
    run(agent, context=Shopper("ann"), shop="north")

    assert store.get(("visits",), "ann").value == {"shop": "north"}
    assert "A regular." in model.sent[1].last


@feature("A tool gets `InjectedState`, which the model does not see")
def _(make):
    @tool
    def opening_hours(shop: Annotated[str, InjectedState("shop")]) -> str:
        """Give the opening hours."""
        return f"The {shop} shop is open."

    model = Scripted(call("opening_hours"), ASK)
    run(make(model, [opening_hours], state_schema=Cart), shop="north")

    assert "The north shop is open." in model.sent[1].last


@feature("A tool's `Command` updates the state")
def _(make):
    @tool
    def pick(thing: str, runtime: ToolRuntime) -> Command:
        """Pick a thing."""
        said = ToolMessage(f"Picked {thing}.", tool_call_id=runtime.tool_call_id)
        return Command(update={"basket": [thing], "messages": [said]})

    both = calls(("pick", {"thing": "tea"}), ("pick", {"thing": "jam"}), distinct_ids=True)
    model = Scripted(both, ASK)

    assert run(make(model, reads=[pick], state_schema=Cart))["basket"] == ["tea", "jam"]
    assert "Picked jam." in model.sent[1].last


@feature("A tool's `Command` hands over to a parent graph")
def _(make):
    @tool
    def transfer(runtime: ToolRuntime) -> Command:
        """Transfer to billing."""
        said = ToolMessage("Transferred.", tool_call_id=runtime.tool_call_id)
        messages = [*runtime.state["messages"], said]
        return Command(goto="billing", graph=Command.PARENT, update={"messages": messages})

    billing = Scripted("Which invoice?")
    parent = StateGraph(MessagesState)
    parent.add_node("desk", make(Scripted(call("transfer")), [transfer], checkpointer=False))
    parent.add_node("billing", make(billing, checkpointer=False))
    out = run(parent.add_edge(START, "desk").compile(InMemorySaver()))

    assert [m.type for m in out["messages"]] == ["human", "ai", "tool", "ai"]
    assert out["messages"][-1].text == "Which invoice?"


@feature("A tool that writes calls `interrupt()`, twice")
def _(make):
    booked = []

    @tool
    def book() -> str:
        """Book a table."""
        booked.append((interrupt("Which day?"), interrupt("How many?")))
        return "Booked."

    agent = make(Scripted(call("book"), ASK), [book])
    assert run(agent)["__interrupt__"][0].value == "Which day?"
    assert agent.invoke(Command(resume="Monday"), on())["__interrupt__"][0].value == "How many?"
    out = agent.invoke(Command(resume=4), on())

    assert (booked, out["messages"][-1].text) == ([("Monday", 4)], ASK)


@feature("`return_direct`")
def _(make):
    @tool(return_direct=True)
    def track() -> str:
        """Give the tracking code."""
        return "Tracking code: ZX-4410"

    model = Scripted(call("track"), ASK)

    assert run(make(model, [track]))["messages"][-1].text == "Tracking code: ZX-4410"
    assert len(model.sent) == 1


@feature("An artifact reaches the caller, and not the model")
def _(make):
    @tool(response_format="content_and_artifact")
    def chart():
        """Draw the chart."""
        return "Drawn.", {"svg": "<svg/>"}

    model = Scripted(call("chart"), ASK)
    out = run(make(model, [chart]))

    assert [m.artifact for m in out["messages"] if m.type == "tool"] == [{"svg": "<svg/>"}]
    assert "svg" not in model.sent[1].text


@feature("A nested argument that comes as JSON text is read", lacking=["stock"])
def _(make):
    got = []

    def file_orders(orders: list[Order], note: str) -> str:
        """File orders."""
        got.append((orders, note))
        return "Filed."

    wanted = call("file_orders", orders='[{"order_id": "A1", "amount": 4}]', note='["as text"]')
    run(make(Scripted(wanted, ASK), reads=[file_orders]))

    assert got == [([Order(order_id="A1", amount=4)], '["as text"]')]


@feature("Reads run side by side")
def _(make):
    together = threading.Barrier(2)

    def look(shed: str) -> str:
        """Look into a shed."""
        together.wait(timeout=30)
        return f"The {shed} shed is full."

    both = calls(("look", {"shed": "north"}), ("look", {"shed": "south"}), distinct_ids=True)
    model = Scripted(both, ASK)
    run(make(model, reads=[look]))

    assert ["is full" in message.text for message in model.sent[1].messages[-2:]] == [True, True]


@feature("The system prompt is a `SystemMessage`")
def _(make):
    model = Scripted(ASK)
    run(make(model, system_prompt=SystemMessage([{"type": "text", "text": "Be brief."}])))

    assert model.sent[0].messages[0].text.startswith("Be brief.")


@feature("The system prompt is a function (`dynamic_prompt`)")
def _(make):
    def prompt(state, runtime):
        return f"Serve {runtime.context.name}, after {len(state['messages'])} messages."

    model = Scripted(call("get_order", order_id="A1"), ASK)
    agent = make(model, reads=[get_order], system_prompt=prompt, context_schema=Shopper)
    run(agent, context=Shopper("ann"))

    opened = [sent.messages[0].text.partition(".")[0] for sent in model.sent]
    assert opened == ["Serve ann, after 1 messages", "Serve ann, after 3 messages"]


@feature("An image in the user's message")
def _(make):
    model = Scripted(ASK)
    run(make(model), [{"type": "text", "text": "What is this?"}, png()])

    assert [block["type"] for block in model.sent[0].messages[-1].content_blocks][-1] == "image"


@feature("A PDF in the user's message, for a model that takes none", lacking=["stock"])
def _(make):
    model = Scripted(ASK)
    run(make(model), [{"type": "text", "text": "When is it due?"}, pdf("It is due on Friday.")])

    assert "It is due on Friday." in model.sent[0].last


@feature("The `messages` stream prints a reply once, as it is written")
def _(make):
    agent = make(GenericFakeChatModel(messages=iter(["Hello there, how can I help?"])))
    chunks = agent.stream({"messages": [("user", "Hi")]}, on(), stream_mode="messages")
    printed = [message.text for message, _ in chunks]

    assert "".join(printed) == "Hello there, how can I help?"
    assert len(printed) > 3


@feature("The state shows every turn, with its tool calls")
def _(make):
    options = {"messages": "conversation"} if make.kind == "graph" else {}
    model = Scripted(call("get_order", order_id="A1"), ASK, "Anything else?")
    agent = make(model, reads=[get_order], **options)
    run(agent)
    messages = run(agent, "Thanks")["messages"]

    assert [m.type for m in messages] == ["human", "ai", "tool", "ai", "human", "ai"]
    assert messages[1].tool_calls[0]["id"] == messages[2].tool_call_id


@feature("Other middleware, and a message that it adds to each call", lacking=["graph"])
def _(make):
    @wrap_model_call
    def remind(request, handler):
        return handler(
            request.override(messages=[*request.messages, HumanMessage("It is Monday.")])
        )

    model = Scripted(call("get_order", order_id="A1"), ASK)
    run(make(model, reads=[get_order], middleware=[remind]))

    assert [sent.text.count("It is Monday.") for sent in model.sent] == [1, 1]


@feature("`subagent`", lacking=["stock"])
def _(make):
    child = create_context_agent(Scripted("Which shed?"), workspace=make.workspace, name="scout")
    model = Scripted(call("scout", task="Look around."), ASK)
    run(make(model, [subagent(child, description="Looks around.")]))

    assert "Which shed?" in model.sent[1].last
