"""The main screen's top row: what is being looked at, who would sign, and how it stands."""

from workbench.text.phrases import counted
from workbench.tui.session import Session
from workbench.tui.shell import Shell
from workbench.tui.spans import Line, Styled, cells, spread, with_role
from workbench.tui.views import gate


def title_bar(shell: Shell, width: int) -> Line:
    """Where not all fits, the notes go first, and the gate's verdict never."""
    session, view = shell.session, shell.session.client.request
    name = f"{view.base}..{view.head or 'HEAD'}" if view.base else view.head or "all history"
    left = [
        Styled(f" {session.client.path.name}", "strong"),
        Styled(f"  {name}{' + edits' * view.worktree}", "muted"),
    ]
    kept: list[Styled] = []
    notes: list[Styled] = []
    if view.base:
        verdict = shell.loader.inquiries.verdict(view) if session.scanned else None
        kept = [Styled("  gate: "), gate.headline(verdict, briefly=True)]
    if session.running:
        stage = session.running.get("run") or next(iter(session.running.values()))
        progress = f"  {stage.partition('  ')[0]}…  {shell.keymap.key('cancel')} cancels"
        kept.insert(0, Styled(progress, "accent"))
    elif "scan" in session.failures:
        kept.insert(0, Styled("  scan not finished", "bad"))
    else:
        notes = _notes(session)
    while notes and cells([*left, *notes, *kept]) >= width:
        notes.pop()
    return with_role(spread(left, [*notes, *kept, " "], width), "bar")


def _notes(session: Session) -> list[Styled]:
    """The most telling first."""
    findings, review = session.findings, session.findings.review
    waiting = 0 if session.client.request.base else len(findings.blocking)
    notes = []
    if review and review.problems:
        notes.append(Styled(f"ledger: {counted(len(review.problems), 'problem')}", "bad"))
    notes += [Styled(session.signer, "muted")] * bool(session.signer)
    if review and review.uncommitted:
        notes.append(Styled(f"{len(review.uncommitted)} to commit", "warn"))
    notes += [Styled(f"{waiting} {'needs' if waiting == 1 else 'need'} a person")] * bool(waiting)
    notes += [Styled(f"{len(findings.report.problems)} unread", "warn")] * bool(findings.report.problems)
    return [Styled(f"  {note.text}", note.role) for note in notes]
