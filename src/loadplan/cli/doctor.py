"""`loadplan doctor`."""

import typer

from loadplan.cli.options import AsJson, Model, PolicyFile
from loadplan.cli.output import Exit, print_json, say, text

_STYLES = {"ok": "green", "note": "yellow", "failed": "red"}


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
            say(text(f"{each.result:<7}", _STYLES[each.result]), f"{each.check}: {each.detail}")
    if failed:
        raise typer.Exit(Exit.ERROR)
