"""The `loadplan` commands that go on with a thread, with every option that they need."""

import shlex

from loadplan.core.access import Caller

_DEFAULT = "default"


def resume_command(thread: str, location: str, caller: Caller, app: str = "") -> str:
    options = [("--workspace", location), ("--app", app), *caller_options(caller)]
    words = [word for option in options if option[1] for word in option]
    return shlex.join(["loadplan", "resume", thread, *words])


def caller_options(caller: Caller) -> list[tuple[str, str]]:
    named = [("--tenant", caller.tenant), ("--user", caller.user)]
    return [
        *(each for each in named if each[1] != _DEFAULT),
        *(("--role", r) for r in caller.roles),
    ]
