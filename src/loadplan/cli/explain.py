"""`loadplan explain` and `replay`."""

import json
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from loadplan.cli.options import HERE, AsJson, Location, existing
from loadplan.cli.output import Exit, count, print_json, print_table, say, shorten, text
from loadplan.core.errors import NotFoundError

if TYPE_CHECKING:
    from loadplan.core.packet import Prompt
    from loadplan.storage.stores import Stores
    from loadplan.tracing.calls import Call

Subject = Annotated[
    str | None, Argument(help="A thread, or a manifest's id. By default the latest thread.")
]
Number = Annotated[int | None, Option("--call", help="Only this call; -1 is the last.")]

_NAME_WIDTH = 70
_VERDICTS = {
    "match": "rebuilt byte for byte",
    "mismatch": "DOES NOT MATCH its recorded hash",
    "redacted": "redacted: it held a source that has been erased",
    "not_sent": "was refused and never sent",
}


def explain(
    thread: Subject = None,
    number: Number = None,
    workspace: Location = HERE,
    as_json: AsJson = False,
) -> None:
    """Show, for each model call, what was kept and left out, and why."""
    from loadplan.tracing.calls import names

    stores, thread, chosen = _choose(workspace, thread, number)
    if as_json:
        told = [{**call.plain(), "names": names(stores, call.manifest)} for call in chosen]
        print_json({"thread_id": thread, "calls": told})
        return

    say(f'Thread "{thread}": {count(len(chosen), "model call")}')
    for call in chosen:
        _print_call(call, names(stores, call.manifest))


def replay(
    thread: Subject = None,
    number: Number = None,
    workspace: Location = HERE,
    as_json: AsJson = False,
) -> None:
    """Rebuild requests from their manifests and check their hashes. One call is printed whole."""
    from loadplan.tracing.replay import replay as rebuild

    stores, thread, chosen = _choose(workspace, thread, number)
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
        if len(rebuilt) == 1:
            _print_prompt(rebuilt[0][1].prompt)
        for call, again in rebuilt:
            say(
                f"Call {call.number} ({call.manifest.request_hash[:12]}): {_VERDICTS[again.status]}"
            )

    if any(again.status == "mismatch" for _, again in rebuilt):
        raise typer.Exit(Exit.ERROR)


def _choose(
    workspace: str, name: str | None, number: int | None
) -> "tuple[Stores, str, list[Call]]":
    from loadplan.tracing.calls import calls, locate
    from loadplan.workspace import stores_of

    stores = stores_of(existing(workspace))
    thread, manifest = locate(stores, name)
    every = calls(stores, thread)
    if number is None:
        return stores, thread, [call for call in every if manifest in (None, call.manifest.id)]
    if not 0 < abs(number) <= len(every):
        raise NotFoundError(
            f'Thread "{thread}" has {count(len(every), "call")}, so no call {number}.'
        )
    return stores, thread, [every[number - 1 if number > 0 else number]]


def _print_call(call: "Call", named: dict[str, str]) -> None:
    manifest = call.manifest
    how = "counted" if manifest.exact else "estimated"
    reported = f"; the model reported {call.usage.input_tokens:,}" if call.usage else ""
    purpose = " (summary)" if call.purpose == "summary" else ""
    say(text(f"\nCall {call.number}{purpose}", "bold"), f" · {call.model} · manifest {manifest.id}")
    size = f"{manifest.tokens:,} of {manifest.limit:,} tokens"
    say(f"{size}, {how} with {manifest.tokenizer}{reported}")

    notes = [
        ("By section", ", ".join(f"{name} {tokens}" for name, tokens in manifest.sections.items())),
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
            shorten(named[item.ref], _NAME_WIDTH),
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
            shorten(
                named.get(each.ref) or f"{each.source_id} (version {each.version})", _NAME_WIDTH
            ),
            "",
            _score(each.score),
            each.detail,
        )
        for each in manifest.omissions
    ]
    print_table(["", "Kind", "Item", "Tokens#", "Score#", "Why"], [*kept, *omitted])

    for happening in call.then:
        say(f"→ {happening}")


def _score(score: float | None) -> str:
    return "" if score is None else f"{score:.1f}"


def _print_prompt(prompt: "Prompt") -> None:
    for tool in prompt.tools:
        say(text("tool on offer: ", "bold"), json.dumps(tool["function"], ensure_ascii=False))
    for message in prompt.messages:
        called = [f"{c.name} {json.dumps(c.args, ensure_ascii=False)}" for c in message.calls]
        say(text(f"\n{message.role}:\n", "bold"), message.content or "\n".join(called))
    say("")
