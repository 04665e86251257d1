"""A record on disk: JSON whose first and last lines wrap the exact bytes that were signed."""

import hashlib
import re

import msgspec

from workbench.model.errors import Unreadable
from workbench.model.records import RECORDS_FOLDER, SCHEMA, Record
from workbench.review.dates import moment_of
from workbench.text.safe import visible

_OPENING = b'{"record":\n'
_CLOSING = b',"signature":'
_FILE_NAME = re.compile(r"([0-9a-f]{64})\.json")
_BEYOND_ASCII = re.compile(r"[^\x00-\x7e]")


class _Header(msgspec.Struct):
    schema: int


def encode(record: Record) -> bytes:
    """The bytes to sign. Characters that could hide text from the signer are written as escapes."""
    text = msgspec.json.format(msgspec.json.encode(record)).decode()
    return _BEYOND_ASCII.sub(_escape_if_hidden, text).encode() + b"\n"


def decode(payload: bytes) -> Record:
    try:
        schema = msgspec.json.decode(payload, type=_Header).schema
        if not 1 <= schema <= SCHEMA:
            raise Unreadable(
                f"it has schema {schema}; this release reads up to {SCHEMA}", "Upgrade the workbench."
            )
        record = msgspec.json.decode(payload, type=Record)
        moment_of(record.time)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise Unreadable(f"it is not a record: {error}") from None
    return record


def seal(payload: bytes, signature: str) -> bytes:
    return _OPENING + payload + _CLOSING + msgspec.json.encode(signature) + b"}\n"


def unseal(data: bytes) -> tuple[bytes, str]:
    """The signed bytes and the armoured signature."""
    if data.startswith(_OPENING.replace(b"\n", b"\r\n")):
        raise Unreadable("its line ends became CRLF", "Restore `* -text` in .review/.gitattributes.")
    payload, found, last_line = data.removeprefix(_OPENING).rpartition(b"\n" + _CLOSING)
    if not (data.startswith(_OPENING) and found and last_line.endswith(b'"}\n')):
        raise Unreadable("it is not laid out as a signed record")
    try:
        return payload + b"\n", msgspec.json.decode(last_line[:-2], type=str)
    except (ValueError, msgspec.DecodeError):
        raise Unreadable("its signature is not a JSON string") from None


def record_id(payload: bytes) -> str:
    """The signature is left out, so signing the same bytes again cannot escape a revocation."""
    return hashlib.sha256(payload).hexdigest()


def file_name(record_id: str) -> str:
    return f"{record_id}.json"


def path_of(record_id: str) -> str:
    return f"{RECORDS_FOLDER}/{file_name(record_id)}"


def id_in(name: str) -> str | None:
    found = _FILE_NAME.fullmatch(name)
    return found[1] if found else None


def id_at(path: str) -> str | None:
    return id_in(path.removeprefix(f"{RECORDS_FOLDER}/"))


def _escape_if_hidden(found: re.Match[str]) -> str:
    if visible(found[0]) == found[0]:
        return found[0]
    units = found[0].encode("utf-16-be").hex(" ", 2)
    return "".join(f"\\u{unit}" for unit in units.split())
