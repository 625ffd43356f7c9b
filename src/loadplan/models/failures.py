"""Tell what a provider's exception means: wait and retry, shrink the request, or fix the set-up."""

import re
from dataclasses import dataclass

from langchain_core import exceptions as langchain

from loadplan.core.errors import LoadplanError, ModelSetupError, OutageError, OverflowedError

_LONGEST_CAUSE = 240

# Providers agree on no code for an overflow, so it is known by its words.
_OVERFLOW = re.compile(
    r"too large for model|context[ _](length|window|size)|prompt is too long|maximum model length",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Failure:
    error: LoadplanError
    passing: bool = False
    """The same request may well succeed in a moment."""
    retry_after: float | None = None


def diagnose(model: str, error: Exception) -> Failure:
    status = getattr(error, "status_code", None)
    status = status if isinstance(status, int) else 0
    cause = " ".join(str(error).split())[:_LONGEST_CAUSE].rstrip(".") or type(error).__name__

    if status in (408, 429) or status >= 500 or _is_transport_failure(error):
        message = f"{model} is not answering: {cause}. Resume the thread to try again."
        return Failure(OutageError(message), passing=True, retry_after=_retry_after(error))

    if (
        status == 413
        or isinstance(error, langchain.ContextOverflowError)
        or _OVERFLOW.search(cause)
    ):
        message = f"The request is too long for {model}: {cause}. Lower budget.max_input_tokens."
        return Failure(OverflowedError(message))

    # The provider's own words are left out here: some repeat the key.
    denied = langchain.ModelAuthenticationError | langchain.ModelPermissionDeniedError
    if status in (401, 403) or isinstance(error, denied):
        return Failure(ModelSetupError(f"{model} refused the API key. Check it and its rights."))

    rejected = langchain.ModelInvalidRequestError | langchain.ModelNotFoundError
    if status >= 400 or isinstance(error, rejected):
        message = f"{model} rejected the request: {cause}. Check the model's name and settings."
        return Failure(ModelSetupError(message))

    return Failure(OutageError(f"{model} failed: {cause}. Resume the thread to try again."))


def _is_transport_failure(error: Exception) -> bool:
    # By name, because each SDK brings its own copy of httpx.
    from_httpx = any(kind.__name__ == "TransportError" for kind in type(error).__mro__)
    return from_httpx or getattr(error, "is_retryable", False)


def _retry_after(error: Exception) -> float | None:
    headers = getattr(getattr(error, "response", error), "headers", None) or {}
    seconds = str(headers.get("retry-after", ""))
    return float(seconds) if re.fullmatch(r"\d+(\.\d+)?", seconds) else None
