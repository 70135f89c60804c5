"""superstep-lab serve"""

import argparse
import os
import socket
from typing import Any

from labcore.cli.classroom import prepare_classroom
from labcore.cli.common import WrongCall
from labcore.cli.sources import add_source_options, load_dotenv, read_connection, read_corpus
from labcore.content import DEFAULT_LANGUAGE
from labcore.paths import APP_ROOT


def register(commands: Any) -> None:
    parser = commands.add_parser("serve", help="start the app")
    parser.add_argument("--port", type=int, metavar="N", help="default: 8501, or the next free one")
    parser.add_argument("--host", metavar="H", help="default: 127.0.0.1, or every interface with --classroom")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument("--classroom", action="store_true", help="teach a class that joins over the network")
    parser.add_argument("--new-passphrase", action="store_true", help="with --classroom, replace the passphrase")
    add_source_options(parser)
    parser.set_defaults(command=serve)


def serve(options: argparse.Namespace) -> None:
    from streamlit.web import cli

    _hand_over_sources(options)
    options.host = options.host or ("0.0.0.0" if options.classroom else "127.0.0.1")
    port = options.port
    if port is None:
        port = next((port for port in range(8501, 8600) if not _obstacle(options.host, port)), 8501)
    if obstacle := _obstacle(options.host, port):
        raise WrongCall(f"cannot listen on {options.host}:{port} ({obstacle}). Choose another --host or --port.")
    flags = [f"--server.address={options.host}", f"--server.port={port}", f"--server.headless={options.no_browser}"]
    if options.classroom:
        prepare_classroom(options.host, port, new_passphrase=options.new_passphrase)
        flags.append("--logger.hideWelcomeMessage=true")  # to write it, Streamlit asks the internet for our address
    cli.main(["run", str(APP_ROOT / "app.py"), *flags], prog_name="streamlit", standalone_mode=False)


def _hand_over_sources(options: argparse.Namespace) -> None:
    """Checks the flags now, so that a mistake is seen in the terminal. The app reads them from the environment."""
    load_dotenv(options, DEFAULT_LANGUAGE)
    connection = read_connection(options, DEFAULT_LANGUAGE)
    read_corpus(options, DEFAULT_LANGUAGE)
    given = {
        "LAB_MODEL": connection and connection.model,
        "LAB_BASE_URL": options.base_url,
        "LAB_API_KEY_ENV": options.api_key_env,
        "LAB_CORPUS": options.corpus and str(options.corpus.expanduser().resolve()),
    }
    os.environ.update({name: value for name, value in given.items() if value})


def _obstacle(host: str, port: int) -> str | None:
    if not 0 < port < 65536:
        return "a port is a number from 1 to 65535"
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError as error:
        return str(error.strerror).partition(" (")[0]
    return None
