"""The values of a definition, each with what it means once spelling, layout and order are taken out."""

import json
from collections.abc import Iterable, Mapping
from functools import cached_property
from operator import attrgetter
from typing import Any

import msgspec

from workbench.evals import values
from workbench.evals.yardstick import keys
from workbench.evals.yardstick.prose import plain

Blobs = tuple[tuple[str, str], ...]  # the names of files, each with its content
Meanings = tuple[tuple[str, str], ...]  # by path, sorted

_EMPTY: tuple[object, ...] = (None, "", [], {})

in_order = msgspec.json.Encoder(order="sorted").encode
_for_people = json.JSONEncoder(ensure_ascii=False).encode


class Part:
    """One value of a definition. Two parts are equal when they mean the same."""

    def __init__(self, path: str, key: str, value: Any, blobs: Blobs) -> None:
        self.path, self.key, self._blobs = path, key, blobs
        self.value = value  # as written
        self.rank = len(path), path  # of two ways to set one dial, the first counts
        self.dial = keys.DIALS[key] if key in keys.DIALS and self.number is not None else ""

    @cached_property
    def number(self) -> float | None:
        return _number(self.value)

    @cached_property
    def meaning(self) -> str:
        return in_order(_meaning(self.value, self.key, dict(self._blobs))).decode()

    @cached_property
    def shown(self) -> str:
        return self.value.strip() if isinstance(self.value, str) else _for_people(self.value)

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Part) and self.meaning == other.meaning)


Parts = dict[str, Part]  # by key, with dots between the levels


def leaves_of(key: str, value: object, blobs: Blobs, above: str = "") -> list[Part]:
    """The values at any depth that are not mappings, and are not empty."""
    name = keys.spelled(key)
    if isinstance(value, dict):
        return [leaf for item in value.items() for leaf in leaves_of(*item, blobs, f"{above}{name}.")]
    return [] if value in _EMPTY else [Part(above + name, name, value, blobs)]


def by_path(leaves: Iterable[Part]) -> Parts:
    parts: Parts = {}
    for part in sorted(leaves, key=attrgetter("rank")):
        # A dial has one name, wherever a format keeps it and whatever it calls it.
        path = part.dial if part.dial and part.dial not in parts else part.path
        while path in parts:
            path += "'"  # two spellings of one key
        parts[path] = part
    for dial, default in keys.DEFAULTS.items():
        if dial in parts and parts[dial].number == default:
            del parts[dial]
    return parts


def meanings(parts: Parts) -> Meanings:
    return tuple(sorted([(path, part.meaning) for path, part in parts.items()]))


def changed_paths(old: Parts, new: Parts) -> list[str]:
    unshared = (path for path in old | new if old.get(path) is not new.get(path))
    return [path for path in unshared if old.get(path) != new.get(path)]


def shown(part: Part | None, path: str) -> str:
    return part.shown if part else str(keys.DEFAULTS.get(path, ""))


def last_key(path: str) -> str:
    return path.rpartition(".")[2]


def _number(value: object) -> float | None:
    try:
        return values.parse_number(value)
    except values.BadValue:
        return None


def _meaning(value: object, key: str, blobs: Mapping[str, str]) -> object:
    if key in keys.DIALS and (amount := _number(value)) is not None:
        value = amount
    if isinstance(value, str):
        if value in blobs:
            return {"file": blobs[value]}
        is_word = key in keys.ANSWERS and " " not in value  # which may well be compared exactly
        if key in keys.PROSE and not is_word and not value.startswith("file://"):
            return plain(value)
        return value.strip("\n")
    if isinstance(value, dict):
        return {name: _meaning(item, keys.spelled(name), blobs) for name, item in value.items()}
    if isinstance(value, list):
        items = [_meaning(item, key, blobs) for item in value]
        is_set = key in keys.UNORDERED
        return sorted(items, key=in_order) if is_set else items
    return int(value) if isinstance(value, float) and value.is_integer() else value
