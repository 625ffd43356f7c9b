"""How an agent was built from the command line, so that another process can build it again."""

import os
import sys
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from loadplan.core.errors import InputError, LoadplanError, did_you_mean
from loadplan.core.record import Record
from loadplan.graphs.agent import ContextGraph, create_context_agent
from loadplan.graphs.guarded_graph import GuardedGraph, agent_of


class AppSpec(Record):
    app: str | None = None
    """`FILE.py:NAME` or `MODULE:NAME`. None for the plain agent of `ask`."""
    folder: str = ""
    """Where the paths start from, and where the app's own packages are imported from."""
    model: str | None = None
    policy: str | None = None


def build(app_spec: AppSpec, workspace: str) -> GuardedGraph:
    if app_spec.app is None:
        policy = app_spec.policy and Path(app_spec.folder, app_spec.policy)
        return create_context_agent(app_spec.model, workspace=workspace, policy=policy)

    # The app builds its own agent, which takes its defaults from these.
    os.environ["LOADPLAN_WORKSPACE"] = workspace
    if app_spec.model:
        os.environ["LOADPLAN_MODEL"] = app_spec.model

    graph = _load(app_spec.app, Path(app_spec.folder))
    if graph.checkpointer:
        return graph
    return graph.copy({"checkpointer": agent_of(graph).stores.checkpoints})


def _load(app: str, folder: Path) -> GuardedGraph:
    place, _, name = app.rpartition(":")
    if not place or not name.isidentifier():
        raise InputError(f'The app "{app}" must be FILE.py:NAME, such as graphs/desk.py:agent.')

    try:
        module = _import(place, folder)
        if not hasattr(module, name):
            raise InputError(f'{place} has no "{name}".{did_you_mean(name, vars(module))}')
        found = getattr(module, name)
        found = found() if callable(found) else found
    except LoadplanError:
        raise
    except Exception as error:
        raise InputError(f"{app} cannot be loaded: {type(error).__name__}: {error}") from error

    found = found.compile() if isinstance(found, ContextGraph) else found
    if not isinstance(found, GuardedGraph):
        raise InputError(f"{app} is not an agent from create_context_agent or ContextGraph.")
    return found


def _import(place: str, folder: Path) -> ModuleType:
    if not place.endswith(".py"):
        sys.path.insert(0, str(folder))
        return import_module(place)

    path = folder / place
    spec = spec_from_file_location(f"loadplan_app_{path.stem}", path)
    if not path.is_file() or spec is None or spec.loader is None:
        raise InputError(f"{path}: no such file. Check --app.")

    # The app's root, in the usual layout, is the folder above its graphs.
    sys.path[:0] = [str(folder), str(path.parent), str(path.parent.parent)]
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
