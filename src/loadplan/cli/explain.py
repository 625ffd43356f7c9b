"""`loadplan explain`, `replay` and `retry`: looking into a model call."""

import json
import re
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from loadplan.cli.eval import check_writable
from loadplan.cli.options import APP_HELP, HERE, AsJson, Location, existing, stores_at
from loadplan.cli.output import (
    Exit,
    complain,
    count,
    indented,
    print_json,
    print_table,
    say,
    shorten,
    text,
)
from loadplan.core.errors import InputError, NotFoundError

if TYPE_CHECKING:
    from loadplan.context.agent import Agent
    from loadplan.context.replay import Replay
    from loadplan.core.packet import Prompt
    from loadplan.evals.retry import Attempt, Retry
    from loadplan.storage.stores import Stores
    from loadplan.tracing.calls import ModelCall


Subject = Annotated[
    str | None, Argument(help="A thread, or a manifest's id. By default the latest thread.")
]
Number = Annotated[int | None, Option("--call", help="Only this call; -1 is the last.")]

_NAME_WIDTH = 70
_MOST_IN_FULL = 5
_MOST_LISTED = 20
_FOR_MORE = "--call N shows another, and --all every one."
_PLACE = re.compile(r", (?:line|row)s? [\d-]{1,15}$")
_VERDICTS = {
    "match": "rebuilt byte for byte",
    "mismatch": "DOES NOT MATCH its recorded hash",
    "redacted": "redacted: it held a source that has been erased",
    "not_sent": "was refused and never sent",
}
_WITHOUT = "Leave out this handle, source or tool. May be repeated."


def explain(
    thread: Subject = None,
    number: Number = None,
    every: Annotated[bool, Option("--all", help="Every call of a long thread too.")] = False,
    source: Annotated[str | None, Option(help="Why not this source, or this phrase?")] = None,
    html: Annotated[Path | None, Option(help="Write the thread to this file, to share.")] = None,
    workspace: Location = HERE,
    as_json: AsJson = False,
) -> None:
    """Show, for each model call, what was kept and left out, and why."""
    from loadplan.tracing.calls import calls, numbers_of

    if html and source is not None:
        raise InputError("Give --html or --source, not both.")

    stores, thread, numbers = _choose_calls(workspace, thread, number)
    if html:
        focus = calls(stores, thread, numbers)[0].seq if len(numbers) == 1 else None
        _write_html(stores, thread, focus, html, as_json)
    elif source is not None:
        chosen = calls(stores, thread, numbers if every else numbers[-_MOST_IN_FULL:])
        _explain_source(stores, thread, chosen, source, as_json)
        if len(chosen) < len(numbers):
            complain(f"These are the last {len(chosen)} of {len(numbers):,} calls. {_FOR_MORE}")
    elif as_json:
        print_json({"thread_id": thread, "calls": _as_json(stores, calls(stores, thread, numbers))})
    else:
        say(f'Thread "{thread}": {count(len(numbers_of(stores, thread)), "model call")}')
        _print_calls(stores, thread, numbers, every)


def replay(
    thread: Subject = None,
    number: Number = None,
    workspace: Location = HERE,
    as_json: AsJson = False,
) -> None:
    """Rebuild requests from their manifests and check their hashes. One call is printed whole."""
    from loadplan.context.replay import replay as rebuild
    from loadplan.tracing.calls import calls

    stores, thread, numbers = _choose_calls(workspace, thread, number)
    chosen = calls(stores, thread, numbers)
    rebuilt = [(call, rebuild(call.manifest, stores.contents)) for call in chosen]

    if as_json:
        told = [
            {
                "number": call.number,
                "manifest_id": call.manifest.id,
                "status": again.status,
                "request_hash": call.manifest.request_hash,
                "request": again.prompt.plain(),
            }
            for call, again in rebuilt
        ]
        print_json({"thread_id": thread, "calls": told})
    else:
        _print_replays(rebuilt)

    if any(again.status == "mismatch" for _, again in rebuilt):
        raise typer.Exit(Exit.ERROR)


def _choose_calls(
    workspace: str, name: str | None, number: int | None
) -> "tuple[Stores, str, range]":
    """Return the thread, and the numbers of the calls that are meant."""
    from loadplan.tracing.calls import locate, numbers_of

    stores = stores_at(workspace)
    thread, manifest = locate(stores, name)
    if number is None:
        return stores, thread, numbers_of(stores, thread, manifest)

    every = numbers_of(stores, thread)
    if not 0 < abs(number) <= len(every):
        raise NotFoundError(
            f'Thread "{thread}" has {count(len(every), "call")}, so no call {number}.'
        )
    number = every[number - 1 if number > 0 else number]
    return stores, thread, range(number, number + 1)


def _write_html(stores: "Stores", thread: str, seq: int | None, path: Path, as_json: bool) -> None:
    from loadplan.viewer.export import export

    if path.suffix.lower() not in (".html", ".htm"):
        raise InputError(f'--html takes the file to write, such as run.html, and not "{path}".')

    page = export(stores, thread, seq)
    try:
        path.write_text(page.html, "utf-8", newline="")
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}.") from error

    if as_json:
        print_json({"thread_id": thread, "path": path, "steps": len(page.steps), "of": page.head})
        return
    say(f'Wrote thread "{thread}" to {path}. It holds the texts that the model was shown.')
    if len(page.steps) < page.head:
        held = f"steps {page.steps[0]:,} to {page.steps[-1]:,} of {page.head:,}"
        say(f"It has {held}. With --call N it has those that lead to that call.")


def _explain_source(
    stores: "Stores", thread: str, chosen: "list[ModelCall]", sought: str, as_json: bool
) -> None:
    from loadplan.tracing.why import why

    answers = [(call.number, why(stores, thread, call, sought)) for call in chosen]
    if as_json:
        told = [{"number": n, "findings": [each.plain() for each in found]} for n, found in answers]
        print_json({"thread_id": thread, "source": sought, "calls": told})
        return

    say(f'"{sought}" in thread "{thread}"', "" if answers else ": it has made no model call.")
    for findings, alike in groupby(answers, key=lambda answer: answer[1]):
        first, *others = (number for number, _ in alike)
        say(f"\nCalls {first} to {others[-1]}" if others else f"\nCall {first}", style="bold")
        rows = [
            (
                text(
                    f"{each.verdict} {each.handle}",
                    "green" if each.verdict == "shown" else "yellow",
                ),
                _fitted(each.name),
                _score(each.score),
                each.detail,
            )
            for each in findings
        ]
        print_table(["", "Item", "Score#", "Why"], rows)


def _as_json(stores: "Stores", chosen: "list[ModelCall]") -> list[dict[str, Any]]:
    from loadplan.tracing.calls import calls, names

    return [
        {
            **call.plain(),
            "names": names(stores, call.manifest),
            "subagents": [
                {**each.plain(), "calls": _as_json(stores, calls(stores, each.thread))}
                for each in call.subagents
            ],
        }
        for call in chosen
    ]


def _print_calls(stores: "Stores", thread: str, numbers: range, every: bool) -> None:
    from loadplan.tracing.calls import calls, names, numbers_of

    if len(numbers) > _MOST_IN_FULL and not every:
        _print_list(calls(stores, thread, numbers[-_MOST_LISTED:]))
        numbers = numbers[-1:]

    for call in calls(stores, thread, numbers):
        _print_call(call, names(stores, call.manifest))
        for child in call.subagents:
            with indented():
                own = numbers_of(stores, child.thread)
                about = f' · thread "{child.thread}" · {count(len(own), "recorded request")}'
                say(text(f"\nSub-agent {child.tool}", "bold"), about)
                _print_calls(stores, child.thread, own, every)


def _print_list(listed: "list[ModelCall]") -> None:
    rows = [
        (
            call.number,
            f"{call.manifest.tokens:,}",
            len(call.manifest.items),
            len(call.manifest.omissions),
            shorten("; ".join(call.then), _NAME_WIDTH),
        )
        for call in listed
    ]
    print_table(["Call#", "Tokens#", "Kept#", "Left out#", "Then"], rows)
    say(f"The last call follows in full. {_FOR_MORE}", style="dim")


def _print_call(call: "ModelCall", named: dict[str, str]) -> None:
    manifest = call.manifest
    how = "counted" if manifest.exact else "estimated"
    reported = f"; the model reported {call.usage.input_tokens:,}" if call.usage else ""
    purpose = "" if call.purpose == "step" else f" ({call.purpose})"
    say(text(f"\nCall {call.number}{purpose}", "bold"), f" · {call.model} · manifest {manifest.id}")
    size = f"{manifest.tokens:,} of {manifest.limit:,} tokens"
    say(f"{size}, {how} with {manifest.tokenizer}{reported}")

    notes = [
        ("Budgets", call.budgets),
        (
            "By section",
            ", ".join(f"{name} {tokens}" for name, tokens in call.breakdown.items()),
        ),
        *(("Searched for", shorten(named[query], _NAME_WIDTH)) for query in manifest.queries),
        ("Too large, so it shed", ", ".join(manifest.ladder)),
        ("New prefix", manifest.prefix_break),
        ("Not sent", manifest.refusal),
    ]
    for heading, note in notes:
        if note:
            say(f"{heading}: {note}", style="dim")

    parts = {
        c.ref: f", {c.shown_characters} of {c.characters} characters" for c in manifest.changes
    }
    kept = [
        (
            text(f"kept {item.handle}", "green"),
            item.kind,
            _fitted(named[item.ref]),
            item.tokens,
            _score(item.score),
            item.reason + parts.get(item.ref, ""),
        )
        for item in manifest.items
    ]
    omitted = [
        (
            text(each.reason, "yellow"),
            each.kind,
            _fitted(named.get(each.ref) or f"{each.source_id} (version {each.version})"),
            "",
            _score(each.score),
            each.detail,
        )
        for each in manifest.omissions
    ]
    print_table(["", "Kind", "Item", "Tokens#", "Score#", "Why"], [*kept, *omitted])

    if call.check:
        say(f"→ the check of the reply: {call.check.state}")
        for objection in call.check.objections:
            say(f"    {objection}", style="yellow")
    for happening in call.then:
        say(f"→ {happening}")


def _fitted(name: str) -> str:
    """Shorten a name. A locator keeps its end, which says where to look."""
    line = " ".join(name.split())
    place = _PLACE.search(line)
    end = place[0] if place else ""
    return shorten(line.removesuffix(end), _NAME_WIDTH - len(end)) + end


def _score(score: float | None) -> str:
    return "" if score is None else f"{score:.1f}"


def _print_replays(rebuilt: "list[tuple[ModelCall, Replay]]") -> None:
    if len(rebuilt) == 1:
        _print_prompt(rebuilt[0][1].prompt)

    # A long thread's calls are told in stretches that fared alike.
    is_long = len(rebuilt) > _MOST_LISTED
    for _, alike in groupby(rebuilt, key=lambda each: each[1].status if is_long else each[0].seq):
        (call, again), *others = alike
        which = f"Call {call.number} ({call.manifest.request_hash[:12]})"
        if others:
            which = f"Calls {call.number} to {others[-1][0].number}"
        say(f"{which}: {_VERDICTS[again.status]}")


def _print_prompt(prompt: "Prompt") -> None:
    for tool in prompt.tools:
        say(text("tool on offer: ", "bold"), json.dumps(tool["function"], ensure_ascii=False))
    for message in prompt.messages:
        called = [f"{c.name} {json.dumps(c.args, ensure_ascii=False)}" for c in message.calls]
        thought = [f"(reasoning: {message.reasoning.tokens} tokens)"] if message.reasoning else []
        lines = filter(None, [*thought, message.content, *called])
        say(text(f"\n{message.role}:\n", "bold"), "\n".join(lines))
    say("")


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

    stores, thread, numbers = _choose_calls(workspace, thread, number)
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
        _print_retry(retried)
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


def _print_retry(retried: "Retry") -> None:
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
