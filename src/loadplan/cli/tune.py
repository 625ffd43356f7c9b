"""`loadplan tune`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from loadplan.cli.eval import MODELS, check_writable
from loadplan.cli.options import HERE, Location, PolicyFile, existing
from loadplan.cli.output import complain, say
from loadplan.core.errors import InputError, needing

if TYPE_CHECKING:
    from loadplan.evals.tuning import Outcome


def tune(
    cases: Annotated[str, Argument(help="A JSONL file of cases.")],
    policy: PolicyFile = None,
    max_tokens: Annotated[
        int | None, Option(min=1, help="The most tokens of evidence. By default the policy's.")
    ] = None,
    trials: Annotated[int, Option(min=1, help="How many settings to try.")] = 20,
    answers: Annotated[
        bool, Option("--answers", help="Score a model's answers, and not only the packets.")
    ] = False,
    model: Annotated[str | None, Option(help=MODELS)] = None,
    out: Annotated[Path, Option(help="The policy to write. Its plot goes beside it.")] = Path(
        "tuned.toml"
    ),
    workspace: Location = HERE,
) -> None:
    """Search for better retrieval and packing keys on half of the cases; confirm on the rest."""
    with needing("tune", "Tuning"):
        from loadplan.evals import tuning
    from loadplan.storage.policy_file import load_policy
    from loadplan.workspace import stores_of

    if (plot := out.with_suffix(".html")) == out:
        raise InputError("--out names the policy. Give it a name such as tuned.toml.")
    for path in (out, plot):
        check_writable(path, inputs=[cases, policy])

    def report(number: int, outcome: "Outcome") -> None:
        name = f"Trial {number} of {trials}" if number else "Your policy"
        complain(f"{name}: {outcome.quality.mean:.1%} with {outcome.tokens:,.0f} tokens")

    with existing(workspace) as opened:
        result = tuning.tune(
            cases,
            stores_of(opened).corpus,
            load_policy(policy),
            model=model,
            answers=answers,
            most_tokens=max_tokens,
            trials=trials,
            report=report,
        )

    out.write_text(result.toml(), encoding="utf-8")
    plot.write_text(result.html(), encoding="utf-8")
    say(result.verdict)
    say(f"It took {result.seconds:,.0f} s. The policy is in {out}, and the plot in {plot}.")
