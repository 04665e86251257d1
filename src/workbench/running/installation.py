"""Where an installed program keeps the files that it needs, so that a sandbox can show those alone."""

import os
import shutil
from pathlib import Path

_MOST_STEPS = 8


def installation(program: str) -> list[Path]:
    """The files and folders of a program on PATH, and of its interpreter. Empty if there is none."""
    found: list[Path] = []
    name: str | None = program
    for _ in range(_MOST_STEPS):
        place = shutil.which(name) if name else None
        if place is None or not os.path.isabs(place):
            break
        found += map(_package, _chain(Path(place)))
        name = _interpreter(Path(place))
    return list(dict.fromkeys(found))


def _chain(path: Path) -> list[Path]:
    """A path, and each path that its links lead through."""
    chain = [path]
    while chain[-1].is_symlink() and len(chain) < _MOST_STEPS:
        chain.append(Path(os.path.normpath(chain[-1].parent / chain[-1].readlink())))
    return [*chain, path.resolve()]


def _package(file: Path) -> Path:
    """The tree of packages or the environment that holds the file, or else the file alone."""
    if "node_modules" in file.parts:
        return Path(*file.parts[: file.parts.index("node_modules") + 1])
    prefix = file.parent.parent
    is_shim = file.parent.name == "shims"  # of pyenv, asdf and their kind, which keep all versions beside it
    is_environment = (prefix / "pyvenv.cfg").is_file() or any(prefix.glob("lib/python3*/os.py"))
    is_shared = Path.home().is_relative_to(prefix) or prefix == Path.home() / ".local"
    return prefix if (is_shim or (file.parent.name == "bin" and is_environment)) and not is_shared else file


def _interpreter(script: Path) -> str | None:
    try:
        with script.open("rb") as stream:
            line = stream.readline(512)
    except OSError:
        return None
    words = os.fsdecode(line[2:]).split() if line.startswith(b"#!") else []
    return next((word for word in words if not word.startswith("-") and Path(word).name != "env"), None)
