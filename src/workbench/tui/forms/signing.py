"""The last step of every form: read exactly what will be signed, then sign it."""

import asyncio
import sys
import time
from collections.abc import Awaitable, Callable
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.screen import ModalScreen

from workbench.model.errors import WorkbenchError
from workbench.review.compose import Refused
from workbench.review.signing import PassphraseNeeded
from workbench.service.library import Library
from workbench.service.review import signers
from workbench.service.review.signers import Batch
from workbench.text.phrases import counted
from workbench.text.safe import one_line
from workbench.tui.document import Blocks, heading, text
from workbench.tui.forms.form import Form
from workbench.tui.forms.setup import choose_key
from workbench.tui.handover import with_terminal
from workbench.tui.screens.overlay import scroll_steps
from workbench.tui.spans import Line, Styled, spread, with_role
from workbench.tui.views import ledger
from workbench.tui.widgets.canvas import Bar
from workbench.tui.widgets.document_view import DocumentView
from workbench.tui.widgets.hints import hint_row
from workbench.tui.widgets.message import MessageRows
from workbench.tui.widgets.tabs import Tabs

SIGN_KEY = "y"  # not enter, which leads here: a record cannot be taken out of the ledger again

_WORK = "signing"
_TABS = ("Summary", "Exact bytes")


class SigningScreen(ModalScreen[None]):
    """Keys and agents are only touched in threads. `refused` and `close` belong to the form beneath."""

    DEFAULT_CSS = "SigningScreen { background: $background; } SigningScreen DocumentView { height: 1fr; }"

    def __init__(
        self, form: Form, refused: Callable[[Refused], None], close: Callable[[], Awaitable[None]]
    ) -> None:
        super().__init__()
        self.prepared: Batch | None = None
        self.busy = True
        self._form = form
        self._shell = form.app
        self._refused = refused
        self._close_form = close
        self._listening_since = 0.0
        self._tab = 0
        self._reader = DocumentView(self._document)
        self._tabs = Tabs(lambda: (_TABS if self.prepared else (), self._tab, ""), self._choose_tab, "─")
        self._title, self._hints = Bar(self._draw_title), Bar(self._draw_hints)
        self._message = MessageRows()

    def compose(self) -> ComposeResult:
        yield from (self._title, self._tabs, self._reader, self._message, self._hints)

    def on_mount(self) -> None:
        self._start(self._prepare, "Checking the rules and finding your key…")

    def on_resize(self) -> None:
        self._message.show(self._message.message, self.app.size.width)

    async def take_input(self, event: events.Key | events.Paste) -> None:
        if isinstance(event, events.Paste):
            return
        action = self._shell.keymap.action_for(event)
        name = action.id if action else ""
        if name in ("back", "quit") and not (self.busy and self.prepared):  # a signing cannot be called back
            self.app.workers.cancel_group(self.app, _WORK)
            await self.app.pop_screen()
        elif not self.busy and event.time >= self._listening_since:  # a key typed blind must not sign
            await self._obey(event.key, name)

    async def _obey(self, key: str, name: str) -> None:
        if key == SIGN_KEY and self.prepared:
            self._start(
                partial(self._sign, self.prepared), "Signing… If your key wants a touch, touch it now."
            )
        elif key == SIGN_KEY:
            self._start(self._prepare, "Looking for your key again…")
        elif name in ("next_tab", "previous_tab"):
            self._choose_tab(1 - self._tab)
        elif name == "signing_key":
            await self.app.pop_screen()
            await choose_key(self._shell)
        else:
            self._reader.move(scroll_steps(name, self._reader))

    def _start(self, work: Callable[[], Awaitable[None]], saying: str) -> None:
        async def run() -> None:
            try:
                await work()
            except (WorkbenchError, OSError) as error:
                self._rest(Styled(self._explained(error), "bad"))

        self.busy = True
        self._show(Styled(saying, "accent"))
        self.app.run_worker(run(), group=_WORK)  # the app's, as it outlives this screen

    async def _prepare(self) -> None:
        try:
            self.prepared = await asyncio.to_thread(self._form.prepare)
        except Refused as refusal:
            await self.app.pop_screen()
            self._refused(refusal)
            return
        self._reader.show(self._document)
        self._rest(
            Styled("Nothing is stored until you sign. A record can be revoked, but never edited.", "muted")
        )

    async def _sign(self, batch: Batch) -> None:
        app = self._shell
        library = await asyncio.to_thread(app.session.client.open)
        try:
            await asyncio.to_thread(signers.sign, library, batch)
        except PassphraseNeeded:
            with_terminal(app, partial(_sign_with_passphrase, library, batch))
        await app.attempt(app.loader.reload_review)  # whatever fails from here on, the records are stored
        with app.batch_update():
            await app.pop_screen()
            await app.attempt(self._close_form)
        app.say(_receipt(self._form, batch), "good")
        await app.attempt(self._form.signed)

    def _rest(self, message: Styled) -> None:
        self.busy, self._listening_since = False, time.monotonic()
        self._show(message)

    def _show(self, message: Styled) -> None:
        self._message.show(message, self.app.size.width)
        for widget in (self._title, self._tabs, self._hints):
            widget.redraw()

    def _explained(self, error: Exception) -> str:
        """Remedies are worded for the commands, where a key is named by a flag."""
        key = self._shell.keymap.key("signing_key")
        said = str(error).replace("with --key", f"by pressing {key}")
        return f"Not signed: {said.removesuffix('.')}. Your text is kept."

    def _choose_tab(self, index: int) -> None:
        self._tab = index
        self._reader.show(self._document)
        self._tabs.redraw()

    def _document(self) -> Blocks:
        if self.prepared is None:
            return
        yield from (text(Styled(warning, "warn strong")) for warning in self.prepared.warnings)
        for path, content in self.prepared.files.items():
            yield heading(path, "will hold")
            yield text(content.decode(errors="replace").strip() or Styled("nothing yet", "muted"))
        if self._tab:
            for signed, payload in zip(self.prepared.records, self.prepared.payloads, strict=True):
                yield from ledger.titled([signed])
                yield from ledger.exact(payload)
            return
        for alike in ledger.alike(self.prepared.records):
            yield from ledger.titled(alike)
            yield from ledger.written(*(each.record for each in alike))

    def _draw_title(self, width: int) -> Line:
        if self.prepared is None:
            return with_role(spread([Styled(" Sign", "strong")], [], width), "bar")
        records, identity = self.prepared.records, self.prepared.identity
        title = f" Sign {counted(len(records), 'record')}" if records else " Trust this key"
        left = [Styled(title, "strong"), Styled(f"  as {identity.name}")]
        return with_role(
            spread(left, [Styled(f" {identity.key.public.fingerprint[:19]} ", "muted")], width), "bar"
        )

    def _draw_hints(self, width: int) -> Line:
        key = self._shell.keymap.key
        hints = [(SIGN_KEY, "try again")]
        if self.prepared:
            hints = [(SIGN_KEY, "sign"), (key("next_tab"), "exact bytes"), (key("read_on"), "more")]
        hints.append((key("signing_key"), "another key"))
        return hint_row([], [], width) if self.busy else hint_row(hints, [(key("back"), "edit")], width)


def _sign_with_passphrase(library: Library, batch: Batch) -> None:
    said = f"Signing {counted(len(batch.records), 'record')} as {batch.identity.name}. Ctrl+C goes back."
    print(f"\n{one_line(said)}", file=sys.__stderr__, flush=True)
    signers.sign(library, batch, interactive=True)


def _receipt(form: Form, batch: Batch) -> str:
    commit = f"{form.app.keymap.key('commit')} commits your records."
    if batch.remember:
        return f"Review is set up, and {batch.identity.name} is trusted. {commit}"
    signed, about = f"Signed {counted(len(batch.records), 'record')}.", batch.records[-1].record.about
    if len(alerts := {each.about.alert for each in batch.records if each.record.about}) > 1:
        return f"Signed {counted(len(batch.records), 'record')} on {len(alerts)} alerts. {commit}"
    state = form.app.session.findings.review
    review = state.alerts.get(about.alert) if state and about else None
    if review and review.needs and review.state != "rejected":
        return f"{signed} It now needs {review.needs}."
    return f"{signed}{f' The alert is {review.state}.' if review else ''} {commit}"
