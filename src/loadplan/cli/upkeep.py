"""`loadplan check`, `backup`, `copy`, `doctor` and `prefetch`: looking after an installation."""

from typing import Annotated

import typer
from typer import Argument, Option

from loadplan.cli.options import (
    HERE,
    AsJson,
    Location,
    Model,
    PolicyFile,
    existing,
)
from loadplan.cli.output import Exit, count, print_json, report, say, text
from loadplan.core.errors import InputError

_RESULT_STYLES = {"ok": "green", "note": "yellow", "failed": "red"}


def check(
    repair: Annotated[bool, Option("--repair", help="First rebuild the text index.")] = False,
    workspace: Location = HERE,
    as_json: AsJson = False,
) -> None:
    """Check that the workspace's files are sound, and that its indexes match its documents."""
    problems = existing(workspace).check(repair=repair)
    said = "\n".join(problems) or "The workspace is sound."
    report({"ok": not problems, "problems": problems}, said, as_json)
    if problems:
        raise typer.Exit(Exit.ERROR)


def backup(
    target: Annotated[str, Argument(help="A new folder.")],
    workspace: Location = HERE,
    as_json: AsJson = False,
) -> None:
    """Copy the workspace, even while it is in use. The copy is a workspace itself."""
    existing(workspace).backup(target)
    said = f"Copied to {target}. To use the copy, name it with --workspace."
    report({"backup": target}, said, as_json)


def copy(
    url: Annotated[str, Argument(help="A blank database, as postgresql://...")],
    workspace: Location = HERE,
    as_json: AsJson = False,
) -> None:
    """Copy a folder workspace into PostgreSQL. Its paused threads can be resumed there."""
    from loadplan.workspace import Workspace, stores_of

    if "://" in workspace or "://" not in url:
        raise InputError(
            "Copy a folder to a URL: loadplan copy --workspace FOLDER postgresql://..."
        )

    with existing(workspace) as source, Workspace(url) as target:
        from loadplan.storage.postgres import copying

        copied = copying.copy(stores_of(source), stores_of(target))

    said = (
        f"Copied {count(copied['threads'], 'thread')} and {count(copied['sources'], 'source')} "
        f"to {stores_of(target).location}. Stop using the folder: an action that is approved "
        "in both would take effect twice."
    )
    report(copied, said, as_json)


def doctor(model: Model = None, policy: PolicyFile = None, as_json: AsJson = False) -> None:
    """Make one small call to a model, and check its key, window, tool calls and reasoning."""
    from loadplan.local.choose import choose_model
    from loadplan.models.diagnosis import examine
    from loadplan.storage.policy_file import load_policy

    rules = load_policy(policy)
    findings = examine(lambda: choose_model(model, rules.budget.tokenizer, rules.model), rules)
    failed = any(each.result == "failed" for each in findings)

    if as_json:
        print_json({"ok": not failed, "checks": [each.plain() for each in findings]})
    else:
        for each in findings:
            say(
                text(f"{each.result:<7}", _RESULT_STYLES[each.result]),
                f"{each.check}: {each.detail}",
            )
    if failed:
        raise typer.Exit(Exit.ERROR)


def prefetch(
    model: Model = None,
    policy: PolicyFile = None,
    embedder: Annotated[str | None, Option(help="The one that you give to `ingest`.")] = None,
) -> None:
    """Download and prepare the local models that a policy needs, to run with no network."""
    from loadplan.local.prefetch import prefetch_models
    from loadplan.storage.policy_file import load_policy

    for each in prefetch_models(load_policy(policy), model or "reader", embedder):
        say(f"ready: {each}")
