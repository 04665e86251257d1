"""What a cache holds, for people. A scan keeps to `store`, since sqlite-utils is slow to import."""

import sqlite3
from contextlib import closing

from msgspec import Struct
from sqlite_utils import Database

from workbench.cache.store import Store


class Holdings(Struct, frozen=True):
    size: int  # in bytes
    batches: int  # of files that need not be parsed again
    snapshots: tuple[str, ...]


def holdings(store: Store) -> Holdings | None:
    """None if there is no cache that can be read."""

    def inspect(connection: sqlite3.Connection) -> Holdings:
        with closing(Database(connection, execute_plugins=False)) as database:
            snapshots = database.table("snapshots").rows_where(select="key", order_by="key")
            return Holdings(
                store.path.stat().st_size,
                database.table("readings").count,
                tuple(row["key"] for row in snapshots),
            )

    return store.attempt(inspect) if store.exists() else None
