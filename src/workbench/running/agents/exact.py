"""Checks that code can apply, under the names that eval formats give them."""

import json
import math
from collections.abc import Callable
from fnmatch import fnmatchcase
from functools import partial

import regex

from workbench.evals import values
from workbench.evals.values import Row, listed, text
from workbench.running.agents.work import NotConfirmed, Work

Test = Callable[[Work], bool]

PATTERN_SECONDS = 5.0
_LITERAL = ("value", "substring", "includes", "expected", "text")
_PATTERN = ("pattern", "regex", "command_pattern", "value")


def exact_test(kind: str, options: Row) -> Test:
    """Takes from `options` each one that it obeys. `not` in a kind, as in `file_not_exists`, inverts it."""
    name = "_".join(word for word in kind.split("_") if word != "not")
    if name not in _KINDS:
        raise NotConfirmed(f"a check of type {kind} needs the suite's own runner")
    test = _KINDS[name](options)
    return test if name == kind else lambda work: not test(work)


def _take(options: Row, *names: str) -> list[str]:
    name = next((name for name in names if options.get(name) is not None), names[0])
    value = options.pop(name, None)
    found = [item if isinstance(item, str) else text(item) or "" for item in listed(value) or [value]]
    if not all(found):
        raise NotConfirmed(f"a check has no text as its {name}")
    if any(item.startswith("file://") or regex.search(r"\{\{.*\}\}|\$\{row\.", item) for item in found):
        raise NotConfirmed(f"the {name} of a check is filled in by the suite's own runner")
    return found


def _compiled(pattern: str, options: Row, any_case: bool) -> Callable[[str], bool]:
    sensitive = options.pop("case_sensitive", None)
    any_case = any_case if sensitive is None else not values.is_set(sensitive)
    try:
        compiled = regex.compile(pattern, regex.IGNORECASE if any_case else 0)
    except (regex.error, RecursionError, OverflowError) as error:
        raise NotConfirmed(f"the pattern {pattern} is not valid: {error}") from None

    def is_found(subject: str) -> bool:
        try:
            return compiled.search(subject, timeout=PATTERN_SECONDS, concurrent=True) is not None
        except TimeoutError:
            raise NotConfirmed(f"the pattern {pattern} takes too long") from None

    return is_found


def _literals(
    options: Row, shape: str = "{}", any_case: bool = False, one: bool = False
) -> Callable[[str], bool]:
    """Whether a text holds all of the check's literals, or `one` of them."""
    wanted = [shape.format(regex.escape(literal)) for literal in _take(options, *_LITERAL)]
    casing = {"case_sensitive": options.pop("case_sensitive", None)}
    searches = [_compiled(pattern, dict(casing), any_case) for pattern in wanted]
    return lambda subject: (any if one else all)(is_found(subject) for is_found in searches)


def _pattern(options: Row, any_case: bool = False) -> Callable[[str], bool]:
    pattern, *others = _take(options, *_PATTERN)
    if others:
        raise NotConfirmed("a check has a list where one pattern is expected")
    return _compiled(pattern, options, any_case)


def _of_answer(search: Callable[..., Callable[[str], bool]], **how: object) -> Callable[[Row], Test]:
    def build(options: Row) -> Test:
        is_found = search(options, **how)
        return lambda work: is_found(work.answer)

    return build


def _paths(work: Work, glob: str) -> list[str]:
    glob = glob.removeprefix("./")
    shapes = (glob, glob.replace("**/", ""), f"{glob.rstrip('/')}/*")
    return [path for path in work.files if any(path == shape or fnmatchcase(path, shape) for shape in shapes)]


def _file_exists(options: Row) -> Test:
    globs = _take(options, "path", "value")
    return lambda work: all(_paths(work, glob) for glob in globs)


def _of_file(search: Callable[[Row], Callable[[str], bool]], options: Row) -> Test:
    globs, is_found = _take(options, "path"), search(options)

    def holds(work: Work, glob: str) -> bool:
        contents = [work.files[path] for path in _paths(work, glob)]
        if any(content is not None and is_found(content) for content in contents):
            return True
        if None in contents:
            raise NotConfirmed(f"{glob} is too large to check")
        return False

    return lambda work: all(holds(work, glob) for glob in globs)


def _command_executed(options: Row) -> Test:
    least = options.pop("min_count", 1)
    if values.folded(options.pop("tool_name", "bash")) != "bash" or not isinstance(least, int):
        raise NotConfirmed("a check counts something other than shell commands")
    is_found = _pattern(options)
    return lambda work: sum(map(is_found, work.commands)) >= least


def _is_json(work: Work) -> bool:
    try:
        json.loads(work.answer)
    except (ValueError, RecursionError):
        return False
    return True


def _skills(required: list[object], barred: list[object]) -> Test:
    wanted, unwanted = ({values.skill_name(name) for name in names} for names in (required, barred))
    return lambda work: (
        wanted <= set(work.skills) and not any("*" in unwanted or skill in unwanted for skill in work.skills)
    )


def _skill_invocation(options: Row) -> Test:
    return _skills([*listed(options.pop("required", None))], [*listed(options.pop("disallowed", None))])


def _skill_triggered(options: Row) -> Test:
    """UiPath's: `skill_name` must load exactly if it is the expected skill."""
    name, expected = options.pop("skill_name", None), options.pop("expected_skill", None)
    return _skills([name], []) if name == expected else _skills([], [name])


def _tool_used(options: Row) -> Test:
    """Only for Claude's Skill tool, whose call stands for a skill loaded in any agent."""
    most = options.pop("max", math.inf)
    least = options.pop("min", 1 if most else 0)
    if options.pop("tool", None) != "Skill" or not all(isinstance(n, int | float) for n in (least, most)):
        raise NotConfirmed("a check counts a tool other than Skill")
    is_found = _compiled(text(options.pop("input_match", None)) or "", options, any_case=False)
    return lambda work: least <= sum(is_found(f'{{"skill":"{name}"}}') for name in work.skills) <= most


# Letter case counts as it does in the runner that coined each name: `output_*` ignores it.
_KINDS: dict[str, Callable[[Row], Test]] = {
    "contains": _of_answer(_literals),
    "contains_all": _of_answer(_literals),
    "contains_any": _of_answer(_literals, one=True),
    "icontains": _of_answer(_literals, any_case=True),
    "icontains_all": _of_answer(_literals, any_case=True),
    "icontains_any": _of_answer(_literals, any_case=True, one=True),
    "output_contains": _of_answer(_literals, any_case=True),
    "equals": _of_answer(_literals, shape=r"\A\s*{}\s*\Z"),
    "starts_with": _of_answer(_literals, shape=r"\A\s*{}"),
    "regex": _of_answer(_pattern),
    "output_matches": _of_answer(_pattern, any_case=True),
    "is_json": lambda _: _is_json,
    "exit_success": lambda _: lambda work: bool(work.answer.strip()),
    "file_exists": _file_exists,
    "file_contains": partial(_of_file, _literals),
    "file_matches": partial(_of_file, _pattern),
    "file_matches_regex": partial(_of_file, _pattern),
    "command_executed": _command_executed,
    "skill_invocation": _skill_invocation,
    "skill_triggered": _skill_triggered,
    "tool_used": _tool_used,
    "expect_skills": lambda options: _skills([options.pop("value", None)], []),
    "reject_skills": lambda options: _skills([], [options.pop("value", None)]),
}
ABOUT_ACTIVATION = frozenset(kind for kind in _KINDS if "skill" in kind or kind == "tool_used")
