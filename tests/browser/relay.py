"""A proxy on loopback that does what nginx's bare `proxy_pass` does: it rewrites Host, and adds nothing."""

import queue
import re
import socket
import socketserver
import threading
import time
from contextlib import suppress


class Relay(socketserver.ThreadingTCPServer):
    """`round_trip` delays every byte, the WebSocket's too, which a browser's own throttling does not."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, port, round_trip=0.0, rewrites_host=True):
        super().__init__(("127.0.0.1", 0), _Connection)
        self.upstream, self.url = port, f"http://127.0.0.1:{self.server_address[1]}"
        self.round_trip, self.rewrites_host = round_trip, rewrites_host
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()


def slow(server, round_trip=0.2):
    """The same lab and the same visitor, further away. Set `round_trip` to 0 while a page loads, to save time."""
    return Relay(server.port, round_trip, rewrites_host=False)


class _Connection(socketserver.BaseRequestHandler):
    def handle(self):
        host = f"\r\nHost: 127.0.0.1:{self.server.upstream}".encode()
        change = (lambda data: re.sub(rb"\r\nHost: [^\r]*", host, data)) if self.server.rewrites_host else bytes
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.server.upstream)) as lab:
            for end in (lab, self.request):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            threading.Thread(target=self._copy, args=(lab, self.request), daemon=True).start()
            self._copy(self.request, lab, change)

    def _copy(self, source, target, change=bytes):
        under_way = queue.SimpleQueue()

        def deliver():
            with suppress(OSError):
                for due, data in iter(under_way.get, None):
                    time.sleep(max(0, due - time.monotonic()))
                    target.sendall(data)
                target.shutdown(socket.SHUT_RDWR)

        (delivering := threading.Thread(target=deliver, daemon=True)).start()
        with suppress(OSError):
            while data := source.recv(65536):
                under_way.put((time.monotonic() + self.server.round_trip / 2, change(data)))
        under_way.put(None)
        delivering.join()
