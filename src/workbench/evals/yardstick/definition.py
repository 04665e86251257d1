"""A case's whole definition, in one shape for every format.

Reading only sorts a definition into checks and other fields, and packs it with a line of JSON for each.
Versions of a case share most of their lines, so what is learnt from one line is remembered, and only the
lines that differ are compared.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from workbench.evals import values
from workbench.evals.values import Row
from workbench.evals.yardstick import keys
from workbench.evals.yardstick.named_files import named_in_definition, named_in_prompt
from workbench.model.evals import Case

# What a suite says about itself, besides its name and description.
SUITE_LABELS = ("version", "schema_version", "skill_version", "author", "created", "updated", "last_updated")

_WORDINGS = ("rubric", "criteria", "prompt", "code")

_as_lines = msgspec.json.Encoder(enc_hook=list).encode_lines  # the long arrays of a large file are lazy
_decode = msgspec.json.decode


class Definition(NamedTuple):
    """What decides a verdict, besides the input and the flags that a `Case` has of its own."""

    checks: list[Any]  # each a sentence for a judge, or a mapping as its author wrote it
    fields: dict[str, Any]  # all else, with the suite's defaults
    pooled: bool = False  # the checks' scores are averaged, so one can make up for another


def defined(case: Case, checks: list[Any], fields: Row, *, pooled: bool = False) -> Case:
    """The case with its definition, and all that follows from that."""
    kept = [{str(key): value} for key, value in fields.items() if key not in keys.LABELS]
    definition = _packed(checks, kept, pooled)
    _, _, *field_lines, check_lines = definition.split(b"\n", 2 + len(kept))
    (expected, files), skipped = _in_checks(check_lines), case.skipped
    for named, is_off in map(_in_field, field_lines):
        files += named
        skipped |= is_off
    if answer := values.text(values.first(fields, *keys.ANSWERS)):
        expected = tuple(dict.fromkeys((answer, *expected)))
    files = tuple(dict.fromkeys((*files, *named_in_prompt(case.input))))
    return replace(
        case, skipped=skipped, checks=len(checks), definition=definition, expected=expected, files=files
    )


def packed_definition(case: Case) -> tuple[list[bytes], list[bytes], bool]:
    """A `Definition` whose checks, and whose fields, are each still a line of JSON."""
    pooled, field_count, *lines, _ = (case.definition or _from_counts(case)).split(b"\n")
    return lines[int(field_count) :], lines[: int(field_count)], pooled == b"true"


def definition_of(case: Case) -> Definition:
    checks, fields, pooled = packed_definition(case)
    return Definition(list(map(_decode, checks)), merged(*map(_decode, fields)), pooled)


def mentions(case: Case, text: str) -> bool:
    """Whether the text stands anywhere in the case's definition."""
    return text.encode(errors="backslashreplace") in case.definition


def checks_under(row: Row, *names: str) -> list[Any]:
    """The checks that these keys hold: a list or a mapping has several, and a sentence is one."""
    checks: list[Any] = []
    for name in names:
        held = row.get(name)
        if isinstance(held, dict):
            checks += [{key: value} for key, value in held.items()]
        elif held:
            checks += values.listed(held) or [held]
    return checks


def keyed_checks(row: Row, *names: str) -> list[Any]:
    """Checks whose key says what they mean: `reject_tools: [a, b]` is two checks."""
    return [{name: item} for name in names for item in checks_under(row, name)]


def without(row: Row, *names: str) -> Row:
    rest = dict(row)
    for name in names:
        rest.pop(name, None)
    return rest


def merged(*layers: Row) -> Row:
    """Each layer laid over the one before, as a case's own fields lie over its suite's defaults."""
    result: Row = {}
    for layer in layers:
        for key, value in layer.items():
            below = result.get(key)
            is_nested = isinstance(value, dict) and isinstance(below, dict)
            result[key] = merged(values.mapping(below), value) if is_nested else value
    return result


def marks(fields: Row) -> set[str]:
    """A case's tags, and the names of its flags that are on."""
    found: set[str] = set()
    for key, value in fields.items():
        name = keys.spelled(str(key))
        if name in keys.TAG_HOLDERS:
            found |= _tags(value)
        elif is_switch(name, value) and name != "enabled" and values.is_set(value):
            found.add(name)
    return found


def is_switch(name: str, value: object) -> bool:
    """Whether a field only says if the case runs. `ignore: ["*.log"]` says something else."""
    return name in keys.SWITCHES and not isinstance(value, list)


def _tags(value: object) -> set[str]:
    if isinstance(value, dict):
        return marks(value) | _tags([value[key] for key in ("tier", "type", "priority") if key in value])
    tags = value.split(",") if isinstance(value, str) else values.listed(value)
    return {keys.spelled(tag.strip("@ ")) for tag in tags if isinstance(tag, str)}


def _from_counts(case: Case) -> bytes:
    checks = [f"check {number}" for number in range(1, case.checks + 1)]
    return _packed(checks, [{"threshold": case.threshold}, {"trials": case.trials}], pooled=False)


def _packed(checks: list[Any], fields: list[Row], pooled: bool) -> bytes:
    lines = [pooled, len(fields), *fields, *checks]
    try:
        return _as_lines(lines)
    except (TypeError, UnicodeError):
        return _as_lines(_encodable(lines))


def _encodable(value: object) -> Any:
    """YAML allows keys such as `true` and `null`, and halves of surrogate pairs. JSON does not."""
    if isinstance(value, dict):
        return {_encodable(str(key)): _encodable(item) for key, item in value.items()}
    if isinstance(value, str):
        return value.encode(errors="backslashreplace").decode()
    return [_encodable(item) for item in values.listed(value)] if values.is_list(value) else value


@lru_cache(maxsize=512)
def _in_field(packed: bytes) -> tuple[tuple[str, ...], bool]:
    """The files that it names, and whether it sets its case aside."""
    return named_in_definition(packed), not keys.OFF.isdisjoint(marks(_decode(packed)))


@lru_cache(maxsize=256)  # most edits leave the checks alone
def _in_checks(packed: bytes) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """What the checks expect, in words, and the files that they name."""
    expected: list[str] = []
    files: list[str] = []
    for said, named in map(_in_check, packed.split(b"\n")[:-1]):
        expected += said
        files += named
    return tuple(dict.fromkeys(expected)), tuple(files)


@lru_cache(maxsize=512)  # and the others leave most of them alone
def _in_check(packed: bytes) -> tuple[tuple[str, ...], tuple[str, ...]]:
    return tuple(filter(None, _expected(_decode(packed)))), named_in_definition(packed)


def _expected(check: object) -> Iterable[str | None]:
    if not isinstance(check, dict):
        yield values.text(check)
        return
    yield values.text(check.get("text") or check.get("description") or values.first(check, *_WORDINGS))
    holder = values.mapping(check["config"]) if "config" in check else check
    if not (keys.LITERALS.isdisjoint(holder) or keys.is_negative(str(check.get("type")))):
        for key in sorted(keys.LITERALS.intersection(holder)):
            yield from map(values.text, values.listed(holder[key]) or [holder[key]])
