"""`workbench show`."""

from pathlib import Path

import click

from workbench.cli.options import format_option, print_json, print_text, start_path, view_options
from workbench.cli.scan import scanned
from workbench.model.evals import Difference
from workbench.service.case_diffs import markdown_line, plain_line
from workbench.service.dossier import Chapter, chapters, dossier_document, find_dossier
from workbench.service.library import Library
from workbench.service.review.state import review_state
from workbench.text.safe import markdown_text, one_line


@click.command()
@click.argument("id")
@view_options
@format_option("markdown")
def show(id: str, base: str | None, worktree: bool, results: tuple[Path, ...], output: str) -> None:
    """Show one alert in full: diff, signals, gaps, evidence and record.

    ID starts the id of an alert, gap or event. SKILL or SKILL@LABEL shows a version, with or without alerts.
    """
    library = Library.open(start_path(), results)
    report = scanned(library, base, worktree)
    dossier = find_dossier(report, review_state(library, report), id)
    if output == "json":
        print_json(dossier_document(library, dossier))
    else:
        print_text("\n\n".join(map(_markdown if output == "markdown" else _text, chapters(library, dossier))))


def _text(chapter: Chapter) -> str:
    lines = [
        f"    {plain_line(line)}"
        if isinstance(line, Difference)
        else f"  {line if chapter.verbatim else one_line(line)}"
        for line in chapter.lines
    ]
    return "\n".join([one_line(chapter.title), *lines])


def _markdown(chapter: Chapter) -> str:
    lines = [
        f"  - {markdown_line(line)}"
        if isinstance(line, Difference)
        else f"    {line}"
        if chapter.verbatim
        else f"- {markdown_text(line)}"
        for line in chapter.lines
    ]
    return "\n".join([f"## {markdown_text(chapter.title)}", "", *lines])
