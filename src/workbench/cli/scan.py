"""`workbench scan`."""

import gc
import sys
from contextlib import suppress
from pathlib import Path

import click

from workbench.analysis.queue import Entry, grouped, ranked
from workbench.cli.options import format_option, print_json, print_text, start_path, view_options, warn
from workbench.model.errors import WorkbenchError
from workbench.model.findings import Report, ScanProgress
from workbench.model.review import ReviewState
from workbench.service.library import Library
from workbench.service.review.state import review_state
from workbench.service.scan_document import report_document
from workbench.text.phrases import counted
from workbench.text.safe import one_line


@click.command()
@view_options
@click.option("--all", "everything", is_flag=True, help="Also list settled and undone alerts.")
@format_option("markdown", "sarif")
def scan(base: str | None, worktree: bool, results: tuple[Path, ...], everything: bool, output: str) -> None:
    """List the alert queue; as JSON, every version."""
    library = Library.open(start_path(), results)
    report = scanned(library, base, worktree)
    state = review_state(library, report)
    if output == "json":
        print_json(report_document(report, state))
        return
    for problem in (*report.problems, *state.problems):
        warn(one_line(f"{problem.path}: {problem.message}"))
    entries = ranked(report.versions)
    shown = [entry for entry in entries if everything or _is_waiting(entry, state)]
    if output == "text":
        print_text("\n".join([*_queue(shown, state), _totals(report, len(shown), len(entries))]))
        return
    from workbench.service.exports.markdown import alerts_markdown
    from workbench.service.exports.sarif import alerts_sarif

    reviews = [state.alerts[entry.alert.id] for entry in shown]
    if output == "sarif":
        print_json(alerts_sarif(reviews))
    else:
        print_text(alerts_markdown(reviews))


def scanned(library: Library, base: str | None, worktree: bool) -> Report:
    """Scan with progress and notices on standard error."""
    watched = sys.stderr.isatty()
    gc.disable()  # a command ends soon after its scan, and would only walk the report on its way out
    try:
        report = library.scan(base, worktree, progress=_show_progress if watched else None)
    finally:
        gc.freeze()
        if watched:
            click.echo("\r\x1b[K", nl=False, err=True)
    for notice in report.notices:
        warn(notice)
    with suppress(WorkbenchError):  # broken settings are the gate's to report
        if base and library.settings() != report.settings:
            warn(f"The settings of {base} apply here, as in the gate, and not the changed ones.")
    return report


def _show_progress(progress: ScanProgress) -> None:
    position = f" {progress.done}/{progress.total}" if progress.total else ""
    click.echo(f"\r\x1b[K{one_line(progress.stage)}{position}", nl=False, err=True)


def _is_waiting(entry: Entry, state: ReviewState) -> bool:
    return not entry.alert.undone and state.state_of(entry.alert.id) != "settled"


def _queue(entries: list[Entry], state: ReviewState) -> list[str]:
    lines = []
    for group in grouped(entries):
        if len(group) > 1:
            lines.append(one_line(f"One commit, {len(group)} skills: {group[0].version.subject_line}"))
        indent = "  " if len(group) > 1 else ""
        lines += [indent + line for entry in group for line in _row(entry, state)]
    return lines


def _row(entry: Entry, state: ReviewState) -> tuple[str, str]:
    alert, version = entry.alert, entry.version
    standing = "undone" if alert.undone else state.state_of(alert.id)
    notes = f"evidence: {alert.evidence}" + ("" if standing == "open" else f", {standing}")
    return (
        f"{alert.id[:8]}  {alert.level}  {one_line(version.skill)} {one_line(version.label)}  ({notes})",
        f"          {one_line(alert.summary)}",
    )


def _totals(report: Report, shown: int, raised: int) -> str:
    skills = len({version.skill_key for version in report.versions})
    versions = counted(len(report.versions), "version")
    totals = f"{counted(shown, 'alert')} in {versions} of {counted(skills, 'skill')}."
    if raised > shown:
        totals += f" {raised - shown} settled or undone: see --all."
    return totals + (" `workbench show ID` opens one." if shown else "")
