"""A run record as a file: named by the digest of its text, and laid out like a record of the ledger."""

from pathlib import Path

import msgspec

from workbench.library.contents import Contents
from workbench.model import limits
from workbench.model.errors import Unreadable, WorkbenchError
from workbench.model.records import GUARDED_FILES
from workbench.model.runs import RUN_SCHEMA, RunRecord, StoredRun
from workbench.review import codec, signing, store
from workbench.review.keys import Key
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
    if not signature:
        if record.signer:
            raise Unreadable("its signature was removed")
        return StoredRun(record_id, record, "unsigned", committed)
    verified = trust.verify(payload, signature, record.signer, record.time)
    match verified.state:
        case "good" | "untrusted" | "revoked_key" as state:
            return StoredRun(record_id, record, state, committed)
    raise Unreadable(verified.problem)


def write_run(root: Path, record: RunRecord, trust: Trust, key: Key | None, interactive: bool) -> StoredRun:
    """The file is checked as a reader would check it before it is stored."""
    payload = _payload(record)
    data = codec.seal(payload, signing.sign([payload], key, interactive)[0] if key else "")
    if len(data) > limits.RECORD_BYTES:
        raise WorkbenchError(f"the record of {record.skill} is too large", "Split the run with --shard.")
    run = read_run(codec.file_name(codec.record_id(payload)), data, trust, committed=False)
    folder = (root / run.path).parent
    if folder.resolve() != folder:
        raise WorkbenchError(
            f"{folder} is behind a symlink, which is never followed", "Make it a real folder."
        )
    folder.mkdir(parents=True, exist_ok=True)
    store.write(root, {run.path: data})
    return run


def _payload(record: RunRecord) -> bytes:
    """One line for each cell, so that a diff stays short enough to read."""
    head = msgspec.json.encode(msgspec.structs.replace(record, trials=())).removesuffix(b"]}")
    return head + b"\n" + b",\n".join(map(msgspec.json.encode, record.trials)) + b"\n]}\n"
