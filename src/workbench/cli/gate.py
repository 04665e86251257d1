"""`workbench gate` and `workbench workflow`."""

from pathlib import Path

import click

from workbench.cli.options import (
    format_option,
    head_option,
    head_ref,
    print_json,
    print_text,
    results_option,
    start_path,
)
from workbench.service.exports.annotations import gate_annotations
from workbench.service.exports.gate_text import gate_text
from workbench.service.exports.markdown import gate_markdown
from workbench.service.exports.reviews import gate_document
from workbench.service.exports.sarif import gate_sarif
from workbench.service.library import Library
from workbench.service.review.forge import WORKFLOW
from workbench.service.review.gate import run_gate

_DOCUMENTS = {"json": gate_document, "sarif": gate_sarif}
_TEXTS = {"text": gate_text, "markdown": gate_markdown, "github": gate_annotations}


@click.command()
@click.option("--base", metavar="REF", required=True, help="The branch that the change will be merged into.")
@head_option
@click.option("--worktree", is_flag=True, help="Include uncommitted edits and records.")
@results_option
@format_option("markdown", "sarif", "github")
def gate(base: str, worktree: bool, results: tuple[Path, ...], output: str) -> None:
    """Decide whether a change may be merged.

    Exits 0 when it may, 1 when a person is needed, and 2 when it cannot verify.
    """
    result = run_gate(Library.open(start_path(), results), base, worktree, head=head_ref())
    if output in _DOCUMENTS:
        print_json(_DOCUMENTS[output](result))
    else:
        print_text(_TEXTS[output](result))
    click.get_current_context().exit(result.exit_status)


@click.command()
def workflow() -> None:
    """Print a GitHub Actions workflow that runs the gate."""
    print_text(WORKFLOW.rstrip("\n"))
