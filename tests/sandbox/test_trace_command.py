import json

from labcore.cli import main
from labcore.content import entry


def test_json_holds_the_runs_the_output_and_the_findings(tmp_path, capsys):
    path = tmp_path / "año.py"
    path.write_text(entry("playground.example", "es"), encoding="utf-16", newline="\r\n")
    assert main(["trace", str(path), "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["error"], [finding["code"] for finding in result["findings"]]) == (None, ["join_ran_twice"])
    assert result["stdout"] == f"{result['runs'][0]['final_state']['reports']}\n"


def test_a_script_that_fails_is_a_result_and_cannot_drive_the_terminal(tmp_path, capsys, script):
    path = tmp_path / "a.py"
    path.write_text(script(body="print('\\x1b[1mbold\\x1b]0;title\\x07'); state['missing']"))
    assert main(["trace", str(path), "--lang", "es"]) == 0
    printed = capsys.readouterr().out
    assert "KeyError, línea 12" in printed and "\nbold" in printed and "\x1b" not in printed


def test_a_graph_that_is_only_built_takes_an_input(tmp_path, capsys, script):
    path = tmp_path / "a.py"
    path.write_text(script(""))
    main(["trace", str(path)])
    assert """--input '{"log": []}'""" in capsys.readouterr().out
    main(["trace", str(path), "--input", '{"log": ["given"]}'])
    assert '["given", "first", "second"]' in capsys.readouterr().out
    assert main(["trace", str(path), "--input", "{log"]) == 2


def test_a_missing_file_is_a_wrong_call(tmp_path, capsys):
    assert main(["trace", str(tmp_path / "absent.py")]) == 2
    assert "absent.py" in capsys.readouterr().err
