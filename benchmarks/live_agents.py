"""The two agents that `live.py` compares, and the file tools of the stock one."""

import json
import re
from collections.abc import Callable, Sequence
from fnmatch import fnmatch
from pathlib import Path

from langchain.agents import create_agent
from langchain.agents.middleware import ModelCallLimitMiddleware, SummarizationMiddleware
from langchain_core.tools import StructuredTool, ToolException
from langchain_core.utils.function_calling import convert_to_openai_tool
from langgraph.checkpoint.memory import InMemorySaver
from live_meter import count_tokens, written

from loadplan import action, create_context_agent

COLLECTIONS = ("peps", "site_policy")
DOCUMENTS_PROMPT = (
    "You answer questions about a set of documents: Python Enhancement Proposals and GitHub's site "
    "policies. Answer from these documents alone, and say so if they do not hold the answer."
)
FILES_PROMPT = (
    " They are files in peps/, named like peps/pep-0008.rst, and in site_policy/. Search and read "
    "them with your tools, several calls at once where you can, and name the files that you used."
)

MOST_CALLS = 50
"""Model calls in a turn, as under Loadplan's default policy."""
MOST_MATCHES = 100
AROUND_A_MATCH = 300
"""Characters. A line of Markdown can be a whole paragraph."""


def loadplan_agent(model, prompt: str, limit: int | None, workspace, reads=(), writes=()):
    tools = [*(action(read, effect="read") for read in reads), *map(action, writes)]
    policy = {"budget": {"max_input_tokens": limit}} if limit else None
    return create_context_agent(
        model, tools, system_prompt=prompt, workspace=workspace, policy=policy
    )


def stock_agent(model, prompt: str, limit: int | None, functions: Sequence[Callable]):
    tools = [StructuredTool.from_function(each, handle_tool_error=True) for each in functions]
    middleware = [ModelCallLimitMiddleware(run_limit=MOST_CALLS)]
    if limit:
        schemas = json.dumps([convert_to_openai_tool(tool) for tool in tools])
        middleware.append(summariser(model, room=limit - count_tokens(schemas + prompt)))
    return create_agent(
        model, tools, system_prompt=prompt, middleware=middleware, checkpointer=InMemorySaver()
    )


def summariser(model, room: int) -> SummarizationMiddleware:
    """Summarise as late as the limit allows, from the whole history, and keep its newest half."""
    return SummarizationMiddleware(
        model,
        trigger=("tokens", room),
        keep=("tokens", room // 2),
        token_counter=lambda messages: count_tokens(written(messages)),
        trim_tokens_to_summarize=None,
    )


def file_tools(data: Path) -> list[Callable]:
    paths = sorted(path for name in COLLECTIONS for path in (data / name).rglob("*"))
    files = {
        path.relative_to(data).as_posix(): path.read_text(encoding="utf-8").splitlines()
        for path in paths
        if path.is_file()
    }

    def under(path: str) -> list[str]:
        pattern = path.lstrip("./") + "*"
        if names := [name for name in files if fnmatch(name, pattern)]:
            return names
        raise ToolException(f'No file matches "{path}".')

    def ls(path: str = "") -> str:
        """List the files under a folder, or those that match a glob, with their lengths."""
        return "\n".join(f"{name} ({len(files[name])} lines)" for name in under(path))

    def grep(pattern: str, path: str = "", context: int = 0) -> str:
        """Find a regular expression, ignoring case, in all files or in a folder, file or glob.

        Gives file:line:text for each matching line, and `context` lines on either side.
        """
        try:
            wanted = re.compile(pattern, re.IGNORECASE)
        except re.error as error:
            raise ToolException(f"Bad pattern: {error}.") from error

        matches = [
            (name, index)
            for name in under(path)
            for index, line in enumerate(files[name])
            if wanted.search(line)
        ]
        shown = {
            (name, near): excerpt(files[name][near], wanted)
            for name, index in matches[:MOST_MATCHES]
            for near in range(max(index - context, 0), min(index + context + 1, len(files[name])))
        }
        heading = f"{len(matches)} lines match."
        if len(matches) > MOST_MATCHES:
            heading += f" These are the first {MOST_MATCHES}."
        rows = [f"{name}:{index + 1}:{text}" for (name, index), text in shown.items() if text]
        return "\n".join([heading, *rows])

    def read_file(path: str, offset: int = 1, limit: int = 400) -> str:
        """Read up to `limit` lines of a file, from line number `offset`."""
        if path not in files:
            raise ToolException(f'There is no file "{path}".')

        start = max(offset, 1) - 1
        lines = files[path][start : start + limit]
        heading = f"Lines {start + 1} to {start + len(lines)} of {len(files[path])}:"
        return "\n".join([heading, *lines])

    return [ls, grep, read_file]


def excerpt(line: str, wanted: re.Pattern) -> str:
    match = wanted.search(line)
    start = max(match.start() - AROUND_A_MATCH, 0) if match else 0
    end = start + 2 * AROUND_A_MATCH
    return ("..." if start else "") + line[start:end] + ("..." if end < len(line) else "")
