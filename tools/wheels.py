"""Checks that every install in the README comes from wheels alone, on each system and Python that it names.

pip cannot choose for another machine: under --platform it still reads markers for this one, and it passes over a
newest version with no wheel, which a real install would compile. So uv chooses the versions as that machine would,
and then pip fetches each of them as a wheel for that machine.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from packaging.specifiers import SpecifierSet

ROOT = Path(__file__).parents[1]
OLDEST_MACOS, OLDEST_GLIBC = 12, 28
AT_ONCE = 4


class System(NamedTuple):
    name: str
    for_uv: str
    for_pip: list[str]


def _linux(processor: str) -> System:
    tags = [f"manylinux_2_{minor}_{processor}" for minor in range(5, OLDEST_GLIBC + 1)]  # pip implies no older one
    return System(
        f"Linux {processor}", f"{processor}-manylinux_2_{OLDEST_GLIBC}", [*tags, f"manylinux2014_{processor}"]
    )


SYSTEMS = (
    System("Windows x64", "x86_64-pc-windows-msvc", ["win_amd64"]),
    System("Intel Mac", "x86_64-apple-darwin", [f"macosx_{OLDEST_MACOS}_0_x86_64"]),
    System("Apple Mac", "aarch64-apple-darwin", [f"macosx_{OLDEST_MACOS}_0_arm64"]),
    _linux("x86_64"),
    _linux("aarch64"),
)
# What each install reads. A built wheel and a git URL have the ranges of `pip install .`.
INSTALLS = {
    "pip install .": ["pyproject.toml"],
    "requirements.txt": ["pyproject.toml", "requirements.txt"],
    "requirements-dev.txt": ["pyproject.toml", "requirements.txt", "requirements-dev.txt"],
}


class Failed(Exception):
    """uv or pip gave up. The message is theirs."""


def pythons() -> list[str]:
    supported = SpecifierSet(tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["requires-python"])
    return [f"3.{minor}" for minor in range(100) if f"3.{minor}" in supported]


def _run(*arguments: str) -> str:
    env = {**os.environ, "MACOSX_DEPLOYMENT_TARGET": f"{OLDEST_MACOS}.0"}
    command = [sys.executable, "-m", *arguments]
    ended = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    if ended.returncode:
        raise Failed(ended.stderr.strip())
    return ended.stdout


def pinned(files: list[str]) -> set[str]:
    lines = [line for name in files if name.endswith(".txt") for line in (ROOT / name).read_text("utf-8").splitlines()]
    return {line.split()[0] for line in lines if line and not line.startswith("#")}


def _choose(files: list[str], system: System, python: str) -> dict[str, bool]:
    """Each `name==version` that a plain install takes there, and whether it has a wheel that fits."""
    target = ("--python-platform", system.for_uv, "--python-version", python, "--python", sys.executable)
    packages = tomllib.loads(_run("uv", "pip", "compile", "--format=pylock.toml", *files, *target))["packages"]
    return {f"{package['name']}=={package['version']}": bool(package.get("wheels")) for package in packages}


def _fetch(pins: set[str], system: System, python: str) -> None:
    target = [*(f"--platform={tag}" for tag in system.for_pip), f"--python-version={python}"]
    with tempfile.TemporaryDirectory() as folder:
        _run("pip", "download", "--quiet", "--only-binary=:all:", "--no-deps", f"--dest={folder}", *target, *pins)


def faults(system: System, python: str, *, with_pip: bool) -> list[str]:
    found: list[str] = []
    choices: list[set[str]] = []
    try:
        for install, files in INSTALLS.items():
            chosen = _choose(files, system, python)
            found += [f"{install}: {pin} has no wheel" for pin, has_wheel in chosen.items() if not has_wheel]
            if listed := pinned(files):
                found += [f"{install}: lacks {pin}" for pin in chosen if pin not in listed]
            choices.append(set(chosen))
        if with_pip and not found:
            newest, _, tested = choices  # the last holds the second; one call to pip cannot take two versions of a name
            for pins in filter(None, (tested, newest - tested)):
                _fetch(pins, system, python)
    except Failed as error:
        found.append(str(error))
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description="Checks that every install comes from wheels alone.")
    parser.add_argument("--no-pip", action="store_true", help="stop before pip fetches the wheels, which takes minutes")
    with_pip, failed = not parser.parse_args().no_pip, False
    targets = [(system, python) for system in SYSTEMS for python in pythons()]
    with ThreadPoolExecutor(AT_ONCE) as pool:
        outcomes = pool.map(lambda target: faults(*target, with_pip=with_pip), targets)
        for (system, python), found in zip(targets, outcomes, strict=True):
            print(f"{system.name}, Python {python}: {'FAILED' if found else 'wheels alone'}", *found, sep="\n  ")
            failed |= bool(found)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
