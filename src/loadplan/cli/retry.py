"""`loadplan retry`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from loadplan.cli.eval import check_writable
from loadplan.cli.explain import Subject, choose_calls
from loadplan.cli.options import HERE, AsJson, Location, existing
from loadplan.cli.output import complain, print_json, print_table, say, shorten, text
from loadplan.cli.running import APP_HELP
from loadplan.core.errors import InputError, NotFoundError

if TYPE_CHECKING:
    from loadplan.context.agent import Agent
    from loadplan.evals.retry import Attempt, Retry
    from loadplan.storage.stores import Stores

_NAME_WIDTH = 70
_WITHOUT = "Leave out this handle, source or tool. May be repeated."


def retry(
    thread: Subject = None,
    number: Annotated[int | None, Option("--call", help="By default the last.")] = None,
    model: Annotated[str | None, Option(help="Another model.")] = None,
    policy: Annotated[str | None, Option(help="A TOML file of keys to change.")] = None,
    system_prompt: Annotated[str | None, Option(help="Another system prompt.")] = None,
    without: Annotated[list[str] | None, Option(help=_WITHOUT)] = None,
    save: Annotated[Path | None, Option(help="Add the result to this file of eval cases.")] = None,
    app: Annotated[str | None, Option(help=f"{APP_HELP} By default the thread's own.")] = None,
    workspace: Location = HERE,
    as_json: AsJson = False,
) -> None:
    """Make a model call again with something changed, and compare. No tool runs."""
    from loadplan.evals.retry import Changes, case_from
    from loadplan.evals.retry import retry as try_again
    from loadplan.storage.policy_file import load_policy
    from loadplan.tracing.calls import calls

    stores, thread, numbers = choose_calls(workspace, thread, number)
    if not numbers:
        raise NotFoundError(f'Thread "{thread}" has made no model call.')
    if save:
        check_writable(save, inputs=[policy])

    tables = load_policy(policy).model_dump(exclude_unset=True)
    changes = Changes(model, tables, system_prompt, without or ())
    [call] = calls(stores, thread, numbers[-1:])
    agent = _app(stores, workspace, thread, app, model)
    retried = try_again(stores, thread, call.seq, changes, agent)

    if as_json:
        print_json({"thread_id": thread, **retried.plain()})
    else:
        _print(retried)
    for note in retried.notes:
        complain(f"note: {note}")
    if save:
        _append(save, case_from(stores, thread, retried))


def _app(
    stores: "Stores", workspace: str, thread: str, app: str | None, model: str | None
) -> "Agent | None":
    from loadplan.cli.thread_runner import app_spec_of
    from loadplan.graphs.app_loader import build
    from loadplan.graphs.guarded_graph import agent_of

    top = stores.threads.get(stores.ledger.root_of(thread))
    if not (top.app or app):
        return None
    return agent_of(build(app_spec_of(existing(workspace), top.id, app, model, None), workspace))


def _append(path: Path, case: dict[str, Any] | None) -> None:
    if case is None:
        raise InputError(
            "The new reply neither answers nor calls a tool of yours. It was not saved."
        )
    earlier = path.read_bytes() if path.exists() else b""
    if earlier.lstrip().startswith(b"["):
        raise InputError(f"{path} is a JSON array. Name a file with one case on each line.")

    opening = "" if earlier.endswith(b"\n") or not earlier else "\n"
    with path.open("a", encoding="utf-8") as file:
        file.write(f"{opening}{json.dumps(case, ensure_ascii=False)}\n")
    complain(f'Added the case "{case["case_id"]}" to {path}.')


def _print(retried: "Retry") -> None:
    from loadplan.tracing.calls import name_of

    sides = (retried.before, retried.after)
    say(text(f"Call {retried.before.call.number}", "bold"), ", made again")
    if retried.changed:
        say(f"Settings that differ: {', '.join(retried.changed)}", style="dim")

    names = {item.ref: name_of(item) for side in sides for item in side.items}
    kept = [{each.ref: each.tokens for each in side.call.manifest.items} for side in sides]
    rows: list[list[object]] = [
        [shorten(name, _NAME_WIDTH), *(each.get(ref, text("-", "yellow")) for each in kept)]
        for ref, name in names.items()
    ]
    rows.append(["whole request", *(side.call.manifest.tokens for side in sides)])
    print_table(["Item", "Tokens before#", "Tokens now#"], rows)

    say()
    parts = {"model": _model, "reply": _reply, "verdict": _verdict}
    print_table(["", "Before", "Now"], [[name, *map(part, sides)] for name, part in parts.items()])


def _model(side: "Attempt") -> str:
    cost = f", cost {side.call.cost:g}" if side.call.cost else ""
    return f"{side.call.model}, {side.call.seconds:.1f} s{cost}"


def _reply(side: "Attempt") -> str:
    called = [f"{c.name} {json.dumps(c.args, ensure_ascii=False)}" for c in side.tool_calls]
    check, said = side.call.check, side.reply
    if check and check.answer and check.state != "failed":
        said = check.answer.answer or check.answer.reason
    return "\n".join(filter(None, [side.call.manifest.refusal, said, *called]))


def _verdict(side: "Attempt") -> str:
    if (check := side.call.check) is None:
        return "not checked"
    status = check.answer.status if check.answer else "sent back"
    return "\n".join([f"{check.state}; {status}", *check.objections])
