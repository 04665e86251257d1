"""A yardstick with everything taken out that cannot change a verdict: names, layout, order and spelling."""

import hashlib
import posixpath
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

import msgspec

from workbench.evals import values
from workbench.evals.values import Row
from workbench.evals.yardstick import keys
from workbench.evals.yardstick.definition import definition_of, is_switch, marks
from workbench.evals.yardstick.materials import content_of
from workbench.evals.yardstick.prose import plain
from workbench.model.evals import Case

_EMPTY: tuple[object, ...] = (None, "", [], {})
_LABEL_KEYS = ("description", "name", "title", "label", "id")  # the most telling first

_encode = msgspec.json.Encoder(order="sorted").encode
_as_written = msgspec.json.Encoder().encode


class Part:
    """One value of a definition. Two parts are equal when they mean the same."""

    __slots__ = ("_blobs", "_key", "_meaning", "value")

    def __init__(self, key: str, value: Any, blobs: Mapping[str, str]) -> None:
        self.value = value  # as written
        self._key, self._blobs, self._meaning = key, blobs, ""

    @property
    def meaning(self) -> str:
        self._meaning = self._meaning or _encode(_meaning(self.value, self._key, self._blobs)).decode()
        return self._meaning

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Part):
            return False
        is_untouched = self._blobs == other._blobs and _as_written(self.value) == _as_written(other.value)
        return is_untouched or self.meaning == other.meaning


Parts = dict[str, Part]  # by key, with dots between the levels


class Criterion:
    """One check of a case. An edit leaves most checks alone, so each is taken apart only when asked."""

    def __init__(self, number: int, written: object, blobs: Mapping[str, str]) -> None:
        self.number = number
        self._written: Row = written if isinstance(written, dict) else {"text": written}
        self._blobs = blobs
        self.as_written = _as_written([self._written, blobs])

    @cached_property
    def parts(self) -> Parts:
        rest = {key: value for key, value in self._written.items() if key not in keys.LABELS}
        if keys.SUBSTANCE.isdisjoint(rest) and "config" not in rest:
            # Nothing else says what is tested, so the description is the check. Failing that, the name is.
            rest["text"] = self._written.get("description") if "type" in rest else self._name
        if "value" in rest and "text" not in rest and keys.is_judged(str(rest.get("type"))):
            rest["text"] = rest.pop("value")
        return _parts(rest, self._blobs)

    @property
    def label(self) -> str:
        return "" if self._name == self.value("text") else self._name

    @cached_property
    def meaning(self) -> tuple[tuple[str, str], ...]:
        return _meanings(self.parts)

    @property
    def kind(self) -> str:
        return str(self._written.get("type") or "")

    def value(self, key: str) -> Any:
        return self.parts[key].value if key in self.parts else None

    @property
    def _name(self) -> str:
        return values.text(values.first(self._written, *_LABEL_KEYS)) or ""


class Yardstick:
    def __init__(self, case: Case) -> None:
        self._definition, self._blobs = definition_of(case), _blobs_by_name(case)
        self.pooled = self._definition.pooled

    @cached_property
    def checks(self) -> list[Criterion]:
        written = enumerate(self._definition.checks, 1)
        return [Criterion(number, check, self._blobs) for number, check in written]

    def has_checks_of(self, other: "Yardstick") -> bool:
        """Whether both are written alike, which spares taking them apart."""
        ours, theirs = self._definition.checks, other._definition.checks
        return self._blobs == other._blobs and ours == theirs and _as_written(ours) == _as_written(theirs)

    @cached_property
    def fields(self) -> Parts:
        return self._fields(self._definition.fields)

    def fields_beside(self, other: "Yardstick") -> tuple[Parts, Parts] | None:
        """The fields of each, without most of those that both have written alike. None if that is all."""
        ours, theirs = self._definition.fields, other._definition.fields
        if self._blobs != other._blobs:
            return self.fields, other.fields
        if ours == theirs and _as_written(ours) == _as_written(theirs):
            return None
        differing = [
            key for key in ours | theirs if _as_written(ours.get(key)) != _as_written(theirs.get(key))
        ]
        sides = [{key: side[key] for key in differing if key in side} for side in (ours, theirs)]
        # One dial can override another that lies under a different key.
        if any(key in keys.DIALS for side in sides for _, key, _ in _leaves(side, "")):
            return self.fields, other.fields
        return self._fields(sides[0]), other._fields(sides[1])

    def _fields(self, written: Row) -> Parts:
        """The switches that set a case aside are among its `marks` instead."""
        kept = {key: value for key, value in written.items() if not is_switch(keys.spelled(key), value)}
        return _parts(kept, self._blobs)

    @cached_property
    def marks(self) -> frozenset[str]:
        return frozenset(marks(self._definition.fields))


def digest(case: Case) -> str:
    """Equal for two cases exactly when their yardsticks are the same. Run records store it."""
    yardstick = Yardstick(case)
    whole = [
        plain(case.input),
        case.should_trigger,
        case.skipped,
        sorted(yardstick.marks & keys.EXCUSED),
        sorted(check.meaning for check in yardstick.checks),
        _meanings(yardstick.fields),
        sorted(map(content_of, case.materials)),
    ]
    return hashlib.sha256(_encode(whole)).hexdigest()[:32]


def last_key(path: str) -> str:
    return path.rpartition(".")[2]


def number(value: object) -> float | None:
    try:
        return values.parse_number(value)
    except values.BadValue:
        return None


def _meanings(parts: Parts) -> tuple[tuple[str, str], ...]:
    return tuple(sorted((key, part.meaning) for key, part in parts.items()))


def _parts(row: Row, blobs: Mapping[str, str]) -> Parts:
    parts: Parts = {}
    for path, key, value in sorted(_leaves(row, ""), key=lambda leaf: (len(leaf[0]), leaf[0])):
        if key in keys.DIALS and number(value) is not None and keys.DIALS[key] not in parts:
            path = keys.DIALS[key]  # the same dial, wherever a format keeps it and whatever it calls it
        while path in parts:
            path += "'"  # two spellings of one key
        parts[path] = Part(key, value, blobs)
    for dial in parts.keys() & keys.DEFAULTS:
        if number(parts[dial].value) == keys.DEFAULTS[dial]:
            del parts[dial]
    return parts


def _leaves(row: Row, above: str) -> Iterator[tuple[str, str, Any]]:
    for key, value in row.items():
        name = keys.spelled(key)
        if isinstance(value, dict):
            yield from _leaves(value, f"{above}{name}.")
        elif value not in _EMPTY:
            yield above + name, name, value


def _meaning(value: object, key: str, blobs: Mapping[str, str]) -> object:
    if key in keys.DIALS and (amount := number(value)) is not None:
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
        return sorted(items, key=_encode) if is_set else items
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _blobs_by_name(case: Case) -> dict[str, str]:
    """A named file stands for its content, so that moving it changes nothing."""
    blobs = {}
    for name in case.files if case.materials else ():
        tail = "/" + posixpath.normpath(name.removeprefix("file://")).replace("../", "")
        found = [material.blob for material in case.materials if f"/{material.path}".endswith(tail)]
        if len(found) == 1:
            blobs[name] = found[0]
    return blobs
