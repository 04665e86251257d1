"""Inspect's `.eval` logs: zip archives whose members may use Zstandard, which `zipfile` cannot read."""

import io
import struct
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator

import zstandard

from workbench.evals.json_loading import load_json
from workbench.evals.reading import Reading
from workbench.evals.values import Row, dig, listed, mapping, text
from workbench.model import limits
from workbench.model.errors import Unreadable
from workbench.model.eval_file import EvalFile

_ZSTANDARD = 93
_LOCAL_HEADER = struct.Struct("<26xHH")  # ends with the lengths of the name and the extra field
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, zstandard.ZstdError, struct.error),
    *(ValueError, OverflowError, NotImplementedError),
)


def read(reading: Reading, read_samples: Callable[[Row, Iterable[object], Reading], EvalFile]) -> EvalFile:
    try:
        archive = _Archive(reading.data)
        # A run that was interrupted has only its journal and its samples.
        header = next(
            (name for name in ("header.json", "_journal/start.json") if name in archive.members), None
        )
        if header is None:
            raise Unreadable("the archive has no header.json, so it is not an Inspect log")
        return read_samples(mapping(archive.load(header)), _samples(archive), reading)
    except _DAMAGE as error:
        raise Unreadable(f"the archive is damaged: {error}") from None


class _Archive:
    def __init__(self, data: bytes) -> None:
        self._data = memoryview(data)
        with zipfile.ZipFile(io.BytesIO(data)) as listing:
            self.members = {member.filename: member for member in listing.infolist()}
        self._room = limits.ARCHIVE_EXPANDED_BYTES

    def has_room_for(self, name: str) -> bool:
        return name in self.members and self.members[name].file_size <= self._room

    def load(self, name: str) -> object:
        if not self.has_room_for(name):
            raise Unreadable(
                f"the archive expands to more than {limits.ARCHIVE_EXPANDED_BYTES // limits.MIB} MiB"
            )
        member = self.members[name]
        self._room -= member.file_size
        content = self._expand(member)
        if len(content) != member.file_size or zlib.crc32(content) != member.CRC:
            raise zipfile.BadZipFile(f"{name} is not the size or checksum that it claims")
        if not content.isascii():
            content = content.decode(errors="replace").encode()
        try:
            return load_json(content)
        except Unreadable as error:
            raise Unreadable(f"{name}, {error.cause}") from None

    def _expand(self, member: zipfile.ZipInfo) -> bytes:
        """At most one byte more than the member claims, so a false size cannot fill the memory."""
        lengths = _LOCAL_HEADER.unpack_from(self._data, member.header_offset)
        start = member.header_offset + _LOCAL_HEADER.size + sum(lengths)
        packed = self._data[start : start + member.compress_size]
        if member.compress_type == _ZSTANDARD:
            frames = zstandard.ZstdDecompressor().stream_reader(packed, read_across_frames=True)
            return frames.read(member.file_size + 1)
        if member.compress_type == zipfile.ZIP_DEFLATED:
            return zlib.decompressobj(-zlib.MAX_WBITS).decompress(packed, member.file_size + 1)
        if member.compress_type == zipfile.ZIP_STORED:
            return bytes(packed)
        raise NotImplementedError(f"compression method {member.compress_type} is not one that Inspect uses")


def _samples(archive: _Archive) -> Iterator[object]:
    if "summaries.json" not in archive.members:
        records = (name for name in archive.members if name.startswith("samples/") and name.endswith(".json"))
        yield from map(archive.load, records)
        return
    for summary in listed(archive.load("summaries.json")):
        # A summary shortens the input and the explanation. They matter where the sample did not pass.
        record = f"samples/{text(dig(summary, 'id'))}_epoch_{text(dig(summary, 'epoch'))}.json"
        is_correct = all(dig(score, "value") == "C" for score in mapping(dig(summary, "scores")).values())
        yield archive.load(record) if not is_correct and archive.has_room_for(record) else summary
