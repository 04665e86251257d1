"""The lines of a body in which a skill offers something: those that neither deny it nor send it elsewhere."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from workbench.scope.document import Document, FilePart
from workbench.scope.handoffs import ARROW
from workbench.scope.likeness import Terms, content
from workbench.scope.roles import EXCLUDING, Role
from workbench.scope.variants import spellings
from workbench.text import lexicon
from workbench.text.lexicon import any_of

_TURNS_AWAY = re.compile(
    rf"""\b{any_of(lexicon.NEGATED_VERBS, lexicon.OUT_OF_SCOPE, ("not", "never", "unsupported", "instead"))}\b
    | {ARROW} | skill\.md | ^\W*`[a-z]+(?:-[a-z]+)+`""",
    re.IGNORECASE | re.VERBOSE,
)
_FENCED = re.compile(r"```.*?(?:```|$)", re.DOTALL)
_MOST_LINES = 200  # that have a word of the class; keeps a comparison linear
_LONGEST_LINE = 1000


def offered_lines(version: Document, terms: Terms) -> Iterator[str]:
    """Those that have all of `terms`. A heading comes as "# Title"."""
    starts = max(map(spellings, sorted(terms)), key=lambda starts: min(map(len, starts)))
    candidates = (
        (part, line)
        for part in version.parts
        if part.role not in (*EXCLUDING, Role.LIMITS) and part.title not in (version.fields or ())
        for lowered, line in _lines(part.title, part.text, starts)
        if any(map(lowered.__contains__, starts))
    )
    for part, line in islice(candidates, _MOST_LINES):
        if (
            terms <= content(line[:_LONGEST_LINE])
            and not _TURNS_AWAY.search(line)
            and not _excludes(part, line)
        ):
            yield line


def mentions(version: Document, term: str) -> bool:
    starts = spellings(term)
    return any(
        start in lower_case(text)
        for part in version.parts
        for text in (part.title, part.text)
        for start in starts
    )


def _lines(title: str, text: str, starts: tuple[str, ...]) -> list[tuple[str, str]]:
    heading = [(title.lower(), f"# {title}")]
    return heading + _prose_lines(text) if any(map(lower_case(text).__contains__, starts)) else heading


@lru_cache(maxsize=512)
def lower_case(text: str) -> str:
    return text.lower()


@lru_cache(maxsize=128)
def _prose_lines(text: str) -> list[tuple[str, str]]:
    return [(line.lower(), line) for line in _FENCED.sub("", text).split("\n")]


def _excludes(part: FilePart, line: str) -> bool:
    start = part.text.find(line)
    return start >= 0 and any(
        clause.role is not Role.CLAIM and clause.start < start + len(line) and start < clause.end
        for clause in part.clauses
    )
