"""superstep-lab serve"""

import argparse
import socket
from typing import Any

from labcore.cli.common import WrongCall
from labcore.paths import APP_ROOT


def register(commands: Any) -> None:
    parser = commands.add_parser("serve", help="start the app")
    parser.add_argument("--port", type=int, metavar="N", help="default: 8501, or the next free one")
    parser.add_argument("--host", default="127.0.0.1", metavar="H", help="default: %(default)s, this machine only")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.set_defaults(command=serve)


def serve(options: argparse.Namespace) -> None:
    from streamlit.web import cli

    port = options.port
    if port is None:
        port = next((port for port in range(8501, 8600) if not _obstacle(options.host, port)), 8501)
    if obstacle := _obstacle(options.host, port):
        raise WrongCall(f"cannot listen on {options.host}:{port} ({obstacle}). Choose another --host or --port.")
    flags = [f"--server.address={options.host}", f"--server.port={port}", f"--server.headless={options.no_browser}"]
    cli.main(["run", str(APP_ROOT / "app.py"), *flags], prog_name="streamlit", standalone_mode=False)


def _obstacle(host: str, port: int) -> str | None:
    if not 0 < port < 65536:
        return "a port is a number from 1 to 65535"
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError as error:
        return str(error.strerror).partition(" (")[0]
    return None
