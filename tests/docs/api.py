"""Writes the Python API's reference from its signatures and docstrings."""

import inspect
import re

import loadplan
from loadplan import evals

_WIDEST_SIGNATURE = 88


def entries():
    # Not at the top: the list of what is public is itself built from the policy's reference.
    from tests.released.surface import RESULTS, pinned

    public = pinned()
    for module in (loadplan, evals):
        for name in module.__all__:
            yield from _entry(f"{module.__name__}.{name}", getattr(module, name), public)

    yield "\n## Results\n\nThese are returned to you. You never build or import them.\n"
    for result in RESULTS:
        yield from _entry(result.__name__, result, public, heading="###")


def _entry(title, thing, public, heading="##"):
    name = thing.__name__
    yield f"\n{heading} `{title}`\n"
    if any(line.startswith(f"{name}(") for line in public):
        yield _signature(name, thing)
    yield _described(thing)

    members = sorted(
        line.partition(".")[2] for line in public if re.fullmatch(rf"{name}\.\w+", line)
    )
    methods = [each for each in members if callable(getattr(thing, each, None))]
    if attributes := [f"`{each}`" for each in members if each not in methods]:
        yield f"\nAttributes: {', '.join(attributes)}.\n"
    for each in methods:
        if (method := getattr(thing, each)).__doc__:
            yield f"\n{heading}# `{name}.{each}`\n{_signature(each, method)}{_described(method)}"


def _signature(name, function):
    given = inspect.signature(function).parameters.values()
    bare = [each.replace(annotation=each.empty) for each in given if each.name != "self"]
    text = str(inspect.Signature(bare))
    if len(name + text) > _WIDEST_SIGNATURE:
        text = "(\n    " + text[1:-1].replace(", ", ",\n    ") + ",\n)"
    return f"\n```py\n{name}{text}\n```\n"


def _described(thing):
    prose, _, arguments = inspect.cleandoc(thing.__doc__).partition("\n\nArgs:\n")
    rows = re.findall(r"^    (\w+): (.*(?:\n {8}.*)*)", arguments, re.M)
    table = "".join(f"| `{name}` | {' '.join(text.split())} |\n" for name, text in rows)
    return f"\n{prose}\n" + (f"\n| Argument | Meaning |\n|---|---|\n{table}" if rows else "")
