"""Which files of cases to look at again when a path changes, so that a commit costs only what it touches."""

from collections.abc import Iterable

from workbench.library.paths import parents


class Watchlist:
    """Files of cases, by the keys that each one watches."""

    def __init__(self) -> None:
        self._watchers: dict[str, set[str]] = {}
        self._keys: dict[str, set[str]] = {}

    def __contains__(self, key: str) -> bool:
        return key in self._watchers

    def has_watcher(self, watcher: str) -> bool:
        return watcher in self._keys

    def replace(self, watcher: str, keys: set[str]) -> set[str]:
        """Returns the keys that it has begun or ceased to watch."""
        old = self._keys.pop(watcher, set())
        if keys:
            self._keys[watcher] = keys
        if keys == old:
            return set()
        for key in old - keys:
            self._watchers[key].remove(watcher)
            if not self._watchers[key]:
                del self._watchers[key]
        for key in keys - old:
            self._watchers.setdefault(key, set()).add(watcher)
        return old ^ keys

    def watching(self, keys: Iterable[str]) -> set[str]:
        return {watcher for key in keys for watcher in self._watchers.get(key, ())}

    def watching_above(self, paths: Iterable[str]) -> set[str]:
        """Those that watch one of these paths, or a folder that holds it."""
        return self.watching({it for path in paths for it in (path, *parents(path))}) if self._keys else set()
