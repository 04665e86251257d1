"""The analyser's version, which keys the cache."""

import hashlib
from functools import cache
from pathlib import Path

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
)


@cache
def analyser_version() -> str:
    """A digest of the code that decides answers, so that no change to a rule can meet an old answer."""
    package = Path(__file__).parent.parent
    digest = hashlib.sha256()
    for name in _DECIDING_PACKAGES:
        for path in sorted((package / name).rglob("*.*")):
            if path.suffix != ".pyc":
                digest.update(path.read_bytes())
    return digest.hexdigest()[:12]
