"""Where a skill's clauses lie in the repository."""

from posixpath import dirname, join, normpath


def in_repository(skill_path: str, inner: str) -> str:
    """`inner` starts at the folder of the SKILL.md at `skill_path`, and is "" for that file itself."""
    return normpath(join(dirname(skill_path), inner)) if inner else skill_path
