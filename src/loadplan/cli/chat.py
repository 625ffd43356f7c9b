"""`loadplan chat`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from loadplan.cli.options import (
    DEFAULT,
    HERE,
    Conditions,
    Location,
    Model,
    PolicyFile,
    Roles,
    Tenant,
    User,
    caller_of,
    where_of,
)
from loadplan.cli.output import complain, say
from loadplan.cli.running import APP_HELP, AsOf, Thread, edited, new_thread_id, request
from loadplan.core.errors import InputError, LoadplanError

if TYPE_CHECKING:
    from loadplan.cli.thread_runner import ThreadRunner

_FURTHER_QUESTIONS = {"edit": "Arguments, as JSON", "respond": "Reply", "reject": "Reason"}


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
    from loadplan.cli.thread_runner import ThreadRunner
    from loadplan.graphs.app_loader import AppSpec

    if app and policy:
        raise InputError("An app sets its own policy, so --policy cannot change it.")
    narrowed, caller = where_of(where), caller_of(tenant, user, roles)
    app_spec = AppSpec(app=app, folder=str(Path.cwd()), model=model, policy=policy)
    runner = ThreadRunner(app_spec, workspace, thread or new_thread_id(), caller)
    if not app:
        runner.warn_of_no_documents()

    try:
        _decide(runner, runner.pauses() if thread else [])
        while True:
            if message := input("\n> ").strip():
                _decide(runner, _turn(runner, request(message, as_of, narrowed)))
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
            return {"type": kind} | (edited(said) if kind == "edit" else {"message": said})
    return None
