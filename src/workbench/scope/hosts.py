"""The frontmatter for which an agent drops a skill, or keeps it from the model."""

import re
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase

from workbench.model.errors import Unreadable
from workbench.model.scope import Exclusion, Fault
from workbench.scope.frontmatter import FrontField
from workbench.text.yaml_loading import load_yaml

NAME_MISMATCH = "name-matches-folder"

_LONGEST_NAME = 64
_LONGEST_DESCRIPTION = 1024
_NAME = re.compile(r"[^\W_]+(?:-[^\W_]+)*")
_STANDARD = "hosts that follow the Agent Skills specification reject"
_TRUE = ("true", "yes", "on")
_PATTERN = re.compile(r"(?:\{[^{}]{0,200}\}|[^\s,]){1,300}+")  # a comma in braces is part of one pattern
_MOST_PAIRS = 2500  # of patterns to compare; a larger rewrite counts as narrower
_EVERY_PATH = ("**", "**/*", "*")


def host_faults(frontmatter: str, fields: Mapping[str, FrontField]) -> Iterator[Fault]:
    if not fields:
        yield Fault("frontmatter", f"It has no frontmatter, so {_STANDARD} it.", 1)
        return
    try:
        values = load_yaml(frontmatter)
    except Unreadable:
        values = None
    if not isinstance(values, dict):
        yield Fault("valid-yaml", "Its frontmatter is not valid YAML, so Copilot drops it silently.", 1)
        values = {}
    for key in ("name", "description"):
        if key not in fields or not fields[key].text:
            yield Fault(f"has-{key}", f"It has no {key}, so {_STANDARD} it.", 1)
    if (name := fields.get("name")) and name.text and not _is_valid_name(name.text):
        rule = f"up to {_LONGEST_NAME} lower-case letters, digits and single hyphens"
        yield Fault("name-form", f"Its name is not {rule}, so {_STANDARD} it.", name.line)
    if description := fields.get("description"):
        length = len(str(values.get("description", description.text)).strip())
        if length > _LONGEST_DESCRIPTION:
            text = f"Its description has {length:,} characters; Copilot drops a skill past 1,024, silently."
            yield Fault("description-length", text, description.line)


def folder_faults(name: str | None, folder: str) -> tuple[Fault, ...]:
    if not name or not folder or name == folder or not _is_valid_name(name):
        return ()
    return (Fault(NAME_MISMATCH, f"Its name is not that of its folder, {folder}, so {_STANDARD} it.", 1),)


def _is_valid_name(name: str) -> bool:
    return len(name) <= _LONGEST_NAME and name == name.lower() and _NAME.fullmatch(name) is not None


def hiding(fields: Mapping[str, FrontField]) -> Iterator[Exclusion]:
    """The keys that keep the whole skill from the model, as exclusions of all that it claims."""
    if (field := fields.get("disable_model_invocation")) and field.text.lower() in _TRUE:
        text = "every request, as disable-model-invocation hides the skill in Claude Code and Copilot"
        yield _hidden(text, field, "model-invocation-disabled")
    if patterns := _paths(fields):
        shown = ", ".join(patterns)[:200]
        text = f"every request without a file in {shown}, as paths hides the skill in Claude Code"
        yield _hidden(text, fields["paths"], "limited-to-paths")


def newly_hiding(old: Mapping[str, FrontField], new: Mapping[str, FrontField]) -> tuple[Exclusion, ...]:
    """What hides the skill in `new` from requests that reached it in `old`."""
    stood = {clause.rule for clause in hiding(old)}
    patterns = _paths(new)
    dropped = set(_paths(old)).difference(patterns)
    if len(dropped) * len(patterns) > _MOST_PAIRS or not all(
        any(_covers(wide, it) for wide in patterns) for it in dropped
    ):
        stood.discard("limited-to-paths")
    return tuple(clause for clause in hiding(new) if clause.rule not in stood)


def _hidden(text: str, field: FrontField, rule: str) -> Exclusion:
    return Exclusion(text, "hidden", field.line, field.start, field.end, rule=rule, claimed=True)


def _paths(fields: Mapping[str, FrontField]) -> list[str]:
    """Empty when the skill is offered whatever the files."""
    patterns = _PATTERN.findall(fields["paths"].text) if "paths" in fields else []
    return [] if any(pattern in (*_EVERY_PATH, "null", "~") for pattern in patterns) else patterns


def _covers(wide: str, narrow: str) -> bool:
    """Does `wide` match every file that `narrow` does? A pattern is tried as if it were a file's name."""
    if "**" in narrow and "**" not in wide and "/" in wide:
        return False
    return all(
        any(fnmatchcase(one, other.replace("**/", "*")) for other in _alternatives(wide))
        for one in _alternatives(narrow)
    )


def _alternatives(pattern: str) -> list[str]:
    choice = re.search(r"\{([^{}]*)\}", pattern)
    if not choice:
        return [pattern]
    return [pattern[: choice.start()] + each + pattern[choice.end() :] for each in choice[1].split(",")]
