"""A form on the whole screen: what to read above what to write, or beside it when wide."""

from contextlib import suppress
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.screen import ModalScreen
from textual.worker import Worker

from workbench.model.errors import WorkbenchError
from workbench.review.compose import Refused
from workbench.tui.forms.fields import Fields
from workbench.tui.forms.form import Form
from workbench.tui.forms.inputs import FormInput, TextInput
from workbench.tui.forms.recall import recalled
from workbench.tui.forms.record_inputs import takes_date
from workbench.tui.forms.signing import SigningScreen
from workbench.tui.panes.base import WIDE
from workbench.tui.screens.overlay import Choice, Picker
from workbench.tui.spans import Line, Styled
from workbench.tui.widgets.canvas import Bar
from workbench.tui.widgets.document_view import DocumentView
from workbench.tui.widgets.hints import hint_row, title_row
from workbench.tui.widgets.message import MessageRows
from workbench.tui.widgets.tabs import Tabs

_FRAME_ROWS = 4  # the title, the rule, the message and the hints
_LEAST_CONTEXT = 5  # rows


class FormScreen(ModalScreen[None]):
    DEFAULT_CSS = """
    FormScreen { background: $background; }
    FormScreen > Container, FormScreen DocumentView { height: 1fr; }
    FormScreen Vertical { height: auto; }
    FormScreen.wide > Container { layout: horizontal; }
    FormScreen.wide DocumentView { width: 45%; max-width: 100; border-right: solid $rule; }
    FormScreen.wide Vertical { width: 1fr; max-width: 120; }
    """

    def __init__(self, form: Form) -> None:
        super().__init__()
        self.form = form
        self.shell = form.app
        self.reader = DocumentView(form.context)
        self._fields = Fields(form)
        self._title = Bar(self._draw_title)
        self._rule = Tabs(lambda: ((), 0, form.progress), lambda _: None, "─")
        self._message = MessageRows()
        self._hints = Bar(self._draw_hints)
        self._shown: object = None
        self._recallable: dict[FormInput, dict[str, str]] = {}
        self._said = Styled("")
        self._insisting = False  # on what is missing: only once the reviewer has tried to go on
        self._refused: dict[str, str] = {}  # by the rules that need the ledger, until the next edit

    def compose(self) -> ComposeResult:
        yield self._title
        yield Container(self.reader, Vertical(self._rule, self._fields))
        yield from (self._message, self._hints)

    def on_mount(self) -> None:
        self._show()

    def on_resize(self) -> None:
        self._show()

    async def take_input(self, event: events.Key | events.Paste) -> None:
        key = event.key if isinstance(event, events.Key) else ""
        if key in ("escape", "ctrl+c"):
            await self.close()
            return
        self._said = Styled("")
        try:
            await self._obey(key, event)
        except (WorkbenchError, OSError) as error:  # the draft could not be saved; it can still be signed
            self._said = Styled(str(error), "bad")
        self._show()

    async def close(self) -> None:
        app = self.shell
        await app.pop_screen()
        app.form_place = None
        app.save_place()
        app.session.read_drafts()
        app.reload()

    async def _obey(self, key: str, event: events.Key | events.Paste) -> None:
        form, steps = self.form, -1 if key in ("up", "shift+tab", "pageup", "ctrl+p") else 1
        if key == "ctrl+s" or (key == "enter" and form.focused is form.inputs()[-1]):
            await self._go_on(to_signing=key == "ctrl+s")
        elif key in ("tab", "shift+tab", "enter"):
            form.move(steps)
        elif key in ("down", "up"):
            if not form.focused.step(steps):
                form.move(steps)
        elif key in ("pagedown", "pageup"):
            self.reader.move(steps * max(self.reader.size.height - 2, 1))
        elif key in ("ctrl+n", "ctrl+p"):
            form.turn(steps)
        elif key == "ctrl+r" and isinstance(form.focused, TextInput):
            await self._recall(form.focused)
        else:
            before = form.focused.value
            form.focused.take(event)
            if form.focused.value != before:
                self._refused = {}
                form.edited()

    async def _go_on(self, to_signing: bool) -> None:
        form = self.form
        form.leaving(form.focused)
        faults = form.faults()
        if faults and not form.can_skip_page(to_signing):
            self._insisting, form.focus = True, faults[0].field
        elif faults or not form.advance(to_signing):
            await self.app.push_screen(SigningScreen(form, self._refuse, self.close))

    async def _recall(self, into: TextInput) -> None:
        def use(note: str) -> None:
            into.write(note)
            with suppress(WorkbenchError, OSError):  # the next key says that the draft is not saved
                self.form.edited()
            self._show()

        if not (earlier := self._earlier()):
            raise WorkbenchError("There is no earlier text to recall")
        await self.app.push_screen(
            Picker("Recall", [Choice(note, by, partial(use, note)) for note, by in earlier.items()])
        )

    def _earlier(self) -> dict[str, str]:
        """What could be recalled into the field under the cursor."""
        focused = self.form.focused
        if isinstance(focused, TextInput) and focused not in self._recallable:
            self._recallable[focused] = recalled(self.shell.session, focused.field.name, self.form.notes())
        return self._recallable.get(focused, {})

    def _turned(self) -> None:
        self._shown, self._insisting = self.form.shown, False
        self._said = Styled(self.form.notice, "accent")
        self.reader.show(self.form.context)
        _: Worker[None] = self.run_worker(self._complete, exclusive=True)

    def _refuse(self, refusal: Refused) -> None:
        if refusal.field and refusal.field in (each.field.name for each in self.form.inputs()):
            self.form.focus, self._refused = refusal.field, {refusal.field: str(refusal)}
        else:
            self._said = Styled(str(refusal), "bad")
        self._show()

    async def _complete(self) -> None:
        try:
            await self.form.complete()
        except (WorkbenchError, OSError) as error:
            self._said = Styled(str(error), "warn")
        self._show()

    def _show(self) -> None:
        form, (width, height) = self.form, self.app.size
        if form.shown is not self._shown:
            self._turned()
        if form.place != self.shell.form_place:
            self.shell.form_place = form.place
            self.shell.save_place()  # at once, to stay in step with the draft
        filled = {each.field.name for each in form.inputs() if each.value}
        faults = {
            each.field: each.message for each in form.faults() if self._insisting or each.field in filled
        }
        self._fields.faults = faults | self._refused
        self._fields.spaced = wide = width >= WIDE
        self.set_class(wide, "wide")
        self._message.show(self._said if self._said.text else self._help(), width)
        room = height - _FRAME_ROWS - (self._message.count - 1)
        needed = room if wide else min(len(self._fields.lines(width)), max(room - _LEAST_CONTEXT, 3))
        self._fields.styles.height = needed
        for widget in (self._title, self._rule, self._fields, self._hints):
            widget.redraw()

    def _help(self) -> Styled:
        field = self.form.focused.field
        shorthand = " Or +30 for 30 days." * takes_date(field)
        return Styled(f"{'' if field.required else 'Optional. '}{field.help}{shorthand}", "muted")

    def _draw_title(self, width: int) -> Line:
        return title_row(self.form.title, self.form.subtitle, width)

    def _draw_hints(self, width: int) -> Line:
        form = self.form
        onward = form.onward if form.focused is form.inputs()[-1] else "next"
        hints = [form.focused.HINT, ("enter", onward)] + [("ctrl+r", "recall")] * bool(self._earlier())
        hints += [("up/down", "field")] * (len(form.inputs()) > 1) + [("ctrl+s", "review")] * (
            onward != "review"
        )
        return hint_row([*hints, *form.hints, ("pgdn", "read on")], [("escape", "close")], width)
