"""Gives each browser a random cookie, which is all the identity that the lab has."""

import secrets
from urllib.parse import quote

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from labcore.workbench.files import preload_header

VISITOR_COOKIE = "lab_visitor"
LIFETIME = 400 * 24 * 3600  # the longest that browsers allow


class PageHeaders:
    """Adds the cookie to a page's response, and the list of what to load ahead."""

    def __init__(self, app: ASGIApp, path: str) -> None:
        self.app = app
        # Under the lab's own path, so that other apps on the same host are not sent it.
        self.attributes = f"Max-Age={LIFETIME}; Path={quote(path)}; HttpOnly; SameSite=Lax"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = HTTPConnection(scope) if scope["type"] == "http" else None
        if request is None or "text/html" not in request.headers.get("accept", ""):
            await self.app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                if headers.get("content-type", "").startswith("text/html"):
                    headers.append("link", preload_header())
                if VISITOR_COOKIE not in request.cookies:
                    secure = "https" in (request.url.scheme, request.headers.get("x-forwarded-proto"))
                    cookie = f"{VISITOR_COOKIE}={secrets.token_urlsafe(24)}; {self.attributes}"
                    headers.append("set-cookie", cookie + ("; Secure" if secure else ""))
            await send(message)

        await self.app(scope, receive, send_with_headers)
