"""A project opens in each of its forms, and cannot make the lab read outside its folder."""

import io
import json
import os
import random
import stat
import zipfile

import pytest

from labcore.cli import main
from labcore.sandbox import projects, trace_script
from labcore.sandbox.entries import open_path
from labcore.textfiles import UnreadableFile

GRAPH = """\
from typing import TypedDict
from langgraph.graph import START, StateGraph
from .nodes import greet

class State(TypedDict):
    words: str

def sign(state):
    return {"words": state["words"] + "!"}

graph = StateGraph(State).add_sequence([greet, sign]).add_edge(START, "greet").compile()

def make(config):
    return graph
"""
FILES = {
    "langgraph.json": json.dumps({"graphs": {"shop": "./shop/graph.py:graph", "made": "./shop/graph.py:make"}}),
    "shop/__init__.py": "",
    "shop/graph.py": GRAPH,
    "shop/nodes.py": "def greet(state):\n    return {'words': open('data/greeting.txt').read() + state['words']}\n",
    "data/greeting.txt": "hello ",
    "lessons/one/demo.py": "from shop.graph import graph\nprint(graph.invoke({'words': 'you'})['words'])\n",
}
LISTING = "import pathlib\nprint(*sorted(p.as_posix() for p in pathlib.Path().rglob('*') if p.is_file()))"


def write(folder, files):
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(content)
    return folder


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as file:
        for path, content in files.items():
            file.writestr(path, content)
    return packed.getvalue()


def trace(path, **options):
    source, start = open_path(str(path), "en")
    return trace_script(source, start=start, **options)


@pytest.mark.parametrize(
    "path",
    [
        "app",
        "app/langgraph.json",
        "app/langgraph.json:made",
        "app/shop/graph.py:graph",
        "app.zip",
        "app.zip:shop/graph.py",
    ],
)
def test_each_form_runs_the_graph_on_an_input(tmp_path, capsys, path):
    write(tmp_path / "app", FILES)
    (tmp_path / "app.zip").write_bytes(zipped({f"app-main/{name}": content for name, content in FILES.items()}))
    assert main(["trace", f"{tmp_path}/{path}", "--input", '{"words": "you"}', "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert result["error"] is None
    (run,) = result["runs"]
    assert run["final_state"] == {"words": "hello you!"}
    assert [node["line"] for node in run["graphs"][0]["nodes"]] == [None, 8]


def test_a_file_deep_in_a_project_imports_from_its_root_and_changes_only_a_copy(tmp_path):
    demo = FILES["lessons/one/demo.py"] + "open('data/greeting.txt', 'w').write('spoilt')"
    write(tmp_path, FILES | {"lessons/one/demo.py": demo})
    assert trace(tmp_path / "lessons/one/demo.py").stdout == "hello you!\n"
    assert (tmp_path / "data/greeting.txt").read_text() == "hello "


def test_a_folder_starts_from_the_file_that_no_other_imports(tmp_path):
    files = {
        "agent.py": "def run(): print('ran')  # StateGraph(",
        "go.py": "import agent\nif __name__ == '__main__': agent.run()",
    }
    result = trace(write(tmp_path, files))
    assert result.stdout == "ran\n"
    assert [(note.code, note.detail) for note in result.notes[:2]] == [
        ("entry", "go.py"),
        ("other_entries", "agent.py"),
    ]


@pytest.mark.parametrize(("broken", "kind"), [("x = 1\n1 / 0", "ZeroDivisionError"), ("x = 1\ndef (", "SyntaxError")])
def test_an_error_in_a_neighbour_names_that_file(tmp_path, broken, kind):
    error = trace(write(tmp_path, {"a.py": "\n\nimport lib.b", "lib/b.py": broken}) / "a.py").error
    assert error.heading("en") == f"{kind}, line 3 → lib/b.py, line 2"


def test_a_graph_that_is_not_there_is_named(tmp_path):
    write(tmp_path, FILES)
    assert "“grpah”" in trace(f"{tmp_path}/shop/graph.py:grpah").error.message
    with pytest.raises(UnreadableFile, match="shop and made"):
        trace(f"{tmp_path}:other")


def test_keys_dotfiles_environments_and_links_stay_out(tmp_path):
    outside = write(tmp_path / "outside", {"private.txt": "private"})
    hidden = (".env", "prod.env", ".git/config", "id_rsa", "tls.pem", "credentials.json", "e/pyvenv.cfg", "e/lib.py")
    kept = {"main.py": LISTING, "keywords.txt": "task-" + "a" * 30, "notes.txt": "sk-" + "a" * 30}
    app = write(tmp_path / "app", dict.fromkeys(hidden, "x") | kept)
    (app / "file.txt").symlink_to(outside / "private.txt")
    (app / "folder").symlink_to(outside)
    (app / "loop").symlink_to(app / "loop")
    os.mkfifo(app / "pipe")
    for path in (app, app / "main.py"):
        assert trace(path).stdout == "keywords.txt main.py\n"
    assert ".env" in next(note.detail for note in trace(app).notes if note.code == "left_out")


@pytest.mark.parametrize("graph", ["../outside.py:graph", "linked.py:graph", "{}/outside.py:graph"])
def test_a_config_cannot_point_outside(tmp_path, graph):
    config = json.dumps({"graphs": {"a": graph.format(tmp_path)}})
    write(tmp_path, {"outside.py": "print('outside')", "app/langgraph.json": config})
    (tmp_path / "app/linked.py").symlink_to(tmp_path / "outside.py")
    for path, refusal in (("app", "has no file"), ("app/linked.py", "is a link")):
        with pytest.raises(UnreadableFile, match=refusal):
            trace(tmp_path / path)


def test_no_path_in_a_zip_leads_outside():
    chance, refused = random.Random(1), 0
    for _ in range(300):
        path = "".join(chance.choices(["a", "..", ".", "/", "/", "\\", "C:"], k=chance.randint(1, 6))) + "x.py"
        try:
            files = projects.from_zip(zipped({path: "1", "b.py": "2"}), "a.zip", "en").files
        except UnreadableFile as error:
            refused += "outside its folder" in str(error)
        else:
            assert all(
                part not in ("", "..") and part[:2] != "C:" and "\\" not in part for f in files for part in f.split("/")
            )
    assert refused > 50


def test_a_link_in_a_zip_is_left_out():
    link = zipfile.ZipInfo("link.py")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    project = projects.from_zip(zipped({link: "../outside.py", "a.py": "1"}), "a.zip", "en")
    assert (list(project.files), project.left_out) == (["a.py"], ["link.py"])


def test_past_the_limits_a_project_is_refused_unread_and_a_single_file_still_runs(tmp_path, monkeypatch):
    large = zipped({f"{number}.txt": "0" * 9_000_000 for number in range(3)})
    monkeypatch.setattr(projects, "partial", lambda *arguments: lambda: pytest.fail("it was read"))
    with pytest.raises(UnreadableFile, match="2,000 files and 20 MB"):
        projects.from_zip(large, "a.zip", "en")
    monkeypatch.setattr(projects, "MAX_FILES", 5)
    write(
        tmp_path, {f"{number}.py": "" for number in range(9)} | {"a.py": "import utils", "utils.py": "print('found')"}
    )
    with pytest.raises(UnreadableFile, match="too large"):
        trace(tmp_path)
    assert trace(tmp_path / "a.py").stdout == "found\n"


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [
        ("a.zip", b"PK nonsense", "not a zip"),
        ("a.zip", zipped({"a.txt": "1"}), "no .py file"),
        ("langgraph.json", b'{"graphs": {"a": 3}}', "names no graph"),
    ],
)
def test_a_project_that_cannot_be_read_is_a_wrong_call(tmp_path, capsys, name, data, said):
    (tmp_path / name).write_bytes(data)
    assert main(["trace", str(tmp_path / name)]) == 2
    assert said in capsys.readouterr().err
