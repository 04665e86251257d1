"""`contracts` and `drift`."""

import sys
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path

import click
import msgspec

from workbench.cli.options import format_option, print_json, print_text, start_path, warn
from workbench.model.drift import Contract, DriftReport, Family, LiveOptions, Repair, RepairRequest
from workbench.model.errors import Problem, WorkbenchError
from workbench.service import drift as service
from workbench.service.library import Library
from workbench.text.phrases import counted
from workbench.text.safe import excerpt, one_line

SCHEMA = 1


@click.command()
@click.option(
    "--family",
    "families",
    multiple=True,
    metavar="NAME",
    type=click.Choice([family.value for family in Family]),
    help="Only this family, such as model_id or pip_package. May be repeated.",
)
@click.option("--all", "everything", is_flag=True, help="List incidental mentions too, as JSON always does.")
@format_option()
def contracts(families: tuple[str, ...], everything: bool, output: str) -> None:
    """List what each skill assumes about the world."""
    inventory = service.contracts(Library.open(start_path()))
    found = [contract for contract in inventory.contracts if not families or contract.family in families]
    if output == "json":
        print_json({"schema": SCHEMA, "contracts": found, "problems": inventory.problems})
        return
    print_text("\n".join(_contract_lines(found, everything)))
    _warn_of(inventory.problems)


@click.command()
@click.option(
    "--events",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="A JSON or YAML file of known changes. Default: drift.events in the settings.",
)
@click.option("--live", is_flag=True, help="Also ask package indexes and web servers.")
@click.option("--patch", is_flag=True, help="Print a diff for `git apply`. Nothing is written.")
@click.option("--allow-host", multiple=True, metavar="HOST", help="Let live checks reach this private host.")
@click.option("--allow-private", is_flag=True, help="Let live checks reach any private address.")
@click.option(
    "--timeout",
    metavar="SECONDS",
    type=click.FloatRange(0, 600, min_open=True),
    default=LiveOptions().timeout,
    show_default=True,
    help="How long one live request may take.",
)
@click.option("--refresh", is_flag=True, help="Ignore cached live answers.")
@format_option()
def drift(
    events: Path | None,
    live: bool,
    patch: bool,
    allow_host: tuple[str, ...],
    allow_private: bool,
    timeout: float,
    refresh: bool,
    output: str,
) -> None:
    """Find skills that rely on something that has changed."""
    library = Library.open(start_path())
    settings = library.settings()
    if not (events or live or settings.drift.events):
        warn("nothing to check against. Pass --events FILE or --live, or set drift.events in the settings.")
    options = LiveOptions(allow_private, allow_host, timeout, refresh) if live else None
    report = service.check(library, settings, events_file=events, live=options, progress=_show_progress)
    repair = service.repair(library, report.violations) if patch else None
    if output == "json":
        print_json(_document(report, repair))
        return
    if repair is None:
        print_text("\n".join(_report_lines(report)))
    else:
        _print_patch(repair, report)
    _warn_of(report.problems)


def _contract_lines(found: list[Contract], everything: bool) -> Iterator[str]:
    operational = [contract for contract in found if contract.role == "operational"]
    for path, group in groupby(found if everything else operational, lambda contract: contract.path):
        yield one_line(path)
        for contract in group:
            is_runtime = contract.family is Family.RUNTIME_VERSION and contract.name
            value = f"{contract.name} {contract.value}" if is_runtime else contract.value
            note = "" if contract.role == "operational" else f"  (incidental: {contract.reason})"
            yield f"  {contract.line:>5}  {contract.family:<15}  {excerpt(value, 200)}{note}"
    skills = len({contract.skill for contract in operational})
    yield (
        f"{counted(len(operational), 'operational contract')} in {counted(skills, 'skill')}; "
        f"{counted(len(found) - len(operational), 'incidental mention')}."
    )


def _report_lines(report: DriftReport) -> Iterator[str]:
    for _, group in groupby(report.violations, lambda violation: violation.skill):
        violations = list(group)
        yield one_line(violations[0].skill_name)
        for violation in violations:
            yield f"  {one_line(violation.path)}:{violation.line}:{violation.column} [{violation.id}]"
            yield f"    {one_line(violation.sentence)} {one_line(violation.evidence)}"
        yield ""
    if report.unconfirmed:
        yield "Not confirmed"
        for entry in report.unconfirmed:
            yield "  " + one_line(f"{entry.path}:{entry.line} {excerpt(entry.value, 120)}: {entry.reason}")
        yield ""
    yield _summary(report)


def _summary(report: DriftReport) -> str:
    if not report.events and not report.checked_live:
        return "Drift is not confirmed: nothing was checked."
    skills = len({violation.skill for violation in report.violations})
    found = f"{counted(len(report.violations), 'violation')} in {counted(skills, 'skill')}"
    checks = [
        counted(count, noun)
        for count, noun in ((report.events, "event"), (report.checked_live, "live check"))
        if count
    ]
    unconfirmed = f"; {len(report.unconfirmed)} not confirmed" if report.unconfirmed else ""
    return f"{found if report.violations else 'No violations'}, from {' and '.join(checks)}{unconfirmed}."


def _document(report: DriftReport, repair: Repair | None) -> dict[str, object]:
    document: dict[str, object] = {"schema": SCHEMA, **msgspec.structs.asdict(report)}
    document["violations"] = [
        {**msgspec.structs.asdict(violation), "citation": violation.citation}
        for violation in report.violations
    ]
    if repair is not None:
        try:
            document |= {
                "patch": repair.patch.decode(),
                "patched": repair.patched,
                "requests": repair.requests,
            }
        except UnicodeDecodeError:
            raise WorkbenchError(
                "The patch changes a file that is not UTF-8, so JSON cannot hold it",
                "Leave out --format json.",
            ) from None
    return document


def _print_patch(repair: Repair, report: DriftReport) -> None:
    """The diff alone goes to stdout, in its own bytes unless a terminal would obey them."""
    if sys.stdout.isatty():
        print_text(repair.preview)
    else:
        sys.stdout.flush()
        sys.stdout.buffer.write(repair.patch)
        sys.stdout.buffer.flush()
    for request in repair.requests:
        warn(_request_text(request))
    warn(f"{_summary(report)} {len(repair.patched)} in the patch, {len(repair.requests)} to repair by hand.")


def _request_text(request: RepairRequest) -> str:
    rows = (("Assumption", request.assumption), ("Evidence", request.evidence), ("No patch", request.reason))
    return "\n".join(
        [f"repair {one_line(request.place)}", *(f"  {label}: {one_line(text)}" for label, text in rows)]
    )


def _show_progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        click.echo(f"\rLive checks: {done} of {total}", err=True, nl=done == total)


def _warn_of(problems: Iterable[Problem]) -> None:
    for problem in problems:
        warn(one_line(f"{problem.path} was not read: {problem.message}"))
