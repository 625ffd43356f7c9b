"""Errors with stable codes. A message names the thing, the cause and the next step."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches


class LoadplanError(Exception):
    """Anything that Loadplan raises on purpose. `code` is stable; the message is for people."""

    code = "error"


class InputError(LoadplanError):
    """A path, document, message or argument cannot be used."""

    code = "bad_input"


class PolicyError(LoadplanError):
    """A policy or a tool declaration is wrong."""

    code = "bad_policy"


class WiringError(LoadplanError):
    """A graph's nodes or edges would break a guarantee."""

    code = "bad_wiring"


class NotFoundError(LoadplanError):
    """No such thread, source, checkpoint or manifest."""

    code = "not_found"


class AccessError(LoadplanError):
    """The caller may not do this."""

    code = "not_allowed"


class ThreadBusyError(LoadplanError):
    """Another run holds the thread."""

    code = "thread_busy"


class DecisionError(LoadplanError):
    """A decision is malformed, or is not for the pause that waits."""

    code = "bad_decision"


class StorageError(LoadplanError):
    """The workspace cannot be opened, read or written."""

    code = "storage"


class ModelSetupError(LoadplanError):
    """A model cannot be used as configured: no key, no package, no such name, no download."""

    code = "model_setup"


class RejectedError(ModelSetupError):
    """The provider refused a request as invalid, or would have."""

    def __init__(self, *args: object, media: Iterable[str] = ()) -> None:
        super().__init__(*args)
        self.media = frozenset(media)
        """The addresses of the request's images and PDFs that may be the cause."""


class OutageError(LoadplanError):
    """A model or a retriever failed for now. The thread can be resumed."""

    code = "outage"


class OverflowedError(LoadplanError):
    """The provider refused a request as too long for its window."""

    code = "overflow"

    def __init__(self, *args: object, window: int | None = None) -> None:
        super().__init__(*args)
        self.window = window
        """The window that the provider's message states, if it does."""


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """Return a sentence to append to a message about an unknown name, or nothing."""
    close = get_close_matches(name, list(known), n=1)
    return f' Did you mean "{close[0]}"?' if close else ""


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
