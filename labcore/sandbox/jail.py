"""The command that starts a script's process: under bubblewrap where that works, and plainly elsewhere."""

import importlib.util
import json
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from labcore.paths import CORPUS, PACKAGE
from labcore.sandbox.request import MEGABYTE, SCRATCH_MB

JAIL_SCRATCH = "/scratch"
_PROBE_SECONDS = 30
_SITES = ("site-packages", "dist-packages")
_NETWORK_FILES = ("resolv.conf", "hosts", "nsswitch.conf", "ssl/certs", "pki/tls/certs", "pki/ca-trust")
# Strictest first: old versions lack --disable-userns, and some containers refuse to mount /proc.
_OPTIONS = (("--disable-userns", "--proc", "/proc"), ("--proc", "/proc"), ("--disable-userns",), ())
_START = (
    "import json, site, sys; root, sites = json.loads(sys.argv.pop()); sys.path.append(root); "
    "[site.addsitedir(folder) for folder in sites]; "
)
_SERVE = "from labcore.sandbox.child.launcher import serve; serve()"


def containment() -> Literal["bubblewrap", "none"]:
    return "none" if _working_jail() is None else "bubblewrap"


def command(*, network: bool) -> list[str]:
    jail = _working_jail()
    if jail is None:
        return _python(sys.executable, _SERVE)
    opened = ["--share-net", *_read_only([Path("/etc", name) for name in _NETWORK_FILES])] if network else []
    return _jailed([*jail, *opened], _SERVE)


def environment(scratch: str) -> dict[str, str]:
    """Nothing of the server's, but for what Windows needs to start Python."""
    return {
        **{name: os.environ[name] for name in ("SYSTEMROOT", "WINDIR") if name in os.environ},
        **dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"), scratch),
        "PATH": os.defpath,
        "LANG": "C.UTF-8",
        # Threads reserve address space, which the memory limit counts, and a process with threads cannot fork safely.
        "MALLOC_ARENA_MAX": "2",
        "OPENBLAS_NUM_THREADS": "1",
        "OMP_NUM_THREADS": "1",
    }


def complaint() -> str | None:
    """What an installed bubblewrap said when it would not start. None if it works, or is not installed."""
    return _probe().complaint


def _working_jail() -> list[str] | None:
    return _probe().jail


class _Probe(NamedTuple):
    jail: list[str] | None = None
    complaint: str | None = None


@cache
def _probe() -> _Probe:
    program = shutil.which("bwrap") if sys.platform == "linux" else None
    said = None
    for options in _OPTIONS if program else ():
        jail = [str(program), *_walls(), *options]
        probe = _jailed(jail, "import labcore.paths, pydantic_core, ssl, sqlite3")
        try:
            ended = subprocess.run(
                probe, env=environment(JAIL_SCRATCH), input=b"", capture_output=True, timeout=_PROBE_SECONDS
            )
        except subprocess.TimeoutExpired:
            said = f"bwrap: no answer in {_PROBE_SECONDS} s"
        except OSError as error:
            said = f"bwrap: {error.strerror}"
        else:
            if ended.returncode == 0:
                return _Probe(jail)
            last_line = ended.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            said = last_line or f"bwrap: exit status {ended.returncode}"
    return _Probe(complaint=said)  # of the last try, which asked for least


def _walls() -> list[str]:
    visible = _visible()
    hides_nothing = not any(path.is_relative_to("/tmp") for path in visible)
    return [
        *("--unshare-all", "--unshare-user", "--cap-drop", "ALL", "--die-with-parent", "--new-session", "--as-pid-1"),
        *_read_only(visible),
        *("--dev", "/dev", "--size", str(SCRATCH_MB * MEGABYTE), "--tmpfs", JAIL_SCRATCH, "--chdir", JAIL_SCRATCH),
        *(("--symlink", JAIL_SCRATCH, "/tmp") if hides_nothing else ()),
    ]


def _jailed(jail: list[str], code: str) -> list[str]:
    # The real interpreter: a virtual environment's is a chain of links through folders that stay hidden.
    return [*jail, "--remount-ro", "/dev", "--remount-ro", "/", *_python(str(Path(sys.executable).resolve()), code)]


def _python(executable: str, code: str) -> list[str]:
    paths = json.dumps([str(PACKAGE.parent), [str(folder) for folder in _sites()]])
    return [executable, "-I", "-S", "-X", "utf8", "-c", _START + code, paths]


def _sites() -> list[Path]:
    folders = [Path(entry).resolve() for entry in sys.path if Path(entry).name in _SITES]
    library = importlib.util.find_spec("langchain_core")  # elsewhere after `pip install --target`
    if library and library.origin:
        folders.append(Path(library.origin).resolve().parents[1])
    return list(dict.fromkeys(folders))


def _visible() -> list[Path]:
    """Programs and libraries only. Never a whole prefix or the app's folder, where a .env file may lie."""
    python = Path(sys.executable).resolve()
    prefixes = (Path("/"), Path("/usr"), Path("/usr/local"), Path(sys.base_prefix).resolve())
    wanted = [prefix / name for prefix in prefixes for name in ("bin", "lib", "lib64", "share/zoneinfo")]
    archives = [path for path in CORPUS.glob("*.json") if path.stem != "answer_key"]
    kept: list[Path] = []
    for path in (*wanted, Path("/etc/ld.so.cache"), python, *_sites(), PACKAGE, *archives):
        if path.exists() and not any(path.is_relative_to(folder) for folder in kept):
            kept.append(path)
    return kept


def _read_only(paths: list[Path]) -> list[str]:
    return [word for path in paths for word in ("--ro-bind-try", str(path), str(path))]
