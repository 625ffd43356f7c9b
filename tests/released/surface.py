"""Lists the public interface, a line for each thing that a program can depend on.

python -m tests.released.surface >> tests/released/interface.txt  # adds what the manual now shows
"""

import dataclasses
import inspect
import re
from pathlib import Path

from langchain.agents.middleware import AgentMiddleware
from pydantic import BaseModel
from typer.main import get_command

import loadplan
from loadplan import ContextState, Judge, LoadplanError, Policy, Reranker, Review, evals
from loadplan.cli.app import app
from loadplan.core.answer import Answer
from loadplan.graphs.guarded_graph import FilteredGraph, GuardedGraph
from loadplan.ingest.report import IngestReport
from loadplan.storage.erasure import Erasure
from loadplan.tools.running import CurrentCall
from loadplan.workers.submitting import Submitted
from tests.docs.reference import table_of

ROOT = Path(__file__).parents[2]
PINNED = Path(__file__).with_name("interface.txt")
RESULTS = (CurrentCall, Erasure, GuardedGraph, IngestReport, Submitted)
"""Returned to a program, which never builds one."""
SHOWN = ("sentences", "claims", "grounds", "weigh", "rate")
"""What the manual shows of a `Review` and a `Judge`."""


def surface():
    for module in (loadplan, evals):
        for name in module.__all__:
            thing = getattr(module, name)
            yield f"{module.__name__}.{name}"
            if thing is ContextState:
                yield from (f"{name}.{key}" for key in thing.__annotations__)
                continue
            if thing in (Review, Judge, Reranker):
                yield from (f"{name}.{each}" for each in SHOWN if hasattr(thing, each))
                continue
            if thing not in (Policy, LoadplanError, evals.Report):
                yield from _arguments(name, thing)
            if isinstance(thing, type):
                yield from _members(thing)

    for result in RESULTS:
        yield from _members(result)
    yield from _keys("answer ", Answer)
    yield from _keys("policy ", Policy)
    yield from (f"error {kind.code}" for kind in _kinds(LoadplanError))

    for name, command in get_command(app).commands.items():
        yield f"command {name}"
        for place, each in enumerate(command.params):
            flags = each.opts + each.secondary_opts if each.param_type_name == "option" else []
            yield from (f"command {name} {word}" for word in flags or [f"argument {place}"])


def shown():
    """Return the lines of `surface` that the manual shows.

    Of a class's members, those are the ones that a page names. The API page is made from these.
    """
    pages = [ROOT / "README.md", *(p for p in ROOT.glob("docs/*.md") if p.name != "api.md")]
    named = set(re.findall(r"(?<=[.`])\w+|(?<=def )\w+", "".join(map(Path.read_text, pages))))
    members = {line: re.match(r"[A-Z]\w+\.(\w+)", line) for line in surface()}
    return [line for line, member in members.items() if not member or member[1] in named]


def pinned():
    return set(PINNED.read_text().splitlines())


def _arguments(name, function):
    parameters = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    for place, each in enumerate(parameters):
        if each.kind in (each.VAR_KEYWORD, each.VAR_POSITIONAL):
            continue
        where = f" at {place}" if each.kind is each.POSITIONAL_OR_KEYWORD else ""
        default = "" if each.default is each.empty else f"={each.default!r}"
        yield f"{name}({each.name}{default}){where}"


def _members(kind):
    if dataclasses.is_dataclass(kind):
        yield from (
            f"{kind.__name__}.{f.name}" for f in dataclasses.fields(kind) if f.name[0] != "_"
        )
    elif issubclass(kind, BaseModel) and kind is not Policy:
        yield from (f"{kind.__name__}.{name}" for name in kind.model_fields)

    own_bases = [base for base in kind.__bases__ if base is FilteredGraph]
    inherited = {name: member for base in own_bases for name, member in vars(base).items()}
    for name, member in {**inherited, **vars(kind)}.items():
        full = f"{kind.__name__}.{name}"
        hook = issubclass(kind, AgentMiddleware) and hasattr(AgentMiddleware, name)
        if name.startswith(("_", "model_")) or hook:
            continue
        yield full
        if inspect.isroutine(member):
            yield from _arguments(full, getattr(kind, name))


def _keys(path, model):
    for name, field in model.model_fields.items():
        yield path + name
        if (table := table_of(field.annotation)) and table is not model:
            yield from _keys(f"{path}{name}.", table)


def _kinds(error):
    for kind in error.__subclasses__():
        if kind.__module__ == LoadplanError.__module__:
            yield kind
            yield from _kinds(kind)


if __name__ == "__main__":
    known = pinned()
    for line in shown():
        if line not in known:
            print(line)
