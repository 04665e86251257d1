"""`workbench verify`, `log` and `status`."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

import click

from workbench.cli.options import (
    Decorator,
    format_option,
    print_json,
    print_text,
    start_path,
    view_options,
    warn,
)
from workbench.cli.scan import scanned
from workbench.cli.signing import key_option
from workbench.model.errors import WorkbenchError
from workbench.model.review import LedgerEntry
from workbench.review.search import gist, marks, search
from workbench.service.bulletin import Bulletin, bulletin, signed_since
from workbench.service.exports.log import log_csv, log_row
from workbench.service.exports.status import status_document, status_markdown, status_text
from workbench.service.library import Library
from workbench.service.review import audit
from workbench.service.review.desk import Desk
from workbench.service.review.owners import Ownership
from workbench.service.review.signers import identify
from workbench.text.phrases import counted, listed
from workbench.text.safe import excerpt, one_line


def _since_option(help: str) -> Decorator:
    return click.option("--since", metavar="DATE", type=click.DateTime(["%Y-%m-%d"]), help=help)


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
@_since_option("Only records signed from this day on.")
@view_options
@format_option("csv")
def log(
    words: tuple[str, ...],
    since: datetime | None,
    base: str | None,
    worktree: bool,
    results: tuple[Path, ...],
    output: str,
) -> None:
    """List the records, oldest first; with WORDS, those that hold them all."""
    entries = search(_desk(start_path(), base, worktree, results).state.entries, " ".join(words))
    entries = signed_since(entries, since.date()) if since else entries
    if output == "json":
        print_json({"schema": 1, "records": [log_row(entry) for entry in entries]})
    elif output == "csv":
        click.echo(log_csv(entries).encode(), nl=False)
    else:
        print_text("\n".join([*map(_log_lines, entries), f"{counted(len(entries), 'record')}."]))


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path))
@_since_option("Add what was given up and signed from this day on.")
@click.option("--mine", is_flag=True, help="Only the skills that you own.")
@key_option
@view_options
@format_option("markdown")
def status(
    paths: tuple[Path, ...],
    since: datetime | None,
    mine: bool,
    key: str | None,
    base: str | None,
    worktree: bool,
    results: tuple[Path, ...],
    output: str,
) -> None:
    """Show what is getting worse, what is broken, what falls due and how far review has come.

    PATHS are libraries; by default this one.
    """
    found, unread = [], []
    for path in paths or [Path()]:
        try:
            desk = _desk(start_path() / path, base, worktree, results)
            wanted = _owned(desk.library, key) if mine else None
            found.append(bulletin(desk.library.name, desk.report, desk.state, since and since.date(), wanted))
        except WorkbenchError as error:
            if len(paths) < 2:
                raise
            warn(one_line(f"{path}: {error}"))
            unread.append(str(path))
    _print_status(found, output, several=len(paths) > 1)
    if unread:
        raise WorkbenchError(f"the report leaves out {listed(unread)}")


def _owned(library: Library, key: str | None) -> Callable[[str], bool]:
    return partial(Ownership(library).is_mine, identify(library, key).name)


def _print_status(found: list[Bulletin], output: str, several: bool) -> None:
    if output == "json":
        documents = list(map(status_document, found))
        print_json({"schema": 1, **({"libraries": documents} if several else documents[0])})
    elif output == "markdown":
        print_text("\n\n".join(map(status_markdown, found)))
    else:
        titled = (f"== {one_line(each.library)}\n\n" * several + status_text(each) for each in found)
        print_text("\n\n".join(titled))


def _desk(path: Path, base: str | None, worktree: bool, results: tuple[Path, ...]) -> Desk:
    library = Library.open(path, results)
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
