"""`loadplan ask`, `run`, `resume` and `chat`: running a turn."""

import json
import os
from typing import TYPE_CHECKING, Annotated, Any
from uuid import uuid4

from typer import Option

from loadplan.cli.options import (
    APP_HELP,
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
    app_here,
    caller_of,
    existing,
    where_of,
)
from loadplan.cli.output import complain, say
from loadplan.core.errors import InputError, LoadplanError

if TYPE_CHECKING:
    from loadplan.cli.thread_runner import ThreadRunner
    from loadplan.core.access import Caller
    from loadplan.graphs.app_loader import AppSpec


Thread = Annotated[str | None, Option(help="The thread to go on with. By default a new one.")]
AsOf = Annotated[str | None, Option(help="Use the sources that were valid on this date.")]
Detach = Annotated[bool, Option("--detach", help="Queue it for a worker, and return at once.")]

_FURTHER_QUESTIONS = {"edit": "Arguments, as JSON", "respond": "Reply", "reject": "Reason"}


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
    caller = caller_of(tenant, user, roles)
    runner = _runner(app_here(None, model, policy), workspace, thread, caller)
    runner.warn_of_no_documents()
    runner.drive(_request(question, as_of, where_of(where)), as_json, contract_only=True)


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
    if detach and model != (os.environ.get("LOADPLAN_MODEL") or None):
        raise _workers_own("--model")

    runner = _runner(app_here(app, model), workspace, thread, caller_of(tenant, user, roles))
    (runner.detach if detach else runner.drive)(_request(message, as_of, where_of(where)), as_json)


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
        given = Command(resume={"decisions": [decision | _edited(edit)]})

    opened = existing(workspace)
    app_spec = app_spec_of(opened, thread, app, model, policy)
    caller, owner = caller_of(tenant, user, roles), stores_of(opened).threads.get(thread).owner
    if not roles and owner.roles and same_person(caller, owner):
        caller = owner
        complain(f'note: going on with the roles {", ".join(owner.roles)}. --role "" drops them.')
    runner = ThreadRunner(app_spec, workspace, thread, caller, checkpoint)
    (runner.detach if detach else runner.drive)(given, as_json)


def _workers_own(option: str) -> InputError:
    return InputError(f"A queued turn runs with the worker's agent, so {option} cannot change it.")


def _runner(app: "AppSpec", workspace: str, thread: str | None, caller: "Caller") -> "ThreadRunner":
    from loadplan.cli.thread_runner import ThreadRunner

    return ThreadRunner(app, workspace, thread or uuid4().hex[:8], caller)


def _request(text: str, as_of: str | None, where: dict[str, Any] | None) -> dict[str, Any]:
    return {"messages": [("user", text)], "as_of": as_of} | ({"where": where} if where else {})


def _edited(arguments: str | None) -> dict[str, Any]:
    try:
        return {} if arguments is None else {"edited_action": {"args": json.loads(arguments)}}
    except ValueError as error:
        raise InputError(f"An edit takes a JSON object of arguments: {error}.") from None


def chat(
    app: Annotated[str | None, Option(help=APP_HELP)] = None,
    thread: Thread = None,
    as_of: AsOf = None,
    where: Conditions = None,
    model: Model = None,
    policy: PolicyFile = None,
    tenant: Tenant = DEFAULT,
    user: User = DEFAULT,
    roles: Roles = None,
    workspace: Location = HERE,
) -> None:
    """Talk with the documents, or with your own agent. End with Ctrl-D."""
    if app and policy:
        raise InputError("An app sets its own policy, so --policy cannot change it.")
    narrowed, caller = where_of(where), caller_of(tenant, user, roles)
    runner = _runner(app_here(app, model, policy), workspace, thread, caller)
    if not app:
        runner.warn_of_no_documents()

    try:
        _decide(runner, runner.pauses() if thread else [])
        while True:
            if message := input("\n> ").strip():
                _decide(runner, _turn(runner, _request(message, as_of, narrowed)))
    except (EOFError, KeyboardInterrupt):
        say(f"\nTo go on: {runner.command('chat')}", style="dim")


def _turn(runner: "ThreadRunner", given: Any) -> list[Any]:
    """Return what the turn waits for. An error ends the turn, and not the chat."""
    try:
        return runner.stream(given)
    except LoadplanError as error:
        complain(f"error: {error}")
        return []


def _decide(runner: "ThreadRunner", pauses: list[Any]) -> None:
    from langgraph.types import Command

    while pauses:
        pause = pauses[0]
        runner.print_pause(pause.value)
        is_action = isinstance(pause.value, dict) and "action_requests" in pause.value
        try:
            answer = _decision(pause.value) if is_action else input("Your answer: ")
            pauses = runner.stream(Command(resume={pause.id: answer})) if answer else []
        except LoadplanError as error:
            complain(f"error: {error}")
            pauses = runner.pauses()


def _decision(pause: dict[str, Any]) -> dict[str, Any] | None:
    """Ask for a decision. Return None for an empty line, which leaves the action waiting."""
    allowed = pause["review_configs"][0]["allowed_decisions"]
    while typed := input(f"{', '.join(allowed)}, or Enter to leave it waiting: ").strip().lower():
        if len(kinds := [kind for kind in allowed if kind.startswith(typed)]) == 1:
            [kind] = kinds
            said = input(f"{_FURTHER_QUESTIONS[kind]}: ") if kind in _FURTHER_QUESTIONS else ""
            return {"type": kind} | (_edited(said) if kind == "edit" else {"message": said})
    return None
