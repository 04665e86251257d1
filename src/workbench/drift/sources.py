"""The files of each skill that an agent reads or runs."""

import re
from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from workbench.drift.context.page import language_of
from workbench.library.files import Files
from workbench.library.paths import file_name, folder_of, is_changelog, is_skill_file, matches, parents
from workbench.model import limits
from workbench.model.errors import Problem, Unreadable
from workbench.text.decoding import decode
from workbench.text.phrases import listed

LONGEST_LINE = 20_000  # characters that are searched for contracts

# Below a skill's folder: eval material, other people's code and hidden folders.
_SKIPPED_FOLDER = re.compile(
    r"(?:^|/)(?:evals?|evaluations?|tests?|fixtures|testdata|results|iteration-\d+|node_modules|vendor|\.[^/]+)/"
)
_SKIPPED_NAME = re.compile(
    r"^(?:evals?[._-]|licen[cs]e|notice|grading\.|benchmark\.|promptfooconfig)|-lock\.|\.(?:min|eval)\."
)
_NAME_IN_FRONTMATTER = re.compile(r"""^name: *["']?([\w .:/-]{1,80})""", re.MULTILINE)


class SkillFile(Struct, frozen=True):
    skill: str  # the path of its SKILL.md
    skill_name: str
    path: str
    language: str
    text: str


def read_skill_files(files: Files, ignore: Iterable[str], problems: list[Problem]) -> Iterator[SkillFile]:
    """By skill, SKILL.md first. What cannot be read is added to `problems`."""
    names: dict[str, str] = {}
    for skill, path, language in _select(files, tuple(ignore)):
        try:
            text = decode(files.read(path, limits.SKILL_BYTES))
        except Unreadable as error:
            problems.append(Problem(path, str(error)))
            text = ""
        if path == skill:
            names[skill] = _skill_name(skill, text)
        if text:
            yield SkillFile(skill, names[skill], path, language, text)


def without_data(file: SkillFile, problems: list[Problem]) -> SkillFile:
    """The file with the far end of each huge line blanked: that is data, and dense with mentions."""
    lines = file.text.split("\n")
    huge = [number for number, line in enumerate(lines) if len(line) > LONGEST_LINE]
    if not huge:
        return file
    for number in huge:
        whole_words = lines[number][:LONGEST_LINE].rpartition(" ")[0]
        lines[number] = whole_words.ljust(len(lines[number]))
    where = listed([str(number + 1) for number in huge])
    problems.append(
        Problem(file.path, f"only the first {LONGEST_LINE:,} characters of line {where} were read")
    )
    return replace(file, text="\n".join(lines))


def _select(files: Files, ignore: tuple[str, ...]) -> list[tuple[str, str, str]]:
    def is_ignored(path: str) -> bool:
        return any(matches(path, glob) for glob in ignore)

    skills = {folder_of(path): path for path in files if is_skill_file(path)}
    chosen = []
    for path in files:
        folder = next((folder for folder in parents(path) if folder in skills), None)
        if folder is None or is_ignored(path) or is_ignored(skills[folder]):
            continue
        language = language_of(path)
        if language and not _is_skipped(path[len(folder) :]) and not _is_fixture(folder, skills):
            chosen.append((skills[folder], path, language))
    return sorted(chosen, key=lambda entry: (entry[0], entry[1] != entry[0], entry[1]))


def _is_skipped(inner: str) -> bool:
    return bool(
        _SKIPPED_FOLDER.search(inner) or _SKIPPED_NAME.search(file_name(inner).lower()) or is_changelog(inner)
    )


def _is_fixture(folder: str, skills: dict[str, str]) -> bool:
    """A skill kept among another skill's eval material."""
    return any(
        outer and outer in skills and _SKIPPED_FOLDER.search(folder[len(outer) :])
        for outer in parents(folder)
    )


def _skill_name(skill: str, text: str) -> str:
    frontmatter = text[:4000].partition("\n---")[0] if text.startswith("---") else ""
    declared = _NAME_IN_FRONTMATTER.search(frontmatter)
    return declared[1].strip() if declared else file_name(folder_of(skill)) or skill
