"""Whole values in the cache, each under a name that the next one takes over."""

import hashlib
from collections.abc import Mapping
from typing import TypeVar

import msgspec

from workbench.cache.store import Store
from workbench.model.compression import compress, expanded

T = TypeVar("T")

_QUICKLY = -1  # a level of compression
_ZSTANDARD = b"\x28\xb5\x2f\xfd"  # starts a compressed value, and no encoded one that is stored here


def digest(*values: object) -> str:
    return hashlib.sha256(msgspec.msgpack.encode(values, order="deterministic")).hexdigest()[:32]


def compressed(value: object) -> bytes:
    """For a large value that repeats itself, as the versions of a case do."""
    return compress(encode(value), _QUICKLY)


def load(store: Store, name: str, kind: type[T]) -> T | None:
    encoded = store.get_large("snapshots", name)
    if encoded is None:
        return None
    return msgspec.msgpack.decode(expanded(encoded) if encoded.startswith(_ZSTANDARD) else encoded, type=kind)


def encode(value: object) -> bytes:
    return msgspec.msgpack.encode(value)


def save(store: Store, values: Mapping[str, object]) -> None:
    """All of them or none."""
    store.put("snapshots", {name: encode(value) for name, value in values.items()})
