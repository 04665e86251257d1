"""`workbench verify`, `log`, `status` and `doctor`."""

from collections.abc import Iterator
from pathlib import Path

import click
from msgspec.structs import asdict

from workbench.cli.gate import review_document
from workbench.cli.options import format_option, print_json, print_text, start_path, view_options, warn
from workbench.cli.scan import scanned
from workbench.cli.signing import key_option
from workbench.model.errors import WorkbenchError
from workbench.model.oversight import Rollup, SkillRollup
from workbench.model.review import Commitment, LedgerEntry
from workbench.review.rollup import coverage_text
from workbench.review.search import gist, marks, search
from workbench.service.exports.log import log_csv, log_row
from workbench.service.exports.markdown import dashboard_markdown
from workbench.service.library import Library
from workbench.service.review import audit
from workbench.service.review.desk import Desk
from workbench.text.phrases import counted
from workbench.text.safe import excerpt, one_line


@click.command()
@format_option()
def verify(output: str) -> None:
    """Check every signature, and that no record has gone. Exits 1 if any check fails."""
    library = Library.open(start_path())
    ledger, problems = audit.verify(library)
    if library.repository and library.repository.shallow:
        warn("this clone is shallow, so records removed before its first commit are not confirmed")
    if output == "json":
        print_json({"schema": 1, "records": len(ledger.entries), "problems": problems})
    else:
        lines = [one_line(f"{problem.path}: {problem.message}") for problem in problems]
        total = f"{counted(len(ledger.entries), 'record')}, {counted(len(problems), 'problem')}."
        advice = " Restore a record from git, or set it aside with `workbench revoke`." if problems else ""
        print_text("\n".join([*lines, total + advice]))
    click.get_current_context().exit(1 if problems else 0)


@click.command()
@click.argument("words", nargs=-1)
@view_options
@format_option("csv")
def log(
    words: tuple[str, ...], base: str | None, worktree: bool, results: tuple[Path, ...], output: str
) -> None:
    """List the records, oldest first; with WORDS, those that hold them all."""
    entries = search(_desk(base, worktree, results).state.entries, " ".join(words))
    if output == "json":
        print_json({"schema": 1, "records": [log_row(entry) for entry in entries]})
    elif output == "csv":
        click.echo(log_csv(entries).encode(), nl=False)
    else:
        print_text("\n".join([*map(_log_lines, entries), f"{counted(len(entries), 'record')}."]))


@click.command()
@view_options
@format_option("markdown")
def status(base: str | None, worktree: bool, results: tuple[Path, ...], output: str) -> None:
    """Show review coverage, blockers and what falls due."""
    desk = _desk(base, worktree, results)
    rollup = desk.rollup()
    if output == "json":
        dated = {
            name: list(map(_commitment, getattr(rollup, name))) for name in ("falling_due", "unresolved")
        }
        print_json({"schema": 1, **asdict(rollup), **dated, "skills": list(map(_skill, rollup.skills))})
    elif output == "markdown":
        print_text(dashboard_markdown(rollup, desk.library.name))
    else:
        print_text("\n".join(_status_lines(rollup)))


@click.command()
@key_option
@format_option()
def doctor(key: str | None, output: str) -> None:
    """Look for set-up problems. Exits 2 if there is one; warnings do not count."""
    found = audit.checkups(Library.open(start_path()), key)
    if output == "json":
        print_json({"schema": 1, "checks": found})
    else:
        for each in found:
            print_text(f"{each.state:8} {each.topic:9} {one_line(f'{each.message}. {each.remedy}')}")
    if failed := [each.topic for each in found if each.state == "problem"]:
        raise WorkbenchError(f"the set-up has problems: {', '.join(failed)}", "The report gives each remedy.")


def _desk(base: str | None, worktree: bool, results: tuple[Path, ...]) -> Desk:
    library = Library.open(start_path(), results)
    desk = Desk(library, scanned(library, base, worktree))
    if desk.state.problems:
        warn(f"the ledger has {counted(len(desk.state.problems), 'problem')}: run `workbench verify`")
    return desk


def _log_lines(entry: LedgerEntry) -> str:
    row = log_row(entry)
    parts = (
        entry.short_id,
        row.time,
        row.kind,
        row.signer,
        row.skill,
        *(f"[{mark}]" for mark in marks(entry)),
    )
    return "  ".join(one_line(part) for part in parts if part) + f"\n    {excerpt(gist(entry), 300)}"


def _status_lines(rollup: Rollup) -> Iterator[str]:
    for skill in rollup.skills:
        if skill.coverage.alerts or skill.blockers:
            yield one_line(f"{skill.name} ({skill.trend.replace('_', ' ')}): {coverage_text(skill.coverage)}")
            yield from (f"    {one_line(blocker)}" for blocker in skill.blockers)
    for title, commitments in (("Unresolved", rollup.unresolved), ("Falling due", rollup.falling_due)):
        for each in commitments:
            yield one_line(
                f"{title}: {each.kind} {each.signed.short_id} on {_skill_name(each)}: {each.detail}"
            )
    yield f"{counted(len(rollup.skills), 'skill')}: {coverage_text(rollup.coverage)}."
    yield f"{counted(rollup.records, 'record')}, {rollup.uncommitted} uncommitted."


def _skill(skill: SkillRollup) -> dict[str, object]:
    versions = [
        {
            "label": version.label,
            "commit": version.commit,
            "coverage": version.coverage,
            "alerts": list(map(review_document, version.reviews)),
        }
        for version in skill.versions
    ]
    return asdict(skill) | {"versions": versions}


def _commitment(commitment: Commitment) -> dict[str, object]:
    return {
        "record": commitment.signed.id,
        "kind": commitment.kind,
        "skill": _skill_name(commitment),
        "status": commitment.status,
        "detail": commitment.detail,
        "due": commitment.due,
    }


def _skill_name(commitment: Commitment) -> str:
    about = commitment.signed.record.about
    return about.skill if about else commitment.skill_key
