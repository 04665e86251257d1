"""A scripted model on loopback that speaks Anthropic Messages, OpenAI Responses and Chat, and Gemini."""

import json
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

TOKENS_IN, TOKENS_OUT = 100, 10  # reported for every reply


@dataclass
class Request:
    text: str  # every string that was sent: instructions, tools, prompt and tool results
    tools: list[str]
    results: int  # how many tool calls have been answered
    headers: dict[str, str]


@dataclass
class Call:
    tool: str
    arguments: dict | str  # text is for a free-form tool, which only Responses has


@dataclass
class Refusal:
    status: int
    message: str


class MockModel(ThreadingHTTPServer):
    """`script` turns a Request into an answer, a Call or a Refusal."""

    def __init__(self, script):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script = script
        self.requests = []
        self.url = f"http://127.0.0.1:{self.server_port}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        protocol = _PROTOCOLS.get(self.path.partition("?")[0].replace(":", "/").rpartition("/")[2])
        if protocol is None:
            return self.send_error(404)
        request = Request(
            text="\n".join(node for node in _nodes(body) if isinstance(node, str)),
            tools=[n["name"] for n in _nodes(body.get("tools")) if _has(n, "name", "description")],
            results=sum(map(_is_tool_result, _nodes(body))),
            headers={name.lower(): value for name, value in self.headers.items()},
        )
        self.server.requests.append(request)
        reply = self.server.script(request)
        if isinstance(reply, Refusal):
            error = {"type": "invalid_request_error", "code": reply.status, "message": reply.message}
            return self._send(reply.status, "application/json", json.dumps({"type": "error", "error": error}))
        events = protocol(reply, f"call_{len(self.server.requests)}")
        return self._send(200, "text/event-stream", "".join(map(_frame, events)))

    def do_GET(self):
        self.send_error(404)

    def _send(self, status, kind, text):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(text.encode())))
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


def _nodes(value):
    yield value
    for child in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _nodes(child)


def _has(node, *keys):
    return isinstance(node, dict) and all(isinstance(node.get(key), str) for key in keys)


def _is_tool_result(node):
    return isinstance(node, dict) and (
        node.get("type") in ("tool_result", "function_call_output", "custom_tool_call_output")
        or node.get("role") == "tool"
        or "functionResponse" in node
    )


def _frame(event):
    if isinstance(event, str):
        return f"data: {event}\n\n"
    name = f"event: {event['type']}\n" if "type" in event else ""
    return f"{name}data: {json.dumps(event)}\n\n"


def _messages(reply, call_id):
    if isinstance(reply, Call):
        block = {"type": "tool_use", "id": call_id, "name": reply.tool, "input": {}}
        delta, stop = {"type": "input_json_delta", "partial_json": json.dumps(reply.arguments)}, "tool_use"
    else:
        block, delta, stop = {"type": "text", "text": ""}, {"type": "text_delta", "text": reply}, "end_turn"
    usage = {"input_tokens": TOKENS_IN, "output_tokens": 0}
    message = {"id": f"msg_{call_id}", "role": "assistant", "model": "mock", "content": [], "usage": usage}
    return [
        {"type": "message_start", "message": message | {"type": "message"}},
        {"type": "content_block_start", "index": 0, "content_block": block},
        {"type": "content_block_delta", "index": 0, "delta": delta},
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": stop}, "usage": {"output_tokens": TOKENS_OUT}},
        {"type": "message_stop"},
    ]


def _responses(reply, call_id):
    if isinstance(reply, Call) and isinstance(reply.arguments, str):
        item = {"type": "custom_tool_call", "call_id": call_id, "name": reply.tool, "input": reply.arguments}
    elif isinstance(reply, Call):
        arguments = json.dumps(reply.arguments)
        item = {"type": "function_call", "call_id": call_id, "name": reply.tool, "arguments": arguments}
    else:
        item = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": reply}]}
    usage = {"input_tokens": TOKENS_IN, "output_tokens": TOKENS_OUT, "total_tokens": TOKENS_IN + TOKENS_OUT}
    return [
        {"type": "response.created", "response": {"id": call_id}},
        {"type": "response.output_item.done", "output_index": 0, "item": item | {"id": f"item_{call_id}"}},
        {"type": "response.completed", "response": {"id": call_id, "usage": usage}},
    ]


def _chat(reply, call_id):
    if isinstance(reply, Call):
        function = {"name": reply.tool, "arguments": json.dumps(reply.arguments)}
        call = {"index": 0, "id": call_id, "type": "function", "function": function}
        delta, stop = {"tool_calls": [call]}, "tool_calls"
    else:
        delta, stop = {"content": reply}, "stop"
    chunk = {"id": call_id, "object": "chat.completion.chunk", "created": 1, "model": "mock"}
    usage = {"prompt_tokens": TOKENS_IN, "completion_tokens": TOKENS_OUT}
    return [
        chunk | {"choices": [{"index": 0, "delta": delta | {"role": "assistant"}, "finish_reason": None}]},
        chunk
        | {"choices": [{"index": 0, "delta": {}, "finish_reason": stop}]}
        | {"usage": usage | {"total_tokens": TOKENS_IN + TOKENS_OUT}},
        "[DONE]",
    ]


def _gemini(reply, _):
    is_call = isinstance(reply, Call)
    part = {"functionCall": {"name": reply.tool, "args": reply.arguments}} if is_call else {"text": reply}
    usage = {"promptTokenCount": TOKENS_IN, "candidatesTokenCount": TOKENS_OUT}
    return [
        {
            "candidates": [{"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}],
            "usageMetadata": usage | {"totalTokenCount": TOKENS_IN + TOKENS_OUT},
        }
    ]


# By the last word of the request's path.
_PROTOCOLS = {
    "messages": _messages,
    "responses": _responses,
    "completions": _chat,
    "streamGenerateContent": _gemini,
}
