"""What a scan found and left out, for someone who is setting a library up."""

from msgspec import Struct

from workbench.model.errors import Problem
from workbench.model.settings import Owner

UNKNOWN_SKILL = "SKILL-NAME"  # in a proposed setting, where the user has to fill one in


class LeftOut(Struct, frozen=True):
    """The files that were left out for one cause, and the settings that would mend it."""

    cause: str  # a sentence
    paths: tuple[str, ...]
    owners: tuple[Owner, ...] = ()  # entries that would bring them in
    ignore: tuple[str, ...] = ()  # or else entries that would end the complaint
    commit: str | None = None


class EvalSource(Struct, frozen=True):
    path: str
    format: str
    count: int  # of cases, of rows or of pass rates


class SkillSurvey(Struct, frozen=True):
    key: str
    name: str
    path: str
    files: tuple[str, ...]  # its own
    mirrors: tuple[str, ...]
    definitions: tuple[EvalSource, ...]
    materials: tuple[str, ...]
    results: tuple[EvalSource, ...]  # in all its history
    unread_evals: tuple[str, ...]


class Survey(Struct, frozen=True):
    skills: tuple[SkillSurvey, ...]  # the live ones
    copies: dict[str, str]  # files called SKILL.md that are no skills, and what each is instead
    left_out: tuple[LeftOut, ...]
    problems: tuple[Problem, ...]  # all others
