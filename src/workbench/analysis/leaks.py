"""The cases that a version's edit quotes."""

from collections.abc import Sequence

from msgspec.structs import replace

from workbench.analysis import matching
from workbench.analysis.casebook import Tracked
from workbench.analysis.failures import numbered
from workbench.analysis.locations import in_repository
from workbench.analysis.matching import Asked, ChangedText
from workbench.analysis.steps import Step
from workbench.library.paths import is_changelog
from workbench.model.evals import Case
from workbench.model.findings import Leak


def leaks_of(step: Step, changed: Sequence[ChangedText]) -> dict[Tracked, Leak]:
    """The rule is looser for a failing case, for which `changed` holds the text of the edit."""
    found: dict[Tracked, Leak] = {}
    quotations = step.revision.change.quotations
    earlier = step.earlier_cases() if changed or quotations else {}
    if step.previous and changed:
        told = [file for file in changed if not is_changelog(file.path)]  # a changelog may cite what it fixes
        failing = {case: failure.trials.asked() for case, failure in step.standing.implicated.items()}
        keyed, asked = numbered({case: each for case, each in failing.items() if case in earlier})
        found |= {keyed[leak.case]: leak for leak in matching.leaks(told, asked, step.previous.outline)[::-1]}
    if quotations:
        keyed, asked = numbered({case: Asked(it.id, it.input) for case, it in earlier.items()})
        found = {keyed[leak.case]: leak for leak in matching.quoted_prompts(quotations, asked)} | found
    return {
        case: replace(
            leak,
            case=step.id_of(case),
            path=in_repository(step.revision.path, leak.path),
            quoted=_whole(earlier[case], leak),
        )
        for case, leak in found.items()
    }


def _whole(case: Case, leak: Leak) -> str:
    return case.input if leak.part == "prompt" else "\n".join(case.expected)
