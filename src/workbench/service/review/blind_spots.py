"""What the gate cannot see, and so must say."""

from collections.abc import Iterator

from workbench.library.repository import Repository
from workbench.model.findings import Report, Version
from workbench.model.oversight import Blocker

UNSHALLOW = "git fetch --unshallow"
_SUBMODULE_MODE = "160000"


def is_cut_off(repository: Repository, commit: str) -> bool:
    """Whether a shallow clone hides history before this commit. It may be shallow on another branch only."""
    if not repository.shallow:
        return False
    oldest = repository.git("rev-list", "--first-parent", "--max-parents=0", commit).strip()
    headers = repository.git("cat-file", "commit", oldest).partition("\n\n")[0]
    return "\nparent " in headers


def hidden_history(report: Report) -> Iterator[Blocker]:
    """For a clone that is cut off. An earlier failure decides what a change of scope or cases means."""
    for version in filter(_alters_scope_or_cases, report.versions):
        message = "this change alters its scope or cases, and this shallow clone hides what failed before"
        yield Blocker("history", version.path, message, (UNSHALLOW,))


def changed_submodules(repository: Repository, fork: str, head: str | None) -> list[str]:
    """Between two commits; without `head`, up to what is staged."""
    compare = ("diff-tree", "-r", fork, head) if head else ("diff-index", "--cached", fork)
    fields = repository.git(*compare, "-z", "--no-renames", "--ignore-submodules=none").split("\0")
    changes = zip(fields[::2], fields[1::2], strict=False)
    return [path for summary, path in changes if _SUBMODULE_MODE in summary.lstrip(":").split()[:2]]


def _alters_scope_or_cases(version: Version) -> bool:
    scope = version.exclusions_added or version.exclusions_removed or version.capabilities_removed
    return version.kind != "created" and bool(scope or version.suite_changes)
