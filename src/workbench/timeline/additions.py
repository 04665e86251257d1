"""What an edit adds to a file of results."""

from collections import Counter
from hashlib import blake2b
from itertools import islice, takewhile
from operator import eq

import msgspec
from msgspec.structs import replace

from workbench.model.evals import Result, Total
from workbench.model.results import PackedResults


def new_rows(old: PackedResults, new: PackedResults) -> PackedResults:
    """A file that keeps every old row was appended to.

    One that drops any was written afresh, so its rows are new even where they repeat an old outcome, unless
    they carry their own time.
    """
    if not old:
        return new
    in_place = sum(takewhile(bool, map(eq, old, new)))  # all of them, in a log that only grows
    unmatched = Counter(map(_identity, islice(old, in_place, None)))
    repeats = bytearray([True]) * in_place
    for row in islice(new, in_place, None):
        identity = _identity(row)
        repeats.append(unmatched[identity] > 0)
        if repeats[-1]:
            unmatched[identity] -= 1
    appended = sum(repeats) == len(old)
    return PackedResults.of(
        row for row, repeat in zip(new, repeats, strict=True) if not (repeat and (appended or row.time))
    )


def new_totals(old: tuple[Total, ...], new: tuple[Total, ...]) -> tuple[Total, ...]:
    known = {replace(total, line=None) for total in old}
    return tuple(total for total in new if replace(total, line=None) not in known)


def _identity(row: Result) -> bytes:
    """A digest of a row, without what changes when its file is reordered or moved."""
    return blake2b(msgspec.msgpack.encode(replace(row, line=None, run=None)), digest_size=12).digest()
