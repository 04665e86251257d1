"""Take the detail view away: through the terminal (OSC 52), which also works over SSH, or in a file."""

import os
import tempfile

from workbench.model.places import state_folder
from workbench.text.phrases import counted
from workbench.tui.document import Document, as_text
from workbench.tui.shell import Shell

MAX_COPY_BYTES = 74_000  # 100 kB once encoded, past which common terminals drop it without a word


def copy(app: Shell, document: Document) -> None:
    text = as_text(document())
    if os.environ.get("TERM") == "linux" or os.environ.get("TERM_PROGRAM") == "Apple_Terminal":
        app.say(f"This terminal has no clipboard to copy to. Saved as {_write(text)}")
    elif len(text.encode()) > MAX_COPY_BYTES:
        app.say(f"Too long for a terminal's clipboard. Saved as {_write(text)}")
    else:
        app.copy_to_clipboard(text)
        size = counted(text.count("\n"), "line")
        app.say(f"Sent {size} to your clipboard. If nothing arrives, {app.keymap.key('save')} saves a file.")


def save(app: Shell, document: Document) -> None:
    app.say(f"Saved as {_write(as_text(document()))}")


def _write(text: str) -> str:
    folder = state_folder() / "copies"
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile("wb", dir=folder, prefix="", suffix=".txt", delete=False) as file:
        file.write(text.encode())
    return file.name
