"""`workbench gate`."""

from pathlib import Path

import click

from workbench.cli.options import format_option, print_json, print_text, results_option, start_path
from workbench.model.oversight import GateResult
from workbench.model.review import AlertReview
from workbench.service.exports.markdown import gate_markdown
from workbench.service.exports.sarif import gate_sarif
from workbench.service.library import Library
from workbench.service.review.gate import run_gate
from workbench.text.phrases import counted
from workbench.text.safe import one_line


@click.command()
@click.option("--base", metavar="REF", required=True, help="The branch that the change will be merged into.")
@click.option("--worktree", is_flag=True, help="Include uncommitted edits and records.")
@results_option
@format_option("markdown", "sarif")
def gate(base: str, worktree: bool, results: tuple[Path, ...], output: str) -> None:
    """Decide whether a change may be merged.

    Exits 0 when it may, 1 when a person is needed, and 2 when it cannot verify.
    """
    result = run_gate(Library.open(start_path(), results), base, worktree)
    if output in ("json", "sarif"):
        print_json(_document(result) if output == "json" else gate_sarif(result))
    else:
        print_text(gate_markdown(result) if output == "markdown" else _text(result))
    click.get_current_context().exit(result.exit_status)


def review_document(review: AlertReview) -> dict[str, object]:
    return {
        "id": review.alert.id,
        "skill": review.version.skill,
        "path": review.version.path,
        "level": review.alert.level,
        "summary": review.alert.summary,
        "state": review.state,
        "needs": review.needs,
        "decision": review.decision.id if review.decision else None,
        "signals": review.version.signals,
        "corrected_signals": review.signals,
        "corrected_level": review.level,
        "gaps": [{"id": each.gap.id, "text": each.gap.text, "state": each.state} for each in review.gaps],
    }


def _document(result: GateResult) -> dict[str, object]:
    return {
        "schema": 1,
        "base": result.base,
        "exit_status": result.exit_status,
        "blockers": result.blockers,
        "alerts": [review_document(review) for review in result.reviews],
        "notes": result.notes,
    }


def _text(result: GateResult) -> str:
    reviews = {review.alert.id: review for review in result.reviews}
    lines = []
    for blocker in result.blockers:
        lines += [one_line(blocker.path), f"  {one_line(blocker.message).rstrip('.')}."]
        if blocker.alert:
            lines += [f"  gap {gap.id}: {one_line(gap.text)}" for gap in reviews[blocker.alert].open_gaps]
        lines += [*(f"    {one_line(command)}" for command in blocker.commands), ""]
    settled = sum(review.state == "settled" for review in result.reviews)
    total = f"Gate: {result.headline}. {settled} of {counted(len(result.reviews), 'alert')} settled."
    return "\n".join([*lines, *map(one_line, result.notes), total])
