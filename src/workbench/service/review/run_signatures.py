"""Signing the record of a run, and checking such a signature."""

import time
from pathlib import Path

from workbench.review import signing
from workbench.review.keys import read_key
from workbench.review.sshsig import RUN_NAMESPACE
from workbench.review.trust import Trust, Verification
from workbench.service.library import Library
from workbench.service.review import sources


def sign_run(payload: bytes, key: str | Path, interactive: bool = False) -> str:
    """The armoured signature. The key need not be trusted: that is decided when the run is read."""
    (signature,) = signing.sign([payload], read_key(key), interactive, RUN_NAMESPACE)
    return signature


class RunVerifier:
    """Checks runs against the trust of one commit; by default that of the working tree."""

    def __init__(self, library: Library, commit: str | None = None) -> None:
        self._trust = Trust(sources.guarded_files(library, commit))

    def verify(self, payload: bytes, signature: str, at: float | None = None) -> Verification:
        """A key's period of validity is tested `at` that moment, by default now."""
        return self._trust.verify_run(payload, signature, time.time() if at is None else at)
