"""Markdown files that start with YAML."""

import re

from workbench.evals.values import Row, mapping
from workbench.text.decoding import decode

_FRONT = re.compile(r"\s*+---[ \t]*\n(.*?)^---[ \t]*$", re.DOTALL | re.MULTILINE)


def yaml_mapping(text: str) -> Row:
    from workbench.text.yaml_loading import load_yaml

    return mapping(load_yaml(text))


def fields_and_body(data: bytes) -> tuple[Row, str]:
    text = decode(data)
    found = _FRONT.match(text)
    return (yaml_mapping(found[1]), text[found.end() :].strip()) if found else ({}, text.strip())
