"""What a script can reach. Every file, variable and listener here is the test's own."""

import json
import os
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import streamlit  # noqa: F401 (the sandbox asks where the app is bound only when there is an app)

from labcore.sandbox import Grant, audience, containment, jail, may_run, trace_script, workers
from labcore.sandbox.audience import asked_by


def test_under_bubblewrap_no_file_variable_or_listener_is_in_reach(bubblewrap, tmp_path, monkeypatch):
    canary = tmp_path / "canary.txt"
    canary.write_text("feathers")
    monkeypatch.setenv("LAB_CANARY", "feathers")
    workers.shut_down()  # so that the next process starts with the variable set
    with socket.create_server(("127.0.0.1", 0)) as listener:
        reached = trace_script(f"import socket; socket.create_connection({listener.getsockname()}, 1)")
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert (reached.error.type, reached.notes[0].code) == ("ConnectionRefusedError", "no_network")
    assert trace_script(f"open({str(canary)!r})").error.type == "FileNotFoundError"
    assert trace_script(f"open({__file__!r})").error.type == "FileNotFoundError"
    variables = trace_script("import os; print(os.environ)").stdout
    assert "HOME" in variables and "feathers" not in variables


def test_under_bubblewrap_only_the_scratch_folder_is_writable(bubblewrap):
    source = "import os, labcore; print([os.access(p, os.W_OK) for p in ('.', '/', '/dev/shm', labcore.__file__)])"
    assert trace_script(source).stdout == "[True, False, False, False]\n"


def test_a_script_leaves_nothing_for_the_next():
    first = trace_script("import json, os; json.mark = 1; os.makedirs('a/b'); open('a/b/c', 'w'); print(os.getpid())")
    assert first.error is None and int(first.stdout) != os.getpid()
    second = trace_script("import json, os; print(hasattr(json, 'mark'), os.listdir())")
    assert second.stdout == "False ['script.py']\n"


def test_a_process_is_not_used_again_when_its_script_left_a_child(bubblewrap):
    trace_script("pass")
    used = workers._idle[-1]
    assert trace_script("import subprocess; subprocess.Popen(['sleep', '30'])").error is None
    assert not used.alive()


def test_scripts_from_threads_that_end_do_not_mix():
    with ThreadPoolExecutor(2) as pool:
        results = list(pool.map(lambda number: trace_script(f"print({number})"), range(6)))
    assert [result.stdout for result in results] == [f"{number}\n" for number in range(6)]
    assert all(worker.alive() for worker in workers._idle)


def test_without_bubblewrap_a_shared_app_runs_only_the_labs_own_scripts(no_bubblewrap, monkeypatch, script):
    monkeypatch.setenv("LAB_CANARY", "feathers")
    assert containment() == "none"
    with asked_by(stranger=True):
        assert trace_script(script()).error.reason == "refused"
        assert trace_script(script(), trusted=True).runs[0].status == "done"
    assert trace_script("import os; print(os.getenv('LAB_CANARY'), os.listdir())").stdout == "None ['script.py']\n"


def test_where_there_is_no_fork_each_script_gets_a_new_process(no_bubblewrap, monkeypatch, script):
    monkeypatch.setattr(jail, "_SERVE", jail._SERVE.replace("serve()", "sys.platform = 'darwin'; serve()"))
    result = trace_script(script("app.invoke({'log': []})\nwhile True: print(1)"))
    assert (result.error.reason, result.runs[0].status, workers._idle) == ("output", "done", [])


def test_on_a_server_whoever_was_not_vouched_for_is_a_stranger(no_bubblewrap, monkeypatch):
    monkeypatch.setattr(audience, "_serving", threading.Event())
    audience.begin_serving()
    with asked_by(stranger=False), ThreadPoolExecutor() as threads:
        assert may_run() and not threads.submit(may_run).result()
    assert not may_run()


def test_a_shared_app_never_lends_its_network():
    with asked_by(stranger=True):
        assert trace_script("pass", grant=Grant(key="k", model="m")).error.reason == "refused"


def test_a_grant_gives_one_script_the_real_model(script):
    received = []

    class Provider(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            received.append((self.headers["Authorization"], body["model"]))
            choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "High tide."}}
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps({"choices": [choice]}).encode())

        def log_message(self, *arguments): ...

    source = script(
        "from langchain_openai import ChatOpenAI\nllm = ChatOpenAI(model='other')\napp.invoke({'log': []})\n"
        "print(getattr(getattr(llm, 'root_client', None), 'api_key', None))",
        "print(llm.invoke('When?').content)",
    )
    with HTTPServer(("127.0.0.1", 0), Provider) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        grant = Grant(key="test-key-123", model="tiny", base_url=f"http://127.0.0.1:{server.server_port}/v1")
        granted, later = trace_script(source, grant=grant), trace_script(source)
        server.shutdown()
    assert received == [("Bearer test-key-123", "tiny")]
    assert (granted.stdout, granted.runs[0].model) == ("High tide.\n***\n", "tiny")
    assert later.runs[0].model == "simulated"
