"""Unsigned drafts, kept per user and per library so that a dropped connection loses none."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from workbench.model.errors import WorkbenchError
from workbench.model.places import state_folder
from workbench.model.records import ANSWERS, DECISIONS, DIGESTS, Draft, RecordKind
from workbench.review.store import replace_all
from workbench.service.library import Library

FORMAT = 1


class _Saved(msgspec.Struct):
    format: int
    draft: Draft
    digests: int = 1  # the schema whose digests are in its target's id


class Drafts:
    """One file for each kind and target, so two terminals do not overwrite each other's work."""

    def __init__(self, library: Library) -> None:
        self.folder = user_path("drafts", library)

    def save(self, draft: Draft) -> None:
        """Quick enough for every key. If it fails, the draft that was saved before is still there."""
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            content = msgspec.json.encode(_Saved(FORMAT, draft, DIGESTS))
            replace_all({self._file(draft.kind, draft.target): content}, self.folder, durable=False)
        except (OSError, UnicodeError) as error:
            raise WorkbenchError(
                f"cannot save the draft in {self.folder}: {error}", "Free some space, or set XDG_STATE_HOME."
            ) from None

    def load(self, kind: RecordKind, target: str) -> Draft | None:
        saved = _read(self._file(kind, target))
        return saved.draft if saved else None

    def all(self) -> list[Draft]:
        return [saved.draft for saved in self._saved()]

    def released(self) -> list[Draft]:
        """Those that name a gap or an alert by an id of the first release."""
        drafts = (saved.draft for saved in self._saved() if saved.digests == 1)
        return [draft for draft in drafts if draft.kind in (*ANSWERS, *DECISIONS, "match")]

    def carry_over(self, current_id: Callable[[str], str]) -> None:
        """Move released drafts to today's ids. One that would replace another, or cannot be saved, stays."""
        for draft in self.released():
            target = current_id(draft.target)
            rivals = ANSWERS if draft.kind in ANSWERS else (draft.kind,)  # a form keeps one answer to a gap
            if not any(self._file(kind, target).exists() for kind in rivals):
                with suppress(WorkbenchError, OSError):
                    self.save(replace(draft, target=target))
                    self.discard(draft.kind, draft.target)

    def discard(self, kind: RecordKind, target: str) -> None:
        self._file(kind, target).unlink(missing_ok=True)

    def _saved(self) -> list[_Saved]:
        return list(filter(None, map(_read, sorted(self.folder.glob("*.json")))))

    def _file(self, kind: RecordKind, target: str) -> Path:
        return self.folder / f"{kind}-{_digest(os.fsencode(target))}.json"


def user_path(purpose: str, library: Library) -> Path:
    """Where this user keeps one kind of thing for one library."""
    return state_folder() / purpose / _digest(os.fsencode(library.location))


def _read(file: Path) -> _Saved | None:
    """A file that is damaged, or in a later format, is passed over and left as it is."""
    try:
        saved = msgspec.json.decode(file.read_bytes(), type=_Saved)
    except (OSError, ValueError, msgspec.DecodeError):
        return None
    return saved if saved.format == FORMAT else None


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]
