"""What the project says that it needs is what it needs. tools/wheels.py checks the wheels, with the network."""

import ast
import re
import shutil
import subprocess
import sys
import tomllib
from collections import defaultdict
from contextlib import nullcontext
from functools import cache
from importlib import metadata
from pathlib import Path
from types import SimpleNamespace
from zipfile import Path as ZipPath

import pytest
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from labcore.paths import APP_ROOT, PACKAGE
from tests.prerequisites import missing
from tools import wheels

PROJECT = tomllib.loads((APP_ROOT / "pyproject.toml").read_text("utf-8"))["project"]
RANGES = {canonicalize_name(need.name): need.specifier for need in map(Requirement, PROJECT["dependencies"])}
PINS = dict(pin.split("==") for pin in wheels.pinned(["requirements.txt"]))
PYTHONS = wheels.pythons()
SPAN = f"Python {PYTHONS[0]} to {PYTHONS[-1]}"
OTHERS = ["3.9", "3.10", f"3.{int(PYTHONS[-1][2:]) + 1}", "4.0"]
# Private uses that reading the imports cannot show.
UNSEEN = {
    "langgraph-supervisor": "__handoff_destination, in a handoff tool's metadata",
}


@cache
def sources():
    paths = [*PACKAGE.rglob("*.py"), *(APP_ROOT / "pages").glob("*.py"), APP_ROOT / "app.py"]
    return {path: list(ast.walk(ast.parse(path.read_text("utf-8")))) for path in paths}


@cache
def installed():
    """Each library's source files, by the module that they are."""
    libraries = defaultdict(dict)
    for library in metadata.distributions():
        folder = Path(library.locate_file(""))
        files = libraries[canonicalize_name(library.name)]
        for line in (library.read_text("RECORD") or "").splitlines():
            if module := re.match(r"([\w/]+?)(/__init__)?(\.py|(\.[\w-]+)?\.(so|pyd)),", line):
                files[module[1].replace("/", ".")] = folder / line.partition(",")[0]
    return libraries


def imports(nodes):
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def library_of(name):
    """Several libraries share `langgraph` and `opentelemetry`, so the longest module that matches decides."""
    while name and name.partition(".")[0] not in {*sys.stdlib_module_names, "labcore"}:
        if owner := next((library for library, files in installed().items() if name in files), None):
            return owner
        name = name.rpartition(".")[0]
    return None


def private_names(nodes):
    """Those that a file imports, reads from another's object, spells for getattr or setattr, or overrides."""
    names = {part for name in imports(nodes) for part in name.split(".")}
    for node in nodes:
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) not in ("self", "cls"):
            names.add(node.attr)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            names.add(node.value)
        elif isinstance(node, ast.ClassDef) and node.bases:
            names |= {method.name for method in node.body if isinstance(method, ast.FunctionDef | ast.AsyncFunctionDef)}
    named_tuples = {"_asdict", "_fields", "_make", "_replace"}
    return {name for name in names if re.fullmatch(r"_[a-zA-Z]\w*", name)} - named_tuples


@cache
def defined_by(library):
    files = installed()[library]
    code = b"\n".join(path.read_bytes() for path in files.values() if path.suffix == ".py")
    defined = re.findall(rb"\n *(?:def |async def |class |self\.)?(_[a-zA-Z]\w*)(?:\(|:| =)", code)
    return {*map(bytes.decode, defined), *(part for module in files for part in module.split("."))}


def is_held_to_a_minor(library):
    tested = Version(PINS[library])
    following = f"{tested.major}.{tested.minor + 1}" if tested.major or tested.minor else f"0.0.{tested.micro + 1}"
    return following not in RANGES[library] and str(tested.major + 1) not in RANGES[library]


def test_every_library_that_is_imported_is_declared():
    used = {library_of(name) for nodes in sources().values() for name in imports(nodes)} - {None}
    assert {"langgraph-prebuilt", "pystemmer", "opentelemetry-sdk"} < used
    assert sorted(used - RANGES.keys()) == []


def test_each_tested_version_is_in_its_range():
    assert [library for library, versions in RANGES.items() if PINS[library] not in versions] == []


def test_a_library_whose_private_names_are_used_is_held_to_one_minor_version():
    held, loose = set(), [library for library in UNSEEN if not is_held_to_a_minor(library)]
    for path, nodes in sources().items():
        libraries = {library_of(name) for name in imports(nodes)} - {None}
        for name in private_names(nodes):
            owners = {library for library in libraries if name in defined_by(library)}
            held |= set(filter(is_held_to_a_minor, owners))
            if owners and not owners & held:
                loose.append(f"{path.relative_to(APP_ROOT)} uses {name} of {' or '.join(sorted(owners))}")
    assert loose == []
    assert {"streamlit", "langgraph", "langchain-core", "langfuse"} <= held, "the search has gone blind"


@pytest.mark.parametrize("page", ["README.md", "docs/install.md"])
def test_the_docs_name_the_pythons_that_are_supported(page):
    written = (APP_ROOT / page).read_text("utf-8")
    assert SPAN in " ".join(written.split())
    assert set(re.findall(r"(?:Python |python|py -)(3\.\d+)", written)) <= set(PYTHONS)


def test_the_install_page_names_the_oldest_systems_that_are_checked():
    written = (APP_ROOT / "docs/install.md").read_text("utf-8")
    assert f"macOS {wheels.OLDEST_MACOS} " in written and f"glibc 2.{wheels.OLDEST_GLIBC} " in written


@pytest.mark.parametrize("python", PYTHONS + OTHERS)
def test_make_takes_the_supported_pythons_and_refuses_others(python, tmp_path):
    if sys.platform == "win32":
        pytest.skip("Windows installs with no make.")
    if not shutil.which("make"):
        missing("Install make to run this test.")
    shutil.copy(APP_ROOT / "Makefile", tmp_path)
    (tmp_path / "pretend.py").write_text(
        f"import sys\nsys.version_info = ({python.replace('.', ', ')}, 0)\n"
        "_, flag, code, *sys.argv[1:] = sys.argv\nexec(code) if flag == '-c' else print('made', code)"
    )
    command = ["make", ".venv/bin/python", f"PYTHON='{sys.executable}' -S pretend.py"]
    made = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert ("made venv" in made.stdout) == (made.returncode == 0) == (python in PYTHONS)
    assert (f"needs {SPAN}, and this is Python {python}." in made.stderr) == (python in OTHERS)


@pytest.mark.parametrize("python", PYTHONS + OTHERS)
def test_the_build_takes_the_supported_pythons_and_refuses_others(python, tmp_path, monkeypatch):
    (hook,) = WheelBuilder(str(APP_ROOT)).get_build_hooks(str(tmp_path)).values()
    pretended = SimpleNamespace(version_info=(*map(int, python.split(".")), 0), exit=sys.exit)
    monkeypatch.setitem(hook.initialize.__globals__, "sys", pretended)
    refusal = pytest.raises(SystemExit, match=f"needs {SPAN}, and this is Python {python}[.]")
    with refusal if python in OTHERS else nullcontext():
        hook.initialize("editable", {})


def test_a_built_wheel_gives_an_old_python_no_library_to_look_for(tmp_path):
    (wheel,) = WheelBuilder(str(APP_ROOT)).build(directory=str(tmp_path), versions=["standard"])
    built = metadata.PathDistribution(ZipPath(wheel, f"superstep_lab-{PROJECT['version']}.dist-info/"))
    needs = [Requirement(need) for need in built.requires]
    for python, wanted in (("3.10", {}), *((python, RANGES) for python in PYTHONS)):
        asked = [need for need in needs if need.marker.evaluate({"python_version": python})]
        assert {canonicalize_name(need.name): need.specifier for need in asked} == wanted


def test_the_wheel_check_names_what_would_compile_and_what_is_not_pinned(monkeypatch):
    chosen = {f"pyyaml=={PINS['pyyaml']}": False, "unheard-of==1": True}
    monkeypatch.setattr(wheels, "_choose", lambda *_: chosen)
    found = wheels.faults(wheels.SYSTEMS[0], PYTHONS[0], with_pip=False)
    assert f"pip install .: pyyaml=={PINS['pyyaml']} has no wheel" in found
    assert [fault for fault in found if "unheard" in fault] == [
        "requirements.txt: lacks unheard-of==1",
        "requirements-dev.txt: lacks unheard-of==1",
    ]
