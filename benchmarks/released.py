"""Runs part of a benchmark in a process of its own, on this checkout or on a released one."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

HERE = Path(__file__).parents[1]


def checkouts(released: Path | None) -> dict[str, Path]:
    if released and not (released / "src/loadplan").is_dir():
        sys.exit(f"{released} is not a checkout of Loadplan.")
    return {"Loadplan": HERE} | ({"Released": released.resolve()} if released else {})


def run_on(checkout: Path, script: str, *arguments: object) -> Any:
    """Run a script that prints JSON, with `loadplan` imported from a checkout."""
    environment = os.environ | {"PYTHONPATH": str(checkout / "src")}
    command = [sys.executable, script, *map(str, arguments)]
    done = subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE)
    return json.loads(done.stdout)
