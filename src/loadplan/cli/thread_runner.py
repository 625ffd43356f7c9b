"""Runs one thread from the command line, and says how it ended and what to type next."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby, takewhile
from operator import itemgetter
from pathlib import Path
from typing import Any

import typer
from langchain_core.runnables import RunnableConfig
from langgraph.types import Interrupt, StreamMode

from loadplan.cli.options import HERE, app_here, is_from_environment
from loadplan.cli.output import (
    STYLES,
    Exit,
    complain,
    count,
    print_json,
    say,
    shorten,
    text,
)
from loadplan.core.access import Caller
from loadplan.core.errors import InputError, OutageError
from loadplan.graphs.app_loader import AppSpec, build
from loadplan.graphs.guarded_graph import agent_of
from loadplan.graphs.run_guard import built_from, owner_of
from loadplan.tracing.threads import approver_of, command_line
from loadplan.workspace import Workspace, stores_of

_INTERRUPTED = 130


def app_spec_of(
    workspace: Workspace, thread: str, app: str | None, model: str | None, policy: str | None
) -> AppSpec:
    """Return how the thread's agent was built, with what the operator changes."""
    saved = stores_of(workspace).threads.get(thread).app
    if not saved and not app:
        raise InputError(f'Thread "{thread}" was begun from Python. Name its agent with --app.')

    app_spec = AppSpec.model_validate_json(saved) if saved else AppSpec()
    if app:
        app_spec = app_here(app, app_spec.model)
    if policy and app_spec.app:
        raise InputError("An app sets its own policy, so --policy cannot change it.")
    if policy:
        app_spec = app_spec.replace(policy=str(Path(policy).absolute()))
    return app_spec.replace(model=model or app_spec.model)


def _print_replies(messages: list[Any]) -> None:
    turn = takewhile(lambda message: message.type != "human", reversed(messages))
    replies = [each.text for each in turn if each.type == "ai" and not each.tool_calls]
    say("\n\n".join(replies[::-1]), "\n")


class ThreadRunner:
    def __init__(
        self,
        app_spec: AppSpec,
        workspace: str,
        thread: str,
        caller: Caller,
        checkpoint: str | None = None,
    ) -> None:
        self._from_environment = is_from_environment(workspace)
        self._app_spec = app_spec
        self._graph = build(app_spec, workspace)
        self._stores = agent_of(self._graph).stores
        self._thread = thread
        self._caller = caller

        fork = {"checkpoint_id": checkpoint} if checkpoint else {}
        self._config = RunnableConfig(configurable={"thread_id": thread, **fork})
        self._is_fork = bool(checkpoint)

    def warn_of_no_documents(self) -> None:
        tenant = self._caller.tenant
        if not self._stores.corpus.has_documents(tenant):
            complain(f'note: tenant "{tenant}" has no documents. Ingest some, or pass --tenant.')

    def drive(self, given: Any, as_json: bool, contract_only: bool = False) -> None:
        self._warn_of_a_replaced_pause(given)
        with self._running():
            out = self._graph.invoke(given, self._config, context=self._caller)
        pauses = [pause.value for pause in out.get("__interrupt__", ())]
        answer = out.get("structured_response")
        status = "paused" if pauses or not answer else answer["status"]

        if as_json:
            whole = {"thread_id": self._thread, "status": status, "structured_response": answer}
            print_json(answer if contract_only else {**whole, "pauses": pauses})
        elif status == "paused" or not answer:
            for pause in pauses:
                self.print_pause(pause)
                self._print_how_to_decide(pause)
        else:
            _print_replies(out["messages"])
            self._print_sources(answer)
        raise typer.Exit(Exit.OK if status == "answered" else Exit[status.upper()])

    def detach(self, given: Any, as_json: bool) -> None:
        from loadplan.workers import submit

        self._warn_of_a_replaced_pause(given)
        built_from.set(self._app_spec.model_dump_json(exclude_defaults=True))
        submit(self._graph, given, self._config, context=self._caller)
        if as_json:
            print_json({"thread_id": self._thread, "status": "queued"})
        else:
            say(text("queued", STYLES["queued"]), f" · follow: {self.command('threads show')}")

    def stream(self, given: Any) -> list[Interrupt]:
        """Print a turn's replies once they are checked, and return what it waits for."""
        answer, messages = None, []
        modes: list[StreamMode] = ["custom", "values"]
        with self._running():
            for mode, data in self._graph.stream(
                given, self._config, context=self._caller, stream_mode=modes
            ):
                if mode == "values":
                    answer = data.get("structured_response")
                    messages = data.get("messages", [])
                elif isinstance(data, dict) and data.get("type") == "verdict" and data["failed"]:
                    say(f"(a draft did not pass: {', '.join(data['failed'])})", style="dim")

        if not (pauses := self.pauses()) and answer:
            _print_replies(messages)
            self._print_sources(answer)
        return pauses

    def pauses(self) -> list[Interrupt]:
        """Return what the caller's own thread waits for."""
        owner_of(self._stores, self._thread, self._caller, True)
        return list(self._graph.get_state(self._config).interrupts)

    def _warn_of_a_replaced_pause(self, given: Any) -> None:
        is_fork = self._is_fork and given is None
        if is_fork and self._stores.threads.get(self._thread).status == "paused":
            complain("warning: a pause waits on this thread. The fork replaces it, undecided.")

    @contextmanager
    def _running(self) -> Iterator[None]:
        built_from.set(self._app_spec.model_dump_json(exclude_defaults=True))
        try:
            yield
        except OutageError as error:
            raise OutageError(f"{error} To go on: {self.command('resume')}") from error
        except KeyboardInterrupt:
            complain(f"Stopped. To go on: {self.command('resume')}")
            raise typer.Exit(_INTERRUPTED) from None

    def _print_sources(self, answer: dict[str, Any]) -> None:
        for _, run in groupby(answer["citations"], key=itemgetter("handle", "locator")):
            first, *more = run
            version = f" (version {first['version']})" if first["version"] else ""
            say(text(f"[{first['handle']}] ", "bold"), first["locator"], version)
            for citation in (first, *more):
                say(f'     "{" ".join(citation["quote"].split())}"', style="dim")

        verdicts = [claim["verdict"] for claim in answer.get("claims", ())]
        for claim in (each for each in answer.get("claims", ()) if each["verdict"] == "failed"):
            say(text("failed: ", "red"), shorten(claim["text"], 200))
        if doubted := verdicts.count("unverified"):
            say(text("unverified: ", "yellow"), f"{doubted} of {count(len(verdicts), 'claim')}")
        if removed := answer.get("removed"):
            checks = ", ".join(dict.fromkeys(removed))
            say(text("removed: ", "red"), f"{count(len(removed), 'sentence')} ({checks})")

        status = text(answer["status"], STYLES[answer["status"]])
        say(
            "\n" if answer["citations"] or doubted or removed else "",
            status,
            " · asks you" if answer.get("asks_user") else "",
            text(f" · why: {self.command('explain')}", "dim"),
        )

    def print_pause(self, pause: Any) -> None:
        if not isinstance(pause, dict) or "action_requests" not in pause:
            say(text("paused", STYLES["paused"]), f" by the app: {json.dumps(pause, default=str)}")
            return

        request = pause["action_requests"][0]
        say(text("paused", STYLES["paused"]), f": {request['description']}")
        for name, value in request["args"].items():
            say(f"  {name} = {json.dumps(value, ensure_ascii=False)}")
            for origin in request.get("origins", ()):
                if origin["argument"] == name:
                    line = f"    {shorten(origin['value'], 60)}: {origin['description']}"
                    say(line, style="yellow" if origin["suspect"] else "dim")

    def _print_how_to_decide(self, pause: Any) -> None:
        if not isinstance(pause, dict) or "action_requests" not in pause:
            say(f"\nTo answer: {self.command('resume')} --answer TEXT", style="dim")
            return
        request = pause["action_requests"][0]
        first, *others = (
            f"--{kind.replace('_', '-')}"
            for kind in pause["review_configs"][0]["allowed_decisions"]
        )
        approver = approver_of(self._stores.threads.get(self._thread), self._caller)
        command = f"{self.command('resume', approver)} --action {request['action_id']} {first}"
        say(f"\nTo decide: {command}\nIn place of {first}: {', '.join(others)}", style="dim")

    def command(self, name: str, caller: Caller | None = None) -> str:
        """Return the command of this name for the thread, with every option that it needs."""
        location, spec = self._stores.location, self._app_spec
        is_implied = location == str(Path(HERE).absolute()) or self._from_environment
        workspace = None if is_implied else location.removeprefix(f"{Path.cwd()}/")

        caller = (caller or self._caller) if name in ("resume", "chat") else None
        if name != "chat":
            return command_line(*name.split(), self._thread, workspace=workspace, caller=caller)
        agent = {"app": spec.app, "model": spec.model, "policy": spec.policy}
        return command_line(name, thread=self._thread, **agent, workspace=workspace, caller=caller)
