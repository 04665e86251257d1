"""Which files called SKILL.md are no skills of their own: pages, copies and generated mirrors."""

import re
from collections.abc import Callable, Container, Iterable

from workbench.library.paths import file_name, folder_of, parents
from workbench.model.scope import Outline
from workbench.timeline.layout import FIXTURE_FOLDERS, SUITE_FOLDERS, relative_to
from workbench.timeline.lineage import SkillEntry, are_alike

_SNAPSHOT = re.compile(r"(?:.*[-_.])?(?:baselines?|snapshots?)(?:[-_.].*)?|iteration-\d+|workspace|evals?")
_KEPT_ASIDE = re.compile(
    r"(?:^|[-_.])(?:backups?|bak|old|orig|original|previous|before|archived?|workspace|evals?|tests?)(?:$|[-_.])"
)
_TRANSLATIONS = frozenset({"i18n", "l10n", "locale", "locales", "translations"})
_LANGUAGE = re.compile(
    r"(?:.*[-_.])?(?:zh|cn|ja|jp|ko|kr|es|fr|de|pt|ru|tr|it|vi|ar|hi|th|pl|nl|uk|cs|sv)(?:[-_][a-z]{2,4})?"
)
_FOREIGN_LETTER = re.compile(r"[^\W\x00-\x7f]")
_GENERATED = re.compile(
    r"\..+|dist|build|out|generated|providers|claude(?:-code)?|codex|copilot|cursor|gemini|opencode|windsurf"
)


def is_page(path: str, outline: Outline, skill_folders: Container[str]) -> bool:
    """Hosts look for SKILL.md in capitals. Under another spelling, the file has to show that it is one.

    So does one that lies among another skill's files, where the name alone would take its folder from them.
    """
    if outline.name:
        return False
    if file_name(path) == "SKILL.md":
        holder = _enclosing(path, skill_folders)
        if not holder or outline.description or is_fixture(path, skill_folders):
            return False
        return "skills" not in _folders(relative_to(holder, path))
    among_pages = "docs" in path.lower().split("/") or _enclosing(path, skill_folders) is not None
    return among_pages or not outline.description


def is_fixture(path: str, skill_folders: Container[str]) -> bool:
    """The skill's own folder is left out of this, since a skill may well be called `evals`."""
    above = path.lower().split("/")[:-2]
    if not FIXTURE_FOLDERS.isdisjoint(above) or above[:1] in (["tests"], ["__tests__"]):
        return True
    holder = _enclosing(path, skill_folders)
    within = relative_to(holder, path).lower().split("/")[:-2] if holder is not None else []
    return bool(within) and within[0] in SUITE_FOLDERS


def kind_of_copy(
    entry: SkillEntry, namesakes: Iterable[SkillEntry], text: Callable[[str], str]
) -> str | None:
    """Told by the folders that its path has and the original's lacks. A plugin may be called anything."""
    plugins = re.findall(r"(?:^|/)plugins/([^/]+)", entry.path.lower())
    for original in namesakes:
        extra = _folders(entry.path) - _folders(original.path) - {entry.name.lower(), *plugins}
        if any(map(_SNAPSHOT.fullmatch, extra)) or (
            any(map(_KEPT_ASIDE.search, extra)) and are_alike(text(entry.blob), text(original.blob))
        ):
            return f"a copy of {original.path}"
        if not _TRANSLATIONS.isdisjoint(extra) or (
            any(map(_LANGUAGE.fullmatch, extra)) and _FOREIGN_LETTER.search(text(entry.blob))
        ):
            return f"a translation of {original.path}"
    return None


def may_be_mirror(entry: SkillEntry, source: SkillEntry) -> bool:
    """Two skills may share a name, so one of them must also lie where generators write."""
    differing = _folders(entry.path) ^ _folders(source.path)
    generated = "plugins" in differing or any(map(_GENERATED.fullmatch, differing))
    return generated and entry.name.lower() == source.name.lower()


def is_mirror(entry: SkillEntry, source: SkillEntry, text: Callable[[str], str]) -> bool:
    return may_be_mirror(entry, source) and (
        entry.blob == source.blob or are_alike(text(entry.blob), text(source.blob))
    )


def original_first(entry: SkillEntry) -> tuple[int, str]:
    """Sorts a skill before the copies that come with it."""
    signs = (_SNAPSHOT.fullmatch, _KEPT_ASIDE.search, _LANGUAGE.fullmatch, _TRANSLATIONS.__contains__)
    return sum(any(sign(folder) for sign in signs) for folder in _folders(entry.path)), entry.path


def source_first(entry: SkillEntry) -> tuple[bool, bool, str]:
    """Sorts the file that people edit before those that are made from it."""
    folders = _folders(entry.path)
    return any(map(_GENERATED.fullmatch, folders)), "plugins" in folders, entry.path


def _folders(path: str) -> set[str]:
    return set(path.lower().split("/")[:-1])


def _enclosing(path: str, skill_folders: Container[str]) -> str | None:
    return next((folder for folder in parents(folder_of(path)) if folder in skill_folders), None)
