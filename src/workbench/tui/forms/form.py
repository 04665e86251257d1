"""What every form has: inputs with a cursor among them, faults, and something to sign."""

from collections.abc import Sequence

from workbench.model.review import FieldError
from workbench.service.review.signers import Batch
from workbench.tui.document import Blocks
from workbench.tui.forms.inputs import FormInput
from workbench.tui.place import FormPlace
from workbench.tui.shell import Shell


class Form:
    """A subclass gives `context`, `inputs`, `faults` and `prepare`. The rest is optional."""

    title = ""
    subtitle = ""
    notice = ""  # said once, as the form opens

    def __init__(self, app: Shell) -> None:
        self.app = app
        self.focus = ""  # a field's name; by default the first

    # What a subclass says

    def context(self) -> Blocks:
        """What the reviewer reads while writing."""
        raise NotImplementedError

    def inputs(self) -> Sequence[FormInput]:
        raise NotImplementedError

    def faults(self) -> Sequence[FieldError]:
        raise NotImplementedError

    def prepare(self) -> Batch:
        """What to sign. It runs in a thread."""
        raise NotImplementedError

    async def complete(self) -> None:
        """Add what is too slow to wait for before the form is shown."""

    def edited(self) -> None:
        """An input has changed."""

    def leaving(self, field: FormInput) -> None:
        """The cursor is about to leave this input."""

    def turn(self, steps: int) -> None:
        """Show another page, if there are several."""

    def advance(self, to_signing: bool) -> bool:
        """This page is complete. True if another is shown before the signing."""
        return False

    def can_skip_page(self, to_signing: bool) -> bool:
        """Whether other pages can be signed without this one."""
        return False

    async def signed(self) -> None:
        """The records are stored, and the form has closed."""

    def notes(self) -> list[str]:
        """Those written in this form and not yet signed, the latest first."""
        return []

    @property
    def shown(self) -> object:
        """What stands on the screen. When that changes, the context is drawn anew and `complete` runs."""
        return self

    @property
    def progress(self) -> str:
        """For the right end of the rule above the inputs."""
        return ""

    @property
    def onward(self) -> str:
        """Where enter leads from the last input."""
        return "review"

    @property
    def hints(self) -> Sequence[tuple[str, str]]:
        return ()

    @property
    def place(self) -> FormPlace | None:
        """How to open it again after a dropped connection."""
        return None

    # The cursor

    @property
    def focused(self) -> FormInput:
        inputs = self.inputs()
        return next((each for each in inputs if each.field.name == self.focus), inputs[0])

    def move(self, steps: int) -> None:
        inputs = self.inputs()
        self.leaving(self.focused)
        self.focus = inputs[(inputs.index(self.focused) + steps) % len(inputs)].field.name
