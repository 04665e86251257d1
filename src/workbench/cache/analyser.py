"""The analyser's version, which keys the cache."""

import hashlib
import os
from collections.abc import Iterator
from functools import cache

_DECIDING_PACKAGES = (
    "model",
    "text",
    "library",
    "scope",
    "evals",
    "timeline",
    "analysis",
    "drift",
    "service/scanning",
    "cache",
)


@cache
def analyser_version() -> str:
    """A digest of the code that decides answers, so that no change to a rule can meet an old answer."""
    package = os.path.dirname(os.path.dirname(__file__))
    digest = hashlib.sha256()
    for name in _DECIDING_PACKAGES:
        for source in _sources(os.path.join(package, name)):
            digest.update(source)
    return digest.hexdigest()[:12]


def _sources(folder: str) -> Iterator[bytes]:
    """Every scan pays for this, and `os.walk` with `open` would double the cost."""
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if not entry.is_dir():
            descriptor = os.open(entry, os.O_RDONLY)
            yield os.read(descriptor, os.fstat(descriptor).st_size)
            os.close(descriptor)
        elif entry.name != "__pycache__":
            yield from _sources(entry.path)
