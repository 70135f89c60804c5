"""Where a project starts: the file to run, and the graph to take from it."""

import json
import posixpath
import re
import tempfile
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from labcore import textfiles
from labcore.content import text
from labcore.sandbox import projects
from labcore.sandbox.projects import CODE, Project
from labcore.sandbox.sources import MAX_FILE_BYTES, decode_script, read_script
from labcore.textfiles import UnreadableFile

CONFIG = "langgraph.json"
LEVELS_UP = 4  # from a file to the root of its project
_ROOT_MARKS = (CONFIG, "pyproject.toml", "setup.py", "requirements.txt", ".git")
_IMPORTED = re.compile(r"^[ \t]*(?:from|import) +(\w+)", re.MULTILINE)
_REACHES_UP = re.compile(r"""["']\.\.["'/\\]|from \.\.|\.parent\.parent|\.parents\[""")
_BUILDS = re.compile(rb"StateGraph\(|create_\w*(?:agent|supervisor|swarm)\(|@entrypoint")
_RUNS = re.compile(rb"\.a?(?:invoke|stream)\(")
_USUAL_NAMES = ("main", "__main__", "app", "run", "graph", "agent")


class Entry(NamedTuple):
    file: str
    graph: str = ""  # a name in that file
    label: str = ""  # what langgraph.json calls it

    def __str__(self) -> str:
        return self.label or (f"{self.file}:{self.graph}" if self.graph else self.file)


@dataclass
class Start:
    project: Project
    entry: Entry
    whole: bool = False  # the user named the project, and not one file of it
    others: tuple[Entry, ...] = ()  # that the lab might have chosen


@dataclass
class Opened:
    """A project on the page."""

    project: Project
    id: str  # the same for the same files
    choices: list[Entry]
    entry: Entry
    shown: str  # the file in the editor


def open_path(written: str, language: str) -> tuple[str, Start | None]:
    """The source to run and its project, from PATH or PATH:PART as the command line takes them."""
    path, part = _split(written)
    if path.is_dir():
        project = projects.from_folder(path.resolve(), language)
    elif not path.is_file() or path.is_relative_to("/dev"):  # a pipe has no neighbours
        return read_script(path, language), None
    else:
        file = _unlinked(path, language)
        if file.suffix.lower() == ".zip":
            project = projects.from_zip(_read_zip(file, language), file.name, language)
        elif file.name.endswith(CONFIG):
            project = projects.from_folder(file.parent, language)
            project.files[CONFIG] = project.files.get(file.name, b"")
        else:
            source = read_script(file, language)
            root = _root(file, source)
            return source, Start(projects.around(file, root, source), Entry(file.relative_to(root).as_posix(), part))
    entry, *others = [_named(project, part, language)] if part else entries(project, language)
    return source_of(project, entry.file, language), Start(project, entry, whole=True, others=tuple(others))


def source_of(project: Project, file: str, language: str) -> str:
    if file not in project.files:
        raise UnreadableFile(text("sandbox.project.no_file", language, name=project.name, path=file[:200]))
    return decode_script(project.files[file], file, language)


def entries(project: Project, language: str) -> list[Entry]:
    """The graphs of its nearest langgraph.json; or else the files that make or run one, the likeliest first."""
    configs = sorted((path for path in project.files if posixpath.basename(path) == CONFIG), key=_depth)
    if configs:
        return [
            entry
            for path in configs
            if _depth(path) == _depth(configs[0])
            for entry in _listed(project, path, language)
        ]
    code = {path: data for path, data in project.files.items() if path.endswith(CODE) and data.strip()}
    if not code:
        raise UnreadableFile(text("sandbox.project.no_code", language, name=project.name))
    imports = b" ".join(line for data in code.values() for line in re.findall(rb"\b(?:from|import) [\w., ]+", data))
    imported = set(re.findall(r"\w+", imports.decode()))

    def unlikely(path: str) -> tuple[bool, bool, bool, int, str]:
        stem = PurePosixPath(path).stem
        return "test" in path.lower(), stem in imported, stem not in _USUAL_NAMES, _depth(path), path

    likely = [path for path, data in code.items() if _BUILDS.search(data) or _RUNS.search(data) or b"__main__" in data]
    return [Entry(path) for path in sorted(likely or code, key=unlikely)]


def _listed(project: Project, config: str, language: str) -> list[Entry]:
    written = textfiles.decode(project.files[config], config, language, limit=MAX_FILE_BYTES)
    try:
        graphs = json.loads(written)["graphs"].items()
        places = {label: (at["path"] if isinstance(at, dict) else at).rsplit(":", 1) for label, at in graphs}
        listed = [Entry(_file_at(file, config), graph, label) for label, (file, graph) in places.items()]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        listed = []
    if not listed:
        raise UnreadableFile(text("sandbox.project.bad_config", language, name=config))
    return listed


def _file_at(written: str, config: str) -> str:
    file = written.replace("\\", "/") if written.endswith(CODE) else f"{written.replace('.', '/')}.py"
    return posixpath.normpath(posixpath.join(posixpath.dirname(config), file))


def _named(project: Project, part: str, language: str) -> Entry:
    file, _, graph = part.partition(":")
    if file.lower().endswith(CODE):
        return Entry(posixpath.normpath(file.replace("\\", "/")), graph)
    known = entries(project, language)
    if found := [entry for entry in known if entry.label == part] or [each for each in known if each.graph == part]:
        return found[0]
    names = [str(entry) for entry in known[:20]]
    raise UnreadableFile(text("sandbox.project.no_entry", language, name=project.name, part=part, names=names))


def _depth(path: str) -> int:
    return path.count("/")


def _split(written: str) -> tuple[Path, str]:
    """At the last colon that follows something that exists, since a path may hold colons too."""
    for at in (len(written), *reversed([at for at, mark in enumerate(written) if mark == ":" and at > 1])):
        try:
            if Path(written[:at]).exists():
                return Path(written[:at]), written[at + 1 :]
        except OSError:
            continue
    return Path(written), ""


def _unlinked(path: Path, language: str) -> Path:
    file = path.resolve()
    if not file.is_relative_to(path.parent.resolve()):
        raise UnreadableFile(text("sandbox.project.link", language, name=str(path), path=str(file)))
    return file


def _read_zip(file: Path, language: str) -> bytes:
    try:
        with file.open("rb") as opened:
            return opened.read(projects.MAX_ZIP_BYTES + 1)
    except OSError as error:
        raise UnreadableFile(text("problem.file_unopened", language, name=str(file), reason=error.strerror)) from error


def _root(file: Path, source: str) -> Path:
    """The file's folder or package; or a folder above it that is marked as a project's root, if the file uses that."""
    shared = (Path.home().resolve(), Path(tempfile.gettempdir()).resolve())
    above = [each for each in file.parents[1 : LEVELS_UP + 1] if not any(one.is_relative_to(each) for one in shared)]
    root = file.parent
    while (root / "__init__.py").is_file() and root.parent in above and (root.parent / "__init__.py").is_file():
        root = root.parent
    marked = [each for each in above if any((each / mark).exists() for mark in _ROOT_MARKS)]
    wanted = [name for name in _IMPORTED.findall(source) if name != "labcore" and not _holds(file.parent, name)]
    using = [each for each in marked if any(_holds(each, name) or _holds(each / "src", name) for name in wanted)]
    found = using or (marked if _REACHES_UP.search(source) or (root / "__init__.py").is_file() else [])
    return min([root, *found[:1]], key=lambda each: len(each.parts))


def _holds(folder: Path, module: str) -> bool:
    return (folder / f"{module}.py").is_file() or any((folder / module).glob("*.py"))
