"""Tells what a provider's exception means, and whether to retry, fall back or give up."""

import random
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from langchain_core import exceptions as langchain

from loadplan.core.errors import (
    LoadplanError,
    ModelSetupError,
    OutageError,
    OverflowedError,
    RejectedError,
)
from loadplan.core.packet import Reply
from loadplan.models.endpoint import Endpoint
from loadplan.models.providers import Provider, provider_of, sdk_retries

_ATTEMPTS = 3
_FIRST_WAIT = 0.5
_LONGEST_WAIT = 30.0
_LONGEST_CAUSE = 240

# Providers agree on no code for these, so they are known by their words.
_OVERFLOW = re.compile(
    r"too large for model|context[ _](length|window|size|limit)|(prompt|input) is too long"
    r"|maximum (model|prompt) length|exceeds the maximum number of tokens"
    r"|reduce the length of the messages",
    re.IGNORECASE,
)
_OVER_QUOTA = re.compile(r"Request too large for .*tokens per min.*?Limit (\d+)")
"""One request is larger than the account's tokens for a minute, so waiting cannot help."""
_STATED_WINDOW = re.compile(
    r"(?:maximum (?:context|prompt|model) length (?:is|of) \(?|context size \(|tokens allowed \(?"
    r"|context limit: [\d +]+> )(\d{4,})|(\d{4,}) maximum"
)
_NO_QUOTA = re.compile(r"insufficient_quota|credit balance is too low|PerDay")
_BAD_KEY = re.compile(r"API_KEY_INVALID|API key not valid")
_ABOUT_THE_KEY = re.compile(r"key|token|credential|secret", re.IGNORECASE)
_FILTERED = ("content_filter", "content_policy_violation", "invalid_prompt")
_MODERATED = re.compile(r"moderation|was flagged", re.IGNORECASE)
_CODE_IN_TEXT = re.compile(r"ResponseError\(code='(\w+)'|([a-z_]+): ")
"""Of an error in a Responses stream, LangChain keeps only the text."""
_RETRY_DELAY = re.compile(r"""retryDelay['"]: ['"](\d+(?:\.\d+)?)s""")
"""Gemini gives its wait in the body."""

# By name, because each SDK brings its own copy of httpx or has its own errors.
_TRANSPORT = {
    "TransportError",
    "ConnectionError",
    "TimeoutError",
    "HTTPClientError",
    "ProtocolError",
}
_NO_CREDENTIALS = {"NoCredentialsError", "PartialCredentialsError", "TokenRetrievalError"}
# An error inside a stream or a reply of status 200 has only a name.
_STATUS_BY_NAME = {
    "overloaded_error": 529,
    "api_error": 500,
    "timeout_error": 504,
    "server_error": 500,
    "rate_limit_error": 429,
    "rate_limit_exceeded": 429,
    "invalid_request_error": 400,
    "throttlingException": 429,
    "validationException": 400,
    "internalServerException": 500,
    "modelStreamErrorException": 500,
    "serviceUnavailableException": 503,
}


@dataclass(frozen=True)
class ProviderFailure:
    error: LoadplanError
    passing: bool = False
    """The same request may well succeed in a moment."""
    retry_after: float | None = None


class Attempts:
    """Decides which model a request goes to next, and when. It neither calls nor sleeps."""

    def __init__(self, endpoints: Sequence[Endpoint]) -> None:
        self.endpoint, *self._fallbacks = endpoints
        self._made = 0
        self._errors: list[LoadplanError] = []

    def after(self, error: Exception, began: bool) -> float:
        """Return the seconds to wait before the next attempt, or raise if there is none.

        `began` says that part of a reply had arrived.
        """
        self._made += 1
        failure = diagnose(self.endpoint.name, error, provider_of(self.endpoint.chat))
        if isinstance(failure.error, OverflowedError) and failure.error.window:
            self.endpoint.server.window = failure.error.window

        wait = failure.retry_after
        if wait is None:
            wait = min(_FIRST_WAIT * 2 ** (self._made - 1), 8) * random.uniform(0.75, 1.25)
        if wait <= _LONGEST_WAIT and self._made < self._most(error, failure, began):
            return wait

        if failure.error is not error:
            failure.error.__cause__ = error
        self._errors.append(failure.error)
        if self._fallbacks and isinstance(error, self.endpoint.falls_back_on):
            self.endpoint, self._made = self._fallbacks.pop(0), 0
            return 0

        # An overflow comes first, because a shorter request may still be answered.
        overflows = [each for each in self._errors if isinstance(each, OverflowedError)]
        raise (overflows or self._errors)[0]

    def _most(self, error: Exception, failure: ProviderFailure, began: bool) -> int:
        endpoint = self.endpoint
        if endpoint.attempts:
            wanted = isinstance(failure.error, OutageError) and endpoint.retries_on(error)
            return endpoint.attempts if wanted else 1

        # An SDK retries a request that was turned away, but not one that failed after a 200.
        is_incomplete = isinstance(error, langchain.IncompleteStreamError)
        broke_off = began or is_incomplete or (_inner_status(error) and not _http_status(error))
        return _ATTEMPTS if failure.passing and (broke_off or not sdk_retries(endpoint.chat)) else 1


def refusal_in(error: Exception) -> Reply | None:
    """Return the refusal, if the error is a content filter's."""
    code = getattr(error, "code", None)
    if code in _FILTERED:
        body = getattr(error, "body", None)
        said = body.get("message") if isinstance(body, dict) else None
        return Reply(refusal=str(code), refusal_text=f"{_short(said or error)}.")
    if _status(error) == 403 and _MODERATED.search(str(error)):
        return Reply(refusal="moderation", refusal_text=f"{_short(error)}.")
    if isinstance(error, langchain.ModelRefusalError):
        return Reply(refusal="refusal", refusal_text=f"{_short(error)}.")
    return None


def diagnose(model: str, error: Exception, provider: Provider = "other") -> ProviderFailure:
    """Turn a provider's exception into Loadplan's error, and say whether it may pass."""
    if isinstance(error, LoadplanError):
        return ProviderFailure(error)

    status, cause = _status(error), _short(error)
    if advice := _set_up_advice(model, provider, error, status):
        return ProviderFailure(ModelSetupError(advice))

    if overflow := _overflow(model, error, status):
        return ProviderFailure(overflow)

    is_transient = _kinds(error) & _TRANSPORT or getattr(error, "is_retryable", False)
    if status in (408, 429) or status >= 500 or is_transient:
        message = f"{model} is not answering: {cause}. Resume the thread to try again."
        return ProviderFailure(OutageError(message), passing=True, retry_after=_retry_after(error))

    rejected = langchain.ModelInvalidRequestError | langchain.ModelNotFoundError
    if status >= 400 or isinstance(error, rejected) or "unexpected keyword argument" in cause:
        message = f"{model} rejected the request: {cause}. Check the model's name and settings."
        return ProviderFailure(RejectedError(message))

    return ProviderFailure(OutageError(f"{model} failed: {cause}. Resume the thread to try again."))


def _overflow(model: str, error: Exception, status: int) -> OverflowedError | None:
    """Return the overflow that an error reports, with the most tokens that it says may be sent."""
    text = str(error)
    over_quota = _OVER_QUOTA.search(text)
    is_long = isinstance(error, langchain.ContextOverflowError) or _OVERFLOW.search(text)
    if not (over_quota or status == 413 or (is_long and status != 429)):
        return None

    stated = over_quota or _STATED_WINDOW.search(text)
    return OverflowedError(
        f"The request is too long for {model}: {_short(error)}. "
        "Set model.window in the policy, or lower budget.max_input_tokens.",
        window=int(next(filter(None, stated.groups()))) if stated else None,
    )


def _set_up_advice(model: str, provider: Provider, error: Exception, status: int) -> str:
    """Return the message for a failure that has a remedy of its own."""
    text, cause = f"{getattr(error, 'code', '')} {error}", _short(error)

    if status == 402 or _NO_QUOTA.search(text):
        return f"{model} has no quota or credit left. Check the account's plan and billing."

    if _kinds(error) & _NO_CREDENTIALS or (provider == "bedrock" and status in (401, 403)):
        return (
            f"{model} refused the AWS credentials: {cause}. Check them, their right to "
            "bedrock:InvokeModel, and that the account may use the model in this region."
        )

    if status == 403 and not _ABOUT_THE_KEY.search(text):
        return f"{model} denied the request: {cause}. Check that the account may use the model."

    # The provider's own words are left out here: some repeat the key.
    denied = langchain.ModelAuthenticationError | langchain.ModelPermissionDeniedError
    if status in (401, 403) or isinstance(error, denied) or _BAD_KEY.search(text):
        return f"{model} refused the API key. Check it and its rights."

    if "DeploymentNotFound" in text:
        return f"Azure has no deployment for {model}. Check azure_deployment and azure_endpoint."
    if provider == "ollama" and status == 404:
        return f"Ollama does not have {model}. Run: ollama pull {model.partition(':')[2]}"
    if provider == "ollama" and "more system memory" in text:
        return f"{model} cannot be loaded: {cause}. Lower model.window in the policy."
    return ""


def _status(error: BaseException) -> int:
    """Return the HTTP status that an error has or stands for, or 0."""
    return _http_status(error) or _inner_status(error)


def _http_status(error: BaseException) -> int:
    response: Any = getattr(error, "response", None)
    given = [getattr(error, "status_code", None), getattr(response, "status_code", None)]
    given.append(getattr(response, "status", None))  # From aiohttp.
    if isinstance(response, dict):  # From botocore.
        in_stream = _STATUS_BY_NAME.get(response.get("Error", {}).get("Code"))
        given = [in_stream, response.get("ResponseMetadata", {}).get("HTTPStatusCode")]

    for status in given:
        if isinstance(status, int) and 400 <= status < 600:
            return status
    return _http_status(error.__cause__) if error.__cause__ else 0


def _inner_status(error: BaseException) -> int:
    """Return the status that an error's own code or type stands for, or 0."""
    # LangChain raises what it finds inside a reply as the argument of a ValueError.
    body: Any = getattr(error, "body", None) or next(iter(error.args), None)
    fields = body.get("error", body) if isinstance(body, dict) else getattr(body, "__dict__", {})
    codes = [fields.get("code"), fields.get("type")] if isinstance(fields, dict) else []
    if isinstance(body, str) and (named := _CODE_IN_TEXT.match(body)):
        codes.append(named[1] or named[2])

    for code in map(str, [getattr(error, "code", None), *codes]):
        status = int(code) if code.isdecimal() else _STATUS_BY_NAME.get(code, 0)
        if 400 <= status < 600:
            return status
    return _inner_status(error.__cause__) if error.__cause__ else 0


def _kinds(error: Exception) -> set[str]:
    return {kind.__name__ for kind in type(error).__mro__}


def _short(error: object) -> str:
    return " ".join(str(error).split())[:_LONGEST_CAUSE].rstrip(".") or type(error).__name__


def _retry_after(error: BaseException) -> float | None:
    response: Any = getattr(error, "response", error)
    if isinstance(response, dict):
        headers = response.get("ResponseMetadata", {}).get("HTTPHeaders", {})
    else:
        headers = getattr(response, "headers", None) or {}

    if re.fullmatch(r"\d+(\.\d+)?", seconds := str(headers.get("retry-after", ""))):
        return float(seconds)
    if delay := _RETRY_DELAY.search(str(error)):
        return float(delay[1])
    return _retry_after(error.__cause__) if error.__cause__ else None
