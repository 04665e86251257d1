"""Live checks run against a loopback server, and can reach nothing else."""

import os
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from workbench.drift.live import indexes


class Server(ThreadingHTTPServer):
    """`routes` maps a path to (status, headers, body), or to a function of the request that returns one."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.routes = {}
        self.requests = []
        self.closing = threading.Event()

    def handle_error(self, request, client_address):
        """A client that hangs up is part of several tests."""


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self)
        route = self.server.routes.get(self.path, (404, {}, ""))
        status, headers, body = route(self) if callable(route) else route
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(b"" if self.command == "HEAD" else body.encode())

    do_HEAD = do_GET

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def server(monkeypatch, isolated_user):
    server = Server()
    threading.Thread(target=server.serve_forever, args=(0.005,), daemon=True).start()
    resolve, strays = socket.getaddrinfo, []

    def only_our_server(host, port, **options):
        if host not in ("127.0.0.1", "docs.quill.dev") or port != server.server_port:
            strays.append((host, port))
            raise OSError("outside the test")
        return resolve("127.0.0.1", port, **options)

    monkeypatch.setattr(socket, "getaddrinfo", only_our_server)
    monkeypatch.setattr(indexes, "_SYSTEM_PIP_FILES", ())
    for name in [name for name in os.environ if name.upper().startswith(("PIP_", "NPM_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(isolated_user))
    monkeypatch.setenv("PIP_INDEX_URL", f"{server.url}/simple")
    monkeypatch.setenv("NPM_CONFIG_REGISTRY", f"{server.url}/npm")
    yield server
    server.closing.set()
    server.shutdown()
    server.server_close()
    assert strays == []
