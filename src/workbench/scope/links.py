"""Links from a skill's Markdown to its own files, and those that lead nowhere."""

import posixpath
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import lru_cache
from urllib.parse import unquote

from workbench.model.scope import Fault, Link, Outline
from workbench.scope.frontmatter import find_frontmatter

_TARGET = re.compile(r"\]\(<?([^()\s<>#?]{1,300})(?:[#?][^()\s]{0,200})?>?(?: \"[^\"\n]{0,200}\")?\)")
_DEFINITION = re.compile(r"\n\[[^\]\n^]{1,100}\]: +([^\s<>#?]{1,300}\.\w{1,8})(?=[#\s]|$)")
_NOT_OWN = re.compile(r"[a-zA-Z][\w+.-]*:|[/~]|.*[{}$*…]")  # a URL, an absolute path or a placeholder
_FENCE = re.compile(r"\n[ \t>]*+(?:[-*] |\d{1,3}\. )?(`{3,}+(?![^\n]*`)|~{3,}+)")
_PATH_END = re.compile(r"/[\w./-]{1,200}+(?![)#])")  # links are read apart
_PATH_START = re.compile(r"(?<![\w./:~@-])[\w.-]{1,64}$")


def links_in(text: str) -> list[tuple[str, int]]:
    """The relative targets of its links outside code, each with the offset where it first stands."""
    if "]" not in text:
        return []
    matches = (*_TARGET.finditer(text), *(_DEFINITION.finditer(text) if "]: " in text else ()))
    found = sorted([(match.start(1), match[1]) for match in matches if _is_relative(match[1])])
    fences = _fenced(text) if found else []
    links: dict[str, int] = {}
    for start, target in found:
        while fences and fences[-1][1] <= start:
            fences.pop()
        in_fence = bool(fences) and fences[-1][0] < start
        if target not in links and not in_fence and not _in_code_span(text, start):
            links[target] = start
    return [(unquote(target), start) for target, start in links.items()]


def first_links(text: str, found: Iterable[tuple[str, int]]) -> tuple[Link, ...]:
    """Each target once, with its line. `found` is in the order of the text."""
    links: dict[str, Link] = {}
    line, counted = 1, 0
    for target, offset in found:
        if target not in links:
            line, counted = line + text.count("\n", counted, offset), offset
            links[target] = Link(target, line)
    return tuple(links.values())


@lru_cache(maxsize=4096)
def _is_relative(target: str) -> bool:
    return not _NOT_OWN.match(target)


def paths_named(skill: str) -> set[str]:
    """What looks like a relative path in the body, in code too: `scripts/trim.py`."""
    found = (
        start[0] + end[0].rstrip(".")
        for end in _PATH_END.finditer(skill, find_frontmatter(skill)[2])
        if "." in end[0].rstrip(".")
        and (start := _PATH_START.search(skill, max(end.start() - 24, 0), end.start()))
    )
    return {path.removeprefix("./") for path in found}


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


def broken_links(files: Mapping[str, Outline], paths: Collection[str]) -> list[Fault]:
    """The links that lead nowhere, although the skill holds files like their targets.

    Libraries are often copied without their scripts, templates or references. So a missing file counts only
    if its folder has another of its type, or a file of that name lies unlinked in another folder.
    """
    missing = _missing(files, paths) if len(paths) > 1 else {}
    if not missing:
        return []
    kinds = {_kind(path) for path in paths if path}
    linked = _linked(files)
    names = {posixpath.basename(path) for path in paths if path and path not in linked}
    return [
        fault
        for target, fault in missing.items()
        if _kind(target) in kinds or posixpath.basename(target) in names
    ]


def newly_broken_links(
    old_files: Mapping[str, Outline],
    old_paths: Collection[str],
    files: Mapping[str, Outline],
    paths: Collection[str],
    main_text: Callable[[], str],
) -> list[Fault]:
    """A file that a change takes away always counts, even where SKILL.md only names its path."""
    found = {fault.subject: fault for fault in broken_links(files, paths)}
    if gone := set(old_paths).difference(paths):
        taken = _with_folders(gone)
        found |= {target: fault for target, fault in _missing(files, paths, taken).items() if target in taken}
        for target in gone & paths_named(main_text()):
            found.setdefault(target, Fault(target, f"It names {target}, which is gone.", 1))
    relinked = "" in files and "" in old_files and files[""].links != old_files[""].links
    if relinked and not (_linked(old_files) - _linked(files)).isdisjoint(
        paths
    ):  # one that worked is rewritten
        found |= {it: fault for it, fault in _missing(files, paths).items() if it.endswith(".md")}
    before = _missing(old_files, old_paths) if found else {}
    return [found[target] for target in sorted(found) if target not in before]


def _linked(files: Mapping[str, Outline]) -> set[str]:
    return {_resolved(path, link.target) for path, outline in files.items() for link in outline.links}


def _missing(
    files: Mapping[str, Outline], paths: Collection[str], taken: Collection[str] = ()
) -> dict[str, Fault]:
    """By target, its first link. A path is tried from the skill's folder too, as an agent would try it."""
    present = _with_folders(paths)
    missing: dict[str, Fault] = {}
    for path, outline in files.items():
        for link in outline.links:
            if link.target in present or (target := _resolved(path, link.target)) in present:
                continue
            target = link.target if link.target in taken else target
            if target not in missing and _is_own(target):
                missing[target] = Fault(target, f"Its link to {target} leads nowhere.", link.line, path)
    return missing


def _kind(path: str) -> tuple[str, str]:
    """Its top folder and its suffix. Markdown beside SKILL.md is a kind of reference."""
    folder, suffix = path.partition("/")[0] if "/" in path else "", posixpath.splitext(path)[1].lower()
    return (folder or "references", suffix) if suffix == ".md" else (folder, suffix)


@lru_cache(maxsize=8192)
def _resolved(source: str, target: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(source), target))


def _is_own(target: str) -> bool:
    """Other skills are not among its own files, even when they lie in its folder, and nor are its evals."""
    target = target.lower()
    return target.partition("/")[0] not in ("..", ".", "evals", "tests") and not target.endswith("skill.md")


def _with_folders(paths: Collection[str]) -> set[str]:
    found = set(paths)
    for path in paths:
        while (path := path.rpartition("/")[0]) and path not in found:
            found.add(path)
    return found
