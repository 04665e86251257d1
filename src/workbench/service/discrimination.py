"""How well each skill's eval cases separate good agents from bad."""

from collections.abc import Callable, Sequence

from workbench.analysis.discrimination import assess
from workbench.model.discrimination import CaseQuality, QualityReport, SkillQuality
from workbench.model.errors import WorkbenchError
from workbench.model.findings import Report, ScanProgress, Skill
from workbench.service.library import Library


def case_qualities(library: Library, skill_key: str) -> tuple[CaseQuality, ...]:
    """One skill's measured cases, best grade first, as the library's last scan saw them."""
    return assess(library.windows(skill_key), library.settings().cdi)


def quality_report(
    library: Library,
    report: Report | None = None,
    skill: str | None = None,
    progress: Callable[[ScanProgress], None] | None = None,
) -> QualityReport:
    """Every current skill that has results, or those whose name or path is `skill`.

    `report` is the library's last scan. Without one, it is scanned first.
    """
    report = report or library.scan(progress=progress)
    chosen = _named(report.skills, skill) if skill else [each for each in report.skills if not each.retired]
    settings = library.settings().cdi
    measured = []
    for done, each in enumerate(sorted(chosen, key=lambda each: (each.name, each.path))):
        if progress:
            progress(ScanProgress("Grading cases", done, len(chosen)))
        if cases := assess(library.windows(each.key), settings):
            measured.append(SkillQuality(each.key, each.name, each.path, cases))
    return QualityReport(tuple(measured), report.problems)


def _named(skills: Sequence[Skill], name: str) -> list[Skill]:
    wanted = name.rstrip("/")
    found = [each for each in skills if wanted in (each.name, each.path, each.path.rpartition("/")[0])]
    if not found:
        from difflib import get_close_matches

        close = get_close_matches(wanted, sorted({each.name for each in skills}), n=1)
        remedy = f"Did you mean {close[0]}?" if close else "Give a skill's name or folder."
        raise WorkbenchError(f"no skill is called {name}", remedy)
    return found
