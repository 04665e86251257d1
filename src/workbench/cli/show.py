"""`workbench show`."""

from pathlib import Path

import click

from workbench.cli.options import format_option, print_json, print_text, start_path, view_options
from workbench.cli.scan import scanned
from workbench.service.dossier import dossier_document, find_subject, sections
from workbench.service.library import Library
from workbench.service.review.state import review_state
from workbench.text.safe import markdown_text, one_line


@click.command()
@click.argument("id")
@view_options
@format_option("markdown")
def show(id: str, base: str | None, worktree: bool, results: tuple[Path, ...], output: str) -> None:
    """Show one alert in full: diff, signals, gaps, evidence and record.

    ID starts the id of an alert or a gap. SKILL or SKILL@LABEL shows a version, with or without alerts.
    """
    library = Library.open(start_path(), results)
    report = scanned(library, base, worktree)
    subject = find_subject(report, review_state(library, report), id)
    if output == "json":
        print_json(dossier_document(library, subject))
        return
    blocks = []
    for section in sections(library, subject):
        if output == "markdown":
            lines = [
                f"    {line}" if section.verbatim else f"- {markdown_text(line)}" for line in section.lines
            ]
            blocks.append("\n".join([f"## {markdown_text(section.title)}", "", *lines]))
        else:
            lines = [f"  {line if section.verbatim else one_line(line)}" for line in section.lines]
            blocks.append("\n".join([one_line(section.title), *lines]))
    print_text("\n\n".join(blocks))
