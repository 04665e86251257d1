"""One HTTP exchange, with an address that was checked and within a deadline."""

import socket
import ssl
import threading
from collections.abc import Mapping
from contextlib import closing, suppress
from functools import cache
from http.client import HTTPConnection, HTTPException
from urllib.parse import SplitResult, quote, urlsplit

from msgspec import Struct

from workbench.drift.live.addresses import may_connect
from workbench.model import limits
from workbench.model.drift import LiveOptions

_PORTS = {"http": 80, "https": 443}


class Unreachable(Exception):
    """No answer worth trusting. The message says why."""


class Response(Struct, frozen=True):
    status: int
    headers: dict[str, str]  # names in lower case
    body: bytes


def exchange(
    method: str, url: str, headers: Mapping[str, str], options: LiveOptions, *, read: bool
) -> Response:
    """Follows no redirect. Without `read`, the body is left on the wire."""
    try:
        parts = urlsplit(url)
        if parts.scheme not in _PORTS or not parts.hostname:
            raise Unreachable("it is not an HTTP address")
        host, port = parts.hostname.encode("idna").decode(), parts.port or _PORTS[parts.scheme]
        with closing(_connect(host, port, options)) as plain:
            return _converse(plain, method, parts, host, headers, options.timeout, read)
    except TimeoutError:
        raise Unreachable(f"no answer within {options.timeout:g} s") from None
    except (OSError, HTTPException, ValueError) as error:
        cause = getattr(error, "strerror", None) or type(error).__name__
        raise Unreachable(f"could not reach it ({cause})") from None


def _connect(host: str, port: int, options: LiveOptions) -> socket.socket:
    """The name is resolved once, so it cannot point elsewhere between the check and the connection."""
    candidates = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    if not all(may_connect(host, str(address[0]), options) for *_, address in candidates):
        raise Unreachable(f"{host} has a private address; pass --allow-host {host} if you trust it")
    failure = OSError("no address")
    for family, kind, protocol, _, address in candidates[:3]:
        connection = socket.socket(family, kind, protocol)
        connection.settimeout(options.timeout)
        try:
            connection.connect(address)
        except OSError as error:
            connection.close()
            failure = error
        else:
            return connection
    raise failure


def _converse(
    plain: socket.socket,
    method: str,
    parts: SplitResult,
    host: str,
    headers: Mapping[str, str],
    timeout: float,
    read: bool,
) -> Response:
    target = quote((parts.path or "/") + (f"?{parts.query}" if parts.query else ""), safe="%/?=&:@+,;~!$'()*")
    with _Deadline(plain, timeout), closing(HTTPConnection(host, parts.port or _PORTS[parts.scheme])) as http:
        http.default_port = _PORTS[parts.scheme]
        http.sock = _tls().wrap_socket(plain, server_hostname=host) if parts.scheme == "https" else plain
        http.request(method, target, headers={"User-Agent": "skill-workbench", **headers})
        with http.getresponse() as answer:
            body = answer.read(limits.INDEX_PAGE_BYTES + 1) if read else b""
            if len(body) > limits.INDEX_PAGE_BYTES:
                raise Unreachable(f"its answer is larger than {limits.INDEX_PAGE_BYTES // limits.MIB} MiB")
            if read and answer.length:
                raise Unreachable("its answer was cut short")
            return Response(answer.status, {name.lower(): value for name, value in answer.getheaders()}, body)


class _Deadline:
    """A socket's time-out starts again with every byte, so a server that drips them needs cutting off."""

    def __init__(self, connection: socket.socket, seconds: float) -> None:
        self._handle = connection.dup()
        self._timer = threading.Timer(seconds, self._cut)
        self._timer.daemon = True
        self._expired = False

    def __enter__(self) -> None:
        self._timer.start()

    def __exit__(self, *_: object) -> None:
        self._timer.cancel()
        self._handle.close()
        if self._expired:
            raise TimeoutError

    def _cut(self) -> None:
        self._expired = True
        with suppress(OSError):
            self._handle.shutdown(socket.SHUT_RDWR)


@cache
def _tls() -> ssl.SSLContext:
    return ssl.create_default_context()
