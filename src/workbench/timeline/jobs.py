"""The reading that a commit calls for, planned ahead so that it can be cached and done in parallel."""

from collections.abc import Iterable

from msgspec import Struct

from workbench.library.paths import matches
from workbench.model.evals import Case, Total
from workbench.model.history import Commit
from workbench.model.records import REVIEW_FOLDER
from workbench.model.results import NO_RESULTS, PackedResults
from workbench.model.scope import Outline, ScopeChange

PathAndBlob = tuple[str, str]


class PageJob(Struct, frozen=True, tag=True, array_like=True, gc=False):
    """A SKILL.md, or another Markdown file of a skill."""

    blob: str
    previous: str | None
    is_reference: bool = False


class HeadingJob(Struct, frozen=True, tag=True, array_like=True, gc=False):
    """Only the name and description of a SKILL.md."""

    blob: str


class EvalJob(Struct, frozen=True, tag=True, array_like=True, gc=False):
    path: str
    blob: str
    previous: PathAndBlob | None  # the file that this one replaces or was moved from
    companions: tuple[PathAndBlob, ...] = ()
    only_with: tuple[str, ...] = ()  # lower-case words; a file that has none of them is not parsed


class MaterialJob(Struct, frozen=True, tag=True, array_like=True, gc=False):
    """Whether an edit to a grader or to runner settings could change a verdict."""

    path: str
    blob: str
    previous: str


Job = PageJob | HeadingJob | EvalJob | MaterialJob


class JobResult(Struct, frozen=True, omit_defaults=True, gc=False):
    """`results`, `totals` and `remarks` hold only what the previous file lacked."""

    outline: Outline | None = None
    change: ScopeChange | None = None
    format: str = ""
    cases: tuple[Case, ...] = ()
    results: PackedResults = NO_RESULTS
    totals: tuple[Total, ...] = ()
    remarks: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    same_material: bool = False
    error: str | None = None
    missing: bool = False  # the error is a missing blob, which a fetch may bring


class Plan(Struct, frozen=True):
    commit: Commit
    pages: dict[str, PageJob]  # by path
    evals: dict[str, EvalJob]


def is_wanted(path: str, ignore: Iterable[str]) -> bool:
    return not path.startswith(f"{REVIEW_FOLDER}/") and not any(matches(path, glob) for glob in ignore)
