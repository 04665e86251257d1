"""Opening the right form for what is under the cursor, or saying why there is none."""

import asyncio
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from workbench.model.errors import WorkbenchError
from workbench.model.records import ANSWERS, DECISIONS, ON_ALERTS, RecordKind
from workbench.service.review import signers
from workbench.service.review.desk import Desk
from workbench.tui.forms import context
from workbench.tui.forms.committing import offer_commit
from workbench.tui.forms.form import Form
from workbench.tui.forms.record import TITLES, RecordForm, SignAgain, match_form
from workbench.tui.forms.review import ReviewForm
from workbench.tui.forms.screen import FormScreen
from workbench.tui.forms.setup import SetupForm, choose_key
from workbench.tui.forms.signing import SigningScreen
from workbench.tui.forms.team import AddReviewerForm, BacklogForm, RemoveReviewerForm
from workbench.tui.place import FormPlace
from workbench.tui.screens.main import MainScreen
from workbench.tui.shell import Shell

_ON_A_RECORD: dict[RecordKind, str] = {
    "verdict": "A verdict closes this roadmap and lifts its block. A refuted one reopens its alert.",
    "revoke": "This record will stop counting. It stays in the ledger, and so does your reason.",
}


async def _on_cursor(kind: RecordKind, main: MainScreen) -> None:
    pane = main.pane
    if kind in _ON_A_RECORD:
        assert pane.record is not None
        place = FormPlace(kind, pane.record)
    else:
        place = FormPlace(
            kind, pane.entries[0].alert.id, pane.gap.id if pane.gap else "", event=len(pane.entries) > 1
        )
    await open_form(main.shell, place)


async def _sign_again(main: MainScreen) -> None:
    """It goes straight to the signing, which shows every word."""
    app, findings, entry = main.shell, main.shell.session.findings, main.pane.entry
    since = findings.since_signed(entry.alert) if entry else None
    assert since and findings.desk

    async def close() -> None:
        app.reload()

    form = SignAgain(app, findings.desk, since.drafts)
    await app.push_screen(SigningScreen(form, lambda refusal: app.say(str(refusal), "bad"), close))


async def _set_up(main: MainScreen) -> None:
    if _has_reviewers(main.shell):
        raise WorkbenchError(
            "Review is already set up here", f"{main.shell.keymap.key('add_reviewer')} adds a reviewer."
        )
    await main.app.push_screen(FormScreen(SetupForm(main.shell)))


async def _once_set_up(make: Callable[[Shell], Form], main: MainScreen) -> None:
    app = main.shell
    form = make(app) if _has_reviewers(app) else SetupForm(app, then=partial(_once_set_up, make, main))
    await app.push_screen(FormScreen(form))


async def open_form(app: Shell, place: FormPlace) -> None:
    desk = app.session.findings.desk
    assert desk is not None
    place = replace(place, target=desk.current_id(place.target), gap=desk.current_id(place.gap))
    if not _has_reviewers(app):
        form: Form = SetupForm(app, then=partial(open_form, app, place))
    elif place.kind in _ON_A_RECORD:
        form = _on_record(app, desk, place)
    elif place.target not in desk.state.alerts:
        raise WorkbenchError("The alert that you were writing about has changed since")
    else:
        form = await _on_alert(app, desk, place)
    form.focus = place.field or form.focus
    await app.push_screen(FormScreen(form))


def _has_reviewers(app: Shell) -> bool:
    library = app.session.client.library
    signers.working_tree(library)
    return signers.is_initialised(library)


async def _on_alert(app: Shell, desk: Desk, place: FormPlace) -> Form:
    kind, review = place.kind, desk.state.alerts[place.target]
    if kind in ("match", "endorse"):
        form = (
            match_form(app, desk, review, place.gap, partial(context.of_match, app.session, review))
            if kind == "match"
            else RecordForm(
                app,
                desk,
                desk.draft(kind, place.target),
                partial(context.of_alerts, app.session, [review], kind),
            )
        )
        form.subtitle = context.subtitle([review])
        return form
    if kind in DECISIONS and (reason := await asyncio.to_thread(desk.dead_end, kind, place.target)):
        raise WorkbenchError(f"{TITLES[kind]} is not available: {reason}.")
    waiting = app.session.findings.waiting if place.event else ()
    event = [desk.state.alerts[each.alert.id] for each in waiting if each.alert.event == review.alert.event]
    return ReviewForm(app, desk, event or [review], place)


def _on_record(app: Shell, desk: Desk, place: FormPlace) -> Form:
    entry = next((each for each in desk.state.entries if each.id == place.target), None)
    if entry is None:
        raise WorkbenchError("The record that you were writing about is no longer in the ledger")
    if entry.revoked_by:
        raise WorkbenchError("This record is already revoked", "Revoking its revocation restores it.")
    document = partial(context.of_record, entry, _ON_A_RECORD[place.kind])
    form = RecordForm(app, desk, desk.draft(place.kind, entry.id), document)
    form.subtitle = f"{entry.record.kind if entry.record else 'file'} {entry.short_id}"
    return form


OPENERS: dict[str, Callable[[MainScreen], object]] = {
    **{kind: partial(_on_cursor, kind) for kind in (*ANSWERS, *ON_ALERTS, *_ON_A_RECORD)},
    "sign_again": _sign_again,
    "commit": lambda main: offer_commit(main.shell),
    "backlog": partial(_once_set_up, BacklogForm),
    "add_reviewer": partial(_once_set_up, AddReviewerForm),
    "remove_reviewer": partial(_once_set_up, RemoveReviewerForm),
    "init": _set_up,
    "signing_key": lambda main: choose_key(main.shell),
}
