"""Which key runs which action."""

from collections.abc import Iterable, Mapping

from textual import events

from workbench.tui.actions import Action
from workbench.tui.preferences import Key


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
