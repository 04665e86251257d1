"""Why an action cannot be done now; "" when it can. The bottom row asks on every key, so these are quick."""

from workbench.model.records import ANSWERS, RecordKind
from workbench.tui.screens.main import MainScreen


def never(main: MainScreen) -> str:
    return ""


def without_row(main: MainScreen) -> str:
    return "" if main.pane.current is not None else "There is nothing here yet."


def without_alert(main: MainScreen) -> str:
    return "" if main.pane.entry else "This needs an alert. Choose one in the Queue."


def without_gap(main: MainScreen) -> str:
    return without_alert(main) or ("" if main.pane.gaps else "This alert has no gaps.")


def without_file(main: MainScreen) -> str:
    return "" if main.pane.source() else "There is no file behind this row."


def without_filters(main: MainScreen) -> str:
    return "" if main.pane.VIEWS else "This list has no filters. Search it instead."


def without_job(main: MainScreen) -> str:
    return "" if main.shell.session.running else "Nothing is running."


def without_diff(main: MainScreen) -> str:
    return "" if "Diff" in main.pane.tabs() else "There is no diff here."


def without_ledger(main: MainScreen) -> str:
    return "" if main.shell.session.findings.review else "This needs a finished scan and a readable ledger."


def without_record(main: MainScreen) -> str:
    return "" if main.pane.record else "This needs a record. Choose one in the Ledger."


def without_roadmap(main: MainScreen) -> str:
    review = main.shell.session.findings.review
    for each in review.commitments if review else ():
        if each.signed.id == main.pane.record and each.kind == "roadmap":
            return "" if each.status in ("live", "met") else f"This roadmap is closed: {each.detail}."
    return "This needs a roadmap. Choose one under Overrides."


def of_signing(kind: RecordKind, main: MainScreen) -> str:
    entry, key = main.pane.entry, main.shell.keymap.key
    if entry is None:
        return without_alert(main)
    review = main.shell.session.findings.review_of(entry.alert)
    if review is None:
        return without_ledger(main)
    if kind in ANSWERS:
        return without_gap(main)
    from workbench.review.options import obstacle

    reason = obstacle(kind, review)
    if not reason:
        return ""
    keys = f" {key('ack')} acknowledges one; {key('dispute')} disputes it."
    return f"Not available: {reason}." + keys * ("acknowledged" in reason)
