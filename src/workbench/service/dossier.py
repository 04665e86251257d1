"""Everything known of one alert, or of one version, for `show`."""

from collections.abc import Iterator

from msgspec import Struct

from workbench.model.errors import WorkbenchError
from workbench.model.evals import Source
from workbench.model.findings import SCOPE_LEVELS, Report, Signals, Version
from workbench.model.review import AlertReview, ReviewState
from workbench.service.library import Library
from workbench.service.scan_document import Document, alert_document, version_document
from workbench.text import diffing
from workbench.text.phrases import NOT_CONFIRMED, day, figure
from workbench.text.safe import excerpt

SHORTEST_ID = 4
INPUT_WIDTH = 200


class Subject(Struct, frozen=True):
    version: Version
    state: ReviewState
    review: AlertReview | None = None  # None when a version was asked for


class Section(Struct, frozen=True):
    title: str
    lines: list[str]
    verbatim: bool = False


def find_subject(report: Report, state: ReviewState, name: str) -> Subject:
    skill, _, label = name.partition("@")
    for version in reversed(report.versions):
        if skill in (version.skill, version.path) and (
            label == version.label or version.commit.startswith(label)
        ):
            return Subject(version, state)
    ids = {
        alert.id
        for version in report.versions
        for alert in version.alerts
        if len(name) >= SHORTEST_ID
        and any(id.startswith(name) for id in (alert.id, *(gap.id for gap in alert.gaps)))
    }
    if len(ids) > 1:
        raise WorkbenchError(f"{len(ids)} alerts have an id that starts with {name!r}", "Give more of it.")
    if not ids:
        remedy = "`workbench scan --all` lists the ids; those of a pull request need the same --base."
        raise WorkbenchError(f"no alert, gap or version is named {name!r}", remedy)
    review = state.alerts[ids.pop()]
    return Subject(review.version, state, review)


def dossier_document(library: Library, subject: Subject) -> Document:
    version = subject.version
    return {
        "alert": subject.review and alert_document(subject.review.alert, subject.state),
        "version": version_document(version, subject.state),
        "message": version.message,
        "objective": version.objective,
        "outcomes": version.outcomes,
        "diff": "\n".join(_diff(library, version)),
    }


def sections(library: Library, subject: Subject) -> list[Section]:
    version, review = subject.version, subject.review
    about_scope = review is None or review.alert.level in SCOPE_LEVELS
    title = f"{version.skill} {version.label}"
    found = [
        Section(f"{review.alert.level}: {title}" if review else title, list(_overview(subject))),
        Section("Signals", list(_signals(version, review)) if about_scope else []),
        Section("Gaps", list(_gaps(review)) if review else []),
        Section("Evidence", list(_evidence(version, review))),
        Section("Record", list(_record(version))),
        Section("Eval suite", list(_suite(version))),
        Section("Diff (+E marks a new exclusion)", list(_diff(library, version)), verbatim=True),
    ]
    return [section for section in found if section.lines]


def _overview(subject: Subject) -> Iterator[str]:
    version, review = subject.version, subject.review
    if review:
        yield review.alert.summary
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


def _suite(version: Version) -> Iterator[str]:
    for change in version.suite_changes:
        notes = "; ".join(
            filter(None, [change.detail, "was failing" if change.was_failing else "", change.path])
        )
        yield f"{change.change} {change.case} ({notes})"


def _diff(library: Library, version: Version) -> Iterator[str]:
    if version.blob == version.previous_blob:
        return
    old, new = (library.text(blob) if blob else "" for blob in (version.previous_blob, version.blob))
    excluding = {each.clause.line for each in version.exclusions_added}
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
