"""What each trial printed. It stays in the user's state folder, one file for each record."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal

import msgspec

from workbench.model import limits
from workbench.model.places import state_folder
from workbench.model.runs import Cell
from workbench.running.backend import Observation

TRANSCRIPT_CHARACTERS = 200_000
REASON_CHARACTERS = 4_000
FOLDER_BYTES = 256 * limits.MIB


class KeptTrial(msgspec.Struct, frozen=True):
    cell: Cell
    status: Literal["pass", "fail", "error"]
    reason: str
    transcript: str = ""


class _Call(msgspec.Struct):
    transcript: str  # a command prints one for all its cases
    trials: list[KeptTrial]


class TranscriptFile:
    """A full disk costs the transcripts, never the run."""

    def __init__(self) -> None:
        self._path = _folder() / f"unfinished-{os.urandom(8).hex()}.jsonl"

    def add(self, seen: Sequence[tuple[Cell, Observation]]) -> None:
        calls: dict[str, _Call] = {}
        for cell, each in seen:
            call = calls.setdefault(each.transcript, _Call(_shortened(each.transcript), []))
            call.trials.append(KeptTrial(cell, each.status, each.reason[:REASON_CHARACTERS]))
        with suppress(OSError):
            _folder().mkdir(mode=0o700, parents=True, exist_ok=True)
            with self._path.open("ab") as file:
                if file.tell() < FOLDER_BYTES // 2:
                    file.write(msgspec.json.Encoder().encode_lines(list(calls.values())))

    def close(self, record_id: str | None) -> None:
        """Without a record, nothing could find the transcripts again."""
        with suppress(OSError):
            if record_id:
                self._path.replace(_path_of(record_id))
            self._path.unlink(missing_ok=True)
            _drop_the_oldest()


def kept_trials(record_id: str) -> Iterator[KeptTrial]:
    """None if the run was made elsewhere, or its transcripts have given way to later ones."""
    with suppress(OSError, msgspec.DecodeError), _path_of(record_id).open("rb") as file:
        for line in file:
            call = msgspec.json.decode(line, type=_Call)
            yield from (msgspec.structs.replace(each, transcript=call.transcript) for each in call.trials)


def _folder() -> Path:
    return state_folder() / "transcripts"


def _path_of(record_id: str) -> Path:
    return _folder() / f"{record_id}.jsonl"


def _shortened(text: str) -> str:
    half = TRANSCRIPT_CHARACTERS // 2
    return text if len(text) <= TRANSCRIPT_CHARACTERS else f"{text[:half]}\n[...]\n{text[-half:]}"


def _drop_the_oldest() -> None:
    total = 0
    for path in sorted(_folder().iterdir(), key=lambda path: -path.stat().st_mtime_ns):
        total += path.stat().st_size
        if total > FOLDER_BYTES:
            path.unlink()
