"""A run record as a file: named by the digest of its text, and laid out like a record of the ledger."""

import os
from collections import Counter
from pathlib import Path

import msgspec
from msgspec.structs import replace

from workbench.library.contents import Contents
from workbench.model.errors import Unreadable, WorkbenchError
from workbench.model.records import GUARDED_FILES
from workbench.model.runs import MOST_TRIALS, RUN_SCHEMA, RUNS_FOLDER, Cell, RunRecord, StoredRun
from workbench.review import codec, signing, store
from workbench.review.keys import Key
from workbench.review.sshsig import RUN_NAMESPACE
from workbench.review.trust import Trust


class _Versioned(msgspec.Struct):
    schema: int


def trust_in(contents: Contents, commit: str | None) -> Trust:
    """As a commit has it, or else the working tree."""
    if commit is None and contents.root:
        return Trust(store.read_guarded(contents.root))
    repository = contents.require_repository()
    return Trust({path: repository.file_at(commit or "HEAD", path) or b"" for path in GUARDED_FILES})


def read_run(name: str, data: bytes, trust: Trust, committed: bool) -> StoredRun:
    """Raises `Unreadable` for a file that is not what a run wrote."""
    payload, signature = codec.unseal(data)
    record_id = codec.record_id(payload)
    if name != codec.file_name(record_id):
        raise Unreadable("it was edited or renamed: its name is not the digest of its text")
    try:
        if (schema := msgspec.json.decode(payload, type=_Versioned).schema) != RUN_SCHEMA:
            raise Unreadable(
                f"it has schema {schema}; this release reads {RUN_SCHEMA}", "Upgrade the workbench."
            )
        record = msgspec.json.decode(payload, type=RunRecord)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise Unreadable(f"it is not a run record: {error}") from None
    attempts: Counter[Cell] = Counter()
    for each in record.trials:
        attempts[each.cell] += each.counts.judged + each.counts.errors
    if max(attempts.values(), default=0) > 2 * MOST_TRIALS:
        raise Unreadable("it claims more trials of one case than a run can make")
    if not signature:
        if record.signer:
            raise Unreadable("its signature was removed")
        return StoredRun(record_id, record, "unsigned", committed)
    verified = trust.verify_run(payload, signature, record.time)
    match verified.state:
        case "good" | "untrusted" | "revoked_key" as state:
            # Whatever the record says, the signer is the owner of the key.
            return StoredRun(
                record_id, replace(record, signer=verified.signer or verified.fingerprint), state, committed
            )
    raise Unreadable(verified.problem)


def runs_folder(root: Path | None) -> Path:
    """Raises if records cannot be written there, so ask before a trial is paid for."""
    if root is None:
        raise WorkbenchError("a bare repository has no working tree to hold a run", "Run it in a clone.")
    folder = root / RUNS_FOLDER
    if folder.resolve() != folder:
        raise WorkbenchError(
            f"{RUNS_FOLDER} is behind a symlink, which is never followed", "Make it a real folder."
        )
    nearest = next(place for place in (folder, *folder.parents) if place.exists())
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        raise WorkbenchError(f"cannot write a run in {nearest}", "Make it a folder that you may write in.")
    return folder


def write_run(folder: Path, record: RunRecord, trust: Trust, key: Key | None, interactive: bool) -> StoredRun:
    """The file is checked as a reader would check it before it is stored."""
    payload = _payload(
        replace(
            record, signer=(trust.name_of(key.public, runners=True) or key.public.fingerprint) if key else ""
        )
    )
    data = codec.seal(payload, sign_run(payload, key, interactive) if key else "")
    run = read_run(codec.file_name(codec.record_id(payload)), data, trust, committed=False)
    folder.mkdir(parents=True, exist_ok=True)
    store.write(folder.parent.parent, {run.path: data})
    return run


def sign_run(payload: bytes, key: Key, interactive: bool) -> str:
    return signing.sign([payload], key, interactive, RUN_NAMESPACE)[0]


def _payload(record: RunRecord) -> bytes:
    """One line for each cell, so that a diff stays short enough to read."""
    head = msgspec.json.encode(replace(record, trials=())).removesuffix(b"]}")
    return head + b"\n" + b",\n".join(map(msgspec.json.encode, record.trials)) + b"\n]}\n"
