"""`workbench run` and `workbench runs`."""

import sys
from collections.abc import Sequence
from typing import Any

import click

from workbench.cli.options import (
    base_option,
    format_option,
    head_option,
    head_ref,
    print_json,
    print_text,
    start_path,
    warn,
)
from workbench.model.runs import ARMS, Counts, Measurement
from workbench.service.library import Library
from workbench.service.runs.browsing import ListedRun, list_runs
from workbench.service.runs.describing import describe, size_of
from workbench.service.runs.equipment import sandbox_for
from workbench.service.runs.executing import RunReport, execute
from workbench.service.runs.planning import PreparedRun, plan_run
from workbench.service.runs.prompts import try_prompt
from workbench.service.runs.request import RunRequest
from workbench.text.phrases import counted, day
from workbench.text.safe import one_line

_worktree_option = click.option("--worktree", is_flag=True, help="Include uncommitted edits.")


@click.command()
@click.argument("skills", nargs=-1, metavar="[SKILL]...")
@base_option
@head_option
@_worktree_option
@click.option("--case", "cases", metavar="ID", multiple=True, help="Run only this case.")
@click.option("--without", metavar="GAP", help="Compare the skill without this gap's exclusion, and with it.")
@click.option("--prompt", metavar="TEXT", help="See whether the old and the new skill take this prompt.")
@click.option("--command", metavar="CMD", help="The library's own eval command.")
@click.option("--agent", metavar="NAME", help="An installed agent, for cases that are only prompts.")
@click.option("--model", help="The model to ask for.")
@click.option("--judge-model", help="The model that judges an agent's answers.")
@click.option("--pass-env", metavar="NAME", multiple=True, help="Give trials this variable.")
@click.option("--allow-read", metavar="PATH", multiple=True, help="Let trials read this file or folder.")
@click.option("--no-network", is_flag=True, help="Give trials no network.")
@click.option("--no-sandbox", is_flag=True, help="Run the change with access to your files.")
@click.option("--dry-run", is_flag=True, help="Show the plan, and run nothing.")
@click.option("--yes", is_flag=True, help="Do not ask before starting.")
@click.option("--key", metavar="PATH", help="Sign the run with this SSH key.")
@click.option("--jobs", type=int, metavar="N", help="Trials at once.  [default: 1]")
@click.option("--shard", metavar="I/N", help="Run the I-th of N shares of the cases.")
@click.option("--min-trials", type=int, metavar="N", help="Of each case in each arm.  [default: 2]")
@click.option("--max-trials", type=int, metavar="N", help="Of each case in each arm.  [default: 30]")
@click.option("--margin", type=float, metavar="SHARE", help="The difference that matters.  [default: 0.2]")
@click.option("--max-cost", type=float, metavar="DOLLARS", help="Stop before the run costs more.")
@click.option("--max-minutes", type=float, metavar="N", help="Stop after this long.")
@click.option("--timeout", type=float, metavar="SECONDS", help="For each trial.  [default: 600]")
@format_option()
def run(prompt: str | None, dry_run: bool, yes: bool, output: str, **flags: Any) -> None:
    """Run the cases: with --base, the old and new skill against the old and new suite.

    Exits 0 when it has measured, whatever the verdicts, and 2 when it could not.
    """
    library = Library.open(start_path())
    given = {name: value for name, value in flags.items() if value is not False and value != ()}
    request = RunRequest(head=head_ref(), **given)
    if prompt is not None:
        if dry_run or request.without or request.cases:
            raise click.UsageError("--prompt goes with none of --dry-run, --without and --case.")
        _try(library, request, prompt, output)
    elif dry_run:
        plan = plan_run(library, request)
        print_json(_plan_document(plan)) if output == "json" else print_text("\n".join(describe(plan)))
    else:
        _carry_out(plan_run(library, request), yes, output)


def _carry_out(plan: PreparedRun, yes: bool, output: str) -> None:
    click.echo("\n".join(describe(plan)), err=True)
    on_terminal = sys.stdin.isatty() and sys.stderr.isatty()
    if on_terminal and not (yes or size_of(plan).settled):
        sandbox_for(plan.library, plan.request)  # a refusal comes before the question
        if not click.confirm("Run it?", err=True):
            click.get_current_context().exit(2)
    report = execute(plan, _show_progress, interactive=on_terminal)
    print_json(_report_document(report)) if output == "json" else print_text(_report_text(report))
    click.get_current_context().exit(130 if report.interrupted else 0)


@click.command()
@head_option
@_worktree_option
@format_option()
def runs(worktree: bool, output: str) -> None:
    """List the stored runs, and whether each is current."""
    listed, problems = list_runs(Library.open(start_path()), head_ref(), worktree)
    if output == "json":
        return print_json(
            {"schema": 1, "runs": [_run_document(each) for each in listed], "problems": problems}
        )
    for problem in problems:
        warn(f"{one_line(problem.path)}: {one_line(problem.message)}")
    rows = [
        (
            each.run.id[:8],
            day(record.time),
            record.skill,
            "current" if each.current else "stale",
            each.run.signature,
            counted(_total(each).judged, "trial"),
            f"{record.runner} {record.model}",
        )
        for each in listed
        for record in [each.run.record]
    ]
    return print_text(_table(rows) or "No runs. Make one with `workbench run`.")


def _show_progress(done: int, foreseen: int, words: str) -> None:
    click.echo(f"[{done}/{foreseen}] {one_line(words)}", err=True)


def _try(library: Library, request: RunRequest, prompt: str, output: str) -> None:
    answers = try_prompt(library, request, prompt)
    if output == "json":
        return print_json({"schema": 1, "answers": answers})
    words = {True: "takes it", False: "does not take it", None: "not confirmed"}
    return print_text(_table([(each.skill, each.arm, words[each.taken], each.reason) for each in answers]))


def _plan_document(plan: PreparedRun) -> dict[str, object]:
    cases = [
        {"skill": skill.name, "case": case.label, "arms": list(case.cells)}
        for skill in plan.skills
        for case in skill.cases
    ]
    left_out = [{"skill": skill, "case": case, "why": why} for skill, case, why in plan.left_out]
    return {
        "schema": 1,
        "runner": plan.backend.name,
        "design": plan.design,
        "size": size_of(plan),
        "cases": cases,
        "left_out": left_out,
    }


def _report_document(report: RunReport) -> dict[str, object]:
    def case(skill: str, found: Measurement) -> dict[str, object]:
        arms = {arm: _counts_document(counts) for arm, counts in found.arms.items()}
        return {
            "skill": skill,
            "case": found.case,
            "verdict": found.verdict,
            "arms": arms,
            "note": found.note,
        }

    return {
        "schema": 1,
        "cases": [case(*each) for each in report.measured],
        "records": [each.path for each in report.written],
        "cost": report.cost,
        "stopped": report.stopped or None,
    }


def _run_document(listed: ListedRun) -> dict[str, object]:
    run, record = listed.run, listed.run.record
    return {
        "id": run.id,
        "skill": record.skill,
        "current": listed.current,
        "signature": run.signature,
        "signer": record.signer or None,
        "committed": run.committed,
        "time": record.time,
        "runner": record.runner,
        "model": record.model or None,
        "cost": record.cost,
        "trials": _counts_document(_total(listed)),
    }


def _counts_document(counts: Counts) -> dict[str, int]:
    return {"pass": counts.passes, "fail": counts.fails, "error": counts.errors}


def _total(listed: ListedRun) -> Counts:
    return sum((each.counts for each in listed.run.record.trials), Counts())


def _report_text(report: RunReport) -> str:
    def cell(counts: Counts | None) -> str:
        return (
            f"{counts.passes}/{counts.judged}{f' +{counts.errors} err' if counts.errors else ''}"
            if counts
            else ""
        )

    arms = [arm for arm in ARMS if any(arm in found.arms for _, found in report.measured)]
    rows = [
        (skill, found.case, *(cell(found.arms.get(arm)) for arm in arms), found.verdict)
        for skill, found in report.measured
    ]
    lines = [_table([("skill", "case", *arms, "verdict"), *rows]), ""] if rows else []
    has_several = len({skill for skill, _ in report.measured}) > 1
    lines += [
        one_line(f"{f'{skill}, ' if has_several else ''}{found.case}: {found.note}")
        for skill, found in report.measured
        if found.verdict != "passing"
    ]
    if report.stopped:
        lines.append(f"Stopped early: {report.stopped}. The same command carries on from here.")
    if report.cost is not None:
        lines.append(f"It cost ${report.cost:.2f}.")
    lines += [f"Wrote {run.path}" for run in report.written]
    return "\n".join(lines).strip() or "There is nothing to run."


def _table(rows: Sequence[Sequence[str]]) -> str:
    cells = [[one_line(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells)
