"""Where the reviewer was, kept for each library so that a dropped connection costs nothing."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

import msgspec

from workbench.model.places import state_folder
from workbench.model.records import RecordKind
from workbench.review.store import replace_all
from workbench.service.messages import JobRequest

FORMAT = 1


class PanePlace(msgspec.Struct, frozen=True):
    item: str | None = None
    tab: str = ""
    gap: int | None = None
    query: str = ""
    view: str = ""
    unfolded: tuple[str, ...] = ()


class FormPlace(msgspec.Struct, frozen=True):
    """An open form. Its text is in the drafts."""

    kind: RecordKind
    target: str  # an alert, or a record
    gap: str = ""
    field: str = ""
    event: bool = False  # it is about every alert of the target's event


class SavedPlace(msgspec.Struct, frozen=True):
    format: int = FORMAT
    pane: str = "queue"
    panes: dict[str, PanePlace] = {}
    side_by_side: bool = False
    theme: str | None = None
    form: FormPlace | None = None
    view: tuple[str | None, str | None] | None = None  # the base and head under that form
    key: str | None = None  # to sign with, if the reviewer has named one


class PlaceFile:
    """A convenience: a file that cannot be read or written is passed over."""

    def __init__(self, request: JobRequest) -> None:
        name = hashlib.sha256(request.path + b"\0" + os.fsencode(request.base or "")).hexdigest()[:24]
        self.path: Path = state_folder() / "places" / f"{name}.json"
        self.place = SavedPlace()
        with suppress(OSError, ValueError):
            found = msgspec.json.decode(self.path.read_bytes(), type=SavedPlace)
            self.place = found if found.format == FORMAT else self.place

    def save(self, place: SavedPlace) -> None:
        if place == self.place:
            return
        self.place = place
        with suppress(OSError, UnicodeError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            replace_all({self.path: msgspec.json.encode(place)}, self.path.parent, durable=False)
