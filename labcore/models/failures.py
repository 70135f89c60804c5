"""What can go wrong with a provider. A Run keeps the class's name, which has words under `models.failure`."""

import html
import json
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any

from langchain_core.exceptions import ContextOverflowError
from pydantic import SecretStr

from labcore.models.connection import hide
from labcore.trace.run import Failure

LONGEST_WAIT = 60  # seconds; a server that asks for more ends the run


class ProviderError(Exception):
    passing = False  # asking again may help
    retry_after: float | None = None  # as the server asked


class KeyRefused(ProviderError): ...


class NoCredit(ProviderError): ...


class RateLimited(ProviderError):
    passing = True


class DailyLimit(ProviderError): ...


class RequestTooLarge(ProviderError): ...


class ModelNotFound(ProviderError): ...


class NoResponsesApi(ProviderError): ...


class RequestRefused(ProviderError): ...


class ContentFiltered(ProviderError): ...


class ModelDeclined(ProviderError): ...


class ReplyCutShort(ProviderError): ...


class ServerFailed(ProviderError):
    passing = True


class ServerTimedOut(ProviderError):
    passing = True


class Unreachable(ProviderError): ...


class NoAnswer(ProviderError): ...


class CutStream(ProviderError): ...


class NotAModelServer(ProviderError): ...


class ModelLooped(ProviderError): ...


class ServerContextOverflowError(ProviderError, ContextOverflowError): ...


# Providers disagree on the status for each of these, so their words come first.
_BY_WORDS: dict[type[ProviderError], str] = {
    NoCredit: r"insufficient.(quota|balance|credits)|billing_(hard_limit|not_active)|credit balance is too low",
    RequestTooLarge: r"request too large",
    ContentFiltered: r"content_filter|content.policy|content management policy|policy_violation|bio_policy|was flagged",
    KeyRefused: r"invalid_api_key|api_key_invalid|api key not valid|pass a valid api key",
    RequestRefused: r"unsupported_country|(only|not) supported in (the )?v1/|no endpoints found that support",
    ModelNotFound: r"model_not_found|not a valid model|invalid.model\b",
}
_BY_STATUS: dict[int, type[ProviderError]] = {
    401: KeyRefused,
    402: NoCredit,
    403: KeyRefused,
    404: ModelNotFound,
    408: ServerTimedOut,
    409: ServerFailed,
    429: RateLimited,
    504: ServerTimedOut,
    524: ServerTimedOut,
}
_OVERFLOW = (
    r"context_length_exceeded|exceed_context_size|prompt is too long|context (window|length|size)"
    r"|exceeds the maximum number of tokens"
)
# An error inside a reply that began with 200 has a code in place of a status.
_IN_STREAM = {r"rate.?limit": 429, r"server_error|overloaded": 500, r"invalid_(request|prompt)": 400}
_NO_TOOLS = r"support.{0,20}\b(tool|function)|\b(tool|function).{0,40}(not supported|requires)"


def refuses_tools(failure: Failure) -> bool:
    return failure.type == RequestRefused.__name__ and bool(re.search(_NO_TOOLS, failure.message, re.IGNORECASE))


def words_of(body: Any) -> str:
    """The message in an error's body, be it OpenAI's object, a list of those, plain text or a web page."""
    if isinstance(body, list):
        return " ".join(map(words_of, body))
    if isinstance(body, dict):
        said = next((body[name] for name in ("message", "error", "detail", "msg") if body.get(name)), None)
        return words_of(said) if said else json.dumps(body, ensure_ascii=False) if body else ""
    if _is_page(body):
        shown = re.sub(r"<(script|style)\b.*?(</\1>|\Z)|<[^<>]*>", " ", body, flags=re.DOTALL | re.IGNORECASE)
        return " ".join(html.unescape(shown).split())
    return "" if body is None else str(body)


def _is_page(body: Any) -> bool:
    return isinstance(body, str) and body.lstrip().startswith("<")


def translate(error: Exception, key: SecretStr, *, began: bool) -> ProviderError:
    """A new error that holds nothing of the old one's request, and its words without the key."""
    body, response = getattr(error, "body", None), getattr(error, "response", None)
    status = getattr(error, "status_code", None)
    told, causes = f"{error} {body}", _causes(error)
    said = words_of(body) or (str(causes[-1]) if causes[1:] and not status else "") or str(error)
    kind = _by_answer(status, body, told) or _by_exception(causes, began)
    if response is not None and status in (404, 405) and response.url.path.endswith("/responses"):
        kind = kind if "model" in told.lower() else NoResponsesApi
    headers = {} if response is None else response.headers
    wait = _asked_wait(headers)
    if (
        kind is RateLimited
        and re.search(r"per.?day|daily", told, re.IGNORECASE)
        and not 0 < (wait or 0) <= LONGEST_WAIT
    ):
        kind = DailyLimit
    if wait is None and (delay := re.search(r"retryDelay\W+(\d+(\.\d+)?)s", told)):  # Gemini's, in the body
        wait = float(delay[1])
    failure = kind(f"HTTP {status}: {_safe(said, key)}" if status else _safe(said, key))
    failure.retry_after = wait
    failure.passing = kind.passing and (wait or 0) <= LONGEST_WAIT and headers.get("x-should-retry") != "false"
    return failure


def not_a_stream(written: str, key: SecretStr) -> ProviderError:
    """For a reply of 200 that held no stream. Some gateways send their errors so."""
    body: Any = written
    with suppress(ValueError, RecursionError):
        body = json.loads(written)
    if isinstance(body, dict) and (error := body.get("error")):
        return (_by_answer(None, error, written) or RequestRefused)(_safe(words_of(error), key))
    page = words_of(body) if _is_page(body) else ""
    return NotAModelServer(_safe(f"The reply was not a stream of chat completions. {page}".strip(), key))


def _safe(said: str, key: SecretStr) -> str:
    # OpenAI quotes a wrong key with its middle starred out.
    return re.sub(r"[\w-]*\*{3,}[\w-]*", "***", hide(said, key)[:600]).encode(errors="replace").decode()


def _by_answer(status: int | None, body: Any, told: str) -> type[ProviderError] | None:
    if status and _is_page(body) and status < 500 and status not in (401, 408, 413, 429):
        return NotAModelServer  # a proxy, a firewall or a web site
    for kind, pattern in _BY_WORDS.items():
        if re.search(pattern, told, re.IGNORECASE):
            return kind
    code = body.get("code") if isinstance(body, dict) else None
    status = status or (code if isinstance(code, int) and 400 <= code < 600 else None)
    status = status or next((number for pattern, number in _IN_STREAM.items() if re.search(pattern, told)), None)
    if status in _BY_STATUS:
        return _BY_STATUS[status]
    if re.search(_OVERFLOW, told, re.IGNORECASE):
        return ServerContextOverflowError
    if status == 413:
        return RequestTooLarge
    return (
        None if not status else ServerFailed if status >= 500 else RequestRefused if status >= 400 else NotAModelServer
    )


def _causes(error: BaseException) -> list[BaseException]:
    return [error, *(_causes(error.__cause__) if error.__cause__ else ())]


def _by_exception(causes: list[BaseException], began: bool) -> type[ProviderError]:
    classes = " ".join(kind.__name__ for error in causes for kind in type(error).__mro__)
    if "ConnectTimeout" in classes:
        return Unreachable
    if "Timeout" in classes:
        return NoAnswer
    if began or "RemoteProtocolError" in classes or "ReadError" in classes:
        return CutStream
    return Unreachable if "Connection" in classes else ServerFailed if "APIError" in classes else NotAModelServer


def _asked_wait(headers: Mapping[str, str]) -> float | None:
    for name, per_second in (("retry-after-ms", 1000), ("retry-after", 1)):
        if re.fullmatch(r"\d+(\.\d+)?", asked := headers.get(name, "")):
            return float(asked) / per_second
    try:
        return max(0, parsedate_to_datetime(headers.get("retry-after", "")).timestamp() - time.time())
    except (ValueError, OverflowError):
        return None
