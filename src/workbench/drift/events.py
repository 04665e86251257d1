"""Reads a file of known changes: a JSON or YAML list of events, bare or under `events`."""

import json
from contextlib import suppress

from workbench.model.drift import Event, EventType
from workbench.model.errors import Unreadable, WorkbenchError
from workbench.text.decoding import decode
from workbench.text.safe import excerpt
from workbench.text.yaml_loading import load_yaml

SCHEMA = "1"
_KEYS = ("type", "old", "new", "subject", "evidence")
_YAML_NULLS = ("null", "Null", "NULL", "~")  # scalars arrive as text
_LONGEST_VALUE = 2000
_SHAPE = "Give a list of events, each with `type`, `old` and `new`."


def parse_events(data: bytes, name: str) -> tuple[Event, ...]:
    """Raises `WorkbenchError` with the file's name and the line."""
    try:
        text = decode(data)
        document = _load(text, name)
    except Unreadable as error:
        raise WorkbenchError(f"{name}: {error.cause}", error.remedy or _SHAPE) from None
    events = []
    for index, entry in enumerate(_entries(document, name)):
        try:
            events.append(_event(entry, name))
        except Unreadable as error:
            raise WorkbenchError(
                f"{name}: line {_line_of(text, index)}: {error.cause}", error.remedy
            ) from None
    return tuple(dict.fromkeys(events))


def _load(text: str, name: str) -> object:
    """Numbers stay as written, because version 3.10 is not 3.1."""
    if text.lstrip().startswith(("[", "{")):
        try:
            return json.loads(text, parse_float=str, parse_int=str)
        except json.JSONDecodeError as error:
            if name.lower().endswith(".json"):
                raise Unreadable(f"line {error.lineno}: {error.msg}") from None
        except RecursionError:
            raise Unreadable("line 1: it is nested too deeply") from None
    return load_yaml(text, scalars_as_text=True)


def _entries(document: object, name: str) -> list[object]:
    if isinstance(document, dict) and "events" in document:
        if document.get("schema", SCHEMA) != SCHEMA:
            raise WorkbenchError(f"{name}: only schema {SCHEMA} is known", "Upgrade the workbench.")
        document = document["events"]
    if document is None:
        return []
    if not isinstance(document, list):
        raise WorkbenchError(f"{name}: line 1: this is not a list of events", _SHAPE)
    return document


def _event(entry: object, origin: str) -> Event:
    if not isinstance(entry, dict):
        raise Unreadable("an event must be a mapping", _SHAPE)
    for key in _KEYS:
        value = entry.get(key)
        if value is not None and not (isinstance(value, str) and len(value) <= _LONGEST_VALUE):
            raise Unreadable(f"`{key}` must be text of at most {_LONGEST_VALUE} characters", "Quote it.")
        if value and value != value.encode(errors="replace").decode():
            raise Unreadable(f"`{key}` holds half of a surrogate pair", "Write the whole character.")
    kind, old, new, subject, evidence = ((entry.get(key) or "").strip() for key in _KEYS)
    if not kind or not old or "new" not in entry:
        missing = "type" if not kind else "old" if not old else "new"
        raise Unreadable(f"this event has no `{missing}`", f"{_SHAPE} `new` may be null.")
    if kind not in tuple(EventType):
        raise Unreadable(f"unknown type `{excerpt(kind, 40)}`", f"Use one of {', '.join(EventType)}.")
    new = "" if new in _YAML_NULLS else new
    if old == new:
        raise Unreadable("`old` and `new` are the same", "Correct or remove the event.")
    return Event(EventType(kind), old, new or None, subject or None, evidence, origin)


def _line_of(text: str, index: int) -> int:
    """Where the event at `index` starts. Loaded values have no positions, so the text is read again."""
    import yaml

    with suppress(yaml.YAMLError):
        node = yaml.compose(text.replace("\t", " "), yaml.BaseLoader)
        if isinstance(node, yaml.MappingNode):
            node = next((value for key, value in node.value if key.value == "events"), None)
        if isinstance(node, yaml.SequenceNode) and index < len(node.value):
            return int(node.value[index].start_mark.line) + 1
    return 1
