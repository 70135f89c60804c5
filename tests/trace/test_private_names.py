import re

from labcore.paths import PACKAGE


def test_one_module_imports_langgraphs_private_names():
    private = re.compile(r"^\s*(from|import) langgraph[\w.]*(\._|.* import .*\b_)", re.MULTILINE)
    users = {path for path in PACKAGE.rglob("*.py") if private.search(path.read_text("utf-8"))}
    assert users == {PACKAGE / "trace/langgraph_private.py"}
