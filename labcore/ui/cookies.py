"""Gives each browser a random cookie, which is all the identity that the lab has."""

import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

VISITOR_COOKIE = "lab_visitor"
LIFETIME = 400 * 24 * 3600  # the longest that browsers allow


class VisitorCookie:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = HTTPConnection(scope) if scope["type"] == "http" else None
        if request is None or VISITOR_COOKIE in request.cookies or "text/html" not in request.headers.get("accept", ""):
            await self.app(scope, receive, send)
            return
        secure = "https" in (request.url.scheme, request.headers.get("x-forwarded-proto"))
        cookie = f"{VISITOR_COOKIE}={secrets.token_urlsafe(24)}; Max-Age={LIFETIME}; Path=/; HttpOnly; SameSite=Lax"

        async def send_with_cookie(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).append("set-cookie", cookie + ("; Secure" if secure else ""))
            await send(message)

        await self.app(scope, receive, send_with_cookie)
