"""A yardstick with everything taken out that cannot change a verdict: names, layout, order and spelling.

Versions of a case share most of their checks and fields, and a sweep makes the same edit to hundreds of
cases. So each is taken apart once, and found again by its JSON.
"""

import hashlib
import posixpath
from functools import lru_cache
from itertools import filterfalse
from typing import Any

import msgspec

from workbench.evals import values
from workbench.evals.values import Row
from workbench.evals.yardstick import keys
from workbench.evals.yardstick.definition import is_switch, marks, packed_definition
from workbench.evals.yardstick.materials import content_of
from workbench.evals.yardstick.parts import Blobs, Part, by_path, in_order, leaves_of, meanings
from workbench.evals.yardstick.prose import plain
from workbench.model.evals import Case, Material

_LABEL_KEYS = ("description", "name", "title", "label", "id")  # the most telling first

Written = bytes  # a check or a field as a line of JSON; a second line has the files that it names, if any

_as_written = msgspec.json.Encoder().encode


class Criterion:
    """One check. Get it from `criterion`, so that cases and their versions share it."""

    def __init__(self, written: Written) -> None:
        check, blobs = _read(written)
        row: Row = check if isinstance(check, dict) else {"text": check}
        name = values.text(values.first(row, *_LABEL_KEYS)) or ""
        self.kind = str(row.get("type") or "")
        tested = _what_is_tested(row, name).items()
        self.parts = by_path([leaf for key, it in tested for leaf in _leaves(key, _as_written(it), blobs)])
        self.meaning = meanings(self.parts)
        self.label = "" if name == self.value("text") else name

    def value(self, key: str) -> Any:
        return self.parts[key].value if key in self.parts else None

    def number(self, key: str) -> float | None:
        return self.parts[key].number if key in self.parts else None


class FieldSet:
    """All of a definition but its checks, or some of that. Get it from `fields`, likewise."""

    def __init__(self, *written: Written) -> None:
        each = list(map(_field, written))
        self.parts = by_path([leaf for field in each for leaf in field.leaves])
        self.marks = {mark for field in each for mark in field.marks}
        self.stands_alone = all(field.stands_alone for field in each)


class _Field:
    def __init__(self, written: Written) -> None:
        field, blobs = _read(written)
        [(key, value)] = field.items()
        name = keys.spelled(key)
        self.marks = marks(field)
        self.leaves = [] if is_switch(name, value) else leaves_of(key, value, blobs)
        # Another field may give the same mark, or set the same dial under a different name.
        has_dial = any(leaf.key in keys.DIALS for leaf in self.leaves)
        self.stands_alone = not (has_dial or name in keys.TAG_HOLDERS or name in keys.SWITCHES)


criterion = lru_cache(maxsize=1024)(Criterion)
fields = lru_cache(maxsize=1024)(FieldSet)
_field = lru_cache(maxsize=2048)(_Field)


class Yardstick:
    """An edit leaves most of a definition alone, so nothing is decoded until it is known to differ."""

    def __init__(self, case: Case) -> None:
        self.checks, self._fields, self.pooled = packed_definition(case)
        if case.materials and (blobs := _blobs_by_name(case.files, case.materials)):
            self.checks, self._fields = _with_files(self.checks, blobs), _with_files(self._fields, blobs)

    @property
    def fields(self) -> FieldSet:
        return fields(*self._fields)

    def fields_beside(self, other: "Yardstick") -> tuple[FieldSet, FieldSet] | None:
        """The fields of each that it takes to tell the two apart. None if they are written alike."""
        if self._fields == other._fields:
            return None
        is_shared = set(self._fields).intersection(other._fields).__contains__
        ours = fields(*filterfalse(is_shared, self._fields))
        theirs = fields(*filterfalse(is_shared, other._fields))
        return (ours, theirs) if ours.stands_alone and theirs.stands_alone else (self.fields, other.fields)


def digest(case: Case) -> str:
    """Equal for two cases exactly when their yardsticks are the same. Run records store it."""
    yardstick = Yardstick(case)
    whole = [
        plain(case.input),
        case.should_trigger,
        case.skipped,
        sorted(yardstick.fields.marks & keys.EXCUSED),
        sorted(criterion(check).meaning for check in yardstick.checks),
        meanings(yardstick.fields.parts),
        sorted(map(content_of, case.materials)),
    ]
    return hashlib.sha256(in_order(whole)).hexdigest()[:32]


def _what_is_tested(check: Row, name: str) -> Row:
    rest = {key: value for key, value in check.items() if key not in keys.LABELS}
    if keys.SUBSTANCE.isdisjoint(rest) and "config" not in rest:
        # Nothing else says what is tested, so the description is the check. Failing that, the name is.
        rest["text"] = check.get("description") if "type" in rest else name
    if "value" in rest and "text" not in rest and keys.is_judged(str(rest.get("type"))):
        rest["text"] = rest.pop("value")
    return rest


@lru_cache(maxsize=4096)
def _leaves(key: str, written: bytes, blobs: Blobs) -> list[Part]:
    return leaves_of(key, msgspec.json.decode(written), blobs)


def _with_files(lines: list[bytes], blobs: Blobs) -> list[Written]:
    quoted = [(_as_written(file[0]), file) for file in blobs]
    named = ([file for name, file in quoted if name in line] for line in lines)
    return [
        line + b"\n" + _as_written(files) if files else line for line, files in zip(lines, named, strict=True)
    ]


def _read(written: Written) -> tuple[Any, Blobs]:
    line, _, files = written.partition(b"\n")
    return msgspec.json.decode(line), msgspec.json.decode(files, type=Blobs) if files else ()


@lru_cache(maxsize=256)
def _blobs_by_name(names: tuple[str, ...], materials: tuple[Material, ...]) -> Blobs:
    """A named file stands for its content, so that moving it changes nothing."""
    blobs = []
    for name in names:
        tail = "/" + posixpath.normpath(name.removeprefix("file://")).replace("../", "")
        found = [material.blob for material in materials if f"/{material.path}".endswith(tail)]
        if len(found) == 1:
            blobs.append((name, found[0]))
    return tuple(blobs)
