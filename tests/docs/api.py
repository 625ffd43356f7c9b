"""Writes the Python API's reference from its signatures and docstrings."""

import inspect
import re
import textwrap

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
    is_called = any(line.startswith(f"{name}(") for line in public)
    if is_called:
        lines = textwrap.wrap(_signature(name, thing), _WIDEST_SIGNATURE, subsequent_indent="    ")
        yield "\n```py\n" + "\n".join(lines) + "\n```\n"

    prose, arguments = _described(thing)
    yield f"\n{prose}\n"
    if arguments:
        yield "\n" + "".join(f"- {each}\n" for each in arguments)

    members = sorted(
        line.partition(".")[2] for line in public if re.fullmatch(rf"{name}\.\w+", line)
    )
    methods = [each for each in members if callable(getattr(thing, each, None))]
    attributes = [each for each in members if each not in methods]
    if attributes and is_called and set(attributes) == set(inspect.signature(thing).parameters):
        yield "\nIts arguments are its attributes.\n"
    elif attributes:
        yield f"\nAttributes: {', '.join(f'`{each}`' for each in attributes)}.\n"

    for each in methods:
        if (method := getattr(thing, each)).__doc__:
            prose, arguments = _described(method)
            yield f"\n**`{_signature(each, method)}`** {' '.join(prose.split())}\n"
            if arguments:
                yield "\n" + "".join(f"- {argument}\n" for argument in arguments)


def _signature(name, function):
    given = inspect.signature(function).parameters.values()
    bare = [each.replace(annotation=each.empty) for each in given if each.name != "self"]
    return f"{name}{inspect.Signature(bare)}"


def _described(thing):
    """Return a docstring's prose, and a line for each argument that it describes."""
    prose, _, arguments = inspect.cleandoc(thing.__doc__).partition("\n\nArgs:\n")
    names_by_meaning = {}
    for name, text in re.findall(r"^    (\w+): (.*(?:\n {8}.*)*)", arguments, re.M):
        names_by_meaning.setdefault(" ".join(text.split()), []).append(f"`{name}`")
    return prose, [f"{', '.join(names)}: {text}" for text, names in names_by_meaning.items()]
