"""The `loadplan` commands that go on with a thread, with every option that they need."""

import getpass
import shlex

from loadplan.core.access import Caller, same_person
from loadplan.storage.threads import Thread

_DEFAULT = "default"


def resume_command(thread: str, location: str, caller: Caller, app: str = "") -> str:
    options = [("--workspace", location), ("--app", app), *caller_options(caller)]
    words = [word for option in options if option[1] for word in option]
    return shlex.join(["loadplan", "resume", thread, *words])


def approver_of(thread: Thread, caller: Caller) -> Caller:
    """Return the caller if they may approve what waits, or else this user with a role that may."""
    approvers, owner = thread.approvers, thread.owner
    if not (approvers and approvers.roles) or approvers.include(caller):
        return caller
    if approvers.owner and same_person(caller, owner):
        return caller

    approver = Caller(owner.tenant, getpass.getuser(), approvers.roles[:1])
    # An owner's roles are replaced by those that they give.
    kept = owner.roles if same_person(approver, owner) else ()
    return Caller(approver.tenant, approver.user, [*approver.roles, *kept])


def caller_options(caller: Caller) -> list[tuple[str, str]]:
    named = [("--tenant", caller.tenant), ("--user", caller.user)]
    return [
        *(each for each in named if each[1] != _DEFAULT),
        *(("--role", r) for r in caller.roles),
    ]
