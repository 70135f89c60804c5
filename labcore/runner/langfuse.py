"""Sends one run to Langfuse. All that touches the network happens in threads that the run never waits for."""

import atexit
import os
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal
from urllib.parse import quote

from pydantic import SecretStr

from labcore.content import text
from labcore.models.connection import BadSetting, is_local, read_key, read_url

CLOUDS = {"eu": "https://cloud.langfuse.com", "us": "https://us.cloud.langfuse.com"}
TIMEOUT = 5
_OFF_SWITCHES = {"LANGFUSE_TRACING_ENABLED": "false", "OTEL_SDK_DISABLED": "true"}

Problem = Literal["wrong_keys", "unreachable", "not_langfuse", "not_accepted"]


class SwitchedOff(BadSetting):
    """The environment disables the SDK."""


@dataclass(frozen=True)
class Project:
    base_url: str
    public_key: SecretStr
    secret_key: SecretStr


def read_project(base_url: str, public_key: str, secret_key: str, language: str) -> Project:
    project = Project(read_url(base_url, language), read_key(public_key, language), read_key(secret_key, language))
    if not project.public_key or not project.secret_key:
        raise BadSetting(text("models.problem.both_keys", language))
    # The public key is written on every span, so a secret must never take its place.
    if project.public_key.get_secret_value().startswith("sk-"):
        raise BadSetting(text("models.problem.keys_swapped", language))
    for name, off in _OFF_SWITCHES.items():
        if os.environ.get(name, "").strip().lower() == off:
            raise SwitchedOff(text("access.tracing.switched_off", language, setting=f"{name}={off}"))
    return project


def host_offers_project() -> bool:
    return any(map(os.environ.get, ("LANGFUSE_PUBLIC_KEY", "LANGFUSE_SECRET_KEY")))


def host_project(language: str) -> Project:
    variable = os.environ.get
    keys = variable("LANGFUSE_PUBLIC_KEY", ""), variable("LANGFUSE_SECRET_KEY", "")
    if not all(keys):
        raise BadSetting(text("access.tracing.no_keys", language))
    return read_project(variable("LANGFUSE_BASE_URL") or variable("LANGFUSE_HOST") or CLOUDS["eu"], *keys, language)


def look_up(project: Project) -> tuple[str | None, Problem | None]:
    """The project's address, or what is wrong. Nothing that the server said is kept, since it may quote a key."""
    import httpx
    from langfuse.api import LangfuseAPI

    with httpx.Client(timeout=TIMEOUT, trust_env=not is_local(project.base_url)) as client:
        api = LangfuseAPI(
            base_url=project.base_url,
            username=project.public_key.get_secret_value(),
            password=project.secret_key.get_secret_value(),
            httpx_client=client,
            timeout=TIMEOUT,
        )
        try:
            found = api.projects.get(request_options={"max_retries": 0}).data[0]
            return f"{project.base_url}/project/{quote(found.id, safe='')}", None
        except httpx.TransportError:
            return None, "unreachable"
        except Exception as error:
            return None, "wrong_keys" if getattr(error, "status_code", None) in (401, 403) else "not_langfuse"


class Trace:
    def __init__(self, project: Project) -> None:
        self.problem: Problem | None = None
        self.finished = threading.Event()
        self._project = project
        self._address: str | None = None
        self._client: Any = None
        self._handler: Any = None
        self._accepted: str | None = None  # the trace's id, once the server has taken spans of it
        self._lookup = threading.Thread(target=self._look_up, name="trace-lookup", daemon=True)

    @property
    def url(self) -> str | None:
        return f"{self._address}/traces/{self._accepted}" if self._accepted and not self.problem else None

    def open(self) -> Any:
        """Langfuse's CallbackHandler, on a client of this run's own."""
        _forget_other_collectors()
        from langfuse import Langfuse
        from langfuse._client.resource_manager import LangfuseResourceManager as Clients
        from langfuse.langchain import CallbackHandler
        from opentelemetry.sdk.trace import TracerProvider

        public_key = self._project.public_key.get_secret_value()
        self._provider = TracerProvider(shutdown_on_exit=False)
        # Langfuse keeps one client for each public key, for good. A corrected secret would be ignored, and whoever
        # typed someone else's public key would write with their secret. So the client is taken off its list at once.
        with Clients._lock:
            self._client = Langfuse(
                public_key=public_key,
                secret_key=self._project.secret_key.get_secret_value(),
                base_url=self._project.base_url,
                tracer_provider=self._provider,
                span_exporter=self._exporter(),
                flush_at=32,  # a span holds a whole window, and the default batch would pass a server's size limit
                sample_rate=1.0,  # this one run was asked for
                timeout=TIMEOUT,
                release=os.environ.get("LANGFUSE_RELEASE") or "superstep-lab",  # or it takes the shell's commit id
            )
            self._handler = CallbackHandler(public_key=public_key)
            del Clients._instances[public_key]
        atexit.unregister(self._client._resources.shutdown)  # Ctrl+C must not wait for a dead host
        self._lookup.start()
        return self._handler

    def close(self) -> None:
        """Returns at once. `finished` is set when all was sent, or could not be."""
        threading.Thread(target=self._flush, name="trace-flush", daemon=True).start()

    def _look_up(self) -> None:
        self._address, self.problem = look_up(self._project)

    def _flush(self) -> None:
        try:
            if self._handler is not None:
                self._client.shutdown()
                self._provider.shutdown()
                self._client._resources.prompt_cache._task_manager.shutdown()  # a thread that shutdown() leaves running
                self._lookup.join()
                self.problem = self.problem or (None if self._accepted else "not_accepted")
        finally:
            self.finished.set()

    def _exporter(self) -> Any:
        """Langfuse's own only logs a failure, and would wait out a dead host once for every batch."""
        import requests
        from opentelemetry.exporter.otlp.proto.http import Compression
        from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
        from opentelemetry.sdk.trace.export import SpanExportResult

        trace, project = self, self._project

        class Exporter(OTLPSpanExporter):
            def export(self, spans: Sequence[Any]) -> SpanExportResult:
                trace._lookup.join()
                if not trace.problem and super().export(spans) is SpanExportResult.FAILURE:
                    trace.problem = "not_accepted"
                if trace.problem:
                    return SpanExportResult.FAILURE
                trace._accepted = f"{spans[0].context.trace_id:032x}"
                return SpanExportResult.SUCCESS

        session = requests.Session()
        session.trust_env = not is_local(project.base_url)  # a proxy has no business with a server on this machine
        # As `auth`, since a login in ~/.netrc would replace a header.
        session.auth = project.public_key.get_secret_value(), project.secret_key.get_secret_value()
        headers = {"x-langfuse-sdk-name": "python", "x-langfuse-ingestion-version": "4"}
        endpoint = f"{project.base_url}/api/public/otel/v1/traces"
        return Exporter(endpoint, headers=headers, timeout=TIMEOUT, compression=Compression.Gzip, session=session)


def _forget_other_collectors() -> None:
    """OTEL_* is there for some other collector: its keys, certificates, labels, sampling and limits.

    The SDK reads those variables in many places, some as it is imported, and adds them to whatever it is given.
    """
    for name in list(os.environ):
        if name.startswith("OTEL_") and name not in _OFF_SWITCHES:
            os.environ.pop(name, None)
