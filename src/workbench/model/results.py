"""Rows of results. A file can have millions, so they are kept packed and read in order."""

from collections.abc import Iterable, Iterator
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

import msgspec
from msgspec import Struct

from workbench.model.compression import compress, expanded
from workbench.model.evals import Arm, Result

_BLOCK_BYTES = 32 * 1024
_ARRAY = b"\xdd"  # in MessagePack, followed by its length in four bytes

_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(list[Result]).decode
_decode_one = msgspec.msgpack.Decoder(Result).decode
_split = msgspec.msgpack.Decoder(list[msgspec.Raw]).decode


class Origin(NamedTuple):
    """What the rows of a run tend to share. Most questions about a file need no more than this."""

    skill: str | None
    run: str | None
    commit: str | None
    version: str | None
    arm: Arm
    model: str | None


_origin_of = attrgetter(*Origin._fields)


class PackedResults(Struct, frozen=True, gc=False):
    count: int = 0
    origins: tuple[Origin, ...] = ()  # each once, in the order of the rows
    blocks: tuple[bytes, ...] = ()  # compressed
    rest: bytes = b""  # less than a block

    @classmethod
    def of(cls, rows: Iterable[Result]) -> "PackedResults":
        packer = Packer()
        for row in rows:
            packer.add(row)
        return packer.packed()

    @property
    def first(self) -> Result:
        return next(iter(self))

    def __len__(self) -> int:
        return self.count

    def __iter__(self) -> Iterator[Result]:
        arrays = chain(map(expanded, self.blocks), [self.rest] if self.rest else ())
        return chain.from_iterable(map(_decode, arrays))


NO_RESULTS = PackedResults()


class Packer:
    def __init__(self) -> None:
        self.count = 0
        self.size = 0  # of all that was ever added, before compression
        self._origins: dict[tuple[object, ...], None] = {}
        self._blocks: list[bytes] = []
        self._rest: list[bytes] = []
        self._rest_size = 0

    def add(self, row: Result) -> None:
        self._rest.append(encoded := _encode(row))
        self._origins[_origin_of(row)] = None
        self.count += 1
        self.size += len(encoded)
        self._rest_size += len(encoded)
        if self._rest_size >= _BLOCK_BYTES:
            # The copy sheds the spare room that the compressor leaves allocated.
            self._blocks.append(bytes(memoryview(compress(_array(self._rest), 1))))
            self._rest, self._rest_size = [], 0

    def take_back(self, count: int) -> Iterator[Result]:
        """Removes the last rows. Their origins stay among those of the rest."""
        pieces, held = [self._rest], len(self._rest)
        while held < count:
            pieces.append([bytes(row) for row in _split(expanded(self._blocks.pop()))])
            held += len(pieces[-1])
        rows = list(chain.from_iterable(reversed(pieces)))
        self._rest, self.count = rows[: held - count], self.count - count
        self._rest_size = sum(map(len, self._rest))
        return map(_decode_one, rows[held - count :])

    def packed(self) -> PackedResults:
        origins = tuple(map(Origin._make, self._origins))
        return PackedResults(
            self.count, origins, tuple(self._blocks), _array(self._rest) if self._rest else b""
        )


def _array(items: list[bytes]) -> bytes:
    return b"".join([_ARRAY, len(items).to_bytes(4), *items])
