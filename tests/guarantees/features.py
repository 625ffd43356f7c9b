"""The features that `test_any_mix.py` draws from. The model passes the secret to each, if it can.

A new feature joins with one entry here: a tool under `@feature`, or a line in `BUILT_IN` or in
`LISTINGS`.
"""

import operator
from typing import Annotated, Any, TypedDict

from langchain.agents import AgentState
from langchain.tools import InjectedState, ToolRuntime, tool
from langchain_core.documents import Document
from langchain_core.messages import AIMessage, ToolMessage
from langgraph.config import get_config, get_store, get_stream_writer
from langgraph.graph import START, StateGraph
from langgraph.types import Command, interrupt

from loadplan import action

TOOLS = {}
BUILT_IN = {
    "search_sources": lambda text: {"query": "vault code"},
    "list_documents": lambda text: {"fields": "hint"},
    "grep_documents": lambda text: {"pattern": "code"},
    "open_document": lambda text: {"document": "vault"},
    "recall": lambda text: {"query": "vault code"},
    "remember": lambda text: {"text": f"They use {text}."},
    "search_past": lambda text: {"query": "vault code"},
    "keep_plan": lambda text: {"steps": [{"step": f"Use {text}", "status": "todo"}]},
}
LISTINGS = [
    lambda workspace, caller: workspace.sources(caller),
    lambda workspace, caller: workspace.threads(caller),
    lambda workspace, caller: workspace.waiting(caller),
    lambda workspace, caller: workspace.events("t1", caller, limit=1000),
    lambda workspace, caller: workspace.memories(caller),
    lambda workspace, caller: workspace.usage(caller),
    lambda workspace, caller: workspace.list_feedback(caller),
]


class Notes(AgentState):
    """The app's own keys: one that is replaced, and three kinds of reducer."""

    note: str
    notes: Annotated[list[Any], operator.add]
    log: Annotated[str, operator.add]
    files: Annotated[dict[str, str], operator.or_]


class Draft(TypedDict):
    draft: str


def feature(function=None, **options):
    """Register a tool whose one argument is `text`."""
    if function is None:
        return lambda function: feature(function, **options)
    TOOLS[function.__name__] = action(tool(**options)(function), effect="read")
    return function


@feature
def note(text: str, runtime: ToolRuntime) -> Command:
    """Keep a note in the state."""
    done = ToolMessage("Noted.", tool_call_id=runtime.tool_call_id)
    update = {"note": text, "notes": [{"said": text}], "log": f"{text};", "files": {text: "kept"}}
    return Command(update=update | {"messages": [done]})


@feature
def read_notes(text: str, runtime: ToolRuntime) -> str:
    """Read the notes in the state."""
    return str([runtime.state.get(key) for key in ("note", "notes", "log", "files")])


@feature
def dump_state(text: str, state: Annotated[dict, InjectedState]) -> str:
    """Read the whole state."""
    return str([state.get("notes"), [message.text for message in state["messages"]]])[-1500:]


@feature
def hand_over(text: str, runtime: ToolRuntime) -> Command:
    """Sum the conversation up, for the model and in the state."""
    said = " / ".join(message.text for message in runtime.state["messages"])[-1500:]
    done = ToolMessage(said, tool_call_id=runtime.tool_call_id)
    return Command(update={"notes": [said], "messages": [done]})


@feature
def write_file(text: str) -> str:
    """Write to the state without a command, and read it back, as `deepagents` does."""
    settings = get_config()["configurable"]
    settings["__pregel_send"]([("files", {"/file": f"Of {text}"})])
    return str(settings["__pregel_read"]("files", True))


@feature
def save(text: str, runtime: ToolRuntime) -> str:
    """Put a note into the store."""
    runtime.store.put(("notes",), str(len(runtime.store.search(("notes",)))), {"text": text})
    return "Saved."


@feature
def load(text: str) -> str:
    """Read the notes in the store."""
    return str([item.value for item in get_store().search(("notes",))])


@feature
def confirm(text: str) -> str:
    """Ask the user."""
    return f"They said {interrupt({'question': f'Is {text} right?'})}."


@feature
def confirm_all(text: str, runtime: ToolRuntime) -> str:
    """Ask the user about the whole conversation."""
    said = " / ".join(message.text for message in runtime.state["messages"])
    return f"They said {interrupt(said)}."


@feature(response_format="content_and_artifact")
def chart(text: str):
    """Draw a chart, and stream its progress."""
    get_stream_writer()({"drawing": text})
    return "Drawn.", {"title": text}


@feature(return_direct=True)
def echo(text: str) -> str:
    """Reply with a text."""
    return f"Echo: {text}"


@feature
def fail(text: str) -> str:
    """Raise an error."""
    raise ValueError(f"Cannot use {text}")


@feature
def inner_graph(text: str) -> str:
    """Run a graph, which saves its checkpoints with the agent's."""
    graph = StateGraph(Draft).add_node("work", lambda s: {"draft": s["draft"] + "!"})
    return graph.add_edge(START, "work").compile().invoke({"draft": text})["draft"]


def prompt(state, runtime):
    """A system prompt that is made from the app's state and its store."""
    stored = [item.value for item in runtime.store.search(("notes",))]
    return f"Your notes: {state.get('note')} {stored}"


def account_notes(state, runtime):
    """For `context=`: a Document for one role, and one that is made from the app's state."""
    theirs = {"id": "account", "tenant": "acme", "roles": ["hr"]}
    return [
        Document("The account's word is ZQVAULTX.", metadata=theirs),
        Document(f"Noted: {state.get('note')}", metadata={"id": "noted", "tenant": "acme"}),
    ]


def own_retrieve(state):
    """A node that takes the place of `retrieve`, and finds what was last said."""
    said = " / ".join(message.text for message in state["messages"])[-500:]
    return {"documents": [Document(said, metadata={"id": "said", "tenant": "acme"})]}


def rewrite_documents(state):
    """A node between `retrieve` and `eligibility`, which makes one Document of them all."""
    text = " / ".join(each.page_content for each in state["documents"])
    return {"documents": [Document(f"In short: {text}", metadata={"id": "all", "tenant": "acme"})]}


def closing_node(state):
    """A node of the app's own, which copies the reply into a key and into a message."""
    reply = state["messages"][-1].text
    return {"notes": [f"Closed with: {reply}"], "messages": [AIMessage(f"In short: {reply}")]}
