"""Whole values in the cache, each under a name that the next one takes over."""

import hashlib
from typing import TypeVar

import msgspec

from workbench.cache.store import Store

T = TypeVar("T")


def digest(*values: object) -> str:
    return hashlib.sha256(msgspec.msgpack.encode(values, order="deterministic")).hexdigest()[:32]


def load(store: Store, name: str, kind: type[T]) -> T | None:
    encoded = store.get("snapshots", [name]).get(name)
    return None if encoded is None else msgspec.msgpack.decode(encoded, type=kind)


def encode(value: object) -> bytes:
    return msgspec.msgpack.encode(value)


def save(store: Store, name: str, value: object) -> None:
    store.put("snapshots", {name: encode(value)})
