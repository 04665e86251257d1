"""A polite HTTP client: few requests to a host at once, `Retry-After` obeyed, every redirect checked."""

import threading
import time
from collections.abc import Mapping
from email.utils import parsedate_to_datetime
from urllib.parse import urljoin, urlsplit

from msgspec import Struct

from workbench.drift.live.connection import Response, Unreachable, exchange
from workbench.model.drift import LiveOptions

PER_HOST = 4
LONGEST_WAIT = 30.0  # seconds; a host that asks for more is left alone for this run
_ATTEMPTS = 3
_FIRST_WAIT = 0.25
_REDIRECTS = 8
_BUSY = (429, 503)
_PERMANENT = (301, 308)
_TEMPORARY = (302, 303, 307)


class Arrival(Struct, frozen=True):
    response: Response
    moved_to: str | None  # where the leading permanent redirects end
    detoured: bool  # a temporary redirect was followed too


class _Host:
    def __init__(self) -> None:
        self.slots = threading.Semaphore(PER_HOST)
        self.quiet_until = 0.0


class Client:
    """Safe to share between threads."""

    def __init__(self, options: LiveOptions) -> None:
        self._options = options
        self._hosts: dict[str, _Host] = {}

    def fetch(
        self,
        method: str,
        url: str,
        *,
        accept: str = "*/*",
        authorization: str | None = None,
        read: bool = False,
    ) -> Arrival:
        """Raises `Unreachable`. Credentials go only to the scheme, host and port that `url` names."""
        home, moved_to, detoured = _origin(url), None, False
        for _ in range(_REDIRECTS):
            headers = {"Accept": accept}
            if authorization and _origin(url) == home:
                headers["Authorization"] = authorization
            response = self._patiently(method, url, headers, read)
            if response.status not in _PERMANENT + _TEMPORARY or "location" not in response.headers:
                return Arrival(response, moved_to, detoured)
            try:
                url = urljoin(url, response.headers["location"])
            except ValueError:
                raise Unreachable("it redirects to a malformed address") from None
            detoured = detoured or response.status in _TEMPORARY
            moved_to = moved_to if detoured else url
        raise Unreachable("it redirects too many times")

    def _patiently(self, method: str, url: str, headers: Mapping[str, str], read: bool) -> Response:
        host = self._hosts.setdefault(_origin(url)[1], _Host())
        with host.slots:
            for attempt in range(_ATTEMPTS):
                _wait_for(host)
                response = exchange(method, url, headers, self._options, read=read)
                if response.status not in _BUSY:
                    return response
                wait = retry_delay(response.headers.get("retry-after"), time.time())
                wait = _FIRST_WAIT * 2**attempt if wait is None else wait
                host.quiet_until = max(host.quiet_until, time.monotonic() + wait)
        raise Unreachable(f"the server is busy (HTTP {response.status})")


def retry_delay(header: str | None, now: float) -> float | None:
    """The seconds that a `Retry-After` header asks for, given as a count or as a date."""
    if header is None:
        return None
    try:
        is_count = header.strip().isdigit()
        return float(header) if is_count else max(0.0, parsedate_to_datetime(header).timestamp() - now)
    except (ValueError, OverflowError):
        return None


def _wait_for(host: _Host) -> None:
    while (wait := host.quiet_until - time.monotonic()) > 0:
        if wait > LONGEST_WAIT:
            raise Unreachable(f"the server is busy and asks to be left alone for {wait:.0f} s")
        time.sleep(wait)


def _origin(url: str) -> tuple[str, str]:
    try:
        parts = urlsplit(url)
    except ValueError:
        raise Unreachable("it is not an HTTP address") from None
    return parts.scheme, parts.netloc.lower()
