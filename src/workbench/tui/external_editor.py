"""Open a finding's file in the user's editor, at its line."""

import os
import shlex
import subprocess
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

from workbench.model.errors import WorkbenchError
from workbench.model.evals import Source
from workbench.tui.handover import with_terminal
from workbench.tui.shell import Shell

if TYPE_CHECKING:
    from workbench.service.library import Library


def edit(app: Shell, source: Source | None) -> None:
    assert source is not None
    with tempfile.TemporaryDirectory(prefix="workbench-") as scratch:
        path = file_for(app.session.client.library, source, Path(scratch))
        _run(app, editor_command(path, source.line or 1))
    if path.is_relative_to(scratch):
        app.say("That was a read-only copy from history: the file has changed since.")
    elif app.session.client.request.worktree or source.commit is None:
        app.loader.rescan()


def file_for(library: "Library", source: Source, scratch: Path) -> Path:
    """The working file if it is as the finding saw it, else a copy in `scratch`: the line must be right."""
    then = _committed(library, source)
    if library.root is not None:
        path = library.root / source.path
        inside = path.is_file() and path.resolve() == path and path.is_relative_to(library.root)
        if inside and (then is None or (path.stat().st_size == len(then) and path.read_bytes() == then)):
            return path
    if then is None:
        raise WorkbenchError(f"{source.path} is not a file of this library any more")
    copy = scratch / Path(source.path).name
    copy.write_bytes(then)
    copy.chmod(0o400)
    return copy


def _committed(library: "Library", source: Source) -> bytes | None:
    """The file at that commit, or just before it if the commit deleted it."""
    repository = library.repository
    for ref in (source.commit, f"{source.commit}^") if source.commit else ():
        if repository and (commit := repository.find(ref)):
            content = repository.file_at(commit, source.path)
            if content is not None:
                return content
    return None


def editor_command(path: Path, line: int) -> list[str]:
    """`path` is absolute, so no editor takes it for an option."""
    named = os.environ.get("VISUAL", "").strip() or os.environ.get("EDITOR", "").strip() or "vi"
    try:
        words = shlex.split(named)
    except ValueError as error:
        raise WorkbenchError(f"the editor {named} cannot be understood: {error}", "Set $EDITOR.") from None
    program = Path(words[0]).name
    if program in ("code", "codium", "cursor"):
        return [*words, "--wait", "--goto", f"{path}:{line}"]
    if program in ("hx", "subl", "zed"):
        return [*words, f"{path}:{line}"]
    return [*words, f"+{line}", str(path)]


def _run(app: Shell, command: list[str]) -> None:
    try:
        with_terminal(app, lambda: subprocess.run(command, check=False))
    except OSError as error:
        raise WorkbenchError(f"cannot run {command[0]}: {error.strerror}", "Set $EDITOR.") from None
