"""Asks a web server about a URL."""

import re

from workbench.drift.live.answers import Answer
from workbench.drift.live.client import Client
from workbench.drift.live.connection import Unreachable

_CHECKABLE = re.compile(r"https?://[^/@{}<>$]+(?:/(?!.*/:|.*\.\.\.|.*YOUR)[^{}<>$]*)?")
_INERT = re.compile(r"https?://[\w.:/%+=?#~@,-]{1,2000}", re.ASCII)


def is_checkable(url: str) -> bool:
    """Not a template with slots to fill, and not one that carries credentials."""
    return len(url) <= 2000 and bool(_CHECKABLE.fullmatch(url))


def check_url(client: Client, url: str, *, is_endpoint: bool) -> Answer:
    """An endpoint gets only a HEAD request, which must have no effect."""
    address, mark, fragment = url.partition("#")
    arrival = client.fetch("HEAD", address)
    if arrival.response.status >= 400 and not is_endpoint:
        arrival = client.fetch("GET", address)  # many servers mishandle HEAD
    status = arrival.response.status
    # An API also answers 404 at its base address, to the wrong method and to strangers.
    if status == 410 or (status == 404 and not is_endpoint and not arrival.detoured):
        return Answer("is gone", f"The server answers HTTP {status}.")
    if not 200 <= status < 300:
        raise Unreachable(f"HTTP {status} does not show whether it still works")
    moved_to = arrival.moved_to
    if moved_to is None or moved_to.rstrip("/") == address.rstrip("/"):
        return Answer()
    moved_to += "" if "#" in moved_to else mark + fragment
    # The address is a stranger's text, and a patch would put it into a command.
    is_inert = _INERT.fullmatch(moved_to)
    return Answer(
        "has moved",
        f"The server redirects it permanently to {moved_to[:300]}",
        moved_to if is_inert else None,
    )
