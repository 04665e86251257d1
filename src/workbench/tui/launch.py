"""Open the terminal UI."""

import gc
import sys
from pathlib import Path

from workbench.model.errors import WorkbenchError


def run(
    path: Path,
    *,
    base: str | None = None,
    head: str | None = None,
    worktree: bool = False,
    results: tuple[Path, ...] = (),
    theme: str | None = None,
) -> None:
    """Return when the user quits. Raises `WorkbenchError` if `path` turns out to be no library."""
    from workbench.tui.client import LibraryClient

    client = LibraryClient(path, base, worktree, results, head)
    if not (path.is_dir() and sys.stdin.isatty() and sys.stdout.isatty()):
        client.open()  # a wrong path is the more useful thing to hear of
        raise WorkbenchError("the workbench needs a terminal", "Use `ssh -t`, or `workbench scan` for text.")

    gc.disable()  # imports make no garbage, and looking for some delays the first frame
    from workbench.tui.app import Workbench
    from workbench.tui.handover import interrupts_ignored
    from workbench.tui.terminal import read_keys_in_the_locale

    read_keys_in_the_locale()
    gc.freeze()
    gc.enable()

    sys.setswitchinterval(0.0002)  # a thread that folds the ledger must give way to keys promptly
    app = Workbench(client, theme)
    with interrupts_ignored():
        error = app.run(mouse=app.preferences.mouse)
    if error:
        raise error
    if app.return_code:
        sys.exit(2)  # Textual has printed what went wrong
