"""Why an action cannot be done now; "" when it can. The bottom row asks on every key, so these are quick."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from workbench.model.records import ANSWERS, ON_ALERTS, RecordKind
from workbench.tui.screens.main import MainScreen


def _without_row(main: MainScreen) -> str:
    return "" if main.pane.current is not None else "There is nothing here yet."


def _without_alert(main: MainScreen) -> str:
    return "" if main.pane.entry else "This needs an alert. Choose one in the Queue."


def _without_gap(main: MainScreen) -> str:
    return _without_alert(main) or ("" if main.pane.gaps else "This alert has no gaps.")


def _without_file(main: MainScreen) -> str:
    return "" if main.pane.source() else "There is no file behind this row."


def _without_filters(main: MainScreen) -> str:
    return "" if main.pane.VIEWS else "This list has no filters. Search it instead."


def _without_job(main: MainScreen) -> str:
    return "" if main.shell.session.running else "Nothing is running."


def _without_diff(main: MainScreen) -> str:
    return "" if "Diff" in main.pane.tabs() else "There is no diff here."


def _without_skill_to_run(main: MainScreen) -> str:
    version = main.pane.version
    if "run" in main.shell.session.running:
        return f"A run is under way. {main.shell.keymap.key('cancel')} stops it."
    if version is None:
        return "This needs one alert, skill or version."
    return "This version retired the skill, so there is nothing to run." if version.kind == "retired" else ""


def _without_cases(main: MainScreen) -> str:
    version = main.pane.version
    has_none = version and not (version.case_count or version.suite_changes)
    return _without_skill_to_run(main) or ("This skill has no cases to run." if has_none else "")


def _without_exclusion(main: MainScreen) -> str:
    return _without_cases(main) or ("" if main.pane.exclusion else "This needs a gap about an exclusion.")


def _without_ledger(main: MainScreen) -> str:
    return "" if main.shell.session.findings.review else "This needs a finished scan and a readable ledger."


def _without_stale_records(main: MainScreen) -> str:
    entry = main.pane.entry
    since = main.shell.session.findings.since_signed(entry.alert) if entry else None
    return (
        "" if since and since.drafts else "Nothing here was signed before an edit, and left untouched by it."
    )


def _without_history(main: MainScreen) -> str:
    if main.shell.session.client.request.base:
        return "A backlog is history, never an open change. Go back to all history, under Branches."
    return _without_ledger(main)


def _without_record(main: MainScreen) -> str:
    return "" if main.pane.record else "This needs a record. Choose one in the Ledger."


def _without_roadmap(main: MainScreen) -> str:
    review = main.shell.session.findings.review
    for each in review.commitments if review else ():
        if each.signed.id == main.pane.record and each.kind == "roadmap":
            return "" if each.status in ("live", "met") else f"This roadmap is closed: {each.detail}."
    return "This needs a roadmap. Choose one under Overrides."


def _of_signing(kind: RecordKind, main: MainScreen) -> str:
    """Open gaps are no bar to a decision: its form asks them first."""
    entries, state = main.pane.entries, main.shell.session.findings.review
    if not entries:
        return _without_alert(main)
    if state is None:
        return _without_ledger(main)
    if kind in ANSWERS:
        return "" if any(entry.alert.gaps for entry in entries) else "This alert has no gaps."
    if len(entries) > 1 and kind in ("match", "roadmap", "endorse"):
        return f"This is for one alert at a time. {main.shell.keymap.key('open')} lists the alerts."
    from workbench.review.options import obstacle  # loaded by now, with the ledger

    reasons = (obstacle(kind, replace(state.alerts[entry.alert.id], gaps=())) for entry in entries)
    reason = next(filter(None, reasons), "")
    return reason and f"Not available: {reason}."


REFUSALS: dict[str, Callable[[MainScreen], str]] = {  # by action; one that is not here can always be done
    **dict.fromkeys(("open", "copy", "save"), _without_row),
    **dict.fromkeys(("next_gap", "previous_gap"), _without_gap),
    **dict.fromkeys(("commit", "add_reviewer", "remove_reviewer", "init"), _without_ledger),
    **{kind: partial(_of_signing, kind) for kind in (*ANSWERS, *ON_ALERTS)},
    "side_by_side": _without_diff,
    "filter": _without_filters,
    "sign_again": _without_stale_records,
    "verdict": _without_roadmap,
    "revoke": _without_record,
    "backlog": _without_history,
    "run": _without_cases,
    "run_without": _without_exclusion,
    "try_prompt": _without_skill_to_run,
    "edit": _without_file,
    "cancel": _without_job,
}
