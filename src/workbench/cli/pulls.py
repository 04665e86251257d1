"""A pull request from start to finish: `branches`, `since` and `commit`."""

import difflib
from collections.abc import Iterator
from pathlib import Path

import click
from msgspec.structs import asdict

from workbench.cli.options import (
    base_option,
    format_option,
    head_option,
    head_ref,
    print_json,
    print_text,
    start_path,
    view_options,
)
from workbench.cli.signing import key_option, store_batch
from workbench.model.errors import WorkbenchError
from workbench.model.history import FileChange
from workbench.model.records import SHORT_ID
from workbench.model.review import SinceSigned
from workbench.review.fields import gist_of
from workbench.service.library import Library
from workbench.service.review import branches as waiting
from workbench.service.review.desk import Desk
from workbench.service.review.publishing import commit_records, plan_commit
from workbench.service.review.signers import identify
from workbench.text.phrases import counted, day
from workbench.text.safe import excerpt, one_line

_FETCH_PULL_REQUESTS = "git fetch origin '+refs/pull/*/head:refs/remotes/origin/pr/*'"


@click.command()
@click.option("--base", metavar="REF", help="By default the branch that origin merges into.")
@click.option("--limit", type=click.IntRange(1), default=30, show_default=True, help="Judge only the newest.")
@format_option()
def branches(base: str | None, limit: int, output: str) -> None:
    """List the branches that wait to be merged, each with the gate's verdict."""
    library = Library.open(start_path())
    base = base or waiting.default_base(library)
    found = waiting.branches(library, base)
    judged = ((branch, waiting.verdict_on(library, branch)) for branch in found[:limit])
    if output == "json":
        print_json({"base": base, "branches": [asdict(each) | {"gate": gate} for each, gate in judged]})
        return
    width = max((len(one_line(branch.ref)) for branch in found[:limit]), default=0)
    for branch, verdict in judged:
        print_text(f"{one_line(branch.ref):{width}}  {day(branch.time)}  {verdict.headline}")
        print_text(f"  {excerpt(f'{branch.author}: {branch.subject}', 76)}")
    if len(found) > limit:
        print_text(f"And {len(found) - limit} older; raise --limit to see them.")
    if not found:
        print_text(f"{one_line(base)} has merged every branch. For pull requests: {_FETCH_PULL_REQUESTS}")


@click.command()
@click.argument("alert")
@click.option("--sign", "again", is_flag=True, help="Sign again all that is untouched, in one step.")
@view_options
@key_option
@format_option()
def since(
    alert: str,
    again: bool,
    base: str | None,
    worktree: bool,
    results: tuple[Path, ...],
    key: str | None,
    output: str,
) -> None:
    """Show what changed since an alert was signed for."""
    library = Library.open(start_path(), results)
    desk = Desk(library, library.scan(base, worktree, head=head_ref()))
    found = desk.since_signed(alert)
    if found is None:
        raise WorkbenchError(
            "no edit has made a record of this alert stale", f"See `workbench show {alert}`."
        )
    if again and not found.drafts:
        raise WorkbenchError("every gap has changed since it was answered", "Answer each with --again.")
    if again:
        store_batch(library, desk.prepare(found.drafts, identify(library, key)), output)
    elif output == "json":
        print_json(found)
    else:
        print_text("\n".join(_since_lines(library, found)))


def _since_lines(library: Library, found: SinceSigned) -> Iterator[str]:
    for signed in found.records:
        record = signed.record
        yield one_line(
            f"{signed.short_id} {record.kind} by {record.signer}, {record.time}: {gist_of(record)}"
        )
    yield ""
    if found.commit is None:
        yield "This clone does not have the commit that was signed for."
    for change in found.changes:
        yield from _diff(library, change)
    yield ""
    yield from (f"untouched  {gap.id}  {one_line(gap.text)}" for gap in found.untouched)
    yield from (f"to answer  {gap.id}  {one_line(gap.text)}" for gap in found.touched)
    if found.drafts:
        yield f"With --sign, this signs {counted(len(found.drafts), 'record')} again."


def _diff(library: Library, change: FileChange) -> Iterator[str]:
    old, new = (library.contents.text_or_nothing(blob) if blob else "" for blob in (change.old, change.new))
    name = one_line(change.path)
    rows = list(difflib.unified_diff(old.splitlines(), new.splitlines(), name, name, lineterm="", n=2))
    yield from rows or [f"{name} changed, but not in text that can be shown"]


@click.command()
@base_option
@head_option
@click.option("--to-base", is_flag=True, help="Commit to the base, as for a pull request from a fork.")
@click.option("--dry-run", is_flag=True, help="Only say what would be committed.")
@format_option()
def commit(base: str | None, to_base: bool, dry_run: bool, output: str) -> None:
    """Commit the records of a change, and nothing else, to its branch."""
    library, head = Library.open(start_path()), head_ref()
    plan = plan_commit(library, library.scan(base, head=head), base, head, to_base)
    made = None if dry_run else commit_records(library, plan)
    if output == "json":
        print_json({"commit": made, "branch": plan.branch, "paths": plan.paths, "push": plan.push})
        return
    what = f"{counted(len(plan.paths), 'file')} to {one_line(plan.branch)}"
    print_text(
        f"Committed {what} as {made[:SHORT_ID]}."
        if made
        else "\n  ".join([f"Would commit {what}:", *plan.paths])
    )
    if plan.push:
        print_text(f"To publish: {one_line(plan.push)}")
