"""A case's whole definition, in one shape for every format.

Reading only sorts a definition into checks and other fields, and packs it. Most versions of most cases are
never compared, so the work of understanding one waits until it is.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

import msgspec
from msgspec.structs import replace

from workbench.evals import values
from workbench.evals.values import Row
from workbench.evals.yardstick import keys
from workbench.evals.yardstick.named_files import named_in_definition, named_in_prompt
from workbench.model.evals import Case

# What a suite says about itself, besides its name and description.
SUITE_LABELS = ("version", "schema_version", "skill_version", "author", "created", "updated", "last_updated")

_SWITCHES = keys.OFF | keys.EXCUSED | {"enabled"}
_WORDINGS = ("rubric", "criteria", "prompt", "code")

_encode = msgspec.json.Encoder(enc_hook=list).encode  # the long arrays of a large file are lazy


class Definition(msgspec.Struct, array_like=True, omit_defaults=True, gc=False):
    """What decides a verdict, besides the input and the flags that a `Case` has of its own."""

    checks: list[Any]  # each a sentence for a judge, or a mapping as its author wrote it
    fields: dict[str, Any]  # all else, with the suite's defaults
    pooled: bool = False  # the checks' scores are averaged, so one can make up for another


_decode = msgspec.json.Decoder(Definition).decode


def defined(case: Case, checks: list[Any], fields: Row, *, pooled: bool = False) -> Case:
    """The case with its definition, and all that follows from that."""
    fields = {str(key): value for key, value in fields.items() if key not in keys.LABELS}
    of_checks = [_in_check(_packed(check)) for check in checks]
    answer = values.text(values.first(fields, *keys.ANSWERS))
    expected = [answer, *(words for said, _ in of_checks for words in said)]
    files = [*(name for _, names in of_checks for name in names), *named_in_definition(_packed(fields))]
    return replace(
        case,
        skipped=case.skipped or not keys.OFF.isdisjoint(marks(fields)),
        checks=len(checks),
        definition=_packed([checks, fields, pooled]),
        expected=tuple(dict.fromkeys(filter(None, expected))),
        files=tuple(dict.fromkeys([*files, *named_in_prompt(case.input)])),
    )


def definition_of(case: Case) -> Definition:
    if case.definition:
        return _decode(case.definition)
    checks = [f"check {number}" for number in range(1, case.checks + 1)]
    return Definition(checks, {"threshold": case.threshold, "trials": case.trials})


def mentions(case: Case, text: str) -> bool:
    """Whether the text stands anywhere in the case's definition."""
    return text in case.definition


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
    return {key: value for key, value in row.items() if key not in names}


def merged(*layers: Row) -> Row:
    """Each layer laid over the one before, as a case's own fields lie over its suite's defaults."""
    result: Row = {}
    for layer in layers:
        for key, value in layer.items():
            below = result.get(key)
            is_nested = isinstance(value, dict) and isinstance(below, dict)
            result[key] = merged(values.mapping(below), value) if is_nested else value
    return result


def marks(fields: Row) -> Iterator[str]:
    """A case's tags, and the names of its flags that are on."""
    for key, value in fields.items():
        name = keys.spelled(str(key))
        if name in keys.TAGS or name == "metadata":
            yield from _tags(value)
        elif is_switch(name, value) and name != "enabled" and values.is_set(value):
            yield name


def is_switch(name: str, value: object) -> bool:
    """Whether a field only says if the case runs. `ignore: ["*.log"]` says something else."""
    return name in _SWITCHES and not isinstance(value, list)


def _tags(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        yield from marks(value)
        value = [value[key] for key in ("tier", "type", "priority") if key in value]
    for tag in value.split(",") if isinstance(value, str) else values.listed(value):
        if isinstance(tag, str):
            yield keys.spelled(tag.strip("@ "))


def _packed(value: object) -> str:
    try:
        return _encode(value).decode()
    except (TypeError, UnicodeError):
        return _encode(_encodable(value)).decode()


def _encodable(value: object) -> Any:
    """YAML allows keys such as `true` and `null`, and halves of surrogate pairs. JSON does not."""
    if isinstance(value, dict):
        return {_encodable(str(key)): _encodable(item) for key, item in value.items()}
    if isinstance(value, str):
        return value.encode(errors="backslashreplace").decode()
    return [_encodable(item) for item in values.listed(value)] if values.is_list(value) else value


@lru_cache(maxsize=1024)  # most checks outlive many versions of their case
def _in_check(packed: str) -> tuple[tuple[str | None, ...], tuple[str, ...]]:
    """What a check expects, in words, and the files that it names."""
    return tuple(_expected(msgspec.json.decode(packed))), named_in_definition(packed)


def _expected(check: object) -> Iterable[str | None]:
    if not isinstance(check, dict):
        yield values.text(check)
        return
    yield values.text(check.get("text") or check.get("description") or values.first(check, *_WORDINGS))
    holder = values.mapping(check["config"]) if "config" in check else check
    if not (keys.LITERALS.isdisjoint(holder) or keys.is_negative(str(check.get("type")))):
        for key in sorted(keys.LITERALS.intersection(holder)):
            yield from map(values.text, values.listed(holder[key]) or [holder[key]])
