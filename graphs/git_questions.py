"""Answers questions about a git repository, through the real `mcp-server-git`.

    loadplan run --app graphs/git_questions.py:build --model mistral:mistral-large-latest "..."

The repository is the one in GIT_REPOSITORY, or else the current folder.
"""

import os
import sys
from pathlib import Path
from typing import Any

from loadplan import create_context_agent

# Commit messages are anybody's text, so the server's tools that write are not taken at all.
READS = ["git_status", "git_log", "git_show", "git_diff", "git_branch"]


def build(model: Any = None, workspace: Any = None, repository: str | None = None) -> Any:
    folder = Path(repository or os.environ.get("GIT_REPOSITORY", ".")).resolve()
    server = {
        "command": sys.executable,
        "args": ["-m", "mcp_server_git", "--repository", str(folder)],
        "tools": READS,
    }
    return create_context_agent(
        model,
        system_prompt=f"You answer questions about the git repository at {folder}.",
        workspace=workspace,
        policy={"tools": {"mcp": {"git": server}, "effects": dict.fromkeys(READS, "read")}},
    )
