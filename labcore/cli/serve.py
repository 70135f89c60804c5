"""superstep-lab serve"""

import argparse
import os
import socket
import sys
import threading
import time
from contextlib import suppress
from typing import Any

from labcore.cli.classroom import prepare_classroom
from labcore.cli.common import WrongCall
from labcore.cli.course import add_course_option, take_course
from labcore.cli.dotenv import load_dotenv
from labcore.cli.sources import add_source_options, read_connection, read_corpus, read_project
from labcore.content import DEFAULT_LANGUAGE, text
from labcore.paths import APP_ROOT
from labcore.runner.helper import SPARE


def register(commands: Any) -> None:
    parser = commands.add_parser("serve", help="start the app")
    parser.add_argument("--port", type=int, metavar="N", help="default: 8501, or the next free one")
    parser.add_argument("--host", metavar="H", help="default: 127.0.0.1, or every interface with --classroom")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument("--classroom", action="store_true", help="teach a class that joins over the network")
    parser.add_argument("--new-passphrase", action="store_true", help="with --classroom, replace the passphrase")
    add_course_option(parser)
    add_source_options(parser)
    parser.set_defaults(command=serve)


def serve(options: argparse.Namespace) -> None:
    take_course(options.course, DEFAULT_LANGUAGE)
    _hand_over_sources(options)
    traced = read_project(options, DEFAULT_LANGUAGE) is not None
    options.host = options.host or ("0.0.0.0" if options.classroom else "127.0.0.1")
    port = options.port
    if port is None:
        port = next((port for port in range(8501, 8600) if not _obstacle(options.host, port)), 8501)
    if obstacle := _obstacle(options.host, port):
        raise WrongCall(f"cannot listen on {options.host}:{port} ({obstacle}). Choose another --host or --port.")
    if not options.classroom:
        SPARE.start()  # it loads LangGraph on another core, while this process loads Streamlit
    _start(options, port, traced=traced)


def _start(options: argparse.Namespace, port: int, *, traced: bool) -> None:
    from streamlit import config
    from streamlit.web import bootstrap

    from labcore.ui.server.access import is_open_to_others
    from labcore.ui.server.own_address import own_addresses

    script, everywhere = str(APP_ROOT / "app.py"), options.host in ("0.0.0.0", "::")
    settings = {"server.address": options.host, "server.port": port, "server.headless": options.no_browser}
    if options.classroom or everywhere:
        settings["logger.hideWelcomeMessage"] = True  # to write it, Streamlit asks the internet for our address
    # Streamlit copies secrets over the environment, and would take another project's from the working or home folder.
    settings["secrets.files"] = [str(APP_ROOT / ".streamlit/secrets.toml")]
    # The steps of `streamlit run`, taken apart because the addresses that are printed depend on its options.
    config._main_script_path = script
    bootstrap.load_config_options(settings)
    if options.classroom:
        prepare_classroom(new_passphrase=options.new_passphrase)
    elif everywhere:
        print("", *(f"  URL: {address}" for address in own_addresses()), "", sep="\n", flush=True)
    if traced and (options.classroom or is_open_to_others()):
        print(text("access.tracing.shared", DEFAULT_LANGUAGE), file=sys.stderr)
    if not options.no_browser:  # Streamlit opens one only for a plain script
        host = "localhost" if everywhere else options.host
        threading.Thread(target=_open_when_listening, args=(host, port), daemon=True).start()
    bootstrap.run_asgi_app(script, "app:app", ["--langfuse"] * traced, settings)


def _open_when_listening(host: str, port: int) -> None:
    from streamlit import cli_util

    from labcore.ui.server.own_address import root_at

    while True:
        with suppress(OSError), socket.create_connection((host, port)):
            break
        time.sleep(0.05)
    cli_util.open_browser(root_at(host))


def _hand_over_sources(options: argparse.Namespace) -> None:
    """Checks the flags now, so that a mistake is seen in the terminal. The app reads them from the environment."""
    load_dotenv(options.api_key_env, DEFAULT_LANGUAGE)
    connection = read_connection(options, DEFAULT_LANGUAGE)
    read_corpus(options, DEFAULT_LANGUAGE)
    given = {
        "LAB_MODEL": connection and connection.model,
        "LAB_BASE_URL": options.base_url,
        "LAB_API_KEY_ENV": options.api_key_env,
        "LAB_CORPUS": options.corpus and str(options.corpus.expanduser().resolve()),
    }
    if options.model:  # one left in the shell would add an address or a key to what the flags asked for
        for name in ("LAB_MODEL", "LAB_BASE_URL", "LAB_API_KEY_ENV"):
            os.environ.pop(name, None)
    os.environ.update({name: value for name, value in given.items() if value})


def _obstacle(host: str, port: int) -> str | None:
    if not 0 < port < 65536:
        return "a port is a number from 1 to 65535"
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError as error:
        return str(error.strerror).partition(" (")[0]
    return None
