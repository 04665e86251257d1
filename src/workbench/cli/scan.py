"""`workbench scan`."""

import gc
import sys
from contextlib import suppress
from pathlib import Path

import click

from workbench.cli.options import (
    format_option,
    head_ref,
    print_json,
    print_long_json,
    print_text,
    start_path,
    view_options,
    warn,
)
from workbench.model.errors import WorkbenchError
from workbench.model.findings import Report, ScanProgress
from workbench.model.process import keep_until_exit
from workbench.service.library import Library
from workbench.service.review.state import review_state
from workbench.service.scan_document import report_document, version_document
from workbench.text.safe import one_line


@click.command()
@view_options
@click.option(
    "--all", "everything", is_flag=True, help="Also list what is settled, undone, or about a retired skill."
)
@format_option("markdown", "sarif")
def scan(base: str | None, worktree: bool, results: tuple[Path, ...], everything: bool, output: str) -> None:
    """List the alert queue; as JSON, every version."""
    library = Library.open(start_path(), results)
    report = scanned(library, base, worktree, cases=output not in ("json", "text"))
    state = review_state(library, report)
    if output == "json":
        versions = (version_document(version, state) for version in report.versions)
        print_long_json(report_document(report, state), "versions", versions)
        return
    for problem in (*report.problems, *state.problems):
        warn(one_line(f"{problem.path}: {problem.message}"))
    from workbench.service.exports.queue import queue_text, waiting  # JSON needs no alert kinds

    shown = waiting(report, state, everything)
    if output == "text":
        print_text(queue_text(report, state, shown))
        return
    from workbench.service.exports.markdown import alerts_markdown
    from workbench.service.exports.sarif import alerts_sarif

    reviews = [state.alerts[entry.alert.id] for entry in shown]
    if output == "sarif":
        print_json(alerts_sarif(reviews))
    else:
        print_text(alerts_markdown(reviews))


def scanned(library: Library, base: str | None, worktree: bool, cases: bool = True) -> Report:
    """Scan with progress and notices on standard error."""
    watched = sys.stderr.isatty()
    gc.disable()  # a command ends soon after its scan, and would only walk the report on its way out
    try:
        report = library.scan(
            base, worktree, head=head_ref(), progress=_show_progress if watched else None, cases=cases
        )
        keep_until_exit(library, report)
    finally:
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
