"""Opening the right form for what is under the cursor, or saying why there is none."""

import asyncio
from functools import partial

from workbench.model.errors import WorkbenchError
from workbench.model.records import DECISIONS, RecordKind
from workbench.review.options import dead_end
from workbench.service.review import signers
from workbench.service.review.desk import Desk
from workbench.tui.forms import context
from workbench.tui.forms.form import Form
from workbench.tui.forms.record import TITLES, RecordForm, match_form
from workbench.tui.forms.review import ReviewForm
from workbench.tui.forms.screen import FormScreen
from workbench.tui.forms.setup import SetupForm
from workbench.tui.place import FormPlace
from workbench.tui.shell import Shell

_ON_A_RECORD: dict[RecordKind, str] = {
    "verdict": "A verdict closes this roadmap and lifts its block. A refuted one reopens its alert.",
    "revoke": "This record will stop counting. It stays in the ledger, and so does your reason.",
}


async def set_up(app: Shell) -> None:
    if _has_reviewers(app):
        raise WorkbenchError("Review is already set up here", "`workbench trust add` adds a reviewer.")
    await app.push_screen(FormScreen(SetupForm(app)))


async def open_form(app: Shell, place: FormPlace) -> None:
    desk = app.session.findings.desk
    assert desk is not None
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
    if kind == "match":
        form = match_form(app, desk, review, place.gap, partial(context.of_match, app.session, review))
        form.subtitle = context.subtitle([review])
        return form
    if kind in DECISIONS and (reason := await asyncio.to_thread(dead_end, kind, review, desk._reviews)):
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
