"""Actions, and the keys that run them."""

from collections.abc import Callable, Iterable, Mapping
from importlib import import_module
from typing import TYPE_CHECKING

from msgspec import Struct
from textual import events

from workbench.tui.preferences import Key

if TYPE_CHECKING:
    from workbench.tui.app import Workbench


class Action(Struct, frozen=True):
    """Something a user can do. Keys, the palette, the help and docs/keys.md all come from these."""

    id: str  # users remap keys by it, so it never changes
    keys: tuple[str, ...]  # a character, or Textual's name for a key
    title: str
    run: Callable[["Workbench"], object]  # may be a coroutine function
    refusal: Callable[["Workbench"], str] = lambda _: ""  # why it cannot be done now, if it cannot
    hint: str = ""  # a word or two for the bottom row


def lazy(target: str) -> Callable[["Workbench"], object]:
    """The function "module in workbench.tui:name", imported on first use to keep the first frame early."""
    module, _, name = target.partition(":")
    return lambda app: getattr(import_module(f"workbench.tui.{module}"), name)(app)


class Keymap:
    """The user's keys replace an action's own, and are taken away from any other action."""

    def __init__(self, actions: Iterable[Action], remapped: Mapping[str, Key | list[Key]]) -> None:
        self.actions = {action.id: action for action in actions}
        self.unknown = [name for name in remapped if name not in self.actions]
        kept = (action for action in self.actions.values() if action.id not in remapped)
        self._bound = {key: action for action in kept for key in action.keys}
        for name, keys in remapped.items():
            if name in self.actions:
                for key in keys if isinstance(keys, list) else [keys]:
                    self._bound[str(key)] = self.actions[name]

    def action_for(self, event: events.Key) -> Action | None:
        typed = event.character if event.is_printable else None
        return self._bound.get(event.key) or self._bound.get(typed or "")

    def keys(self, action_id: str) -> list[str]:
        return [key for key, action in self._bound.items() if action.id == action_id]

    def key(self, action_id: str) -> str:
        """The one to name in a hint."""
        return next(iter(self.keys(action_id)), "")
