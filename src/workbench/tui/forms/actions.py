"""The keys that open forms, and why one cannot act. The bottom row asks on every key, so these are quick."""

from functools import partial
from typing import TYPE_CHECKING

from workbench.model.records import ANSWERS, RecordKind
from workbench.tui.keymap import Action, lazy

if TYPE_CHECKING:
    from workbench.tui.app import Workbench


def _needs_scan(app: "Workbench") -> str:
    return "" if app.session.findings.review else "This needs a finished scan and a readable ledger."


def needs_alert(app: "Workbench") -> str:
    return "" if app.pane.entry else "This needs an alert. Choose one in the Queue."


def _alert_refusal(kind: RecordKind, app: "Workbench") -> str:
    entry = app.pane.entry
    if entry is None:
        return needs_alert(app)
    review = app.session.findings.review_of(entry.alert)
    if review is None:
        return _needs_scan(app)
    if kind in ANSWERS:
        return "" if review.gaps else "This alert has no gaps."
    from workbench.review.options import obstacle

    reason = obstacle(kind, review)
    if not reason:
        return ""
    keys = f" {app.keymap.key('ack')} acknowledges one; {app.keymap.key('dispute')} disputes it."
    return f"Not available: {reason}." + keys * ("acknowledged" in reason)


def _needs_record(app: "Workbench") -> str:
    return "" if app.pane.record else "This needs a record. Choose one in the Ledger."


def _needs_roadmap(app: "Workbench") -> str:
    review = app.session.findings.review
    for each in review.commitments if review else ():
        if each.signed.id == app.pane.record and each.kind == "roadmap":
            return "" if each.status in ("live", "met") else f"This roadmap is closed: {each.detail}."
    return "This needs a roadmap. Choose one under Overrides."


async def _start(kind: RecordKind, app: "Workbench") -> None:
    from workbench.tui.forms.opening import start

    await start(kind, app)


def _on_alert(kind: RecordKind, key: str, title: str, hint: str) -> Action:
    return Action(kind, (key,), title, partial(_start, kind), partial(_alert_refusal, kind), hint)


SIGNING = (
    _on_alert("ack", "a", "Acknowledge a gap", "acknowledge"),
    _on_alert("dispute", "d", "Dispute a gap", "dispute"),
    _on_alert("match", "m", "Add a match that was missed", "match"),
    _on_alert("accept", "c", "Accept the change", "accept"),
    _on_alert("roadmap", "r", "Settle with a roadmap", "roadmap"),
    _on_alert("exempt", "x", "Settle with an exemption, for an external cause", "exempt"),
    _on_alert("override", "o", "Settle with an override, until a date", "override"),
    _on_alert("act", "s", "Sign the compact record with a corrective action", "act"),
    _on_alert("reject", "X", "Reject the change", "reject"),
    Action(
        "verdict",
        ("V",),
        "Close a roadmap with a verdict",
        partial(_start, "verdict"),
        _needs_roadmap,
        "verdict",
    ),
    Action("revoke", ("u",), "Revoke a record", partial(_start, "revoke"), _needs_record, "revoke"),
    Action("init", ("I",), "Set up review in this library", lazy("forms.opening:set_up"), _needs_scan),
    Action("signing_key", ("S",), "Choose the key to sign with", lazy("forms.setup:choose_key")),
)
