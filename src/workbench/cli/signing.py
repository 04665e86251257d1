"""The commands that sign a record about a gap, an alert or another record.

Their flags are made from the same field specs as the forms, so the two cannot drift apart.
"""

import sys
from typing import Any

import click

from workbench.cli.options import (
    Decorator,
    format_option,
    head_ref,
    print_json,
    print_text,
    start_path,
    view_options,
    warn,
)
from workbench.model.errors import WorkbenchError
from workbench.model.findings import Report
from workbench.model.records import ANSWERS, DECISIONS, SHORT_ID, Draft, RecordKind
from workbench.model.review import FormField, Signed
from workbench.review.fields import FIELDS
from workbench.service.library import Library
from workbench.service.review.desk import Desk
from workbench.service.review.signers import Batch, identify, sign, working_tree
from workbench.text.safe import one_line

key_option: Decorator = click.option(
    "--key", metavar="PATH", help="The SSH key. By default the one given to init, git's, or the agent's."
)
_ack_option: Decorator = click.option(
    "--ack", nargs=2, multiple=True, metavar="GAP NOTE", help="Acknowledge a gap in the same signing."
)
_METAVARS = {"date": "DATE", "limit": "N|DATE", "reference": "URL", "record": "RECORD", "gap": "GAP"}


class _CasesCommand(click.Command):
    """Lets `--case a b` stand for `--case a --case b`, once the target has been given."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        spread: list[str] = []
        target_first = bool(args) and not args[0].startswith("-")
        for word in args:
            if target_first and spread[-2:-1] == ["--case"] and not word.startswith("-"):
                spread.append("--case")
            spread.append(word)
        return super().parse_args(ctx, spread)


def store_batch(library: Library, batch: Batch, output: str = "text") -> None:
    """Sign, asking for a passphrase only on a terminal, and say what was written."""
    for warning in batch.warnings:
        warn(warning)
    paths = sign(library, batch, interactive=sys.stdin is not None and sys.stdin.isatty())
    if output == "json":
        stored = zip(batch.records, paths, strict=True)
        print_json(
            {"records": [{"id": each.id, "path": str(path), "record": each.record} for each, path in stored]}
        )
        return
    for signed in batch.records:
        print_text(one_line(_receipt(signed)))
    warn("nothing was committed: run `workbench commit` with the same --base and --head, or commit .review/")


def _receipt(signed: Signed) -> str:
    record = signed.record
    subject = f" on {record.about.skill}: {record.about.finding}" if record.about else "."
    replaced = ", ".join(each[:SHORT_ID] for each in record.supersedes)
    extras = {
        "Replaces": replaced,
        "Disputed as": record.fields.get("as"),
        "Exclusion": record.fields.get("exclusion"),
    }
    notes = "".join(f" {name}: {text}." for name, text in extras.items() if text)
    return f"{signed.short_id} {record.kind} signed by {record.signer}{subject}{notes}"


def _run(kind: RecordKind, targets: tuple[str, ...], given: dict[str, Any]) -> None:
    library = Library.open(start_path(), given["results"])
    working_tree(library)
    identity = None if given.get("questions") else identify(library, given["key"])
    desk = Desk(library, _report(library, kind, given["base"], given["worktree"]))
    if identity is None:
        _ask(desk, targets[0], given["voice"])
        return
    drafts = [Draft("ack", gap, {"note": note}) for gap, note in given.get("ack", ())]
    drafts += [_draft(desk, kind, target, given) for target in targets]
    if given.get("same"):
        drafts = [each for draft in drafts for each in desk.spread(draft, same=True)]
    batch = desk.prepare(drafts, identity)
    if kind == "roadmap":
        _warn_of_weak_cases(desk, batch.records[-1])
    if given["dry_run"]:
        sys.stdout.buffer.write(b"".join(batch.payloads))
    else:
        store_batch(library, batch, given["output"])


def _report(library: Library, kind: RecordKind, base: str | None, worktree: bool) -> Report:
    """A record about another record needs no scan, unless it is to be judged with a change."""
    if kind in ("revoke", "verdict") and not (base or head_ref()):
        return Report(settings=library.settings())
    return library.scan(base, worktree, head=head_ref())


def _draft(desk: Desk, kind: RecordKind, target: str, given: dict[str, Any]) -> Draft:
    start = desk.offer(kind, target) if given.get("again") else Draft(kind, target)
    if given["like"]:
        start = desk.like(kind, target, given["like"])
    if start is None:
        raise WorkbenchError(f"there is no stale {kind} to sign again for {target}", "Leave out --again.")
    names = (field.name for field in FIELDS[kind] if field.shape != "cases")
    written = {name: given[name] for name in names if given[name] is not None}
    return Draft(kind, target, start.fields | written, tuple(given.get("case") or start.cases))


def _ask(desk: Desk, gap: str, voice: str | None) -> None:
    if voice is None:
        raise WorkbenchError("voice is missing", "Pick one with --voice; it is never inferred.")
    asked = desk.questions(gap, voice)
    print_text(f"{asked.probe} (--answer)\n\n{asked.explanation}\n\n{asked.follow_up} (--follow-up-answer)")


def _warn_of_weak_cases(desk: Desk, roadmap: Signed) -> None:
    alert = roadmap.record.about.alert if roadmap.record.about else ""
    named = {case.id for case in roadmap.record.cases}
    for case, _ in desk.roadmap_cases(alert):
        for warning in desk.roadmap_warnings(alert, case) if case.id in named else ():
            warn(one_line(warning))


def _option(field: FormField) -> Decorator:
    flag = f"--{field.name.replace('_', '-')}"
    text = f"{field.help}{'  [required]' if field.required else ''}"
    if field.shape == "cases":
        return click.option(flag, metavar="ID", multiple=True, help=text)
    choices = click.Choice(field.choices) if field.choices else None
    return click.option(flag, type=choices, metavar=_METAVARS.get(field.shape), help=text)


def _command(kind: RecordKind, target: str, summary: str) -> click.Command:
    def callback(targets: tuple[str, ...], **given: Any) -> None:
        if len(targets) > 1 and kind != "revoke":
            raise click.UsageError(f"{kind} takes one {target}.")
        _run(kind, targets, given)

    decorators = [
        click.argument("targets", metavar=target, nargs=-1, required=True),
        *map(_option, FIELDS[kind]),
    ]
    if kind in ANSWERS:
        decorators.append(click.option("--questions", is_flag=True, help="Only show the voice's questions."))
    if kind in (*ANSWERS, *DECISIONS) and kind != "reject":
        decorators.append(click.option("--again", is_flag=True, help="Start from the stale record's text."))
    if kind in DECISIONS:
        decorators.append(_ack_option)
    if kind in (*ANSWERS, *DECISIONS):
        decorators.append(click.option("--same", is_flag=True, help="Answer for the gap's whole event."))
    decorators.append(click.option("--like", metavar="RECORD", help="Start from an earlier record's text."))
    dry_run = click.option("--dry-run", is_flag=True, help="Only print the bytes that would be signed.")
    for decorate in reversed([*decorators, view_options, key_option, dry_run, format_option()]):
        decorate(callback)
    return click.command(kind, cls=_CasesCommand, help=summary)(callback)


ack = _command("ack", "GAP", "Acknowledge one gap in writing.")
dispute = _command("dispute", "GAP", "Dispute one gap, which corrects the signals.")
match = _command("match", "ALERT", "Add a match between an exclusion and a failure.")
accept = _command("accept", "ALERT", "Settle an alert, or a whole event, with a note.")
roadmap = _command("roadmap", "ALERT", "Settle an alert with a plan and a new case to pass.")
exempt = _command("exempt", "ALERT", "Settle an alert until a date, for an external cause.")
override = _command("override", "ALERT", "Let an alert through until a date.")
act = _command("act", "ALERT", "Sign the compact record with one bounded action.")
reject = _command("reject", "ALERT", "Block a change for as long as it holds these facts.")
endorse = _command("endorse", "ALERT", "Add your signature to a decision that needs several.")
verdict = _command("verdict", "ROADMAP", "Close a roadmap.")
revoke = _command("revoke", "RECORD...", "Revoke records. Nothing is edited or deleted.")
