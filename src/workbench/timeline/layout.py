"""What its path says about a file in a skill's folder."""

import re

from workbench.evals.paths import is_test_code
from workbench.library.paths import is_changelog, remembered

EVAL_FOLDERS = frozenset({"evals", "eval", "evaluations", "evaluation"})
TEST_FOLDERS = frozenset({"tests", "test", "__tests__"})
SUITE_FOLDERS = EVAL_FOLDERS | TEST_FOLDERS
FIXTURE_FOLDERS = frozenset({"fixtures", "fixture", "__fixtures__", "testdata", "test-data", "test_data"})

_RESULTS_FOLDER = re.compile(
    r"(?:eval[-_]|test[-_]|\.skill-validator-)?results|logs|runs|(?:.*-)?workspace|iteration-\d+"
)
_TEST_AFFIX = re.compile(r"^test_|(?:_test)?\..*")
_CODE = re.compile(r".*\.(?:py|[cm]?[jt]sx?|sh|bash|ps1|rb|go|pl|php|lua|jq)", re.DOTALL)
# What a repository keeps for its own sake, which a skill at its root does not own.
_PAPERWORK = re.compile(
    r"""\..* | .*[.-]lock(?:\.\w+)? | makefile | codeowners
      | (?: readme | licen[cs]e | notice | contributing | code_of_conduct | security | agents | claude )
        (?:[._-].*)?""",
    re.VERBOSE,
)


@remembered
def is_own(path: str, at_root: bool) -> bool:
    """Whether the file is part of what the skill tells an agent. `path` starts at the skill's folder."""
    *folders, name = path.lower().split("/")
    if is_changelog(name) or is_test_code(name) or name == "conftest.py":
        return False
    if not folders:
        return not (at_root and _PAPERWORK.fullmatch(name))
    top = folders[0]
    if top in SUITE_FOLDERS or top in FIXTURE_FOLDERS or _RESULTS_FOLDER.fullmatch(top):
        return False
    # `references/tests/` may hold advice on tests, while `scripts/tests/` holds tests.
    return not (at_root and top.startswith(".")) and (is_markdown(name) or TEST_FOLDERS.isdisjoint(folders))


@remembered
def is_record(path: str) -> bool:
    """Whether a file of a skill's folder tells what happened, as a changelog or a report does."""
    return is_changelog(path) or any(map(_RESULTS_FOLDER.fullmatch, path.lower().split("/")[:-1]))


@remembered
def is_markdown(path: str) -> bool:
    return path.lower().endswith((".md", ".mdx", ".markdown"))


@remembered
def is_code(path: str) -> bool:
    return _CODE.fullmatch(path.lower()) is not None


@remembered
def names_in(path: str) -> tuple[str, ...]:
    """What may name the skill that a file of evals is for, nearest first."""
    *folders, name = path.split("/")
    names = [folder.removesuffix("-workspace") for folder in reversed(folders)]
    if is_test_code(path):  # Python's modules cannot have hyphens
        names.append(_TEST_AFFIX.sub("", name))
        names += [each.replace("_", "-") for each in names if "_" in each]
    return tuple(names)


def inside(folder: str, path: str) -> str:
    return f"{folder}/{path}" if folder else path


def relative_to(folder: str, path: str) -> str:
    return path[len(folder) + 1 :] if folder else path
