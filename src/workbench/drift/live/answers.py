"""What a live check found, and a small file that remembers it for a day."""

import os
import time
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from workbench.model.places import cache_folder

_LIFETIME = 24 * 3600


class Answer(Struct, frozen=True):
    """A definite answer. With no `fate`, the package or URL is fine."""

    fate: str = ""  # completes "Uses x, which ..."
    evidence: str = ""
    moved_to: str | None = None


class _Entry(Struct, frozen=True):
    time: float
    answer: Answer


class AnswerCache:
    """A file that is corrupt or cannot be written costs only time."""

    def __init__(self) -> None:
        self._path = cache_folder() / "live-2.json"
        self._known = _load(self._path)
        self._new: dict[str, _Entry] = {}

    def get(self, key: str) -> Answer | None:
        return self._known[key].answer if key in self._known else None

    def put(self, key: str, answer: Answer) -> None:
        self._new[key] = _Entry(time.time(), answer)

    def save(self) -> None:
        if not self._new:
            return
        draft = self._path.with_suffix(f".{os.getpid()}.tmp")
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            try:
                # Read again, because another run may have saved meanwhile.
                draft.write_bytes(msgspec.json.encode(_load(self._path) | self._new))
                draft.replace(self._path)
            finally:
                draft.unlink(missing_ok=True)


def _load(path: Path) -> dict[str, _Entry]:
    try:
        entries = msgspec.json.decode(path.read_bytes(), type=dict[str, _Entry])
    except (OSError, ValueError, msgspec.DecodeError):
        return {}
    now = time.time()
    return {key: entry for key, entry in entries.items() if 0 <= now - entry.time < _LIFETIME}
