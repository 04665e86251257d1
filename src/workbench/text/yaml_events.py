"""Builds a YAML document from PyYAML's events, without recursion and counting what aliases expand to."""

import re
from typing import Any

import yaml

from workbench.model import limits
from workbench.model.errors import Unreadable

_Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

_CONSTANTS = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
_INTEGER = re.compile(r"[-+]?[0-9]{1,100}")
_FLOAT = re.compile(r"[-+]?(?:\.[0-9]++|[0-9]++\.[0-9]*+|[0-9]++(?=[eE]))(?:[eE][-+]?[0-9]++)?")
_CHARACTERS_PER_NODE = 100  # so that aliases of one long text count for what they expand to


class _Node:
    """A value with its size and height once aliases are expanded."""

    __slots__ = ("anchor", "height", "size", "value")

    def __init__(self, value: Any, anchor: str | None, size: int = 1, height: int = 0) -> None:
        self.value = value
        self.anchor = anchor
        self.size = size
        self.height = height


def build(text: str, *, scalars_as_text: bool) -> object:
    builder = _Builder(scalars_as_text)
    try:
        for event in yaml.parse(text, Loader=_Parser):
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        cause = ", ".join(filter(None, (error.context, error.problem)))
        raise Unreadable(f"line {line}: not valid YAML: {cause}") from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(text.find(chr(error.character)), 0)) + 1
        raise Unreadable(f"line {line}: not valid YAML: {error.reason}") from None
    except UnicodeError:
        raise Unreadable("not valid YAML: it holds characters that are not Unicode") from None
    return builder.document


class _Builder:
    def __init__(self, scalars_as_text: bool) -> None:
        self.document: object = None
        self._scalars_as_text = scalars_as_text
        self._open: list[_Node] = []  # a mapping holds a list of keys and values in turn until it ends
        self._anchors: dict[str, _Node] = {}
        self._expanded = 0
        self._line = 1

    def take(self, event: Any) -> None:
        self._line = event.start_mark.line + 1
        if isinstance(event, yaml.ScalarEvent):
            is_plain = event.implicit[0] and not (self._scalars_as_text and event.value)
            value = _resolve(event.value) if is_plain else event.value
            self._finish(_Node(value, event.anchor, 1 + len(event.value) // _CHARACTERS_PER_NODE))
        elif isinstance(event, yaml.CollectionStartEvent):
            self._check_depth(1)
            self._open.append(_Node([], event.anchor, height=1))
        elif isinstance(event, yaml.CollectionEndEvent):
            node = self._open.pop()
            if isinstance(event, yaml.MappingEndEvent):
                node.value = self._mapping(node.value)
            self._finish(node)
        elif isinstance(event, yaml.AliasEvent):
            self._finish(self._expand(str(event.anchor)))

    def _finish(self, node: _Node) -> None:
        if node.anchor is not None:
            self._anchors[node.anchor] = node
        if self._open:
            parent = self._open[-1]
            parent.value.append(node.value)
            parent.size += node.size
            parent.height = max(parent.height, node.height + 1)
        elif self.document is None:
            self.document = node.value
        elif node.value is not None:
            raise self._refusal("the file holds more than one YAML document")

    def _expand(self, anchor: str) -> _Node:
        node = self._anchors.get(anchor)
        if node is None:
            raise self._refusal(f"the alias *{anchor[:40]} names no finished anchor")
        self._expanded += node.size
        if self._expanded > limits.YAML_ALIAS_NODES:
            raise self._refusal(f"YAML aliases expand to more than {limits.YAML_ALIAS_NODES:,} values")
        self._check_depth(node.height)
        return node

    def _mapping(self, items: list[Any]) -> dict[object, object]:
        merged: dict[object, object] = {}
        own: dict[object, object] = {}
        for key, value in zip(items[::2], items[1::2], strict=True):
            if isinstance(key, dict | list):
                key = "?"  # an unquoted `{{ placeholder }}` parses as a key that is a mapping
            sources = value if isinstance(value, list) else [value]
            if key == "<<" and all(isinstance(source, dict) for source in sources):
                for source in reversed(sources):
                    merged.update(source)
            else:
                own[key] = value
        return merged | own

    def _check_depth(self, more: int) -> None:
        if len(self._open) + more > limits.NESTING_DEPTH:
            raise self._refusal(f"YAML is nested more than {limits.NESTING_DEPTH} levels deep")

    def _refusal(self, cause: str) -> Unreadable:
        return Unreadable(f"line {self._line}: {cause}")


def _resolve(scalar: str) -> object:
    if scalar in _CONSTANTS:
        return _CONSTANTS[scalar]
    if _INTEGER.fullmatch(scalar):
        return int(scalar)
    return float(scalar) if _FLOAT.fullmatch(scalar) else scalar
