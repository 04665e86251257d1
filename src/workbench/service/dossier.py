"""Everything known of one alert, or of one version, for `show`."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from workbench.model.errors import Unreadable, WorkbenchError
from workbench.model.evals import Difference, Source
from workbench.model.findings import SCOPE_LEVELS, Report, Signals, Version
from workbench.model.history import FileChange
from workbench.model.review import AlertReview, ReviewState
from workbench.service.case_diffs import case_diffs
from workbench.service.library import Library
from workbench.service.scan_document import Document, alert_document, version_document
from workbench.text import diffing
from workbench.text.phrases import NOT_CONFIRMED, cases_named, day, figure
from workbench.text.safe import excerpt

SHORTEST_ID = 4
INPUT_WIDTH = 200


class Dossier(Struct, frozen=True):
    version: Version
    state: ReviewState
    review: AlertReview | None = None  # None when a version was asked for


class Chapter(Struct, frozen=True):
    title: str
    lines: Sequence[str | Difference]
    verbatim: bool = False


def find_dossier(report: Report, state: ReviewState, name: str) -> Dossier:
    skill, _, label = name.partition("@")
    for version in reversed(report.versions):
        if skill in (version.skill, version.path) and (
            label == version.label or version.commit.startswith(label)
        ):
            return Dossier(version, state)
    ids = {
        alert.id
        for version in report.versions
        for alert in version.alerts
        if len(name) >= SHORTEST_ID
        and any(id.startswith(name) for id in (alert.id, *(gap.id for gap in alert.gaps)))
    }
    if len(ids) > 1:
        raise WorkbenchError(f"{len(ids)} alerts have an id that starts with {name!r}", "Give more of it.")
    ids = ids or _first_of_event(report, name)
    if not ids:
        remedy = "`workbench scan --all` lists the ids; those of a pull request need the same --base."
        raise WorkbenchError(f"no alert, gap or version is named {name!r}", remedy)
    review = state.alerts[ids.pop()]
    return Dossier(review.version, state, review)


def _first_of_event(report: Report, name: str) -> set[str]:
    alerts = (alert for version in report.versions for alert in version.alerts)
    return next(
        ({each.id} for each in alerts if len(name) >= SHORTEST_ID and each.event.startswith(name)), set()
    )


def dossier_document(library: Library, dossier: Dossier) -> Document:
    version = dossier.version
    return {
        "alert": dossier.review and alert_document(dossier.review.alert, dossier.state),
        "version": version_document(version, dossier.state),
        "message": version.message,
        "objective": version.objective,
        "outcomes": version.outcomes,
        "prior_outcomes": version.prior_outcomes,
        "diff": "\n".join(_diff(library, version)),
        "case_diffs": [{"case": each.case, "differences": each.parts} for each in case_diffs(version)],
    }


def chapters(library: Library, dossier: Dossier) -> list[Chapter]:
    version, review = dossier.version, dossier.review
    about_scope = review is None or review.alert.level in SCOPE_LEVELS
    title = f"{version.skill} {version.label}"
    found = [
        Chapter(f"{review.alert.level}: {title}" if review else title, list(_overview(dossier))),
        Chapter("Signals", list(_signals(version, review)) if about_scope else []),
        Chapter("Gaps", list(_gaps(review)) if review else []),
        Chapter("Evidence", list(_evidence(version, review))),
        Chapter("Record", list(_record(version))),
        Chapter("Runs", list(_measurements(version))),
        Chapter("Eval suite", list(_suite(version))),
        Chapter("Diff (+E marks a new exclusion)", list(_diff(library, version)), verbatim=True),
    ]
    return [chapter for chapter in found if chapter.lines]


def _overview(dossier: Dossier) -> Iterator[str]:
    version, review = dossier.version, dossier.review
    if review:
        yield review.alert.summary
        yield f"{'Advisory' if review.advisory else 'Blocking'}: {review.why}"
        standing = "undone by a later version" if review.alert.undone else review.state
        yield f"Alert {review.alert.id} is {standing}." + (
            f" It needs {review.needs}." if review.needs else ""
        )
    else:
        yield from (f"{alert.id[:8]} {alert.level}: {alert.summary}" for alert in version.alerts)
    yield f"{version.path} at {version.commit[:12]}, {day(version.time)}: {version.subject_line}"
    if version.pointed_to_by:
        yield f"Still pointed to by {', '.join(version.pointed_to_by)}."


def _signals(version: Version, review: AlertReview | None) -> Iterator[str]:
    yield from _signal_lines(version.signals)
    if review and review.corrected:
        yield f"As corrected by reviewers ({review.level or 'no alert'}):"
        yield from _signal_lines(review.signals)


def _signal_lines(signals: Signals) -> Iterator[str]:
    yield f"New exclusions (SCR): {signals.scr}"
    yield f"New passes, as a share of new passes and exclusions (NCR): {figure(signals.ncr)}"
    yield f"Exclusions that follow a matching failure (FEC): {figure(signals.fec)}"
    yield f"Exclusions that came before their first failure (PNS): {figure(signals.pns)}"


def _gaps(review: AlertReview) -> Iterator[str]:
    for each in review.gaps:
        by = f" by {each.answer.record.signer}" if each.answer else ""
        yield f"{each.gap.id[:8]} {each.state}{by}: {each.gap.text}{_place(each.gap.source)}"


def _evidence(version: Version, review: AlertReview | None) -> Iterator[str]:
    if review:
        yield f"Grade: {review.alert.evidence}"
        if review.alert.quote:
            yield f'The author wrote: "{review.alert.quote}"'
    for new in version.exclusions_added:
        for failure in new.failures:
            yield f'{failure.case} failed{_place(failure.source)}: "{excerpt(failure.input, INPUT_WIDTH)}"'
            yield f'It matches "{new.clause.text}" on the words: {", ".join(failure.words)}'
            if failure.reason:
                yield f"Reason given: {excerpt(failure.reason, INPUT_WIDTH)}"
        for each in new.covered:
            state = "passing" if each.passed else "not run"
            asked = excerpt(each.input, INPUT_WIDTH)
            yield f'{each.case} ({state}) falls under "{new.clause.text}": "{asked}"'
        if new.near_misses:
            close = cases_named([each.case for each in new.near_misses], most=5)
            yield f'Close to "{new.clause.text}", closest first: {close}. `workbench match` signs one.'
    for leak in version.leaks:
        whole = excerpt(leak.quoted, INPUT_WIDTH)
        yield f'{leak.path}:{leak.line} quotes the {leak.part} of {leak.case}: "{whole}"'


def _measurements(version: Version) -> Iterator[str]:
    for each in version.measurements:
        arms = ", ".join(f"{arm} {counts.passes}/{counts.judged}" for arm, counts in each.arms.items())
        yield f"{each.case}: {each.verdict.replace('_', ' ')} ({arms}). {each.note}"


def _record(version: Version) -> Iterator[str]:
    record = version.progress
    yield f"Objective: {excerpt(version.objective, INPUT_WIDTH) or 'none stated'}"
    yield f"Activity: {record.activity}"
    yield f"Prior outcome: {record.prior}"
    yield f"Current outcome: {record.current}"
    yield f"Progress: {record.kind.replace('_', ' ')}. {record.noise}"
    yield from (f'Claim, {claim.verdict.replace("_", " ")}: "{claim.text}"' for claim in record.claims)
    yield record.statement
    attempts = NOT_CONFIRMED if record.attempts is None else record.attempts
    yield f"Next: {record.next_action}" + (f" Attempts so far: {attempts}." if record.target_case else "")


def _suite(version: Version) -> Iterator[str | Difference]:
    for diff in case_diffs(version):
        yield diff.heading
        yield from diff.parts
    if added := [change.case for change in version.suite_changes if change.change == "added"]:
        yield f"Added: {cases_named(added, most=20)}."


def _diff(library: Library, version: Version) -> Iterator[str]:
    """SKILL.md first, then the files that exclude something. Of a skill that comes or goes, only SKILL.md."""
    excluding = {each.clause.path for each in version.exclusions_added}
    others = [
        file for file in version.files if file.path != version.path and version.blob and version.previous_blob
    ]
    others.sort(key=lambda file: file.path not in excluding)
    for file in (FileChange(version.path, version.previous_blob, version.blob), *others):
        if file.old != file.new:
            yield from [f"{file.path}:"] if others else []
            yield from _file_diff(library, version, file)


def _file_diff(library: Library, version: Version, file: FileChange) -> Iterator[str]:
    try:
        old, new = (library.text(blob) if blob else "" for blob in (file.old, file.new))
    except Unreadable as error:
        yield f"  not shown: {error.cause}"
        return
    excluding = {each.clause.line for each in version.exclusions_added if each.clause.path == file.path}
    for index, hunk in enumerate(diffing.hunks(diffing.align(old, new))):
        if index:
            yield "  ..."
        for row in hunk:
            if row.old and row.changed:
                yield f"{row.old.number:5} -  {row.old.text}"
            if row.new:
                mark = "+E" if row.new.number in excluding else "+ " if row.changed else "  "
                yield f"{row.new.number:5} {mark} {row.new.text}"


def _place(source: Source | None) -> str:
    if source is None:
        return ""
    return f" ({source.path}{f':{source.line}' if source.line else ''})"
