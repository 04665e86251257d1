"""The analyser's version, which keys the cache."""

import hashlib
import os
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
    for name in _DECIDING_PACKAGES:  # every scan pays for this, and pathlib would triple the cost
        for folder, children, files in os.walk(os.path.join(package, name)):
            children[:] = sorted(set(children) - {"__pycache__"})
            for file in sorted(files):
                with open(os.path.join(folder, file), "rb", buffering=0) as source:
                    digest.update(source.read())
    return digest.hexdigest()[:12]
