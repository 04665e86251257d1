"""Links from a skill's Markdown to its own files, and those that lead nowhere."""

import posixpath
import re
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from urllib.parse import unquote

from workbench.model.scope import Fault, Outline

_TARGET = re.compile(r"\]\(<?([^()\s<>#?]{1,300})(?:[#?][^()\s]{0,200})?>?(?: \"[^\"\n]{0,200}\")?\)")
_DEFINITION = re.compile(r"\n\[[^\]\n^]{1,100}\]: +([^\s<>#?]{1,300}\.\w{1,8})(?=[#\s]|$)")
_NOT_OWN = re.compile(r"[a-zA-Z][\w+.-]*:|[/~]|.*[{}$*…]")  # a URL, an absolute path or a placeholder
_FENCE = re.compile(r"\n[ \t>]*+(?:[-*] |\d{1,3}\. )?(`{3,}+(?![^\n]*`)|~{3,}+)")
_PATH_END = re.compile(r"/[\w./-]{1,200}\.[A-Za-z]{1,5}\b")
_PATH_START = re.compile(r"(?<![\w./:~@-])[\w.-]{1,64}$")


def links_in(text: str) -> list[tuple[str, int]]:
    """The relative targets of its links outside code, each with the offset where it first stands."""
    found = sorted(
        (match.start(1), match[1])
        for mark, pattern in (("](", _TARGET), ("]: ", _DEFINITION))
        if mark in text
        for match in pattern.finditer(text)
        if not _NOT_OWN.match(match[1])
    )
    fences = _fenced(text) if found and ("```" in text or "~~~" in text) else []
    links: dict[str, int] = {}
    for start, target in found:
        while fences and fences[-1][1] <= start:
            fences.pop()
        in_fence = bool(fences) and fences[-1][0] < start
        if target not in links and not in_fence and not _in_code_span(text, start):
            links[target] = start
    return [(unquote(target), start) for target, start in links.items()]


def paths_named(text: str) -> tuple[str, ...]:
    """What looks like a relative path, in code too: `scripts/trim.py`."""
    found = (
        start[0] + end[0]
        for end in _PATH_END.finditer(text)
        if (start := _PATH_START.search(text, max(end.start() - 24, 0), end.start()))
    )
    return tuple(path.removeprefix("./") for path in found)


def _fenced(text: str) -> list[tuple[int, int]]:
    """The spans of fenced code, last first."""
    spans, opening = [], None
    for fence in _FENCE.finditer("\n" + text):
        if opening is None:
            opening = fence
        elif fence[1].startswith(opening[1]):
            spans.append((opening.start(), fence.start()))
            opening = None
    return [*spans, *([(opening.start(), len(text))] if opening else [])][::-1]


def _in_code_span(text: str, position: int) -> bool:
    earliest = max(position - 2000, 0)
    return text.count("`", max(text.rfind("\n", earliest, position), earliest), position) % 2 == 1


def broken_links(
    files: Mapping[str, Outline], paths: Collection[str], gone: Collection[str] = ()
) -> Iterator[Fault]:
    """One fault for each target that is not among `paths`. `gone` are the files that a change took away.

    A skill that is one file may be a copy made without its other files, so there only `gone` counts. It is
    also all that counts for a path that is named without a link, which may be one in the user's project.
    """
    is_whole = any(path.lower() not in ("", "skill.md") for path in paths)
    if not is_whole and not gone:
        return
    present, taken = _with_folders(paths), _with_folders(gone)
    for path, outline in files.items():
        for link in outline.links:
            target = _resolved(path, link.target)
            if target in present or link.target in present or not _is_own(target):
                continue  # agents also read a path from the skill's folder, wherever it is written
            if target in taken or link.target in taken or (is_whole and _is_page(link.target)):
                present.add(target)
                yield Fault(target, f"Its link to {target} leads nowhere.", link.line, path)
        for target in outline.paths_named if gone else ():
            if target in gone and target not in present:
                present.add(target)
                yield Fault(target, f"It names {target}, which is gone.", 1, path)


@lru_cache(maxsize=8192)
def _resolved(source: str, target: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(source), target))


def _is_own(target: str) -> bool:
    """Other skills lie outside its folder, and its evals are not among its own files."""
    return target.partition("/")[0].lower() not in ("..", ".", "skill.md", "evals", "tests")


def _is_page(target: str) -> bool:
    """`[text](url)` and `[logo](logo.png)` show how to write Markdown more often than they link."""
    return "/" in target or target.lower().endswith(".md")


def _with_folders(paths: Collection[str]) -> set[str]:
    found = set(paths)
    for path in paths:
        while (path := path.rpartition("/")[0]) and path not in found:
            found.add(path)
    return found
