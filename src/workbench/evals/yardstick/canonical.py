"""A yardstick with everything taken out that cannot change a verdict: names, layout, order and spelling."""

import hashlib
import json
import posixpath
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from workbench.evals import values
from workbench.evals.values import Row
from workbench.evals.yardstick import keys
from workbench.evals.yardstick.definition import definition_of, marks
from workbench.evals.yardstick.materials import content_of
from workbench.evals.yardstick.prose import plain
from workbench.model.evals import Case

_EMPTY: tuple[object, ...] = (None, "", [], {})
_SWITCHES = keys.OFF | keys.EXCUSED | {"enabled"}
_LABEL_KEYS = ("description", "name", "title", "label", "id")  # the most telling first


@dataclass(frozen=True, slots=True)
class Part:
    """One value of a definition. Two parts are equal when they mean the same."""

    meaning: str
    value: Any = field(compare=False)  # as written


Parts = dict[str, Part]  # by key, with dots between the levels


@dataclass(frozen=True, slots=True, eq=False)
class Criterion:
    """One check of a case."""

    number: int
    label: str
    parts: Parts

    @property
    def meaning(self) -> tuple[tuple[str, str], ...]:
        return _meanings(self.parts)

    @property
    def kind(self) -> str:
        return str(self.value("type") or "")

    def value(self, key: str) -> Any:
        return self.parts[key].value if key in self.parts else None


@dataclass(frozen=True, slots=True)
class Yardstick:
    checks: list[Criterion]
    fields: Parts
    marks: frozenset[str]
    pooled: bool

    @classmethod
    def of(cls, case: Case) -> "Yardstick":
        definition, blobs = definition_of(case), _blobs_by_name(case)
        fields = {
            key: value for key, value in definition.fields.items() if keys.spelled(key) not in _SWITCHES
        }
        return cls(
            [_criterion(number, check, blobs) for number, check in enumerate(definition.checks, 1)],
            _parts(fields, blobs),
            frozenset(marks(definition.fields)),
            definition.pooled,
        )


def digest(case: Case) -> str:
    """Equal for two cases exactly when their yardsticks are the same. Run records store it."""
    yardstick = Yardstick.of(case)
    whole = [
        plain(case.input),
        case.should_trigger,
        case.skipped,
        sorted(yardstick.marks & keys.EXCUSED),
        sorted(check.meaning for check in yardstick.checks),
        _meanings(yardstick.fields),
        sorted(map(content_of, case.materials)),
    ]
    return hashlib.sha256(json.dumps(whole).encode()).hexdigest()[:32]


def last_key(path: str) -> str:
    return path.rpartition(".")[2]


def number(value: object) -> float | None:
    try:
        return values.parse_number(value)
    except values.BadValue:
        return None


def _meanings(parts: Parts) -> tuple[tuple[str, str], ...]:
    return tuple(sorted((key, part.meaning) for key, part in parts.items()))


def _criterion(position: int, check: object, blobs: Mapping[str, str]) -> Criterion:
    if not isinstance(check, dict):
        check = {"text": check}
    label = values.text(values.first(check, *_LABEL_KEYS)) or ""
    rest = {key: value for key, value in check.items() if key not in keys.LABELS}
    if keys.SUBSTANCE.isdisjoint(rest) and "config" not in rest:
        # Nothing else says what is tested, so the description is the check. Failing that, the name is.
        rest["text"] = check.get("description") if "type" in rest else label
        label = "" if rest["text"] == label else label
    if keys.is_judged(str(rest.get("type"))) and "value" in rest and "text" not in rest:
        rest["text"] = rest.pop("value")
    return Criterion(position, label, _parts(rest, blobs))


def _parts(row: Row, blobs: Mapping[str, str]) -> Parts:
    parts: Parts = {}
    for path, value in sorted(_leaves(row, ""), key=lambda leaf: (leaf[0].count("."), leaf[0])):
        key = last_key(path)
        meaning = _meaning(value, key, blobs)
        if key in keys.DIALS and (amount := number(value)) is not None:
            # A dial is the same dial wherever a format keeps it and whatever it calls it.
            path = path if keys.DIALS[key] in parts else keys.DIALS[key]
            meaning = amount
        while path in parts:
            path += "'"  # two spellings of one key
        parts[path] = Part(json.dumps(meaning, sort_keys=True), value)
    return {path: part for path, part in parts.items() if not _is_default(path, part)}


def _is_default(path: str, part: Part) -> bool:
    return path in keys.DEFAULTS and number(part.value) == keys.DEFAULTS[path]


def _leaves(row: Row, above: str) -> Iterator[tuple[str, Any]]:
    for key, value in row.items():
        path = above + keys.spelled(key)
        if isinstance(value, dict):
            yield from _leaves(value, f"{path}.")
        elif value not in _EMPTY:
            yield path, value


def _meaning(value: object, key: str, blobs: Mapping[str, str]) -> object:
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
        return sorted(items, key=lambda item: json.dumps(item, sort_keys=True)) if is_set else items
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
