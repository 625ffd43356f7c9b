"""`loadplan prefetch`."""

from typing import Annotated

from typer import Option

from loadplan.cli.options import Model, PolicyFile
from loadplan.cli.output import say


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
