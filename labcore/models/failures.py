"""What can go wrong with a provider. A Run keeps the class's name, which has words under `models.failure`."""

import re

from langchain_core.exceptions import ContextOverflowError
from pydantic import SecretStr

from labcore.models.connection import hide

_OVERFLOW = re.compile(
    r"context_length_exceeded|exceed_context_size|maximum context length|available context size|prompt is too long"
    r"|context (window|length|size)",
    re.IGNORECASE,
)


class ProviderError(Exception):
    retry_after: float | None = None  # as the server asked


class KeyRefused(ProviderError): ...


class NoCredit(ProviderError): ...


class RateLimited(ProviderError): ...


class ModelNotFound(ProviderError): ...


class RequestRefused(ProviderError): ...


class ServerFailed(ProviderError): ...


class Unreachable(ProviderError): ...


class NoAnswer(ProviderError): ...


class CutStream(ProviderError): ...


class NotAModelServer(ProviderError): ...


class ModelLooped(ProviderError): ...


class ServerContextOverflowError(ProviderError, ContextOverflowError): ...


_BY_STATUS = {401: KeyRefused, 402: NoCredit, 403: KeyRefused, 404: ModelNotFound, 429: RateLimited}


def translate(error: Exception, key: SecretStr, *, began: bool) -> ProviderError:
    """A new error that holds nothing of the old one's request, and its words without the key."""
    body = getattr(error, "body", None)
    said = str(body.get("message") or error) if isinstance(body, dict) else str(error)
    # OpenAI quotes a wrong key with its middle starred out.
    said = re.sub(r"[\w-]*\*{3,}[\w-]*", "***", hide(said, key)[:600])
    status = getattr(error, "status_code", None)
    failure = _kind(error, status, began)(f"HTTP {status}: {said}" if status else said)
    asked = getattr(getattr(error, "response", None), "headers", {}).get("retry-after", "")
    if re.fullmatch(r"\d+(\.\d+)?", asked):
        failure.retry_after = float(asked)
    return failure


def _kind(error: Exception, status: int | None, began: bool) -> type[ProviderError]:
    classes = " ".join(kind.__name__ for kind in type(error).__mro__)
    told = f"{error} {getattr(error, 'body', '')}"
    if "insufficient_quota" in told:
        return NoCredit
    if status in _BY_STATUS:
        return _BY_STATUS[status]
    if isinstance(error, ContextOverflowError) or _OVERFLOW.search(told):
        return ServerContextOverflowError
    if status:
        return ServerFailed if status >= 500 else RequestRefused if status >= 400 else NotAModelServer
    if "Timeout" in classes:
        return NoAnswer
    if began:
        return CutStream
    return Unreachable if "Connection" in classes else ServerFailed if "APIError" in classes else NotAModelServer
