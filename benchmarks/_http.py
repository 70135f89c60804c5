"""Just enough HTTP for a simulated browser. Three hundred httpx clients would cost more than the server."""

import asyncio
from collections.abc import Mapping
from urllib.parse import urlsplit


class Connections:
    def __init__(self, url: str, headers: Mapping[str, str]) -> None:
        self._address = urlsplit(url)
        self._headers = {"Host": self._address.netloc, "Accept-Encoding": "gzip", **headers}
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []

    async def request(
        self, method: str, path: str, body: bytes = b"", headers: Mapping[str, str] | None = None
    ) -> tuple[int, dict[str, str], bytes]:
        sent = {**self._headers, **(headers or {}), "Content-Length": str(len(body))}
        head = f"{method} {path} HTTP/1.1\r\n" + "".join(f"{name}: {value}\r\n" for name, value in sent.items())
        while True:
            reused = bool(self._idle)
            reader, writer = self._idle.pop() if reused else await self._connect()
            try:
                writer.write(f"{head}\r\n".encode() + body)
                first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
                told = {name.lower(): value for name, _, value in (line.partition(": ") for line in lines)}
                content = await reader.readexactly(int(told.get("content-length", 0)))
            except BaseException as error:
                writer.close()
                # As a browser does, it asks again if the server had closed an idle connection.
                if reused and isinstance(error, asyncio.IncompleteReadError | ConnectionError):
                    continue
                raise
            self._idle.append((reader, writer))
            return int(first.split()[1]), told, content

    async def _connect(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        return await asyncio.open_connection(self._address.hostname, self._address.port)

    def close(self) -> None:
        for _, writer in self._idle:
            writer.close()
