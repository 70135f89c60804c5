"""Loopback servers with the rules of OpenAI, Gemini and Ollama, as their own errors and documents give them."""

import json
import re

from tests.models.servers import ModelServer, Turn

ONLY_RESPONSES = re.compile(r"-pro|codex|5\.6-sol")
ALWAYS_REASONS = re.compile(r"astra|6\.[12]-sol|-pro")
REASONS_UNASKED = re.compile(r"gpt-(5\.[5-9]|[6-9])")
SAMPLING = {"temperature", "top_p", "presence_penalty", "frequency_penalty", "logprobs", "stop"}
RESPONSES_FIELDS = {"model", "input", "stream", "store", "tools", "tool_choice", "parallel_tool_calls", "reasoning"}
RESPONSES_FIELDS |= {"max_output_tokens", "text", "temperature", "top_p"}


class ChatTurn(Turn):
    """Also answers a request that asks for no stream, as a script's does."""

    def say(self, content="", *calls, **options):
        if self.body.get("stream"):
            return super().say(content, *calls, **options)
        message = {"role": "assistant", "content": content, "tool_calls": self.written(calls) or None}
        choice = {"index": 0, "message": message, "finish_reason": "stop"}
        return self.http.send(200, {"id": "chat-1", "choices": [choice], "usage": self.usage()}) or True

    def written(self, calls):
        return [
            {
                "id": given_id[0] if given_id else f"call_{id(self):x}_{index}",
                "type": "function",
                "function": {"name": name, "arguments": args if isinstance(args, str) else json.dumps(args)},
            }
            for index, (name, args, *given_id) in enumerate(calls)
        ]

    def decline(self, words):
        self.begin()
        self.delta(role="assistant", refusal=words)
        self.event({"choices": [{"index": 0, "delta": {}, "finish_reason": "stop"}]})
        return True


class ResponsesTurn(ChatTurn):
    def say(self, content="", *calls, finish="stop", refusal=None):
        text = {"type": "output_text", "text": content, "annotations": []}
        part = {"type": "refusal", "refusal": refusal} if refusal else text
        items = [{"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "gAAAA" * 2000}]
        if content or refusal:
            items.append({"type": "message", "id": "msg_1", "role": "assistant", "content": [part]})
        for call in self.written(calls):
            items.append({"type": "function_call", "id": f"fc_{call['id']}", "call_id": call["id"], **call["function"]})
        size = self.usage()["prompt_tokens"]
        reason = {"length": "max_output_tokens", "content_filter": "content_filter"}.get(finish)
        status = "incomplete" if reason else "completed"
        usage = {"input_tokens": size, "output_tokens": 7, "total_tokens": size + 7}
        usage["input_tokens_details"] = {"cached_tokens": size // 2, "cache_write_tokens": 0}
        usage["output_tokens_details"] = {"reasoning_tokens": 3}
        whole = self.response(status, output=items, usage=usage, incomplete_details=reason and {"reason": reason})
        if not self.body.get("stream"):
            return self.http.send(200, whole) or True
        self.begin()
        for index, item in enumerate(items):
            self.stream_item(item, {"output_index": index, "item_id": item["id"], "content_index": 0})
        if finish:
            self.event({"type": f"response.{status}", "response": whole})
        return True

    def stream_item(self, item, place):
        empty = {name: type(item[name])() for name in ("arguments", "content") if name in item}
        self.event({"type": "response.output_item.added", "item": item | empty, **place})
        for part in item.get("content", ()):
            if part["type"] == "refusal":
                self.event({"type": "response.refusal.done", "refusal": part["refusal"], **place})
                continue
            for words in (part["text"][:4], part["text"][4:]):
                self.event({"type": "response.output_text.delta", "delta": words, **place})
            self.event({"type": "response.output_text.done", "text": part["text"], **place})
        for words in (item["arguments"][:5], item["arguments"][5:]) if "arguments" in item else ():
            self.event({"type": "response.function_call_arguments.delta", "delta": words, **place})
        self.event({"type": "response.output_item.done", "item": item, **place})

    def response(self, status, **fields):
        head = {
            "id": f"resp_{id(self):x}",
            "object": "response",
            "created_at": 1,
            "model": self.body["model"],
            "status": status,
        }
        return {**head, "output": [], "tools": [], "tool_choice": "auto", "parallel_tool_calls": True, **fields}

    def begin(self):
        super().begin()
        self.event({"type": "response.created", "response": self.response("in_progress")})

    def delta(self, content=""):
        place = {"output_index": 0, "item_id": "msg_1", "content_index": 0}
        self.event({"type": "response.output_text.delta", "delta": content, **place})

    def event(self, fields):
        self.http.wfile.write(f"event: {fields['type']}\ndata: {json.dumps(fields)}\n\n".encode())

    def decline(self, words):
        return self.say(refusal=words)


def as_messages(items):
    """The protocol has no names, so the speaker is taken to be whoever the last handoff went to."""
    messages, speaker = [], None
    for item in items:
        if item["type"] == "function_call":
            if messages[-1]["role"] != "assistant":
                messages.append({"role": "assistant", "content": ""})
            speaker = item["name"].partition("transfer_to_")[2] or speaker
            call = {"id": item["call_id"], "type": "function", "function": {k: item[k] for k in ("name", "arguments")}}
            messages[-1].setdefault("tool_calls", []).append(call)
        elif item["type"] == "function_call_output":
            messages.append({"role": "tool", "tool_call_id": item["call_id"], "content": item["output"]})
        elif item["type"] == "message":
            content = item["content"]
            words = content if isinstance(content, str) else "".join(part["text"] for part in content)
            messages.append({"role": item["role"], "content": words, "name": speaker})
    return messages


class OpenAIServer(ModelServer):
    def read(self, request):
        body = request.sent = json.loads(request.body)
        if not request.path.endswith("/responses"):
            return ChatTurn, body
        tools = [{"type": "function", "function": tool} for tool in body.get("tools", [])]
        return ResponsesTurn, {**body, "messages": as_messages(body["input"]), "tools": tools}

    def fault(self, turn):
        sent, responses = turn.http.sent, isinstance(turn, ResponsesTurn)
        model = sent["model"]
        effort = sent.get("reasoning", {}).get("effort") if responses else sent.get("reasoning_effort")
        reasoning = effort != "none" and bool(effort or REASONS_UNASKED.match(model) or ALWAYS_REASONS.search(model))
        faults = {
            "This model is only supported in v1/responses.": not responses and ONLY_RESPONSES.search(model),
            f"Unsupported value: '{effort}'.": effort == "minimal"
            or (effort == "none" and ALWAYS_REASONS.search(model)),
            "Unrecognized argument: reasoning_effort": effort and model.startswith("gpt-4"),
            "Function tools with reasoning_effort are not supported.": not responses and reasoning and "tools" in sent,
            "Unsupported parameter for sampling.": reasoning and SAMPLING & set(sent),
            "Unsupported parameter: 'max_tokens'.": "max_tokens" in sent,
            "Unknown parameter.": responses and set(sent) - RESPONSES_FIELDS,
            "'parallel_tool_calls' needs 'tools'.": "parallel_tool_calls" in sent and not sent.get("tools"),
            "max_output_tokens is below the minimum.": sent.get("max_output_tokens", 16) < 16,
            "Item not found: nothing is stored.": any("id" in item for item in sent.get("input", ())),
        }
        return next((words for words, applies in faults.items() if applies), None) or super().fault(turn)


class GeminiTurn(ChatTurn):
    """Each call comes whole and with no index, and the first of a turn is signed."""

    def say(self, content="", *calls):
        if not self.body.get("stream"):
            return super().say(content, *calls)
        self.begin()
        self.delta(role="assistant", content=content, tool_calls=self.written(calls))
        self.event({"choices": [{"index": 0, "delta": {}, "finish_reason": "stop"}], "usage": self.usage()})
        return True

    def written(self, calls):
        written = super().written(calls)
        for call in written[:1]:
            self.http.server.signed.add(call["id"])
            call["extra_content"] = {"google": {"thought_signature": f"signed {call['id']}"}}
        return written

    def refuse(self, status, message):
        return self.http.send(status, [{"error": {"code": status, "message": message}}]) or True


class GeminiServer(ModelServer):
    def __init__(self):
        super().__init__()
        self.signed = set()

    def read(self, request):
        return GeminiTurn, json.loads(request.body)

    def fault(self, turn):
        for call in (call for message in turn.body["messages"] for call in message.get("tool_calls", ())[:1]):
            wanted = f"signed {call['id']}" if call["id"] in self.signed else "skip_thought_signature_validator"
            if call.get("extra_content") != {"google": {"thought_signature": wanted}}:
                return "Function call is missing a thought_signature in functionCall parts."
        return super().fault(turn)


class OllamaServer(ModelServer):
    """Drops the oldest messages that do not fit, and counts what is left. It still acts on the whole prompt."""

    def __init__(self, context=4096, characters=4.0):
        super().__init__()
        self.context, self.characters, self.cut = context, characters, 0

    def read(self, request):
        return ChatTurn, json.loads(request.body)

    def size(self, message):
        calls = "".join(call["function"]["arguments"] for call in message.get("tool_calls", ()))
        return 4 + round(len((message["content"] or "") + calls) / self.characters)

    def count(self, turn):
        messages = turn.body["messages"]
        kept = sum(self.size(message) for message in messages if message["role"] == "system")
        kept += round(len(json.dumps(turn.body.get("tools", ""))) / self.characters)
        sizes = [self.size(message) for message in messages if message["role"] != "system"]
        self.cut += kept + sum(sizes) > self.context
        while sizes[1:] and kept + sum(sizes) > self.context:
            del sizes[0]
        return min(self.context, kept + sum(sizes))
