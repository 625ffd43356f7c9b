"""Imported by the fork server alone. One whole turn loads all that its children will need."""

import gc
from pathlib import Path
from tempfile import TemporaryDirectory

from loadplan import Workspace
from tests.durability.till import REQUEST, Till

with TemporaryDirectory() as folder, Workspace(folder) as workspace:
    till = Till(folder, Path(folder, "book"))
    till.finish(till.agent(workspace), REQUEST)
gc.freeze()
