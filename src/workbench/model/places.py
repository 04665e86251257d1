"""Where per-user files and the bundled themes and sample live."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent


def cache_folder() -> Path:
    return _user_folder("XDG_CACHE_HOME", ".cache")


def state_folder() -> Path:
    return _user_folder("XDG_STATE_HOME", ".local/state")


def config_folder() -> Path:
    return _user_folder("XDG_CONFIG_HOME", ".config")


def bundled(name: str) -> Path:
    """`themes` or `sample_repo`: inside a wheel, or at the top of the checkout in an editable install."""
    packaged = _PACKAGE / "_bundled" / name
    return packaged if packaged.is_dir() else _PACKAGE.parent.parent / name


def _user_folder(variable: str, default: str) -> Path:
    return Path(os.environ.get(variable) or Path.home() / default) / "skill-workbench"
