"""Bringing a library's ledger and a report together for the fold."""

from functools import cache
from typing import TYPE_CHECKING

from workbench.model.errors import Problem, WorkbenchError
from workbench.model.evals import Case
from workbench.model.findings import Report, Version
from workbench.model.records import REVIEW_FOLDER
from workbench.model.review import ReviewState
from workbench.model.settings import Settings
from workbench.review import codec
from workbench.review.basis import Overlap, ReviewBasis
from workbench.review.fold import Reviews, fold
from workbench.review.ledger import Ledger
from workbench.review.policy import Policies
from workbench.review.report_index import ReportIndex
from workbench.review.trust import Trust
from workbench.service.library import Library
from workbench.service.review import sources
from workbench.service.review.arrivals import Arrivals

if TYPE_CHECKING:
    from workbench.analysis.matching import Matcher


def folded(library: Library, report: Report, now: float, settings: Settings | None) -> ReviewState:
    basis, problems = current_basis(library, report, settings or report.settings, now)
    return fold(Reviews(basis), problems)


def current_basis(
    library: Library, report: Report, settings: Settings, now: float
) -> tuple[ReviewBasis, list[Problem]]:
    """With the reviewer's own trust files. A broken ledger raises nothing: it shows in the problems."""
    try:
        trust = Trust(sources.guarded_files(library))
        ledger, deleted = sources.read_ledger(library, trust, report.head, report.base_tip)
        problems = [*trust.problems, *deleted, *ledger_problems(ledger)]
    except WorkbenchError as error:
        trust, ledger, problems = Trust({}), Ledger(), [Problem(REVIEW_FOLDER, str(error))]
    return basis_for(library, report, ledger, settings, now, trust, report.base_tip or report.head), problems


def basis_for(
    library: Library,
    report: Report,
    ledger: Ledger,
    settings: Settings,
    now: float,
    trust: Trust,
    merged_up_to: str | None,
) -> ReviewBasis:
    index = ReportIndex(report, shallow=bool(library.repository and library.repository.shallow))
    arrivals = Arrivals(library, merged_up_to)
    policies = Policies(settings.policy, arrivals.policy, trust.aliases)
    basis = ReviewBasis(
        ledger, index, settings.thresholds, _overlap(library), now, arrivals.commits_from, policies
    )
    return basis.under_policy()


def ledger_problems(ledger: Ledger) -> list[Problem]:
    return [Problem(entry.path, entry.problem) for entry in ledger.faulty()] + [
        Problem(codec.path_of(lost[:64]), f"it is gone, but record {witness.short_id} names it")
        for lost, witness in ledger.missing().items()
    ]


def _overlap(library: Library) -> Overlap:
    outline = cache(library.outline)

    @cache
    def matcher(blob: str) -> "Matcher":
        from workbench.analysis.matching import Matcher

        return Matcher(outline(blob))

    def overlap(version: Version, case: Case) -> str:
        if version.blob:
            for exclusion in outline(version.blob).exclusions:
                if matcher(version.blob).match(exclusion, case.input):
                    return f'falls under the exclusion "{exclusion.text}"'
        if version.previous_blob and matcher(version.previous_blob).claims(case.input):
            return "lies within what the old version claimed"
        return ""

    return overlap
