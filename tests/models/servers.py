"""Servers on loopback that speak OpenAI's and Langfuse's protocols, for the real clients to call."""

import base64
import gzip
import json
import socket
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from langchain_core.messages import convert_to_messages
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from labcore.models.simulated import SimulatedModel

KEY = "sk-test-5f2c/Zq+81xkW0pLm7"
PUBLIC, SECRET = "pk-lf-lab", "sk-lf-7be1c09a44d2"


def closed_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.requests.append(self)
        try:
            self.server.answer(self)
        except ConnectionError:  # the client walked away, as Stop makes it
            self.server.abandoned.set()

    do_GET = do_POST

    def send(self, status, body, **headers):
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in {"Content_Type": "application/json", "Content_Length": len(data), **headers}.items():
            self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *arguments):
        pass


class Loopback(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.requests, self.released, self.abandoned = [], threading.Event(), threading.Event()
        self.origin = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def answer(self, request):
        request.send(200, {})

    def __exit__(self, *error):
        self.released.set()
        self.shutdown()
        self.server_close()


@dataclass
class Turn:
    """One request, as a test's `behave` sees it."""

    http: _Handler
    body: dict
    agent: str
    number: int  # of this agent's requests, from 0

    def say(self, content="", *calls, finish="stop", usage=True, **headers):
        """A call is (name, arguments) or (name, arguments, id). Text for arguments is sent as it is."""
        self.begin(**headers)
        self.delta(role="assistant", content=content[: len(content) // 2])
        self.delta(content=content[len(content) // 2 :])
        for index, (name, arguments, *given_id) in enumerate(calls):
            written = arguments if isinstance(arguments, str) else json.dumps(arguments)
            call_id = given_id[0] if given_id else f"call_{id(self.http):x}_{index}"
            head = {"id": call_id, "type": "function", "function": {"name": name, "arguments": written[:5]}}
            self.delta(tool_calls=[{"index": index, **head}])
            self.delta(tool_calls=[{"index": index, "function": {"arguments": written[5:]}}])
        if finish:
            self.event({"choices": [{"index": 0, "delta": {}, "finish_reason": finish}]})
            if usage:
                self.event({"choices": [], "usage": self.usage() if usage is True else usage})
            self.http.wfile.write(b"data: [DONE]\n\n")
        return True

    def usage(self):
        size = self.http.counted = self.http.server.count(self)
        return {"prompt_tokens": size, "completion_tokens": 7, "total_tokens": size + 7}

    def begin(self, **headers):
        self.http.send_response(200)
        for name, value in {"Content_Type": "text/event-stream", **headers}.items():
            self.http.send_header(name.replace("_", "-"), str(value))
        self.http.end_headers()

    def delta(self, **delta):
        self.event({"choices": [{"index": 0, "delta": delta, "finish_reason": None}]})

    def event(self, fields):
        chunk = {"id": "chat-1", "object": "chat.completion.chunk", "created": 1, "model": self.body["model"], **fields}
        self.http.wfile.write(f"data: {json.dumps(chunk)}\n\n".encode())

    def refuse(self, status, message, code=None, **headers):
        self.http.send(status, {"error": {"message": message, "code": code}}, **headers)
        return True

    def hang(self):
        self.http.server.released.wait(60)
        return True

    def sensible(self):
        """The arguments of `say` for what the simulated model would do."""
        options = {"tools": self.body.get("tools"), "parallel_tool_calls": self.body.get("parallel_tool_calls")}
        messages = convert_to_messages(self.body["messages"])
        asked = {call["id"]: call["name"] for message in messages for call in getattr(message, "tool_calls", ())}
        for message in messages:
            if message.type == "tool":  # the protocol leaves a tool's name out of its reply
                message.name = asked[message.tool_call_id]
        reply = SimulatedModel()._generate(messages, **options).generations[0].message
        return [str(reply.text), *((call["name"], call["args"], call["id"]) for call in reply.tool_calls)]


class ModelServer(Loopback):
    """Answers sensibly unless `behave(turn)` returns true. It is as strict about a history as OpenAI is."""

    def __init__(self):
        super().__init__()
        self.url, self.turns, self.invalid = f"{self.origin}/v1", [], []
        self.behave = lambda turn: False
        self.pages = {}  # what a GET gives, by path

    def read(self, request):
        """The kind of turn, and the request as Chat Completions has it."""
        return Turn, json.loads(request.body)

    def fault(self, turn):
        return history_fault(turn.body["messages"])

    def count(self, turn):
        return len(turn.http.body) // 4

    def answer(self, request):
        if request.command == "GET":
            request.send(200 if request.path in self.pages else 404, self.pages.get(request.path, b"Not found"))
            return
        kind, body = self.read(request)
        tools = [tool["function"]["name"] for tool in body.get("tools", [])]
        agent = "worker" if "leer" in tools else "supervisor" if tools else "plain"
        turn = kind(request, body, agent, sum(earlier.agent == agent for earlier in self.turns))
        self.turns.append(turn)
        if fault := self.fault(turn):
            self.invalid.append(fault)
            turn.refuse(400, fault)
        elif not self.behave(turn):
            turn.say(*turn.sensible())


def history_fault(messages):
    waiting, seen = set(), set()
    for message in messages:
        if message["role"] == "tool":
            if message["tool_call_id"] not in waiting:
                return "A tool message answers no tool call."
            waiting.remove(message["tool_call_id"])
            continue
        if waiting:
            break
        if not message.get("content") and not message.get("tool_calls"):
            return "A message is empty."
        for call in message.get("tool_calls", []):
            if not call["id"] or call["id"] in seen or "." in call["function"]["name"]:
                return "A tool call has a bad id or name."
            json.loads(call["function"]["arguments"])
            waiting.add(call["id"])
            seen.add(call["id"])
    return "A message with tool_calls must be followed by a tool message for each." if waiting else None


class LangfuseServer(Loopback):
    def __init__(self):
        super().__init__()
        self.spans, self.hangs, self.export_status = [], False, 200

    def answer(self, request):
        given = base64.b64decode(request.headers["Authorization"].removeprefix("Basic ")).decode()
        if self.hangs:
            self.released.wait(60)
        elif given != f"{PUBLIC}:{SECRET}":
            request.send(401, {"message": f"Invalid credentials: {given}"})
        elif request.path == "/api/public/projects":
            project = {"id": "p1", "name": "lab", "metadata": {}, "organization": {"id": "o1", "name": "school"}}
            request.send(200, {"data": [project]})
        elif self.export_status != 200:
            request.send(self.export_status, {"message": f"Not for {given}"})
        else:
            assert request.path == "/api/public/otel/v1/traces"
            exported = ExportTraceServiceRequest.FromString(gzip.decompress(request.body))
            self.spans += [s for part in exported.resource_spans for scope in part.scope_spans for s in scope.spans]
            request.send(200, b"", Content_Type="application/x-protobuf")
