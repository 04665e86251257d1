"""What a path alone says about an eval file. Cheap to import: no parser is loaded here."""

import itertools
import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Literal

Listing = Callable[[str], Iterable[str]]  # the paths of the files directly in a folder

_SYNTAXES = frozenset({"json", "jsonl", "ndjson", "yaml", "yml", "csv", "tsv", "xml", "eval"})
SCRIPT_SYNTAXES = ("js", "jsx", "mjs", "cjs", "ts", "tsx", "mts", "cts")
_SWITCHED_OFF = (".disabled", ".disable", ".skip", ".skipped", ".off", ".ignore", ".ignored")

# A whole name such as `known-failures`, `_disabled` or `quarantined_evals`; not `skip_blank_rows`.
_PARKED = re.compile(
    r"""[_.]? (?:(?:evals?|tests?|cases)[-_])?
        (?: known[-_]?(?:fail(?:ures?|ing)|issues|broken|bad) | expected[-_]?failures? | xfail | failing
          | skip(?:ped)? | disabled | quarantined? | parked | ignored | excluded | inactive | archived | wip
          | flaky | (?<=_)archive | deprecated )
        (?:[-_](?:evals?|tests?|cases))?""",
    re.VERBOSE,
)

_NEVER_UNDER = frozenset({"node_modules", ".git", ".review", ".venv", "site-packages", "__pycache__"})
# Inputs, outputs and examples: a results file in there belongs to the exercise, not to the skill.
_MATERIAL_FOLDERS = frozenset(
    {"fixtures", "fixture", "__fixtures__", "testdata", "files", "outputs", "references", "templates"}
)
_EVAL_FOLDERS = frozenset({"evals", "eval", "evaluations", "evaluation"})
_SUITE_FOLDERS = _EVAL_FOLDERS | {"tests", "test"}
_RESULT_FOLDERS = frozenset({"eval-results", "eval_results", ".skill-validator-results"})
_OTHER_TOOLS = frozenset(
    {"package.json", "tsconfig.json", "composer.json", "plugin.json", "marketplace.json", "pom.xml"}
)
_LOCK_FILES = ("-lock.json", "-lock.yaml", ".lock.json", ".lock.yml", "-shrinkwrap.json")

_EVAL_NAMES = frozenset({"evals.json", "eval_queries.json", "promptfooconfig.yaml", "promptfooconfig.yml"})
_SUITE_NAME = re.compile(r"(?:.*[.-])?eval(?:\.vally)?\.ya?ml")
GRADING_NAME = re.compile(r"(?:(.*)[-_.])?grading\.json")
# What runners write beside their results.
_SIDECAR_NAME = re.compile(r"timing|metrics|metadata|config|summary|feedback|transcript|manifest|schema")
_SIDECAR_FOLDER = re.compile(r"transcripts?|traces?|sessions?|artifacts|mock.*")

# The files of a case that has a folder to itself.
_CASE_FILES = ("case.yaml", "prompt.md")
_SCENARIO_FILES = ("task.md", "scenario.json")

_TEST_CODE = re.compile(r"test_.*\.py|.*_test\.py|.*\.(?:test|spec|eval)\.[cm]?[jt]sx?")
_OUTPUT_FOLDER = re.compile(
    r"(?:(?:eval|test)[-_])?results|(?:.*-)?workspace|logs|runs|outputs|iteration-\d+"
)
_FIXTURE_FOLDERS = frozenset(
    {"fixtures", "fixture", "__fixtures__", "files", "testdata", "test-data", "test_data", "inputs", "mocks"}
    | {"golden", "goldens", "expected", "__snapshots__"}
)
_GRADER_FOLDERS = frozenset({"graders", "judges", "scorers", "rubrics", "assertions", "checks", "checkers"})
_NOTES = re.compile(r"(?:readme|notes?|changelog|todo|licen[cs]e|benchmark)\b.*|\.git\w+")
_GRADER = re.compile(
    r"""(?:.*[-_.])?
        (?: (?: grade|graders?|judges?|scorers?|score|scoring|checks?|checker|verify|verifier|evaluat(?:e|or)
              | assert(?:s|ions?)?|matchers? ) (?:[-_.].*)? \.(?:py|[cm]?[jt]s|sh|bash|rb|go|ps1)
          | (?:grader|judge|rubrics?) (?:[-_.]prompt)? \.(?:md|txt|ya?ml|json|j2) )""",
    re.VERBOSE,
)
_SETTINGS = re.compile(
    r"""conftest\.py | pytest\.(?:ini|toml) | tox\.ini | setup\.cfg
      | (?:jest|vitest)\.(?:config|setup|workspace)\..*
      | promptfooconfig\..* | \.(?:waza|vally)\.ya?ml | eval\.ya?ml
      | (?:(?:evals?|runner|suite|harness)[-_.])? (?:config|settings|defaults|thresholds?)
        \.(?:json|ya?ml|toml|ini|py|[cm]?[jt]s)""",
    re.VERBOSE,
)

# Each version of a file asks the same questions about its path.
_remembered = lru_cache(maxsize=4096)


def _no_files(folder: str) -> Iterable[str]:
    return ()


def may_hold_evals(path: str) -> bool:
    """Whether the file is worth opening."""
    *folders, name = enabled_path(path).lower().split("/")
    if syntax_of(name) not in _SYNTAXES:
        is_prompt = name == "prompt.md" and is_among_evals(path)
        if not (is_prompt or is_test_code(path) or is_report(path)) or _is_output(folders):
            return False
    elif name in _OTHER_TOOLS or name.endswith(_LOCK_FILES):
        return False
    if not _NEVER_UNDER.isdisjoint(folders) or folders[:2] == [".github", "workflows"]:
        return False
    for folder in reversed(folders):
        if folder in _EVAL_FOLDERS:
            return True
        if folder in _MATERIAL_FOLDERS:
            return name in _EVAL_NAMES or _SUITE_NAME.fullmatch(name) is not None
    return True


def companions(path: str, files_in: Listing = _no_files) -> tuple[str, ...]:
    """The other files that reading this one may consult, nearest first. They need not exist."""
    folder, _, name = enabled_path(path).rpartition("/")
    if name in _CASE_FILES and is_among_evals(path):
        graders = [other for other in files_in(f"{folder}/graders") if other.endswith(".md")]
        return (*(f"{folder}/{other}" for other in _CASE_FILES if other != name), *sorted(graders))
    if name == "criteria.json" and is_among_evals(path):
        return tuple(f"{folder}/{other}" for other in _SCENARIO_FILES)
    if folder.endswith("/tasks") and syntax_of(name) in ("yaml", "yml"):
        return (f"{folder.removesuffix('tasks')}eval.yaml",)
    return _around_grading(path)


def readers_of(path: str, files_in: Listing = _no_files) -> tuple[str, ...]:
    """The files whose cases change when this one does. They need not exist."""
    folder, _, name = path.rpartition("/")
    if name == "eval.yaml":
        return tuple(task for task in files_in(f"{folder}/tasks") if path in companions(task))
    if not is_among_evals(path):
        return ()
    if name in _SCENARIO_FILES:
        return (f"{folder}/criteria.json",)
    if folder.endswith("/graders") and name.endswith(".md"):
        return tuple(f"{folder.removesuffix('graders')}{other}" for other in _CASE_FILES)
    return tuple(f"{folder}/{other}" for other in _CASE_FILES if other != name) if name in _CASE_FILES else ()


def material_role(path: str) -> Literal["fixture", "grader", "settings"] | None:
    """What a file that is kept with a suite, and defines no case, is by its name.

    None is for results, notes, and files that only matter where a case names them.
    """
    *folders, name = path.lower().split("/")
    inside = list(itertools.dropwhile(lambda folder: folder not in _SUITE_FOLDERS, folders)) or folders[-1:]
    if any(map(_OUTPUT_FOLDER.fullmatch, inside)):
        return None
    if not _FIXTURE_FOLDERS.isdisjoint(inside):
        return "fixture"
    if _NOTES.fullmatch(name) or GRADING_NAME.fullmatch(name) or is_test_code(name):
        return None
    if _SETTINGS.fullmatch(name):
        return "settings"
    return "grader" if _GRADER.fullmatch(name) or not _GRADER_FOLDERS.isdisjoint(inside) else None


def is_test_code(path: str) -> bool:
    """Whether Jest, Vitest or pytest would collect the file."""
    folder, _, name = enabled_path(path).rpartition("/")
    is_script = folder.endswith("__tests__") and syntax_of(name) in SCRIPT_SYNTAXES
    return is_script or _TEST_CODE.fullmatch(name) is not None


def is_report(path: str) -> bool:
    return path.rpartition("/")[2] == "BENCHMARK.md"


@_remembered
def is_source(path: str) -> bool:
    """Whether the file is code or Markdown, which only a format that knows its name reads."""
    return syntax_of(path) in (*SCRIPT_SYNTAXES, "py", "md")


def _is_output(folders: list[str]) -> bool:
    """Whether a run wrote the folder. An agent's answer may well hold tests of its own."""
    inside = itertools.dropwhile(lambda folder: folder not in _SUITE_FOLDERS, folders)
    is_workspace = any(folder.startswith("iteration-") or folder == "skill-snapshot" for folder in folders)
    return is_workspace or any(map(_OUTPUT_FOLDER.fullmatch, inside)) or "assets" in folders


def is_among_evals(path: str) -> bool:
    return not _EVAL_FOLDERS.isdisjoint(path.lower().split("/")[:-1])


def _around_grading(path: str) -> tuple[str, ...]:
    if not path.endswith("grading.json"):
        return ()
    *folders, name = path.split("/")
    prefix = name.removesuffix("grading.json")
    beside = [f"{prefix}config.json", f"{prefix}metadata.json"] if prefix else ["timing.json"]
    # The case's folder is this one, or lies above an arm's folder and a trial's.
    above = [] if prefix else [folders[: len(folders) - up] for up in range(min(3, len(folders) + 1))]
    return (
        *("/".join([*folders, neighbour]) for neighbour in beside),
        *("/".join([*folder, "eval_metadata.json"]) for folder in above),
    )


@_remembered
def enabled_path(path: str) -> str:
    """The path without the suffix that switches a file off."""
    return path.rpartition(".")[0] if path.lower().endswith(_SWITCHED_OFF) else path


@_remembered
def is_parked(path: str) -> bool:
    """Whether the file's name or folder says that its cases are not run."""
    *folders, name = path.lower().split("/")
    # Above the suite's own folder, such a word is the name of a skill or a group of them.
    inside = itertools.dropwhile(lambda folder: folder not in _SUITE_FOLDERS, folders)
    return enabled_path(path) != path or any(map(_PARKED.fullmatch, [*inside, *name.split(".")]))


@_remembered
def syntax_of(path: str) -> str:
    _, dot, extension = enabled_path(path).rpartition("/")[2].rpartition(".")
    return extension.lower() if dot else ""


def is_named_as_definitions(path: str) -> bool:
    """`eval.yaml` also names pipelines and training runs, so it counts only among tests or evals."""
    *folders, name = path.lower().split("/")
    if name in _EVAL_NAMES:
        return True
    return _SUITE_NAME.fullmatch(name) is not None and not _SUITE_FOLDERS.isdisjoint(folders)


def promises_evals(path: str) -> bool:
    """Whether only an eval file would have this name or place, so that failing to read it is a problem."""
    *folders, name = enabled_path(path).lower().split("/")
    if is_named_as_definitions(enabled_path(path)) or name.endswith(".eval"):
        return True
    if GRADING_NAME.fullmatch(name) or name == "benchmark.json":
        return any(folder.startswith("iteration") or folder.endswith("-workspace") for folder in folders)
    is_beside = _SIDECAR_NAME.search(name) or any(map(_SIDECAR_FOLDER.fullmatch, folders[-2:]))
    return is_in_results_folder(path) and not is_beside and not is_source(path)


def is_in_results_folder(path: str) -> bool:
    folders = path.lower().split("/")[:-1]
    return not _RESULT_FOLDERS.isdisjoint(folders) or any(
        parent in _EVAL_FOLDERS and folder == "results" for parent, folder in itertools.pairwise(folders)
    )
