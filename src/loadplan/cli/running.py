"""`loadplan ask`, `run` and `resume`."""

import json
import os
from pathlib import Path
from typing import Annotated, Any
from uuid import uuid4

from typer import Option

from loadplan.cli.options import (
    DEFAULT,
    HERE,
    AsJson,
    Conditions,
    Location,
    Model,
    PolicyFile,
    Roles,
    Tenant,
    User,
    caller_of,
    existing,
    where_of,
)
from loadplan.cli.output import complain
from loadplan.core.errors import InputError

Thread = Annotated[str | None, Option(help="The thread to go on with. By default a new one.")]
AsOf = Annotated[str | None, Option(help="Use the sources that were valid on this date.")]
Detach = Annotated[bool, Option("--detach", help="Queue it for a worker, and return at once.")]

APP_HELP = "Your agent, as FILE.py:NAME or MODULE:NAME."


def ask(
    question: str,
    thread: Thread = None,
    as_of: AsOf = None,
    where: Conditions = None,
    model: Model = None,
    policy: PolicyFile = None,
    tenant: Tenant = DEFAULT,
    user: User = DEFAULT,
    roles: Roles = None,
    workspace: Location = HERE,
    as_json: AsJson = False,
) -> None:
    """Answer a question from the documents, with citations."""
    from loadplan.cli.thread_runner import ThreadRunner
    from loadplan.graphs.app_loader import AppSpec

    app_spec = AppSpec(folder=str(Path.cwd()), model=model, policy=policy)
    driver = ThreadRunner(
        app_spec, workspace, thread or new_thread_id(), caller_of(tenant, user, roles)
    )
    driver.warn_of_no_documents()
    driver.drive(request(question, as_of, where_of(where)), as_json, contract_only=True)


def run(
    message: str,
    app: Annotated[str, Option(help=APP_HELP)],
    thread: Thread = None,
    as_of: AsOf = None,
    where: Conditions = None,
    model: Model = None,
    tenant: Tenant = DEFAULT,
    user: User = DEFAULT,
    roles: Roles = None,
    workspace: Location = HERE,
    detach: Detach = False,
    as_json: AsJson = False,
) -> None:
    """Run a turn of your own agent."""
    from loadplan.cli.thread_runner import ThreadRunner
    from loadplan.graphs.app_loader import AppSpec

    if detach and model != (os.environ.get("LOADPLAN_MODEL") or None):
        raise _workers_own("--model")

    app_spec = AppSpec(app=app, folder=str(Path.cwd()), model=model)
    driver = ThreadRunner(
        app_spec, workspace, thread or new_thread_id(), caller_of(tenant, user, roles)
    )
    (driver.detach if detach else driver.drive)(request(message, as_of, where_of(where)), as_json)


def resume(
    thread: str,
    approve: Annotated[bool, Option("--approve", help="Run the waiting action.")] = False,
    reject: Annotated[bool, Option("--reject", help="Go on without it.")] = False,
    edit: Annotated[str | None, Option(help="Run it with these arguments, as JSON.")] = None,
    respond: Annotated[str | None, Option(help="Give the model this in its place.")] = None,
    happened: Annotated[bool, Option("--happened", help="It did take effect.")] = False,
    not_happened: Annotated[bool, Option("--not-happened", help="It did not. Run it.")] = False,
    answer: Annotated[str | None, Option(help="Answer a tool's own question.")] = None,
    message: Annotated[str, Option(help="A reason or a receipt, for the model.")] = "",
    action: Annotated[str, Option(help="The action decided. Needed after a first pause.")] = "",
    checkpoint: Annotated[str | None, Option("--from", help="Fork from this checkpoint.")] = None,
    app: Annotated[str | None, Option(help=f"{APP_HELP} By default the thread's own.")] = None,
    model: Annotated[str | None, Option(help="By default the thread's own.")] = None,
    policy: PolicyFile = None,
    tenant: Tenant = DEFAULT,
    user: User = DEFAULT,
    roles: Roles = None,
    workspace: Location = HERE,
    detach: Detach = False,
    as_json: AsJson = False,
) -> None:
    """Decide a waiting action, go on with a run that failed or was killed, or fork one."""
    from langgraph.types import Command

    from loadplan.cli.thread_runner import ThreadRunner, app_spec_of
    from loadplan.core.access import same_person
    from loadplan.workspace import stores_of

    chosen = {
        "approve": approve,
        "reject": reject,
        "edit": edit is not None,
        "respond": respond is not None,
        "happened": happened,
        "not_happened": not_happened,
        "answer": answer is not None,
    }
    kinds = [kind for kind, given in chosen.items() if given]
    if len(kinds) > 1:
        raise InputError(f"Give one decision, not {' and '.join(kinds)}.")

    if detach and (model or policy):
        raise _workers_own("--model" if model else "--policy")

    given: Command[Any] | None = None
    if answer is not None:
        given = Command(resume=answer)
    elif kinds:
        decision = {"type": kinds[0], "message": respond or message, "action_id": action}
        given = Command(resume={"decisions": [decision | edited(edit)]})

    opened = existing(workspace)
    app_spec = app_spec_of(opened, thread, app, model, policy)
    caller, owner = caller_of(tenant, user, roles), stores_of(opened).threads.get(thread).owner
    if not roles and owner.roles and same_person(caller, owner):
        caller = owner
        complain(f'note: going on with the roles {", ".join(owner.roles)}. --role "" drops them.')
    driver = ThreadRunner(app_spec, workspace, thread, caller, checkpoint)
    (driver.detach if detach else driver.drive)(given, as_json)


def _workers_own(option: str) -> InputError:
    return InputError(f"A queued turn runs with the worker's agent, so {option} cannot change it.")


def new_thread_id() -> str:
    return uuid4().hex[:8]


def request(text: str, as_of: str | None, where: dict[str, Any] | None) -> dict[str, Any]:
    return {"messages": [("user", text)], "as_of": as_of} | ({"where": where} if where else {})


def edited(arguments: str | None) -> dict[str, Any]:
    try:
        return {} if arguments is None else {"edited_action": {"args": json.loads(arguments)}}
    except ValueError as error:
        raise InputError(f"An edit takes a JSON object of arguments: {error}.") from None
