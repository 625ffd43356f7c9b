"""Says what to install when a feature needs a package that is not there."""

from collections.abc import Iterator
from contextlib import contextmanager

from loadplan.core.errors import InputError, LoadplanError


@contextmanager
def needing(extra: str, what: str, kind: type[LoadplanError] = InputError) -> Iterator[None]:
    """Turn a failed import into an error that names the packages of an extra."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise kind(
            f"{what} needs {error.name}, which is not installed. {how_to_add(extra)}"
        ) from error


def how_to_add(extra: str) -> str:
    """Return the command that installs an extra. It names packages, so it needs no checkout."""
    from importlib.metadata import distributions

    installed = [*distributions(name="loadplan-slim"), *distributions(name="loadplan")]
    listed = (each.partition(";") for own in installed[:1] for each in own.requires or ())
    packages = [f'"{name.strip()}"' for name, _, marker in listed if f"'{extra}'" in marker]
    return f"Run: pip install {' '.join(packages)}" if packages else "Install Loadplan again."
