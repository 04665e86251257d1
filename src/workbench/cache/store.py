"""One library's cache. Missing, stale, locked, read-only or corrupt, it changes no answer."""

import hashlib
import os
import sqlite3
import time
import zlib
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import Literal, TypeVar, get_args

from workbench.model.places import cache_folder

Table = Literal["jobs", "readings", "snapshots"]
T = TypeVar("T")

LOCK_WAIT_SECONDS = 1.0
KEPT_SECONDS = 90 * 86400
_ROWS_PER_STATEMENT = 2000


class Store:
    """Bytes by key. `jobs` and `readings` hold batches and their results under one key, and never go stale.

    `snapshots` are replaced as history moves.
    """

    def __init__(self, library: Path, analyser: str) -> None:
        self._place = hashlib.sha256(os.fsencode(library)).hexdigest()[:16]
        self.path = cache_folder() / f"{self._place}-{analyser}.sqlite"
        self._bypassed = False

    def exists(self) -> bool:
        return os.path.exists(self.path)

    def get(self, table: Table, keys: Iterable[str]) -> dict[str, bytes]:
        wanted = list(keys)

        def select(connection: sqlite3.Connection) -> dict[str, bytes]:
            found: dict[str, bytes] = {}
            for batch in _batches(wanted):
                query = (
                    f"SELECT key, value, checksum FROM {table} WHERE key IN ({','.join('?' * len(batch))})"
                )
                found |= _sound(connection.execute(query, batch))
            return found

        return (self.attempt(select) if wanted and self.exists() else None) or {}

    def get_all(self, table: Table) -> dict[str, bytes]:
        query = f"SELECT key, value, checksum FROM {table}"
        return (self.attempt(lambda it: _sound(it.execute(query))) if self.exists() else None) or {}

    def get_large(self, table: Table, key: str) -> bytes | None:
        """`get` would hold the value in memory twice."""

        def read(connection: sqlite3.Connection) -> bytes | None:
            connection.execute("BEGIN")  # so that no other scan replaces the row meanwhile
            query = f"SELECT rowid, checksum FROM {table} WHERE key = ? AND typeof(value) = 'blob'"
            for row, checksum in connection.execute(query, [key]).fetchall():
                with connection.blobopen(table, "value", row, readonly=True) as blob:
                    value = blob.read()
                if _checksum(value) == checksum:
                    return value
            return None

        return self.attempt(read) if self.exists() else None

    def put(self, table: Table, values: Mapping[str, bytes]) -> None:
        def insert(connection: sqlite3.Connection) -> None:
            connection.execute("PRAGMA synchronous = OFF")
            connection.execute("BEGIN IMMEDIATE")  # a deferred transaction cannot wait for another writer
            for key, value in values.items():
                # SQLite would copy a bound value twice.
                query = f"REPLACE INTO {table} VALUES (?, ?, zeroblob(?))"
                row = connection.execute(query, [key, _checksum(value), len(value)]).lastrowid or 0
                with connection.blobopen(table, "value", row) as blob:
                    blob.write(value)
            connection.execute("COMMIT")

        if values and self._prepare():
            self.attempt(insert)

    def _prepare(self) -> bool:
        """Make the file if need be, and say whether it is there."""
        if not self._bypassed and not self.exists():
            try:
                self._create()
            except (OSError, sqlite3.Error):
                self._bypassed = True
        return not self._bypassed

    def _create(self) -> None:
        """Built aside and linked into place, so that no other scan meets half a schema."""
        self.path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        self._clear_away()
        draft = self.path.with_suffix(f".{os.getpid()}")
        try:
            with closing(sqlite3.connect(draft, isolation_level=None)) as database:
                database.execute("PRAGMA page_size = 32768")
                database.execute("PRAGMA synchronous = OFF")
                for table in get_args(Table):
                    database.execute(f"CREATE TABLE {table} (key TEXT PRIMARY KEY, checksum INT, value BLOB)")
            with suppress(FileExistsError):
                os.link(draft, self.path)
        finally:
            draft.unlink(missing_ok=True)

    def _clear_away(self) -> None:
        """Delete what other analysers made of this library, and the caches of libraries long left alone."""
        for other in self.path.parent.glob("*.sqlite"):
            with suppress(FileNotFoundError):
                outdated = other.name.startswith(self._place) and other != self.path
                if outdated or time.time() - other.stat().st_mtime > KEPT_SECONDS:
                    other.unlink()

    def attempt(self, action: Callable[[sqlite3.Connection], T]) -> T | None:
        """None if SQLite fails. A damaged file is then deleted, and any other is left alone."""
        if self._bypassed:
            return None
        try:
            address = f"{self.path.absolute().as_uri()}?mode=rw"
            with closing(
                sqlite3.connect(address, timeout=LOCK_WAIT_SECONDS, isolation_level=None, uri=True)
            ) as connection:
                return action(connection)
        except sqlite3.Error as error:
            damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
            self._bypassed = True
            if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in damage:
                with suppress(OSError):
                    self.path.unlink()
                    self._bypassed = False  # the next write rebuilds it
            return None


def _batches(keys: list[str]) -> list[list[str]]:
    return [keys[start : start + _ROWS_PER_STATEMENT] for start in range(0, len(keys), _ROWS_PER_STATEMENT)]


def _sound(rows: Iterable[tuple[str, bytes, int]]) -> dict[str, bytes]:
    """SQLite notices a damaged index, but not a damaged value."""
    return {key: value for key, value, checksum in rows if _checksum(value) == checksum}


def _checksum(value: object) -> int | None:
    return zlib.crc32(value) if isinstance(value, bytes) else -1
