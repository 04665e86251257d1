"""What every screen, pane and form may ask of the app, without importing what the app is made of."""

import inspect
from collections.abc import Callable
from typing import cast

from textual.app import App
from textual.dom import DOMNode

from workbench.model.errors import WorkbenchError
from workbench.tui.keymap import Keymap
from workbench.tui.loader import Loader
from workbench.tui.place import FormPlace
from workbench.tui.session import Session
from workbench.tui.themes import Palette


class Shell(App[WorkbenchError | None], inherit_bindings=False):
    """`Workbench` fills it in. It ends with an error when the path turns out to be no library."""

    session: Session
    loader: Loader
    keymap: Keymap
    palette: Palette
    side_by_side: bool  # how diffs are laid out
    form_place: FormPlace | None  # the open form, to return to after a dropped connection

    def say(self, message: str, role: str = "") -> None:
        """Put plain text on the status row until the next key."""
        raise NotImplementedError

    def reload(self) -> None:
        """Show the session as it is now."""
        raise NotImplementedError

    def show_progress(self) -> None:
        """Draw the title row again."""
        raise NotImplementedError

    def show_status(self) -> None:
        """Draw the status row and the key hints again."""
        raise NotImplementedError

    def choose_theme(self, name: str) -> None:
        raise NotImplementedError

    def save_place(self) -> None:
        raise NotImplementedError

    def refusal(self, action_id: str) -> str:
        """Why the action cannot be done now, or ""."""
        raise NotImplementedError

    async def perform(self, action_id: str) -> None:
        """Do the action, or say why not."""
        raise NotImplementedError

    async def attempt(self, work: Callable[[], object]) -> None:
        """Do something for the user, and put what goes wrong on the status row."""
        try:
            if inspect.isawaitable(pending := work()):
                await pending
        except (WorkbenchError, OSError) as error:
            self.say(str(error), "bad")


def shell_of(node: DOMNode) -> Shell:
    return cast(Shell, node.app)
