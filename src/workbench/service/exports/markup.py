"""Markdown's building blocks, in which repository text stays text."""

import re
from collections.abc import Iterable, Sequence

from workbench.text.safe import excerpt, markdown_text, one_line

_BACKTICKS = re.compile(r"`+")


def section(title: str, body: str) -> list[str]:
    return [f"## {title}", body] if body else []


def table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    cells = ([markdown_text(excerpt(cell, 1000)) for cell in row] for row in rows)
    lines = (f"| {' | '.join(line)} |" for line in (headings, ["---"] * len(headings), *cells))
    return "\n".join(lines) if rows else ""


def fenced(lines: Iterable[str]) -> str:
    body = "\n".join(map(one_line, lines))
    fence = "`" * max([3, *(len(run) + 1 for run in _BACKTICKS.findall(body))])
    return f"{fence}sh\n{body}\n{fence}"


def page(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, blocks))
